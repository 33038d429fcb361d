//! One voice of the music: a pulse, a triangle or noise, under an envelope.

/// No change of loudness is quicker than this, in seconds, so no note clicks.
const ATTACK: f32 = 0.002;
const RELEASE: f32 = 0.008;
/// Below this level a voice is silent, and costs nothing.
pub const SILENCE: f32 = 0.0001;
/// A long note begins to waver after this many seconds.
const VIBRATO_DELAY: f32 = 0.2;
const VIBRATO_HZ: f32 = 5.5;
/// How many seconds a drum's pitch takes to fall.
const DROP: f32 = 0.02;

pub fn frequency(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// The shape of a sound.
#[derive(Clone, Copy, Debug, Default)]
pub enum Wave {
    /// With the part of each cycle for which it is high.
    Pulse(f32),
    #[default]
    Triangle,
    /// It takes a new random level at the note's frequency.
    Noise,
}

/// How a voice plays a note.
#[derive(Clone, Copy, Debug, Default)]
pub struct Instrument {
    pub wave: Wave,
    pub gain: f32,
    /// The seconds in which it falls most of the way to `sustain`, which is a fraction of `gain`.
    pub decay: f32,
    pub sustain: f32,
    /// How far the pitch wavers, as a fraction of it.
    pub vibrato: f32,
    /// How far above the note the pitch starts, as a fraction of it.
    pub drop: f32,
}

/// The state of one voice. Its phase and level never jump, even between notes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Synth {
    instrument: Instrument,
    hz: f32,
    /// Seconds since the note began.
    age: f32,
    is_held: bool,
    level: f32,
    /// From 0 to 1.
    phase: f32,
    noise: u32,
}

impl Synth {
    pub fn start(&mut self, instrument: Instrument, hz: f32) {
        *self = Self { instrument, hz, age: 0.0, is_held: true, ..*self };
    }

    pub fn release(&mut self) {
        self.is_held = false;
    }

    /// Adds the next samples to `out`, which must be short: the envelope moves once for all of it.
    pub fn add_to(&mut self, out: &mut [f32], rate: f32) {
        let Instrument { wave, gain, decay, sustain, vibrato, drop } = self.instrument;
        let (mut target, mut time) = (0.0, RELEASE);
        if self.is_held {
            target = gain * (sustain + (1.0 - sustain) * (-self.age / decay).exp());
            time = ATTACK;
        }
        if target.max(self.level) < SILENCE {
            return;
        }
        let waver =
            (std::f32::consts::TAU * VIBRATO_HZ * (self.age - VIBRATO_DELAY).max(0.0)).sin();
        let step = self.hz / rate * (1.0 + vibrato * waver + drop * (-self.age / DROP).exp());
        let follow = 1.0 / (time * rate);
        self.age += out.len() as f32 / rate;
        for sample in out {
            self.phase += step;
            if self.phase >= 1.0 {
                self.phase = self.phase.fract();
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            }
            self.level += (target - self.level) * follow;
            *sample += self.level
                * match wave {
                    Wave::Pulse(duty) => pulse(self.phase, duty, step),
                    Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
                    Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
                };
        }
    }
}

/// The difference of two saws. That has no constant part, which would thump at each note.
fn pulse(phase: f32, duty: f32, step: f32) -> f32 {
    let later = if phase < duty { phase + 1.0 - duty } else { phase - duty };
    saw(later, step) - saw(phase, step)
}

/// A saw whose drop is rounded over two samples (polyBLEP). A sharp one would alias into a whine.
fn saw(phase: f32, step: f32) -> f32 {
    let sharp = 2.0 * phase - 1.0;
    if phase < step {
        sharp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        sharp - (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        sharp
    }
}
