//! Finding level sets on disk, and opening one for play.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::WINDOWS_1252;

use super::read;
use crate::i18n::{Message, Phrase, msg};
use crate::rules::brickout::level::LevelSet;
use crate::store::file::{self, FileError};
use crate::store::{Paths, Problems, loose, text};
use crate::words::printable;

pub(super) const MAX_LEVEL_SET_MEGABYTES: usize = 16;

/// A file that may contain a level set.
#[derive(Clone, Debug, PartialEq)]
pub struct SetFile {
    /// The set's name as shown in the set browser and the score tables.
    pub name: String,
    pub path: PathBuf,
    /// The name of the other game whose folder holds the file, or `None` for the player's own sets.
    pub origin: Option<&'static str>,
}

impl SetFile {
    pub fn new(path: PathBuf, origin: Option<&'static str>) -> Self {
        // Strip only `.txt`, which Notepad adds. Any other dot is part of the set's name.
        let has_txt_extension = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        let stem = if has_txt_extension { path.file_stem() } else { path.file_name() };
        Self { name: display_name(stem), path, origin }
    }

    pub fn file_exists(&self) -> bool {
        self.path.exists()
    }

    /// Reads and parses the level set. An unreadable file gives no levels and one problem.
    pub fn open(&self) -> OpenedSet {
        self.open_from_bytes(read_set_bytes(&self.path).as_deref())
    }

    /// Parses `bytes` as this file's level set. A read error gives a set with no levels.
    pub(super) fn open_from_bytes(&self, bytes: Result<&[u8], &Problems>) -> OpenedSet {
        let (text, guessed_encoding) =
            text::decode_with_guessed_encoding(bytes.unwrap_or_default(), text::EUROPE_REGION_HINT);
        // Windows-1252 is the level format's traditional encoding, so it needs no warning.
        let encoding_note = guessed_encoding
            .filter(|&guess| guess != WINDOWS_1252)
            .map(text::guessed_encoding_note);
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

    /// Returns candidate names for the set, best first, for use when another set has the same name.
    fn display_name_candidates(&self) -> impl Iterator<Item = String> {
        let name_with_game = self.origin.map(|game| format!("{} ({game})", self.name));
        let numbered_names = (2..).map(|number| format!("{} ({number})", self.name));
        [self.name.clone(), display_name(self.path.file_name())]
            .into_iter()
            .chain(name_with_game)
            .chain(numbered_names)
    }
}

fn display_name(file_name: Option<&OsStr>) -> String {
    match loose::trim(&printable(&file_name.unwrap_or_default().to_string_lossy())) {
        "" => "Unnamed".into(),
        name => name.into(),
    }
}

/// A level set that has been read: its valid levels, and the problems with its file.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenedSet {
    pub set: Arc<LevelSet>,
    /// The file that the set was read from. The campaign and a pasted set have none.
    pub file: Option<PathBuf>,
    pub problems: Problems,
    /// A note that says which text encoding was guessed for the file, if one had to be guessed.
    pub encoding_note: Option<Message>,
}

impl OpenedSet {
    pub fn built_in(set: Arc<LevelSet>) -> Self {
        Self { set, file: None, problems: Problems::default(), encoding_note: None }
    }

    /// Builds an error report that concerns the whole level set.
    pub fn problem(&self, message: impl Into<Message>) -> Problems {
        let title = self.set.title().to_string();
        Problems::of_file(self.file.as_deref().unwrap_or(Path::new(&title)), message)
    }

    /// If no level has a brick to destroy, removes all the levels and reports that as a problem.
    pub fn for_play(mut self) -> Self {
        if !self.set.levels.is_empty() && self.set.playable_from(0).is_none() {
            let message = msg!("none of its levels has a brick to destroy. Add some.");
            self.problems = self.problem(message);
            Arc::make_mut(&mut self.set).levels.clear();
        }
        self
    }
}

