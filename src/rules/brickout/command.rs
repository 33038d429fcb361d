//! What goes into a tick.

/// All that a player can do in one tick, whichever device or program is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command {
    /// Where the paddle's centre should be.
    pub paddle_x: f64,
    /// Whether the button went down.
    pub fire: bool,
    /// Whether it is held.
    pub pull: bool,
}

impl Command {
    /// With the button not held.
    pub fn new(paddle_x: f64, fire: bool) -> Self {
        Self { paddle_x, fire, pull: false }
    }
}
