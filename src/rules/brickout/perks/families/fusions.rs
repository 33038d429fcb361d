//! The fusions. Each keeps the effects of its two parts, and adds the one here.

use crate::i18n::msg;
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::{nearest_bricks, time_gauge};
use crate::rules::brickout::round::{Event, Shot, ShotKind};
use crate::rules::brickout::{Touch, Vec2};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "storm",
        name: msg!("perk" => "Storm"),
        parts: &["spark", "hail"],
        text: msg!(
            "Every {seconds} s, lightning strikes {bricks} brick"
                | "Every {seconds} s, lightning strikes {bricks} bricks"
        ),
        numbers: &[("bricks", &[6]), ("seconds", &[3])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over() {
                let cloud = Vec2::new(perk.round.random().between(0.0, COURT.width.into()), 0.0);
                perk.zap_at_random(cloud, perk.number("bricks"));
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "cluster",
        name: msg!("perk" => "Cluster"),
        parts: &["bomber", "shrapnel"],
        text: msg!(
            "One explosion in {every} throws {shells} shell, which explodes too"
                | "One explosion in {every} throws {shells} shells, which explode too"
        ),
        numbers: &[("shells", &[2]), ("every", &[5])],
        on_event: |perk, event| {
            if let Event::Blast(slot) = event
                && perk.is_every_nth()
            {
                let from = perk.round.brick_bounds(slot).centre();
                perk.fire_fan(from, ShotKind::Shell, perk.number("shells"));
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "hive",
        name: msg!("perk" => "Hive"),
        parts: &["twin", "nest"],
        text: msg!("Every {seconds} s, the paddle hatches a ball, up to 6 in play"),
        numbers: &[("seconds", &[4])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over() {
                perk.hatch_ball();
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "comet",
        name: msg!("perk" => "Comet"),
        parts: &["drill", "blaze"],
        text: msg!(
            "Each return lights a fireball for {seconds} s, which cuts through {bricks} more brick"
                | "Each return lights a fireball for {seconds} s, which cuts through {bricks} more \
                   bricks"
        ),
        numbers: &[("bricks", &[2]), ("seconds", &[1])],
        stats: |perk, stats| stats.pierce += perk.number("bricks"),
        on_event: |perk, event| {
            if let Event::Returned(_) = event {
                perk.light_fireball(perk.number("seconds"));
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "broadside",
        name: msg!("perk" => "Broadside"),
        parts: &["gunner", "broad"],
        text: msg!(
            "Each return also fires a fan of {shots} shot"
                | "Each return also fires a fan of {shots} shots"
        ),
        numbers: &[("shots", &[4])],
        on_event: |perk, event| {
            if let Event::Returned(seat) = event {
                perk.fire_fan(perk.paddle_top(seat), ShotKind::Shard, perk.number("shots"));
                perk.report_effect();
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "barrage",
        name: msg!("perk" => "Barrage"),
        parts: &["rocket", "mortar"],
        text: msg!("Every rocket explodes"),
        on_event: |perk, event| {
            if let Event::RocketHit(slot) = event {
                perk.round.explode(slot, perk.events);
                perk.report_effect();
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "avalanche",
        name: msg!("perk" => "Avalanche"),
        parts: &["frost", "ram"],
        text: msg!(
            "When the wall freezes, its lowest {bricks} brick breaks away"
                | "When the wall freezes, its lowest {bricks} bricks break away"
        ),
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
        ..Definition::FUSION
    },
    Definition {
        id: "quake",
        name: msg!("perk" => "Quake"),
        parts: &["crack", "hammer"],
        text: msg!(
            "One hit in {every} sends a shock through the nearest {bricks} brick"
                | "One hit in {every} sends a shock through the nearest {bricks} bricks"
        ),
        numbers: &[("bricks", &[14]), ("every", &[5])],
        on_event: |perk, event| {
            if let Event::BallHit(slot, _) = event
                && perk.is_every_nth()
            {
                let nearby = nearest_bricks(perk.round, slot, perk.number("bricks"), &|_| true);
                perk.round.hit_in_turn(nearby);
                perk.events.push(Event::Pulsed(perk.round.brick_bounds(slot).centre()));
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "saturn",
        name: msg!("perk" => "Saturn"),
        parts: &["moon", "grip"],
        text: msg!(
            "A ring of {moons} more moon circles the ball"
                | "A ring of {moons} more moons circles the ball"
        ),
        numbers: &[("moons", &[4])],
        stats: |perk, stats| stats.moons += perk.number("moons"),
        ..Definition::FUSION
    },
    Definition {
        id: "prism",
        name: msg!("perk" => "Prism"),
        parts: &["split", "portal"],
        text: msg!("A ball splits in two as it comes through a side wall, up to 6 in play"),
        on_event: |perk, event| {
            if let Event::Warped(mut ball) = event {
                // The copy leaves at a steeper angle, and away from the wall like the original.
                ball.velocity = Vec2::new(-ball.velocity.x / 2.0, ball.velocity.y)
                    .with_length(ball.velocity.length());
                perk.split(ball);
                perk.report_effect();
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "reaper",
        name: msg!("perk" => "Reaper"),
        parts: &["scythe", "sapper"],
        text: msg!("Every {seconds} s, the lowest row is cut down"),
        numbers: &[("seconds", &[2])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over()
                && let Some(slot) = perk.lowest_brick()
            {
                perk.sweep_row(slot);
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "phoenix",
        name: msg!("perk" => "Phoenix"),
        parts: &["net", "spare"],
        text: msg!(
            "A ball that the net saves rises as {balls} fireball, for {seconds} s"
                | "A ball that the net saves rises as {balls} fireballs, for {seconds} s"
        ),
        numbers: &[("balls", &[3]), ("seconds", &[8])],
        on_event: |perk, event| {
            if event == Event::BallSaved {
                for _ in 1..perk.number("balls") {
                    perk.hatch_ball();
                }
                perk.light_fireball(perk.number("seconds"));
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "railgun",
        name: msg!("perk" => "Railgun"),
        parts: &["lance", "homing"],
        text: msg!("Each return fires a lance at the lowest bricks, through {bricks} of them"),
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
        ..Definition::FUSION
    },
    Definition {
        id: "cyclone",
        name: msg!("perk" => "Cyclone"),
        parts: &["echo", "updraft"],
        text: msg!(
            "A ball that is blown back up takes a fan of {ghosts} ghost ball along"
                | "A ball that is blown back up takes a fan of {ghosts} ghost balls along"
        ),
        numbers: &[("ghosts", &[6])],
        on_event: |perk, event| {
            if let Event::BlownUp(ball) = event {
                perk.fire_fan(ball.centre, ShotKind::Echo, perk.number("ghosts"));
                perk.report_effect();
            }
        },
        ..Definition::FUSION
    },
    Definition {
        id: "midas",
        name: msg!("perk" => "Midas"),
        parts: &["greed", "magnet"],
        text: msg!(
            "Each catch of points launches {rockets} rocket"
                | "Each catch of points launches {rockets} rockets"
        ),
        numbers: &[("rockets", &[5])],
        on_event: |perk, event| {
            if let Event::Caught(bonus, seat) = event
                && Bonus::is_points(bonus)
            {
                perk.round.launch_rockets(perk.number("rockets"), seat, perk.events);
                perk.report_effect();
            }
        },
        ..Definition::FUSION
    },
];
