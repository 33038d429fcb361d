//! The screen on which Strike Out is played, alone or in turns.

pub mod dice;
mod felt;
mod layout;
mod record;
mod scoreboard;
mod standing;
mod throw;

use layout::Layout;
use standing::TableOdds;
use throw::Throw;

use super::pause::Pause;
use super::run::{Next, Run};
use super::widgets::page;
use super::widgets::{Menu, MenuEvent};
use super::{Context, Player, Reply, Screen, ScreenFlags, Transition, View};
use crate::audio::Sound;
use crate::formats::config::Role;
use crate::formats::saved_run::SavedGame;
use crate::formats::words::plural;
use crate::gfx::{Font, Frame};
use crate::input::{Action, Device, Input};
use crate::rules::Random;
use crate::rules::strikeout::{MAX_SEATS, SIDES, StrikeOut, Table, Turn, odds};

/// One game of Strike Out in the window.
pub struct StrikeOutScreen {
    now: TableOdds,
    /// `None` while a number is being picked.
    throw: Option<Throw>,
    numbers: Menu<u32>,
    chances_of_picks: Vec<f64>,
    /// The button that last threw or landed the dice may still be down.
    is_held: bool,
    run: Run,
}

impl StrikeOutScreen {
    pub fn new(player: Player, cx: &mut Context) -> Self {
        Self::with_seats(1, player, cx)
    }

    fn with_seats(seats: usize, player: Player, cx: &mut Context) -> Self {
        let settings = cx.view.settings;
        let table = Table::new(settings.strikeout.rules, seats, cx.new_seed());
        Self::playing(table, Run::new(player, settings.is_custom(Role::StrikeOut), cx))
    }

    pub fn playing(table: Table, run: Run) -> Self {
        let numbers = Menu::row((1..=SIDES).map(|number| (number.to_string(), number)))
            .with_font(Font::Display(3));
        let (chances_of_picks, now) = (odds::of_picks(table.rules()), TableOdds::of(table));
        Self { throw: Throw::lying_on(&now), now, numbers, chances_of_picks, is_held: false, run }
    }

    fn table(&self) -> &Table {
        &self.now.table
    }

    fn has_begun(&self) -> bool {
        !self.table().players().is_empty()
    }

    fn seats(&self) -> Menu<usize> {
        let mut menu = Menu::row((1..=MAX_SEATS).map(|seats| (seats.to_string(), seats)));
        menu.select(self.table().seats());
        menu
    }

    /// Up and down work too, as left and right belong to the numbers.
    fn choose_seats(&mut self, input: &Input, cx: &mut Context) {
        let input = match *input {
            Input::Action(Action::Up) | Input::Wheel(1..) => &Input::Action(Action::Right),
            Input::Action(Action::Down) | Input::Wheel(..=-1) => &Input::Action(Action::Left),
            Input::Click(_) => input,
            _ => return,
        };
        if let MenuEvent::Selected(seats) | MenuEvent::Chosen(seats) =
            self.seats().handle(input, Layout::new(cx.view.area).seats()[0], cx)
        {
            self.now = TableOdds::of(Table::new(*self.table().rules(), seats, self.table().seed()));
        }
    }

    /// Makes a seat's move on the table at once, and puts its dice in the air.
    fn throw(&mut self, seat: usize, make_move: impl FnOnce(&mut Table), cx: &mut Context) {
        let mut table = self.table().clone();
        make_move(&mut table);
        self.throw = Some(Throw::new(seat, std::mem::replace(&mut self.now, TableOdds::of(table))));
        cx.play(Sound::Dice);
    }

    fn pick(&mut self, number: u32, cx: &mut Context) {
        self.throw(self.table().players().len(), |table| table.pick(number), cx);
    }

    /// Does whatever comes next: lands the dice, passes them on, throws them, or ends the game.
    fn go_on(&mut self, cx: &mut Context) -> Transition {
        match (self.table().turn(), &mut self.throw) {
            (_, Some(throw)) if !throw.has_landed() => throw.skip_wait(),
            (Turn::Pick(_), Some(_)) => self.throw = None,
            (Turn::Pick(_), None) => self.pick(Random::new(!self.table().seed()).one_to(SIDES), cx),
            (Turn::Roll(seat), _) => self.throw(seat, Table::roll, cx),
            (Turn::Over, _) => return self.run.finish(&self.state(), cx),
        }
        Transition::Stay
    }

    fn state(&self) -> SavedGame {
        SavedGame::StrikeOut { state: self.table().clone() }
    }

    fn hints(&self, view: &View) -> Vec<page::Hint<'static>> {
        match self.throw {
            _ if !view.is_on_top => vec![],
            Some(ref throw) => match self.table().turn() {
                Turn::Over if throw.has_landed() => vec![],
                Turn::Pick(_) => vec![(Action::Serve, "pass on"), (Action::Pause, "pause")],
                // Until the dice land, the hints must not give away that they end the game.
                _ => vec![(Action::Serve, "roll; hold to roll on"), (Action::Pause, "pause")],
            },
            None if self.has_begun() => vec![(Action::Confirm, "pick"), (Action::Pause, "pause")],
            None if view.controls.device() == Device::Mouse => {
                vec![(Action::Confirm, "pick"), (Action::Back, "back")]
            }
            None => {
                vec![(Action::Up, "players"), (Action::Confirm, "pick"), (Action::Back, "back")]
            }
        }
    }
}

