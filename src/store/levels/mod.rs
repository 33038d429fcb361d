//! Level sets, in the text format that the LBreakout games use, with extras of our own.

mod built_in;
mod caption;
pub mod clipboard;
mod code;
mod drafts;
mod editing;
mod extras;
mod id;
mod lines;
mod read;
mod received;
mod recent;
mod sets;
#[cfg(test)]
mod tests;
mod write;

pub use built_in::{campaign, demo};
pub use caption::{caption, with_tidy_captions};
pub use code::to_code;
pub use drafts::Drafts;
pub use editing::{Draft, Saved, Source, open_for_editing, save_set};
pub use extras::is_note;
pub use id::{level_id, set_id};
pub use read::{read, read_document};
pub use received::Received;
pub use recent::Recent;
pub use sets::{OpenedSet, SetFile, find_set, list_sets, make_own_folder};
pub use write::write;
