//! Tests of the window with various display sizes, window managers, screen savers and sound
//! servers.

use std::thread::sleep;
use std::time::Duration;

use x11rb::protocol::screensaver::{ConnectionExt, State};

use crate::desktop::{DISPLAY_SIZE, Desktop, PADDLE_COLOR, eventually};
use crate::editor::BRUSH_RED;
use crate::interruptions::SLOW_BALL_CONFIG;

/// The minimum height of Openbox's title bar, in pixels.
const MIN_TITLE_BAR_HEIGHT: i32 = 18;

#[test]
fn a_window_that_would_be_too_large_fits_its_display_with_its_title_bar() {
    let mut desktop = Desktop::with_window_manager_at_size((1366, 768), "window.height = 900");
    let saved_window_json = r#"{"settings":[[400,500,1],false],"window":{"size":[2560,1440]}}"#;
    for _ in 0..2 {
        desktop.launch("play classic", &[]);
        eventually("a window that fits", || {
            let [x, y, width, height] = desktop.window_geometry();
            let fits_display =
                x >= 0 && y >= MIN_TITLE_BAR_HEIGHT && x + width <= 1366 && y + height <= 768;
            (fits_display && height > 700).then_some(())
        });
        desktop.close();
        desktop.home.write("config.toml", "");
        desktop.home.write("window.json", saved_window_json);
    }
}

#[test]
fn the_default_zoom_suits_a_large_display_and_too_large_a_zoom_is_reported() {
    let mut desktop = Desktop::with_window_manager_at_size((2560, 1440), "");
    desktop.launch("", &[]);
    desktop.wait_for_window_size(800, 1000);
    desktop.xdotool(&format!("windowmove --sync {} 30 40", desktop.window_id));
    desktop.home.write("config.toml", "window.scale = 3");
    desktop.repeat_until(
        "the word",
        |screen| screen.shows_text("3 does not fit this display. Using 2"),
        || {},
    );
    eventually("the middle", || (desktop.window_geometry()[0] == 880).then_some(()));
}

#[test]
fn the_window_comes_back_where_it_was_left() {
    let mut desktop = Desktop::with_game_running("", "");
    // The second position puts the window at the top edge of the display.
    for corner in ["700 90", "300 0"] {
        desktop.xdotool(&format!("windowmove --sync {} {corner}", desktop.window_id));
        let geometry_before = desktop.window_geometry();
        for _ in 0..2 {
            desktop.close();
            desktop.launch("", &[]);
            eventually("the same place", || {
                (desktop.window_geometry() == geometry_before).then_some(())
            });
        }
    }
}

#[test]
fn the_editor_fills_a_window_that_the_desktop_has_sized_and_gets_its_own_size_afterwards() {
    for state in ["maximized_vert,maximized_horz", "fullscreen"] {
        let desktop = Desktop::with_game_running("", "");
        let change_window_state = |verb| {
            desktop.run_tool("wmctrl", &format!("-i -r {} -b {verb},{state}", desktop.window_id))
        };
        change_window_state("add");
        desktop.repeat_until("a wide picture", |screen| screen.size[0] > 600, || {});
        let filled_geometry = desktop.window_geometry();
        desktop.repeat_until_screen("Editor", || desktop.click_label("Editor"));
        desktop.wait_for_screenshot("the editor across the window", |shot| {
            // At its own size, the editor shows under 600 pixels of its first brush.
            shot.count_pixels(BRUSH_RED) > 1000
        });
        assert_eq!(desktop.window_geometry(), filled_geometry);
        change_window_state("remove");
        desktop.wait_for_window_size(784, 584);
    }
}

