//! Tests of leaving a run and continuing it later.

use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use super::harness::{
    Player, SURE_WIN_CONFIG, TestApp, VERTICAL_BALL_CONFIG, classic, play, play_with, sample,
    strikeout,
};
use crate::app::Start;
use crate::input::{Key, RawInput};
use crate::modes::PlayOptions;
use crate::rules::brickout::classic::{Bot, Classic};
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::{Command, Game};
use crate::store::config;
use crate::testing::{saved_and_restored, seeded_config};

const CLASSIC_SAVE_FILE: &str = "saves/classic.json";
const EDGE_CASE_NUMBERS: &[&str] = &["0", "1", "-1", "0.5", "999", "4294967295", "1e300"];

impl TestApp {
    fn continue_with_number_changed(&mut self, file: &str, number_index: usize, number: &str) {
        let mut lines: Vec<String> = self.file(file).lines().map(String::from).collect();
        let ends_with_digit =
            |line: &&mut String| line.trim_end_matches(',').ends_with(|c: char| c.is_ascii_digit());
        let mut lines_with_numbers: Vec<_> = lines.iter_mut().filter(ends_with_digit).collect();
        let line = lines_with_numbers.swap_remove(number_index % lines_with_numbers.len());
        let old_number = line.trim_end_matches(',').rsplit(' ').next().unwrap().to_owned();
        *line = line.replace(&format!(" {old_number}"), &format!(" {number}"));
        self.put(file, &lines.concat());

        let is_save_set_aside = self.crash().notice().is_some();
        assert_eq!(self.press(&[Key::ENTER]).screen() != "Paused", is_save_set_aside);
        for _ in 0..4 {
            self.press(&[Key::ENTER]).wait(900).frame();
        }
    }

    fn has_classic_save(&self) -> bool {
        self.has_file(CLASSIC_SAVE_FILE)
    }
}

#[test]
fn resuming_counts_the_player_in_with_the_ball_still_and_the_paddle_free() {
    let [mut paused, mut uninterrupted] =
        [(); 2].map(|()| TestApp::new("access.high_contrast = true", classic()));
    paused.click(200, 300).wait(300).app.handle(RawInput::Focus(false));
    assert_eq!(paused.screen(), "Paused");
    let countdown_frame = paused.press(&[Key::ESCAPE]).frame();
    assert!(paused.wait(400).frame() == countdown_frame && paused.is_in_play());
    paused.app.handle(RawInput::Pointer((100, 300)));
    assert!(paused.wait(1).frame() != countdown_frame);

    uninterrupted.click(200, 300).wait(300).app.handle(RawInput::Pointer((100, 300)));
    assert!(paused.wait(1098 + 200).frame() == uninterrupted.wait(200).frame());
}

#[test]
fn continue_returns_to_the_same_moment_under_the_runs_own_rules() {
    let config = "access.high_contrast = true\npaddle.width = 400\n";
    let [mut interrupted, mut uninterrupted] = [(); 2].map(|()| TestApp::new(config, classic()));
    interrupted
        .click(200, 300)
        .wait(9000)
        .save_config("access.high_contrast = true\nwindow.width = 640\nball.speed_y = 1");
    uninterrupted.click(200, 300).wait(9500);
    assert!(
        interrupted.restart_and_continue().wait(1499 + 20_000).frame()
            == uninterrupted.wait(20_000).frame()
    );
}

#[test]
fn a_pause_or_a_new_wall_survives_a_crash() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    assert!(
        !game.press(&[Key::ESCAPE, Key::ESCAPE]).has_classic_save(),
        "nothing has happened yet"
    );
    assert!(game.click(200, 300).press(&[Key::ESCAPE]).crash().has_classic_save());
    game.restart_and_continue().wait_for("NextWall").press(&[Key::ENTER]).crash();
    game.restart_and_continue().wait_for("NextWall").press(&[Key::ESCAPE]).crash();
    game.restart_and_continue().wait_for("NextWall").press(&[Key::ESCAPE, Key::ENTER]);
    assert_eq!((game.scores(), game.has_classic_save()), (vec!["Player 4".into()], false));
}

