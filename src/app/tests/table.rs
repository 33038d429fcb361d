//! Strike Out in the window, alone and among friends.

use super::cabinet::{Cabinet, Showing};
use crate::app::{App, Start};
use crate::formats::saved_run::{SavedGame, SavedRun};
use crate::input::{Button, Key, Modifiers, Pad, RawInput};
use crate::rules::Random;
use crate::rules::strikeout::{DiceSource, StrikeOut, StrikeOutRules, Table, Turn};
use crate::screens::Player;
use crate::store::Paths;

const ENDLESS: &str = "strikeout.target = 100000\nstrikeout.strikes = 99\n";

impl Cabinet {
    fn at_table(config: &str, seed: u64) -> Self {
        let mut cabinet = Self::new(config, Start::Title);
        cabinet.app = App::new(
            Paths::inside(cabinet.home.path()),
            Start::StrikeOut(Player::Human),
            seed,
            |_| {},
        );
        cabinet
    }

    /// Pauses, which saves.
    fn table(&mut self) -> Table {
        match SavedRun::from_bytes(
            self.press(&[Key::ESCAPE]).file("saves/strikeout.json").as_bytes(),
        )
        .unwrap()
        .game
        {
            SavedGame::StrikeOut { state } => state,
            other => panic!("{other:?}"),
        }
    }

    fn play_out(&mut self, button: Button) -> &mut Self {
        assert!((0..999).any(|_| self.push(button).wait(30).app.flags().result));
        self.wait(500)
    }
}

/// The first seed with which two players who pick 1 end like this.
fn seed_where(rules: StrikeOutRules, winners: &[usize]) -> u64 {
    let ends_so = |&seed: &u64| {
        let mut table = Table::new(rules, 2, seed);
        while table.turn() != Turn::Over {
            table.pick(1);
            table.roll();
        }
        table.winners() == winners
    };
    (0..).find(ends_so).unwrap()
}

#[test]
fn watching_skipping_or_holding_rolls_the_dice_of_the_terminal() {
    let space = Button::Key(Key::SPACE);
    for seed in 0..8 {
        let [mut watched, mut skipped, mut held] =
            [(); 3].map(|()| Cabinet::at_table(ENDLESS, seed));
        (0..9).for_each(|_| {
            _ = watched.push(space).wait(400).frame().size() == watched.wait(900).frame().size()
        });
        (0..17).for_each(|_| _ = skipped.push(space));
        held.push(space).wait(700).app.handle(RawInput::Down(space, Modifiers::default()));
        held.wait(8000).app.handle(RawInput::Up(space));

        let rules = StrikeOutRules { target: 100_000, strikes: 99, ..Default::default() };
        let mut terminal =
            StrikeOut::start(rules, 1, DiceSource::Random(Random::new(seed))).unwrap();
        (0..8).for_each(|_| _ = terminal.roll());
        for cabinet in [&mut watched, &mut skipped, held.wait(5000)] {
            assert_eq!(cabinet.table().players(), [terminal.clone()]);
        }
    }
}

#[test]
fn the_mouse_and_the_gamepad_choose_the_players_and_roll_on_while_held() {
    for button in [Button::LeftMouse, Button::Pad(Pad::A)] {
        let mut cabinet = Cabinet::at_table(ENDLESS, 0);
        match button {
            Button::LeftMouse => cabinet.click(216, 354).click(70, 240),
            _ => cabinet.push(Button::Pad(Pad::UP)).push(button),
        };
        (0..4).for_each(|_| _ = cabinet.push(button));
        cabinet.app.handle(RawInput::Down(button, Modifiers::default()));
        cabinet.wait(5000).app.handle(RawInput::Up(button));
        assert!(!cabinet.wait(2000).app.flags().moving);
        assert_eq!(Vec::from_iter(cabinet.table().players().iter().map(StrikeOut::rolls)), [3, 2]);
    }
}

#[test]
fn each_winner_is_asked_for_a_name_and_none_if_all_strike_out() {
    let rules = StrikeOutRules { target: 30, strikes: 1, doubles_factor: 10 };
    for (winners, names) in [(&[1][..], &["Al"][..]), (&[0, 1], &["Al", "Player 2"]), (&[], &[])] {
        let mut cabinet = Cabinet::at_table(
            "strikeout.target = 30\nstrikeout.strikes = 1",
            seed_where(rules, winners),
        );
        cabinet.press(&[Key::UP]).play_out(Button::Key(Key::SPACE));
        if !winners.is_empty() {
            cabinet.write("Al").press(&[Key::ENTER]);
        }
        let expected = [Showing::BadNews, Showing::NewScore, Showing::NamePrompt];
        assert_eq!(cabinet.showing(), expected[winners.len()]);
        cabinet.restart(Start::Title);
        assert_eq!(Vec::from_iter(cabinet.entries().into_iter().map(|entry| entry.name)), names);
        assert!(!cabinet.home.path().join("saves/strikeout.json").exists());
    }
}

#[test]
fn a_game_of_several_is_continued_and_then_played_again_with_as_many() {
    let mut cabinet = Cabinet::new("", Start::Title);
    cabinet
        .put("saves/strikeout.json", include_str!("../../../tests/samples/saved-strikeout-2.json"));
    cabinet.continued().play_out(Button::Key(Key::SPACE)).press(&[Key::ESCAPE]).wait(500);
    assert_eq!(cabinet.scores(), ["Player 2 215"]);
    assert_eq!(cabinet.press(&[Key::ENTER, Key::ENTER]).table().seats(), 3);
}

#[test]
fn the_odds_can_be_turned_off_at_once_and_that_marks_no_score() {
    let mut cabinet = Cabinet::at_table("", 1);
    let with_odds = cabinet.press(&[Key::ENTER]).wait(2000).frame();
    assert!(
        cabinet.save_config("strikeout.odds = false").frame() != with_odds
            && cabinet.notice().is_none()
    );
    cabinet.restart(Start::StrikeOut(Player::Human));
    cabinet.press(&[Key::ENTER]).table();
    assert!(cabinet.file("saves/strikeout.json").contains("\"is_custom\": false"));
}
