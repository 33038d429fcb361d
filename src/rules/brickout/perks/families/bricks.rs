//! Perks that make one broken brick break others.

use crate::rules::brickout::Touch;
use crate::rules::brickout::level::Brick;
use crate::rules::brickout::perks::PerkKind::Power;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::{nearest, progress_to_next};
use crate::rules::brickout::round::Event;

pub const PERKS: &[Definition] = &[
    Definition {
        id: "spark",
        name: "Spark",
        kind: Power,
        unlock_order: 3,
        text: "{chance}% of bricks zap one of the same colour",
        numbers: &[("chance", &[20, 40, 60])],
        on_event: |perk, event| {
            let Event::Broke(slot, brick) = event else { return };
            let chance = perk.fraction("chance");
            if !perk.round.random().chance(chance) {
                return;
            }
            let centre_of = |slot| perk.round.brick_bounds(slot).centre();
            let from = centre_of(slot);
            let alike = perk.round.bricks().filled().filter(|&(_, other)| other == brick);
            if let Some(target) = nearest(alike.map(|(slot, _)| (slot, centre_of(slot))), from) {
                perk.zap(from, target);
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "bomber",
        name: "Bomber",
        kind: Power,
        unlock_order: 4,
        text: "One brick in {every} is a bomb",
        numbers: &[("every", &[10, 8, 6])],
        gauge: |perk, round| progress_to_next(round.counts().destroyed, perk.number("every")),
        on_event: |perk, event| {
            if let Event::Broke(slot, _) = event
                && perk.bricks_destroyed.is_multiple_of(perk.number("every"))
            {
                perk.round.blast(slot, perk.events);
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "hail",
        name: "Hail",
        kind: Power,
        unlock_order: 21,
        text: "A ball at the ceiling breaks bricks: {bricks}",
        numbers: &[("bricks", &[1, 2, 3])],
        on_event: |perk, event| {
            let Event::Ball(Touch::Ceiling, ball) = event else { return };
            for _ in 0..perk.number("bricks") {
                let targets: Vec<_> = perk.round.bricks().to_destroy().collect();
                if let Some(target) = perk.round.random().pick(&targets) {
                    perk.zap(ball.centre, target);
                }
            }
            perk.light_up();
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "hammer",
        name: "Hammer",
        kind: Power,
        unlock_order: 23,
        text: "Hard bricks break at once, and crack others",
        on_event: |perk, event| {
            let Event::Struck(slot, brick) = event else { return };
            if !brick.is_required() {
                return;
            }
            perk.round.destroy(slot, perk.events);
            for other in perk.round.neighbours(slot) {
                if other.row == slot.row
                    && perk.round.bricks().get(other).is_some_and(Brick::is_required)
                {
                    perk.round.destroy(other, perk.events);
                }
            }
            perk.light_up();
        },
        ..Definition::DEFAULT
    },
];
