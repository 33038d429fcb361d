//! Perks that make the balls easier to keep and to steer.

use crate::rules::brickout::level::{Bonus, BonusKind};
use crate::rules::brickout::perks::PerkKind::Control;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::nearest;
use crate::rules::brickout::round::Event;
use crate::rules::brickout::{Ball, Touch};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "broad",
        name: "Broad",
        kind: Control,
        unlock_order: 6,
        text: "The paddle is {pixels} pixels wider",
        numbers: &[("pixels", &[10, 20, 30])],
        stats: |perk, stats| stats.paddle_width += perk.number("pixels") as i32,
        ..Definition::DEFAULT
    },
    Definition {
        id: "net",
        name: "Net",
        kind: Control,
        unlock_order: 7,
        text: "Saves your last ball. Uses on each wall: {saves}",
        numbers: &[("saves", &[1, 2])],
        stats: |perk, stats| stats.nets += perk.number("saves"),
        gauge: |perk, round| Some(f64::from(round.nets_left()) / f64::from(perk.number("saves"))),
        on_event: |perk, event| {
            if let Event::Ball(Touch::Lost, ball) = event
                && perk.round.catch_in_net(ball, perk.events)
            {
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "grip",
        name: "Grip",
        kind: Control,
        unlock_order: 8,
        text: "A {percent}% stronger pull draws falling balls in",
        numbers: &[("percent", &[60, 120])],
        stats: |perk, stats| stats.pull_percent += perk.number("percent") as i32,
        on_step: |perk| {
            let strength = 0.0007 * f64::from(perk.numbers.level);
            let paddles = perk.round.paddles();
            for ball in perk.round.flying_balls_mut().filter(|ball| is_landing(ball)) {
                ball.bend_towards(paddles.nearest_x(ball.centre.x), strength);
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "spare",
        name: "Spare",
        kind: Control,
        unlock_order: 9,
        text: "{lives} more lives",
        numbers: &[("lives", &[2, 2])],
        on_take: |perk| {
            perk.round.set_lives(perk.round.lives().saturating_add(perk.number("lives")))
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "cushion",
        name: "Cushion",
        kind: Control,
        unlock_order: 14,
        text: "Balls are {percent}% slower near the floor",
        numbers: &[("percent", &[17, 34])],
        on_step: |perk| {
            let limit = perk.round.speed() * (1.0 - perk.fraction("percent"));
            for ball in perk.round.flying_balls_mut().filter(|ball| is_landing(ball)) {
                ball.velocity = ball.velocity.with_length(limit.min(ball.velocity.length()));
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "homing",
        name: "Homing",
        kind: Control,
        unlock_order: 17,
        text: "Balls seek out the last {bricks} bricks of a wall",
        numbers: &[("bricks", &[15, 30])],
        on_step: |perk| {
            if perk.round.bricks_left() > perk.number("bricks") && perk.round.fight().is_none() {
                return;
            }
            let slots = perk.round.targets().into_iter();
            let targets: Vec<_> =
                slots.map(|slot| perk.round.brick_bounds(slot).centre()).collect();
            for ball in perk.round.flying_balls_mut().filter(|ball| ball.velocity.y < 0.0) {
                let above = targets.iter().filter(|target| target.y < ball.centre.y);
                if let Some(target) = nearest(above.map(|&target| (target, target)), ball.centre) {
                    // The goal allows for the ball's sideways speed, so that it does not overshoot.
                    let ms = (target.y - ball.centre.y) / ball.velocity.y;
                    ball.bend_towards(target.x - ball.velocity.x * ms, 0.04);
                }
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "ward",
        name: "Ward",
        kind: Control,
        unlock_order: 20,
        text: "Bad bonuses turn into points",
        on_step: |perk| {
            for falling in perk.round.falling_mut() {
                if falling.bonus.row().kind == BonusKind::Bad {
                    falling.bonus = Bonus::Points1000;
                }
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "calm",
        name: "Calm",
        kind: Control,
        unlock_order: 22,
        text: "Balls are {percent}% slower",
        numbers: &[("percent", &[10, 20])],
        stats: |perk, stats| stats.speed_percent -= perk.number("percent") as i32,
        ..Definition::DEFAULT
    },
    Definition {
        id: "magnet",
        name: "Magnet",
        kind: Control,
        unlock_order: 24,
        text: "Good bonuses come to you, and last {percent}% longer",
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
                perk.round.start_timer(bonus, seconds * perk.number("percent") / 100);
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
];

/// Whether a ball is falling through the lowest third of the court.
fn is_landing(ball: &Ball) -> bool {
    ball.velocity.y > 0.0 && ball.centre.y > 290.0
}
