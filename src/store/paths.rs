//! The locations of the player's files. The default locations do not depend on the working
//! directory.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::file;
use super::hash::stable_hash;
use crate::i18n::{Message, Phrase, msg};

const CONFIG_FILE_NAME: &str = "config.toml";
const SCORE_FILE_NAME: &str = "highscores.txt";
/// Each LBreakout game's title, its folder among the system's data, and its folder in the user's home.
const LBREAKOUT_GAME_FOLDERS: [(&str, &str, &str); 2] = [
    ("LBreakoutHD", "lbreakouthd", ".lbreakouthd/levels"),
    ("LBreakout2", "lbreakout2", ".lgames/lbreakout2-levels"),
];
const NO_HOME_MESSAGE: Phrase =
    msg!("there is no home folder to keep the files in. Name one with --home DIR.");
const DEFAULT_XDG_DATA_DIRS: &str = "/usr/local/share:/usr/share";

/// A folder in which another game keeps level sets.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherGameFolder {
    pub game: &'static str,
    pub path: PathBuf,
    /// Whether the folder belongs to an installed system package rather than to the user.
    pub is_system: bool,
}

/// Where one player's files are, whether or not they exist yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Paths {
    pub config: PathBuf,
    /// The folder for everything that the game writes, such as scores, saves and progress.
    pub data: PathBuf,
    /// The score file in a read-only game folder. The player's score file starts as a copy of it.
    pub shipped_scores: Option<PathBuf>,
    /// The per-user data folder, used for scores that cannot be written to the `data` folder.
    pub fallback_dir: Option<PathBuf>,
    pub other_game_folders: Vec<OtherGameFolder>,
}

impl Paths {
    /// Chooses where the files are: in `home` if given, otherwise in the game's own folder if it is
    /// a download or a checkout, otherwise in the user's standard folders.
    pub fn locate(home: Option<PathBuf>, config: Option<PathBuf>) -> Result<Self, Message> {
        let user_paths =
            etcetera::base_strategy::choose_native_strategy().ok().map(|folders| Self {
                config: folders.config_dir().join("brickout").join(CONFIG_FILE_NAME),
                ..Self::inside(&folders.data_dir().join("brickout"))
            });
        let executable = env::current_exe().unwrap_or_default();
        let mut paths = match home {
            Some(home) => Self::inside(&absolute(home)),
            None => Self::for_executable(&executable, user_paths.clone(), file::can_replace)
                .ok_or(NO_HOME_MESSAGE)?,
        };
        paths.fallback_dir = user_paths.map(|user| user.data);
        paths.other_game_folders = other_games_folders();
        match config.map(absolute) {
            Some(config) if !config.exists() => Err(msg!(
                "{file}: there is no such file. Check the name, or leave out --config.",
                file = Message::path(config)
            )),
            Some(config) => Ok(Self { config, ..paths }),
            None => Ok(paths),
        }
    }

    /// Returns paths that keep all of the player's files in one folder.
    pub fn inside(folder: &Path) -> Self {
        Self {
            config: folder.join(CONFIG_FILE_NAME),
            data: folder.into(),
            shipped_scores: None,
            fallback_dir: None,
            other_game_folders: Vec::new(),
        }
    }

    fn for_executable(
        executable: &Path,
        user_paths: Option<Self>,
        can_write: impl Fn(&Path) -> bool,
    ) -> Option<Self> {
        let download_folder =
            executable.parent().filter(|folder| folder.join(CONFIG_FILE_NAME).exists());
        let target_folders = executable.ancestors().filter(|folder| folder.ends_with("target"));
        let find_checkout_folder = || {
            target_folders
                .filter_map(Path::parent)
                .find(|folder| folder.join("Cargo.toml").exists())
        };
        let Some(portable_paths) = download_folder.or_else(find_checkout_folder).map(Self::inside)
        else {
            return user_paths;
        };
        match user_paths {
            Some(user_paths) if !can_write(&portable_paths.scores()) => Some(Self {
                data: user_paths.data,
                shipped_scores: Some(portable_paths.scores()),
                ..portable_paths
            }),
            _ => Some(portable_paths),
        }
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join(SCORE_FILE_NAME)
    }

