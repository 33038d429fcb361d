//! Tests of Arcade from the title screen to the end of a set: choosing, playing and saving.

use std::fs;

use super::harness::{Player, TestApp, arcade, classic, sample};
use crate::app::Start;
use crate::gfx::{Color, Size};
use crate::input::{Key, RawInput};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::Difficulty;
use crate::store::levels::{SetFile, campaign};
use crate::store::scores::{RulesTag, TableId};
use crate::testing::open_store;

/// Two quick levels with an empty one between them.
pub const SAMPLE_SET: &str = include_str!("../../../tests/samples/levels-1.txt");
pub const CANNOT_MISS_CONFIG: &str =
    "arcade.paddle_size = 392\narcade.help_seconds = 1\narcade.ball_speed = 0.6\n";

impl TestApp {
    pub fn playing_set(config: &str, text: &str) -> Self {
        let mut game = Self::new(config, Start::Title);
        game.drop_set("Mine.txt", text);
        game
    }

    /// Keeps serving, which also releases a sticky ball, until the tally has finished counting.
    pub fn clear_level(&mut self) -> &mut Self {
        let is_cleared = |game: &mut Self| game.screen() == "TallyScreen";
        self.repeat_until(is_cleared, |game| game.press(&[Key::ENTER]).wait(100)).wait(1600)
    }

    fn current_level_number(&mut self) -> u32 {
        self.press(&[Key::ENTER, Key::ESCAPE]).saved_arcade().current_run().level().number
    }

    /// The best score on disk for each level of the set in `file`, or of the campaign if `None`.
    pub fn best_level_scores(&self, file: Option<&str>) -> Vec<Option<u64>> {
        let store = open_store(&self.paths);
        let open_set = |name| SetFile::new(self.home.path().join(name), None).open().set;
        let set = file.map_or_else(campaign, open_set);
        set.levels.iter().map(|level| Some(store.progress().best(&set, level)?.score)).collect()
    }
}

#[test]
fn a_set_is_played_to_its_ending_and_recorded_under_its_own_name() {
    let mut game = TestApp::playing_set(CANNOT_MISS_CONFIG, SAMPLE_SET);
    game.clear_level().press(&[Key::ENTER]).clear_level().press(&[Key::ENTER]);
    game.wait_for("Ending").wait(9000).frame();
    game.press(&[Key::ENTER]).wait_for("Prompt").press(&[Key::ENTER]);
    let (expected_table, [entry]) = (TableId::new("arcade", Some("Mine")), &game.entries()[..])
    else {
        panic!()
    };
    let best_scores: Vec<_> =
        game.best_level_scores(Some("Mine.txt")).into_iter().flatten().collect();
    assert_eq!(
        (&entry.game, entry.score, entry.rules),
        (&expected_table, best_scores[0] + best_scores[1], Some(RulesTag::Custom))
    );
    assert!(!game.has_file("saves/arcade.json"));
    assert_eq!(game.wait_for("ScoreTable").press(&[Key::ENTER]).current_level_number(), 1);
}

#[test]
fn the_campaign_opens_level_by_level_and_remembers() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    assert_eq!(game.choose("Arcade").press(&[Key::RIGHT, Key::ENTER]).screen(), "Picker");
    game.press(&[Key::LEFT, Key::ENTER]).clear_level().crash().choose("Arcade");
    assert_eq!(game.press(&[Key::RIGHT, Key::ENTER]).screen(), "Picker");
    assert_eq!(
        game.press(&[Key::LEFT, Key::ENTER]).choose("New run, end the old").current_level_number(),
        2
    );
    assert_eq!(
        game.entries()[0].game,
        TableId::new("arcade", None),
        "the win in the replaced save is kept"
    );
}

#[test]
fn after_the_last_life_the_next_run_starts_on_the_level_that_was_reached() {
    let mut game = TestApp::new("arcade.lives = 1\narcade.paddle_size = 24", Start::Title);
    game.restart(arcade(Player::Human, &game.put("Mine", SAMPLE_SET), 2));
    game.click(0, 0).wait_for("GameOver");
    assert_eq!(game.press(&[Key::ENTER]).current_level_number(), 3);
    assert!(game.scores().is_empty());
}

#[test]
fn continue_returns_to_the_same_moment_even_if_the_file_is_gone() {
    let [mut interrupted, mut uninterrupted] = [(); 2].map(|()| {
        TestApp::playing_set("arcade.paddle_size = 392", &SAMPLE_SET.replace("**", "cz"))
    });
    interrupted
        .click(200, 300)
        .wait(4000)
        .press(&[Key::ESCAPE])
        .save_config("arcade.difficulty = hard");
    fs::remove_file(interrupted.home.path().join("Mine.txt")).unwrap();
    interrupted.restart_and_continue().wait(1499 + 9000).press(&[Key::ESCAPE]);
    uninterrupted.click(200, 300).wait(13_000).press(&[Key::ESCAPE]);
    assert_eq!(interrupted.saved_arcade(), uninterrupted.saved_arcade());
}

