//! Level sets, in the text format that the LBreakout games use, and the player's results on them.

mod built_in;
pub mod clipboard;
mod drafts;
mod editing;
mod id;
mod progress;
mod read;
mod received;
mod recent;
mod sets;
#[cfg(test)]
mod tests;
mod tower;
mod write;

pub use built_in::{campaign, demo};
pub use drafts::Drafts;
pub use editing::{Draft, Saved, Source, open_for_editing, save_set};
pub use id::set_id;
pub use progress::{Best, Progress};
pub use read::{caption, read, read_document, with_tidy_captions};
pub use received::Received;
pub use recent::Recent;
pub use sets::{OpenedSet, SetFile, find_set, list_sets, make_own_folder};
pub use tower::DailyResult;
pub use write::write;
