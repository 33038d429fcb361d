//! Tests of level sets with the commands `levels`, `simulate arcade`, `play arcade` and
//! `brickout FILE`.

use std::fs;

use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::home::{TempHome, json_lines, read_sample, run_to_completion};

/// A home whose `levels/` has the sample set as `Mine`, and as `Torn` with its first level damaged.
fn home_with_sample_sets() -> TempHome {
    let home = TempHome::new();
    let set_text = String::from_utf8(read_sample("levels-1.txt")).unwrap();
    fs::create_dir(home.path("levels")).unwrap();
    home.write("levels/Torn", set_text.replacen("**", "*Q", 1));
    home.write("levels/Mine", set_text);
    home
}

/// Returns an integer field of a JSON object, and panics if the field is missing.
fn integer_field(line: &Value, field: &str) -> u64 {
    line[field].as_u64().expect(field)
}

#[test]
fn a_level_set_of_the_first_release_is_still_read() {
    let output = home_with_sample_sets().run("levels mine --json");
    let expected_levels = json!([
        {"title": "Fuse", "author": "Brickout", "bricks": 14, "level": 1, "features": []},
        {"title": "Nothing", "author": "Brickout", "bricks": 0, "level": 2, "features": []},
        {"title": "Café", "author": "", "bricks": 29, "level": 3, "features": []},
    ]);
    assert_eq!(
        (output.code, json_lines(&output)),
        (Some(0), vec![json!({"file": "mine", "levels": expected_levels})])
    );
}

#[test]
fn a_file_of_codes_has_the_same_levels_and_features_as_its_set() {
    let home = TempHome::with_file("Set", read_sample("levels-2.txt"));
    let run_on = |file, flag| home.run(&format!("levels {} {flag}", home.path(file).display()));
    home.write("Codes", run_on("Set", "--code").stdout);
    let [of_set, of_codes] =
        ["Set", "Codes"].map(|it| json_lines(&run_on(it, "--json"))[0].clone());
    assert_eq!(of_set["levels"], of_codes["levels"]);
    assert_eq!(of_set["levels"][2]["features"], json!(["bumpers", "boss"]));
    assert_eq!(home.read("Codes").lines().count(), 3);
}

#[test]
fn the_campaigns_file_gives_the_same_games_as_the_campaign() {
    let home = TempHome::with_file("Copy", include_str!("../../assets/campaign.txt"));
    let built_in = home.run("simulate arcade --seed 1");
    let copy =
        home.run(&format!("simulate arcade --seed 1 --levels {}", home.path("Copy").display()));
    assert_eq!((json_lines(&built_in).len(), built_in.stdout), (35, copy.stdout));
}

#[test]
fn levels_prints_a_line_for_each_file_and_a_message_for_each_problem() {
    let home = home_with_sample_sets();
    home.write("levels/Huge", vec![b'.'; (16 << 20) + 1]);
    let output = home.run("levels Torn Missing Huge Mine --json");
    let level_counts: Vec<_> =
        json_lines(&output).iter().map(|file| file["levels"].as_array().unwrap().len()).collect();
    assert_eq!((output.code, level_counts), (Some(1), vec![2, 0, 0, 3]));
    for expected_message in [
        "Torn, line 23: level 1 is left out",
        "Missing: there is no such file",
        "Huge: it is over the limit of 16 MB",
    ] {
        assert!(output.stderr.contains(expected_message), "{}", output.stderr);
    }
}

#[test]
fn sets_are_found_by_name_in_the_other_games_folders() {
    for folder in [
        "user/.lbreakouthd/levels",
        "user/.lgames/lbreakout2-levels",
        "share/games/lbreakout2/levels",
    ] {
        let home = TempHome::new();
        fs::create_dir_all(home.path(folder)).unwrap();
        home.write(&format!("{folder}/Found"), read_sample("levels-1.txt"));
        let output = run_to_completion(
            home.command("levels Found").env("XDG_DATA_DIRS", home.path("share")),
            b"",
        );
        assert!(output.stdout.contains(&format!("{folder}/Found: 3 levels")), "{}", output.stderr);
    }
}

