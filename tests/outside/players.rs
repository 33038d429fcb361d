//! Tests of multiplayer games, in a real window and with the `simulate` command.

use serde_json::Value;

use crate::desktop::Desktop;
use crate::home::{TempHome, read_sample};

const PLAYER_COLORS: [u32; 2] = [0x60d8ff, 0xffa850];

/// Starts a two-player game on a sample level set, with one player on the mouse and one on the
/// keys.
fn start_two_player_game(config: &str, set: &str, flag: &str) -> Desktop {
    let mut desktop = Desktop::with_window_manager(&format!("window.widen = false\n{config}"));
    desktop.home.write("Set", read_sample(set));
    let path = desktop.home.path("Set");
    desktop.launch(&format!("play arcade --seed 1 {flag} --levels {}", path.display()), &[]);
    desktop.repeat_until(
        "the mouse join",
        |it| it.shows_text("Player 2, press"),
        || desktop.click(200, 60),
    );
    desktop.repeat_until_screen("Arcade", || desktop.press_keys("Return"));
    desktop
}

fn wait_for_player_paddle(desktop: &Desktop, player: usize, x: i32) {
    desktop.wait_for_screenshot(&format!("paddle {player} at {x}"), |shot| {
        let paddle_strip = shot.crop_to_rows(430..450);
        paddle_strip.centre_of(PLAYER_COLORS[player]).is_some_and(|(seen, _)| seen.abs_diff(x) <= 2)
    });
}

#[test]
fn a_level_is_cleared_with_one_paddle_on_the_mouse_and_one_on_the_keys() {
    let config = "arcade.paddle_size = 190\narcade.help_seconds = 1\narcade.lives = 50\n";
    let desktop = start_two_player_game(config, "levels-1.txt", "--coop");
    desktop.xdotool("keydown Left");
    desktop.move_pointer(399, 300);
    wait_for_player_paddle(&desktop, 0, 301);
    wait_for_player_paddle(&desktop, 1, 99);
    desktop.xdotool("keyup Left");
    desktop.repeat_until_screen("TallyScreen", || desktop.click(399, 60));
    desktop.repeat_until_screen("Prompt", || desktop.press_keys("Escape"));
    desktop.press_keys("U s Return");
    assert!(desktop.wait_for_score_file().contains("coop-arcade:Set\tUs\t"));
}

#[test]
fn a_game_in_turns_ends_with_both_players_entering_their_names() {
    let config = "arcade.paddle_size = 24\narcade.lives = 1\nscores.winners_only = false\n";
    let desktop = start_two_player_game(config, "levels-wall.txt", "--players 2");
    desktop.repeat_until_screen("Standings", || desktop.click(200, 60));
    assert!(desktop.screen().shows_text("Player 2 It is your turn"));
    desktop.repeat_until_screen("Prompt", || desktop.press_keys("Return"));
    assert!(desktop.screen().shows_text("Player 1, please"));
    desktop.press_keys("A d a Return");
    desktop.repeat_until("the second prompt", |it| it.shows_text("Player 2, please"), || {});
    desktop.press_keys("B o");
    desktop.repeat_until_screen("ScoreTable", || desktop.press_keys("Return"));
    let score_file_text = desktop.wait_for_score_file();
    assert!(
        score_file_text.contains("arcade:Set\tAda\t")
            && score_file_text.contains("arcade:Set\tBo\t"),
        "{score_file_text}"
    );
}

#[test]
fn a_trace_of_two_bots_says_whose_paddle_returned_the_ball() {
    for game in ["arcade --level 3", "tower --skill novice"] {
        let output = TempHome::new().run(&format!("simulate {game} --seed 1 --coop --trace"));
        let trace_events: Vec<Value> =
            output.stdout.lines().map(|line| line.parse().unwrap()).collect();
        assert!(
            trace_events.iter().all(|it| it["player"].is_number() == (it["event"] == "paddle"))
        );
        assert!([1, 2].iter().all(|&player| trace_events.iter().any(|it| it["player"] == player)));
        assert!(
            !TempHome::new().run(&format!("simulate {game} --trace")).stdout.contains("player")
        );
    }
}

#[test]
fn an_unsupported_multiplayer_option_is_a_usage_error() {
    let invalid_command_lines = [
        "play classic --coop",
        "play tower --players 2",
        "play arcade --players 5",
        "play arcade --players 2 --coop",
        "simulate classic --coop",
    ];
    for arguments in invalid_command_lines {
        assert_eq!(TempHome::new().run(arguments).code, Some(2), "{arguments}");
    }
}
