//! Tests that files saved by earlier releases still load completely. The samples are never edited.

use serde_json::{Value, json};

use crate::desktop::{Desktop, ScreenLogEntry, eventually};
use crate::home::{TempHome, read_sample, run_to_completion};

#[test]
fn every_key_of_the_first_config_is_still_read() {
    let released_config = String::from_utf8(read_sample("config-1.toml")).unwrap();
    let output = TempHome::with_file("config.toml", &released_config).run("config --check");
    assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
    let printed_config: toml::Table = output.stdout.parse().unwrap();
    for (section, keys) in released_config.parse::<toml::Table>().unwrap() {
        keys.as_table().unwrap().iter().for_each(|(key, value)| {
            assert_eq!(&printed_config[&section][key], value, "{section}.{key}")
        });
    }
}

#[test]
fn the_first_score_file_is_still_read() {
    let output =
        TempHome::with_file("highscores.txt", read_sample("highscores-1.txt")).run("scores --json");
    let expected_entries = json!([
        {"game": "classic", "name": "=Ana \"A\"", "score": 312,
         "date": "2026-12-25", "rules": "standard"},
        {"game": "classic", "name": "Søren", "score": 100, "date": null, "rules": null},
        {"game": "strikeout", "name": "Ирина", "score": 226,
         "date": "2026-12-24", "rules": "custom"},
    ]);
    let mut entries: Value = serde_json::from_str(&output.stdout).unwrap();
    for entry in entries.as_array_mut().unwrap() {
        for newer_field in ["from", "to", "seconds", "tier"] {
            assert_eq!(entry.as_object_mut().unwrap().remove(newer_field), Some(Value::Null));
        }
    }
    assert_eq!((entries, output.stderr.as_str()), (expected_entries, ""));
}

#[test]
fn the_second_score_file_says_how_far_a_run_got() {
    let output =
        TempHome::with_file("highscores.txt", read_sample("highscores-2.txt")).run("scores --json");
    let entries: Value = serde_json::from_str(&output.stdout).unwrap();
    let run_details = |index: usize| json!(["from", "to", "seconds"].map(|it| &entries[index][it]));
    assert_eq!([run_details(0), run_details(1)], [json!([null, null, 95]), json!([30, 35, 412])]);
}

/// Starts a desktop whose home is a copy of a sample folder that an earlier release wrote.
fn desktop_with_sample_home(name: &str) -> Desktop {
    let desktop = Desktop::with_window_manager("");
    let sample_folder = format!("{}/tests/samples/{name}/.", env!("CARGO_MANIFEST_DIR"));
    let mut copy_command = desktop.home.isolated_command("cp");
    assert_eq!(
        run_to_completion(
            copy_command.args(["-r", &sample_folder]).arg(desktop.home.path("")),
            b""
        )
        .code,
        Some(0)
    );
    desktop
}

/// Leaves a paused run. The other ways to wait for a screen would resume it.
fn quit_to_title(desktop: &Desktop) {
    eventually("the title", || {
        desktop.click_label("Quit to title");
        (desktop.screen().name == "Title").then_some(())
    });
}

