//! The music: tunes written as text in `assets/music/`, and the sequencer that plays them.

mod sequencer;
mod synth;
#[cfg(test)]
mod tests;
mod track;
mod tune;

pub use sequencer::Sequencer;
pub use track::{Cue, Track};
