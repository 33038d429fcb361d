//! `config.toml` on disk: loading it, following it while the game runs, and changing it.

use std::path::PathBuf;

use super::file::{self, FileError, FileStamp};
use crate::formats::Problems;
use crate::formats::config::{self, Setting, Settings, Value};

const MAX_MEGABYTES: usize = 1;

/// The settings in force, and what is wrong with the file that they came from.
#[derive(Debug)]
pub struct ConfigFile {
    pub path: PathBuf,
    pub settings: Settings,
    pub problems: Problems,
    /// The file as it was when it was read, and at the last look.
    read_at: FileStamp,
    seen_at: FileStamp,
}

impl ConfigFile {
    pub fn load(path: PathBuf) -> Self {
        let (read_at, seen_at) = Default::default();
        let mut file = Self {
            path,
            settings: Settings::default(),
            problems: Problems::default(),
            read_at,
            seen_at,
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
    /// skips the middle of an editor's save. Says whether it did.
    pub fn reload(&mut self) -> bool {
        let now = file::stamp(&self.path);
        let is_due = std::mem::replace(&mut self.seen_at, now) == now && now != self.read_at;
        if is_due {
            self.read();
        }
        is_due
    }

    fn read(&mut self) {
        self.read_at = file::stamp(&self.path);
        let is_in_use = self.settings != Settings::default();
        let read =
            file::read(&self.path, MAX_MEGABYTES).map_err(Problems::of_file).and_then(|bytes| {
                match &bytes[..] {
                    [] if is_in_use => Err(Problems::of_file(
                        "it is empty or gone. The last good settings stay until it is saved again.",
                    )),
                    bytes => config::read(bytes, &self.settings).map_err(Problems::of_file),
                }
            });
        match read {
            Ok((settings, problems)) => (self.settings, self.problems) = (settings, problems),
            Err(problems) => self.problems = problems,
        }
    }

    /// Changes some settings. They apply even if the file cannot be written.
    pub fn change(&mut self, changes: &[(&'static Setting, Value)]) -> Result<(), FileError> {
        changes.iter().for_each(|(setting, value)| self.settings.set(setting, value.clone()));
        file::update(&self.path, MAX_MEGABYTES, |bytes| {
            if bytes.is_empty() {
                return Ok(config::commented(&self.settings).into_bytes());
            }
            let changed = changes.iter().try_fold(bytes, |bytes, (setting, value)| {
                config::with_value(&bytes, setting, value)
            });
            changed.map_err(|refusal| FileError::Content(refusal.to_string()))
        })?;
        self.read();
        Ok(())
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