#[test]
fn a_whole_home_of_the_first_release_opens() {
    let mut desktop = desktop_with_sample_home("home-1");
    assert!(desktop.home.run("config").stdout.contains("\nballs = 5"));
    assert!(desktop.home.run("scores --json").stdout.contains(r#""name":"Ada","score":13440"#));
    desktop.launch("", &[]);
    let click_to_open = |label: &str, screen: &str| {
        desktop.repeat_until_screen(screen, || desktop.click_label(label))
    };
    let is_paused = |screen: &ScreenLogEntry| screen.name == "Paused";
    for (run, expected_text) in
        [("Classic", "Balls 4"), ("Arcade: Mine", "13,440"), ("Strike Out", "Points of 200")]
    {
        click_to_open("Saved runs", "SavedRuns");
        desktop.repeat_until(run, is_paused, || desktop.click_label(run));
        assert!(desktop.screen().shows_text(expected_text), "{run}");
        quit_to_title(&desktop);
    }
    click_to_open("Editor", "RestoreDraft");
    click_to_open("Go on with it", "Editor");
    assert!(desktop.screen().shows_text("2 bricks to destroy"));
    desktop.repeat_until_screen("SaveFirst", || desktop.press_keys("Escape"));
    click_to_open("Throw them away", "Title");
    click_to_open("Arcade", "Picker");
    click_to_open("More sets", "SetBrowser");
    assert!(desktop.screen().shows_text("1 cleared. High score 13,440, Ada"));
    desktop.close();
    assert_eq!(desktop.home.read("errors"), "");
}

#[test]
fn a_whole_home_of_the_second_release_opens() {
    let mut desktop = desktop_with_sample_home("home-2");
    assert_eq!(desktop.home.run("scores --json").stdout.matches(r#""name":"Ada""#).count(), 3);
    let scores_before = desktop.home.read("highscores.txt");
    desktop.launch("", &[]);
    let click_to_open = |label: &str, screen: &str| {
        desktop.repeat_until_screen(screen, || desktop.click_label(label))
    };
    for (run, expected_text) in [
        ("24 points in 1 roll.", "Points of 200"),
        ("0 bricks destroyed, 100 to go.", "Balls 2"),
        ("100 points, at stage 1.", "Stage 1/9"),
        ("Daily: 2026-12-29", "Stage 1/9"),
        ("26,130 points, at stage 2.", "26,130"),
        ("3 players: 420 / 0 / 0.", "Player 1"),
        ("27,700 points, at level 2.", "Level 2/35"),
        ("12,250 points, at level 3.", "Level 3/3"),
    ] {
        click_to_open("Saved runs", "SavedRuns");
        desktop.repeat_until(run, |screen| screen.name == "Paused", || desktop.click_label(run));
        assert!(desktop.screen().shows_text(expected_text), "{run}");
        quit_to_title(&desktop);
    }
    click_to_open("Editor", "RestoreDraft");
    click_to_open("Not now", "Editor");
    assert!(desktop.screen().shows_text("Ada"));
    desktop.repeat_until_screen("Title", || desktop.press_keys("Escape"));
    click_to_open("Arcade", "Picker");
    assert!(desktop.screen().shows_text("3/120 medals"));
    click_to_open("More sets", "SetBrowser");
    assert!(desktop.screen().shows_text("1 cleared. High score 12,250, Ada"));
    desktop.close();
    assert_eq!(
        (desktop.home.read("errors"), desktop.home.read("highscores.txt")),
        (String::new(), scores_before)
    );
}

#[test]
fn a_home_from_before_the_mechanics_opens_with_its_small_boss_and_its_results() {
    let mut desktop = desktop_with_sample_home("home-3");
    desktop.launch("", &[]);
    let click_to_open = |label: &str, screen: &str| {
        desktop.repeat_until_screen(screen, || desktop.click_label(label))
    };
    click_to_open("Saved runs", "SavedRuns");
    click_to_open("1,000 points, against Foreman Bolt.", "Paused");
    assert!(desktop.screen().shows_text("Boss 4"));
    quit_to_title(&desktop);
    click_to_open("Arcade", "Picker");
    click_to_open("More sets", "SetBrowser");
    assert!(desktop.screen().shows_text("1 cleared"));
    desktop.close();
    assert_eq!(desktop.home.read("errors"), "");
}

/// Runs each of the command lines, which are separated by semicolons.
fn check_terminal_commands(desktop: &Desktop, command_lines: &str) {
    for arguments in command_lines.split(';') {
        let output = run_to_completion(&mut desktop.home.command(arguments), b"1\n");
        assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""), "{arguments}");
    }
}

/// Opens the window with each of the command lines, and looks for the text beside it.
fn check_window_commands(desktop: &mut Desktop, command_lines: &[(&str, &str)]) {
    for (arguments, expected_text) in command_lines {
        desktop.launch(arguments, &[]);
        assert!(desktop.screen().shows_text(expected_text), "{arguments}");
        desktop.close();
    }
}

#[test]
fn every_command_line_of_the_first_release_still_works() {
    let mut desktop = desktop_with_sample_home("home-1");
    let set_path = desktop.home.path("levels/Mine").display().to_string();
    let config_path = desktop.home.path("config.toml").display().to_string();
    let terminal_command_lines = format!(
        "config;config --check;config --config {config_path};scores;scores --json;paths;\
         levels {set_path} Mine;levels Mine --json;\
         simulate classic --games 3;simulate classic --seed 1 --trace;\
         simulate arcade --level 2 --seed 1 --trace;\
         simulate arcade --levels Mine --games 2;strikeout --seed 1;\
         strikeout --dice 4,3,3 --target 10"
    );
    check_terminal_commands(&desktop, &terminal_command_lines);
    let window_command_lines = [
        (set_path.as_str(), "Level 1/3"),
        ("play classic --seed 1 --autoplay", "Balls"),
        ("play arcade --levels Mine --level 3", "Level 3/3"),
        ("play strikeout --seed 1", "Sum to dodge"),
        ("edit", "New set"),
        (&format!("edit {set_path}"), "Fuse"),
    ];
    check_window_commands(&mut desktop, &window_command_lines);
}

#[test]
fn every_command_line_that_the_second_release_added_still_works() {
    let mut desktop = Desktop::with_window_manager("");
    check_terminal_commands(
        &desktop,
        "perks;perks --json;simulate arcade --boss 1 --skill novice;\
         simulate arcade --level 1 --coop --trace;simulate tower --daily --skill average;\
         simulate tower --daily 2026-12-25 --games 2;\
         simulate tower --seed 1 --perks twin,spark --coop --skill expert --trace",
    );
    let window_command_lines = [
        ("play tower --seed 1 --perks twin,spark", "Stage 1/9"),
        ("play tower --daily 2026-12-25 --autoplay --skill novice", "Stage 1/9"),
        ("play tower --coop --autoplay", "Stage 1/9"),
        ("play arcade --boss 2", "Boss 2"),
        ("play arcade --coop", "Player 2"),
        ("play arcade --players 3", "Player 3"),
    ];
    check_window_commands(&mut desktop, &window_command_lines);
}