#[test]
fn simulate_plays_each_undamaged_level_as_its_own_game() {
    let home = home_with_sample_sets();
    let output = home.run("simulate arcade --levels Torn --seed 7");
    let [empty_level_result, played_level_result] = &json_lines(&output)[..] else {
        panic!("{}", output.stdout)
    };
    assert!(output.code == Some(0) && output.stderr.contains("level 1 is left out"));
    assert!(
        empty_level_result["level"] == 2
            && empty_level_result["outcome"] == "won"
            && empty_level_result["ms"] == 0
            && empty_level_result["seed"] == 7
    );
    assert!(
        played_level_result["level"] == 3
            && played_level_result["outcome"] == "won"
            && integer_field(played_level_result, "bricks") >= 29
    );
    let trace_events =
        json_lines(&home.run("simulate arcade --levels Mine --level 3 --seed 8 --trace"));
    assert!(
        trace_events[0]["event"] == "serve" && trace_events.last() == Some(played_level_result)
    );
}

#[test]
fn the_bot_clears_each_level_of_the_campaign_briskly() {
    let games = json_lines(&TempHome::new().run("simulate arcade --seed 0 --games 5"));
    assert!(games.len() >= 150);
    for games_of_level in games.chunks(5) {
        assert!(
            games_of_level
                .iter()
                .all(|game| game["outcome"] == "won" && integer_field(game, "ms") < 300_000),
            "{games_of_level:?}"
        );
        assert!(
            games_of_level
                .iter()
                .filter(|game| integer_field(game, "last_three_ms") < 15_000)
                .count()
                >= 3,
            "{games_of_level:?}"
        );
    }
}

#[test]
fn a_bad_level_or_file_exits_with_1_and_a_bad_argument_with_2() {
    let home = home_with_sample_sets();
    for (arguments, code, expected_message) in [
        ("simulate arcade --level 99", 1, "there is no level 99"),
        ("simulate arcade --levels Torn --level 1", 1, "level 1 is damaged"),
        ("play arcade --levels Missing", 1, "no such file"),
        ("missing.txt", 1, "no such file"),
        ("simulate arcade --level 0", 2, "--level"),
        ("simulate classic --level 1", 2, "only for arcade"),
        ("play strikeout --levels Mine", 2, "only for arcade"),
        ("scoers", 2, "'scores'"),
        ("arcade", 2, "play arcade"),
        ("Mine scores", 2, "not both"),
    ] {
        let output = home.run(arguments);
        assert!(
            output.code == Some(code) && output.stderr.contains(expected_message),
            "{arguments}: {}",
            output.stderr
        );
    }
}

#[test]
fn a_set_given_to_the_executable_is_played_in_the_window() {
    let mut desktop = Desktop::with_window_manager("window.widen = false");
    desktop.home.write("Mine", read_sample("levels-1.txt"));
    desktop.launch(&desktop.home.path("Mine").display().to_string(), &[]);
    desktop.move_pointer(123, 300);
    desktop.wait_for_paddle_at(123);
    desktop.repeat_until_screen("TallyScreen", || desktop.click(123, 60));
    assert!(desktop.home.read("progress.json").contains("\"score\""));
    desktop.close();
    assert_eq!(desktop.exit_code(), Some(0));
    assert!(desktop.home.read("highscores.txt").contains("arcade:Mine\tPlayer"));
}

#[test]
#[cfg(unix)]
fn escape_characters_in_a_file_name_are_not_printed() {
    let damaged_set = [read_sample("levels-1.txt"), b"Level:\n".to_vec()].concat();
    let home = TempHome::with_file("a\x1b[2Jb", damaged_set);
    let output = home.run(&format!("levels {}", home.path("a\x1b[2Jb").display()));
    assert!(output.stdout.contains("a[2Jb: 3 levels") && output.stderr.contains("a[2Jb, line"));
    assert!(!(output.stdout + &output.stderr).contains('\x1b'));
}

#[test]
fn the_bots_that_miss_lose_more_lives_than_the_expert_and_bosses_have_no_level() {
    let total_lives_lost = |skill: &str| {
        let games = json_lines(
            &TempHome::new()
                .run(&format!("simulate arcade --seed 1 --games 6 --boss 4 --skill {skill}")),
        );
        assert!(games.iter().all(|game| game["boss"] == 4 && game.get("level").is_none()));
        games.iter().map(|game| integer_field(game, "lives_lost")).sum::<u64>()
    };
    assert!(["expert", "average", "novice"].map(total_lives_lost).is_sorted_by(|a, b| a < b));
    assert_eq!(json_lines(&TempHome::new().run("simulate arcade --seed 1")).len(), 35);
}
