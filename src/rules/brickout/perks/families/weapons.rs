//! Perks that arm the paddle.

use crate::i18n::msg;
use crate::rules::brickout::Vec2;
use crate::rules::brickout::perks::Record::{BricksBroken, WallsCleared, Wins};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::time_gauge;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::{Event, Shot, ShotKind};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "gunner",
        name: msg!("perk" => "Gunner"),
        text: msg!("Each return fires {shots} shot" | "Each return fires {shots} shots"),
        numbers: &[("shots", &[2, 4, 6])],
        on_event: |perk, event| {
            let Event::Returned(seat) = event else { return };
            let [left, right] = perk.round.muzzles(seat);
            let shots = perk.number("shots");
            for shot in 0..shots {
                let tip = left.towards(right, f64::from(shot) / f64::from(shots - 1));
                perk.round.add_shot(Shot::new(ShotKind::Laser, tip, Vec2::UP));
            }
            perk.events.push(Event::Shot);
            perk.report_effect();
        },
        ..Definition::POWER
    },
    Definition {
        id: "rocket",
        name: msg!("perk" => "Rocketeer"),
        feat: feat(msg!("feat" => "Wrecker"), BricksBroken, 1500),
        text: msg!(
            "Each return launches {rockets} rocket at the lowest bricks"
                | "Each return launches {rockets} rockets at the lowest bricks"
        ),
        numbers: &[("rockets", &[1, 2, 3])],
        on_event: |perk, event| {
            if let Event::Returned(seat) = event {
                perk.round.launch_rockets(perk.number("rockets"), seat, perk.events);
                perk.report_effect();
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "lance",
        name: msg!("perk" => "Lance"),
        text: msg!(
            "Every {seconds} s, the paddle fires a lance through {bricks} brick"
                | "Every {seconds} s, the paddle fires a lance through {bricks} bricks"
        ),
        numbers: &[("bricks", &[6, 6, 10]), ("seconds", &[3, 2, 2])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over() {
                for seat in perk.round.seats() {
                    perk.fire(seat, ShotKind::Lance, perk.number("bricks"));
                }
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "mortar",
        name: msg!("perk" => "Mortar"),
        feat: feat(msg!("feat" => "No fluke"), Wins, 4),
        text: msg!("One return in {every} fires a shell that explodes"),
        numbers: &[("every", &[3, 2, 1])],
        on_event: |perk, event| {
            if let Event::Returned(seat) = event
                && perk.is_every_nth()
            {
                perk.fire(seat, ShotKind::Shell, 0);
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "sapper",
        name: msg!("perk" => "Sapper"),
        feat: feat(msg!("feat" => "Undermined"), WallsCleared, 20),
        text: msg!("Every {seconds} s, the lowest brick explodes"),
        numbers: &[("seconds", &[3, 2, 1])],
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over()
                && let Some(slot) = perk.lowest_brick()
            {
                perk.round.explode(slot, perk.events);
            }
        },
        ..Definition::POWER
    },
];
