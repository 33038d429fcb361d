//! How runs begin and end.

use super::cabinet::{CLASSIC, Cabinet, STRAIGHT_DOWN, SURE_WIN, Showing};
use crate::app::Start;
use crate::formats::scores::{Game, Rules};
use crate::input::{Button, Key};
use crate::screens::Player;

fn one_ball_lost(more_config: &str) -> Cabinet {
    let mut cabinet =
        Cabinet::new(&format!("{STRAIGHT_DOWN}classic.balls = 1\n{more_config}"), CLASSIC);
    cabinet.click(0, 300);
    cabinet
}

#[test]
fn enter_on_the_title_starts_classic_and_esc_leads_back_a_step_at_a_time() {
    let mut cabinet = Cabinet::new("", Start::Title);
    assert_eq!(cabinet.press(&[Key::ENTER]).showing(), Showing::Court);
    assert_eq!(cabinet.press(&[Key::ESCAPE]).showing(), Showing::Pause);
    assert_eq!(cabinet.press(&[Key::DOWN, Key::DOWN, Key::ENTER]).showing(), Showing::Page);
    assert_eq!(cabinet.press(&[Key::ESCAPE]).showing(), Showing::Pause);
    assert_eq!(cabinet.press(&[Key::DOWN, Key::DOWN, Key::ENTER]).showing(), Showing::Title);
    assert!(!cabinet.press(&[Key::ESCAPE, Key::ENTER]).app.is_running());
}

#[test]
fn game_over_ignores_a_late_click_and_then_restarts_with_a_moving_ball() {
    let mut cabinet = one_ball_lost("");
    while !cabinet.wait(1).app.flags().result {}
    assert_eq!(cabinet.wait(490).click(5, 5).showing(), Showing::BadNews);
    assert_eq!(cabinet.wait(10).click(5, 5).showing(), Showing::BallInPlay);
    assert_eq!(
        cabinet.wait_for(Showing::BadNews).push(Button::RightMouse).showing(),
        Showing::Title
    );
    assert_eq!(cabinet.file("highscores.txt"), "");
}

#[test]
fn a_win_is_recorded_with_the_bricks_of_all_its_walls() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    cabinet.win().press(&[Key::ENTER]).wait_for(Showing::Win).press(&[Key::DOWN, Key::ENTER]);
    cabinet.write("Zoë").press(&[Key::ENTER]).wait_for(Showing::NewScore);
    assert_eq!(cabinet.scores(), ["Zoë 4"]);
    assert_eq!(
        (cabinet.entries()[0].rules, cabinet.entries()[0].date.is_some()),
        (Some(Rules::Custom), true)
    );
    assert_eq!(cabinet.click(200, 200).showing(), Showing::BallInPlay);
    cabinet.restart(CLASSIC);
    assert_eq!(cabinet.scores().len(), 1, "closing records nothing twice");
}

#[test]
fn without_a_next_wall_the_name_is_asked_for_at_once() {
    let mut cabinet = Cabinet::new(&format!("{SURE_WIN}classic.next_wall = false"), CLASSIC);
    cabinet
        .click(200, 300)
        .wait_for(Showing::NamePrompt)
        .press(&[Key::ENTER])
        .wait_for(Showing::NewScore);
    assert_eq!(
        (cabinet.press(&[Key::ESCAPE]).showing(), cabinet.scores()),
        (Showing::Title, vec!["Player 2".into()])
    );
}

#[test]
fn restart_or_quit_in_a_won_run_asks_for_the_name_first() {
    for way_out in [&[Key::DOWN, Key::ENTER, Key::DOWN][..], &[Key::UP]] {
        let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
        cabinet.win().press(&[Key::ENTER, Key::ESCAPE]).press(way_out).press(&[Key::ENTER]);
        assert_eq!(cabinet.showing(), Showing::NamePrompt);
    }
}

