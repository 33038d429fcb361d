//! The player's files. Each kind has its values, its reading and its writing in one place, and all
//! are saved through `file::update`.

pub mod config;
mod devices;
mod file;
mod hash;
pub mod levels;
pub mod loose;
mod paths;
pub mod placement;
mod problems;
pub mod saves;
pub mod scores;
mod sounds;
mod text;
mod versioned;

use std::time::{Duration, Instant};

use config::ConfigFile;
pub use devices::has_graphics_card;
use levels::{Drafts, Progress};
pub use paths::Paths;
pub use problems::Problems;
use saves::{DescribeRun, Saves};
use scores::{Entry, RulesTag, ScoreFile, TableId, TableKind};
pub use sounds::DecodeWav;
use sounds::Sounds;

/// A save takes milliseconds, so a game that holds a lock for this long is stuck.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(5);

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
        let mut unusable = saves.reload().unwrap_or_default();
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

    /// Leaves a config and a score file where there are none, and clears up after crashes and older
    /// versions.
    pub fn prepare(&mut self) {
        let paths = &self.paths;
        let mut files = vec![
            paths.config.clone(),
            paths.scores(),
            paths.progress(),
            paths.placement(),
            paths.editor(),
        ];
        files.extend(paths.pending_scores());
        file::remove_litter(&files, &[paths.saves(), paths.levels()]);
        self.config.create();
        self.scores.create(paths);
        self.progress.adopt_for_listed_sets(paths);
    }

    /// The highest score in a table under such rules: a recorded one, or that of a run that was lost.
    pub fn best_score(&self, table: &TableId, rules: RulesTag) -> Option<u64> {
        let is_rival =
            |it: &&Entry| it.game == *table && it.rules.unwrap_or(RulesTag::Standard) == rules;
        let recorded = self.scores.entries.iter().filter(is_rival).map(|entry| entry.score);
        recorded.chain(self.progress.best_score(table, rules)).max()
    }

    /// Tries again the saves that another game's lock put off. Returns whether any still is.
    pub fn retry(&mut self) -> bool {
        self.saves.retry() | self.scores.retry() | self.progress.retry() | self.config.retry()
    }

    /// The last try at whatever is not on disk. It may wait, as the window is gone.
    pub fn close(&mut self) {
        _ = self.scores.flush();
        let start = Instant::now();
        // Each try waits a moment for the lock.
        while self.retry() && start.elapsed() < CLOSING_TIMEOUT {}
    }

    /// Says where the original is, after a save that had to rewrite a player's file.
    pub fn take_notice(&mut self) -> Option<String> {
        self.scores.notice.take().or_else(|| self.config.notice.take())
    }
}
