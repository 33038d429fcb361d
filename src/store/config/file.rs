//! Loads `config.toml`, reloads it when it changes during the game, and saves changed settings.

use std::path::{Path, PathBuf};

use super::{Setting, Settings, Value, commented_config_text, read, set_value};
use crate::i18n::{Message, msg};
use crate::store::Problems;
use crate::store::file::{self, FileError, FileStamp, HandEdits};
use crate::store::writes::{PendingChanges, Write, WriteKind};

const MAX_CONFIG_MEGABYTES: usize = 1;

/// The current settings, with the config file that they came from and that file's problems.
pub struct ConfigFile {
    pub path: PathBuf,
    pub settings: Settings,
    pub problems: Problems,
    /// Changes made on the Options screen that have not been written to the file yet.
    unwritten_changes: PendingChanges<(&'static Setting, Value)>,
    /// The file's modification time and size when it was last read.
    stamp_when_read: FileStamp,
    /// The file's modification time and size when it was last checked for a change.
    stamp_when_checked: FileStamp,
}

impl ConfigFile {
    pub fn load(path: PathBuf) -> Self {
        let mut config_file = Self {
            path,
            settings: Settings::default(),
            problems: Problems::default(),
            unwritten_changes: PendingChanges::default(),
            stamp_when_read: FileStamp::default(),
            stamp_when_checked: FileStamp::default(),
        };
        config_file.read();
        config_file
    }

    /// Returns a write that creates a commented config file, or `None` if the file already exists.
    pub(in crate::store) fn create_if_missing(&self) -> Option<Write> {
        if self.path.exists() {
            return None;
        }
        let config_text = commented_config_text(&self.settings);
        Some(Write::of_file(WriteKind::CreateIfMissing, &self.path, move |path| {
            file::create(path, MAX_CONFIG_MEGABYTES, config_text.as_bytes())
        }))
    }

    /// Rereads the file if it has changed and has been stable since the last call, so that a
    /// half-saved file is not read. Returns whether the file was reread.
    pub fn reload(&mut self) -> bool {
        let is_stable = !self.stamp_when_checked.refresh(&self.path);
        let should_read = is_stable && self.stamp_when_checked != self.stamp_when_read;
        if should_read {
            self.read();
        }
        should_read
    }

    fn read(&mut self) {
        self.stamp_when_read = file::stamp(&self.path);
        self.problems = self.read_settings().unwrap_or_else(|problems| problems);
    }

    /// Reads the settings. `Ok` holds the problems with single lines, and `Err` says why the whole
    /// file was rejected.
    fn read_settings(&mut self) -> Result<Problems, Problems> {
        let text = file::read_text(&self.path, MAX_CONFIG_MEGABYTES)?;
        if text.is_empty() && self.settings != Settings::default() {
            let cause =
                msg!("it is empty or gone. The last good settings stay until it is saved again.");
            return Err(Problems::of_file(&self.path, cause));
        }
        let (settings, problems) = read(&text, &self.settings);
        self.settings = settings.with(&self.unwritten_changes.changes());
        Ok(problems.in_file(&self.path))
    }

    /// Applies the changes in memory, and returns the write that saves them to the config file.
    pub(in crate::store) fn change(&mut self, changes: &[(&'static Setting, Value)]) -> Write {
        self.settings = self.settings.with(changes);
        for change in changes {
            self.unwritten_changes.push(change.clone());
        }
        let path = self.path.clone();
        let settings = self.settings.clone();
        let unwritten_changes = self.unwritten_changes.clone();
        Write::new(WriteKind::Settings, &self.path, move |_| {
            let write_result = unwritten_changes
                .write_with(|changes| write_changed_settings(&path, &settings, changes));
            write_result.map_err(|error| error.at(&path))
        })
    }
}

/// Rewrites only the changed values in the config file. An empty or missing file is written in full
/// from `settings`.
fn write_changed_settings(
    path: &Path,
    settings: &Settings,
    changes: &[(&'static Setting, Value)],
) -> Result<Option<Message>, FileError> {
    file::update_text(path, MAX_CONFIG_MEGABYTES, |text| {
        if text.is_empty() {
            *text = commented_config_text(settings);
        }
        for (setting, value) in changes {
            set_value(text, setting, value).map_err(FileError::Content)?;
        }
        Ok(HandEdits::Kept)
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_changed_file_is_reloaded_once_stable_and_a_broken_one_keeps_the_last_good_values() {
        let folder = tempfile::tempdir().unwrap();
        let mut config = ConfigFile::load(folder.path().join("config.toml"));
        let oversized_text = "#".repeat(2 << 20);
        for (text, volume, is_valid) in [
            ("sound.volume = 5", 5, true),
            ("sound.vol", 5, false),
            ("", 5, false),
            (&oversized_text, 5, false),
            ("# none", 70, true),
        ] {
            fs::write(&config.path, text).unwrap();
            assert_eq!([(); 3].map(|()| config.reload()), [false, true, false]);
            assert_eq!(
                (config.settings.sound.volume, config.problems.is_empty()),
                (volume, is_valid)
            );
        }
    }

    #[test]
    fn a_setting_that_is_not_written_yet_outlasts_a_reload() {
        let folder = tempfile::tempdir().unwrap();
        let mut config = ConfigFile::load(folder.path().join("config.toml"));
        config.change(&[(Setting::find("sound.volume").unwrap(), 5.into())]);
        fs::write(&config.path, "sound.volume = 9\nball.size = 4").unwrap();
        assert_eq!([(); 2].map(|()| config.reload()), [false, true]);
        assert_eq!((config.settings.sound.volume, config.settings.ball.rules.size), (5, 4));
    }
}