#[test]
fn arcade_widens_the_window_within_its_display_and_classic_gets_the_configured_size_back() {
    let mut desktop = Desktop::with_window_manager_at_size((1366, 768), "");
    desktop.launch("", &[]);
    desktop.wait_for_window_size(400, 500);
    desktop.xdotool(&format!("windowmove --sync {} 950 200", desktop.window_id));
    desktop.repeat_until_screen("Picker", || desktop.click_label("Arcade"));
    eventually("a wide window on the display", || {
        let [x, y, width, height] = desktop.window_geometry();
        ((width, height) == (1024, 576) && x + width <= 1366 && y + height <= 768).then_some(())
    });
    desktop.repeat_until_screen("Title", || desktop.press_keys("Escape"));
    assert_eq!(desktop.window_geometry()[2..], [1024, 576]);
    desktop.repeat_until_screen("Classic", || desktop.click_label("Classic"));
    desktop.wait_for_window_size(400, 500);
    desktop.close();

    desktop.launch("play tower", &[]);
    desktop.wait_for_window_size(1024, 576);
    desktop.close();
    desktop.launch("", &[]);
    desktop.wait_for_window_size(400, 500);
}

#[test]
fn widening_under_a_resting_pointer_leaves_the_selection_and_the_hints_with_the_keys() {
    let mut desktop = Desktop::with_window_manager_at_size((1920, 1080), "");
    desktop.launch("", &[]);
    desktop.move_pointer(200, 250);
    desktop.press_keys("Return");
    desktop.repeat_until("a wide picker", |it| it.size[0] > 800, || {});
    sleep(Duration::from_millis(500));
    assert!(
        desktop.screen().shows_text("First Light") && desktop.screen().shows_text("Enter play")
    );
}

#[test]
fn a_new_size_waits_until_no_ball_is_in_play() {
    let mut desktop = Desktop::with_window_manager_at_size((1366, 1200), SLOW_BALL_CONFIG);
    desktop.launch("play classic", &[]);
    desktop.serve(200);
    desktop.home.write("config.toml", format!("{SLOW_BALL_CONFIG}window.scale = 2"));
    sleep(Duration::from_secs(2));
    let size_after_reload = desktop.window_geometry()[2..].to_vec();
    // A loaded machine can pause the game, which then rightly resizes.
    assert!(size_after_reload == [400, 500] || desktop.screen().name == "Paused");
    desktop.repeat_until_screen("Paused", || desktop.press_keys("Escape"));
    desktop.wait_for_window_size(800, 1000);
}

/// An Openbox config that forces a size on every new window, as a tiling window manager does.
const OPENBOX_TILING_XML: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
    <application class="*"><size><width>1100</width><height>600</height></size></application>
    </applications></openbox_config>"#;

#[test]
fn a_window_keeps_the_size_of_its_tile_until_it_floats() {
    let mut desktop = Desktop::without_window_manager(DISPLAY_SIZE, "");
    std::fs::create_dir_all(desktop.home.path("user/.config/openbox")).unwrap();
    desktop.home.write("user/.config/openbox/rc.xml", OPENBOX_TILING_XML);
    desktop.start_window_manager();
    desktop.launch("", &[]);
    desktop.repeat_until("a wide picture", |screen| screen.size[0] > 600, || {});
    desktop.repeat_until_screen("Editor", || desktop.click_label("Editor"));
    desktop.repeat_until("the editor across the window", |screen| screen.size[0] > 1000, || {});
    assert_eq!(desktop.window_geometry()[2..], [1100, 600]);
    // Simulate un-tiling the window, which restores the size that it asked for when it opened.
    desktop.xdotool(&format!("windowsize {} 400 500", desktop.window_id));
    desktop.wait_for_window_size(784, 584);
}

#[test]
fn the_title_screens_button_switches_full_screen_on_and_off() {
    let desktop = Desktop::with_game_running("", "");
    desktop.click_label("full screen");
    desktop.wait_for_window_size(DISPLAY_SIZE.0, DISPLAY_SIZE.1);
    desktop.repeat_until(
        "the way back",
        |screen| screen.shows_text("F11 window") && screen.size[0] > 600,
        || {},
    );
    desktop.click_label("window");
    desktop.wait_for_window_size(400, 500);
}

