//! What happens around a run of any game: pausing, saving it for later, and how it ends.

use super::pause::Pause;
use super::scores::ScoreTable;
use super::widgets::{Dialog, Panel, Prompt};
use super::{
    Choice, Context, Player, Reply, Request, Transition, View, arcade, classic, game_over,
    strikeout,
};
use crate::formats::saved_run::{SavedGame, SavedRun};
use crate::formats::scores::{Entry, Game, NewScore, name};

/// A game in a sentence.
pub fn summary(game: &SavedGame) -> String {
    match game {
        SavedGame::Classic { state, .. } => classic::summary(state),
        SavedGame::Arcade { state } => arcade::summary(state),
        SavedGame::StrikeOut { state } => strikeout::summary(state),
    }
}

/// How a game has gone, as a dialog tells it.
pub fn result_panel(game: &SavedGame) -> Panel {
    let message = summary(game);
    match game {
        SavedGame::StrikeOut { state } if state.seats() > 1 && game.is_won() => {
            Panel::good(strikeout::result_title(state), message)
        }
        // Clearing a level earns a place in the scores, but only the last one is a win to cheer.
        _ if game.is_won()
            && !matches!(game, SavedGame::Arcade { state } if !state.is_complete()) =>
        {
            Panel::good("You win!", message)
        }
        _ if !game.has_ended() => Panel::plain("So far", message),
        SavedGame::Classic { .. } | SavedGame::Arcade { .. } => Panel::bad("Game over", message),
        SavedGame::StrikeOut { .. } => Panel::bad("Struck out", message),
    }
}

/// What a game screen must do about a reply.
pub enum Next {
    Go(Transition),
    /// `at_once` when the click that asks for it may also be the serve, as it is in Classic.
    NewGame {
        at_once: bool,
    },
}

/// How far the run's score has got since the run was begun or continued.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Record {
    NotMade,
    /// No file would take it, so the saved run is its only lasting trace.
    InMemory,
    Safe,
}

/// Sees to it that a run can be continued until it ends, and has at most one line in the scores.
pub struct Run {
    pub player: Player,
    is_custom: bool,
    id: u64,
    line: Option<Entry>,
    record: Record,
    /// How many of those who share a win have signed before the one whose turn it is.
    signed: usize,
    /// The player has ended it, though the rules would let it go on.
    is_given_up: bool,
}

impl Run {
    pub fn new(player: Player, is_custom: bool, cx: &mut Context) -> Self {
        Self::with(player, is_custom, cx.new_id(), None)
    }

    pub fn continuing(saved: &SavedRun) -> Self {
        Self::with(Player::Human, saved.is_custom, saved.id, saved.line.clone())
    }

    fn with(player: Player, is_custom: bool, id: u64, line: Option<Entry>) -> Self {
        Self { player, is_custom, id, line, record: Record::NotMade, signed: 0, is_given_up: false }
    }

    /// An assist marks the score once it has been on with a ball in play.
    pub fn note_assists(&mut self, is_in_play: bool, view: &View) {
        self.is_custom |= is_in_play && view.settings.access.is_assisting();
    }

    fn as_saved(&self, game: &SavedGame) -> SavedRun {
        SavedRun {
            id: self.id,
            is_custom: self.is_custom,
            line: self.line.clone(),
            game: game.clone(),
        }
    }

    fn deserves_record(&self, game: &SavedGame, cx: &Context) -> bool {
        let counts_anyway = game.table() != Game::StrikeOut
            && game.score() > 0
            && !cx.view.settings.scores.winners_only;
        self.player == Player::Human && (game.is_won() || counts_anyway)
    }

    fn is_owed_a_name(&self, game: &SavedGame, cx: &Context) -> bool {
        self.record == Record::NotMade && self.deserves_record(game, cx)
    }

    /// Saves the run, or deletes its save once it is over and its score needs it no more.
    pub fn update_save(&self, game: &SavedGame, cx: &mut Context) {
        let is_over = self.is_given_up || game.has_ended();
        let holds_a_score = self.record != Record::Safe && self.deserves_record(game, cx);
        if is_over && !holds_a_score {
            cx.ask(Request::ForgetRun(game.kind(), self.id));
        } else if self.player == Player::Human && game.has_begun() {
            cx.ask(Request::SaveRun(self.as_saved(game)));
        }
    }

    pub fn pause(&self, game: &SavedGame, cx: &mut Context) -> Transition {
        self.update_save(game, cx);
        Transition::push(Pause::new(game.kind()))
    }