#[test]
fn an_assist_marks_the_run_and_slow_motion_slows_it() {
    for (config, ms, is_custom) in
        [("", 401, false), ("access.speed = 50", 200, true), ("access.aim_line = true", 401, true)]
    {
        let mut game = TestApp::playing_set(config, SAMPLE_SET);
        game.click(200, 300).wait(400).frame();
        assert_eq!(game.press(&[Key::ESCAPE]).saved_arcade().round().counts().ms, ms);
        assert_eq!(game.file("saves/arcade.json").contains("\"is_custom\": true"), is_custom);
    }
}

#[test]
fn the_picker_changes_the_difficulty_in_the_config() {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Arcade")
        .press(&[Key::UP, Key::RIGHT, Key::ENTER, Key::DOWN, Key::ENTER])
        .current_level_number();
    assert_eq!(game.saved_arcade().round().rules().difficulty, Difficulty::Hard);
    assert!(game.file("config.toml").contains("difficulty = \"hard\""));
}

#[test]
fn the_browser_plays_the_players_sets_and_refuses_other_files() {
    let mut game = TestApp::new("", Start::Title);
    for (name, text) in
        [("levels/a note", "hello"), ("levels/Best", SAMPLE_SET), ("levels/.hidden", SAMPLE_SET)]
    {
        game.put(name, text);
    }
    assert_eq!(
        game.choose("Arcade").choose("More sets").press(&[Key::ENTER]).screen(),
        "SetBrowser"
    );
    assert!(game.text().contains("a note: it has no levels") && !game.text().contains("hidden"));
    assert_eq!(
        game.press(&[Key::DOWN, Key::ENTER, Key::RIGHT, Key::ENTER]).screen(),
        "Picker",
        "empty"
    );
    assert_eq!(game.press(&[Key::RIGHT, Key::ENTER]).current_level_number(), 3);
    assert_eq!(game.saved_arcade().current_run().set().title(), "Best".into());
}

#[test]
fn a_dropped_set_plays_its_undamaged_levels_and_what_was_open_is_saved() {
    let mut game = TestApp::new("", classic());
    game.click(200, 300);
    game.app.open(&[game.home.path().join("config.toml")]);
    assert!(game.notice().unwrap().starts_with("config.toml: it has no levels"));
    assert!(game.is_in_play());
    game.drop_set("Torn", &SAMPLE_SET.replacen("**", "*Q", 1));
    assert!(game.notice().unwrap().starts_with("Torn, line 23: level 1 is left out"));
    assert_eq!(game.current_level_number(), 3);
    assert!(game.has_file("saves/classic.json"));
}

#[test]
fn in_a_wide_window_the_court_is_enlarged_and_the_paddle_is_under_the_pointer() {
    let mut game = TestApp::playing_set("window.width = 800\nwindow.height = 600", SAMPLE_SET);
    let sizes = game.app.sizes();
    assert_eq!((sizes.window, sizes.content), (Size::new(800, 600), Size::new(640, 480)));
    game.app.handle(RawInput::Pointer((250, 300)));
    assert_eq!(
        game.wait(200).frame().row(436).iter().position(|&pixel| pixel == Color(0xc8d2ff)),
        Some(226)
    );
    assert_eq!(game.pause_and("Options").app.sizes().window, sizes.window);
}

#[test]
fn darkness_hides_the_bricks_but_not_the_paddle_or_the_ball() {
    let set_with_darkness = SAMPLE_SET
        .replace("**************\nBonus:", "dddddddddddddd\nBonus:")
        .replace("2.....b......2", "dddddddddddddd");
    let mut game = TestApp::playing_set("arcade.paddle_size = 392", &set_with_darkness);
    assert!(game.click(200, 300).wait(1000).count(Color::RED) > 2000);
    assert_eq!(game.wait(1500).count(Color::RED), 0);
    assert!(game.wait(150).count(Color::WHITE) > 40 && game.count(Color(0xc8d2ff)) > 2000);
}

#[test]
fn the_bot_replays_the_set_and_saves_no_score_or_progress() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    game.restart(arcade(Player::Bot, &game.put("Mine", SAMPLE_SET), 0));
    game.wait_for("TallyScreen").wait_for("Ending").wait_for("Arcade").restart(Start::Title);
    assert!(game.scores().is_empty() && !game.has_file("progress.json"));
}

#[test]
fn damaged_progress_is_set_aside_and_two_windows_keep_each_others() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    game.put("progress.json", "{\"version\": 1, \"se");
    assert!(game.crash().notice().unwrap().contains("progress.set-aside-1.json"));
    game.put("progress.json", &sample("progress-1.json"));
    game.drop_set("Mine", SAMPLE_SET);
    game.clear_level();
    assert_eq!(
        [None, Some("Mine")].map(|set| game.best_level_scores(set).iter().flatten().count()),
        [2, 1]
    );
}

#[test]
fn version_1_saves_and_progress_files_still_load() {
    let mut game = TestApp::new("", Start::Title);
    game.put("progress.json", &sample("progress-1.json"));
    assert_eq!(game.crash().choose("Arcade").press(&[Key::ENTER]).current_level_number(), 3);
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/arcade.json", &sample("saved-arcade-1.json"));
    game.restart_and_continue().clear_level().restart(Start::Title);
    assert_eq!(game.scores(), ["Player 35460"]);
}
