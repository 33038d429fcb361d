//! Reports on standard output for the benchmark and the window tests. Players see none of it.

use std::env;
use std::io::{Write, stdout};
use std::time::Duration;

use crate::app::App;
use crate::gfx::Frame;

/// Which reports the environment asks for.
pub struct Probe {
    /// Whether to print each frame's time in microseconds. `BRICKOUT_FRAME_TIMES` turns this on.
    prints_frame_times: bool,
    /// The last JSON line printed for `BRICKOUT_SCREEN_LOG`, with the screen's id and text.
    last_screen_json: String,
}

impl Probe {
    pub fn new(frame: &mut Frame) -> Self {
        frame.labels = env::var_os("BRICKOUT_SCREEN_LOG").map(|_| Vec::new());
        let prints_frame_times = env::var_os("BRICKOUT_FRAME_TIMES").is_some();
        Self { prints_frame_times, last_screen_json: String::new() }
    }

    /// Reports on a frame that has just been shown.
    pub fn report(&mut self, frame: &Frame, app: &App, time: Duration) {
        if self.prints_frame_times {
            _ = writeln!(stdout(), "{}", time.as_micros());
        }
        if let Some(labels) = &frame.labels {
            let size = [frame.size().width, frame.size().height];
            let screen_json = serde_json::json!({
                "name": app.screen_id(),
                "size": size,
                "is_fading_in": app.is_fading_in(),
                "labels": labels,
            })
            .to_string();
            if screen_json != self.last_screen_json {
                _ = writeln!(stdout(), "{screen_json}");
                self.last_screen_json = screen_json;
            }
        }
    }
}