/// A game in a sentence.
pub fn summary(table: &Table) -> String {
    let points = plural(table.top_points(), "point");
    let seats: Vec<_> = table.winners().iter().map(|seat| (seat + 1).to_string()).collect();
    match (table.players(), &seats[..]) {
        ([game], _) if table.seats() == 1 => {
            format!("{points} in {}.", plural(game.rolls(), "roll"))
        }
        (_, []) if table.turn() == Turn::Over => "Everyone has struck out, so nobody wins.".into(),
        (_, []) => format!("{} players, the best with {points}.", table.seats()),
        (_, [seat]) => format!("Player {seat} has the highest total: {points}."),
        (_, [others @ .., last]) => {
            format!("Players {} and {last} share the win with {points}.", others.join(", "))
        }
    }
}

/// The heading for a game of several players that has been won.
pub fn result_title(table: &Table) -> &'static str {
    const TITLES: [&str; MAX_SEATS] =
        ["Player 1 wins!", "Player 2 wins!", "Player 3 wins!", "Player 4 wins!"];
    if let [seat] = table.winners()[..] { TITLES[seat] } else { "A tie!" }
}

impl Screen for StrikeOutScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if self.has_begun() && self.table().turn() != Turn::Over && Pause::is_called_for(input) {
            return self.run.pause(&self.state(), cx);
        }
        if self.throw.is_some() {
            self.is_held |= input.is_confirm();
            return if input.is_confirm() { self.go_on(cx) } else { Transition::Stay };
        }
        match (self.numbers.handle(input, Layout::new(cx.view.area).numbers(), cx), input) {
            (MenuEvent::Chosen(number), _) | (_, &Input::Digit(number @ 1..=SIDES)) => {
                self.pick(number, cx)
            }
            (_, Input::Action(Action::Back)) => return Transition::Pop(None),
            _ if !self.has_begun() => self.choose_seats(input, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.is_held &= cx.view.controls.is_confirm_held();
        if let Some(throw) = &mut self.throw {
            throw.tick(&self.now.table, cx);
        }
        let goes_on = match (self.table().turn(), &self.throw) {
            (Turn::Roll(_), Some(throw)) if self.is_held => throw.has_settled(),
            (turn, throw) => {
                (turn == Turn::Over || self.run.player == Player::Bot)
                    && throw.as_ref().is_none_or(Throw::has_been_read)
            }
        };
        if goes_on { self.go_on(cx) } else { Transition::Stay }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match self.run.reply(reply, &self.state(), cx) {
            Next::Go(transition) => return transition,
            Next::NewGame { .. } => {
                *self = Self::with_seats(self.table().seats(), self.run.player, cx)
            }
        }
        Transition::Stay
    }

    fn closing(&mut self, cx: &mut Context) {
        self.run.closing(&self.state(), cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (layout, table) = (Layout::new(view.area), self.table());
        page::draw(frame, view, "Strike Out", &self.hints(view));
        let mut shown =
            self.throw.as_ref().map_or_else(|| self.now.clone(), |throw| throw.shown(&self.now));
        if table.seats() == 1 && shown.chances.is_empty() {
            // Until the sum is known, a lone player's chance is that of the pick.
            let pick = table.players().first().map(StrikeOut::pick).or(self.numbers.selected());
            shown.chances.extend(pick.map(|pick| self.chances_of_picks[pick as usize - 1]));
        }
        let lit = match &self.throw {
            _ if table.turn() == Turn::Over && !view.is_on_top => table.winners(),
            Some(throw) => vec![throw.seat],
            None => vec![table.players().len()],
        };
        scoreboard::draw(frame, layout.scoreboard, &shown, &lit, view);
        record::draw(frame, layout.record, &shown.table, view.theme);
        match &self.throw {
            Some(throw) => felt::draw_throw(
                frame,
                &layout,
                table,
                throw,
                self.run.player == Player::Human,
                view,
            ),
            None => {
                felt::draw_pick(frame, &layout, table, &self.numbers, &self.chances_of_picks, view)
            }
        }
        if !self.has_begun() {
            felt::draw_seats(frame, &layout, &self.seats(), view);
        }
    }

    fn flags(&self) -> ScreenFlags {
        let is_settling = self.throw.as_ref().is_some_and(|throw| !throw.has_settled());
        let goes_by_itself =
            self.is_held || self.table().turn() == Turn::Over || self.run.player == Player::Bot;
        ScreenFlags { moving: is_settling || goes_by_itself, ..ScreenFlags::default() }
    }
}
