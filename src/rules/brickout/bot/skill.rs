//! How well a bot plays. The novice and average bots model human players: tune the game to suit
//! these bots, and never the bots to suit the game.

/// A bot's skill level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    /// Only serves, and never moves the paddle.
    Idle,
    Novice,
    Average,
    #[default]
    Expert,
}

/// What keeps a bot from playing perfectly.
#[derive(Clone, Copy, Debug)]
pub struct Handicaps {
    /// The bot's reaction time, in milliseconds.
    pub lag_ms: u32,
    /// The standard deviation of the bot's estimate of where a ball lands, in pixels, at the
    /// default serve speed.
    pub error: f64,
    /// The bot's top paddle speed, in px/ms.
    pub hand_speed: f64,
    /// The chance that the bot aims a return. The same chance decides, separately, whether the bot
    /// dodges hazards and whether it pulls the ball after the return.
    pub aim_chance: f64,
}

impl Skill {
    /// This bot's handicaps, or `None` for the expert and the idle bot.
    pub fn handicaps(self) -> Option<Handicaps> {
        match self {
            Self::Novice => {
                Some(Handicaps { lag_ms: 280, error: 15.0, hand_speed: 0.9, aim_chance: 0.0 })
            }
            Self::Average => {
                Some(Handicaps { lag_ms: 200, error: 11.0, hand_speed: 1.2, aim_chance: 0.5 })
            }
            Self::Expert | Self::Idle => None,
        }
    }
}
