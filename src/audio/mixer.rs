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
    pub rate: u32,
}

impl Clip {
    /// The clip from where it first reaches a twentieth of its peak. Recordings often start with a
    /// moment of silence or hiss, which would make the sound late.
    pub fn without_leading_silence(self) -> Self {
        let peak = self.samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let start = self.samples.iter().position(|sample| sample.abs() > peak / 20.0).unwrap_or(0);
        Self { samples: self.samples[start..].into(), ..self }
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
    rate: u32,
    playing: Vec<(Voice, f64)>,
    music: Sequencer,
}

impl Mixer {
    /// A mixer for a device that takes `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { rate, playing: Vec::with_capacity(MAX_VOICES), music: Sequencer::default() }
    }

    pub fn set_music(&mut self, cue: Option<Cue>, gain: f32) {
        self.music.set_cue(cue, gain);
    }

    pub fn play(&mut self, voice: Voice) {
        if self.playing.len() == MAX_VOICES {
            self.playing.remove(0);
        }
        self.playing.push((voice, 0.0));
    }

    /// Fills `out` with the next samples.
    pub fn fill(&mut self, out: &mut [i16]) {
        if self.playing.is_empty() && self.music.is_silent() {
            return out.fill(0);
        }
        for block in out.chunks_mut(Sequencer::BLOCK) {
            let sums = &mut [0.0; Sequencer::BLOCK][..block.len()];
            self.music.fill(sums, self.rate as f32);
            for (voice, position) in &mut self.playing {
                let step =
                    f64::from(voice.pitch) * f64::from(voice.clip.rate) / f64::from(self.rate);
                for sum in sums.iter_mut() {
                    *sum += voice.gain * sample_at(&voice.clip.samples, *position);
                    *position += step;
                }
            }
            for (sample, &mut sum) in block.iter_mut().zip(sums) {
                *sample = (soft_clip(sum) * f32::from(i16::MAX)) as i16;
            }
        }
        self.playing.retain(|(voice, position)| (*position as usize) < voice.clip.samples.len());
    }
}

fn sample_at(samples: &[f32], position: f64) -> f32 {
    let at = |index: usize| samples.get(index).copied().unwrap_or(0.0);
    let (before, after) = (at(position as usize), at(position as usize + 1));
    before + (after - before) * position.fract() as f32
}

fn soft_clip(level: f32) -> f32 {
    let excess = level.abs() - SOFT_CLIP_THRESHOLD;
    if excess <= 0.0 {
        level
    } else {
        (SOFT_CLIP_THRESHOLD
            + (1.0 - SOFT_CLIP_THRESHOLD) * excess / (excess + 1.0 - SOFT_CLIP_THRESHOLD))
            .copysign(level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mix(voices: usize, pitch: f32, rate: u32) -> [i16; 6] {
        let mut mixer = Mixer::new(rate);
        let clip = Clip { samples: [0.0, 0.25, -0.25, 0.125].into(), rate: 100 };
        (0..voices).for_each(|_| mixer.play(Voice { clip: clip.clone(), pitch, gain: 1.0 }));
        let mut out = [1; 6];
        mixer.fill(&mut out);
        out
    }

    #[test]
    fn voices_add_up_and_end_in_silence() {
        assert_eq!(mix(0, 1.0, 100), [0; 6]);
        assert_eq!(mix(1, 1.0, 100), [0, 8191, -8191, 4095, 0, 0]);
        assert_eq!(mix(2, 1.0, 100), [0, 16383, -16383, 8191, 0, 0]);
    }

    #[test]
    fn pitch_and_rate_set_the_pace() {
        assert_eq!(mix(1, 2.0, 100), [0, -8191, 0, 0, 0, 0]);
        assert_eq!(mix(1, 1.0, 200), [0, 4095, 8191, 0, -8191, -2047]);
    }

    #[test]
    fn a_pile_of_sounds_does_not_clip() {
        let [_, loud, _, half_as_loud, ..] = mix(50, 1.0, 100);
        assert!(half_as_loud < loud && loud < i16::MAX);
    }
}
