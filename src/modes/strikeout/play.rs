//! Strike Out's implementation of `Mode`: picking a number, throwing and reporting the outcome.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::layout::StrikeOutLayout;
use super::odds::TableOdds;
use super::throw::Throw;
use super::{felt, help, history, scoreboard};
use crate::audio::Sound;
use crate::gfx::{Font, Frame};
use crate::i18n::{Message, msg, tr};
use crate::input::{Action, Device, Input};
use crate::menus::pause;
use crate::modes::Run;
use crate::modes::launch::PlayOptions;
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, PlayerScore};
use crate::rules::seats::{MAX_SEATS, Party};
use crate::rules::strikeout::{Command, DIE_SIDES, StrikeOut, StrikeOutRules, Table, Turn, odds};
use crate::rules::{Random, brickout, via_json};
use crate::store::config::Settings;
use crate::store::history::{Ending, RunResult};
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{TableId, TableKind, TableVariants};
use crate::ui::{Context, Menu, MenuEvent, Music, ScreenFlags, Transition, View, page};

pub static INFO: ModeInfo = ModeInfo {
    id: "strikeout",
    screen_id: "StrikeOut",
    title: msg!("Strike Out"),
    blurb: msg!("Two dice, one sum to dodge, up to four players."),
    picture: help::draw_card,
    badge: |_| None,
    keeps_best: false,
    score_requirement: msg!("To enter the scores, reach the target."),
    tables: &[TableKind {
        id: "strikeout",
        title: msg!("Strike Out"),
        variants: TableVariants::None,
        is_always_shown: true,
    }],
    help: &[(msg!("Strike Out"), help::draw)],
    previews: &[],
    records: None,
    takes_party: |party| party == Party::Alone,
    open: |cx| start(PlayOptions::default(), cx),
    add_flags: |command| command,
    launch: |_, options, _| Ok(Rc::new(move |cx| start(options, cx))),
    load: |saved| {
        let saved = saved.state(|saved: &SavedStrikeOut| saved.table().is_valid())?;
        Ok(Box::new(StrikeOutMode::from_table(saved.table(), false)))
    },
};

fn start(options: PlayOptions, cx: &mut Context) -> Transition {
    Run::start(StrikeOutMode::new(1, options.bot.is_some(), cx), options.if_saved, cx)
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "it holds no game of dice")]
enum SavedStrikeOut {
    Current {
        #[serde(deserialize_with = "via_json")]
        state: Table,
    },
    Version1 {
        #[serde(deserialize_with = "via_json")]
        state: StrikeOut,
    },
}

impl SavedStrikeOut {
    fn table(&self) -> Table {
        match self {
            Self::Current { state } => state.clone(),
            Self::Version1 { state } => Table::from_single_game(state.clone()),
        }
    }
}

struct StrikeOutMode {
    table_odds: TableOdds,
    /// The throw being shown, or `None` while a number is being picked.
    throw: Option<Throw>,
    number_menu: Menu<u32>,
    win_chance_by_pick: Vec<f64>,
    /// Whether the button that last threw or landed the dice is still held down.
    is_roll_button_held: bool,
    is_autoplay: bool,
}

impl StrikeOutMode {
    fn new(seats: usize, is_autoplay: bool, cx: &mut Context) -> Self {
        Self::from_table(
            Table::new(cx.settings().strikeout.rules, seats, cx.new_seed()),
            is_autoplay,
        )
    }

    fn from_table(table: Table, is_autoplay: bool) -> Self {
        let number_menu = Menu::row((1..=DIE_SIDES).map(|number| (number.to_string(), number)))
            .with_font(Font::Display(3));
        let win_chance_by_pick = odds::win_chance_by_pick(table.rules());
        let table_odds = TableOdds::of(table);
        Self {
            throw: Throw::at_rest(&table_odds),
            table_odds,
            number_menu,
            win_chance_by_pick,
            is_roll_button_held: false,
            is_autoplay,
        }
    }

    fn table(&self) -> &Table {
        &self.table_odds.table
    }

    fn has_begun(&self) -> bool {
        !self.table().players().is_empty()
    }

    fn player_count_menu(&self) -> Menu<usize> {
        let mut menu = Menu::row((1..=MAX_SEATS).map(|seats| (seats.to_string(), seats)));
        menu.select(self.table().seats());
        menu
    }

