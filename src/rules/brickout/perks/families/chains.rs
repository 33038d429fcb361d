//! Perks that make one broken brick break others.

use crate::i18n::msg;
use crate::rules::brickout::Vec2;
use crate::rules::brickout::perks::Record::WallsCleared;
use crate::rules::brickout::perks::definition::Definition;
use crate::rules::brickout::perks::effect::nearest_bricks;
use crate::rules::brickout::perks::feat::feat;
use crate::rules::brickout::round::{Event, Shot, ShotKind};

pub const PERKS: &[Definition] = &[
    Definition {
        id: "spark",
        name: msg!("perk" => "Spark"),
        text: msg!("{chance}% of broken bricks zap the nearest one of their colour"),
        numbers: &[("chance", &[28, 44, 58])],
        on_event: |perk, event| {
            let Event::Broke(slot, brick) = event else { return };
            let chance = perk.fraction("chance");
            if !perk.round.random().chance(chance) {
                return;
            }
            let is_alike = |other| perk.round.bricks().get(other) == Some(brick);
            for target in nearest_bricks(perk.round, slot, 1, &is_alike) {
                perk.zap(perk.round.brick_bounds(slot).centre(), target);
                perk.report_effect();
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "bomber",
        name: msg!("perk" => "Bomber"),
        text: msg!("One broken brick in {every} explodes"),
        numbers: &[("every", &[8, 5, 4])],
        on_event: |perk, event| {
            if let Event::Broke(slot, _) = event
                && perk.is_every_nth()
            {
                perk.round.light_fuse(slot);
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "shrapnel",
        name: msg!("perk" => "Shrapnel"),
        text: msg!(
            "One broken brick in {every} bursts into {shards} shard"
                | "One broken brick in {every} bursts into {shards} shards"
        ),
        numbers: &[("shards", &[3, 4, 4]), ("every", &[7, 6, 5])],
        on_event: |perk, event| {
            if let Event::Broke(slot, _) = event
                && perk.is_every_nth()
            {
                let from = perk.round.brick_bounds(slot).centre();
                perk.fire_fan(from, ShotKind::Shard, perk.number("shards"));
            }
        },
        ..Definition::POWER
    },
    Definition {
        id: "debris",
        name: msg!("perk" => "Debris"),
        feat: feat(msg!("feat" => "Old hand"), WallsCleared, 120),
        text: msg!(
            "One brick in {every} falls. Bat it back up through {bricks} brick"
                | "One brick in {every} falls. Bat it back up through {bricks} bricks"
        ),
        numbers: &[("bricks", &[5, 6, 7]), ("every", &[5, 4, 3])],
        on_event: |perk, event| {
            if let Event::Broke(slot, _) = event
                && perk.is_every_nth()
            {
                let from = perk.round.brick_bounds(slot).centre();
                let debris = Shot::new(ShotKind::Debris, from, Vec2::DOWN);
                perk.round.add_shot(debris.piercing(perk.number("bricks")));
            }
        },
        ..Definition::POWER
    },
];
