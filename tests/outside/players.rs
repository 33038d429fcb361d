//! Games for several, in the real window and in `simulate`.

use serde_json::Value;

use crate::desktop::Desktop;
use crate::home::{Home, sample};

const COLORS: [u32; 2] = [0x60d8ff, 0xffa850];

/// The game on a sample set, after the mouse and then the right half of the keyboard have joined.
fn joined(config: &str, set: &str, flag: &str) -> Desktop {
    let mut desktop = Desktop::managed(config);
    desktop.home.write("Set", sample(set));
    let path = desktop.home.path("Set");
    desktop.launch(&format!("play arcade --seed 1 {flag} --levels {}", path.display()), &[]);
    desktop.repeat_until(
        "the mouse join",
        |it| it.shows("Player 2, press"),
        || desktop.click(200, 60),
    );
    desktop.reach("Arcade", || desktop.keys("Return"));
    desktop
}

fn see_paddle(desktop: &Desktop, seat: usize, x: i32) {
    desktop.see(&format!("paddle {seat} at {x}"), |shot| {
        let floor = shot.rows(430..450);
        floor.find(COLORS[seat]).is_some_and(|(seen, _)| seen.abs_diff(x) <= 2)
    });
}

#[test]
fn a_level_is_cleared_with_one_paddle_on_the_mouse_and_one_on_the_keys() {
    let config = "arcade.paddle_size = 190\narcade.help_seconds = 1\narcade.lives = 50\n";
    let desktop = joined(config, "levels-1.txt", "--coop");
    desktop.xdotool("keydown Left");
    desktop.point(399, 300);
    see_paddle(&desktop, 0, 301);
    see_paddle(&desktop, 1, 99);
    desktop.xdotool("keyup Left");
    desktop.reach("TallyScreen", || desktop.click(399, 60));
    desktop.reach("Prompt", || desktop.keys("Escape"));
    desktop.keys("U s Return");
    assert!(desktop.scores().contains("coop-arcade:Set\tUs\t"));
}

#[test]
fn a_game_in_turns_is_played_to_both_signatures() {
    let config = "arcade.paddle_size = 24\narcade.lives = 1\nscores.winners_only = false\n";
    let desktop = joined(config, "levels-wall.txt", "--players 2");
    desktop.reach("Standings", || desktop.click(200, 60));
    assert!(desktop.screen().shows("Player 2 It is your turn"));
    desktop.reach("Prompt", || desktop.keys("Return"));
    assert!(desktop.screen().shows("Player 1, please"));
    desktop.keys("A d a Return");
    desktop.repeat_until("the second prompt", |it| it.shows("Player 2, please"), || {});
    desktop.keys("B o");
    desktop.reach("ScoreTable", || desktop.keys("Return"));
    let file = desktop.scores();
    assert!(file.contains("arcade:Set\tAda\t") && file.contains("arcade:Set\tBo\t"), "{file}");
}

#[test]
fn a_trace_of_two_bots_says_whose_paddle_returned_the_ball() {
    for game in ["arcade --level 3", "tower --skill novice"] {
        let ran = Home::new().run(&format!("simulate {game} --seed 1 --coop --trace"));
        let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
        assert!(lines.iter().all(|it| it["player"].is_number() == (it["event"] == "paddle")));
        assert!([1, 2].iter().all(|&player| lines.iter().any(|it| it["player"] == player)));
        assert!(!Home::new().run(&format!("simulate {game} --trace")).out.contains("player"));
    }
}

#[test]
fn a_game_that_has_no_such_party_is_wrong_usage() {
    let wrong = [
        "play classic --coop",
        "play tower --players 2",
        "play arcade --players 5",
        "play arcade --players 2 --coop",
        "simulate classic --coop",
    ];
    for arguments in wrong {
        assert_eq!(Home::new().run(arguments).code, Some(2), "{arguments}");
    }
}
