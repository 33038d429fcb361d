//! What happens around a run of either game: pausing, saving it for later, and how it ends.

use super::name_prompt::{NamePrompt, usual_name};
use super::pause::Pause;
use super::scores::ScoreTable;
use super::widgets::{Dialog, Panel};
use super::{Choice, Context, Player, Reply, Request, Transition, game_over};
use crate::formats::saved_run::{SavedGame, SavedRun};
use crate::formats::scores::{Entry, Game, Rules};

/// What a game has come to so far.
pub struct Standing {
    pub game: Game,
    pub score: u32,
    pub is_won: bool,
    /// The title of a loss, and the game in a sentence.
    pub lost_title: &'static str,
    pub summary: String,
    /// `None` until there is something to come back to.
    pub state: Option<SavedGame>,
}

impl Standing {
    pub fn panel(&self) -> Panel {
        let message = self.summary.clone();
        if self.is_won {
            Panel { title: "You win!", color: |theme| theme.good, message }
        } else {
            Panel { title: self.lost_title, color: |theme| theme.bad, message }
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

/// Sees to it that a run can be continued until it ends, and has at most one line in the scores.
pub struct Run {
    pub player: Player,
    pub is_custom: bool,
    line: Option<Entry>,
    /// The line says all that the run has done since it was begun or continued.
    is_recorded: bool,
    is_over: bool,
    /// The saved run of this game is this one, and not an older one that still waits.
    owns_save: bool,
}

impl Run {
    pub fn new(player: Player, is_custom: bool) -> Self {
        Self { player, is_custom, line: None, is_recorded: false, is_over: false, owns_save: false }
    }

    pub fn continuing(saved: &SavedRun) -> Self {
        Self {
            line: saved.line.clone(),
            owns_save: true,
            ..Self::new(Player::Person, saved.is_custom)
        }
    }

    fn is_owed_a_record(&self, standing: &Standing, cx: &Context) -> bool {
        let counts_anyway = standing.game == Game::Classic
            && standing.score > 0
            && !cx.view.settings.scores.winners_only;
        self.player == Player::Person && !self.is_recorded && (standing.is_won || counts_anyway)
    }

    /// Brings the save up to date. It outlasts the run until the score is recorded, in case of a crash.
    pub fn keep(&mut self, standing: &Standing, cx: &mut Context) {
        if self.is_over && !self.is_owed_a_record(standing, cx) {
            if std::mem::take(&mut self.owns_save) {
                cx.ask(Request::ForgetRun(standing.game.clone()));
            }
        } else if let (Some(game), Player::Person) = (standing.state.clone(), self.player) {
            self.owns_save = true;
            cx.ask(Request::SaveRun(SavedRun {
                is_custom: self.is_custom,
                line: self.line.clone(),
                game,
            }));
        }
    }

    pub fn pause(&mut self, standing: &Standing, cx: &mut Context) -> Transition {
        self.keep(standing, cx);
        Transition::push(Pause::new())
    }

    /// Ends the run, and gives the screen that comes next.
    pub fn finish(&mut self, standing: &Standing, cx: &mut Context) -> Transition {
        self.is_over = true;
        self.leave(standing, cx)
            .unwrap_or_else(|| Transition::push(game_over::dialog(standing.panel(), self.player)))
    }

    /// Settles the save, and gives the name prompt if there is a score to record first.
    fn leave(&mut self, standing: &Standing, cx: &mut Context) -> Option<Transition> {
        self.keep(standing, cx);
        let panel = if self.is_over || standing.is_won {
            standing.panel()
        } else {
            Panel { title: "So far", ..standing.panel() }
        };
        self.is_owed_a_record(standing, cx)
            .then(|| Transition::push(NamePrompt::new(panel, self.last_name(cx))))
    }

    fn last_name(&self, cx: &Context) -> Option<String> {
        self.line.as_ref().map(|line| line.name.as_str()).or(cx.view.last_name()).map(String::from)
    }

    fn record(&self, name: String, standing: &Standing, cx: &mut Context) {
        let rules = Some(Rules::custom_if(self.is_custom));
        let entry = Entry {
            game: standing.game.clone(),
            name,
            score: standing.score.into(),
            date: None,
            rules,
        };
        cx.ask(Request::Record { entry, replacing: self.line.clone() });
    }

    /// Deals with the replies that mean the same in every game.
    pub fn reply(&mut self, reply: Reply, standing: &Standing, cx: &mut Context) -> Next {
        Next::Go(match (reply, self.line.clone()) {
            (Reply::Chosen(Choice::Restart), _) => {
                self.is_over = true;
                return self.leave(standing, cx).map_or(Next::NewGame { at_once: false }, Next::Go);
            }
            (Reply::Chosen(Choice::PlayAgain), _) => return Next::NewGame { at_once: true },
            (Reply::Chosen(Choice::Quit), _) => {
                self.leave(standing, cx).unwrap_or(Transition::ToTitle)
            }
            (Reply::Chosen(Choice::RecordWin), _) => self.finish(standing, cx),
            (Reply::Named(name), _) => {
                self.record(name, standing, cx);
                Transition::Stay
            }
            (Reply::Recorded(line, failure), _) => {
                (self.line, self.is_recorded) = (Some(line.clone()), true);
                self.keep(standing, cx);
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
    pub fn closing(&mut self, standing: &Standing, cx: &mut Context) {
        if self.is_owed_a_record(standing, cx) {
            self.record(usual_name(self.last_name(cx).as_deref()), standing, cx);
        } else {
            self.keep(standing, cx);
        }
    }
}

fn not_saved(message: String) -> Transition {
    let panel = Panel { title: "Not saved", color: |theme| theme.bad, message };
    let buttons = [("Try again", Choice::Retry), ("Later", Choice::Later)];
    Transition::push(Dialog::new(panel, &buttons, (Choice::Later, "later")).showing_a_result())
}
