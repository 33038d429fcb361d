//! The level editor. `state` holds what is being edited, `screen` and `pointer` turn input into
//! edits, `files` saves and opens, and the `draw` files show it all.

mod clipboard;
mod commands;
mod draw;
mod draw_field;
mod draw_panels;
mod draw_parts;
mod drawing_tools;
mod files;
mod layout;
mod palette;
mod placing;
mod playtest;
mod pointer;
mod screen;
mod state;
mod status;

pub use state::Editor;
