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
    /// By how many percent a descending wall is faster.
    pub descent_percent: i32,
    /// How many pixels nearer to the paddle a descending wall's quick drop ends.
    pub wall_nearer_pixels: u32,
    /// The width of a gap in the middle of the paddle, in percent of the paddle's width.
    pub paddle_gap_percent: u32,
    /// The width of the mark in the middle of the paddle, or 0 if it has none.
    pub sweet_spot_width: f64,
    /// Whether the paddle has a cannon in its middle.
    pub has_cannon: bool,
    /// How long the paddle holds each ball that it returns, unless the player throws it sooner.
    pub catch_ms: u32,
    /// The chance that a ball's hit does no damage, in percent.
    pub no_damage_percent: u32,
    /// The number of moons that circle a ball.
    pub moons: u32,
    /// The y of an electric fence across the court, if there is one.
    pub fence_y: Option<f64>,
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
