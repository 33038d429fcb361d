//! Tests of a real window that is interrupted: by losing focus, minimising, resizing or suspension.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{DISPLAY_SIZE, Desktop, WHITE, eventually};
use crate::screenshot::Screenshot;
use crate::window::VERTICAL_BALL_CONFIG;

/// Config text for a ball so slow that it takes 24 seconds to fall.
pub const SLOW_BALL_CONFIG: &str =
    "ball.speed_y = 0.01\nball.speed_x_min = 0.01\nball.speed_x_max = 0.01\nbricks.colors = red\n";

impl Desktop {
    fn with_a_ball_in_play() -> Self {
        let desktop = Self::with_game_running(SLOW_BALL_CONFIG, "play classic");
        desktop.serve(200);
        desktop.wait_for_ball_to_move();
        desktop
    }

    #[track_caller]
    fn wait_for_pause_screen(&self) -> Screenshot {
        self.wait_for_screen("Paused");
        eventually("the end of the fade", || {
            let earlier_shot = self.screenshot();
            sleep(Duration::from_millis(500));
            Some(self.screenshot()).filter(|shot| *shot == earlier_shot)
        })
    }

    /// Pushes the pointer far to the right, and returns whether it is still in the window.
    fn grabs_pointer(&self) -> bool {
        let [left, _, width, _] = self.window_geometry();
        let mouse_location = self.xdotool("mousemove_relative 600 0 getmouselocation");
        mouse_location
            .strip_prefix("x:")
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse::<i32>()
            .unwrap()
            < left + width
    }

    /// Opens another program's window, which takes the focus.
    fn open_other_window(&mut self) {
        self.start_program("xev", &["-name", "Other", "-geometry", "100x100+0+0"]);
        self.xdotool(&format!("windowactivate --sync {}", self.find_window("^Other$")));
    }
}

#[test]
fn the_pointer_is_held_in_play_and_free_in_pause() {
    let desktop = Desktop::with_a_ball_in_play();
    let wait_for_grab =
        || desktop.poll_while_playing("the grab", || desktop.grabs_pointer().then_some(()));
    wait_for_grab();
    desktop.wait_for_paddle_at(370);
    eventually("a free pointer", || {
        desktop.repeat_until_screen("Paused", || desktop.press_keys("Escape"));
        (!desktop.grabs_pointer()).then_some(())
    });
    wait_for_grab();
}

#[test]
fn losing_the_focus_pauses_and_the_click_that_brings_it_back_only_focuses() {
    let mut desktop = Desktop::with_a_ball_in_play();
    desktop.open_other_window();
    desktop.wait_for_pause_screen();
    assert!(!desktop.grabs_pointer());
    desktop.click_label("Resume");
    eventually("the focus", || {
        (desktop.xdotool("getactivewindow").trim() == desktop.window_id).then_some(())
    });
    sleep(Duration::from_millis(500));
    assert_eq!(desktop.screen().name, "Paused");
    eventually("the game", || {
        desktop.click_label("Resume");
        (desktop.screen().name == "Classic").then_some(())
    });
}

#[test]
fn a_process_stopped_for_two_seconds_comes_back_paused() {
    let desktop = Desktop::with_game_running(SLOW_BALL_CONFIG, "play classic");
    let started = Instant::now();
    desktop.serve(200);
    let played_ms = || {
        let save: serde_json::Value = desktop.home.read("saves/classic.json").parse().unwrap();
        save["game"]["classic"]["state"]["rally"]["dry_ms"].as_u64().unwrap()
    };
    desktop.send_signal("STOP");
    let ms_before_stop = started.elapsed().as_millis() as u64;
    sleep(Duration::from_secs(2));
    desktop.send_signal("CONT");
    desktop.wait_for_screen("Paused");
    assert!(played_ms() <= ms_before_stop, "the stall was played");
}

#[test]
fn minimising_pauses_and_all_is_drawn_again_afterwards() {
    let desktop = Desktop::with_a_ball_in_play();
    desktop.xdotool(&format!("windowminimize --sync {}", desktop.window_id));
    eventually("the save", || desktop.home.path("saves/classic.json").exists().then_some(()));
    desktop.xdotool(&format!("windowactivate --sync {}", desktop.window_id));
    let paused_shot = desktop.wait_for_pause_screen();
    desktop.run_tool("xrefresh", "-white");
    eventually("the same picture", || (desktop.screenshot() == paused_shot).then_some(()));
}

#[test]
fn a_window_that_never_had_the_focus_still_plays() {
    let mut desktop = Desktop::without_window_manager(DISPLAY_SIZE, SLOW_BALL_CONFIG);
    desktop.launch("play classic", &[]);
    desktop.serve(120);
    desktop.wait_for_ball_to_move();
    desktop.wait_for_paddle_at(120);
}

