//! Tests of Tower, from the lobby to the score table.

use super::harness::*;
use crate::app::Start;
use crate::input::{Button, Key, Pad, RawInput};
use crate::modes::PlayOptions;
use crate::rules::brickout::perks::Record;
use crate::store::scores::{self, Date, RulesTag};
use crate::ui::PlatformRequest;

pub const SURE_CLIMB_CONFIG: &str =
    "arcade.paddle_size = 392\narcade.help_seconds = 1\narcade.ball_speed = 0.6";

impl TestApp {
    /// Keeps serving until another screen opens.
    pub fn play_stage(&mut self) -> &mut Self {
        self.repeat_until(
            |game| game.screen() != "Tower",
            |game| game.press(&[Key::SPACE]).wait(100),
        )
        .wait(500)
    }

    /// Plays stages, and takes the first card with a gamepad, until the results open.
    pub fn climb_to_results(&mut self) -> &mut Self {
        self.repeat_until(
            |game| game.play_stage().screen() == "TowerResults",
            |game| game.push(Button::Pad(Pad::A)),
        )
    }

    /// Chooses "Copy result", types the name if it is asked for, and returns the copied line.
    pub fn copy_result_as(&mut self, name: &str) -> String {
        if self.choose("Copy result").screen() == "Prompt" {
            self.write(name).press(&[Key::ENTER]);
        }
        let copied_line = self.app.cx.outputs.drain(..).find_map(|output| match output {
            PlatformRequest::Copy(line) => Some(line),
            _ => None,
        });
        copied_line.unwrap()
    }

    /// Keeps the paddle in a corner, and takes any perk, until the run is lost.
    pub fn fall(&mut self) -> &mut Self {
        self.app.handle(RawInput::Pointer((0, 300)));
        self.repeat_until(
            |game| game.screen() == "TowerResults",
            |game| game.press(&[Key::SPACE]).wait(100),
        )
        .wait(500)
    }
}

#[test]
fn a_climb_leads_over_picks_to_the_summit_opens_perks_and_goes_on_or_is_recorded() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, Start::Title);
    game.choose("Tower")
        .choose("Race a friend")
        .choose("Type a seed")
        .write("\u{200b}4７11")
        .press(&[Key::ENTER]);
    assert!(game.text().contains("Seed 4711"));
    game.climb_to_results();
    assert!(
        game.crash()
            .choose("Tower")
            .choose("Continue")
            .wait_for("TowerResults")
            .wait(500)
            .notice()
            .is_none()
    );
    let text = game.text();
    assert!(
        text.contains("Summit!")
            && text.contains("Tier 2 is open")
            && text.contains("New paddle: Glove")
            && text.contains(" more new")
            && text.contains("Next to unlock: ")
    );
    let line = game.copy_result_as("Ann");
    assert!(line.starts_with("Brickout Tower seed 4711, tier 1, Ace, practice: "), "{line}");
    let is_on_stage_10 = |game: &mut TestApp| game.text().contains("Stage 10");
    game.choose("Climb on")
        .repeat_until(is_on_stage_10, |game| game.wait(500).press(&[Key::ENTER]));
    assert_eq!(game.screen(), "Tower");
    game.pause_and("Quit to title").wait(500).press(&[Key::ENTER]);
    let entry = &game.entries()[0];
    assert_eq!(
        (entry.game.as_str(), entry.to, entry.tier, entry.rules),
        ("tower", Some(10), Some(1), Some(RulesTag::Custom))
    );
    game.restart(Start::Title);
    assert!(game.choose("Tower").choose("Perks").choose("Paddles").text().contains("Tandem"));
    assert!(game.choose("Back").choose("Records").text().contains("Tier"));
}

#[test]
fn leaving_at_a_pick_brings_back_the_same_offer() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, play("tower", Player::Human));
    let offer = |game: &mut TestApp| game.text().split_once("Pick one").unwrap().1.to_owned();
    let first = offer(game.play_stage());
    assert_eq!(offer(game.pause_and("Resume").wait_for("Pick")), first);
    game.crash().choose("Tower").choose("Continue");
    assert_eq!(offer(game.wait_for("Pick")), first);
}

#[test]
fn only_the_first_try_at_the_daily_tower_counts_even_after_a_crash() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, Start::Title);
    assert!(game.choose("Tower").choose("Daily tower").text().contains("This try counts"));
    game.press(&[Key::SPACE]).wait(50).crash();
    game.choose("Tower").choose("Daily tower").choose("Restart run").choose("Restart");
    assert!(game.text().contains("Practice"));
    assert_eq!(game.fall().choose("Climb again").screen(), "Tower", "the wide paddle is not used");
    assert!(game.entries().is_empty());
}

