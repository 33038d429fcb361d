//! Tests of Strike Out in the window, with one player and with several.

use super::harness::{TestApp, sample, strikeout};
use crate::app::Start;
use crate::input::{Button, Key, Modifiers, Pad, RawInput};
use crate::rules::Random;
use crate::rules::strikeout::{Command, DiceSource, StrikeOut, StrikeOutRules, Table, Turn};

const ENDLESS_GAME_CONFIG: &str = "strikeout.target = 100000\nstrikeout.strikes = 99\n";

impl TestApp {
    pub fn playing_strikeout(config: &str, seed: u64) -> Self {
        let mut game = Self::new(config, Start::Title);
        game.app = game.another_app(strikeout(), seed);
        game
    }

    /// Pauses the game to make it save, and returns the saved table.
    fn saved_table(&mut self) -> Table {
        self.press(&[Key::ESCAPE]).saved_state("strikeout")
    }

    pub fn play_to_result(&mut self, button: Button) -> &mut Self {
        let has_result = |game: &mut Self| game.app.flags().input_grace;
        self.repeat_until(has_result, |game| game.push(button).wait(30)).wait(500)
    }
}

/// The first seed for which a game of two players who both pick 1 has these winners.
pub fn seed_with_winners(rules: StrikeOutRules, winners: &[usize]) -> u64 {
    let has_these_winners = |&seed: &u64| {
        let mut table = Table::new(rules, 2, seed);
        for _ in 0..1000 {
            table.apply(Command::Pick(1));
            table.apply(Command::Roll);
        }
        table.turn() == Turn::Over && table.winners() == winners
    };
    (0..10_000).find(has_these_winners).unwrap()
}

#[test]
fn watching_skipping_or_holding_rolls_the_same_dice_as_the_terminal_game() {
    let space = Button::Key(Key::SPACE);
    for seed in 0..8 {
        let [mut watched, mut skipped, mut held] =
            [(); 3].map(|()| TestApp::playing_strikeout(ENDLESS_GAME_CONFIG, seed));
        for _ in 0..9 {
            let mid_roll_frame = watched.push(space).wait(400).frame();
            assert!(mid_roll_frame != watched.wait(900).frame());
        }
        skipped.press(&[Key::SPACE; 17]);
        held.push(space).wait(700).app.handle(RawInput::Down(space, Modifiers::default()));
        held.wait(8000).app.handle(RawInput::Up(space));

        let rules = StrikeOutRules { target: 100_000, strikes: 99, ..Default::default() };
        let mut terminal_game =
            StrikeOut::start(rules, 1, DiceSource::Random(Random::new(seed))).unwrap();
        (0..8).for_each(|_| _ = terminal_game.roll());
        for game in [&mut watched, &mut skipped, held.wait(5000)] {
            assert_eq!(game.saved_table().players(), [terminal_game.clone()]);
        }
    }
}

#[test]
fn the_mouse_and_the_gamepad_choose_the_players_and_roll_on_while_held() {
    for button in [Button::LeftMouse, Button::Pad(Pad::A)] {
        let mut game = TestApp::playing_strikeout(ENDLESS_GAME_CONFIG, 0);
        match button {
            Button::LeftMouse => game.click(216, 354).click(70, 240),
            _ => game.push(Button::Pad(Pad::UP)).push(button),
        };
        (0..4).for_each(|_| _ = game.push(button));
        game.hold(button, 5000);
        assert!(!game.wait(2000).app.flags().is_animating);
        assert_eq!(
            Vec::from_iter(game.saved_table().players().iter().map(StrikeOut::rolls)),
            [3, 2]
        );
    }
}

#[test]
fn each_winner_is_asked_for_a_name_and_none_if_all_strike_out() {
    let rules = StrikeOutRules { target: 30, strikes: 1, doubles_factor: 10 };
    for (winners, names) in [(&[1][..], &["Al"][..]), (&[0, 1], &["Al", "Player 2"]), (&[], &[])] {
        let mut game = TestApp::playing_strikeout(
            "strikeout.target = 30\nstrikeout.strikes = 1",
            seed_with_winners(rules, winners),
        );
        game.press(&[Key::UP]).play_to_result(Button::Key(Key::SPACE));
        if !winners.is_empty() {
            game.write("Al").press(&[Key::ENTER]);
        }
        let screen_by_winner_count = ["GameOver", "ScoreTable", "Prompt"];
        assert_eq!(game.screen(), screen_by_winner_count[winners.len()]);
        game.restart(Start::Title);
        assert_eq!(Vec::from_iter(game.entries().into_iter().map(|entry| entry.name)), names);
        assert!(!game.has_file("saves/strikeout.json"));
    }
}

#[test]
fn a_game_of_several_is_continued_and_then_played_again_with_as_many() {
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/strikeout.json", &sample("saved-strikeout-2.json"));
    game.restart_and_continue()
        .play_to_result(Button::Key(Key::SPACE))
        .press(&[Key::ESCAPE])
        .wait(500);
    assert_eq!(game.scores(), ["Player 2 215"]);
    assert_eq!(game.press(&[Key::ENTER, Key::ENTER]).saved_table().seats(), 3);
}

#[test]
fn the_odds_can_be_turned_off_at_once_and_that_marks_no_score() {
    let mut game = TestApp::playing_strikeout("", 1);
    let frame_with_odds = game.press(&[Key::ENTER]).wait(2000).frame();
    assert!(
        game.save_config("strikeout.odds = false").frame() != frame_with_odds
            && game.notice().is_none()
    );
    game.restart(strikeout());
    game.press(&[Key::ENTER]).saved_table();
    assert!(game.file("saves/strikeout.json").contains("\"is_custom\": false"));
}

#[test]
fn a_saved_game_rolls_the_same_dice_as_the_unsaved_one() {
    let play_turns = |table: &mut Table, turns| {
        for _ in 0..turns {
            table.apply(Command::Roll);
            table.apply(Command::Pick(3));
        }
    };
    for seed in 0..200 {
        let mut unsaved_table = Table::new(Default::default(), 1 + seed as usize % 4, seed);
        play_turns(&mut unsaved_table, 1 + seed % 9);
        let mut restored_table = crate::testing::saved_and_restored(&unsaved_table);
        play_turns(&mut unsaved_table, 20);
        play_turns(&mut restored_table, 20);
        assert_eq!(unsaved_table, restored_table);
    }
}

#[test]
fn a_win_shows_a_certain_chance_however_quickly_the_player_goes_on() {
    let mut game = TestApp::playing_strikeout("strikeout.target = 30", 1);
    let text = game.play_to_result(Button::Key(Key::SPACE)).text();
    assert!(text.contains("You win!") && text.contains("Chance to win 100%"), "{text}");
}
