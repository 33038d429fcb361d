//! Where the player's files are, and the one safe way to read and write them.

mod config_file;
mod devices;
mod drafts;
mod edited_sets;
mod file;
mod level_sets;
mod paths;
mod placement_file;
mod progress_file;
mod saves;
mod score_file;
mod sounds;

pub use config_file::ConfigFile;
pub use devices::has_graphics_card;
pub use drafts::Drafts;
pub use edited_sets::{open_for_editing, save_set};
pub use file::FileError;
pub use level_sets::{find_set, has_set, list_sets, open_set, own_sets_folder};
pub use paths::Paths;
pub use placement_file::{load_placement, save_placement};
pub use progress_file::ProgressFile;
pub use saves::Saves;
pub use score_file::ScoreFile;
pub use sounds::Sounds;
