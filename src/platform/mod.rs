//! The loop, the window and the devices: the only code that knows SDL.

mod events;
mod pacer;
mod picture;
mod renderer;
mod speaker;
mod surface;
mod viewport;
mod window;

use std::time::Instant;

use pacer::Pacer;
use speaker::Speaker;
use window::Window;

use crate::app::{App, Output};
use crate::gfx::Frame;

/// Why the window could not be opened or kept open.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "there is no display to open a window on ({0}). `brickout strikeout` plays in the terminal."
    )]
    NoDisplay(String),
    #[error("the window failed: {0}")]
    Window(String),
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Window(message)
    }
}

/// Opens the window and runs the app that `start` makes until the player leaves.
pub fn run(start: impl FnOnce() -> App) -> Result<(), Error> {
    let video = window::open_display().map_err(Error::NoDisplay)?;
    let mut app = start();
    let result = run_loop(&mut app, &video);
    app.close();
    result
}

fn run_loop(app: &mut App, video: &sdl2::VideoSubsystem) -> Result<(), Error> {
    let mut pump = video.sdl().event_pump()?;
    let mut window = Window::open(video, &pump, app.size(), app.window())?;
    let mut frame = Frame::default();
    app.draw(&mut frame);
    window.present(&frame, &pump)?;
    // After the first picture, which should not wait for a sound server.
    let mut speaker = Speaker::open(&video.sdl());
    let mut pacer = Pacer::new(Instant::now());

    while app.is_running() {
        let wants_frame = |app: &App, window: &Window| {
            window.is_visible() && (app.is_stale() || window.is_stale())
        };
        let patience = pacer.patience(Instant::now(), app.is_moving(), wants_frame(app, &window));
        let first = pump.wait_event_timeout(patience.as_micros().div_ceil(1000) as u32);

        if !app.is_moving() {
            // Time slept through must not reach a game that this input starts.
            app.advance(pacer.lap(Instant::now()));
        }
        for event in first.into_iter().chain(pump.poll_iter()) {
            if matches!(event, sdl2::event::Event::Quit { .. }) {
                return Ok(());
            }
            window.notice(&event);
            for signal in events::signals(event, &window) {
                app.handle(signal);
                window.set_typing(app.needs().typing);
                if window.can_present_early() {
                    pacer.hurry();
                }
            }
        }
        app.advance(pacer.lap(Instant::now()));

        for output in app.take_outputs() {
            match output {
                Output::Play(voice) => speaker.play(voice),
                Output::Copy(text) => _ = video.clipboard().set_clipboard_text(&text),
                Output::OpenFolder(folder) => open_folder(&folder),
            }
        }
        window.follow(app.size(), app.window(), app.needs());

        if wants_frame(app, &window) && pacer.take_frame(Instant::now(), window.frame_time()) {
            app.draw(&mut frame);
            window.present(&frame, &pump)?;
        }
    }
    Ok(())
}

fn open_folder(folder: &std::path::Path) {
    let scheme = if cfg!(target_os = "macos") { "file://" } else { "" };
    // If no file manager answers, the help line beside the button already names the place.
    _ = sdl2::url::open_url(&format!("{scheme}{}", folder.display()));
}