#[test]
fn a_won_run_keeps_one_line_however_often_it_is_left() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win().choose("Next wall").pause_and("Quit to title").write("Al").press(&[Key::ENTER]);
    assert_eq!(game.scores(), ["Al 2"]);
    fs::write(
        game.home.path().join("highscores.txt"),
        game.file("highscores.txt") + "classic\tBo\t7\t2999-01-01\n",
    )
    .unwrap();
    game.restart_and_continue().wait_for("NextWall").restart_and_continue();
    assert_eq!(game.scores(), ["Al 4", "Bo 7"]);
    game.wait_for("NextWall")
        .press(&[Key::ENTER])
        .wait_for("NextWall")
        .press(&[Key::ESCAPE, Key::ENTER]);
    assert_eq!(
        (game.scores(), game.has_classic_save()),
        (vec!["Al 6".into(), "Bo 7".into()], false)
    );
}

#[test]
fn a_lost_or_restarted_run_is_forgotten_but_another_that_waits_is_not() {
    let mut game = TestApp::new(&format!("{VERTICAL_BALL_CONFIG}classic.balls = 1"), classic());
    game.click(0, 300).restart(classic());
    assert!(game.click(0, 300).wait_for("GameOver").has_classic_save());
    assert!(!game.restart_and_continue().click(0, 300).wait_for("GameOver").has_classic_save());
    game.click(0, 300).pause_and("Restart run");
    assert!(
        game.press(&[Key::ENTER]).has_classic_save(),
        "Restart asks first, and offers to keep the run"
    );
    assert!(!game.choose("Restart run").choose("Restart").has_classic_save());
}

#[test]
fn each_game_has_a_run_of_its_own_and_the_latest_comes_first() {
    let mut game = TestApp::new("", classic());
    game.click(200, 300).restart(strikeout());
    let strikeout_frame =
        game.press(&[Key::ENTER]).wait(700).press(&[Key::ENTER]).wait(1200).frame();
    game.pause_and("Quit to title").press(&[Key::ENTER, Key::ENTER]);
    assert!(game.frame() == strikeout_frame);
    game.pause_and("Quit to title").choose("Saved runs").choose("Classic").choose("Resume");
    assert!(game.is_in_play());
}

#[test]
fn a_win_that_no_score_file_would_take_stays_in_its_save() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    let scores_path = game.home.path().join("highscores.txt");
    fs::remove_file(&scores_path).and_then(|()| fs::create_dir(&scores_path)).unwrap();
    game.win().press(&[Key::ESCAPE, Key::ENTER]).wait_for("NotSaved").restart(Start::Title);
    fs::remove_dir(&scores_path).unwrap();
    game.wait(1100);
    assert_eq!((game.scores(), game.has_classic_save()), (vec!["Player 2".into()], false));
}

#[test]
fn a_win_left_by_a_crash_is_recorded_before_a_new_run_replaces_it() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win().crash().restart(classic());
    assert_eq!(game.choose("New run, end the old").scores(), ["Player 2"]);
}

#[test]
fn a_run_that_ends_leaves_the_save_of_another_window_alone() {
    let mut game = TestApp::new("", classic());
    game.click(200, 300).press(&[Key::ESCAPE]);
    let second_window = game.another_app(classic(), 1);
    let first_window = std::mem::replace(&mut game.app, second_window);
    game.click(200, 300).app.close();
    game.app = first_window;
    assert!(!game.choose("Restart run").choose("Restart").has_classic_save());
    assert!(game.restart_and_continue().is_in_play());
}

#[test]
fn a_game_closed_just_after_its_last_roll_is_recorded_and_not_kept() {
    let mut game = TestApp::new("strikeout.target = 1", strikeout());
    game.press(&[Key::RIGHT, Key::ENTER]).wait(700).press(&[Key::ENTER]).restart(Start::Title);
    assert!(game.scores().len() == 1 && !game.has_file("saves/strikeout.json"));
}

#[test]
fn a_damaged_save_is_set_aside_with_a_message() {
    let mut game = TestApp::new("", classic());
    game.click(200, 300).restart(Start::Title);
    for number in [1, 2] {
        fs::write(game.home.path().join(CLASSIC_SAVE_FILE), format!("{{\"version\": {number}"))
            .unwrap();
        let set_aside_name = format!("classic.set-aside-{number}.json");
        assert!(
            game.crash().notice().unwrap().contains(&set_aside_name) && !game.has_classic_save()
        );
        assert!(game.file(&format!("saves/{set_aside_name}")).ends_with(&number.to_string()));
    }
    assert_eq!(game.press(&[Key::ENTER]).screen(), "Classic");
}

