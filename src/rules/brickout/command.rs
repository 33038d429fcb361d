//! What goes into a tick.

/// All that a player can do in one tick, whichever device or program is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command {
    /// Where the paddle's centre should be.
    pub paddle_x: f64,
    /// Whether the button went down.
    pub fire: bool,
}