/// Moves the mouse sideways in `steps` relative moves of about `step` pixels. `steps` must be even.
/// The moves alternate in size, because SDL drops a repeat of the same move within a millisecond.
fn push_mouse(desktop: &Desktop, step: i32, steps: usize) {
    let two_move_commands =
        format!("mousemove_relative -- {} 0 mousemove_relative -- {} 0 ", step - 2, step + 2);
    desktop.xdotool(&two_move_commands.repeat(steps / 2));
}

#[test]
fn in_full_screen_the_pointer_is_held_to_the_court() {
    let desktop = Desktop::with_game_running(
        &format!("{SLOW_BALL_CONFIG}window.fullscreen = true"),
        "play classic",
    );
    desktop.wait_for_redraw_at_size(DISPLAY_SIZE.0, DISPLAY_SIZE.1);
    desktop.serve(20);
    desktop.poll_while_playing("the paddle come back at once", || {
        push_mouse(&desktop, 100, 16);
        push_mouse(&desktop, -100, 2);
        sleep(Duration::from_millis(200));
        // The playfield's right edge is at x = 1040, so moving 200 pixels back gives 840.
        desktop.screenshot().centre_of(PADDLE_COLOR).filter(|(x, _)| x.abs_diff(840) <= 3)
    });
}

#[test]
fn the_mouse_speed_sets_how_far_the_held_pointer_moves_the_paddle() {
    let desktop = Desktop::with_game_running(
        &format!("{SLOW_BALL_CONFIG}controls.mouse_speed = 50"),
        "play classic",
    );
    desktop.serve(200);
    desktop.poll_while_playing("half of the way", || {
        push_mouse(&desktop, -100, 10);
        push_mouse(&desktop, 100, 6);
        sleep(Duration::from_millis(200));
        desktop.screenshot().centre_of(PADDLE_COLOR).filter(|(x, _)| x.abs_diff(300) <= 1)
    });
}

#[test]
fn the_screen_saver_is_held_off_only_while_a_ball_is_in_play() {
    let desktop = Desktop::with_game_running(SLOW_BALL_CONFIG, "play classic");
    let (x_connection, _) = x11rb::connect(Some(&desktop.display_name)).unwrap();
    let root_window = x11rb::connection::Connection::setup(&x_connection).roots[0].root;
    let is_screen_saver_on = || {
        x_connection.screensaver_query_info(root_window).unwrap().reply().unwrap().state
            == u8::from(State::ON)
    };
    desktop.run_tool("xset", "s 1");
    eventually("the screen saver before the serve", || is_screen_saver_on().then_some(()));
    desktop.serve(200);
    desktop.poll_while_playing("three seconds without it", || {
        sleep(Duration::from_secs(3));
        (!is_screen_saver_on()).then_some(())
    });
    desktop.repeat_until_screen("Paused", || desktop.press_keys("Escape"));
    eventually("the screen saver in the pause", || is_screen_saver_on().then_some(()));
}

#[test]
fn sound_comes_when_a_sound_server_starts_and_again_when_it_restarts() {
    let mut desktop = Desktop::with_window_manager("");
    let mut game_command = desktop.home.command("play arcade --autoplay");
    desktop.spawn(game_command.env_remove("SDL_AUDIODRIVER"));
    eventually("a first picture", || (!desktop.screen().name.is_empty()).then_some(()));
    for _ in 0..2 {
        let pulseaudio_modules = ["--load=module-native-protocol-unix", "--load=module-null-sink"];
        desktop.start_program(
            "pulseaudio",
            &[&["-n", "--use-pid-file=no", "--exit-idle-time=-1"][..], &pulseaudio_modules]
                .concat(),
        );
        desktop.poll_while_playing("the game among the server's clients", || {
            desktop.run_tool("pactl", "list sink-inputs").contains("Brickout").then_some(())
        });
        desktop.stop_last_program();
    }
}

#[test]
fn closing_the_terminal_saves_the_run() {
    let mut desktop = Desktop::with_game_running(SLOW_BALL_CONFIG, "play classic");
    desktop.serve(200);
    desktop.send_signal("HUP");
    assert_eq!(desktop.exit_code(), Some(0));
    assert!(desktop.home.path("saves/classic.json").exists());
}
