//! Perks that pay more points for a harder game.

use crate::i18n::msg;
use crate::rules::brickout::level::Bonus;
use crate::rules::brickout::perks::Record::{
    BricksBroken, HighestScore, HighestTierWon, LongestCombo, Wins,
};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::time_gauge;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::Event;

const CURSES: [Bonus; 3] = [Bonus::Narrow, Bonus::Fast, Bonus::Freeze];

pub const PERKS: &[Definition] = &[
    Definition {
        id: "thin",
        name: msg!("perk" => "Thin"),
        text: msg!(
            "{pixels} pixels less paddle, but {points}% more points, and balls pierce {bricks} \
             deeper"
        ),
        numbers: &[("pixels", &[6, 12]), ("bricks", &[1, 2]), ("points", &[100, 200])],
        stats: |perk, stats| {
            stats.paddle_width -= perk.number("pixels") as i32;
            stats.pierce += perk.number("bricks");
        },
        extra_points: |perk, _| perk.number("points"),
        ..Definition::RISK
    },
    Definition {
        id: "rush",
        name: msg!("perk" => "Rush"),
        text: msg!("Balls are {percent}% faster, for {points}% more points"),
        numbers: &[("percent", &[8, 16, 24]), ("points", &[120, 240, 360])],
        stats: |perk, stats| stats.speed_percent += perk.number("percent") as i32,
        extra_points: |perk, _| perk.number("points"),
        ..Definition::RISK
    },
    Definition {
        id: "greed",
        name: msg!("perk" => "Greed"),
        text: msg!("One brick in {every} drops 5,000 points, or now and then a curse"),
        numbers: &[("every", &[10, 6])],
        on_event: |perk, event| {
            let Event::Broke(slot, _) = event else { return };
            // A boss's bricks grow back, so gold from them would pay for stalling.
            if perk.round.is_part_of_boss(slot) || !perk.is_every_nth() {
                return;
            }
            let bonus = match perk.round.random().pick(&CURSES) {
                Some(curse) if perk.round.random().chance(0.15) => curse,
                _ => Bonus::Points5000,
            };
            perk.round.drop_bonus(bonus, slot);
        },
        ..Definition::RISK
    },
    Definition {
        id: "swarm",
        name: msg!("perk" => "Swarm"),
        feat: feat(msg!("feat" => "Big numbers"), HighestScore, 5_000_000),
        text: msg!(
            "The paddle is {pixels} pixels narrower. Each extra ball in play adds {points}% points"
        ),
        numbers: &[("pixels", &[4, 8]), ("points", &[100, 200])],
        stats: |perk, stats| stats.paddle_width -= perk.number("pixels") as i32,
        extra_points: |perk, round| {
            perk.number("points") * (round.balls().count().clamp(1, 9) as u32 - 1)
        },
        ..Definition::RISK
    },
    Definition {
        id: "juggler",
        name: msg!("perk" => "Juggler"),
        feat: feat(msg!("feat" => "Unbroken"), LongestCombo, 200),
        text: msg!(
            "Combos end at a side wall, not the paddle. Each of their first 20 bricks adds \
             {points}% points"
        ),
        numbers: &[("points", &[15])],
        stats: |_, stats| stats.combo_ends_at_walls = true,
        extra_points: |perk, round| perk.number("points") * round.counts().combo.min(20),
        ..Definition::RISK
    },
    Definition {
        id: "all-in",
        name: msg!("perk" => "All in"),
        feat: feat(msg!("feat" => "Nothing to prove"), Wins, 10),
        text: msg!("Give up all lives but one now, for {points}% more points"),
        numbers: &[("points", &[700])],
        on_take: |perk| perk.round.set_lives(1),
        extra_points: |perk, _| perk.number("points"),
        ..Definition::RISK
    },
    Definition {
        id: "brink",
        name: msg!("perk" => "Brink"),
        feat: feat(msg!("feat" => "Into the wind"), HighestTierWon, 4),
        text: msg!("Walls drop {pixels} pixels nearer to you, for {points}% more points"),
        numbers: &[("pixels", &[35, 70]), ("points", &[150, 300])],
        stats: |perk, stats| stats.wall_nearer_pixels += perk.number("pixels"),
        extra_points: |perk, _| perk.number("points"),
        ..Definition::RISK
    },
    Definition {
        id: "landslide",
        name: msg!("perk" => "Landslide"),
        feat: feat(msg!("feat" => "Mountain mover"), BricksBroken, 40_000),
        text: msg!(
            "Walls are {percent}% faster, but shed {bricks} brick every {seconds} s. {points}% \
             more points"
                | "Walls are {percent}% faster, but shed {bricks} bricks every {seconds} s. \
                   {points}% more points"
        ),
        numbers: &[
            ("bricks", &[3, 6]),
            ("percent", &[40, 80]),
            ("seconds", &[2, 2]),
            ("points", &[80, 160]),
        ],
        stats: |perk, stats| stats.descent_percent += perk.number("percent") as i32,
        extra_points: |perk, _| perk.number("points"),
        gauge: time_gauge,
        on_step: |perk| {
            if perk.is_interval_over() {
                let lowest: Vec<_> = perk
                    .round
                    .bricks_in_view()
                    .rev()
                    .take(perk.number("bricks") as usize)
                    .collect();
                perk.round.hit_in_turn(lowest);
            }
        },
        ..Definition::RISK
    },
];
