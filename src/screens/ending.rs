//! How a run of either game ends: game over, or the name, the save and the table.

use super::name_prompt::{NamePrompt, usual_name};
use super::scores::ScoreTable;
use super::widgets::{Dialog, Panel};
use super::{Choice, Context, Player, Reply, Request, Transition, game_over};
use crate::formats::scores::{Entry, Game, Rules};

/// What a run has come to so far.
pub struct Standing {
    pub game: Game,
    pub player: Player,
    pub score: u32,
    pub is_won: bool,
    pub is_custom: bool,
    /// The title of a loss, and the run in a sentence.
    pub lost_title: &'static str,
    pub summary: String,
}

/// What a game screen must do about a reply.
pub enum Next {
    Go(Transition),
    /// `at_once` when the click that asks for it is also the serve.
    NewGame {
        at_once: bool,
    },
}

/// Sees a run from its end to the score table, and that it is recorded exactly once.
#[derive(Default)]
pub struct Ending {
    line: Option<Entry>,
}

impl Standing {
    fn deserves_record(&self, cx: &Context) -> bool {
        let counts_anyway =
            self.game == Game::Classic && self.score > 0 && !cx.view.settings.scores.winners_only;
        self.player == Player::Person && (self.is_won || counts_anyway)
    }

    fn record(&self, name: String, cx: &mut Context) {
        let rules = Some(Rules::custom_if(self.is_custom));
        cx.ask(Request::Record(Entry {
            game: self.game.clone(),
            name,
            score: self.score.into(),
            date: None,
            rules,
        }));
    }

    pub fn panel(&self) -> Panel {
        let message = self.summary.clone();
        if self.is_won {
            Panel { title: "You win!", color: |theme| theme.good, message }
        } else {
            Panel { title: self.lost_title, color: |theme| theme.bad, message }
        }
    }

    /// The screen that comes when the run is over.
    pub fn finish(&self, cx: &Context) -> Transition {
        if self.deserves_record(cx) {
            Transition::push(NamePrompt::new(self.panel(), &cx.view))
        } else {
            Transition::push(game_over::dialog(self.panel(), self.player))
        }
    }
}

impl Ending {
    /// Deals with the replies that mean the same in every game.
    pub fn reply(&mut self, reply: Reply, standing: &Standing, cx: &mut Context) -> Next {
        let is_owed_a_record = self.line.is_none() && standing.deserves_record(cx);
        Next::Go(match (reply, self.line.clone()) {
            (Reply::Chosen(Choice::Restart | Choice::Quit), _) if is_owed_a_record => {
                standing.finish(cx)
            }
            (Reply::Chosen(Choice::RecordWin), _) => standing.finish(cx),
            (Reply::Chosen(Choice::Restart), _) => return Next::NewGame { at_once: false },
            (Reply::Chosen(Choice::PlayAgain), _) => return Next::NewGame { at_once: true },
            (Reply::Chosen(Choice::Quit), _) => Transition::ToTitle,
            (Reply::Named(name), _) => {
                standing.record(name, cx);
                Transition::Stay
            }
            (Reply::Recorded(line, failure), _) => {
                let line = self.line.insert(line);
                failure.map_or_else(
                    || Transition::push(ScoreTable::marking(line, &cx.view)),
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

    /// The window is closing: a win is recorded under the usual name rather than lost.
    pub fn closing(&self, standing: &Standing, cx: &mut Context) {
        if self.line.is_none() && standing.deserves_record(cx) {
            standing.record(usual_name(&cx.view), cx);
        }
    }
}

fn not_saved(message: String) -> Transition {
    let panel = Panel { title: "Not saved", color: |theme| theme.bad, message };
    let buttons = [("Try again", Choice::Retry), ("Later", Choice::Later)];
    Transition::push(Dialog::new(panel, &buttons, (Choice::Later, "later")).showing_a_result())
}
