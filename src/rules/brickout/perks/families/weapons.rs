//! Perks that arm the paddle.

use crate::rules::brickout::perks::PerkKind::Power;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::progress_to_next;
use crate::rules::brickout::round::Event;

pub const PERKS: &[Definition] = &[
    Definition {
        id: "gunner",
        name: "Gunner",
        kind: Power,
        unlock_order: 5,
        text: "Each return fires shots: {shots}",
        numbers: &[("shots", &[1, 2, 3])],
        on_event: |perk, event| {
            let Event::Returned(seat) = event else { return };
            let [left, right] = perk.round.muzzles(seat);
            let shots = perk.number("shots");
            for shot in 1..=shots {
                perk.round.add_shot(left.towards(right, f64::from(shot) / f64::from(shots + 1)));
            }
            perk.events.push(Event::Shot);
            perk.light_up();
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "rocket",
        name: "Rocketeer",
        kind: Power,
        unlock_order: 16,
        text: "One return in {every} launches a rocket",
        numbers: &[("every", &[3, 2, 1])],
        gauge: |perk, round| progress_to_next(round.counts().returns, perk.number("every")),
        on_event: |perk, event| {
            if let Event::Returned(seat) = event
                && perk.round.counts().returns.is_multiple_of(perk.number("every"))
            {
                perk.round.launch_rockets(1, seat, perk.events);
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
];
