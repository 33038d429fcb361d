//! Loads the audio clips for sound effects: the built-in ones, and the player's own `bounce.wav`.

use std::path::PathBuf;

use super::Problems;
use super::file::{self, FileStamp};
use crate::audio::{Clip, Sound};
use crate::i18n::{Message, msg};

const MAX_WAV_MEGABYTES: usize = 4;

/// Turns the bytes of a WAV file into a clip, or says why it cannot.
pub type DecodeWav = fn(&[u8]) -> Result<Clip, String>;

/// A cache of sound effects, each decoded when it is first played.
pub struct Sounds {
    pub problems: Problems,
    bounce_wav_path: PathBuf,
    decode_wav: DecodeWav,
    clips: Vec<(Sound, Clip)>,
    stamp_when_read: FileStamp,
}

impl Sounds {
    pub fn new(bounce_wav_path: PathBuf, decode_wav: DecodeWav) -> Self {
        let problems = Problems::default();
        Self {
            problems,
            bounce_wav_path,
            decode_wav,
            clips: Vec::new(),
            stamp_when_read: FileStamp::default(),
        }
    }

    pub fn clip(&mut self, sound: Sound) -> Option<Clip> {
        if let Some((_, clip)) = self.clips.iter().find(|(decoded, _)| *decoded == sound) {
            return Some(clip.clone());
        }
        let clip = (self.decode_wav)(sound.wav()).ok()?;
        self.clips.push((sound, clip.clone()));
        Some(clip)
    }

    /// Reloads the player's `bounce.wav` if it was added, changed or deleted, and returns whether
    /// it was.
    pub fn reload(&mut self) -> bool {
        if !self.stamp_when_read.refresh(&self.bounce_wav_path) {
            return false;
        }
        self.clips.retain(|(sound, _)| *sound != Sound::Bounce);
        self.problems = Problems::default();
        if self.bounce_wav_path.exists() {
            match self.read_bounce_wav() {
                Ok(clip) => self.clips.push((Sound::Bounce, clip)),
                Err(error) => self.problems = Problems::of_file(&self.bounce_wav_path, error),
            }
        }
        true
    }

    fn read_bounce_wav(&self) -> Result<Clip, Message> {
        let bytes = file::read(&self.bounce_wav_path, MAX_WAV_MEGABYTES)?;
        (self.decode_wav)(&bytes).map(Clip::without_leading_silence).map_err(|error| {
            msg!("it cannot be played ({error}). Save it as a PCM WAV, or delete it.", error)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::decode_wav;

    #[test]
    fn silence_and_hiss_before_the_players_bounce_are_skipped() {
        let folder = tempfile::tempdir().unwrap();
        let fake_decode_wav = |_: &[u8]| {
            Ok(Clip { samples: [0.0, 0.002, -0.003, 0.4, 0.0, -0.2].into(), sample_rate: 8000 })
        };
        let mut sounds = Sounds::new(folder.path().join("bounce.wav"), fake_decode_wav);
        std::fs::write(&sounds.bounce_wav_path, "").unwrap();
        sounds.reload();
        assert_eq!(*sounds.clip(Sound::Bounce).unwrap().samples, [0.4, 0.0, -0.2]);
    }

    #[test]
    fn the_players_bounce_replaces_the_built_in_one_unless_it_is_broken() {
        let folder = tempfile::tempdir().unwrap();
        let mut sounds = Sounds::new(folder.path().join("bounce.wav"), decode_wav);
        for (bytes, expected_sound) in
            [(Sound::Win.wav(), Sound::Win), (b"RIFF junk", Sound::Bounce)]
        {
            std::fs::write(&sounds.bounce_wav_path, bytes).unwrap();
            assert!(sounds.reload());
            let played_clip = sounds.clip(Sound::Bounce).unwrap();
            let expected_clip = decode_wav(expected_sound.wav()).unwrap();
            assert!(
                played_clip.samples.len() > 1000
                    && expected_clip.samples.ends_with(&played_clip.samples)
            );
            assert_eq!(sounds.problems.is_empty(), expected_sound == Sound::Win);
        }
    }
}
