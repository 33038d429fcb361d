//! Perks that add balls or change how they fly.

use crate::i18n::msg;
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::perks::Record::{FusionsFound, LongestCombo, WallsCleared};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::{Event, Shot, ShotKind};
use crate::rules::brickout::{Ball, Touch, Vec2};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "twin",
        name: msg!("perk" => "Twin"),
        text: msg!(
            "Each serve launches {balls} extra ball" | "Each serve launches {balls} extra balls"
        ),
        numbers: &[("balls", &[1, 2, 3])],
        on_event: |perk, event| {
            if matches!(event, Event::Ball(Touch::Serve, _)) && perk.round.has_just_served() {
                // Two players get their balls in turn.
                for extra in 1..=perk.number("balls") as usize {
                    perk.round.add_ball((perk.round.server() + extra) % perk.round.seats().len());
                }
                perk.report_effect();
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "drill",
        name: msg!("perk" => "Drill"),
        text: msg!(
            "After each return, a ball cuts through {bricks} brick"
                | "After each return, a ball cuts through {bricks} bricks"
        ),
        numbers: &[("bricks", &[2, 3, 5])],
        stats: |perk, stats| stats.pierce += perk.number("bricks"),
        ..Definition::POWER
    },
    Definition {
        id: "nest",
        name: msg!("perk" => "Nest"),
        feat: feat(msg!("feat" => "First steps"), WallsCleared, 1),
        text: msg!("One brick in {every} drops an extra ball, up to 6 in play"),
        numbers: &[("every", &[20, 14, 9])],
        on_event: |perk, event| {
            if let Event::Broke(slot, _) = event
                && perk.round.has_room_for_perk_ball()
                && perk.is_every_nth()
            {
                perk.round.drop_bonus(Bonus::ExtraBall, slot);
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "split",
        name: msg!("perk" => "Split"),
        text: msg!("One return in {every} splits the ball in two, up to 6 in play"),
        numbers: &[("every", &[9, 6, 4])],
        on_event: |perk, event| {
            if let Event::Ball(Touch::Paddle, ball) = event
                && perk.is_every_nth()
            {
                perk.split(ball);
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "blaze",
        name: msg!("perk" => "Blaze"),
        feat: feat(msg!("feat" => "On a roll"), LongestCombo, 30),
        text: msg!("A combo of {combo} makes the balls fireballs for {seconds} s"),
        numbers: &[("combo", &[7, 5, 3]), ("seconds", &[2, 2, 2])],
        gauge: |perk, _, round| {
            Some(f64::from(round.counts().combo) / f64::from(perk.number("combo")))
        },
        on_event: |perk, event| {
            if matches!(event, Event::Broke(..))
                && perk.round.counts().combo >= perk.number("combo")
            {
                perk.light_fireball(perk.number("seconds"));
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "portal",
        name: msg!("perk" => "Portal"),
        feat: feat(msg!("feat" => "Two become one"), FusionsFound, 1),
        text: msg!(
            "Rising balls pass through the side walls, and then cut through {bricks} brick"
                | "Rising balls pass through the side walls, and then cut through {bricks} bricks"
        ),
        numbers: &[("bricks", &[4, 7, 10])],
        on_event: |perk, event| {
            let Event::Ball(Touch::Side, ball) = event else { return };
            let warped = Ball {
                centre: Vec2::new(f64::from(COURT.width) - ball.centre.x, ball.centre.y),
                velocity: Vec2::new(-ball.velocity.x, ball.velocity.y),
                ..ball
            };
            if ball.velocity.y < 0.0 && perk.round.teleport_ball(ball, warped) {
                perk.round.add_pierce(warped, perk.number("bricks"));
                perk.events.push(Event::Warped(warped));
                perk.report_effect();
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "moon",
        name: msg!("perk" => "Moon"),
        text: msg!(
            "The ball gets {moons} moon in orbit, breaking bricks on touch"
                | "The ball gets {moons} moons in orbit, breaking bricks on touch"
        ),
        numbers: &[("moons", &[1, 2, 3])],
        stats: |perk, stats| stats.moons += perk.number("moons"),
        on_step: |perk| {
            let touched: Vec<_> =
                perk.round.moons().filter_map(|moon| perk.round.brick_at(moon)).collect();
            for (slot, _) in touched.into_iter().filter(|(_, brick)| brick.is_required()) {
                perk.round.smash(slot, perk.events);
                perk.report_effect();
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "echo",
        name: msg!("perk" => "Echo"),
        feat: feat(msg!("feat" => "Regular"), WallsCleared, 50),
        text: msg!(
            "Each return sends a ghost ball the other way, through {bricks} brick"
                | "Each return sends a ghost ball the other way, through {bricks} bricks"
        ),
        numbers: &[("bricks", &[2, 3, 5])],
        on_event: |perk, event| {
            let Event::Ball(Touch::Paddle, ball) = event else { return };
            let mirrored = Vec2::new(-ball.velocity.x, ball.velocity.y);
            let ghost = Shot::new(ShotKind::Echo, ball.centre, mirrored);
            perk.round.add_shot(ghost.piercing(perk.number("bricks")));
            perk.report_effect();
        },
        ..Definition::POWER
    },
];
