//! Tests of starting a run while a similar run is saved, and of which score table a set gets.

use std::fs;

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{
    Player, SURE_WIN_CONFIG, TestApp, VERTICAL_BALL_CONFIG, arcade, classic, play,
};
use crate::app::Start;
use crate::input::{Key, RawInput};

impl TestApp {
    fn saved_run_count(&self) -> usize {
        self.app.cx.store.saves.runs.len()
    }

    /// Clears the first level of the open set, records the score, and returns the score's table.
    fn score_table_after_win(&mut self) -> String {
        self.clear_level().press(&[Key::ENTER]).pause_and("Restart run").choose("Restart");
        self.press(&[Key::ENTER]).restart(Start::Title);
        self.entries().pop().unwrap().game.as_str().into()
    }

    /// Starts and wins a level of this file, and returns the table that the score was recorded in.
    fn score_table_of_file(&mut self, name: &str) -> String {
        self.restart(arcade(Player::Human, &self.home.path().join(name), 0));
        self.score_table_after_win()
    }
}

/// The sample set with a bonus that never falls, which makes it a different set.
fn set_with_extra_bonus(bonus: char) -> String {
    SAMPLE_SET.replacen("Bonus:\n.", &format!("Bonus:\n{bonus}"), 1)
}

#[test]
fn no_way_of_starting_replaces_a_run_that_has_cleared_something_without_an_answer() {
    let mut game = TestApp::new(&format!("{SURE_WIN_CONFIG}{CANNOT_MISS_CONFIG}"), Start::Title);
    let set_file = game.put("Mine", SAMPLE_SET);
    for start in [classic(), arcade(Player::Human, &set_file, 0), play("tower", Player::Human)] {
        game.restart(start.clone());
        let play_screen_id = game.screen();
        game.repeat_until(
            |game| game.screen() != play_screen_id,
            |game| game.press(&[Key::SPACE]).wait(100),
        );
        game.restart(Start::Title);
        let save_path = game.app.cx.store.saves.runs[0].0.clone();
        let save_bytes = fs::read(&save_path).unwrap();

        game.restart(start.clone());
        assert_eq!(game.screen(), "SavedRunFound");
        assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Title");
        game.restart(start.clone());
        let runs_before = game.saved_run_count();
        game.choose("New run, keep both").press(&[Key::SPACE]).wait(20).restart(start.clone());
        assert_eq!(
            (fs::read(&save_path).unwrap(), game.saved_run_count()),
            (save_bytes, runs_before + 1)
        );

        let continued_screen_id = if play_screen_id == "Tower" { "Pick" } else { "Paused" };
        assert_eq!(game.choose("Continue it").screen(), continued_screen_id);
        game.restart(start);
        game.choose("New run, end the old").restart(Start::Title);
        assert!(!save_path.exists());
    }
    game.choose("Classic").win().crash();
    assert_eq!(game.choose("Classic").screen(), "SavedRunFound");
}

#[test]
fn a_score_is_offered_the_last_name_typed_and_not_one_from_the_future() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, Start::Title);
    game.put("highscores.txt", "classic\tVisitor\t9\t2999-01-01\n");
    game.restart(classic());
    game.win().choose("Record my win").write("Uma").press(&[Key::ENTER]).restart(classic());
    game.win().choose("Record my win").press(&[Key::ESCAPE]);
    assert_eq!(game.scores(), ["Visitor 9", "Uma 2", "Uma 2"]);
}

#[test]
fn the_countdown_after_a_pause_is_not_counted_as_play() {
    for mode in ["classic", "arcade", "tower"] {
        let mut game = TestApp::new("", play(mode, Player::Human));
        game.press(&[Key::SPACE]).wait(200).pause_and("Resume").wait(1600).press(&[Key::ESCAPE]);
        let save: serde_json::Value = game.file(&format!("saves/{mode}.json")).parse().unwrap();
        assert!((300..305).contains(&save["ms"].as_u64().unwrap()), "{mode}: {}", save["ms"]);
    }
}

#[test]
fn different_sets_of_one_name_have_different_tables() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    for (name, bonus) in [("levels/Ours.txt", '0'), ("elsewhere/Ours", '1')] {
        game.put(name, &set_with_extra_bonus(bonus));
    }
    assert_eq!(game.score_table_of_file("levels/Ours.txt"), "arcade:Ours");
    assert_eq!(game.score_table_of_file("elsewhere/Ours"), "arcade:Ours (2)");
    game.put("levels/Ours", &set_with_extra_bonus('2'));
    assert_eq!(game.score_table_of_file("levels/Ours"), "arcade:Ours (3)");
    assert_eq!(game.score_table_of_file("levels/Ours.txt"), "arcade:Ours");

    for (bonus, table) in [('3', "arcade:Fuse"), ('4', "arcade:Fuse (2)"), ('3', "arcade:Fuse")] {
        game.app.handle(RawInput::Paste(set_with_extra_bonus(bonus)));
        assert_eq!(game.choose("Just play").score_table_after_win(), table);
    }
}

#[test]
fn a_set_keeps_its_table_when_it_is_edited_renamed_or_kept_but_an_edited_copy_gets_its_own() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    game.app.handle(RawInput::Paste(SAMPLE_SET.into()));
    assert_eq!(game.choose("Keep and play").score_table_after_win(), "arcade:Fuse");
    let path = game.put("levels/Fuse", &set_with_extra_bonus('0'));
    assert_eq!(game.score_table_of_file("levels/Fuse"), "arcade:Fuse");

    fs::rename(&path, path.with_file_name("Renamed")).unwrap();
    game.restart(Start::Title);
    game.wait(1).put("levels/Renamed", &set_with_extra_bonus('1'));
    assert_eq!(game.score_table_of_file("levels/Renamed"), "arcade:Fuse");

    game.put("levels/Remix", &set_with_extra_bonus('1'));
    assert_eq!(game.score_table_of_file("levels/Remix"), "arcade:Fuse");
    game.put("levels/Remix", &set_with_extra_bonus('2'));
    assert_eq!(game.score_table_of_file("levels/Remix"), "arcade:Remix");
}

#[test]
fn lines_from_an_older_release_stay_with_the_set_that_had_their_name() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    game.put("highscores.txt", "arcade:Ours\tAl\t500\n");
    game.put("levels/Ours.txt", SAMPLE_SET);
    game.restart(Start::Title);
    game.wait(1).put("levels/Ours", &set_with_extra_bonus('0'));
    assert_eq!(game.score_table_of_file("levels/Ours"), "arcade:Ours (2)");
    assert_eq!(game.score_table_of_file("levels/Ours.txt"), "arcade:Ours");
}

#[test]
fn the_title_opens_on_a_saved_run_or_else_the_mode_last_played_or_else_arcade() {
    let mut game = TestApp::new(&format!("{VERTICAL_BALL_CONFIG}classic.balls = 1"), Start::Title);
    assert!(game.text().contains("Start here"));
    assert_eq!(game.press(&[Key::ENTER]).screen(), "Picker");
    game.press(&[Key::ESCAPE]).choose("Tower");
    assert_eq!(game.press(&[Key::ESCAPE, Key::ENTER]).screen(), "Lobby");
    game.press(&[Key::ESCAPE]).choose("Classic").click(0, 300).wait_for("GameOver");
    game.restart(Start::Title);
    assert!(!game.text().contains("Start here"));
    assert_eq!(game.press(&[Key::ENTER]).screen(), "Classic");
    game.click(0, 300).restart(Start::Title);
    assert_eq!(game.press(&[Key::ENTER]).screen(), "Paused");
}
