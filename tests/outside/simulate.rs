//! Tests of the `brickout simulate` command.

use serde_json::{Value, json};

use crate::home::TempHome;

fn simulate_classic(config: &str, arguments: &str) -> Vec<Value> {
    let output =
        TempHome::with_file("config.toml", config).run(&format!("simulate classic {arguments}"));
    assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_paddle_as_wide_as_the_court_clears_a_thousand_walls() {
    let games = simulate_classic("paddle.width = 400", "--seed 0 --games 1000");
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
    let expected_end_event = json!({
        "event": "end", "seed": 1, "outcome": "won", "ms": 155_257, "bricks": 100, "balls_lost": 0
    });
    assert_eq!(simulate_classic("", "--seed 1")[0], expected_end_event);
    assert_eq!(simulate_classic("", "--seed 0 --games 2")[1], expected_end_event);
}

#[test]
fn the_trace_has_each_touch_and_the_ball_flies_straight_between_them() {
    let mut trace_events = simulate_classic("", "--seed 1 --trace");
    assert_eq!(trace_events.pop().unwrap()["event"], "end");
    assert!(
        trace_events[0]["event"] == "serve" && trace_events.last().unwrap()["bricks_left"] == 0
    );
    for pair in trace_events.windows(2) {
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
            .all(|event| trace_events.iter().any(|line| line["event"] == *event))
    );
}

#[test]
fn a_game_that_cannot_be_won_ends_after_an_hour() {
    let home = TempHome::with_file("config.toml", "ball.speed_x_min = 0\nball.speed_x_max = 0");
    let output = home.run("simulate classic");
    assert!(output.code == Some(0) && output.stderr.contains("cannot be won"), "{}", output.stderr);
    let game: Value = output.stdout.parse().unwrap();
    assert!(game["outcome"] == "timeout" && game["ms"] == 3_600_000, "{game}");
}
