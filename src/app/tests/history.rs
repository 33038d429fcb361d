//! Tests that each finished run gets exactly one entry in the history.

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{
    Player, SURE_WIN_CONFIG, TestApp, VERTICAL_BALL_CONFIG, classic, play, sample, strikeout,
};
use crate::app::Start;
use crate::input::Key;
use crate::store::history::{FinishedRun, History};

impl TestApp {
    /// The runs in the history file.
    pub fn history(&self) -> Vec<FinishedRun> {
        let history = History::load(&self.paths.history()).unwrap();
        assert!(history.problems.is_empty(), "{}", history.problems);
        history.runs
    }

    /// Each run in the history file as its game, ending and stage.
    fn endings(&self) -> Vec<String> {
        let describe = |run: &FinishedRun| {
            format!("{} {} {:?}", run.game.as_str(), run.result.ending.word(), run.result.stage)
        };
        self.history().iter().map(describe).collect()
    }
}

fn one_ball_classic() -> TestApp {
    TestApp::new(&format!("{VERTICAL_BALL_CONFIG}classic.balls = 1"), classic())
}

#[test]
fn a_run_of_any_mode_enters_the_history_when_it_is_won_lost_or_ended() {
    let mut game = one_ball_classic();
    game.click(0, 300).wait_for("GameOver").click(0, 300).wait(100);
    game.pause_and("Restart run").choose("Restart");
    game.save_config(&format!("{SURE_WIN_CONFIG}{CANNOT_MISS_CONFIG}strikeout.target = 1"));
    game.restart(classic());
    game.win().choose("Record my win").wait(500).press(&[Key::ENTER]);
    game.drop_set("Mine", SAMPLE_SET).clear_level().press(&[Key::ENTER]).clear_level();
    game.restart(strikeout());
    game.repeat_until(
        |game| game.screen() != "StrikeOut",
        |game| game.press(&[Key::ENTER]).wait(100),
    );
    game.restart(Start::Title);
    assert_eq!(
        game.endings(),
        [
            "classic lost Some(1)",
            "classic ended Some(1)",
            "classic won Some(1)",
            "arcade:Mine won Some(3)",
            "strikeout won None"
        ]
    );
}

#[test]
fn neither_a_run_that_can_be_continued_nor_one_of_the_bot_is_in_the_history() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win().restart(play("strikeout", Player::Bot));
    game.wait_for("GameOver").restart(Start::Title);
    assert_eq!((game.scores().len(), game.has_file("history.jsonl")), (1, false));
}

#[test]
fn a_short_lost_run_enters_the_history_and_leaves_the_saved_run_alone() {
    let mut game = one_ball_classic();
    game.click(0, 300).wait(50).restart(classic());
    let saved_run = game.file("saves/classic.json");
    game.click(0, 300).wait_for("GameOver").restart(Start::Title);
    assert_eq!((game.history().len(), game.save_files().len()), (1, 1));
    assert_eq!(game.file("saves/classic.json"), saved_run);
}

#[test]
fn a_kill_at_any_write_of_a_runs_end_leaves_one_entry_or_a_run_to_finish() {
    for writes_before_kill in 0..8 {
        let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
        game.win().choose("Record my win").wait(500);
        game.refuse_writes_after(writes_before_kill).press(&[Key::ENTER]);
        game.crash().allow_writes().restart(Start::Title);
        let can_continue = game.text().contains("Continue");
        assert_eq!(can_continue, writes_before_kill == 0);
        if can_continue {
            assert_eq!(game.history(), []);
            game.choose("Continue").choose("Resume").wait_for("NextWall");
            game.choose("Record my win").wait(500).press(&[Key::ENTER]);
        }
        assert_eq!(game.endings(), ["classic won Some(1)"], "{writes_before_kill}");
        assert_eq!((game.scores().len(), game.save_files().len()), (1, 0));
    }
}

#[test]
fn entries_wait_in_the_saves_while_the_history_cannot_be_written() {
    let mut game = one_ball_classic();
    game.refuse_writes_to("history.jsonl").click(0, 300).wait_for("GameOver");
    assert!(game.notice().unwrap().starts_with("history.jsonl: the run is not saved yet"));
    game.click(0, 300).wait_for("GameOver");
    assert_eq!(game.app.cx.store.load_history().runs.len(), 2);
    game.restart(Start::Title);
    assert!(!game.text().contains("Continue"));
    game.allow_writes().crash().wait(10);
    assert_eq!((game.history().len(), game.save_files().len()), (2, 0));
}

#[test]
fn the_game_starts_and_plays_without_a_readable_history() {
    let mut game = TestApp::new("", Start::Title);
    std::fs::create_dir(game.paths.history()).unwrap();
    assert_eq!(game.crash().wait(500).notice(), None);
    assert_eq!(game.choose("Tower").choose("Climb").screen(), "Tower");
}

#[test]
fn a_released_save_of_tower_is_finished_without_scores_for_its_stages() {
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/tower.json", &sample("saved-tower-summit-3.json"));
    game.crash().choose("Continue").wait_for("TowerResults").choose("Save score");
    let result = game.wait(500).press(&[Key::ENTER]).history()[0].result.clone();
    assert_eq!(game.endings(), ["tower won Some(9)"]);
    assert_eq!(
        (result.score, result.climb.unwrap().stage_scores),
        (game.entries()[0].score, vec![])
    );
}
