//! Tower from the lobby to the scores.

use super::harness::*;
use crate::app::Start;
use crate::input::{Button, Key, Pad, RawInput};
use crate::modes::{self, PlayOptions, Player};
use crate::rules::brickout::arcade::Perk;
use crate::store::scores::{RulesTag, ScoreFile};
use crate::ui::Output;

const CANNOT_MISS: &str =
    "arcade.paddle_size = 392\narcade.help_seconds = 1\narcade.ball_speed = 0.6";

impl TestApp {
    /// Serves until another screen comes.
    fn play_stage(&mut self) -> &mut Self {
        self.repeat_until(
            |game| game.screen() != "Tower",
            |game| game.press(&[Key::SPACE]).wait(100),
        )
        .wait(500)
    }

    /// Keeps the paddle in a corner, and takes any perk, until the run is lost.
    fn fall(&mut self) -> &mut Self {
        self.app.handle(RawInput::Pointer((0, 300)));
        self.repeat_until(
            |game| game.screen() == "Closing",
            |game| game.press(&[Key::SPACE]).wait(100),
        )
        .wait(500)
    }
}

#[test]
fn a_climb_leads_over_picks_to_the_summit_opens_perks_and_goes_on_or_is_recorded() {
    let mut game = TestApp::new(CANNOT_MISS, Start::Title);
    game.choose("Tower").choose("Type a seed").write("\u{200b}4７11").press(&[Key::ENTER]);
    assert!(game.text().contains("Seed 4711"));
    game.repeat_until(
        |game| game.play_stage().screen() == "Closing",
        |game| game.push(Button::Pad(Pad::A)),
    );
    let text = game.text();
    assert!(
        text.contains("Summit!")
            && text.contains("Unlocked for later runs: Cushion")
            && text.contains("Next to unlock: Swarm")
    );
    let is_line = |it: &Output| matches!(it, Output::Copy(line) if line.starts_with("Brickout Tower seed 4711: "));
    assert!(game.choose("Copy result").app.cx.outputs.iter().any(is_line));
    game.choose("Climb on")
        .repeat_until(|game| game.screen() == "Tower", |game| game.wait(500).press(&[Key::ENTER]));
    assert!(game.text().contains("Stage 10"));
    game.pause_and("Quit to title").wait(500).press(&[Key::ENTER]);
    let entry = &game.entries()[0];
    assert_eq!(
        (entry.game.as_str(), entry.to, entry.rules),
        ("tower", Some(10), Some(RulesTag::Custom))
    );
    game.restart(Start::Title);
    assert!(
        game.choose("Tower")
            .choose("Perks")
            .text()
            .contains(&format!("Perks 14/{}", Perk::ALL.len()))
    );
}

#[test]
fn leaving_at_a_pick_brings_back_the_same_offer() {
    let mut game = TestApp::new(CANNOT_MISS, play("tower", Player::Human));
    let offer = |game: &mut TestApp| game.text().split_once("Pick one").unwrap().1.to_owned();
    let first = offer(game.play_stage());
    assert_eq!(offer(game.pause_and("Resume").wait_for("Pick")), first);
    game.crash().choose("Tower").choose("Continue").choose("Resume");
    assert_eq!(offer(game.wait_for("Pick")), first);
}

#[test]
fn only_the_first_try_at_the_daily_tower_counts_even_after_a_crash() {
    let mut game = TestApp::new(CANNOT_MISS, Start::Title);
    assert!(game.choose("Tower").choose("Daily tower").text().contains("This try counts"));
    game.press(&[Key::SPACE]).wait(50).crash();
    game.choose("Tower").choose("Daily tower").choose("Restart run").choose("Restart");
    assert!(game.text().contains("Practice"));
    assert_eq!(game.fall().choose("Play again").screen(), "Tower", "the wide paddle is not used");
    assert!(game.entries().is_empty());
}

#[test]
fn a_daily_tower_keeps_a_streak_and_another_day_s_is_practice() {
    let today = ScoreFile::today();
    let days = [1, 2, 4]
        .map(|ago| format!(r#""{}":{{"score":1,"marks":""}}"#, today - chrono::Days::new(ago)));
    let mut game = TestApp::new("scores.winners_only = false", Start::Title);
    game.put(
        "progress.json",
        &format!(r#"{{"version":2,"sets":{{}},"tower":{{"dailies":{{{}}}}}}}"#, days.join(",")),
    );
    let daily = |date| {
        Start::Play(&modes::tower::INFO, PlayOptions { daily: date, ..PlayOptions::default() })
    };
    game.restart(daily(today.succ_opt()));
    assert!(game.text().contains("Practice"));
    game.restart(daily(Some(today)));
    assert!(game.fall().text().contains("Streak: 3 days"), "{}", game.text());
    game.press(&[Key::ENTER]).wait(500).press(&[Key::ENTER]);
    assert_eq!(game.entries()[0].game.as_str(), format!("daily:{today}"));
}

#[test]
fn a_first_try_outlives_a_crash_and_another_window_gets_no_second() {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Tower").choose("Daily tower");
    let mut second = game.another(Start::Title, 2);
    std::mem::swap(&mut game.app, &mut second);
    game.choose("Tower").choose("Daily tower").press(&[Key::ENTER]).wait(50);
    game.app = second;
    game.press(&[Key::ENTER]).wait(50).pause_and("Quit to title");
    assert!(game.text().contains("as practice"));
    assert_eq!(game.crash().choose("Tower").choose("Daily tower").screen(), "Paused");
    assert!(!game.choose("Quit to title").text().contains("as practice"));
}