    /// Changes the number of players, by a click or by up and down.
    fn choose_player_count(&mut self, input: &Input, cx: &mut Context) {
        let input = match *input {
            Input::Action(Action::Up) | Input::Wheel(1..) => &Input::Action(Action::Right),
            Input::Action(Action::Down) | Input::Wheel(..=-1) => &Input::Action(Action::Left),
            Input::Click(_) => input,
            _ => return,
        };
        if let MenuEvent::Selected(seats) | MenuEvent::Chosen(seats) = self
            .player_count_menu()
            .handle(input, StrikeOutLayout::new(cx.area).player_count_areas()[0], cx)
        {
            self.table_odds =
                TableOdds::of(Table::new(*self.table().rules(), seats, self.table().seed()));
        }
    }

    /// Makes a player's move at once, and starts the animation of the dice.
    fn throw(&mut self, seat: usize, command: Command, cx: &mut Context) {
        let mut table = self.table().clone();
        table.apply(command);
        self.throw = Some(Throw::new(seat, self.table_odds.clone()));
        self.table_odds = TableOdds::of(table);
        cx.play(Sound::Dice);
    }

    fn pick(&mut self, number: u32, cx: &mut Context) {
        self.throw(self.table().players().len(), Command::Pick(number), cx);
    }

    /// Performs the next step: lands the dice, passes them on, throws them or ends the game.
    fn advance_play(&mut self, cx: &mut Context) -> ModeRequest {
        match (self.table().turn(), &mut self.throw) {
            (_, Some(throw)) if !throw.has_landed() => throw.skip_tumble(),
            (Turn::Pick(_), Some(_)) => self.throw = None,
            (Turn::Pick(_), None) => {
                self.pick(Random::new(!self.table().seed()).one_to(DIE_SIDES), cx)
            }
            (Turn::Roll(seat), _) => self.throw(seat, Command::Roll, cx),
            (Turn::Over, _) => return ModeRequest::End,
        }
        ModeRequest::Stay
    }

    fn key_hints(&self, view: &View) -> Vec<page::Hint<'static>> {
        match self.throw {
            _ if !view.is_on_top => vec![],
            Some(ref throw) => match self.table().turn() {
                Turn::Over if throw.has_landed() => vec![],
                Turn::Pick(_) => {
                    vec![(Action::Serve, tr!("pass on")), (Action::Pause, tr!("pause"))]
                }
                // Until the dice land, the hints must not reveal that this roll ends the game.
                _ => vec![
                    (Action::Serve, tr!("roll; hold to roll on")),
                    (Action::Pause, tr!("pause")),
                ],
            },
            None if self.has_begun() => {
                vec![(Action::Confirm, tr!("pick")), (Action::Pause, tr!("pause"))]
            }
            None if view.controls.device() == Device::Mouse => {
                vec![(Action::Confirm, tr!("pick")), (Action::Back, tr!("back"))]
            }
            None => {
                vec![
                    (Action::Up, tr!("players")),
                    (Action::Confirm, tr!("pick")),
                    (Action::Back, tr!("back")),
                ]
            }
        }
    }
}

/// A one-sentence summary of the game.
fn summary(table: &Table) -> Message {
    let points = msg!("{count} point" | "{count} points", count = table.top_points());
    let winner_numbers: Vec<_> = table.winners().iter().map(|seat| seat + 1).collect();
    match (table.players(), &winner_numbers[..]) {
        ([game], _) if table.seats() == 1 => {
            let count = game.rolls();
            msg!("{points} in {count} roll." | "{points} in {count} rolls.", count, points)
        }
        (_, []) if table.turn() == Turn::Over => {
            msg!("Everyone has struck out, so nobody wins.").into()
        }
        (_, []) => msg!(
            "{count} player, the best with {points}." | "{count} players, the best with {points}.",
            count = table.seats(),
            points,
        ),
        (_, &[number]) => msg!("Player {number} has the highest total: {points}.", number, points),
        (_, [others @ .., last]) => msg!(
            "Players {others} and {last} share the win with {points}.",
            others = Message::list(others.to_vec()),
            last = *last,
            points,
        ),
    }
}

fn heading(table: &Table) -> Heading {
    match table.winners()[..] {
        [] if table.turn() == Turn::Over => Heading::Lost(msg!("Struck out").into()),
        [_] if table.seats() == 1 => Heading::Won(msg!("You win!").into()),
        ref winners => Heading::of_winners(winners),
    }
}

