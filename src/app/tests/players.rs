//! Tests of multiplayer games: joining, co-op, taking turns, continuing and entering names.

use super::arcade::SAMPLE_SET;
use super::harness::{TestApp, play_set, sample};
use crate::app::Start;
use crate::art::seats;
use crate::input::{Button, Key, Pad, PadEvent, PadId, RawInput};
use crate::modes::PlayOptions;
use crate::rules::brickout::level::LevelSet;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::seats::Party;
use crate::store::levels;

/// A config in which two paddles together cover the whole court.
pub const HALF_COURT_PADDLES_CONFIG: &str =
    "arcade.paddle_size = 200\narcade.help_seconds = 1\narcade.ball_speed = 0.6\n";
/// A config in which turns end quickly and every score is recorded.
pub const SHORT_TURNS_CONFIG: &str = "arcade.paddle_size = 24\narcade.lives = 1\n\
    arcade.ball_speed = 0.6\nscores.winners_only = false\n";

impl TestApp {
    /// Starts Arcade for `party` on the level set parsed from `text`.
    pub fn with_party(config: &str, party: Party, text: &str) -> Self {
        let set = LevelSet { name: Some("Mine".into()), levels: levels::read(text).0 };
        let options = PlayOptions { party, ..PlayOptions::default() };
        Self::new(config, play_set(levels::OpenedSet::built_in(set.into()), 0, options))
    }

    /// The x position of the left end of a player's paddle.
    pub fn paddle_left_x(&mut self, seat: usize) -> Option<usize> {
        let frame = self.frame();
        (435..450).find_map(|y| frame.row(y).iter().position(|&pixel| pixel == seats::color(seat)))
    }

    fn tables_and_names(&self) -> Vec<String> {
        self.entries().iter().map(|it| format!("{} {}", it.game.as_str(), it.name)).collect()
    }
}

#[test]
fn each_half_of_the_keyboard_steers_its_own_paddle_and_joins_only_once() {
    let mut game = TestApp::with_party("", Party::Coop, SAMPLE_SET);
    assert!(game.press(&[Key::ENTER, Key::ENTER]).text().contains("Player 2, press"));
    assert!(game.press(&[Key::ESCAPE]).text().contains("Player 1, press"));
    assert_eq!(game.press(&[Key::ENTER, Key::SPACE, Key::SPACE]).wait(300).screen(), "Arcade");
    let paddle_xs = |game: &mut TestApp| [0, 1].map(|seat| game.paddle_left_x(seat).unwrap());
    let start_xs = paddle_xs(&mut game);
    let [first_paddle_x, second_paddle_x] =
        paddle_xs(game.hold(Button::Key(Key::LEFT), 100).click(390, 100).wait(5));
    assert!(
        first_paddle_x < start_xs[0] && second_paddle_x == start_xs[1] && !game.is_in_play(),
        "the mouse has no seat"
    );
    let [first_x_after, second_x_after] = paddle_xs(game.hold(Button::Key(Key::D), 100));
    assert!(first_x_after == first_paddle_x && second_x_after > second_paddle_x);
    assert!(game.press(&[Key::SPACE]).is_in_play());
}

#[test]
fn a_half_without_keys_to_steer_with_is_not_offered() {
    let mut game = TestApp::with_party("controls.left = [\"left\"]", Party::Coop, SAMPLE_SET);
    let text = game.press(&[Key::SPACE]).text();
    assert!(
        text.contains("Player 1, press")
            && text.contains("Right keys")
            && !text.contains("Left keys")
    );
}

#[test]
fn a_coop_game_continues_after_rejoining_and_gets_one_entry_in_its_own_table() {
    let mut game = TestApp::with_party(HALF_COURT_PADDLES_CONFIG, Party::Coop, SAMPLE_SET);
    game.press(&[Key::SPACE, Key::ENTER, Key::ENTER]).clear_level().press(&[Key::ENTER]);
    assert_eq!(game.crash().restart_and_continue().screen(), "Join");
    assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Paused");
    game.choose("Resume").press(&[Key::ENTER, Key::SPACE, Key::ENTER]).clear_level();
    game.press(&[Key::ENTER]).wait_for("Ending").press(&[Key::ENTER]).wait_for("Prompt");
    game.write("Us").press(&[Key::ENTER]);
    assert_eq!(game.tables_and_names(), ["coop-arcade:Mine Us"]);
}

#[test]
fn four_players_share_a_key_take_turns_at_each_lost_life_and_each_enters_a_name() {
    let config = SHORT_TURNS_CONFIG.replace("lives = 1", "lives = 2");
    let mut game = TestApp::with_party(&config, Party::Turns(4), &sample("levels-wall.txt"));
    game.press(&[Key::ENTER; 5]);
    for turn in 0..8 {
        assert!(game.wait(300).text().contains(&format!("Player {} serves", turn % 4 + 1)));
        assert!(!game.press(&[Key::SPACE]).is_in_play(), "nobody has joined with that key");
        game.press(&[Key::ENTER]).wait_for("Standings");
        if turn == 4 {
            game.crash().restart_and_continue().press(&[Key::ENTER; 5]);
        } else if turn < 7 {
            game.press(&[Key::ENTER]);
        }
    }
    let text = game.text();
    assert!(text.contains("wins!") || text.contains("A tie!"), "{text}");
    game.press(&[Key::ENTER]);
    for name in ["Ada", "", "Cy", "Di"] {
        game.wait_for("Prompt").write(name).press(&[Key::ENTER]);
    }
    assert_eq!(
        game.tables_and_names(),
        ["Ada", "Player 2", "Cy", "Di"].map(|it| format!("arcade:Mine {it}"))
    );
    assert!(game.screen() == "ScoreTable" && !game.has_file("saves/arcade.json"));
}

