//! The fusions. Each keeps the effects of its two parts, and adds the one here.

use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::perks::PerkKind;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::{count_gauge, nearest_bricks, time_gauge};
use crate::rules::brickout::round::{Event, Shot, ShotKind};
use crate::rules::brickout::{Touch, Vec2};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "storm",
        name: "Storm",
        kind: PerkKind::Fusion,
        parts: &["spark", "hail"],
        text: "Every {seconds} s, lightning strikes {bricks} bricks",
        numbers: &[("seconds", &[3]), ("bricks", &[6])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over() {
                let cloud = Vec2::new(perk.round.random().between(0.0, COURT.width.into()), 0.0);
                perk.zap_at_random(cloud, perk.number("bricks"));
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "cluster",
        name: "Cluster",
        kind: PerkKind::Fusion,
        parts: &["bomber", "shrapnel"],
        text: "One explosion in {every} throws {shells} shells, which explode too",
        numbers: &[("every", &[5]), ("shells", &[2])],
        gauge: count_gauge,
        on_event: |perk, event| {
            if let Event::Blast(slot) = event
                && perk.is_every_nth()
            {
                let from = perk.round.brick_bounds(slot).centre();
                perk.fire_fan(from, ShotKind::Shell, perk.number("shells"));
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "hive",
        name: "Hive",
        kind: PerkKind::Fusion,
        parts: &["twin", "nest"],
        text: "Every {seconds} s, the paddle hatches a ball, up to 6 in play",
        numbers: &[("seconds", &[4])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over() {
                perk.hatch_ball();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "comet",
        name: "Comet",
        kind: PerkKind::Fusion,
        parts: &["drill", "blaze"],
        text: "Each return lights a fireball for {seconds} s, which cuts through {bricks} more bricks",
        numbers: &[("seconds", &[1]), ("bricks", &[2])],
        stats: |perk, stats| stats.pierce += perk.number("bricks"),
        on_event: |perk, event| {
            if let Event::Returned(_) = event {
                perk.light_fireball(perk.number("seconds"));
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "broadside",
        name: "Broadside",
        kind: PerkKind::Fusion,
        parts: &["gunner", "broad"],
        text: "Each return also fires a fan of {shots} shots",
        numbers: &[("shots", &[4])],
        on_event: |perk, event| {
            if let Event::Returned(seat) = event {
                perk.fire_fan(perk.paddle_top(seat), ShotKind::Shard, perk.number("shots"));
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "barrage",
        name: "Barrage",
        kind: PerkKind::Fusion,
        parts: &["rocket", "mortar"],
        text: "Every rocket explodes",
        on_event: |perk, event| {
            if let Event::RocketHit(slot) = event {
                perk.round.explode(slot, perk.events);
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "avalanche",
        name: "Avalanche",
        kind: PerkKind::Fusion,
        parts: &["frost", "ram"],
        text: "When the wall freezes, its lowest {bricks} bricks break away",
        numbers: &[("bricks", &[16])],
        on_event: |perk, event| {
            if event == Event::WallFroze {
                let count = perk.number("bricks") as usize;
                let lowest: Vec<_> = perk.round.bricks_in_view().rev().take(count).collect();
                for slot in lowest {
                    perk.round.smash(slot, perk.events);
                }
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "quake",
        name: "Quake",
        kind: PerkKind::Fusion,
        parts: &["crack", "hammer"],
        text: "One hit in {every} sends a shock through the nearest {bricks} bricks",
        numbers: &[("every", &[5]), ("bricks", &[14])],
        gauge: count_gauge,
        on_event: |perk, event| {
            if let Event::BallHit(slot, _) = event
                && perk.is_every_nth()
            {
                let nearby = nearest_bricks(perk.round, slot, perk.number("bricks"), |_| true);
                perk.round.hit_in_turn(nearby);
                perk.events.push(Event::Pulsed(perk.round.brick_bounds(slot).centre()));
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "saturn",
        name: "Saturn",
        kind: PerkKind::Fusion,
        parts: &["moon", "grip"],
        text: "A ring of {moons} more moons circles the ball",
        numbers: &[("moons", &[4])],
        stats: |perk, stats| stats.moons += perk.number("moons"),
        ..Definition::DEFAULT
    },
    Definition {
        id: "prism",
        name: "Prism",
        kind: PerkKind::Fusion,
        parts: &["split", "portal"],
        text: "A ball splits in two as it comes through a side wall, up to 6 in play",
        on_event: |perk, event| {
            if let Event::Warped(mut ball) = event {
                // The copy leaves at a steeper angle, and away from the wall like the original.
                ball.velocity = Vec2::new(-ball.velocity.x / 2.0, ball.velocity.y)
                    .with_length(ball.velocity.length());
                perk.split(ball);
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "reaper",
        name: "Reaper",
        kind: PerkKind::Fusion,
        parts: &["scythe", "sapper"],
        text: "Every {seconds} s, the lowest row is cut down",
        numbers: &[("seconds", &[2])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over()
                && let Some(slot) = perk.lowest_brick()
            {
                perk.sweep_row(slot);
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "phoenix",
        name: "Phoenix",
        kind: PerkKind::Fusion,
        parts: &["net", "spare"],
        text: "A ball that the net saves rises as {balls} fireballs, for {seconds} s",
        numbers: &[("balls", &[3]), ("seconds", &[8])],
        on_event: |perk, event| {
            if event == Event::BallSaved {
                for _ in 1..perk.number("balls") {
                    perk.hatch_ball();
                }
                perk.light_fireball(perk.number("seconds"));
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "railgun",
        name: "Railgun",
        kind: PerkKind::Fusion,
        parts: &["lance", "homing"],
        text: "Each return fires a lance at the lowest bricks, through {bricks} of them",
        numbers: &[("bricks", &[4])],
        on_event: |perk, event| {
            let Event::Ball(Touch::Paddle, ball) = event else { return };
            let targets = perk.round.targets();
            if let Some(target) = perk.round.random().pick(&targets) {
                let direction = perk.round.brick_bounds(target).centre() - ball.centre;
                let lance = Shot::new(ShotKind::Lance, ball.centre, direction);
                perk.round.add_shot(lance.piercing(perk.number("bricks")));
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "cyclone",
        name: "Cyclone",
        kind: PerkKind::Fusion,
        parts: &["echo", "updraft"],
        text: "A ball that is blown back up takes a fan of {ghosts} ghost balls along",
        numbers: &[("ghosts", &[6])],
        on_event: |perk, event| {
            if let Event::BlownUp(ball) = event {
                perk.fire_fan(ball.centre, ShotKind::Echo, perk.number("ghosts"));
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "midas",
        name: "Midas",
        kind: PerkKind::Fusion,
        parts: &["greed", "magnet"],
        text: "Each catch of points launches {rockets} rockets",
        numbers: &[("rockets", &[5])],
        on_event: |perk, event| {
            if let Event::Caught(bonus, seat) = event
                && Bonus::is_points(bonus)
            {
                perk.round.launch_rockets(perk.number("rockets"), seat, perk.events);
                perk.report_effect();
            }
        },
        ..Definition::DEFAULT
    },
];
