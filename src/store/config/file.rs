//! `config.toml` on disk: loading it, following it while the game runs, and changing it.

use std::path::{Path, PathBuf};

use super::{Setting, Settings, Value, commented, read, set_value};
use crate::store::Problems;
use crate::store::file::{self, FileError, FileStamp, PlayersLines};
use crate::store::writes::{Subject, Unwritten, Write};

const MAX_MEGABYTES: usize = 1;

/// The settings in force, and what is wrong with the file that they came from.
pub struct ConfigFile {
    pub path: PathBuf,
    pub settings: Settings,
    pub problems: Problems,
    /// The changes from Options that the file does not have yet.
    unwritten: Unwritten<(&'static Setting, Value)>,
    /// The file's stamp when it was last read.
    read_at: FileStamp,
    /// The file's stamp when it was last checked for a change.
    seen_at: FileStamp,
}

impl ConfigFile {
    pub fn load(path: PathBuf) -> Self {
        let mut file = Self {
            path,
            settings: Settings::default(),
            problems: Problems::default(),
            unwritten: Unwritten::default(),
            read_at: FileStamp::default(),
            seen_at: FileStamp::default(),
        };
        file.read();
        file
    }

    /// The write that leaves the commented file if there is none, so that there is something to tweak.
    pub(in crate::store) fn first_file(&self) -> Option<Write> {
        if self.path.exists() {
            return None;
        }
        let text = commented(&self.settings);
        Some(Write::of_file(Subject::FirstFile, &self.path, move |path| {
            file::create(path, MAX_MEGABYTES, text.as_bytes())
        }))
    }

    /// Reads the file again if it has changed and then stayed still since the last call, which
    /// skips the middle of an editor's save. Returns whether it did.
    pub fn reload(&mut self) -> bool {
        let now = file::stamp(&self.path);
        let is_due = now == self.seen_at && now != self.read_at;
        self.seen_at = now;
        if is_due {
            self.read();
        }
        is_due
    }

    fn read(&mut self) {
        self.read_at = file::stamp(&self.path);
        self.problems = self.read_settings().unwrap_or_else(|problems| problems);
    }

    /// Returns the problems of single lines, or as an error why the whole file was refused.
    fn read_settings(&mut self) -> Result<Problems, Problems> {
        let text = file::read_text(&self.path, MAX_MEGABYTES)?;
        if text.is_empty() && self.settings != Settings::default() {
            let cause = "it is empty or gone. The last good settings stay until it is saved again.";
            return Err(Problems::of_file(&self.path, cause));
        }
        let (settings, problems) = read(&text, &self.settings);
        self.settings = settings.with(&self.unwritten.changes());
        Ok(problems.in_file(&self.path))
    }

    /// Changes some settings at once, and returns the write that puts them in the file.
    pub(in crate::store) fn change(&mut self, changes: &[(&'static Setting, Value)]) -> Write {
        self.settings = self.settings.with(changes);
        for change in changes {
            self.unwritten.push(change.clone());
        }
        let (path, settings, unwritten) =
            (self.path.clone(), self.settings.clone(), self.unwritten.clone());
        Write::new(Subject::Settings, &self.path, move |_| {
            let written = unwritten.write_with(|changes| write_changes(&path, &settings, changes));
            written.map_err(|error| error.at(&path))
        })
    }
}

/// Rewrites only the changed values. A file that is empty or gone gets all of `settings`.
fn write_changes(
    path: &Path,
    settings: &Settings,
    changes: &[(&'static Setting, Value)],
) -> Result<Option<String>, FileError> {
    file::update_text(path, MAX_MEGABYTES, |text| {
        if text.is_empty() {
            *text = commented(settings);
        }
        for (setting, value) in changes {
            set_value(text, setting, value).map_err(FileError::Content)?;
        }
        Ok(PlayersLines::Kept)
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_change_is_taken_once_it_stays_still_and_a_broken_file_keeps_the_last_good_values() {
        let folder = tempfile::tempdir().unwrap();
        let mut config = ConfigFile::load(folder.path().join("config.toml"));
        let huge = "#".repeat(2 << 20);
        for (text, volume, is_sound) in [
            ("sound.volume = 5", 5, true),
            ("sound.vol", 5, false),
            ("", 5, false),
            (&huge, 5, false),
            ("# none", 70, true),
        ] {
            fs::write(&config.path, text).unwrap();
            assert_eq!([(); 3].map(|()| config.reload()), [false, true, false]);
            assert_eq!(
                (config.settings.sound.volume, config.problems.is_empty()),
                (volume, is_sound)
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
