//! Level editing for Arcade: the document, undo history, drawing tools, warnings and bot test.

mod bot_test;
mod document;
mod history;
mod stroke;
#[cfg(test)]
mod tests;
mod warnings;

pub use bot_test::BotTest;
pub use document::{Document, Edit, Page};
pub use history::History;
pub use stroke::{Brush, Mirror, Stroke, StrokeShape};
pub use warnings::Warnings;
