//! Perks that add balls or make them stronger.

use crate::rules::brickout::Touch;
use crate::rules::brickout::level::Bonus;
use crate::rules::brickout::perks::PerkKind::Power;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::progress_to_next;
use crate::rules::brickout::round::Event;

pub const PERKS: &[Definition] = &[
    Definition {
        id: "twin",
        name: "Twin",
        kind: Power,
        unlock_order: 1,
        text: "Each serve has {balls} balls",
        numbers: &[("balls", &[2, 3, 4])],
        on_event: |perk, event| {
            if matches!(event, Event::Ball(Touch::Serve, _)) && perk.round.has_just_served() {
                // Two players get their balls in turn.
                for extra in 1..perk.number("balls") as usize {
                    perk.round.add_ball((perk.round.server() + extra) % perk.round.seats().len());
                }
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "drill",
        name: "Drill",
        kind: Power,
        unlock_order: 2,
        text: "Off the paddle, balls cut through bricks: {bricks}",
        numbers: &[("bricks", &[1, 2, 3])],
        stats: |perk, stats| stats.pierce += perk.number("bricks"),
        ..Definition::DEFAULT
    },
    Definition {
        id: "nest",
        name: "Nest",
        kind: Power,
        unlock_order: 13,
        text: "One brick in {every} drops an extra ball",
        numbers: &[("every", &[12, 8])],
        gauge: |perk, round| progress_to_next(round.counts().destroyed, perk.number("every")),
        on_event: |perk, event| {
            if let Event::Broke(slot, _) = event
                && perk.bricks_destroyed.is_multiple_of(perk.number("every"))
            {
                perk.round.drop_bonus(Bonus::ExtraBall, slot);
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
    Definition {
        id: "blaze",
        name: "Blaze",
        kind: Power,
        unlock_order: 19,
        text: "A combo of {combo} lights a fireball for {seconds} s",
        numbers: &[("combo", &[5, 3]), ("seconds", &[2, 2])],
        gauge: |perk, round| {
            let combo = perk.number("combo");
            progress_to_next(round.counts().combo.min(combo - 1), combo)
        },
        on_event: |perk, event| {
            if matches!(event, Event::Broke(..))
                && perk.round.counts().combo >= perk.number("combo")
                && !perk.round.has(Bonus::Explosive)
            {
                perk.round.start_timer(Bonus::Explosive, perk.number("seconds"));
                perk.light_up();
            }
        },
        ..Definition::DEFAULT
    },
];