#[test]
fn the_paddle_is_under_the_pointer_at_any_size_and_the_size_is_remembered() {
    let mut desktop = Desktop::with_game_running(SLOW_BALL_CONFIG, "play classic");
    let check_paddle_at_size = |desktop: &Desktop, (width, height): (i32, i32)| {
        desktop.wait_for_redraw_at_size(width, height);
        for x in [width / 2 - height / 4, width / 2 + 77] {
            desktop.move_pointer(x, height / 2);
            desktop.wait_for_paddle_at(x);
        }
    };
    check_paddle_at_size(&desktop, (400, 500));
    desktop.xdotool(&format!("windowmove {0} 30 40 windowsize {0} 1000 700", desktop.window_id));
    check_paddle_at_size(&desktop, (1000, 700));
    desktop.press_keys("F11");
    check_paddle_at_size(&desktop, DISPLAY_SIZE);
    desktop.press_keys("alt+Return");
    check_paddle_at_size(&desktop, (1000, 700));
    assert_eq!(desktop.screenshot().centre_of(WHITE), None, "Alt+Enter is no serve");

    desktop.press_keys("F11");
    desktop.wait_for_window_size(DISPLAY_SIZE.0, DISPLAY_SIZE.1);
    desktop.close();
    desktop.launch("play classic", &[]);
    check_paddle_at_size(&desktop, DISPLAY_SIZE);
    desktop.press_keys("F11");
    check_paddle_at_size(&desktop, (1000, 700));
    assert_eq!(desktop.home.read("config.toml"), SLOW_BALL_CONFIG);
    desktop
        .home
        .write("config.toml", format!("{SLOW_BALL_CONFIG}window.width = 640\nwindow.height = 480"));
    desktop.close();
    desktop.launch("play classic", &[]);
    check_paddle_at_size(&desktop, (640, 480));
}

#[test]
fn quitting_in_mid_run_and_continue_return_to_the_same_moment() {
    let mut desktop =
        Desktop::with_game_running(&format!("{SLOW_BALL_CONFIG}ball.size = 20"), "play classic");
    desktop.serve(77);
    desktop.wait_for_ball_to_move();
    desktop.close();
    let save_text = desktop.home.read("saves/classic.json");
    let saved_state =
        &serde_json::from_str::<serde_json::Value>(&save_text).unwrap()["game"]["classic"]["state"];

    desktop.xdotool("mousemove 0 0");
    desktop.launch("", &[]);
    desktop.press_keys("Return");
    desktop.wait_for_screen("Paused");
    let saved_ball =
        ["x", "y"].map(|axis| saved_state["ball"]["centre"][axis].as_f64().unwrap().round() as i32);
    let started = Instant::now();
    let (x, y) = desktop.poll_while_playing("the ball", || desktop.screenshot().centre_of(WHITE));
    // The ball waits during the 1.5 s countdown, and then moves one pixel every 100 ms.
    let pixels_moved = (started.elapsed().as_millis() as u32).saturating_sub(1500).div_ceil(100);
    assert!(
        x.abs_diff(saved_ball[0]).max(y.abs_diff(saved_ball[1])) <= 1 + pixels_moved,
        "{x}, {y}: {save_text}"
    );
    desktop.wait_for_paddle_at(77);
    desktop.wait_for_ball_to_move();
}

#[test]
fn bindings_follow_physical_keys_whatever_the_keyboard_layout() {
    let mut desktop = Desktop::with_window_manager("");
    // Press a key first, because the virtual keyboard's first event would reset the layout.
    desktop.press_keys("shift");
    desktop.run_tool("setxkbmap", "fr");
    desktop.launch("play classic", &[]);
    desktop.xdotool("keydown q");
    desktop.wait_for_paddle_at(30);
}

#[test]
fn a_key_held_since_play_does_not_type_in_or_dismiss_the_name_prompt() {
    let config = format!(
        "{VERTICAL_BALL_CONFIG}bricks.rows = 1\nbricks.columns = 1\npaddle.width = 400\n\
         ball.speed_y = 0.12\nclassic.next_wall = false"
    );
    let desktop = Desktop::with_game_running(&config, "play classic");
    desktop.serve(200);
    desktop.xdotool("keydown Return keydown a");
    desktop.wait_for_screen("Prompt");
    sleep(Duration::from_millis(1200));
    desktop.xdotool("keyup a keyup Return key b Return");
    let score_file_text = desktop.wait_for_score_file();
    assert!(score_file_text.contains("\nclassic\tb\t1\t"), "{score_file_text}");
}

#[test]
fn without_a_sound_device_the_game_plays_in_silence() {
    let mut desktop = Desktop::with_window_manager(SLOW_BALL_CONFIG);
    desktop.launch("play classic", &[("SDL_AUDIODRIVER", "none-such")]);
    desktop.serve(200);
    desktop.wait_for_ball_to_move();
    desktop.close();
}

#[test]
fn a_fatal_error_is_also_shown_in_a_message_box() {
    let mut desktop = Desktop::with_window_manager("");
    desktop.spawn(&mut desktop.home.command("--config gone.toml"));
    eventually("the message box", || {
        desktop.run_tool("wmctrl", "-l").contains("Brickout cannot go on").then_some(())
    });
    desktop.run_tool("wmctrl", "-c Brickout");
    assert_eq!(desktop.exit_code(), Some(1));
    assert!(desktop.home.read("errors").contains("gone.toml: there is no such file"));
}
