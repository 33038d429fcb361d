//! The runs that wait to be continued: one file for each game.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::{self, FileError};
use crate::formats::Problems;
use crate::formats::saved_run::SavedRun;
use crate::formats::scores::Game;

const MEGABYTES: usize = 4;
const GAMES: [Game; 2] = [Game::Classic, Game::StrikeOut];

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
            let bytes = file::read(&path, MEGABYTES).map_err(Problems::of_file);
            match bytes.and_then(|bytes| {
                SavedRun::from_bytes(&bytes).map_err(|flaw| set_aside(&path, &flaw))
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
        SavedRun::from_bytes(&file::read(&self.path(game), MEGABYTES).ok()?).ok()
    }

    /// Replaces the game's saved run. On an error it can still be continued until the program ends.
    pub fn save(&mut self, run: SavedRun) -> Result<(), FileError> {
        let (game, bytes) = (run.game.table(), run.to_bytes());
        self.runs.retain(|other| other.game.table() != game);
        self.runs.insert(0, run);
        file::update(&self.path(&game), MEGABYTES, |_| Ok(bytes.map_err(std::io::Error::from)?))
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

/// Moves a file to a name that is free, so that the next save does not wipe it out.
fn set_aside(path: &Path, flaw: &str) -> Problems {
    let free = (1..)
        .map(|number| path.with_extension(format!("set-aside-{number}.json")))
        .find(|name| !name.exists());
    let fate = match free.filter(|free| fs::rename(path, free).is_ok()) {
        Some(free) => {
            format!("It was set aside as {}", free.file_name().unwrap_or_default().display())
        }
        None => "It cannot be continued".into(),
    };
    Problems::of_file(format!("{flaw}. {fate}; start a new game."))
}
