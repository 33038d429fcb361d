//! Describes a stage of Tower for the playfield.

use super::climb::Climb;
use crate::art::legend::LegendItem;
use crate::art::worlds::World;
use crate::i18n::{Message, msg, tr};
use crate::playfield::Stage;
use crate::rules::brickout::level::Fixture;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::tower::{STAGES, Tower};

pub fn stage_of(climb: &Climb) -> Stage {
    let tower = &climb.tower;
    let number = tower.stage();
    let greeting = match climb.daily {
        Some(date) if climb.is_practice => msg!("Practice on the tower of {date}", date),
        Some(date) => msg!("The daily tower of {date}. This try counts.", date),
        None => seed_and_tier(tower),
    };
    let subtitle = match tower.level().boss {
        Some(_) => Some(msg!("Break through the guard. Each hit drives the boss back.").into()),
        None if number == 1 => Some(greeting),
        None if number > STAGES => {
            Some(msg!("Beyond the summit, each wall comes down faster.").into())
        }
        None => None,
    };
    let paddle_to_explain = if number == 1 { tower.paddle() } else { None };
    // Each world has two stages, and the first stage's card is taken by the paddle.
    let starts_world = number > 1 && number <= STAGES && !number.is_multiple_of(2);
    let first_fixture = tower.level().fixtures.first();
    let mechanic_to_explain =
        if starts_world { first_fixture.map(Fixture::mechanic) } else { None };
    Stage {
        world: World::at(tower.world()),
        place: if number > STAGES {
            msg!("Stage {number}", number)
        } else {
            msg!("Stage {number}/{total}", number, total = STAGES)
        },
        title: Message::LevelTitle(tower.level().title.clone()),
        subtitle,
        lesson: paddle_to_explain.map(|paddle| {
            msg!("{paddle}: {effect}.", paddle = paddle.name(), effect = paddle.text(1))
        }),
        teaches_pull: number == 2 && tower.round().pull_gauge().is_some(),
        new_items: mechanic_to_explain.map(LegendItem::Mechanic).into_iter().collect(),
        goals: tower.goals(),
        turn: None,
        pause_hint: msg!("pause"),
    }
}

/// A stage's number, or "Boss" for a stage that has one.
pub fn short_label(stage: u32) -> String {
    if stage.is_multiple_of(STAGES) { tr!("Boss").into() } else { stage.to_string() }
}

/// The run's seed and tier, such as "Seed 4711. Tier 2, Heavy."
pub fn seed_and_tier(tower: &Tower) -> Message {
    msg!(
        "Seed {seed}. Tier {tier}, {name}.",
        seed = tower.seed().to_string(),
        tier = tower.tier().number(),
        name = tower.tier().name()
    )
}
