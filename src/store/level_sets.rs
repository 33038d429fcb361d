//! Level sets on disk: finding them, and opening one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use super::Paths;
use super::file::{self, FileError};
use crate::formats::Problems;
use crate::formats::levels::{self, OpenedSet, SetFile};
use crate::rules::brickout::arcade::LevelSet;

pub(super) const MAX_MEGABYTES: usize = 16;
/// The LBreakout games, each with its folder of sets in the user's home.
const GAMES: [(&str, &str, &str); 2] = [
    ("LBreakoutHD", "lbreakouthd", ".lbreakouthd/levels"),
    ("LBreakout2", "lbreakout2", ".lgames/lbreakout2-levels"),
];
const DEFAULT_SHARED_FOLDERS: &str = "/usr/local/share:/usr/share";

/// A folder in which another game keeps sets.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherFolder {
    game: &'static str,
    path: PathBuf,
    /// It is the system's, not the user's.
    is_shared: bool,
}

pub fn other_games_folders() -> Vec<OtherFolder> {
    let home = etcetera::home_dir().ok();
    let shared = env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
    let shared = shared.unwrap_or(DEFAULT_SHARED_FOLDERS.into());
    let mut folders = Vec::new();
    for (game, name, in_home) in GAMES {
        folders.extend(home.iter().map(|home| OtherFolder {
            game,
            path: home.join(in_home),
            is_shared: false,
        }));
        for root in env::split_paths(&shared).flat_map(|root| [root.join("games"), root]) {
            folders.push(OtherFolder {
                game,
                path: root.join(name).join("levels"),
                is_shared: true,
            });
        }
    }
    folders
}

/// The player's own sets and then the other games', each by name. A set that both have comes once.
pub fn list_sets(paths: &Paths) -> Vec<SetFile> {
    let (mut sets, mut seen) = (Vec::new(), BTreeSet::new());
    let others = paths.other_levels.iter().map(|other| (Some(other.game), other.path.clone()));
    for (origin, folder) in [(None, paths.levels())].into_iter().chain(others) {
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            let set = SetFile::new(path, origin);
            let size = fs::metadata(&set.path)
                .ok()
                .filter(|about| about.is_file())
                .map(|about| about.len());
            let is_hidden = set.name.starts_with('.') || set.name.ends_with('~');
            if !is_hidden && size.is_some() && seen.insert((set.name.clone(), size)) {
                sets.push(set);
            }
        }
    }
    sets.sort_by_cached_key(|set| (set.origin.is_some(), set.name.to_lowercase()));
    sets
}

/// The file at this path or, if there is none, the listed set of this name.
pub fn find_set(paths: &Paths, path_or_name: &Path) -> PathBuf {
    let listed = || {
        let (sets, wanted) = (list_sets(paths), path_or_name.to_string_lossy());
        let exact = sets.iter().find(|set| set.name == wanted);
        let close = || sets.iter().find(|set| set.name.to_lowercase() == wanted.to_lowercase());
        exact.or_else(close).map(|set| set.path.clone())
    };
    Some(path_or_name)
        .filter(|path| path.is_file())
        .map(PathBuf::from)
        .or_else(listed)
        .unwrap_or(path_or_name.into())
}

pub fn has_set(paths: &Paths, path_or_name: &Path) -> bool {
    find_set(paths, path_or_name).exists()
}

pub(super) fn read_set(path: &Path) -> Result<Vec<u8>, Problems> {
    match fs::metadata(path) {
        Ok(about) if about.is_dir() => {
            Err(Problems::of_file("it is a folder. Name a level set in it."))
        }
        Ok(_) => file::read(path, MAX_MEGABYTES).map_err(Problems::of_file),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            Err(Problems::of_file("there is no such file or level set. Check the name."))
        }
        Err(error) => Err(Problems::of_file(FileError::from(error))),
    }
}

/// Whether a package put it there, and would put it back at its next update.
pub(super) fn is_installed(paths: &Paths, path: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).ok();
    let folder = real(path).and_then(|path| path.parent().map(PathBuf::from));
    folder.is_some()
        && paths.other_levels.iter().any(|other| other.is_shared && real(&other.path) == folder)
}

/// A file that cannot be read is a set with no levels and one problem.
pub fn open_set(path: &Path) -> OpenedSet {
    let bytes = read_set(path);
    let (levels, problems) =
        bytes.map_or_else(|problems| (Vec::new(), problems), |bytes| levels::read(&bytes));
    let SetFile { name, path, .. } = SetFile::new(path.into(), None);
    OpenedSet { set: Arc::new(LevelSet { name: Some(name), levels }), path, problems }
}

/// The player's folder of sets, made if it is not there yet, so that it can be shown.
pub fn own_sets_folder(paths: &Paths) -> PathBuf {
    // Where it cannot be made, the file manager says so.
    _ = fs::create_dir_all(paths.levels());
    paths.levels()
}
