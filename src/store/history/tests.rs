//! Tests of the history file.

use std::fs;

use super::{Ending, FinishedRun, History, add};

const SAMPLE: &str = include_str!("../../../tests/samples/history-1.jsonl");

fn load(bytes: impl AsRef<[u8]>) -> History {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("history.jsonl");
    fs::write(&path, bytes).unwrap();
    History::load(&path).unwrap()
}

#[test]
fn the_sample_of_version_1_is_read_whole() {
    let history = load(SAMPLE);
    assert!(history.problems.is_empty());
    let games = Vec::from_iter(history.runs.iter().map(|run| run.game.as_str()));
    assert_eq!(games, ["classic", "daily:2026-12-31", "tower"]);
    let result = &history.runs[1].result;
    let climb = result.climb.as_ref().unwrap();
    assert_eq!((result.ending, climb.stage_scores.last()), (Ending::Lost, Some(&result.score)));
    assert_eq!(Vec::from_iter(climb.build().picks()), climb.perks);
}

#[test]
fn a_bad_line_is_named_and_kept_and_a_run_is_added_only_once() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("history.jsonl");
    let original = format!("{SAMPLE}{{\"version\":2}}\n{{\"version\":1,\"id");
    fs::write(&path, &original).unwrap();
    let known_run = load(SAMPLE).runs[0].clone();
    // The id 1 is part of every line's text.
    let runs = [FinishedRun { id: 1, ..known_run.clone() }, known_run];
    for _ in 0..2 {
        add(&path, &runs).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap().starts_with(&original));
    let history = History::load(&path).unwrap();
    assert_eq!(history.runs[3..], runs[..1]);
    let messages = history.problems.messages();
    assert!(messages[0].contains("line 4: this run is left out, as it is from a newer Brickout"));
    assert!(messages[1].contains("line 5: this run is left out, as it is damaged"));
}
