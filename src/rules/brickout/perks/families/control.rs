//! Perks that make the balls easier to keep and to steer.

use crate::i18n::msg;
use crate::rules::brickout::level::{Bonus, BonusKind};
use crate::rules::brickout::perks::Record::{
    BricksBroken, HighestStage, HighestTierWon, MedalsWon, PerfectWalls,
};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::PERK_STEP_MS;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::Event;
use crate::rules::brickout::{Ball, Touch, Vec2};

/// The y at which an updraft can turn a falling ball.
const UPDRAFT_Y: f64 = 310.0;

pub const PERKS: &[Definition] = &[
    Definition {
        id: "broad",
        name: msg!("perk" => "Broad"),
        text: msg!("The paddle is {pixels} pixels wider"),
        numbers: &[("pixels", &[10, 20, 30])],
        stats: |perk, stats| stats.paddle_width += perk.number("pixels") as i32,
        ..Definition::CONTROL
    },
    Definition {
        id: "net",
        name: msg!("perk" => "Net"),
        text: msg!(
            "A net saves your last ball {saves} time on each wall"
                | "A net saves your last ball {saves} times on each wall"
        ),
        numbers: &[("saves", &[1, 2])],
        stats: |perk, stats| stats.nets += perk.number("saves"),
        gauge: |perk, _, round| {
            Some(f64::from(round.nets_left()) / f64::from(perk.number("saves")))
        },
        on_event: |perk, event| {
            if let Event::Ball(Touch::Lost, ball) = event
                && perk.round.catch_in_net(ball, perk.events)
            {
                perk.report_effect();
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "grip",
        name: msg!("perk" => "Grip"),
        text: msg!(
            "Falling balls bend towards the paddle, and your pull on them is {percent}% stronger"
        ),
        numbers: &[("percent", &[60, 120])],
        stats: |perk, stats| stats.pull_percent += perk.number("percent") as i32,
        on_step: |perk| {
            let strength = 0.0007 * f64::from(perk.numbers.level);
            let paddles = perk.round.paddles();
            for ball in perk.round.flying_balls_mut().filter(|ball| is_landing(ball)) {
                ball.bend_towards(paddles.nearest_x(ball.centre.x), strength);
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "spare",
        name: msg!("perk" => "Spare"),
        text: msg!("You gain {lives} life" | "You gain {lives} lives"),
        numbers: &[("lives", &[2, 2])],
        on_take: |perk| {
            perk.round.set_lives(perk.round.lives().saturating_add(perk.number("lives")))
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "cushion",
        name: msg!("perk" => "Cushion"),
        feat: feat(msg!("feat" => "Getting higher"), HighestStage, 4),
        text: msg!(
            "Balls are {percent}% slower near the floor. A return lifts the wall {pixels} pixels"
        ),
        numbers: &[("percent", &[17, 34]), ("pixels", &[6, 12])],
        on_event: |perk, event| {
            if let Event::Returned(_) = event {
                perk.round.push_wall_back(perk.number("pixels").into());
                perk.report_effect();
            }
        },
        on_step: |perk| {
            let limit = perk.round.speed() * (1.0 - perk.fraction("percent"));
            for ball in perk.round.flying_balls_mut().filter(|ball| is_landing(ball)) {
                ball.velocity = ball.velocity.with_length(limit.min(ball.velocity.length()));
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "homing",
        name: msg!("perk" => "Homing"),
        feat: feat(msg!("feat" => "Decorated"), MedalsWon, 70),
        text: msg!(
            "Rising balls curve towards the lowest bricks, and cut through {bricks} of them"
        ),
        numbers: &[("bricks", &[1, 2])],
        stats: |perk, stats| stats.pierce += perk.number("bricks"),
        on_step: |perk| perk.round.steer_rising_balls(0.04),
        ..Definition::CONTROL
    },
    Definition {
        id: "ward",
        name: msg!("perk" => "Ward"),
        feat: feat(msg!("feat" => "Spotless"), PerfectWalls, 15),
        text: msg!("Bad bonuses turn into extra balls"),
        on_step: |perk| {
            for falling in perk.round.falling_mut() {
                if falling.bonus.row().kind == BonusKind::Bad {
                    falling.bonus = Bonus::ExtraBall;
                }
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "calm",
        name: msg!("perk" => "Calm"),
        feat: feat(msg!("feat" => "Medal cabinet"), MedalsWon, 180),
        text: msg!("Balls and walls are {percent}% slower"),
        numbers: &[("percent", &[10, 20])],
        stats: |perk, stats| {
            stats.speed_percent -= perk.number("percent") as i32;
            stats.descent_percent -= perk.number("percent") as i32;
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "magnet",
        name: msg!("perk" => "Magnet"),
        feat: feat(msg!("feat" => "Quarry"), BricksBroken, 20_000),
        text: msg!("Good bonuses come to you, and last {percent}% longer"),
        numbers: &[("percent", &[50, 100])],
        on_step: |perk| {
            let step = f64::from(perk.numbers.level);
            let paddles = perk.round.paddles();
            for falling in perk.round.falling_mut() {
                if falling.bonus.row().kind == BonusKind::Good {
                    let x = falling.centre.x;
                    falling.centre.x += (paddles.nearest_x(x) - x).clamp(-step, step);
                }
            }
        },
        on_event: |perk, event| {
            if let Event::Caught(bonus, _) = event
                && bonus.row().kind == BonusKind::Good
                && let Some(seconds) = bonus.seconds()
            {
                perk.round.start_timer(bonus, 1000 * seconds * perk.number("percent") / 100);
                perk.report_effect();
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "updraft",
        name: msg!("perk" => "Updraft"),
        feat: feat(msg!("feat" => "Heavy lifting"), HighestTierWon, 2),
        text: msg!("{chance}% of falling balls are blown back up in mid-air"),
        numbers: &[("chance", &[30, 45, 60])],
        on_step: |perk| {
            let has_just_passed = |ball: &&Ball| {
                let step = ball.velocity.y * f64::from(PERK_STEP_MS);
                (UPDRAFT_Y..UPDRAFT_Y + step).contains(&ball.centre.y)
            };
            let passing: Vec<_> =
                perk.round.flying_balls().filter(has_just_passed).copied().collect();
            for ball in passing {
                let chance = perk.fraction("chance");
                let velocity = Vec2::new(ball.velocity.x, -ball.velocity.y);
                let turned = Ball { velocity, ..ball };
                if perk.round.random().chance(chance) && perk.round.teleport_ball(ball, turned) {
                    perk.events.push(Event::BlownUp(turned));
                    perk.report_effect();
                }
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "mend",
        name: msg!("perk" => "Mend"),
        feat: feat(msg!("feat" => "Hall of fame"), MedalsWon, 300),
        text: msg!(
            "While you have under {lives} life, every {every} bricks restore one"
                | "While you have under {lives} lives, every {every} bricks restore one"
        ),
        numbers: &[("lives", &[3, 4]), ("every", &[250, 150])],
        on_event: |perk, event| {
            if matches!(event, Event::Broke(..))
                && perk.round.lives() < perk.number("lives")
                && perk.is_every_nth()
            {
                perk.round.set_lives(perk.round.lives() + 1);
                perk.events.push(Event::Caught(Bonus::ExtraLife, 0));
            }
        },
        ..Definition::CONTROL
    },
];

/// Whether a ball is falling through the lowest third of the court.
fn is_landing(ball: &Ball) -> bool {
    ball.velocity.y > 0.0 && ball.centre.y > 290.0
}
