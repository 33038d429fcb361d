//! The tunes by name, and the cue that asks for one.

use std::sync::LazyLock;

use super::synth;
use super::tune::Tune;

/// A tune has this many layers over its melody and bass: drums, arpeggio and a second voice.
pub const MAX_LAYERS: u8 = 3;

/// Identifies one of the tunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Title,
    Bay,
    Forest,
    Peaks,
    City,
    Keep,
    Boss,
}

/// The tunes' texts, in the order of `Track`.
pub const TUNE_TEXTS: [&str; 7] = [
    include_str!("../../../assets/music/title.txt"),
    include_str!("../../../assets/music/bay.txt"),
    include_str!("../../../assets/music/forest.txt"),
    include_str!("../../../assets/music/peaks.txt"),
    include_str!("../../../assets/music/city.txt"),
    include_str!("../../../assets/music/keep.txt"),
    include_str!("../../../assets/music/boss.txt"),
];

impl Track {
    pub(super) fn tune(self) -> &'static Tune {
        // A tune with a mistake would be silent, and fails a test.
        static TUNES: LazyLock<[Tune; TUNE_TEXTS.len()]> =
            LazyLock::new(|| TUNE_TEXTS.map(|text| Tune::parse(text).unwrap_or_default()));
        &TUNES[self as usize]
    }

    /// The frequency of the note `steps` up the tune's scale. The scale starts at the first root
    /// note at or above G4.
    pub fn scale_hz(self, steps: usize) -> f32 {
        synth::frequency(self.tune().key.note(67, steps))
    }
}

/// A request for music: the track, and how many of its layers to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub track: Track,
    /// How many layers play over the melody and bass, from 0 to `MAX_LAYERS`.
    pub layers: u8,
}

impl Cue {
    pub fn full(track: Track) -> Self {
        Self { track, layers: MAX_LAYERS }
    }
}