#[test]
fn a_daily_tower_keeps_a_streak_and_another_day_s_is_practice() {
    let today = scores::today();
    let days = [1, 2, 4]
        .map(|ago| format!(r#""{}":{{"score":1,"marks":""}}"#, today - chrono::Days::new(ago)));
    let mut game = TestApp::new("scores.winners_only = false", Start::Title);
    game.put(
        "progress.json",
        &format!(r#"{{"version":2,"sets":{{}},"tower":{{"dailies":{{{}}}}}}}"#, days.join(",")),
    );
    game.restart(daily(today.succ_opt().unwrap()));
    assert!(game.text().contains("Practice"));
    game.restart(daily(today));
    assert!(game.fall().text().contains("Streak: 3 days"), "{}", game.text());
    game.press(&[Key::ENTER]).wait(500).press(&[Key::ENTER]);
    assert_eq!(game.entries()[0].game.as_str(), format!("daily:{today}"));
}

fn daily(date: Date) -> Start {
    play_with("tower", &format!("--daily={date}"), PlayOptions::default())
}

#[test]
fn a_first_try_is_open_in_one_window_only_and_every_way_to_the_daily_continues_it() {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Tower").choose("Daily tower");
    let mut first = game.open_second(Start::Title);
    assert_eq!(game.choose("Tower").choose("Daily tower").screen(), "Lobby");
    assert_eq!(game.notice().as_deref(), Some("That run is open in another window."));
    std::mem::swap(&mut game.app, &mut first);
    game.press(&[Key::ENTER]).wait(50).crash();
    assert_eq!(game.choose("Tower").choose("Daily tower").screen(), "Paused");
    game.restart(daily(scores::today()));
    assert!(!game.choose("Quit to title").text().contains("as practice"));
}

#[test]
fn a_kill_at_any_write_of_the_first_serve_leaves_one_try_that_can_be_played() {
    for writes_before_kill in 0..3 {
        let mut game = TestApp::new("", daily(scores::today()));
        game.refuse_writes_after(writes_before_kill).press(&[Key::ENTER]).crash().allow_writes();
        game.choose("Tower").choose("Daily tower");
        assert_eq!(game.screen() == "Paused", writes_before_kill > 0);
        assert!(!game.text().contains("Practice"));
    }
}

#[test]
fn a_kill_just_after_the_last_life_does_not_bring_the_try_back() {
    let mut game = TestApp::new("", daily(scores::today()));
    game.app.handle(RawInput::Pointer((0, 300)));
    let is_lost = |game: &mut TestApp| game.app.music().is_none() && game.screen() == "Tower";
    game.repeat_until(is_lost, |game| game.press(&[Key::SPACE]).wait(20));
    let text = game.crash().choose("Tower").choose("Daily tower").text();
    // On a day when the run gets far enough for a score, its results are still to be shown.
    assert!(text.contains("Practice") || game.screen() == "TowerResults", "{text}");
}

#[test]
fn a_day_has_one_counted_line_even_if_the_progress_cannot_be_saved() {
    let mut game = TestApp::new("scores.winners_only = false", daily(scores::today()));
    game.refuse_writes_to("progress.json")
        .fall()
        .choose("Save score")
        .wait(500)
        .press(&[Key::ENTER]);
    game.restart(daily(scores::today()));
    assert!(game.text().contains("Practice") && game.entries().len() == 1);
}

#[test]
fn a_lobby_that_stays_open_over_midnight_names_and_starts_the_new_day() {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Tower").select("Daily tower").frame();
    game.app.reloader.calendar = || Date::from_ymd_opt(2040, 2, 29).unwrap();
    assert!(game.wait(200).app.is_dirty() && game.text().contains("2040-02-29: your first try"));
    assert!(game.press(&[Key::ENTER]).text().contains("2040-02-29. This try counts"));
}

#[test]
fn a_copied_result_says_when_it_was_only_practice() {
    let with_perks = play_with("tower", "--perks broad", PlayOptions::default());
    for (start, is_practice) in
        [(daily(scores::today()), false), (daily(Date::MIN), true), (with_perks, true)]
    {
        let mut game = TestApp::new("", start);
        assert_eq!(game.fall().copy_result_as("Ann").contains("practice"), is_practice);
    }
}

#[test]
fn two_windows_that_each_clear_a_wall_count_both() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, play("tower", Player::Human));
    let first = game.open_second(play("tower", Player::Human));
    game.press(&[Key::SPACE]).refuse_writes_to("progress.json").play_stage();
    let mut second = std::mem::replace(&mut game.app, first);
    game.allow_writes().play_stage();
    second.close();
    assert_eq!(game.wait(200).app.cx.store.progress().tower.records.get(Record::WallsCleared), 2);
}
