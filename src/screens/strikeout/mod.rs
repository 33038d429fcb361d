//! The screen on which Strike Out is played.

pub mod dice;
mod scoreboard;
mod table;
mod turn;

use table::Layout;
use turn::Turn;

use super::pause::Pause;
use super::run::{Next, Run};
use super::widgets::page::{self, counted};
use super::widgets::{Menu, Picked};
use super::{Context, Needs, Player, Reply, Screen, Transition, View};
use crate::audio::Sound;
use crate::formats::config::Role;
use crate::formats::saved_run::SavedGame;
use crate::gfx::{Font, Frame};
use crate::input::{Action, Input};
use crate::rules::Random;
use crate::rules::strikeout::{Outcome, SIDES, StrikeOut};

/// One game of Strike Out in the window.
pub struct StrikeOutScreen {
    seed: u64,
    numbers: Menu<u32>,
    /// `None` until a number is picked.
    turn: Option<Turn>,
    run: Run,
}

impl StrikeOutScreen {
    pub fn new(player: Player, cx: &mut Context) -> Self {
        Self::playing(None, cx.new_seed(), Run::new(player, false, cx))
    }

    /// With no game yet, `seed` is for the one that the pick will start.
    pub fn playing(game: Option<StrikeOut>, seed: u64, run: Run) -> Self {
        let numbers = Menu::row((1..=SIDES).map(|number| (number.to_string(), number)))
            .with_font(Font::Display(3));
        Self { seed, numbers, turn: game.map(Turn::landed), run }
    }

    fn pick(&mut self, number: u32, cx: &mut Context) {
        self.turn = Turn::first(cx.view.settings.strikeout, number, self.seed);
        self.run.is_custom = cx.view.settings.is_custom(Role::StrikeOut);
        cx.play(Sound::Dice);
    }

    /// Does whatever comes next: lands the dice, throws them again, or ends the game.
    fn go_on(&mut self, cx: &mut Context) -> Transition {
        match &mut self.turn {
            Some(turn) if !turn.has_landed() => turn.hurry(),
            Some(turn) if turn.game.outcome().is_some() => {
                return self.run.finish(&SavedGame::StrikeOut { state: turn.game.clone() }, cx);
            }
            Some(turn) => {
                turn.throw();
                cx.play(Sound::Dice);
            }
            None => self.pick(Random::new(!self.seed).one_to(SIDES), cx),
        }
        Transition::Stay
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn.as_ref()?.game.outcome()
    }

    /// `None` until a number is picked.
    fn state(&self) -> Option<SavedGame> {
        self.turn.as_ref().map(|turn| SavedGame::StrikeOut { state: turn.game.clone() })
    }
}

/// A game in a sentence.
pub fn summary(game: &StrikeOut) -> String {
    format!("{} in {}.", counted(game.points(), "point"), counted(game.rolls(), "roll"))
}

impl Screen for StrikeOutScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if let Some(game) = self.state() {
            return match self.outcome() {
                _ if input.is_go() => self.go_on(cx),
                None if Pause::is_called_for(input) => self.run.pause(&game, cx),
                _ => Transition::Stay,
            };
        }
        match (self.numbers.handle(input, Layout::new(cx.view.area).numbers(), cx), input) {
            (Picked::Chosen(number), _) | (_, &Input::Digit(number @ 1..=SIDES)) => {
                self.pick(number, cx)
            }
            (_, Input::Action(Action::Back)) => return Transition::Pop(None),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if let Some(sound) = self.turn.as_mut().and_then(Turn::tick) {
            cx.play(sound);
        }
        let is_waiting = self.turn.as_ref().is_none_or(Turn::has_been_read);
        if is_waiting && (self.run.player == Player::BuiltIn || self.outcome().is_some()) {
            self.go_on(cx)
        } else {
            Transition::Stay
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let Some(game) = self.state() else { return Transition::Stay };
        match self.run.reply(reply, &game, cx) {
            Next::Go(transition) => transition,
            Next::NewGame { .. } => {
                *self = Self::new(self.run.player, cx);
                Transition::Stay
            }
        }
    }

    fn closing(&mut self, cx: &mut Context) {
        if let Some(game) = self.state() {
            self.run.closing(&game, cx);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let layout = Layout::new(view.area);
        let hints = match (&self.turn, view.is_on_top) {
            (_, false) => vec![],
            (None, _) => vec![(Action::Confirm, "pick"), (Action::Back, "back")],
            (Some(_), _) => vec![(Action::Serve, "roll"), (Action::Pause, "pause")],
        };
        page::draw(frame, view, "Strike Out", &hints);
        let rules = self.turn.as_ref().map_or(&view.settings.strikeout, |turn| turn.game.rules());
        scoreboard::draw(frame, layout.scoreboard, rules, self.turn.as_ref(), view.theme);
        scoreboard::draw_legend(frame, layout.legend, rules, self.turn.as_ref(), view.theme);
        match &self.turn {
            None => table::draw_pick(frame, &layout, &self.numbers, view),
            Some(turn) => {
                table::draw_turn(frame, &layout, turn, self.run.player == Player::Person, view)
            }
        }
    }

    fn needs(&self) -> Needs {
        let is_tumbling = self.turn.as_ref().is_some_and(|turn| !turn.has_landed());
        Needs {
            moving: is_tumbling || self.outcome().is_some() || self.run.player == Player::BuiltIn,
            ..Needs::default()
        }
    }
}
