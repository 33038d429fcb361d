//! Finding level sets on disk, and opening one for play.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::read;
use crate::rules::brickout::arcade::LevelSet;
use crate::store::file::{self, FileError};
use crate::store::{Paths, Problems, loose, text};
use crate::words::printable;

pub(super) const MAX_MEGABYTES: usize = 16;
pub(super) const CAMPAIGN: &str = include_str!("../../../assets/campaign.txt");

/// The built-in set.
pub fn campaign() -> Arc<LevelSet> {
    static SET: LazyLock<Arc<LevelSet>> =
        LazyLock::new(|| LevelSet { name: None, levels: read(CAMPAIGN).0 }.into());
    SET.clone()
}

/// A file that may hold a set.
#[derive(Clone, Debug, PartialEq)]
pub struct SetFile {
    /// Its name in the browser and the scores.
    pub name: String,
    pub path: PathBuf,
    /// The game in whose folder it lies, unless it is the player's own.
    pub origin: Option<&'static str>,
}

impl SetFile {
    pub fn new(path: PathBuf, origin: Option<&'static str>) -> Self {
        // Most sets have no extension and some have dots in their names, but Notepad adds this one.
        let is_text = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        let stem = if is_text { path.file_stem() } else { path.file_name() };
        let name = match loose::trim(&printable(&stem.unwrap_or_default().to_string_lossy())) {
            "" => "Unnamed".into(),
            name => name.into(),
        };
        Self { name, path, origin }
    }
}

/// A set's undamaged levels, and the problems of its file.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenedSet {
    pub set: Arc<LevelSet>,
    pub path: PathBuf,
    pub problems: Problems,
}

impl OpenedSet {
    /// Turns a set whose levels are all empty into one with no levels and a problem that says why.
    pub fn for_play(mut self) -> Self {
        if !self.set.levels.is_empty() && self.set.playable_from(0).is_none() {
            let message = "none of its levels has a brick to destroy. Add some.";
            self.problems = Problems::of_file(&self.path, message);
            Arc::make_mut(&mut self.set).levels.clear();
        }
        self
    }
}

/// The player's own sets and then the other games', each by name. A set that both have comes once.
pub fn list_sets(paths: &Paths) -> Vec<SetFile> {
    let mut sets = Vec::new();
    let mut seen = BTreeSet::new();
    let others = paths.other_levels.iter().map(|other| (Some(other.game), other.path.clone()));
    for (origin, folder) in [(None, paths.levels())].into_iter().chain(others) {
        for path in file::list(&folder) {
            let set = SetFile::new(path, origin);
            let size = fs::metadata(&set.path).map_or(0, |metadata| metadata.len());
            let is_hidden = set.name.starts_with('.') || set.name.ends_with('~');
            if !is_hidden && seen.insert((set.name.clone(), size)) {
                sets.push(set);
            }
        }
    }
    sets.sort_by_cached_key(|set| (set.origin.is_some(), set.name.to_lowercase()));
    sets
}

/// The file at this path or, if there is none, the listed set of this name.
pub fn find_set(paths: &Paths, path_or_name: &Path) -> PathBuf {
    if path_or_name.is_file() {
        return path_or_name.into();
    }
    let sets = list_sets(paths);
    let wanted = path_or_name.to_string_lossy();
    let exact = sets.iter().find(|set| set.name == wanted);
    let in_any_case = || sets.iter().find(|set| set.name.to_lowercase() == wanted.to_lowercase());
    exact.or_else(in_any_case).map_or(path_or_name, |set| &set.path).into()
}

pub fn has_set(paths: &Paths, path_or_name: &Path) -> bool {
    find_set(paths, path_or_name).exists()
}

pub(super) fn read_set(path: &Path) -> Result<Vec<u8>, Problems> {
    let error = |message: &str| Err(FileError::Content(message.into()));
    let bytes = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => error("it is a folder. Name a level set in it."),
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            error("there is no such file or level set. Check the name.")
        }
        _ => file::read(path, MAX_MEGABYTES),
    };
    bytes.map_err(|error| Problems::of_file(path, error))
}

/// A file that cannot be read gives a set with no levels and one problem.
pub fn open_set(path: &Path) -> OpenedSet {
    let (levels, problems) = match read_set(path) {
        Ok(bytes) => read(&text::decode(&bytes)),
        Err(problems) => (Vec::new(), problems),
    };
    let name = Some(SetFile::new(path.into(), None).name);
    let problems = problems.in_file(path);
    OpenedSet { set: Arc::new(LevelSet { name, levels }), path: path.into(), problems }
}

/// The player's folder of sets, made if it is not there yet, so that it can be shown.
pub fn make_own_folder(paths: &Paths) -> PathBuf {
    // If it cannot be made, the file manager says so.
    _ = fs::create_dir_all(paths.levels());
    paths.levels()
}