#[test]
fn the_last_ball_of_a_won_run_leads_to_the_name() {
    let mut cabinet = Cabinet::new(
        &format!("{STRAIGHT_DOWN}bricks.rows = 1\nbricks.columns = 1\nclassic.balls = 1"),
        CLASSIC,
    );
    cabinet.win().press(&[Key::ENTER]).click(0, 0).wait_for(Showing::NamePrompt);
}

#[test]
fn esc_at_the_prompt_or_closing_the_window_records_the_win_under_the_last_name() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    cabinet.win().restart(CLASSIC);
    cabinet.win().press(&[Key::ESCAPE]).write("Al").press(&[Key::ENTER]).restart(CLASSIC);
    cabinet.win().press(&[Key::ESCAPE]).write("Half a na").press(&[Key::ESCAPE]).restart(CLASSIC);
    cabinet.win().press(&[Key::ESCAPE]).restart(CLASSIC);
    cabinet.win().press(&[Key::ESCAPE, Key::END]).write("f").press(&[Key::ENTER]);
    assert_eq!(cabinet.scores(), ["Player 2", "Al 2", "Al 2", "Al 2", "Alf 2"]);
}

#[test]
fn losers_are_recorded_only_if_the_config_says_so_and_they_broke_a_brick() {
    one_ball_lost("scores.winners_only = false").wait_for(Showing::BadNews);
    let mut cabinet = one_ball_lost("scores.winners_only = false");
    cabinet
        .click(200, 300)
        .wait(2600)
        .click(0, 300)
        .wait_for(Showing::NamePrompt)
        .press(&[Key::ENTER]);
    assert_eq!(cabinet.scores(), ["Player 2"]);
}

#[test]
fn the_built_in_player_plays_on_by_itself_and_is_never_recorded() {
    let config = format!("{SURE_WIN}strikeout.target = 1\nscores.winners_only = false");
    for start in [Start::Classic(Player::Bot), Start::StrikeOut(Player::Bot)] {
        let mut cabinet = Cabinet::new(&config, start);
        assert!(!cabinet.wait_for(Showing::Win).wait(1600).app.flags().overlay);
        cabinet.wait_for(Showing::Win).restart(Start::Title);
        assert_eq!(cabinet.file("highscores.txt"), "");
    }
}

#[test]
fn strike_out_is_recorded_with_its_points_however_fast_it_is_clicked_through() {
    let scores = [1, 2000].map(|pause_ms| {
        let mut cabinet = Cabinet::new("ball.size = 20", Start::StrikeOut(Player::Human));
        cabinet.press(&[Key::RIGHT]);
        while !cabinet.app.flags().result {
            cabinet.press(&[Key::SPACE]).wait(pause_ms);
        }
        cabinet.press(&[Key::ENTER]).entries().remove(0)
    });
    assert_eq!(scores[0], scores[1]);
    assert!(scores[0].game == Game::StrikeOut && scores[0].score >= 200);
    assert_eq!(scores[0].rules, Some(Rules::Standard), "Classic's rules are not its own");
}

#[test]
fn every_screen_can_be_drawn_at_the_extremes_of_the_settings() {
    let tiny = "window.width = 320\nwindow.height = 400\nwindow.status_bar = 60\nball.size = 2\npaddle.width = 1\nbricks.columns = 80\nbricks.gap = 8";
    let crowded = "bricks.rows = 100\nball.size = 40\nstrikeout.strikes = 99\nstrikeout.target = 100000\nnonsense";
    for config in [tiny, crowded] {
        for item in 0..7 {
            let mut cabinet = Cabinet::new(config, Start::Title);
            let title = cabinet.frame();
            cabinet.press(&vec![Key::DOWN; item]).press(&[Key::ENTER]);
            for key in [[Key::RIGHT; 12], [Key::DOWN; 12], [Key::SPACE; 12]]
                .concat()
                .into_iter()
                .chain([Key::ESCAPE])
            {
                let frame = cabinet.wait(120).frame();
                assert!(frame.size().at_least(title.size()) == frame.size() && frame != title);
                cabinet.press(&[key]);
                if cabinet.showing() == Showing::Title {
                    break;
                }
            }
        }
    }
}
