//! The real window on a desktop where other things happen too.

use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{ACCENT, Desktop, PADDLE, SCREEN, Shot, WHITE, eventually};
use crate::window::STRAIGHT_DOWN;

/// A ball that takes 24 s to fall.
const SLOW: &str =
    "ball.speed_y = 0.01\nball.speed_x_min = 0.01\nball.speed_x_max = 0.01\nbricks.colors = red\n";

impl Desktop {
    fn with_a_ball_in_play() -> Self {
        let desktop = Self::playing(SLOW, "play classic");
        desktop.click(200, 400);
        desktop.see_ball_move();
        desktop
    }

    #[track_caller]
    fn see_pause(&self) -> Shot {
        self.see("the pause screen", |shot| shot.count(ACCENT) > 5000);
        sleep(Duration::from_millis(300));
        self.shot()
    }

    /// Pushes the pointer far to the right, and says whether it is still in the window.
    fn grabs_pointer(&self) -> bool {
        let [left, _, width, _] = self.geometry();
        let place = self.xdotool("mousemove_relative 600 0 getmouselocation");
        place.strip_prefix("x:").unwrap().split(' ').next().unwrap().parse::<i32>().unwrap()
            < left + width
    }

    /// Opens another program's window, which takes the focus.
    fn open_other_window(&mut self) {
        self.start("xev", &["-name", "Other", "-geometry", "100x100+0+0"]);
        self.xdotool(&format!("windowactivate --sync {}", self.find_window("^Other$")));
    }
}

#[test]
fn the_pointer_is_held_in_play_and_free_in_pause() {
    let desktop = Desktop::with_a_ball_in_play();
    assert!(desktop.grabs_pointer());
    desktop.see_paddle_at(370);
    desktop.keys("Escape");
    desktop.see_pause();
    assert!(!desktop.grabs_pointer());
    desktop.keys("Escape");
    desktop.see_ball_move();
    assert!(desktop.grabs_pointer());
}

#[test]
fn losing_the_focus_pauses_and_the_click_that_brings_it_back_only_focuses() {
    let mut desktop = Desktop::with_a_ball_in_play();
    desktop.open_other_window();
    desktop.see_pause();
    assert!(!desktop.grabs_pointer());
    let resume = (200, 206);
    desktop.click(resume.0, resume.1);
    eventually("the focus", || {
        (desktop.xdotool("getactivewindow").trim() == desktop.window).then_some(())
    });
    sleep(Duration::from_millis(500));
    desktop.see_pause();
    desktop.click(resume.0, resume.1);
    desktop.see_ball_move();
}

#[test]
fn a_process_stopped_for_two_seconds_comes_back_paused() {
    let desktop = Desktop::with_a_ball_in_play();
    desktop.signal("STOP");
    let before = desktop.shot().find(WHITE).unwrap();
    sleep(Duration::from_secs(2));
    desktop.signal("CONT");
    desktop.see_pause();
    desktop.keys("Escape");
    let after = eventually("the ball", || desktop.shot().find(WHITE));
    assert!(after.1 - before.1 < 10, "from {before:?} to {after:?}; two seconds are 20 pixels");
}

#[test]
fn minimising_pauses_and_all_is_drawn_again_afterwards() {
    let desktop = Desktop::with_a_ball_in_play();
    desktop.xdotool(&format!("windowminimize --sync {}", desktop.window));
    eventually("the save", || desktop.home.path("saves/classic.json").exists().then_some(()));
    desktop.xdotool(&format!("windowactivate --sync {}", desktop.window));
    let paused = desktop.see_pause();
    desktop.tool("xrefresh", "-white");
    desktop.see("the same picture", |shot| *shot == paused);
}

#[test]
fn a_window_that_never_had_the_focus_still_plays() {
    let mut desktop = Desktop::bare(SLOW);
    desktop.launch("play classic", &[]);
    desktop.click(120, 300);
    desktop.see_ball_move();
    desktop.see_paddle_at(120);
}

