//! `config.toml`: the settings, the one table that describes them, and reading and writing.

mod conflicts;
mod document;
mod file;
mod kind;
mod lenient;
#[cfg(test)]
mod properties;
mod read;
mod settings;
mod statement;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod toml_tests;
mod unit;
mod write;

pub use conflicts::{Conflict, keep_visible};
pub use file::ConfigFile;
pub use kind::{AUTOMATIC_LANGUAGE, Kind};
pub use read::read;
pub use settings::{Access, Palette, Settings, WindowSettings};
pub use table::{PAGES, Page, Role, SETTINGS, Setting, sections};
pub use toml::Value;
pub use unit::Unit;
pub use write::{commented_config_text, set_value};