#[test]
fn a_save_with_rules_far_beyond_the_settings_is_set_aside() {
    let mut game = TestApp::new("", Start::Title);
    let save = sample("saved-strikeout-2.json").replace("\"target\": 200", "\"target\": 5000000");
    game.put("saves/strikeout.json", &save);
    assert!(game.crash().notice().unwrap().contains("strikeout.set-aside-1.json"));
}

#[test]
fn the_first_saves_are_still_continued() {
    for (mode, score) in [("classic", "Player 16"), ("strikeout", "Player 203")] {
        let mut game = TestApp::new("", Start::Title);
        game.put(&format!("saves/{mode}.json"), &sample(&format!("saved-{mode}-1.json")));
        let has_result = |game: &mut TestApp| game.wait(700).app.flags().input_grace;
        game.restart_and_continue().repeat_until(has_result, |game| game.press(&[Key::SPACE]));
        game.restart(Start::Title);
        assert_eq!(game.scores(), [score]);
    }
}

proptest! {
    #![proptest_config(seeded_config(250))]

    #[test]
    fn a_save_with_any_number_changed_is_set_aside_or_can_be_played(
        mode in select(&["classic", "strikeout"]),
        number_index in 0..1000_usize,
        number in select(EDGE_CASE_NUMBERS),
    ) {
        let mut game = TestApp::new("access.aim_line = true", play(mode, Player::Human));
        game.press(&[Key::ENTER; 3]).wait(700).restart(Start::Title);
        game.continue_with_number_changed(&format!("saves/{mode}.json"), number_index, number);
    }

    #[test]
    fn an_arcade_save_with_any_number_changed_is_set_aside_or_playable(
        number_index in 0..1000_usize,
        number in select(EDGE_CASE_NUMBERS),
    ) {
        let mut game = TestApp::new("access.aim_line = true", Start::Title);
        game
            .put("saves/arcade.json", &sample("saved-arcade-1.json"));
        game.continue_with_number_changed("saves/arcade.json", number_index, number);
    }

    #[test]
    fn a_tower_save_with_any_number_changed_is_set_aside_or_playable(
        number_index in 0..1000_usize,
        number in select(EDGE_CASE_NUMBERS),
    ) {
        let perk_ids: Vec<_> = Perk::all().iter().map(|perk| perk.id()).collect();
        let flags = format!("--perks {}", perk_ids.join(","));
        let mut game = TestApp::new("", play_with("tower", &flags, PlayOptions::default()));
        game.press(&[Key::ENTER]).wait(700).restart(Start::Title);
        game.continue_with_number_changed("saves/tower.json", number_index, number);
    }
}

#[test]
fn the_samples_of_a_boss_fight_and_a_daily_tower_go_on() {
    for (mode, expected_text) in [("arcade", "The Brick King"), ("tower", "Stage 1/9")] {
        let mut game = TestApp::new("", Start::Title);
        game.put(&format!("saves/{mode}.json"), &sample(&format!("saved-{mode}-3.json")));
        game.put("progress.json", &sample("progress-tower-2.json"));
        assert!(
            game.restart_and_continue().wait(1600).text().contains(expected_text)
                && game.notice().is_none()
        );
        assert_eq!(game.app.cx.store.progress().tower.dailies.len(), 1);
    }
}

#[test]
fn a_saved_game_of_classic_goes_on_exactly_as_the_unsaved_one() {
    for seed in 0..200_u64 {
        let paddle_bounce = ["edges", "aim", "mirror"][seed as usize % 3];
        let brick_bounce = ["vertical", "face"][seed as usize % 2];
        let config_text = format!(
            "paddle.bounce = {paddle_bounce}\nbricks.bounce = {brick_bounce}\nbricks.rows = 2\n\
             ball.speed_y = 0.7\nclassic.stall_seconds = 2"
        );
        let rules = config::read(&config_text, &Default::default()).0.classic_rules();
        let play_with_bot = |game: &mut Classic, ticks| {
            let (mut bot, mut events) = (Bot::new(seed), Vec::new());
            for _ in 0..ticks {
                events.extend(game.apply(Command::Continue));
                events.extend(game.apply(Command::tick(bot.input(game))));
            }
            events
        };
        let mut unsaved_game = Classic::new(rules, seed);
        play_with_bot(&mut unsaved_game, seed * 211);
        let mut restored_game = saved_and_restored(&unsaved_game);
        let events = play_with_bot(&mut unsaved_game, 30_000);
        assert!(
            events.len() > 10 && events == play_with_bot(&mut restored_game, 30_000),
            "seed {seed}"
        );
        assert_eq!(unsaved_game, restored_game);
    }
}
