//! The parts that screens are built from, so that they all look like one cabinet.

pub mod banner;
mod dialog;
pub mod effects;
pub mod gallery;
pub mod legend;
pub mod level_art;
mod menu;
pub mod page;
pub mod parts;
pub mod pieces;
mod prompt;
pub mod scroll;
mod text_field;
mod theme;

pub use dialog::{Dialog, Panel};
pub use menu::{Menu, MenuEvent};
pub use prompt::Prompt;
pub use text_field::TextField;
pub use theme::Theme;

/// The spacing grid, in pixels.
pub const GAP: i32 = 8;
/// From one line of text to the next.
pub const LINE: i32 = 14;
pub const BUTTON_HEIGHT: i32 = 28;

/// The place after or before `index` among `count` that stand in a ring.
pub fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}
