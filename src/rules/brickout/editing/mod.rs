//! Making Arcade's levels: the document, its history, the tools, and what can be said of a level.

mod document;
mod flaws;
mod history;
mod stroke;
#[cfg(test)]
mod tests;
mod trial;

pub use document::{Document, Edit, Page};
pub use flaws::Flaws;
pub use history::History;
pub use stroke::{Ink, Mirror, Shape, Stroke};
pub use trial::Trial;
