//! The numbers by which perks change a round.

/// Changes to a round's usual rules. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    /// The pixels that are added to the paddle's width.
    pub paddle_width: i32,
    /// By how many percent the balls are faster.
    pub speed_percent: i32,
    /// By how many percent the pull is stronger.
    pub pull_percent: i32,
    /// The bricks that a ball cuts through after each return.
    pub pierce: u32,
    /// How often in a round the last ball is saved from the floor.
    pub nets: u32,
    /// Whether a combo survives the paddle and ends at a side wall instead.
    pub combo_ends_at_walls: bool,
}

/// The factor that makes something this many percent larger.
pub fn factor(percent: i32) -> f64 {
    1.0 + f64::from(percent) / 100.0
}
