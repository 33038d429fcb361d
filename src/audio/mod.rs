//! The sounds of the arcade and the mixer that plays them. It knows no device.

mod mixer;

pub use mixer::{Clip, Mixer, Voice};

/// Each of the game's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Bounce,
    Serve,
    Lost,
    Win,
    GameOver,
    Move,
    Choose,
    Dice,
    Points,
    Doubles,
    Strike,
}

impl Sound {
    /// The sound's file, which `scripts/make-assets` makes.
    pub fn wav(self) -> &'static [u8] {
        match self {
            Self::Bounce => include_bytes!("../../assets/bounce.wav"),
            Self::Serve => include_bytes!("../../assets/serve.wav"),
            Self::Lost => include_bytes!("../../assets/lost.wav"),
            Self::Win => include_bytes!("../../assets/win.wav"),
            Self::GameOver => include_bytes!("../../assets/game-over.wav"),
            Self::Move => include_bytes!("../../assets/move.wav"),
            Self::Choose => include_bytes!("../../assets/choose.wav"),
            Self::Dice => include_bytes!("../../assets/dice.wav"),
            Self::Points => include_bytes!("../../assets/points.wav"),
            Self::Doubles => include_bytes!("../../assets/doubles.wav"),
            Self::Strike => include_bytes!("../../assets/strike.wav"),
        }
    }
}
