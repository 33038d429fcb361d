//! What happens around a run of any game: pausing, saving it for later, and how it ends.

use super::pause::Pause;
use super::scores::ScoreTable;
use super::widgets::{Dialog, Panel, Prompt};
use super::{
    Choice, Context, Player, Reply, Request, Transition, arcade, classic, game_over, strikeout,
};
use crate::formats::saved_run::{SavedGame, SavedRun};
use crate::formats::scores::{Entry, Game, name};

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
        // Clearing a level earns a place in the scores, but only the last one is a win to cheer.
        _ if game.is_won()
            && !matches!(game, SavedGame::Arcade { state } if !state.is_complete()) =>
        {
            Panel { title: "You win!", color: |theme| theme.good, message }
        }
        _ if !game.has_ended() => Panel { title: "So far", color: |theme| theme.accent, message },
        SavedGame::Classic { .. } | SavedGame::Arcade { .. } => {
            Panel { title: "Game over", color: |theme| theme.bad, message }
        }
        SavedGame::StrikeOut { .. } => {
            Panel { title: "Struck out", color: |theme| theme.bad, message }
        }
    }
}

/// What a game screen must do about a reply.
pub enum Next {
    Go(Transition),
    /// `at_once` when the click that asks for it is also the serve.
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
    pub is_custom: bool,
    id: u64,
    line: Option<Entry>,
    record: Record,
    /// The player has ended it, though the rules would let it go on.
    is_given_up: bool,
}

impl Run {
    pub fn new(player: Player, is_custom: bool, cx: &mut Context) -> Self {
        Self {
            player,
            is_custom,
            id: cx.new_run_id(),
            line: None,
            record: Record::NotMade,
            is_given_up: false,
        }
    }

    pub fn continuing(saved: &SavedRun) -> Self {
        let (is_custom, id, line) = (saved.is_custom, saved.id, saved.line.clone());
        Self {
            player: Player::Person,
            is_custom,
            id,
            line,
            record: Record::NotMade,
            is_given_up: false,
        }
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
        self.player == Player::Person && (game.is_won() || counts_anyway)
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
        } else if self.player == Player::Person && game.has_begun() {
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
        self.is_owed_a_name(game, cx).then(|| {
            let saved = self.as_saved(game);
            let last_name = saved.last_name(cx.view.scores);
            let prompt = Prompt::new(
                result_panel(game),
                "Please type your name",
                last_name.unwrap_or_default(),
                name::LONGEST,
            );
            Transition::push(prompt.signed_by_default(&name::for_unsigned(last_name)))
        })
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
                let (saved, name) =
                    (self.as_saved(game), name::from_typed(&typed.unwrap_or_default()));
                let score = if name.is_empty() {
                    saved.unsigned_score(cx.view.scores)
                } else {
                    saved.score_for(name)
                };
                cx.ask(Request::Record(score));
                Transition::Stay
            }
            (Reply::Recorded { line, failure, is_safe }, _) => {
                (self.line, self.record) =
                    (Some(line.clone()), if is_safe { Record::Safe } else { Record::InMemory });
                if is_safe {
                    self.update_save(game, cx);
                }
                failure.map_or_else(
                    || Transition::push(ScoreTable::marking(&line, &cx.view)),
                    not_saved,
                )
            }
            (Reply::Chosen(Choice::Retry), Some(line)) => {
                cx.ask(Request::RecordAgain(line));
                Transition::Stay
            }
            (Reply::Chosen(Choice::Later), Some(line)) => {
                Transition::push(ScoreTable::marking(&line, &cx.view))
            }
            _ => Transition::Stay,
        })
    }

    /// The window is closing: the run is saved, and a win is recorded under the usual name.
    pub fn closing(&self, game: &SavedGame, cx: &mut Context) {
        if self.record == Record::NotMade {
            self.update_save(game, cx);
        }
        if self.is_owed_a_name(game, cx) {
            cx.ask(Request::Record(self.as_saved(game).unsigned_score(cx.view.scores)));
        }
    }
}

fn not_saved(message: String) -> Transition {
    let panel = Panel { title: "Not saved", color: |theme| theme.bad, message };
    let buttons = [("Try again", Choice::Retry), ("Later", Choice::Later)];
    Transition::push(Dialog::new(panel, &buttons, (Choice::Later, "later")).showing_a_result())
}
