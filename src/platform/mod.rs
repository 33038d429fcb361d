//! The main loop, the window and the devices. No other module uses SDL.

pub mod console;
mod events;
mod failure;
mod keyboard;
mod layout;
mod pacer;
mod pads;
mod picture;
mod placer;
mod pointer;
mod probe;
mod renderer;
mod screen_saver;
mod signals;
mod speaker;
mod surface;
#[cfg(test)]
mod tests;
mod viewport;
mod wav;
mod window;

use std::time::Instant;

use events::{Events, Incoming};
pub use failure::show_error;
use failure::{Error, catch_panic};
use pacer::Pacer;
use probe::Probe;
use sdl2::VideoSubsystem;
use sdl2::event::{Event, WindowEvent};
use speaker::Speaker;
pub use wav::decode_wav;
use window::Window;

use crate::app::App;
use crate::gfx::Frame;
use crate::input::RawInput;
use crate::ui::PlatformRequest;

/// Opens the window and runs the app that `start` makes until the player leaves.
pub fn run(start: impl FnOnce() -> App) -> Result<(), Error> {
    catch_panic(|| {
        let video = window::open_display().map_err(Error::NoDisplay)?;
        signals::install_handlers();
        let mut app = start();
        let result = catch_panic(|| run_loop(&mut app, &video));
        // Close the app even after a failure, so that the current run and any new score are saved.
        app.close();
        // Closing an X display reads the errors that are still queued, such as that of a wake-up
        // sent to the closed window, and Xlib exits with 1 on any. The process is ending anyway.
        std::mem::forget(video);
        result
    })
}

fn run_loop(app: &mut App, video: &VideoSubsystem) -> Result<(), Error> {
    let mut events = Events::new(&video.sdl())?;
    let mut window = Window::open(video, &events.pump, app)?;
    let mut frame = Frame::default();
    let mut probe = Probe::new(&mut frame);
    app.handle(keyboard::labels());
    window.fit_picture(app, &events.pump);
    app.draw(&mut frame);
    window.present(&frame, &events.pump)?;
    // Open sound and gamepads after the first frame is shown, because both can be slow to start.
    let mut speaker = Speaker::open(&video.sdl());
    events.pads.start(&video.sdl(), &app.cx.store.paths.pad_mappings());
    let mut pacer = Pacer::new(Instant::now());
    let mut is_confirming_close = false;
    let wants_frame =
        |app: &App, window: &Window| window.is_visible() && (app.is_dirty() || window.is_dirty());

    'running: while app.is_running() && !signals::has_hung_up() {
        let timeout = pacer.timeout(Instant::now(), app.is_moving(), wants_frame(app, &window));
        let incoming_events = events.wait(timeout, app.is_moving());
        let wake_time = Instant::now();
        if !app.is_moving() {
            // Use up the idle time first, or a game that this input starts would jump ahead by it.
            app.advance(pacer.take_elapsed(Instant::now()));
        }
        for incoming in incoming_events {
            match &incoming {
                Incoming::Event(Event::Window { win_event: WindowEvent::Close, .. }) => {
                    is_confirming_close = app.confirm_close()
                }
                // SDL sends `Quit` after the close button's event. Ignore it while a screen is
                // asking whether to close.
                Incoming::Event(Event::Quit { .. }) if is_confirming_close => {
                    is_confirming_close = false
                }
                Incoming::Event(Event::Quit { .. } | Event::AppTerminating { .. }) => {
                    break 'running;
                }
                Incoming::Event(Event::AudioDeviceRemoved { iscapture: false, .. }) => {
                    speaker.close_lost_device()
                }
                Incoming::Event(event) if window.handle_event(event) => continue,
                Incoming::Dropped(files) => app.open(files),
                _ => {}
            }
            for input in
                events.raw_inputs(incoming, |position, moved| window.pointer_at(position, moved))
            {
                app.handle(input);
            }
            window.set_input_mode(app.flags().input_mode);
            if window.can_present_early() {
                pacer.skip_wait();
            }
        }
        app.advance(pacer.take_elapsed(Instant::now()));

        for output in std::mem::take(&mut app.cx.outputs) {
            match output {
                PlatformRequest::Play(voice) => speaker.play(voice),
                PlatformRequest::Copy(text) => _ = video.clipboard().set_clipboard_text(&text),
                PlatformRequest::Paste => app.handle(RawInput::Paste(keyboard::clipboard_text())),
                PlatformRequest::OpenFolder(folder) => open_folder(&folder),
                PlatformRequest::ToggleFullscreen => window.toggle_fullscreen(),
            }
        }
        speaker.set_music(app.music(), app.cx.settings().sound.music_gain());
        window.update(app, &events.pump);
        if wants_frame(app, &window) && pacer.take_frame(Instant::now(), window.frame_time()) {
            app.draw(&mut frame);
            window.present(&frame, &events.pump)?;
            probe.report(&frame, app, wake_time.elapsed());
        }
    }
    app.cx.store.save_placement(window.placement());
    Ok(())
}

fn open_folder(folder: &std::path::Path) {
    let url_scheme = if cfg!(target_os = "macos") { "file://" } else { "" };
    // SDL cannot tell whether a file manager opened, so the caller also shows the path in a
    // notice.
    _ = sdl2::url::open_url(&format!("{url_scheme}{}", folder.display()));
}
