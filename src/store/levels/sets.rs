//! Finding level sets on disk, and opening one for play.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::WINDOWS_1252;

use super::read;
use crate::rules::brickout::level::LevelSet;
use crate::store::file::{self, FileError};
use crate::store::{Paths, Problems, loose, text};
use crate::words::printable;

pub(super) const MAX_MEGABYTES: usize = 16;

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
        Self { name: tidy_name(stem), path, origin }
    }

    pub fn is_there(&self) -> bool {
        self.path.exists()
    }

    /// A file that cannot be read gives a set with no levels and one problem.
    pub fn open(&self) -> OpenedSet {
        self.with_bytes(read_set(&self.path).as_deref())
    }

    /// The set that this file would be if it held these bytes.
    pub(super) fn with_bytes(&self, bytes: Result<&[u8], &Problems>) -> OpenedSet {
        let (text, guess) = text::decode_and_name_guess(bytes.unwrap_or_default(), text::EUROPE);
        // Windows-1252 is the encoding that the format has always had, so it is no guess.
        let encoding_note =
            guess.filter(|&guess| guess != WINDOWS_1252).map(text::guessed_encoding_note);
        let (levels, problems) = match bytes {
            Ok(_) => read(&text),
            Err(problems) => (Vec::new(), problems.clone()),
        };
        let set = Arc::new(LevelSet { name: Some(self.name.clone()), levels });
        OpenedSet {
            set,
            file: Some(self.path.clone()),
            problems: problems.in_file(&self.path),
            encoding_note,
        }
    }

    /// Its names in the order of preference, for when a different set has the plain one.
    fn possible_names(&self) -> impl Iterator<Item = String> {
        let with_origin = self.origin.map(|game| format!("{} ({game})", self.name));
        let numbered = (2..).map(|number| format!("{} ({number})", self.name));
        [self.name.clone(), tidy_name(self.path.file_name())]
            .into_iter()
            .chain(with_origin)
            .chain(numbered)
    }
}

fn tidy_name(file_name: Option<&OsStr>) -> String {
    match loose::trim(&printable(&file_name.unwrap_or_default().to_string_lossy())) {
        "" => "Unnamed".into(),
        name => name.into(),
    }
}

/// A set's undamaged levels, and the problems of its file.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenedSet {
    pub set: Arc<LevelSet>,
    /// The file that the set was read from. The campaign and a pasted set have none.
    pub file: Option<PathBuf>,
    pub problems: Problems,
    /// Says which encoding was guessed for the titles. This is no problem, as every level plays.
    pub encoding_note: Option<String>,
}

impl OpenedSet {
    pub fn built_in(set: Arc<LevelSet>) -> Self {
        Self { set, file: None, problems: Problems::default(), encoding_note: None }
    }

    /// A problem with the set as a whole.
    pub fn problem(&self, message: impl ToString) -> Problems {
        Problems::of_file(self.file.as_deref().unwrap_or(Path::new(self.set.title())), message)
    }

    /// Turns a set whose levels are all empty into one with no levels and a problem that says why.
    pub fn for_play(mut self) -> Self {
        if !self.set.levels.is_empty() && self.set.playable_from(0).is_none() {
            let message = "none of its levels has a brick to destroy. Add some.";
            self.problems = self.problem(message);
            Arc::make_mut(&mut self.set).levels.clear();
        }
        self
    }
}

/// The player's own sets and then the other games', each by name. A true copy comes once.
pub fn list_sets(paths: &Paths) -> Vec<SetFile> {
    let mut sets = named_files(paths);
    sets.sort_by(|a, b| a.name.cmp(&b.name));
    sets.dedup_by(|later, earlier| later.name == earlier.name);
    sets.sort_by_cached_key(|set| (set.origin.is_some(), set.name.to_lowercase()));
    sets
}

/// Every file in the folders of sets. Two have the same name only if they have the same bytes.
fn named_files(paths: &Paths) -> Vec<SetFile> {
    let mut files = Vec::new();
    let mut owners: BTreeMap<String, PathBuf> = BTreeMap::new();
    let others = paths.other_levels.iter().map(|other| (Some(other.game), other.path.clone()));
    for (origin, folder) in [(None, paths.levels())].into_iter().chain(others) {
        let mut listed: Vec<_> = file::list(&folder).collect();
        listed.sort();
        for path in listed {
            let set = SetFile::new(path, origin);
            if is_hidden_or_backup(&set.path) {
                continue;
            }
            let is_free = |name: &String| owners.get(name).is_none_or(|it| is_copy(it, &set.path));
            let name = set.possible_names().find(is_free).unwrap_or_default();
            owners.entry(name.clone()).or_insert(set.path.clone());
            files.push(SetFile { name, ..set });
        }
    }
    files
}

/// Whether the browser leaves out a file with this name.
pub(super) fn is_hidden_or_backup(path: &Path) -> bool {
    let name = SetFile::new(path.into(), None).name;
    name.starts_with('.') || name.ends_with('~') || file::is_kept_original(path)
}

fn is_copy(a: &Path, b: &Path) -> bool {
    matches!([a, b].map(read_set), [Ok(a), Ok(b)] if a == b)
}

/// The set at this path or, if there is none, the listed set of this name. A listed file has the
/// name that it is listed under, and any other file has a name that no different listed set has.
pub fn find_set(paths: &Paths, path_or_name: &Path) -> SetFile {
    let files = named_files(paths);
    let given = SetFile::new(path_or_name.into(), None);
    if !path_or_name.is_file() {
        let wanted = path_or_name.to_string_lossy();
        let in_any_case =
            || files.iter().find(|set| set.name.to_lowercase() == wanted.to_lowercase());
        return files
            .iter()
            .find(|set| set.name == wanted)
            .or_else(in_any_case)
            .cloned()
            .unwrap_or(given);
    }
    let is_same = |set: &&SetFile| {
        set.path.file_name() == path_or_name.file_name() && is_copy(&set.path, path_or_name)
    };
    if let Some(listed) = files.iter().find(is_same) {
        return SetFile { path: given.path, ..listed.clone() };
    }
    let is_free = |name: &String| {
        files.iter().all(|set| set.name != *name || is_copy(&set.path, path_or_name))
    };
    let name = given.possible_names().find(is_free).unwrap_or_default();
    SetFile { name, ..given }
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

/// The player's folder of sets, made if it is not there yet, so that it can be shown.
pub fn make_own_folder(paths: &Paths) -> PathBuf {
    // If it cannot be made, the file manager says so.
    _ = fs::create_dir_all(paths.levels());
    paths.levels()
}
