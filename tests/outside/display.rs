//! The window on displays of other sizes, and beside the desktop's other services.

use std::thread::sleep;
use std::time::Duration;

use x11rb::protocol::screensaver::{ConnectionExt, State};

use crate::desktop::{Desktop, PADDLE, SCREEN, eventually};
use crate::editor::RED;
use crate::interruptions::SLOW;

/// Openbox's title bar is at least this high.
const TITLE_BAR: i32 = 18;

#[test]
fn a_window_that_would_be_too_large_fits_its_display_with_its_title_bar() {
    let mut desktop = Desktop::managed_at((1366, 768), "window.height = 900");
    let remembered = r#"{"settings":[[400,500,1],false],"window":{"size":[2560,1440]}}"#;
    for _ in 0..2 {
        desktop.launch("play classic", &[]);
        eventually("a window that fits", || {
            let [x, y, width, height] = desktop.geometry();
            let fits = x >= 0 && y >= TITLE_BAR && x + width <= 1366 && y + height <= 768;
            (fits && height > 700).then_some(())
        });
        desktop.close();
        desktop.home.write("config.toml", "");
        desktop.home.write("window.json", remembered);
    }
}

#[test]
fn the_zoom_suits_a_large_display_and_one_that_does_not_fit_says_so() {
    let mut desktop = Desktop::managed_at((2560, 1440), "");
    desktop.launch("", &[]);
    desktop.see_size(800, 1000);
    desktop.xdotool(&format!("windowmove --sync {} 30 40", desktop.window));
    desktop.home.write("config.toml", "window.scale = 3");
    desktop.repeat_until(
        "the word",
        |screen| screen.shows("3 does not fit this display. Using 2"),
        || {},
    );
    eventually("the middle", || (desktop.geometry()[0] == 880).then_some(()));
}

#[test]
fn the_window_comes_back_where_it_was_left() {
    let mut desktop = Desktop::playing("", "");
    // The second place is at the top edge.
    for corner in ["700 90", "300 0"] {
        desktop.xdotool(&format!("windowmove --sync {} {corner}", desktop.window));
        let place = desktop.geometry();
        for _ in 0..2 {
            desktop.close();
            desktop.launch("", &[]);
            eventually("the same place", || (desktop.geometry() == place).then_some(()));
        }
    }
}

#[test]
fn the_editor_fills_a_window_that_the_desktop_has_sized_and_gets_its_own_size_afterwards() {
    for state in ["maximized_vert,maximized_horz", "fullscreen"] {
        let desktop = Desktop::playing("", "");
        let change =
            |verb| desktop.tool("wmctrl", &format!("-i -r {} -b {verb},{state}", desktop.window));
        change("add");
        desktop.repeat_until("a wide picture", |screen| screen.size[0] > 600, || {});
        let filled = desktop.geometry();
        desktop.reach("Editor", || desktop.click_on("Editor"));
        desktop.see("the editor across the window", |shot| {
            shot.find(RED).is_some_and(|(x, _)| x > 800)
        });
        assert_eq!(desktop.geometry(), filled);
        change("remove");
        desktop.see_size(640, 500);
    }
}

/// Like a tiling desktop, this gives every new window a size of its own choice.
const OPENBOX_TILING: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
    <application class="*"><size><width>1100</width><height>600</height></size></application>
    </applications></openbox_config>"#;

#[test]
fn a_window_keeps_the_size_of_its_tile_until_it_floats() {
    let mut desktop = Desktop::bare(SCREEN, "");
    std::fs::create_dir_all(desktop.home.path("user/.config/openbox")).unwrap();
    desktop.home.write("user/.config/openbox/rc.xml", OPENBOX_TILING);
    desktop.start_window_manager();
    desktop.launch("", &[]);
    desktop.repeat_until("a wide picture", |screen| screen.size[0] > 600, || {});
    desktop.reach("Editor", || desktop.click_on("Editor"));
    desktop
        .see("the editor across the window", |shot| shot.find(RED).is_some_and(|(x, _)| x > 600));
    assert_eq!(desktop.geometry()[2..], [1100, 600]);
    // A window that floats gets the size that it opened with.
    desktop.xdotool(&format!("windowsize {} 400 500", desktop.window));
    desktop.see_size(640, 500);
}

