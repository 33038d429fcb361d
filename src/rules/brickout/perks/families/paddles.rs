//! Tower's paddles. A run starts with one, and the first is the default.

use crate::i18n::msg;
use crate::rules::brickout::Touch;
use crate::rules::brickout::perks::Record::{HighestStage, LongestCombo, WallsCleared, Wins};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::time_gauge;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::{Event, ShotKind};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "ace",
        name: msg!("perk" => "Ace"),
        text: msg!(
            "Hit with the gold centre to cut through {bricks} brick"
                | "Hit with the gold centre to cut through {bricks} bricks"
        ),
        numbers: &[("bricks", &[3])],
        stats: |_, stats| stats.sweet_spot_width = 16.0,
        on_event: |perk, event| {
            if let Event::Ball(Touch::Paddle, ball) = event
                && let offset = perk.round.paddles().nearest_x(ball.centre.x) - ball.centre.x
                && offset.abs() <= perk.round.stats().sweet_spot_width / 2.0
            {
                perk.round.add_pierce(ball, perk.number("bricks"));
                perk.events.push(Event::Pulsed(ball.centre));
                perk.report_effect();
            }
        },
        ..Definition::PADDLE
    },
    Definition {
        id: "glove",
        name: msg!("perk" => "Glove"),
        feat: feat(msg!("feat" => "Warming up"), WallsCleared, 5),
        text: msg!(
            "Catches each ball for {seconds} s. Slide to aim. A throw cuts through {bricks} brick"
                | "Catches each ball for {seconds} s. Slide to aim. A throw cuts through {bricks} \
                   bricks"
        ),
        numbers: &[("bricks", &[1]), ("seconds", &[1])],
        stats: |perk, stats| stats.catch_ms = 1000 * perk.number("seconds"),
        on_event: |perk, event| {
            let Event::Ball(Touch::Serve, ball) = event else { return };
            perk.round.add_pierce(ball, perk.number("bricks"));
            perk.report_effect();
        },
        ..Definition::PADDLE
    },
    Definition {
        id: "gunboat",
        name: msg!("perk" => "Gunboat"),
        feat: feat(msg!("feat" => "High up"), HighestStage, 8),
        text: msg!(
            "{pixels} pixels narrower, but fires {shots} shot a second"
                | "{pixels} pixels narrower, but fires {shots} shots a second"
        ),
        numbers: &[("shots", &[2]), ("pixels", &[12])],
        stats: |perk, stats| {
            stats.paddle_width -= perk.number("pixels") as i32;
            stats.has_cannon = true;
        },
        on_step: |perk| {
            if perk.is_every_ms(1000 / perk.number("shots")) {
                for seat in perk.round.seats() {
                    perk.fire(seat, ShotKind::Laser, 0);
                }
            }
        },
        ..Definition::PADDLE
    },
    Definition {
        id: "tandem",
        name: msg!("perk" => "Tandem"),
        feat: feat(msg!("feat" => "Summit"), Wins, 1),
        text: msg!(
            "Two paddles with a gap. Each return fires a lance from the gap through {bricks} brick"
                | "Two paddles with a gap. Each return fires a lance from the gap through {bricks} \
                   bricks"
        ),
        numbers: &[("bricks", &[2])],
        stats: |_, stats| {
            stats.paddle_width += 66;
            stats.paddle_gap_percent = 22;
        },
        on_event: |perk, event| {
            if let Event::Returned(seat) = event {
                perk.fire(seat, ShotKind::Lance, perk.number("bricks"));
                perk.report_effect();
            }
        },
        ..Definition::PADDLE
    },
    Definition {
        id: "carnival",
        name: msg!("perk" => "Carnival"),
        feat: feat(msg!("feat" => "Showstopper"), LongestCombo, 120),
        text: msg!(
            "A new ball every {seconds} s, up to {balls}. But {percent}% of hits do no damage"
        ),
        numbers: &[("seconds", &[2]), ("balls", &[3]), ("percent", &[35])],
        stats: |perk, stats| stats.no_damage_percent = perk.number("percent"),
        gauge: time_gauge,
        on_step: |perk| {
            let balls = perk.round.balls().count() as u32;
            if (1..perk.number("balls")).contains(&balls) && perk.is_interval_over() {
                perk.hatch_ball();
            }
        },
        ..Definition::PADDLE
    },
];
