//! The sounds, the music and the mixer. The sound device itself is in `platform`.

mod mixer;
mod music;

pub use mixer::{Clip, Mixer, Voice};
pub use music::{Cue, Track};

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Break,
    Crack,
    Clank,
    Blast,
    Grow,
    Heal,
    Good,
    Bad,
    Life,
    Shot,
    Star,
    Rocket,
    Drop,
    Alarm,
    Fusion,
    Bumper,
    Firefly,
    Ice,
    Portal,
    Gate,
    Cannon,
}

impl Sound {
    /// The recorded pitch of `Break`, which is played at other pitches to fit the music.
    pub const BREAK_HZ: f32 = 784.0;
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
            Self::Break => include_bytes!("../../assets/break.wav"),
            Self::Crack => include_bytes!("../../assets/crack.wav"),
            Self::Clank => include_bytes!("../../assets/clank.wav"),
            Self::Blast => include_bytes!("../../assets/blast.wav"),
            Self::Grow => include_bytes!("../../assets/grow.wav"),
            Self::Heal => include_bytes!("../../assets/heal.wav"),
            Self::Good => include_bytes!("../../assets/good.wav"),
            Self::Bad => include_bytes!("../../assets/bad.wav"),
            Self::Life => include_bytes!("../../assets/life.wav"),
            Self::Shot => include_bytes!("../../assets/shot.wav"),
            Self::Star => include_bytes!("../../assets/star.wav"),
            Self::Rocket => include_bytes!("../../assets/rocket.wav"),
            Self::Drop => include_bytes!("../../assets/drop.wav"),
            Self::Alarm => include_bytes!("../../assets/alarm.wav"),
            Self::Fusion => include_bytes!("../../assets/fusion.wav"),
            Self::Bumper => include_bytes!("../../assets/bumper.wav"),
            Self::Firefly => include_bytes!("../../assets/firefly.wav"),
            Self::Ice => include_bytes!("../../assets/ice.wav"),
            Self::Portal => include_bytes!("../../assets/portal.wav"),
            Self::Gate => include_bytes!("../../assets/gate.wav"),
            Self::Cannon => include_bytes!("../../assets/cannon.wav"),
        }
    }
}
