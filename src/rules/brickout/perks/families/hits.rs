//! Perks that make a ball's hit do more damage.

use crate::i18n::msg;
use crate::rules::brickout::Touch;
use crate::rules::brickout::perks::Record::FusionsFound;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::nearest_bricks;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::Event;

pub const PERKS: &[Definition] = &[
    Definition {
        id: "hammer",
        name: msg!("perk" => "Hammer"),
        text: msg!(
            "A ball smashes any hard brick, and up to {bricks} brick beside each hit"
                | "A ball smashes any hard brick, and up to {bricks} bricks beside each hit"
        ),
        numbers: &[("bricks", &[2, 4])],
        on_event: |perk, event| {
            let Event::BallHit(slot, _) = event else { return };
            let reach = perk.number("bricks") / 2;
            let beside: Vec<_> = perk
                .round
                .bricks_in_view()
                .filter(|other| {
                    other.row == slot.row && other.column.abs_diff(slot.column) <= reach
                })
                .collect();
            for other in beside {
                perk.round.smash(other, perk.events);
            }
            perk.report_effect();
        },
        ..Definition::POWER
    },
    Definition {
        id: "crack",
        name: msg!("perk" => "Crack"),
        text: msg!(
            "Each hit starts a crack that runs up through {bricks} brick"
                | "Each hit starts a crack that runs up through {bricks} bricks"
        ),
        numbers: &[("bricks", &[2, 4, 6])],
        on_event: |perk, event| {
            let Event::BallHit(mut slot, _) = event else { return };
            let mut crack = Vec::new();
            for _ in 0..perk.number("bricks") {
                let mut above = perk.round.neighbours(slot);
                above.retain(|&it| it.row < slot.row && perk.round.has_required_brick(it));
                let Some(next) = perk.round.random().pick(&above) else { break };
                crack.push(next);
                slot = next;
            }
            perk.round.hit_in_turn(crack);
            perk.report_effect();
        },
        ..Definition::POWER
    },
    Definition {
        id: "domino",
        name: msg!("perk" => "Domino"),
        feat: feat(msg!("feat" => "Alchemist"), FusionsFound, 6),
        text: msg!(
            "Each hit spreads to {bricks} nearby brick of the same colour"
                | "Each hit spreads to {bricks} nearby bricks of the same colour"
        ),
        numbers: &[("bricks", &[2, 4, 7])],
        on_event: |perk, event| {
            let Event::BallHit(slot, brick) = event else { return };
            let is_alike_and_near = |other| {
                perk.round.bricks().get(other) == Some(brick)
                    && other.row.abs_diff(slot.row) + other.column.abs_diff(slot.column) <= 5
            };
            let alike = nearest_bricks(perk.round, slot, perk.number("bricks"), &is_alike_and_near);
            perk.round.hit_in_turn(alike);
            perk.report_effect();
        },
        ..Definition::POWER
    },
    Definition {
        id: "scythe",
        name: msg!("perk" => "Scythe"),
        feat: feat(msg!("feat" => "Grand alchemist"), FusionsFound, 11),
        text: msg!("One hit in {every} cuts down its whole row"),
        numbers: &[("every", &[4, 3, 2])],
        on_event: |perk, event| {
            if let Event::BallHit(slot, _) = event
                && perk.is_every_nth()
            {
                perk.sweep_row(slot);
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "hail",
        name: msg!("perk" => "Hail"),
        text: msg!(
            "Each bounce off a side wall or the ceiling zaps {bricks} brick"
                | "Each bounce off a side wall or the ceiling zaps {bricks} bricks"
        ),
        numbers: &[("bricks", &[2, 3, 5])],
        on_event: |perk, event| {
            let Event::Ball(touch, ball) = event else { return };
            let is_at_roof = touch == Touch::Brick
                && perk.round.roof().is_some_and(|roof| ball.gap_to(roof) < ball.radius());
            if is_at_roof || matches!(touch, Touch::Side | Touch::Ceiling) {
                perk.zap_at_random(ball.centre, perk.number("bricks"));
                perk.report_effect();
            }
        },
        ..Definition::POWER
    },
];
