//! A die, and where its faces come from.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rules::Random;

pub const SIDES: u32 = 6;

/// What decides the faces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DiceSource {
    Random(Random),
    /// These faces, in order, and no more.
    Scripted(VecDeque<u32>),
}

/// A script of faces ended before the game did.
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
    pub fn roll(&mut self, luck: &mut DiceSource) -> Result<u32, OutOfFaces> {
        self.face = match luck {
            DiceSource::Random(random) => random.one_to(SIDES),
            DiceSource::Scripted(faces) => faces.pop_front().ok_or(OutOfFaces)?,
        };
        Ok(self.face)
    }
}
