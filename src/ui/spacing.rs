//! The spacing grid that every screen is laid out on, in pixels.

pub const GAP: i32 = 8;
/// The distance from one line of text to the next.
pub const LINE: i32 = 14;
pub const BUTTON_HEIGHT: i32 = 28;
