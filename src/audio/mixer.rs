//! Adds the playing sounds into one stream.

use std::sync::Arc;

use super::music::{Cue, Sequencer};

/// The most sounds that play at once. A further sound replaces the oldest.
const MAX_VOICES: usize = 12;
/// Levels above this threshold are compressed so that they never reach 1.
const SOFT_CLIP_THRESHOLD: f32 = 0.7;

/// A decoded mono sound. Copies share their samples.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// The sample values, from -1 to 1.
    pub samples: Arc<[f32]>,
    /// The sample rate in hertz.
    pub sample_rate: u32,
}

impl Clip {
    /// The clip from where it first reaches a twentieth of its peak. Recordings often start with a
    /// moment of silence or hiss, which would make the sound late.
    pub fn without_leading_silence(self) -> Self {
        let peak = self.samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let first_audible_index =
            self.samples.iter().position(|sample| sample.abs() > peak / 20.0).unwrap_or(0);
        Self { samples: self.samples[first_audible_index..].into(), ..self }
    }
}

/// A clip with the pitch and volume to play it at.
#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    pub clip: Clip,
    /// The playback speed: 1 is as recorded, and 2 is an octave higher.
    pub pitch: f32,
    pub gain: f32,
}

/// Mixes the music with the playing voices, each of which has a position in its clip.
#[derive(Debug)]
pub struct Mixer {
    sample_rate: u32,
    voices_and_positions: Vec<(Voice, f64)>,
    music: Sequencer,
}

impl Mixer {
    /// A mixer for a device that takes `sample_rate` samples a second.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate,
            voices_and_positions: Vec::with_capacity(MAX_VOICES),
            music: Sequencer::default(),
        }
    }

    pub fn set_music(&mut self, cue: Option<Cue>, gain: f32) {
        self.music.set_cue(cue, gain);
    }

    pub fn play(&mut self, voice: Voice) {
        if self.voices_and_positions.len() == MAX_VOICES {
            self.voices_and_positions.remove(0);
        }
        self.voices_and_positions.push((voice, 0.0));
    }

    /// Fills `out` with the next samples.
    pub fn fill(&mut self, out: &mut [i16]) {
        if self.voices_and_positions.is_empty() && self.music.is_silent() {
            return out.fill(0);
        }
        for block in out.chunks_mut(Sequencer::MAX_BLOCK_SAMPLES) {
            let sample_sums = &mut [0.0; Sequencer::MAX_BLOCK_SAMPLES][..block.len()];
            self.music.fill(sample_sums, self.sample_rate as f32);
            for (voice, position) in &mut self.voices_and_positions {
                let position_step = f64::from(voice.pitch) * f64::from(voice.clip.sample_rate)
                    / f64::from(self.sample_rate);
                for sum in sample_sums.iter_mut() {
                    *sum += voice.gain * sample_at(&voice.clip.samples, *position);
                    *position += position_step;
                }
            }
            for (sample, &mut sum) in block.iter_mut().zip(sample_sums) {
                *sample = (soft_clip(sum) * f32::from(i16::MAX)) as i16;
            }
        }
        self.voices_and_positions
            .retain(|(voice, position)| (*position as usize) < voice.clip.samples.len());
    }
}

fn sample_at(samples: &[f32], position: f64) -> f32 {
    let sample_or_silence = |index: usize| samples.get(index).copied().unwrap_or(0.0);
    let (before, after) =
        (sample_or_silence(position as usize), sample_or_silence(position as usize + 1));
    before + (after - before) * position.fract() as f32
}

fn soft_clip(level: f32) -> f32 {
    let level_over_threshold = level.abs() - SOFT_CLIP_THRESHOLD;
    if level_over_threshold <= 0.0 {
        level
    } else {
        (SOFT_CLIP_THRESHOLD
            + (1.0 - SOFT_CLIP_THRESHOLD) * level_over_threshold
                / (level_over_threshold + 1.0 - SOFT_CLIP_THRESHOLD))
            .copysign(level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixed_samples(voices: usize, pitch: f32, sample_rate: u32) -> [i16; 6] {
        let mut mixer = Mixer::new(sample_rate);
        let clip = Clip { samples: [0.0, 0.25, -0.25, 0.125].into(), sample_rate: 100 };
        (0..voices).for_each(|_| mixer.play(Voice { clip: clip.clone(), pitch, gain: 1.0 }));
        let mut samples = [1; 6];
        mixer.fill(&mut samples);
        samples
    }

    #[test]
    fn voices_add_up_and_end_in_silence() {
        assert_eq!(mixed_samples(0, 1.0, 100), [0; 6]);
        assert_eq!(mixed_samples(1, 1.0, 100), [0, 8191, -8191, 4095, 0, 0]);
        assert_eq!(mixed_samples(2, 1.0, 100), [0, 16383, -16383, 8191, 0, 0]);
    }

    #[test]
    fn pitch_and_rate_set_the_pace() {
        assert_eq!(mixed_samples(1, 2.0, 100), [0, -8191, 0, 0, 0, 0]);
        assert_eq!(mixed_samples(1, 1.0, 200), [0, 4095, 8191, 0, -8191, -2047]);
    }

    #[test]
    fn a_pile_of_sounds_does_not_clip() {
        let [_, loud, _, half_as_loud, ..] = mixed_samples(50, 1.0, 100);
        assert!(half_as_loud < loud && loud < i16::MAX);
    }
}
