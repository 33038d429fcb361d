//! The player's files. Each kind has its values, its reading and its writing in one place, and all
//! are saved through `file::update`.

pub mod config;
mod devices;
mod file;
pub mod levels;
mod loose;
mod paths;
pub mod placement;
mod problems;
pub mod saves;
pub mod scores;
mod sounds;
mod text;
mod versioned;

use config::ConfigFile;
pub use devices::has_graphics_card;
use levels::{Drafts, Progress};
pub use paths::Paths;
pub use problems::Problems;
use saves::{DescribeRun, Saves};
use scores::{ScoreFile, TableKind};
pub use sounds::DecodeWav;
use sounds::Sounds;

/// The files that the window has open. Screens call them directly, and get each result at once.
pub struct Store {
    pub paths: Paths,
    pub config: ConfigFile,
    pub scores: ScoreFile,
    pub saves: Saves,
    pub progress: Progress,
    pub drafts: Drafts,
    pub sounds: Sounds,
}

impl Store {
    /// Reads the files, and also returns the problems of those that could not be used at all.
    /// The store knows neither the modes nor SDL, so the caller supplies the score tables, a way to
    /// describe a saved run, and a WAV decoder.
    pub fn open(
        paths: Paths,
        tables: Vec<TableKind>,
        describe_run: DescribeRun,
        decode_wav: DecodeWav,
    ) -> (Self, Vec<Problems>) {
        let mut saves = Saves::new(paths.saves(), describe_run);
        let mut unusable = saves.load();
        let mut progress = Progress::new(paths.progress());
        unusable.extend(progress.load().err());
        let store = Self {
            config: ConfigFile::load(paths.config.clone()),
            scores: ScoreFile::load(&paths, tables),
            drafts: Drafts::new(paths.saves()),
            sounds: Sounds::new(paths.bounce(), decode_wav),
            saves,
            progress,
            paths,
        };
        (store, unusable)
    }
}
