//! The sound device. Without one, the game is silent and otherwise the same.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use crate::audio::{Cue, Mixer, Voice};

const RATE: i32 = 44_100;
/// About 12 ms, so that a bounce is heard as it is seen.
const BUFFER_SAMPLES: u16 = 512;
const MIN_RETRY_DELAY: Duration = Duration::from_secs(2);
/// The game stands still while it tries a device, so it waits this many times as long as a try took.
const RETRY_DELAY_FACTOR: u32 = 500;

/// The mixer, as SDL's audio thread calls it.
struct Feed(Mixer);

impl AudioCallback for Feed {
    type Channel = i16;

    fn callback(&mut self, out: &mut [i16]) {
        self.0.fill(out);
    }
}

/// Plays voices and music, if there is anything to play them on.
pub struct Speaker {
    sdl: Sdl,
    device: Option<AudioDevice<Feed>>,
    next_try: Instant,
}

impl Speaker {
    pub fn open(sdl: &Sdl) -> Self {
        let mut speaker = Self { sdl: sdl.clone(), device: None, next_try: Instant::now() };
        speaker.try_to_open();
        // From here on, wait only for a sound server. With no sound card, ALSA would fill the
        // terminal with errors at each try.
        if cfg!(target_os = "linux") {
            let driver = speaker.device.as_ref().map(|it| it.subsystem().current_audio_driver());
            if driver != Some("alsa") {
                sdl2::hint::set("SDL_AUDIODRIVER", "pulseaudio,pipewire");
            }
        }
        speaker
    }

    fn try_to_open(&mut self) {
        let start = Instant::now();
        // Dropping the last device also ends SDL's audio, and with it a dead link to a sound server.
        self.device = None;
        let wanted =
            AudioSpecDesired { freq: Some(RATE), channels: Some(1), samples: Some(BUFFER_SAMPLES) };
        let device = self.sdl.audio().and_then(|audio| {
            audio.open_playback(None, &wanted, |spec| Feed(Mixer::new(spec.freq as u32)))
        });
        self.device = device.ok().inspect(AudioDevice::resume);
        let delay = if self.device.is_some() {
            Duration::ZERO
        } else {
            start.elapsed() * RETRY_DELAY_FACTOR
        };
        self.next_try = start + delay.clamp(MIN_RETRY_DELAY, 10 * MIN_RETRY_DELAY);
    }

    /// For SDL's report that the device is gone. Under sdl2-compat its status does not show that.
    pub fn close_lost_device(&mut self) {
        self.device = None;
    }

    /// The device, which is opened again if it has been lost.
    fn device(&mut self) -> Option<&mut AudioDevice<Feed>> {
        let is_lost = self.device.as_ref().is_none_or(|it| it.status() == AudioStatus::Stopped);
        if is_lost && Instant::now() >= self.next_try {
            self.try_to_open();
        }
        self.device.as_mut()
    }

    pub fn play(&mut self, voice: Voice) {
        if let Some(device) = self.device() {
            device.lock().0.play(voice);
        }
    }

    /// This is called for every frame, so a device that has just come back gets the music too.
    pub fn set_music(&mut self, cue: Option<Cue>, gain: f32) {
        let device = if cue.is_some() { self.device() } else { self.device.as_mut() };
        if let Some(device) = device {
            device.lock().0.set_music(cue, gain);
        }
    }
}
