//! Tests of the `brickout simulate` command.

use serde_json::{Value, json};

use crate::home::Home;

fn simulate(config: &str, arguments: &str) -> Vec<Value> {
    let output = Home::with("config.toml", config).run(&format!("simulate classic {arguments}"));
    assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_paddle_as_wide_as_the_court_clears_a_thousand_walls() {
    let games = simulate("paddle.width = 400", "--seed 0 --games 1000");
    assert_eq!(games.len(), 1000);
    for (seed, game) in games.iter().enumerate() {
        assert!(
            game["seed"] == seed && game["outcome"] == "won" && game["bricks"] == 100,
            "{game}"
        );
        assert!(game["ms"].as_u64().unwrap() < 15 * 60_000, "{game}");
    }
}

/// Pins the result of one seeded game. Update the expected values only when a game rule changes.
#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let end = json!({"event": "end", "seed": 1, "outcome": "won", "ms": 155_257, "bricks": 100, "balls_lost": 0});
    assert_eq!(simulate("", "--seed 1")[0], end);
    assert_eq!(simulate("", "--seed 0 --games 2")[1], end);
}

#[test]
fn the_trace_has_each_touch_and_the_ball_flies_straight_between_them() {
    let mut lines = simulate("", "--seed 1 --trace");
    assert_eq!(lines.pop().unwrap()["event"], "end");
    assert!(lines[0]["event"] == "serve" && lines.last().unwrap()["bricks_left"] == 0);
    for pair in lines.windows(2) {
        let [from, to] = [&pair[0], &pair[1]]
            .map(|line| ["ms", "x", "y", "vx", "vy"].map(|field| line[field].as_f64().unwrap()));
        assert!(
            [1, 2]
                .iter()
                .all(|&axis| (from[axis] + from[axis + 2] * (to[0] - from[0]) - to[axis]).abs()
                    < 1.0),
            "{pair:?}"
        );
        assert_eq!(pair[1]["paddle_x"].is_number(), pair[1]["event"] == "paddle");
    }
    assert!(
        ["wall", "ceiling", "paddle", "brick"]
            .iter()
            .all(|event| lines.iter().any(|line| line["event"] == *event))
    );
}

#[test]
fn a_game_that_cannot_be_won_ends_after_an_hour() {
    let home = Home::with("config.toml", "ball.speed_x_min = 0\nball.speed_x_max = 0");
    let output = home.run("simulate classic");
    assert!(output.code == Some(0) && output.stderr.contains("cannot be won"), "{}", output.stderr);
    let game: Value = output.stdout.parse().unwrap();
    assert!(game["outcome"] == "timeout" && game["ms"] == 3_600_000, "{game}");
}
