//! Perks that hold back a descending wall.

use crate::i18n::msg;
use crate::rules::brickout::Vec2;
use crate::rules::brickout::perks::Record::{BricksBroken, HighestStage, PerfectWalls};
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::Event;

const FENCE_Y: f64 = 322.0;

pub const PERKS: &[Definition] = &[
    Definition {
        id: "frost",
        name: msg!("perk" => "Frost"),
        text: msg!(
            "Every {every} brick, the wall freezes for {seconds} s"
                | "Every {every} bricks, the wall freezes for {seconds} s"
        ),
        numbers: &[("every", &[15, 15, 15]), ("seconds", &[3, 5, 8])],
        on_event: |perk, event| {
            if matches!(event, Event::Broke(..))
                && perk.round.can_freeze_wall()
                && perk.is_every_nth()
            {
                perk.round.freeze_wall(1000 * perk.number("seconds"), perk.events);
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "ram",
        name: msg!("perk" => "Ram"),
        feat: feat(msg!("feat" => "Demolition crew"), BricksBroken, 8000),
        text: msg!("Each hit knocks the wall back {pixels} pixels"),
        numbers: &[("pixels", &[5, 9, 14])],
        on_event: |perk, event| {
            if let Event::BallHit(..) = event {
                perk.round.push_wall_back(perk.number("pixels").into());
                perk.report_effect();
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "fence",
        name: msg!("perk" => "Fence"),
        feat: feat(msg!("feat" => "Thin air"), HighestStage, 14),
        text: msg!(
            "A fence above the line burns {bricks} brick a second"
                | "A fence above the line burns {bricks} bricks a second"
        ),
        numbers: &[("bricks", &[3, 5, 8])],
        stats: |_, stats| stats.fence_y = Some(FENCE_Y),
        on_step: |perk| {
            if perk.round.wall_bottom() >= FENCE_Y
                && perk.is_every_ms(1000 / perk.number("bricks"))
                && let Some(slot) = perk.lowest_brick()
            {
                let beside_brick = perk.round.brick_bounds(slot).left;
                perk.zap(Vec2::new(beside_brick, FENCE_Y), slot);
            }
        },
        ..Definition::CONTROL
    },
    Definition {
        id: "anchor",
        name: msg!("perk" => "Anchor"),
        feat: feat(msg!("feat" => "Perfectionist"), PerfectWalls, 45),
        text: msg!("Walls come down {percent}% slower"),
        numbers: &[("percent", &[25, 45, 60])],
        stats: |perk, stats| stats.descent_percent -= perk.number("percent") as i32,
        ..Definition::CONTROL
    },
];
