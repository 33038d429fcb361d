//! Builds the playfield's `Stage` for a stage of Tower.

use super::climb::Climb;
use crate::art::worlds::World;
use crate::playfield::Stage;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::tower::STAGES;

pub fn stage_of(climb: &Climb) -> Stage {
    let tower = &climb.tower;
    let boss = tower.level().boss;
    let world = World::at(tower.world());
    let number = tower.stage();
    let greeting = match climb.daily {
        Some(date) if climb.is_practice => format!("Practice on the tower of {date}"),
        Some(date) => format!("The daily tower of {date}. This try counts."),
        None => format!("Seed {}. Clear the wall to pick a perk.", tower.seed()),
    };
    Stage {
        world,

        place: if number > STAGES {
            format!("Stage {number}")
        } else {
            format!("Stage {number}/{STAGES}")
        },
        title: tower.level().title.clone(),
        subtitle: boss.map(|it| it.row().about.into()).or((number == 1).then_some(greeting)),
        teaches_pull: number == 2 && tower.round().pull_gauge().is_some(),
        new_items: Vec::new(),
        goals: tower.goals(),
        turn: None,
        pause_hint: "pause",
    }
}
