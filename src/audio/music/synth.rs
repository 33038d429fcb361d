//! One voice of the music: a pulse, a triangle or noise, under an envelope.

/// The time over which a note's volume rises. An instant change would click.
const ATTACK_SECONDS: f32 = 0.002;
const RELEASE_SECONDS: f32 = 0.008;
/// Below this level a voice is silent, and costs nothing.
pub const SILENCE: f32 = 0.0001;
/// Vibrato starts this many seconds into a note.
const VIBRATO_DELAY: f32 = 0.2;
const VIBRATO_HZ: f32 = 5.5;
/// How many seconds a drum's pitch takes to fall.
const PITCH_DROP_SECONDS: f32 = 0.02;

pub fn frequency(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// The waveform that an instrument plays.
#[derive(Clone, Copy, Debug, Default)]
pub enum Wave {
    /// A pulse wave with its duty cycle: the fraction of each cycle for which it is high.
    Pulse(f32),
    #[default]
    Triangle,
    /// Noise that takes a new random level in each cycle of the note's frequency.
    Noise,
}

/// How a voice plays a note.
#[derive(Clone, Copy, Debug, Default)]
pub struct Instrument {
    pub wave: Wave,
    pub gain: f32,
    /// The seconds that the volume takes to fall most of the way to `sustain`.
    pub decay: f32,
    /// The volume of a held note after its decay, as a fraction of `gain`.
    pub sustain: f32,
    /// The depth of the vibrato, as a fraction of the frequency.
    pub vibrato: f32,
    /// How far above the note the pitch starts, as a fraction of the frequency.
    pub pitch_drop: f32,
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
    /// The position in the wave's cycle, from 0 to 1.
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

    /// Adds the next samples to `out`, which must be short because the envelope is updated once a
    /// call.
    pub fn add_to(&mut self, out: &mut [f32], rate: f32) {
        let Instrument { wave, gain, decay, sustain, vibrato, pitch_drop } = self.instrument;
        let mut target = 0.0;
        let mut time = RELEASE_SECONDS;
        if self.is_held {
            target = gain * (sustain + (1.0 - sustain) * (-self.age / decay).exp());
            time = ATTACK_SECONDS;
        }
        if target.max(self.level) < SILENCE {
            return;
        }
        let vibrato_wave =
            (std::f32::consts::TAU * VIBRATO_HZ * (self.age - VIBRATO_DELAY).max(0.0)).sin();
        let step = self.hz / rate
            * (1.0 + vibrato * vibrato_wave + pitch_drop * (-self.age / PITCH_DROP_SECONDS).exp());
        let smoothing = 1.0 / (time * rate);
        self.age += out.len() as f32 / rate;
        for sample in out {
            self.phase += step;
            if self.phase >= 1.0 {
                self.phase = self.phase.fract();
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            }
            self.level += (target - self.level) * smoothing;
            *sample += self.level
                * match wave {
                    Wave::Pulse(duty) => pulse(self.phase, duty, step),
                    Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
                    Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
                };
        }
    }
}

/// A pulse wave made as the difference of two sawtooth waves. This has no DC offset, which would
/// thump at each note.
fn pulse(phase: f32, duty: f32, step: f32) -> f32 {
    let shifted_phase = if phase < duty { phase + 1.0 - duty } else { phase - duty };
    saw(shifted_phase, step) - saw(phase, step)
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
