//! `config.toml` on disk: loading it, following it while the game runs, and changing it.

use std::path::PathBuf;

use super::{Setting, Settings, Value, commented, read, set_value};
use crate::store::Problems;
use crate::store::file::{self, FileError, FileStamp, PlayersLines};

const MAX_MEGABYTES: usize = 1;

/// The settings in force, and what is wrong with the file that they came from.
#[derive(Debug)]
pub struct ConfigFile {
    pub path: PathBuf,
    pub settings: Settings,
    pub problems: Problems,
    /// Says where the original is, after a save that had to rewrite the file.
    pub notice: Option<String>,
    /// The changes that wait for another game's lock.
    put_off: Vec<(&'static Setting, Value)>,
    /// The file's stamp when it was last read, and when it was last checked.
    read_at: FileStamp,
    seen_at: FileStamp,
}

impl ConfigFile {
    pub fn load(path: PathBuf) -> Self {
        let mut file = Self {
            path,
            settings: Settings::default(),
            problems: Problems::default(),
            notice: None,
            put_off: Vec::new(),
            read_at: FileStamp::default(),
            seen_at: FileStamp::default(),
        };
        file.read();
        file
    }

    /// Writes the commented file if there is none, so that there is something to tweak.
    pub fn create(&mut self) {
        if !self.path.exists() {
            // Without the file the defaults hold, so a failure here is nothing to report.
            _ = self.change(&[]);
        }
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
        self.settings = settings;
        Ok(problems.in_file(&self.path))
    }

    /// Changes some settings. They apply even if the file cannot be written.
    pub fn change(&mut self, changes: &[(&'static Setting, Value)]) -> Result<(), Problems> {
        let changes = [&std::mem::take(&mut self.put_off), changes].concat();
        self.settings = self.settings.with(&changes);
        let written = file::update_text(&self.path, MAX_MEGABYTES, |text| {
            if text.is_empty() {
                *text = commented(&self.settings);
            }
            for (setting, value) in &changes {
                set_value(text, setting, value).map_err(FileError::Content)?;
            }
            Ok(PlayersLines::Kept)
        });
        if file::is_busy(&written) {
            self.put_off = changes;
        }
        let notice = written.map_err(|error| Problems::of_file(&self.path, error))?;
        self.notice = notice.or(self.notice.take());
        self.read();
        Ok(())
    }

    /// Tries again a save that another game's lock put off. Returns whether it is still put off.
    pub fn retry(&mut self) -> bool {
        if !self.put_off.is_empty() {
            _ = self.change(&[]);
        }
        !self.put_off.is_empty()
    }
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
    fn a_setting_applies_even_when_the_file_cannot_take_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut config = ConfigFile::load(folder.path().into());
        assert!(config.change(&[(Setting::find("sound.volume").unwrap(), 5.into())]).is_err());
        assert_eq!(config.settings.sound.volume, 5);
    }
}
