//! Plays a tune step by step on the voices, and fades from one cue to the next.

use super::synth::{Instrument, SILENCE_LEVEL, Synth, Wave, frequency};
use super::track::{Cue, Track};
use super::tune::{NoteStep, Tune, TunePart};

/// The time constant with which the music fades in and out.
const MUSIC_FADE_SECONDS: f32 = 0.07;
/// A note is released this fraction of a step early, so that repeated notes are heard separately.
const NOTE_GAP_STEPS: f32 = 0.25;
/// The cutoff of the low-pass filter that softens the pulse waves and the noise.
const LOW_PASS_HZ: f32 = 5000.0;

const BASE_INSTRUMENT: Instrument = Instrument {
    wave: Wave::Triangle,
    gain: 0.0,
    decay_seconds: 0.2,
    sustain_level: 0.0,
    vibrato_depth: 0.0,
    pitch_drop: 0.0,
};

/// The instrument and the frequency for a note of a part.
fn instrument_and_hz(part: TunePart, note: u8, tune: &Tune) -> (Instrument, f32) {
    let lead_instrument = Instrument {
        wave: Wave::Pulse(tune.duty_cycle),
        sustain_level: 0.6,
        vibrato_depth: 0.006,
        ..BASE_INSTRUMENT
    };
    let noise_instrument = Instrument { wave: Wave::Noise, ..BASE_INSTRUMENT };
    let instrument = match (part, note) {
        (TunePart::Melody, _) => Instrument { gain: 0.115, ..lead_instrument },
        (TunePart::Harmony, _) => {
            Instrument { wave: Wave::Pulse(0.5), gain: 0.044, ..lead_instrument }
        }
        (TunePart::Bass, _) => Instrument { gain: 0.185, sustain_level: 0.7, ..BASE_INSTRUMENT },
        (TunePart::Arpeggio, _) => Instrument {
            wave: Wave::Pulse(0.125),
            gain: 0.075,
            decay_seconds: 0.09,
            ..BASE_INSTRUMENT
        },
        (TunePart::Drums, b'k') => {
            return (
                Instrument { gain: 0.3, decay_seconds: 0.06, pitch_drop: 3.0, ..BASE_INSTRUMENT },
                55.0,
            );
        }
        (TunePart::Drums, b's') => {
            return (Instrument { gain: 0.17, decay_seconds: 0.055, ..noise_instrument }, 7000.0);
        }
        (TunePart::Drums, _) => {
            return (Instrument { gain: 0.11, decay_seconds: 0.014, ..noise_instrument }, 44_100.0);
        }
    };
    (instrument, frequency(note))
}

/// The music player. With no cue it fades out and keeps its position, so a pause does not restart
/// the tune.
#[derive(Debug, Default)]
pub struct Sequencer {
    cue: Option<Cue>,
    gain: f32,
    /// The track that is playing, which changes only once the previous one has faded out.
    track: Option<Track>,
    fade_gain: f32,
    next_tune_step: usize,
    /// The fraction of the current step that has not been played yet.
    step_fraction_left: f32,
    voices: [Synth; TunePart::ALL.len()],
    low_pass_output: f32,
}

impl Sequencer {
    /// The most samples that `fill` takes at once: about a millisecond and a half.
    pub const MAX_BLOCK_SAMPLES: usize = 64;

    pub fn set_cue(&mut self, cue: Option<Cue>, gain: f32) {
        self.cue = cue;
        self.gain = gain;
    }

    pub fn is_silent(&self) -> bool {
        self.cue.is_none() && self.fade_gain < SILENCE_LEVEL
    }

    /// Writes the next samples into `out`, which holds zeros.
    pub fn fill(&mut self, out: &mut [f32], sample_rate: f32) {
        if let Some(cue) = self.cue
            && self.track != Some(cue.track)
            && self.fade_gain < 0.01 * self.gain
        {
            *self =
                Self { cue: self.cue, gain: self.gain, track: Some(cue.track), ..Self::default() };
        }
        if self.is_silent() {
            return;
        }
        let Some(track) = self.track else { return };
        let cue = self.cue.filter(|cue| cue.track == track);
        self.advance(track.tune(), cue.map_or(0, |cue| cue.layers), out.len() as f32 / sample_rate);
        for voice in &mut self.voices {
            voice.add_to(out, sample_rate);
        }
        let target_gain = if cue.is_some() { self.gain } else { 0.0 };
        let low_pass_coefficient = 1.0 - (-std::f32::consts::TAU * LOW_PASS_HZ / sample_rate).exp();
        let fade_coefficient = 1.0 / (MUSIC_FADE_SECONDS * sample_rate);
        for sample in out {
            self.fade_gain += (target_gain - self.fade_gain) * fade_coefficient;
            self.low_pass_output += (*sample - self.low_pass_output) * low_pass_coefficient;
            *sample = self.low_pass_output * self.fade_gain;
        }
    }

    /// Advances the tune by `seconds`, starting and releasing notes.
    fn advance(&mut self, tune: &Tune, layers: u8, seconds: f32) {
        let Some(steps_by_part) = tune.steps.get(self.next_tune_step) else { return };
        self.step_fraction_left -= seconds * tune.tempo_bpm as f32 * 4.0 / 60.0;
        let is_step_due = self.step_fraction_left <= 0.0;
        for ((part, step), synth) in
            TunePart::ALL.into_iter().zip(steps_by_part).zip(&mut self.voices)
        {
            match *step {
                NoteStep::Start(note) if is_step_due && part.layer() <= layers => {
                    let (instrument, hz) = instrument_and_hz(part, note, tune);
                    synth.start(instrument, hz);
                }
                NoteStep::Start(_) | NoteStep::Rest if self.step_fraction_left < NOTE_GAP_STEPS => {
                    synth.release()
                }
                _ => {}
            }
        }
        if is_step_due {
            self.step_fraction_left += 1.0;
            self.next_tune_step = (self.next_tune_step + 1) % tune.steps.len();
        }
    }
}
