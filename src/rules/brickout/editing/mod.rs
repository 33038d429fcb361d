//! Making Arcade's levels: the document, its history, the tools, and what can be said of a level.

mod area;
mod bot_test;
mod document;
mod history;
mod stroke;
#[cfg(test)]
mod tests;
mod warnings;

pub use area::Area;
pub use bot_test::BotTest;
pub use document::{Document, Edit, Page};
pub use history::History;
pub use stroke::{Brush, Mirror, Shape, Stroke};
pub use warnings::Warnings;
