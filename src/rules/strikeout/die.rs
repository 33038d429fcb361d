//! A die, and the source of its rolls.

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

/// A six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Die {
    face: u32,
}

impl Default for Die {
    fn default() -> Self {
        Self { face: 1 }
    }
}

impl Die {
    pub fn face(self) -> u32 {
        self.face
    }

    /// Rolls the die and returns the face that comes up.
    pub fn roll(&mut self, dice_source: &mut DiceSource) -> Result<u32, OutOfFaces> {
        self.face = match dice_source {
            DiceSource::Random(random) => random.one_to(DIE_SIDES),
            DiceSource::Scripted(faces) => faces.pop_front().ok_or(OutOfFaces)?,
        };
        Ok(self.face)
    }
}
