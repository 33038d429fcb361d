//! Plays a tune step by step on the voices, and fades from one cue to the next.

use super::synth::{Instrument, SILENCE, Synth, Wave, frequency};
use super::track::{Cue, Track};
use super::tune::{Part, Step, Tune};

/// In seconds: how fast the music fades in and out.
const FADE: f32 = 0.07;
/// A note is let go this much of a step before its end, so that two of one pitch are heard as two.
const GAP: f32 = 0.25;
/// Takes the glare off the pulses and the noise.
const LOW_PASS_HZ: f32 = 5000.0;

const PLAIN: Instrument = Instrument {
    wave: Wave::Triangle,
    gain: 0.0,
    decay: 0.2,
    sustain: 0.0,
    vibrato: 0.0,
    drop: 0.0,
};

/// The instrument and the frequency for a note of a part.
fn voice(part: Part, note: u8, tune: &Tune) -> (Instrument, f32) {
    let lead = Instrument { wave: Wave::Pulse(tune.duty), sustain: 0.6, vibrato: 0.006, ..PLAIN };
    let noise = Instrument { wave: Wave::Noise, ..PLAIN };
    let instrument = match (part, note) {
        (Part::Melody, _) => Instrument { gain: 0.115, ..lead },
        (Part::Harmony, _) => Instrument { wave: Wave::Pulse(0.5), gain: 0.044, ..lead },
        (Part::Bass, _) => Instrument { gain: 0.185, sustain: 0.7, ..PLAIN },
        (Part::Arpeggio, _) => {
            Instrument { wave: Wave::Pulse(0.125), gain: 0.075, decay: 0.09, ..PLAIN }
        }
        (Part::Drums, b'k') => {
            return (Instrument { gain: 0.3, decay: 0.06, drop: 3.0, ..PLAIN }, 55.0);
        }
        (Part::Drums, b's') => return (Instrument { gain: 0.17, decay: 0.055, ..noise }, 7000.0),
        (Part::Drums, _) => return (Instrument { gain: 0.11, decay: 0.014, ..noise }, 44_100.0),
    };
    (instrument, frequency(note))
}

/// The music's state. With no cue it fades out and keeps its place, so a pause does not restart it.
#[derive(Debug, Default)]
pub struct Sequencer {
    cue: Option<Cue>,
    gain: f32,
    /// What is heard. It changes only once the last tune has faded out.
    track: Option<Track>,
    level: f32,
    next_step: usize,
    /// The part of the current step that is still to come.
    left_of_step: f32,
    voices: [Synth; Part::ALL.len()],
    filtered: f32,
}

impl Sequencer {
    /// The longest stretch that `fill` takes at once: about a millisecond and a half.
    pub const BLOCK: usize = 64;

    pub fn set_cue(&mut self, cue: Option<Cue>, gain: f32) {
        self.cue = cue;
        self.gain = gain;
    }

    pub fn is_silent(&self) -> bool {
        self.cue.is_none() && self.level < SILENCE
    }

    /// Writes the next samples into `out`, which holds zeros.
    pub fn fill(&mut self, out: &mut [f32], rate: f32) {
        if let Some(cue) = self.cue
            && self.track != Some(cue.track)
            && self.level < 0.01 * self.gain
        {
            *self =
                Self { cue: self.cue, gain: self.gain, track: Some(cue.track), ..Self::default() };
        }
        let Some(track) = self.track.filter(|_| !self.is_silent()) else { return };
        let cue = self.cue.filter(|cue| cue.track == track);
        self.advance(track.tune(), cue.map_or(0, |cue| cue.layers), out.len() as f32 / rate);
        for voice in &mut self.voices {
            voice.add_to(out, rate);
        }
        let target = if cue.is_some() { self.gain } else { 0.0 };
        let smoothing = 1.0 - (-std::f32::consts::TAU * LOW_PASS_HZ / rate).exp();
        for sample in out {
            self.level += (target - self.level) / (FADE * rate);
            self.filtered += (*sample - self.filtered) * smoothing;
            *sample = self.filtered * self.level;
        }
    }

    /// Lets time pass in the tune, and starts and ends its notes.
    fn advance(&mut self, tune: &Tune, layers: u8, seconds: f32) {
        let Some(steps) = tune.steps.get(self.next_step) else { return };
        self.left_of_step -= seconds * tune.tempo as f32 * 4.0 / 60.0;
        let is_due = self.left_of_step <= 0.0;
        for ((part, step), synth) in Part::ALL.into_iter().zip(steps).zip(&mut self.voices) {
            match *step {
                Step::Start(note) if is_due && part.layer() <= layers => {
                    let (instrument, hz) = voice(part, note, tune);
                    synth.start(instrument, hz);
                }
                Step::Start(_) | Step::Rest if self.left_of_step < GAP => synth.release(),
                _ => {}
            }
        }
        if is_due {
            self.left_of_step += 1.0;
            self.next_step = (self.next_step + 1) % tune.steps.len();
        }
    }
}
