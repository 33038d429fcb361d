//! What players stored with an earlier release opens whole. The samples are never edited.

use serde_json::{Value, json};

use crate::home::{Home, sample};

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
