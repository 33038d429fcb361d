//! One voice of the music: a pulse, a triangle or noise, under an envelope.

/// The time over which a note's volume rises. An instant change would click.
const ATTACK_SECONDS: f32 = 0.002;
const RELEASE_SECONDS: f32 = 0.008;
/// Below this level a voice is silent, and costs nothing.
pub const SILENCE_LEVEL: f32 = 0.0001;
/// Vibrato starts this many seconds into a note.
const VIBRATO_DELAY_SECONDS: f32 = 0.2;
const VIBRATO_HZ: f32 = 5.5;
/// How many seconds a drum's pitch takes to fall.
const PITCH_DROP_SECONDS: f32 = 0.02;

/// The length of one cycle in the units of `Synth::wave_phase`.
const CYCLE_LENGTH: f32 = (1_u64 << 32) as f32;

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
    /// The seconds that the volume takes to fall most of the way to `sustain_level`.
    pub decay_seconds: f32,
    /// The volume of a held note after its decay, as a fraction of `gain`.
    pub sustain_level: f32,
    /// The depth of the vibrato, as a fraction of the frequency.
    pub vibrato_depth: f32,
    /// How far above the note the pitch starts, as a fraction of the frequency.
    pub pitch_drop: f32,
}

/// The state of one voice. Its phase and level never jump, even between notes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Synth {
    instrument: Instrument,
    note_hz: f32,
    /// Seconds since the note began.
    note_age_seconds: f32,
    is_note_held: bool,
    envelope_level: f32,
    /// The position in the wave's cycle, which ends where this number wraps around.
    wave_phase: u32,
    noise_state: u32,
}

impl Synth {
    pub fn start(&mut self, instrument: Instrument, hz: f32) {
        *self =
            Self { instrument, note_hz: hz, note_age_seconds: 0.0, is_note_held: true, ..*self };
    }

    pub fn release(&mut self) {
        self.is_note_held = false;
    }

    /// Adds the next samples to `out`, which must be short because the envelope is updated once a
    /// call.
    pub fn add_to(&mut self, out: &mut [f32], sample_rate: f32) {
        let Instrument { wave, gain, decay_seconds, sustain_level, vibrato_depth, pitch_drop } =
            self.instrument;
        let mut target_level = 0.0;
        let mut ramp_seconds = RELEASE_SECONDS;
        if self.is_note_held {
            target_level = gain
                * (sustain_level
                    + (1.0 - sustain_level) * (-self.note_age_seconds / decay_seconds).exp());
            ramp_seconds = ATTACK_SECONDS;
        }
        if target_level.max(self.envelope_level) < SILENCE_LEVEL {
            return;
        }
        let vibrato_wave = (std::f32::consts::TAU
            * VIBRATO_HZ
            * (self.note_age_seconds - VIBRATO_DELAY_SECONDS).max(0.0))
        .sin();
        let phase_step = self.note_hz / sample_rate
            * (1.0
                + vibrato_depth * vibrato_wave
                + pitch_drop * (-self.note_age_seconds / PITCH_DROP_SECONDS).exp());
        let seconds = out.len() as f32 / sample_rate;
        self.note_age_seconds += seconds;
        let end_level =
            target_level + (self.envelope_level - target_level) * (-seconds / ramp_seconds).exp();
        match wave {
            Wave::Pulse(duty) => self
                .add_wave(out, phase_step, end_level, |phase| pulse_wave(phase, duty, phase_step)),
            Wave::Triangle => {
                self.add_wave(out, phase_step, end_level, |phase| 4.0 * (phase - 0.5).abs() - 1.0)
            }
            Wave::Noise => {
                let mut noise = self.noise_state;
                self.add_wave(out, phase_step, end_level, |phase| {
                    let has_cycle_begun = phase <= phase_step;
                    if has_cycle_begun {
                        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    }
                    noise as i32 as f32 / i32::MAX as f32
                });
                self.noise_state = noise;
            }
        }
    }

    /// Adds `wave`, which is given the phase from 0 to 1, while the envelope moves to `end_level`.
    /// The phase is an integer and the envelope is a straight line, so that the compiler can work
    /// on several samples at once.
    fn add_wave(
        &mut self,
        out: &mut [f32],
        phase_step: f32,
        end_level: f32,
        mut wave: impl FnMut(f32) -> f32,
    ) {
        let Self { mut wave_phase, envelope_level: start_level, .. } = *self;
        let level_step = (end_level - start_level) / out.len() as f32;
        let phase_increment = (phase_step * CYCLE_LENGTH) as u32;
        for (sample, count) in out.iter_mut().zip(1..) {
            wave_phase = wave_phase.wrapping_add(phase_increment);
            *sample +=
                (start_level + level_step * count as f32) * wave(wave_phase as f32 / CYCLE_LENGTH);
        }
        self.wave_phase = wave_phase;
        self.envelope_level = end_level;
    }
}

/// A pulse wave made as the difference of two sawtooth waves. This has no DC offset, which would
/// thump at each note.
fn pulse_wave(phase: f32, duty: f32, phase_step: f32) -> f32 {
    let shifted_phase = if phase < duty { phase + 1.0 - duty } else { phase - duty };
    sawtooth_wave(shifted_phase, phase_step) - sawtooth_wave(phase, phase_step)
}

/// A saw whose drop is rounded over two samples (polyBLEP). A sharp one would alias into a whine.
fn sawtooth_wave(phase: f32, phase_step: f32) -> f32 {
    let after_drop = (1.0 - phase / phase_step).max(0.0);
    let before_drop = (1.0 - (1.0 - phase) / phase_step).max(0.0);
    2.0 * phase - 1.0 + after_drop * after_drop - before_drop * before_drop
}
