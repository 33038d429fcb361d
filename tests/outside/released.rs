//! What players stored with an earlier release opens whole. The samples are never edited.

use serde_json::{Value, json};

use crate::desktop::{Desktop, Screen, eventually};
use crate::home::{Home, finish, sample};

#[test]
fn every_key_of_the_first_config_is_still_read() {
    let old = String::from_utf8(sample("config-1.toml")).unwrap();
    let ran = Home::with("config.toml", &old).run("config --check");
    assert_eq!((ran.code, ran.errors.as_str()), (Some(0), ""));
    let now: toml::Table = ran.out.parse().unwrap();
    for (section, keys) in old.parse::<toml::Table>().unwrap() {
        keys.as_table()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&now[&section][key], value, "{section}.{key}"));
    }
}

#[test]
fn the_first_score_file_is_still_read() {
    let ran = Home::with("highscores.txt", sample("highscores-1.txt")).run("scores --json");
    let expected = json!([
        {"game": "classic", "name": "=Ana \"A\"", "score": 312, "date": "2026-12-25", "rules": "standard"},
        {"game": "classic", "name": "Søren", "score": 100, "date": null, "rules": null},
        {"game": "strikeout", "name": "Ирина", "score": 226, "date": "2026-12-24", "rules": "custom"},
    ]);
    let mut entries: Value = serde_json::from_str(&ran.out).unwrap();
    for entry in entries.as_array_mut().unwrap() {
        for added in ["from", "to", "seconds"] {
            assert_eq!(entry.as_object_mut().unwrap().remove(added), Some(Value::Null));
        }
    }
    assert_eq!((entries, ran.errors.as_str()), (expected, ""));
}

#[test]
fn the_second_score_file_says_how_far_a_run_got() {
    let ran = Home::with("highscores.txt", sample("highscores-2.txt")).run("scores --json");
    let entries: Value = serde_json::from_str(&ran.out).unwrap();
    let details = |index: usize| json!(["from", "to", "seconds"].map(|it| &entries[index][it]));
    assert_eq!([details(0), details(1)], [json!([null, null, 95]), json!([30, 35, 412])]);
}

/// A display, with a whole folder that an earlier release wrote.
fn released_home(name: &str) -> Desktop {
    let desktop = Desktop::managed("");
    let samples = format!("{}/tests/samples/{name}/.", env!("CARGO_MANIFEST_DIR"));
    let mut copy = desktop.home.isolated("cp");
    assert_eq!(finish(copy.args(["-r", &samples]).arg(desktop.home.path("")), b"").code, Some(0));
    desktop
}

#[test]
fn a_whole_home_of_the_first_release_opens() {
    let mut desktop = released_home("home-1");
    assert!(desktop.home.run("config").out.contains("\nballs = 5"));
    assert!(desktop.home.run("scores --json").out.contains(r#""name":"Ada","score":13440"#));
    desktop.launch("", &[]);
    let go = |label: &str, screen: &str| desktop.reach(screen, || desktop.click_on(label));
    let is_paused = |screen: &Screen| screen.name == "Paused";
    for (run, words) in
        [("Classic", "Balls 4"), ("Arcade: Mine", "13,440"), ("Strike Out", "Points of 200")]
    {
        go("Saved runs", "SavedRuns");
        desktop.repeat_until(run, is_paused, || desktop.click_on(run));
        assert!(desktop.screen().shows(words), "{run}");
        eventually("the title", || {
            desktop.click_on("Quit to title");
            (desktop.screen().name == "Title").then_some(())
        });
    }
    go("Editor", "RestoreDraft");
    go("Go on with it", "Editor");
    assert!(desktop.screen().shows("2 bricks to destroy"));
    desktop.reach("SaveFirst", || desktop.keys("Escape"));
    go("Throw them away", "Title");
    go("Arcade", "Picker");
    go("More sets", "SetBrowser");
    assert!(desktop.screen().shows("1 cleared. High score 13,440, Ada"));
    desktop.close();
    assert_eq!(desktop.home.read("errors"), "");
}

#[test]
fn a_whole_home_of_the_second_release_opens() {
    let mut desktop = released_home("home-2");
    assert_eq!(desktop.home.run("scores --json").out.matches(r#""name":"Ada""#).count(), 3);
    let scores = desktop.home.read("highscores.txt");
    desktop.launch("", &[]);
    let go = |label: &str, screen: &str| desktop.reach(screen, || desktop.click_on(label));
    for (run, words) in [
        ("24 points in 1 roll.", "Points of 200"),
        ("0 bricks destroyed, 100 to go.", "Balls 2"),
        ("100 points, at stage 1.", "Stage 1/9"),
        ("Daily: 2026-12-29", "Stage 1/9"),
        ("26,130 points, at stage 2.", "26,130"),
        ("3 players: 420 / 0 / 0.", "Player 1"),
        ("27,700 points, at level 2.", "Level 2/35"),
        ("12,250 points, at level 3.", "Level 3/3"),
    ] {
        go("Saved runs", "SavedRuns");
        desktop.repeat_until(run, |screen| screen.name == "Paused", || desktop.click_on(run));
        assert!(desktop.screen().shows(words), "{run}");
        eventually("the title", || {
            desktop.click_on("Quit to title");
            (desktop.screen().name == "Title").then_some(())
        });
    }
    go("Editor", "RestoreDraft");
    go("Not now", "Editor");
    assert!(desktop.screen().shows("Ada"));
    desktop.reach("Title", || desktop.keys("Escape"));
    go("Arcade", "Picker");
    assert!(desktop.screen().shows("3/120 medals"));
    go("More sets", "SetBrowser");
    assert!(desktop.screen().shows("1 cleared. High score 12,250, Ada"));
    desktop.close();
    assert_eq!(
        (desktop.home.read("errors"), desktop.home.read("highscores.txt")),
        (String::new(), scores)
    );
}

#[test]
fn every_command_line_of_the_first_release_still_works() {
    let mut desktop = released_home("home-1");
    let (set, config) = (desktop.home.path("levels/Mine"), desktop.home.path("config.toml"));
    let (set, config) = (set.display(), config.display());
    let in_terminal = format!(
        "config;config --check;config --config {config};scores;scores --json;paths;levels {set} Mine;levels Mine --json;\
         simulate classic --games 3;simulate classic --seed 1 --trace;simulate arcade --level 2 --seed 1 --trace;\
         simulate arcade --levels Mine --games 2;strikeout --seed 1;strikeout --dice 4,3,3 --target 10"
    );
    for arguments in in_terminal.split(';') {
        let ran = finish(&mut desktop.home.command(arguments), b"1\n");
        assert!(ran.code == Some(0) && ran.errors.is_empty(), "{arguments}: {}", ran.errors);
    }
    let in_window = [
        (set.to_string(), "Level 1/3"),
        ("play classic --seed 1 --autoplay".into(), "Balls"),
        ("play arcade --levels Mine --level 3".into(), "Level 3/3"),
        ("play strikeout --seed 1".into(), "Sum to dodge"),
        ("edit".into(), "New set"),
        (format!("edit {set}"), "Fuse"),
    ];
    for (arguments, words) in in_window {
        desktop.launch(&arguments, &[]);
        assert!(desktop.screen().shows(words), "{arguments}");
        desktop.close();
    }
}
