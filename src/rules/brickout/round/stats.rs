//! The numbers by which perks change a round.

/// Changes to a round's usual rules. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    /// The pixels that are added to the paddle's width.
    pub paddle_width: i32,
    /// Extra ball speed, in percent.
    pub speed_percent: i32,
    /// Extra strength of the pull, in percent.
    pub pull_percent: i32,
    /// The number of bricks that a ball pierces after each return.
    pub pierce: u32,
    /// The number of times per round that a net saves the last ball.
    pub nets: u32,
    /// Whether a combo survives the paddle and ends at a side wall instead.
    pub combo_ends_at_walls: bool,
}

/// The factor that makes something this many percent larger.
pub fn factor(percent: i32) -> f64 {
    1.0 + f64::from(percent) / 100.0
}