    /// The screen that comes when the rules have ended the run.
    pub fn finish(&self, game: &SavedGame, cx: &mut Context) -> Transition {
        self.leave(game, cx)
            .unwrap_or_else(|| Transition::push(game_over::dialog(result_panel(game), self.player)))
    }

    /// Settles the save, and gives the name prompt if there is a score to record first.
    fn leave(&self, game: &SavedGame, cx: &mut Context) -> Option<Transition> {
        self.update_save(game, cx);
        self.is_owed_a_name(game, cx).then(|| self.name_prompt(game, cx))
    }

    fn name_prompt(&self, game: &SavedGame, cx: &Context) -> Transition {
        let request = match game.winning_seats().get(self.signed) {
            Some(seat) => format!("{seat}, please type your name"),
            None => "Please type your name".into(),
        };
        let offer = self.as_saved(game).last_name(cx.view.scores).unwrap_or_default().to_owned();
        let prompt = Prompt::new(result_panel(game), request, &offer, name::MAX_CHARS);
        let unsigned = self.unsigned_scores(game, cx).next().map(|score| score.entry.name);
        Transition::push(prompt.signed_by_default(&unsigned.unwrap_or_default()))
    }

    /// For the one whose turn it is to sign, and then for those who are yet to.
    fn unsigned_scores(
        &self,
        game: &SavedGame,
        cx: &Context,
    ) -> impl Iterator<Item = NewScore> + use<> {
        self.as_saved(game).unsigned_scores(cx.view.scores).into_iter().skip(self.signed)
    }

    /// The next name of a shared win, or else the scores.
    fn after_signing(&mut self, line: &Entry, game: &SavedGame, cx: &mut Context) -> Transition {
        if self.signed + 1 < game.winning_seats().len() {
            (self.signed, self.line, self.record) = (self.signed + 1, None, Record::NotMade);
            // Not `leave`: a save would bring the first winner's name prompt back too.
            return self.name_prompt(game, cx);
        }
        Transition::push(ScoreTable::marking(line, &cx.view))
    }

    /// Deals with the replies that mean the same in every game.
    pub fn reply(&mut self, reply: Reply, game: &SavedGame, cx: &mut Context) -> Next {
        Next::Go(match (reply, self.line.clone()) {
            (Reply::Chosen(Choice::Restart | Choice::RecordWin), _) => {
                self.is_given_up = true;
                return self.leave(game, cx).map_or(Next::NewGame { at_once: false }, Next::Go);
            }
            (Reply::Chosen(Choice::PlayAgain), _) => return Next::NewGame { at_once: true },
            (Reply::Chosen(Choice::Quit), _) => self.leave(game, cx).unwrap_or(Transition::ToTitle),
            (Reply::Typed(typed), _) => {
                let name = name::from_typed(&typed.unwrap_or_default());
                let signed = (!name.is_empty()).then(|| self.as_saved(game).score_for(name));
                if let Some(score) = signed.or(self.unsigned_scores(game, cx).next()) {
                    cx.ask(Request::Record(score));
                }
                Transition::Stay
            }
            (Reply::Recorded { line, failure, is_safe }, _) => {
                (self.line, self.record) =
                    (Some(line.clone()), if is_safe { Record::Safe } else { Record::InMemory });
                if is_safe {
                    self.update_save(game, cx);
                }
                failure.map_or_else(|| self.after_signing(&line, game, cx), not_saved)
            }
            (Reply::Chosen(Choice::Retry), Some(line)) => {
                cx.ask(Request::RecordAgain(line));
                Transition::Stay
            }
            (Reply::Chosen(Choice::Later), Some(line)) => self.after_signing(&line, game, cx),
            _ => Transition::Stay,
        })
    }

    /// The window is closing: the run is saved, and a win is recorded under the usual name.
    pub fn closing(&self, game: &SavedGame, cx: &mut Context) {
        let is_waiting = self.record == Record::NotMade;
        if is_waiting && self.signed == 0 {
            self.update_save(game, cx);
        }
        if self.deserves_record(game, cx) {
            let leftover = self.unsigned_scores(game, cx).skip(usize::from(!is_waiting));
            leftover.for_each(|score| cx.ask(Request::Record(score)));
        }
    }
}

fn not_saved(why: String) -> Transition {
    Transition::push(Dialog::not_saved(why).with_input_grace())
}