#[test]
fn a_player_who_finishes_the_set_leaves_the_rest_to_the_other() {
    let mut game =
        TestApp::with_party(super::arcade::CANNOT_MISS_CONFIG, Party::Turns(2), SAMPLE_SET);
    game.press(&[Key::ENTER; 3]);
    for expected_text in ["It is your turn", "Finished"] {
        game.clear_level().press(&[Key::ENTER]).clear_level().press(&[Key::ENTER]);
        assert!(game.wait_for("Standings").text().contains(expected_text));
        game.press(&[Key::ENTER]);
    }
    assert_eq!(game.screen(), "Prompt");
}

#[test]
fn an_unplugged_pad_stops_the_game_until_its_seat_is_taken_again() {
    let mut game = TestApp::with_party(HALF_COURT_PADDLES_CONFIG, Party::Coop, SAMPLE_SET);
    game.push(Button::Pad(Pad::A)).click(300, 100).press(&[Key::ENTER]).wait(300).click(300, 100);
    assert!(game.wait(100).is_in_play());
    game.app.handle(RawInput::Pad(PadId(0), PadEvent::Unplugged));
    assert!(game.wait(5000).click(300, 100).text().contains("Player 1, press"));
    assert!(game.saved_arcade().round().counts().ms < 200);
    assert!(game.push(Button::Pad(Pad::A)).push(Button::Pad(Pad::A)).is_in_play());
}

#[test]
fn a_waiting_players_unplugged_pad_is_asked_for_only_when_their_turn_comes() {
    let config = SHORT_TURNS_CONFIG.replace("lives = 1", "lives = 2");
    let mut game = TestApp::with_party(&config, Party::Turns(2), &sample("levels-wall.txt"));
    game.press(&[Key::ENTER]).push(Button::Pad(Pad::A)).press(&[Key::ENTER]).wait(300);
    assert!(game.press(&[Key::ENTER]).push(Button::Pad(Pad::A)).is_in_play());
    game.app.handle(RawInput::Pad(PadId(0), PadEvent::Unplugged));
    assert!(game.wait(10).is_in_play());
    assert_eq!(game.pause_and("Resume").screen(), "Arcade");
    game.wait_for("Standings").press(&[Key::ENTER]).wait_for("Join");
    assert!(game.text().contains("Player 2, press"));
    assert!(game.press(&[Key::SPACE; 2]).wait(300).text().contains("Player 2 serves"));
}

#[test]
fn the_menus_lead_to_each_kind_of_game_and_the_picker_remembers_who_plays() {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Arcade").click_on("Friends").choose("Together").click_on("1").wait(300);
    assert!(game.text().contains("Together"));
    assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Picker");
    game.click_on("Players").choose("3 in turn").restart(Start::Title);
    game.choose("Arcade").click_on("1").wait(300);
    assert!(game.text().contains("Player 3") && !game.text().contains("Player 4"));
    game.press(&[Key::ESCAPE; 2]).choose("Tower").choose("Climb together");
    game.press(&[Key::SPACE, Key::ENTER, Key::ENTER]).wait(300).press(&[Key::ENTER]).wait(100);
    game.pause_and("Quit to title");
    assert!(game.text().contains("Co-op Tower"));
}

#[test]
fn a_name_stays_with_its_player_and_a_teams_name_is_not_offered_to_one_alone() {
    let mut game =
        TestApp::with_party(super::arcade::CANNOT_MISS_CONFIG, Party::Turns(2), SAMPLE_SET);
    game.press(&[Key::ENTER; 3]).clear_level().press(&[Key::ESCAPE]).wait_for("Prompt");
    game.write("Ada").press(&[Key::ENTER]).restart_and_continue().press(&[Key::ENTER; 3]);
    game.clear_level().press(&[Key::ENTER]).clear_level().restart(Start::Title);
    assert_eq!(game.tables_and_names(), ["arcade:Mine Ada"]);

    game.put("highscores.txt", "game\tname\tscore\ncoop-tower\tUs\t5\n");
    game.restart(Start::Title);
    game.drop_set("Other", &SAMPLE_SET.replace("**", "*d")).clear_level().restart(Start::Title);
    assert_eq!(game.tables_and_names()[1], "arcade:Other Player");
}

#[test]
fn the_saved_games_for_several_of_version_3_still_open() {
    for (name, expected_text) in [("coop", "Together"), ("turns", "Player 3")] {
        let mut game = TestApp::new("", Start::Title);
        game.put("saves/arcade.json", &sample(&format!("saved-{name}-3.json")));
        assert!(
            game.restart_and_continue().text().contains(expected_text) && game.notice().is_none()
        );
    }
}
