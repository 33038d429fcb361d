//! The level editor. `state` holds what is being edited, `screen` turns input into edits, `files`
//! saves and opens, and `draw` shows it all.

mod canvas;
mod clipboard;
mod commands;
mod draw;
mod files;
mod layout;
mod playtest;
mod screen;
mod state;
mod status;

pub use state::Editor;
