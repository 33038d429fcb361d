//! Tests of the Records screen.

use super::harness::{TestApp, sample};
use super::rivals::RIVAL_LINE;
use crate::input::{Button, Key, Pad};

impl TestApp {
    /// Opens Records in a home with a lost run of Classic, a lost daily and a won run of Tower.
    pub fn in_records(config: &str) -> Self {
        let mut game = Self::on_sample_day(config);
        game.put("history.jsonl", &sample("history-1.jsonl"));
        game.choose("Records");
        game
    }
}

#[test]
fn a_finished_climb_shows_its_stages_and_can_be_copied_and_played_again() {
    let mut game = TestApp::in_records("");
    let list = game.press(&[Key::RIGHT]).text();
    assert!(list.contains("Won, custom") && list.contains("Lost at stage 2"), "{list}");
    assert_eq!(game.press(&[Key::DOWN; 3]).press(&[Key::ENTER]).screen(), "Records");
    let details = game.press(&[Key::UP, Key::UP, Key::ENTER]).text();
    for expected in ["Seed 1, tier 1, Ace", "Boss 282,220 1,362,430", "2 32,560 50,780"] {
        assert!(details.contains(expected), "{details}");
    }
    assert!(game.choose("Build").text().contains("Hit with the gold centre"));
    assert_eq!(
        game.press(&[Key::ESCAPE]).copy_result_as("Al"),
        "Brickout Tower seed 1, tier 1, Ace, practice: 1,362,430 ●●●●●●●●● by Al (rules 1: 18220 \
         50780 112400 205030 336090 536670 769100 1080210 1362430)"
    );
    assert!(game.choose("Play again").text().contains("Seed 1. Tier 1"));
}

#[test]
fn the_totals_and_the_chart_cover_ten_thousand_runs_and_leave_out_practice() {
    let daily_run = sample("history-1.jsonl").lines().nth(1).unwrap().to_owned();
    let won_run = daily_run.replace("74300", "274300").replace("lost", "won");
    let practice_run = daily_run.replace("\"is_practice\":false", "\"is_practice\":true");
    let mut game = TestApp::on_sample_day("");
    game.put("history.jsonl", &format!("{daily_run}\n{won_run}\n{practice_run}\n").repeat(5000));
    let text = game.choose("Records").click_on("Stats").text();
    let totals =
        "Runs 10,000 Wins 5,000 Furthest 2 Best 274,300 Average 174,300 Time in play 108h 20m";
    assert!(text.contains(totals) && text.contains("average of 200"), "{text}");
}

#[test]
fn a_pad_reaches_a_past_day_in_the_calendar_and_practises_it() {
    let mut game = TestApp::in_records("");
    game.paste(&RIVAL_LINE.replace("12-31", "11-29")).pause_and("Quit to title").choose("Records");
    for button in [Pad::LEFT, Pad::DOWN, Pad::RIGHT] {
        game.push(Button::Pad(button));
    }
    assert!(game.text().contains("Today") && game.text().contains("Your first try counts"));
    game.push(Button::Pad(Pad::LEFT_SHOULDER)).push(Button::Pad(Pad::LEFT));
    assert!(game.text().contains("November 2026") && game.text().contains("Zoë (rival)"));
    assert!(game.push(Button::Pad(Pad::A)).text().contains("Practice on the tower of 2026-11-29"));
    game.fall().press(&[Key::ESCAPE]).choose("Records").click_on("Daily");
    assert!(game.press(&[Key::PAGE_UP, Key::LEFT]).text().contains("You, in practice"));
    assert!(game.click_on("27").text().contains("Practice on the tower of 2026-11-27"));
    assert!(game.entries().is_empty());
}

#[test]
fn a_damaged_line_of_the_history_is_named_in_the_window_and_the_others_are_shown() {
    let mut game = TestApp::on_sample_day("");
    game.put("history.jsonl", &sample("history-1.jsonl").replacen("\"classic\"", "classic", 1));
    assert!(game.choose("Records").notice().unwrap().starts_with("history.jsonl, line 1: "));
    assert!(game.click_on("Runs").text().contains("1,362,430"));
}