impl Mode for StrikeOutMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest {
        if self.has_begun() && self.table().turn() != Turn::Over && pause::should_pause(input) {
            return ModeRequest::Pause;
        }
        if self.throw.is_some() {
            self.is_roll_button_held |= input.is_confirm();
            return if input.is_confirm() { self.advance_play(cx) } else { ModeRequest::Stay };
        }
        match (
            self.number_menu.handle(input, StrikeOutLayout::new(cx.area).number_menu_area(), cx),
            input,
        ) {
            (MenuEvent::Chosen(number), _) | (_, &Input::Digit(number @ 1..=DIE_SIDES)) => {
                self.pick(number, cx)
            }
            (_, Input::Action(Action::Back)) => return ModeRequest::Back,
            _ if !self.has_begun() => self.choose_player_count(input, cx),
            _ => {}
        }
        ModeRequest::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        self.is_roll_button_held &= cx.controls.is_confirm_held(None);
        if let Some(throw) = &mut self.throw {
            throw.tick(&self.table_odds.table, cx);
        }
        let should_advance = match (self.table().turn(), &self.throw) {
            (Turn::Roll(_), Some(throw)) if self.is_roll_button_held => throw.has_settled(),
            (turn, throw) => {
                (turn == Turn::Over || self.is_autoplay)
                    && throw.as_ref().is_none_or(Throw::has_reading_time_passed)
            }
        };
        if should_advance { self.advance_play(cx) } else { ModeRequest::Stay }
    }

    fn is_autoplay(&self) -> bool {
        self.is_autoplay
    }

    /// Always false, because Strike Out has no ball and assists do not affect dice.
    fn is_in_play(&self) -> bool {
        false
    }

    fn resume(&mut self) {}

    fn answer_checkpoint(&mut self, _: brickout::Command, _: &mut Context) -> ModeRequest {
        ModeRequest::Stay
    }

    fn restart(&mut self, _: bool, cx: &mut Context) {
        *self = Self::new(self.table().seats(), self.is_autoplay, cx);
    }

    fn outcome(&self) -> Outcome {
        let table = self.table();
        let winner_score = |seat| PlayerScore {
            player_index: (table.seats() > 1).then_some(seat),
            score: table.top_points().into(),
            is_win: true,
            levels: None,
            tier: None,
        };
        Outcome {
            has_begun: self.has_begun(),
            has_cleared: !table.winners().is_empty(),
            has_ended: table.turn() == Turn::Over,
            table: TableId::new(INFO.id, None),
            scores: table.winners().into_iter().map(winner_score).collect(),
            heading: heading(table),
            summary: summary(table),
        }
    }

    fn result(&self) -> RunResult {
        let table = self.table();
        RunResult {
            score: table.top_points().into(),
            ending: Ending::of(!table.winners().is_empty(), table.turn() == Turn::Over),
            stage: None,
            climb: None,
        }
    }

    fn is_custom(&self, settings: &Settings) -> bool {
        settings.strikeout.rules != StrikeOutRules::default()
    }

    fn save(&self, info: RunInfo) -> SavedRun {
        SavedRun::new(info, INFO.id, SavedStrikeOut::Current { state: self.table().clone() })
    }

    fn draw(&self, frame: &mut Frame, view: &View, _: Option<u64>) {
        let layout = StrikeOutLayout::new(view.area);
        let table = self.table();
        page::draw(frame, view, tr!("Strike Out"), &self.key_hints(view));
        let mut shown_odds = self.throw.as_ref().map_or_else(
            || self.table_odds.clone(),
            |throw| throw.displayed_odds(&self.table_odds),
        );
        if table.seats() == 1 && shown_odds.chances.is_empty() {
            // Until the strike-out sum is known, show a single player the win chance of their
            // pick.
            let pick = table.players().first().map(StrikeOut::pick).or(self.number_menu.selected());
            shown_odds.chances.extend(pick.map(|pick| self.win_chance_by_pick[pick as usize - 1]));
        }
        let highlighted_seats = match &self.throw {
            _ if table.turn() == Turn::Over && !view.is_on_top => table.winners(),
            Some(throw) => vec![throw.seat],
            None => vec![table.players().len()],
        };
        scoreboard::draw(frame, layout.scoreboard, &shown_odds, &highlighted_seats, view);
        history::draw(frame, layout.roll_history, &shown_odds.table, view.theme);
        match &self.throw {
            Some(throw) => felt::draw_throw(frame, &layout, table, throw, !self.is_autoplay, view),
            None => felt::draw_number_picker(
                frame,
                &layout,
                table,
                &self.number_menu,
                &self.win_chance_by_pick,
                view,
            ),
        }
        if !self.has_begun() {
            felt::draw_player_count_menu(frame, &layout, &self.player_count_menu(), view);
        }
    }

    fn flags(&self) -> ScreenFlags {
        let is_settling = self.throw.as_ref().is_some_and(|throw| !throw.has_settled());
        let advances_without_input =
            self.is_roll_button_held || self.table().turn() == Turn::Over || self.is_autoplay;
        let is_animating = is_settling || advances_without_input;
        ScreenFlags { is_animating, music: Music::Silent, ..ScreenFlags::default() }
    }
}