/// Lists the player's level sets and then other games' sets, each sorted by name. Identical files
/// with the same name are listed once.
pub fn list_sets(paths: &Paths) -> Vec<SetFile> {
    let mut sets = uniquely_named_files(paths);
    sets.sort_by(|a, b| a.name.cmp(&b.name));
    sets.dedup_by(|later, earlier| later.name == earlier.name);
    sets.sort_by_cached_key(|set| (set.origin.is_some(), set.name.to_lowercase()));
    sets
}

/// Lists every level set file with a name for it. Only identical files share a name.
fn uniquely_named_files(paths: &Paths) -> Vec<SetFile> {
    let mut set_files = Vec::new();
    let mut path_by_name: BTreeMap<String, PathBuf> = BTreeMap::new();
    let other_game_folders =
        paths.other_game_folders.iter().map(|other| (Some(other.game), other.path.clone()));
    for (origin, folder) in [(None, paths.levels())].into_iter().chain(other_game_folders) {
        let mut paths_in_folder: Vec<_> = file::list(&folder).collect();
        paths_in_folder.sort();
        for path in paths_in_folder {
            let set = SetFile::new(path, origin);
            if is_hidden_or_backup(&set.path) {
                continue;
            }
            let is_name_available = |name: &String| {
                path_by_name.get(name).is_none_or(|it| have_same_contents(it, &set.path))
            };
            let name = set.display_name_candidates().find(is_name_available).unwrap_or_default();
            path_by_name.entry(name.clone()).or_insert(set.path.clone());
            set_files.push(SetFile { name, ..set });
        }
    }
    set_files
}

/// Whether the file is hidden or a backup, and so is left out of the list of level sets.
pub(super) fn is_hidden_or_backup(path: &Path) -> bool {
    let name = SetFile::new(path.into(), None).name;
    name.starts_with('.') || name.ends_with('~') || file::is_backup(path)
}

fn have_same_contents(a: &Path, b: &Path) -> bool {
    matches!([a, b].map(read_set_bytes), [Ok(a), Ok(b)] if a == b)
}

/// Finds a level set by its path or, if no such file exists, by its listed name. A file outside the
/// list is given a name that does not clash with a different listed set.
pub fn find_set(paths: &Paths, path_or_name: &Path) -> SetFile {
    let listed_sets = uniquely_named_files(paths);
    let given_set = SetFile::new(path_or_name.into(), None);
    if !path_or_name.is_file() {
        let wanted_name = path_or_name.to_string_lossy();
        let find_ignoring_case =
            || listed_sets.iter().find(|set| set.name.to_lowercase() == wanted_name.to_lowercase());
        return listed_sets
            .iter()
            .find(|set| set.name == wanted_name)
            .or_else(find_ignoring_case)
            .cloned()
            .unwrap_or(given_set);
    }
    let is_same_set_file = |set: &&SetFile| {
        set.path.file_name() == path_or_name.file_name()
            && have_same_contents(&set.path, path_or_name)
    };
    if let Some(listed_set) = listed_sets.iter().find(is_same_set_file) {
        return SetFile { path: given_set.path, ..listed_set.clone() };
    }
    let is_name_available = |name: &String| {
        listed_sets
            .iter()
            .all(|set| set.name != *name || have_same_contents(&set.path, path_or_name))
    };
    let name = given_set.display_name_candidates().find(is_name_available).unwrap_or_default();
    SetFile { name, ..given_set }
}

pub(super) fn read_set_bytes(path: &Path) -> Result<Vec<u8>, Problems> {
    let content_error = |message: Phrase| Err(FileError::Content(message.into()));
    let bytes = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => {
            content_error(msg!("it is a folder. Name a level set in it."))
        }
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            content_error(msg!("there is no such file or level set. Check the name."))
        }
        _ => file::read(path, MAX_LEVEL_SET_MEGABYTES),
    };
    bytes.map_err(|error| Problems::of_file(path, error))
}

/// Creates the player's folder of level sets if it is missing, and returns its path.
pub fn make_own_folder(paths: &Paths) -> PathBuf {
    // Ignore a failure here: the file manager reports it when it tries to open the folder.
    _ = fs::create_dir_all(paths.levels());
    paths.levels()
}
