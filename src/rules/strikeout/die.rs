//! The source of the rolls of the dice.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rules::Random;

pub const DIE_SIDES: u32 = 6;

/// The source of dice rolls: a random number generator or a fixed script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DiceSource {
    Random(Random),
    /// A fixed list of faces, used in order until it runs out.
    Scripted(VecDeque<u32>),
}

/// The error when the scripted faces run out before the game ends.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the scripted dice ran out before the game ended")]
pub struct OutOfFaces;

impl DiceSource {
    /// Rolls one die and returns the face that comes up.
    pub fn roll(&mut self) -> Result<u32, OutOfFaces> {
        match self {
            Self::Random(random) => Ok(random.one_to(DIE_SIDES)),
            Self::Scripted(faces) => faces.pop_front().ok_or(OutOfFaces),
        }
    }
}