#[test]
fn the_paddle_is_under_the_pointer_at_any_size_and_the_size_is_remembered() {
    let mut desktop = Desktop::playing(SLOW, "play classic");
    let check = |desktop: &Desktop, (width, height): (i32, i32)| {
        desktop.see_court_at_size(width, height);
        for x in [width / 2 - height / 4, width / 2 + 77] {
            desktop.point(x, height / 2);
            desktop.see_paddle_at(x);
        }
    };
    check(&desktop, (400, 500));
    desktop.xdotool(&format!("windowmove {0} 30 40 windowsize {0} 1000 700", desktop.window));
    check(&desktop, (1000, 700));
    desktop.keys("F11");
    check(&desktop, SCREEN);
    desktop.keys("alt+Return");
    check(&desktop, (1000, 700));
    assert_eq!(desktop.shot().find(WHITE), None, "Alt+Enter is no serve");

    desktop.keys("F11");
    desktop.see_size(SCREEN.0, SCREEN.1);
    desktop.close();
    desktop.launch("play classic", &[]);
    check(&desktop, SCREEN);
    desktop.keys("F11");
    check(&desktop, (1000, 700));
    assert_eq!(desktop.home.read("config.toml"), SLOW);
    desktop.home.write("config.toml", format!("{SLOW}window.width = 640\nwindow.height = 480"));
    desktop.close();
    desktop.launch("play classic", &[]);
    check(&desktop, (640, 480));
}

#[test]
fn quitting_in_mid_run_and_continue_return_to_the_same_moment() {
    let mut desktop = Desktop::playing(&format!("{SLOW}ball.size = 20"), "play classic");
    desktop.click(77, 400);
    desktop.see_ball_move();
    desktop.close();
    let saved = desktop.home.read("saves/classic.json");
    let state =
        &serde_json::from_str::<serde_json::Value>(&saved).unwrap()["game"]["classic"]["state"];

    desktop.xdotool("mousemove 0 0");
    desktop.launch("", &[]);
    desktop.keys("Return");
    desktop.see("the pause screen over the game", |shot| {
        shot.count(ACCENT) > 5000 && shot.count(0xf03848) == 0
    });
    desktop.keys("Return");
    let (x, y) = eventually("the ball", || desktop.shot().find(WHITE));
    let [saved_x, saved_y] =
        ["x", "y"].map(|axis| state["ball"]["centre"][axis].as_f64().unwrap().round() as i32);
    assert!(x.abs_diff(saved_x) <= 1 && y.abs_diff(saved_y) <= 1, "{x}, {y} and {saved}");
    desktop.see_paddle_at(77);
    desktop.see_ball_move();
}

#[test]
fn bindings_are_places_on_the_keyboard_whatever_its_layout() {
    let mut desktop = Desktop::managed("");
    // The first event from the test's keyboard would bring its own layout along.
    desktop.keys("shift");
    desktop.tool("setxkbmap", "fr");
    desktop.launch("play classic", &[]);
    desktop.xdotool("keydown q");
    desktop.see_paddle_at(30);
}

#[test]
fn a_key_held_from_play_neither_types_nor_dismisses() {
    let config = format!(
        "{STRAIGHT_DOWN}bricks.rows = 1\nbricks.columns = 1\npaddle.width = 400\nball.speed_y = 1\nclassic.next_wall = false"
    );
    let desktop = Desktop::playing(&config, "play classic");
    desktop.xdotool("keydown Return keydown a");
    desktop.see("the prompt", |shot| shot.has_title(crate::desktop::GOOD_NEWS));
    sleep(Duration::from_millis(1200));
    desktop.xdotool("keyup a keyup Return key b Return");
    let file = eventually("the score", || {
        Some(desktop.home.read("highscores.txt")).filter(|file| !file.is_empty())
    });
    assert!(file.contains("\nclassic\tb\t1\t"), "{file}");
}

#[test]
fn without_a_sound_device_the_game_plays_in_silence() {
    let mut desktop = Desktop::managed("");
    desktop.launch("play classic", &[("SDL_AUDIODRIVER", "none-such")]);
    desktop.click(200, 300);
    desktop.see_ball_move();
    assert!(desktop.shot().find(PADDLE).is_some());
    desktop.close();
}

#[test]
fn a_fatal_error_is_also_shown_in_a_message_box() {
    let mut desktop = Desktop::managed("");
    desktop.spawn(&mut desktop.home.command("--config gone.toml"));
    eventually("the message box", || {
        desktop.tool("wmctrl", "-l").contains("Brickout cannot go on").then_some(())
    });
    desktop.tool("wmctrl", "-c Brickout");
    assert_eq!(desktop.exit_code(), Some(1));
    assert!(desktop.home.read("errors").contains("gone.toml: there is no such file"));
}
