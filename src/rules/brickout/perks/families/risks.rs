//! Perks that pay more points for a harder game.

use crate::rules::brickout::level::Bonus;
use crate::rules::brickout::perks::PerkKind::Risk;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::progress_to_next;
use crate::rules::brickout::round::Event;

const CURSES: [Bonus; 3] = [Bonus::Narrow, Bonus::Fast, Bonus::Freeze];

pub const PERKS: &[Definition] = &[
    Definition {
        id: "thin",
        name: "Thin",
        kind: Risk,
        unlock_order: 10,
        text: "{pixels} pixels narrower, for {points}% more points",
        numbers: &[("pixels", &[6, 12]), ("points", &[150, 300])],
        stats: |perk, stats| stats.paddle_width -= perk.number("pixels") as i32,
        extra_points: |perk, _| perk.number("points"),
        ..Definition::DEFAULT
    },
    Definition {
        id: "rush",
        name: "Rush",
        kind: Risk,
        unlock_order: 11,
        text: "{percent}% faster balls, for {points}% more points",
        numbers: &[("percent", &[8, 16, 24]), ("points", &[120, 240, 360])],
        stats: |perk, stats| stats.speed_percent += perk.number("percent") as i32,
        extra_points: |perk, _| perk.number("points"),
        ..Definition::DEFAULT
    },
    Definition {
        id: "greed",
        name: "Greed",
        kind: Risk,
        unlock_order: 12,
        text: "One brick in {every} drops gold, or a curse",
        numbers: &[("every", &[6, 4])],
        gauge: |perk, round| progress_to_next(round.counts().destroyed, perk.number("every")),
        on_event: |perk, event| {
            let Event::Broke(slot, _) = event else { return };
            // A boss's bricks grow back, so gold from them would pay for stalling.
            if perk.round.fight().is_some()
                || !perk.bricks_destroyed.is_multiple_of(perk.number("every"))
            {
                return;
            }
            let bonus = match perk.round.random().pick(&CURSES) {
                Some(curse) if perk.round.random().chance(0.15) => curse,
                _ => Bonus::Points2000,
            };
            perk.round.drop_bonus(bonus, slot);
            perk.light_up();
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "swarm",
        name: "Swarm",
        kind: Risk,
        unlock_order: 15,
        text: "Narrower; each extra ball adds {points}% points",
        numbers: &[("pixels", &[4, 8]), ("points", &[150, 300])],
        stats: |perk, stats| stats.paddle_width -= perk.number("pixels") as i32,
        extra_points: |perk, round| {
            perk.number("points") * (round.balls().count().clamp(1, 9) as u32 - 1)
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "juggler",
        name: "Juggler",
        kind: Risk,
        unlock_order: 18,
        text: "Combos pay more, and end only at side walls",
        numbers: &[("points", &[25])],
        stats: |_, stats| stats.combo_ends_at_walls = true,
        extra_points: |perk, round| perk.number("points") * round.counts().combo.min(20),
        ..Definition::DEFAULT
    },
    Definition {
        id: "all-in",
        name: "All in",
        kind: Risk,
        unlock_order: 25,
        text: "Only one life, for {points}% more points",
        numbers: &[("points", &[700])],
        on_take: |perk| perk.round.set_lives(1),
        extra_points: |perk, _| perk.number("points"),
        ..Definition::DEFAULT
    },
];
