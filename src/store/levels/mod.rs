//! Level sets, in the text format that the LBreakout games use.

mod built_in;
pub mod clipboard;
mod drafts;
mod editing;
mod id;
mod read;
mod received;
mod recent;
mod sets;
#[cfg(test)]
mod tests;
mod write;

pub use built_in::{campaign, demo};
pub use drafts::Drafts;
pub use editing::{Draft, Saved, Source, open_for_editing, save_set};
pub use id::{level_id, set_id};
pub use read::{caption, read, read_document, with_tidy_captions};
pub use received::Received;
pub use recent::Recent;
pub use sets::{OpenedSet, SetFile, find_set, list_sets, make_own_folder};
pub use write::write;
