//! The save format of an Arcade game. The level set is stored once for all players.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Arcade, PlayerRun};
use crate::rules::brickout::level::LevelSet;
use crate::rules::{NOT_PLAYABLE, via_json};

#[derive(Serialize, Deserialize)]
struct SavedArcade {
    #[serde(rename = "state")]
    current: RunWithSet,
    #[serde(default)]
    seat: usize,
    /// The other players' runs, in the order of their seats.
    #[serde(default)]
    waiting: Vec<PlayerRun>,
    #[serde(default)]
    has_lost_life: bool,
}

#[derive(Serialize, Deserialize)]
struct RunWithSet {
    #[serde(flatten, deserialize_with = "via_json")]
    run: PlayerRun,
    set: Arc<LevelSet>,
}

impl Serialize for Arcade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut waiting = self.runs.clone();
        let run = waiting.remove(self.seat);
        let current = RunWithSet { set: run.set.clone(), run };
        SavedArcade { current, seat: self.seat, waiting, has_lost_life: self.has_lost_life }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Arcade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedArcade { current, seat, waiting: mut runs, has_lost_life } =
            SavedArcade::deserialize(deserializer)?;
        if seat > runs.len() {
            return Err(D::Error::custom(NOT_PLAYABLE.english()));
        }
        runs.insert(seat, current.run);
        for run in &mut runs {
            run.set = current.set.clone();
            if let Some(level) = current.set.levels.get(run.level_index()) {
                run.round.restore_boss_armour(level);
            }
        }
        Ok(Self { runs, seat, has_lost_life })
    }
}
