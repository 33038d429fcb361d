//! The clips behind the sounds: the built-in ones, and the player's own bounce.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::file::{self, FileStamp};
use crate::audio::{Clip, Sound};
use crate::formats::{Problems, wav};

const MAX_MEGABYTES: usize = 4;

/// Decodes each sound when it is first played.
#[derive(Debug)]
pub struct Sounds {
    pub bounce_path: PathBuf,
    pub problems: Problems,
    clips: BTreeMap<Sound, Option<Clip>>,
    read_at: FileStamp,
}

impl Sounds {
    pub fn new(bounce_path: PathBuf) -> Self {
        Self {
            bounce_path,
            problems: Problems::default(),
            clips: BTreeMap::new(),
            read_at: FileStamp::default(),
        }
    }

    pub fn clip(&mut self, sound: Sound) -> Option<Clip> {
        self.clips.entry(sound).or_insert_with(|| wav::decode(sound.wav()).ok()).clone()
    }

    /// Takes up the player's bounce if it has come, changed or gone. Says whether it has.
    pub fn reload(&mut self) -> bool {
        let now = file::stamp(&self.bounce_path);
        if std::mem::replace(&mut self.read_at, now) == now {
            return false;
        }
        self.clips.remove(&Sound::Bounce);
        self.problems = Problems::default();
        if self.bounce_path.exists() {
            let decode = |bytes: Vec<u8>| {
                wav::decode(&bytes).map_err(|error| {
                    Problems::of_file(format!(
                        "it cannot be played ({error}). Save it as a PCM WAV, or delete it."
                    ))
                })
            };
            match file::read(&self.bounce_path, MAX_MEGABYTES)
                .map_err(Problems::of_file)
                .and_then(decode)
            {
                Ok(clip) => _ = self.clips.insert(Sound::Bounce, Some(clip)),
                Err(problems) => self.problems = problems,
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_players_bounce_replaces_the_built_in_one_unless_it_is_broken() {
        let folder = tempfile::tempdir().unwrap();
        let mut sounds = Sounds::new(folder.path().join("bounce.wav"));
        for (bytes, heard) in [(Sound::Win.wav(), Sound::Win), (b"RIFF junk", Sound::Bounce)] {
            std::fs::write(&sounds.bounce_path, bytes).unwrap();
            assert!(sounds.reload());
            assert_eq!(sounds.clip(Sound::Bounce), Some(wav::decode(heard.wav()).unwrap()));
            assert_eq!(sounds.problems.is_empty(), heard == Sound::Win);
        }
    }
}
