//! The runs that wait to be continued: one file for each game.

use std::fs;
use std::path::PathBuf;

use super::file::{self, FileError};
use crate::formats::Problems;
use crate::formats::saved_run::SavedRun;
use crate::formats::scores::Game;

/// Room for a run that holds the largest set of levels.
const MAX_MEGABYTES: usize = 32;
const GAMES: [Game; 3] = [Game::Classic, Game::Arcade(None), Game::StrikeOut];

/// The saved runs, the latest first.
#[derive(Debug)]
pub struct Saves {
    folder: PathBuf,
    pub runs: Vec<SavedRun>,
}

impl Saves {
    /// Also gives each file that could not be used, with what became of it.
    pub fn load(folder: PathBuf) -> (Self, Vec<(PathBuf, Problems)>) {
        let (mut saves, mut failures) = (Self { folder, runs: Vec::new() }, Vec::new());
        let mut paths = GAMES.map(|game| saves.path(&game));
        paths.sort_by_key(|path| std::cmp::Reverse(file::stamp(path)));
        for path in paths.into_iter().filter(|path| path.exists()) {
            let bytes = file::read(&path, MAX_MEGABYTES).map_err(Problems::of_file);
            match bytes.and_then(|bytes| {
                SavedRun::from_bytes(&bytes)
                    .map_err(|error| file::set_aside(&path, &error, "start a new game"))
            }) {
                Ok(run) => saves.runs.push(run),
                Err(problems) => failures.push((path, problems)),
            }
        }
        (saves, failures)
    }

    pub fn path(&self, game: &Game) -> PathBuf {
        self.folder.join(format!("{game}.json"))
    }

    /// The run that is saved for a game now. Another window may have saved it since the start.
    pub fn on_disk(&self, game: &Game) -> Option<SavedRun> {
        SavedRun::from_bytes(&file::read(&self.path(game), MAX_MEGABYTES).ok()?).ok()
    }

    /// Replaces the game's saved run. On an error it can still be continued until the program ends.
    pub fn save(&mut self, run: SavedRun) -> Result<(), FileError> {
        let (game, bytes) = (run.game.kind(), run.to_bytes());
        self.runs.retain(|other| other.game.kind() != game);
        self.runs.insert(0, run);
        file::update(&self.path(&game), MAX_MEGABYTES, |_| Ok(bytes.map_err(std::io::Error::from)?))
    }

    /// Deletes the game's saved run if it is this one, and not another that still waits.
    pub fn forget(&mut self, game: &Game, id: u64) -> Result<(), FileError> {
        self.runs.retain(|run| run.id != id);
        if self.on_disk(game).is_some_and(|run| run.id == id) {
            fs::remove_file(self.path(game))?;
        }
        Ok(())
    }
}
