//! How well a bot plays. The two that miss stand in for people: tune the game to them, never the
//! other way round.

/// The three bots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Average,
    #[default]
    Expert,
}

/// What keeps a bot from playing perfectly.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// It acts on what it saw this long ago.
    pub lag_ms: u32,
    /// The standard deviation of its guess at a landing, in pixels, at the usual speed of a serve.
    pub error: f64,
    /// In px/ms.
    pub hand_speed: f64,
    /// The chance that it aims a return, that it dodges meanwhile, and that it pulls the ball afterwards.
    pub tries: f64,
}

impl Skill {
    /// The expert has none.
    pub fn limits(self) -> Option<Limits> {
        match self {
            Self::Novice => Some(Limits { lag_ms: 280, error: 15.0, hand_speed: 0.9, tries: 0.0 }),
            Self::Average => Some(Limits { lag_ms: 200, error: 11.0, hand_speed: 1.2, tries: 0.5 }),
            Self::Expert => None,
        }
    }
}
