//! Tests of how runs begin and end.

use super::harness::{
    Player, SURE_WIN_CONFIG, TestApp, VERTICAL_BALL_CONFIG, classic, play, strikeout,
};
use crate::app::Start;
use crate::input::{Button, Key};
use crate::modes::MODES;
use crate::store::scores::RulesTag;

fn one_ball_lost(more_config: &str) -> TestApp {
    let mut game =
        TestApp::new(&format!("{VERTICAL_BALL_CONFIG}classic.balls = 1\n{more_config}"), classic());
    game.click(0, 300);
    game
}

#[test]
fn esc_leads_back_from_classic_a_step_at_a_time() {
    let mut game = TestApp::new("", Start::Title);
    assert_eq!(game.choose("Classic").screen(), "Classic");
    assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Paused");
    assert_eq!(game.choose("Options").screen(), "Options");
    assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Paused");
    assert_eq!(game.choose("Quit to title").screen(), "Title");
    assert!(!game.press(&[Key::ESCAPE, Key::ENTER]).app.is_running());
}

#[test]
fn game_over_ignores_a_late_click_and_then_restarts_with_a_moving_ball() {
    let mut game = one_ball_lost("");
    game.repeat_until(|game| game.screen() == "GameOver", |game| game.wait(1));
    assert_eq!(game.wait(490).click(5, 5).screen(), "GameOver");
    assert!(game.wait(10).click(5, 5).is_in_play());
    assert_eq!(game.wait_for("GameOver").push(Button::RightMouse).screen(), "Title");
    assert_eq!(game.file("highscores.txt"), "");
}

#[test]
fn a_win_is_recorded_with_the_bricks_of_all_its_walls() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win().press(&[Key::ENTER]).wait_for("NextWall").choose("Record my win");
    game.write("Zoë").press(&[Key::ENTER]).wait_for("ScoreTable");
    assert_eq!(game.scores(), ["Zoë 4"]);
    assert_eq!(
        (game.entries()[0].rules, game.entries()[0].date.is_some()),
        (Some(RulesTag::Custom), true)
    );
    assert!(game.click(200, 200).is_in_play());
    game.restart(classic());
    assert_eq!(game.scores().len(), 1, "closing records nothing twice");
}

#[test]
fn without_a_next_wall_the_name_is_asked_for_at_once() {
    let mut game = TestApp::new(&format!("{SURE_WIN_CONFIG}classic.next_wall = false"), classic());
    game.click(200, 300).wait_for("Prompt").press(&[Key::ENTER]).wait_for("ScoreTable");
    assert_eq!(
        (game.press(&[Key::ESCAPE]).screen().as_str(), game.scores()),
        ("Title", vec!["Player 2".into()])
    );
}

#[test]
fn restart_or_quit_in_a_won_run_asks_for_the_name_first() {
    for exit_labels in [&["Restart run", "Restart"][..], &["Quit to title"]] {
        let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
        game.win().choose("Next wall").press(&[Key::ESCAPE]);
        for label in exit_labels {
            game.choose(label);
        }
        assert_eq!(game.screen(), "Prompt");
    }
}

#[test]
fn the_last_ball_of_a_won_run_leads_to_the_name() {
    let mut game = TestApp::new(
        &format!("{VERTICAL_BALL_CONFIG}bricks.rows = 1\nbricks.columns = 1\nclassic.balls = 1"),
        classic(),
    );
    game.win().press(&[Key::ENTER]).click(0, 0).wait_for("Prompt");
}

#[test]
fn esc_at_the_prompt_or_closing_the_window_records_the_win_under_the_last_name() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win().restart(classic());
    game.choose("New run, keep both")
        .win()
        .press(&[Key::ESCAPE])
        .write("Al")
        .press(&[Key::ENTER])
        .restart(classic());
    game.choose("New run, end the old")
        .win()
        .press(&[Key::ESCAPE])
        .write("Half a na")
        .press(&[Key::ESCAPE])
        .restart(classic());
    game.win().press(&[Key::ESCAPE]).restart(classic());
    game.win().press(&[Key::ESCAPE, Key::END]).write("f").press(&[Key::ENTER]);
    assert_eq!(game.scores(), ["Player 2", "Al 2", "Al 2", "Al 2", "Alf 2"]);
}

#[test]
fn losers_are_recorded_only_if_the_config_says_so_and_they_broke_a_brick() {
    one_ball_lost("scores.winners_only = false").wait_for("GameOver");
    let mut game = one_ball_lost("scores.winners_only = false");
    game.click(200, 300).wait(2600).click(0, 300).wait_for("Prompt").press(&[Key::ENTER]);
    assert_eq!(game.scores(), ["Player 2"]);
}

#[test]
fn the_bot_plays_on_by_itself_and_is_never_recorded() {
    let config = format!("{SURE_WIN_CONFIG}strikeout.target = 1\nscores.winners_only = false");
    for (mode, dialog) in [("classic", "NextWall"), ("strikeout", "GameOver")] {
        let mut game = TestApp::new(&config, play(mode, Player::Bot));
        assert!(!game.wait_for(dialog).wait(1600).app.flags().overlay);
        game.wait_for(dialog).restart(Start::Title);
        assert_eq!(game.file("highscores.txt"), "");
    }
}

#[test]
fn strike_out_is_recorded_with_its_points_however_fast_it_is_clicked_through() {
    let score_entries = [1, 2000].map(|pause_ms| {
        let mut game = TestApp::new("ball.size = 20", strikeout());
        game.press(&[Key::RIGHT]);
        let is_won = |game: &mut TestApp| game.screen() == "Prompt";
        game.repeat_until(is_won, |game| game.press(&[Key::SPACE]).wait(pause_ms));
        game.press(&[Key::ENTER]).entries().remove(0)
    });
    assert_eq!(score_entries[0], score_entries[1]);
    assert!(score_entries[0].game.as_str() == "strikeout" && score_entries[0].score >= 200);
    assert_eq!(score_entries[0].rules, Some(RulesTag::Standard), "Classic's rules are not its own");
}

#[test]
fn the_menus_and_games_can_be_played_at_the_extremes_of_the_settings() {
    let tiny_window_config = "window.width = 320\nwindow.height = 400\nwindow.status_bar = 60\n\
        ball.size = 2\npaddle.width = 1\nbricks.columns = 80\nbricks.gap = 8";
    let crowded_config = "bricks.rows = 100\nball.size = 40\nstrikeout.strikes = 99\n\
        strikeout.target = 100000\nnonsense";
    for config in [tiny_window_config, crowded_config] {
        let other_menu_items = ["Editor", "Records", "Options", "Help"];
        for item in MODES.iter().map(|mode| mode.title.english()).chain(other_menu_items) {
            let mut game = TestApp::new(config, Start::Title);
            let title_frame = game.frame();
            game.choose(item);
            for key in [[Key::RIGHT; 12], [Key::DOWN; 12], [Key::SPACE; 12]].concat() {
                let frame = game.wait(120).frame();
                assert!(
                    frame.size().at_least(title_frame.size()) == frame.size()
                        && frame != title_frame
                );
                if game.press(&[key]).screen() == "Title" {
                    break;
                }
            }
        }
    }
}

#[test]
fn opening_a_folder_also_names_it() {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Options").click_on("Open folder");
    assert!(game.notice().unwrap().ends_with(game.home.path().to_str().unwrap()));
}