    /// Returns the path of the fallback file for scores that the score file could not accept. The
    /// file is named after a hash of the canonical path of `data`.
    pub fn waiting_scores(&self) -> Option<PathBuf> {
        // Canonicalize the nearest existing ancestor, so the hash is the same before `data` exists.
        let canonical_data_dir = self.data.ancestors().find_map(|folder| {
            let path_below_ancestor = self.data.strip_prefix(folder).ok()?;
            Some(
                folder
                    .canonicalize()
                    .ok()?
                    .components()
                    .chain(path_below_ancestor.components())
                    .collect(),
            )
        });
        let canonical_data_dir: PathBuf = canonical_data_dir.unwrap_or(self.data.clone());
        let fallback_file_name =
            format!("{}.jsonl", stable_hash(canonical_data_dir.as_os_str().as_encoded_bytes()));
        Some(self.fallback_dir.as_ref()?.join("unsaved").join(fallback_file_name))
    }

    /// Returns the path that the first release used for the fallback score file. Different data
    /// folders could end up with the same path.
    pub fn old_waiting_scores(&self) -> Option<PathBuf> {
        let path = self.scores().with_extension("jsonl").display().to_string();
        let sanitized_path = path.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "_");
        let fallback_file_name = &sanitized_path[sanitized_path.len().saturating_sub(150)..];
        Some(self.fallback_dir.as_ref()?.join("unsaved").join(fallback_file_name))
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history.jsonl")
    }

    pub fn editor(&self) -> PathBuf {
        self.progress().with_file_name("editor.json")
    }

    pub fn placement(&self) -> PathBuf {
        self.data.join("window.json")
    }

    pub fn pad_mappings(&self) -> PathBuf {
        self.config.with_file_name("gamecontrollerdb.txt")
    }

    pub fn locales(&self) -> PathBuf {
        self.config.with_file_name("locales")
    }

    pub fn bounce(&self) -> PathBuf {
        self.config.with_file_name("bounce.wav")
    }
}

/// The folders in `XDG_DATA_DIRS`. Its specification says to ignore those that are not absolute.
fn system_data_folders(variable: Option<OsString>) -> Vec<PathBuf> {
    let path_list =
        variable.filter(|path_list| !path_list.is_empty()).unwrap_or(DEFAULT_XDG_DATA_DIRS.into());
    env::split_paths(&path_list).filter(|folder| folder.is_absolute()).collect()
}

fn other_games_folders() -> Vec<OtherGameFolder> {
    let system_folders = system_data_folders(env::var_os("XDG_DATA_DIRS"));
    let mut folders = Vec::new();
    for (game, name, path_in_home) in LBREAKOUT_GAME_FOLDERS {
        if let Ok(home) = etcetera::home_dir() {
            folders.push(OtherGameFolder { game, path: home.join(path_in_home), is_system: false });
        }
        for root in system_folders.iter().flat_map(|root| [root.join("games"), root.clone()]) {
            let levels_folder = root.join(name).join("levels");
            folders.push(OtherGameFolder { game, path: levels_folder, is_system: true });
        }
    }
    folders
}

fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    #[cfg(unix)]
    fn relative_paths_in_xdg_data_dirs_are_ignored() {
        assert_eq!(
            system_data_folders(Some("/opt/share::.:share:".into())),
            [Path::new("/opt/share")]
        );
    }

    #[test]
    fn a_download_or_checkout_uses_its_own_folder_and_an_install_uses_the_user_folder() {
        let root = tempfile::tempdir().unwrap();
        let path_in_root = |path: &str| root.path().join(path);
        for marker in ["download/config.toml", "checkout/Cargo.toml"] {
            fs::create_dir(path_in_root(marker).parent().unwrap()).unwrap();
            fs::write(path_in_root(marker), "").unwrap();
        }
        let locate_paths = |executable, writable| {
            Paths::for_executable(
                &path_in_root(executable),
                Some(Paths::inside(&path_in_root("user"))),
                |_| writable,
            )
            .unwrap()
        };

        assert_eq!(
            locate_paths("download/brickout", true),
            Paths::inside(&path_in_root("download"))
        );
        assert_eq!(
            locate_paths("checkout/target/release/brickout", true),
            Paths::inside(&path_in_root("checkout"))
        );
        assert_eq!(locate_paths("bin/brickout", true), Paths::inside(&path_in_root("user")));
        let read_only_paths = locate_paths("download/brickout", false);
        assert_eq!(
            (read_only_paths.scores(), read_only_paths.config),
            (path_in_root("user/highscores.txt"), path_in_root("download/config.toml"))
        );
    }
}
