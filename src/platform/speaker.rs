//! The sound device. Without one, the game is silent and otherwise the same.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use crate::audio::{Cue, Mixer, Voice};

const SAMPLE_RATE: i32 = 44_100;
/// The audio buffer holds about 12 ms, so that a bounce is heard as it is seen.
const AUDIO_BUFFER_SAMPLES: u16 = 512;
const MIN_AUDIO_RETRY_DELAY: Duration = Duration::from_secs(2);
/// Opening a device blocks the game, so a retry waits this many times as long as the attempt took.
const AUDIO_RETRY_DELAY_FACTOR: u32 = 500;

/// The mixer, as SDL's audio thread calls it.
struct MixerCallback(Mixer);

impl AudioCallback for MixerCallback {
    type Channel = i16;

    fn callback(&mut self, out: &mut [i16]) {
        self.0.fill(out);
    }
}

/// Plays voices and music, if there is anything to play them on.
pub struct Speaker {
    sdl: Sdl,
    device: Option<AudioDevice<MixerCallback>>,
    next_open_attempt: Instant,
}

impl Speaker {
    pub fn open(sdl: &Sdl) -> Self {
        let mut speaker =
            Self { sdl: sdl.clone(), device: None, next_open_attempt: Instant::now() };
        speaker.try_to_open_device();
        // Retry only sound servers. With no sound card, ALSA would fill the terminal with errors
        // at each attempt.
        if cfg!(target_os = "linux") {
            let audio_driver =
                speaker.device.as_ref().map(|it| it.subsystem().current_audio_driver());
            if audio_driver != Some("alsa") {
                sdl2::hint::set("SDL_AUDIODRIVER", "pulseaudio,pipewire");
            }
        }
        speaker
    }

    fn try_to_open_device(&mut self) {
        let attempt_start = Instant::now();
        // Dropping the last device also shuts down SDL's audio, which closes any dead connection
        // to a sound server.
        self.device = None;
        let desired_spec = AudioSpecDesired {
            freq: Some(SAMPLE_RATE),
            channels: Some(1),
            samples: Some(AUDIO_BUFFER_SAMPLES),
        };
        let device = self.sdl.audio().and_then(|audio| {
            audio.open_playback(None, &desired_spec, |spec| {
                MixerCallback(Mixer::new(spec.freq as u32))
            })
        });
        self.device = device.ok().inspect(AudioDevice::resume);
        let retry_delay = if self.device.is_some() {
            Duration::ZERO
        } else {
            attempt_start.elapsed() * AUDIO_RETRY_DELAY_FACTOR
        };
        self.next_open_attempt =
            attempt_start + retry_delay.clamp(MIN_AUDIO_RETRY_DELAY, 10 * MIN_AUDIO_RETRY_DELAY);
    }

    /// Closes the device after SDL reports it removed. Under sdl2-compat its status does not
    /// change.
    pub fn close_lost_device(&mut self) {
        self.device = None;
    }

    /// The device, which is opened again if it has been lost.
    fn device(&mut self) -> Option<&mut AudioDevice<MixerCallback>> {
        let is_device_lost =
            self.device.as_ref().is_none_or(|it| it.status() == AudioStatus::Stopped);
        if is_device_lost && Instant::now() >= self.next_open_attempt {
            self.try_to_open_device();
        }
        self.device.as_mut()
    }

    pub fn play(&mut self, voice: Voice) {
        if let Some(device) = self.device() {
            device.lock().0.play(voice);
        }
    }

    /// Sets the music. This is called every frame, so a reopened device gets the music too.
    pub fn set_music(&mut self, cue: Option<Cue>, gain: f32) {
        let device = if cue.is_some() { self.device() } else { self.device.as_mut() };
        if let Some(device) = device {
            device.lock().0.set_music(cue, gain);
        }
    }
}