#[test]
fn a_click_on_the_title_fills_the_display_and_another_comes_back() {
    let desktop = Desktop::playing("", "");
    desktop.click_on("full screen");
    desktop.see_size(SCREEN.0, SCREEN.1);
    desktop.repeat_until(
        "the way back",
        |screen| screen.shows("F11 window") && screen.size[0] > 600,
        || {},
    );
    desktop.click_on("window");
    desktop.see_size(400, 500);
}

/// Pushes the mouse to the right in an even number of small steps, as a hand does. The steps differ,
/// because SDL drops a relative move that equals the last one within a millisecond.
fn push_mouse(desktop: &Desktop, step: i32, steps: usize) {
    let pair =
        format!("mousemove_relative -- {} 0 mousemove_relative -- {} 0 ", step - 2, step + 2);
    desktop.xdotool(&pair.repeat(steps / 2));
}

#[test]
fn in_full_screen_the_pointer_is_held_to_the_court() {
    let desktop = Desktop::playing(&format!("{SLOW}window.fullscreen = true"), "play classic");
    desktop.see_court_at_size(SCREEN.0, SCREEN.1);
    desktop.serve(20);
    desktop.in_play("the paddle come back at once", || {
        push_mouse(&desktop, 100, 16);
        push_mouse(&desktop, -100, 2);
        sleep(Duration::from_millis(200));
        // The court's right side is at 1,040.
        desktop.shot().find(PADDLE).filter(|(x, _)| x.abs_diff(840) <= 3)
    });
}

#[test]
fn the_mouse_speed_sets_how_far_the_held_pointer_moves_the_paddle() {
    let desktop = Desktop::playing(&format!("{SLOW}controls.mouse_speed = 50"), "play classic");
    desktop.serve(200);
    desktop.in_play("half of the way", || {
        push_mouse(&desktop, -100, 10);
        push_mouse(&desktop, 100, 6);
        sleep(Duration::from_millis(200));
        desktop.shot().find(PADDLE).filter(|(x, _)| x.abs_diff(300) <= 1)
    });
}

#[test]
fn the_screen_saver_is_held_off_only_while_a_ball_is_in_play() {
    let desktop = Desktop::playing(SLOW, "play classic");
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let root = x11rb::connection::Connection::setup(&server).roots[0].root;
    let is_saving = || {
        server.screensaver_query_info(root).unwrap().reply().unwrap().state == u8::from(State::ON)
    };
    desktop.tool("xset", "s 1");
    eventually("the screen saver before the serve", || is_saving().then_some(()));
    desktop.serve(200);
    desktop.in_play("three seconds without it", || {
        sleep(Duration::from_secs(3));
        (!is_saving()).then_some(())
    });
    desktop.reach("Paused", || desktop.keys("Escape"));
    eventually("the screen saver in the pause", || is_saving().then_some(()));
}

#[test]
fn sound_comes_when_a_sound_server_starts_and_again_when_it_restarts() {
    let mut desktop = Desktop::managed("");
    let mut game = desktop.home.command("play arcade --autoplay");
    desktop.spawn(game.env_remove("SDL_AUDIODRIVER"));
    eventually("a first picture", || (!desktop.screen().name.is_empty()).then_some(()));
    for _ in 0..2 {
        let modules = ["--load=module-native-protocol-unix", "--load=module-null-sink"];
        desktop.start(
            "pulseaudio",
            &[&["-n", "--use-pid-file=no", "--exit-idle-time=-1"][..], &modules].concat(),
        );
        desktop.in_play("the game among the server's clients", || {
            desktop.tool("pactl", "list sink-inputs").contains("Brickout").then_some(())
        });
        desktop.stop_last_started();
    }
}

#[test]
fn closing_the_terminal_saves_the_run() {
    let mut desktop = Desktop::playing(SLOW, "play classic");
    desktop.serve(200);
    desktop.signal("HUP");
    assert_eq!(desktop.exit_code(), Some(0));
    assert!(desktop.home.path("saves/classic.json").exists());
}
