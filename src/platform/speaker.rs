//! The sound device. Without one, the game is silent and otherwise the same.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::audio::{Mixer, Voice};

const RATE: i32 = 44_100;
/// About 12 ms, so that a bounce is heard as it is seen.
const BUFFER_SAMPLES: u16 = 512;

/// The mixer, as SDL's audio thread calls it.
struct Feed(Mixer);

impl AudioCallback for Feed {
    type Channel = i16;

    fn callback(&mut self, out: &mut [i16]) {
        self.0.fill(out);
    }
}

/// Plays voices, if there is anything to play them on.
pub struct Speaker(Option<AudioDevice<Feed>>);

impl Speaker {
    pub fn open(sdl: &Sdl) -> Self {
        let wanted =
            AudioSpecDesired { freq: Some(RATE), channels: Some(1), samples: Some(BUFFER_SAMPLES) };
        let device = sdl.audio().and_then(|audio| {
            audio.open_playback(None, &wanted, |spec| Feed(Mixer::new(spec.freq as u32)))
        });
        Self(device.ok().inspect(AudioDevice::resume))
    }

    pub fn play(&mut self, voice: Voice) {
        if let Some(device) = &mut self.0 {
            device.lock().0.play(voice);
        }
    }
}
