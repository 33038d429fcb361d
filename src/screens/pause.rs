//! The pause screen of any game.

use super::help::Help;
use super::options::Options;
use super::widgets::{Dialog, Panel};
use super::{Choice, Context, Reply, Screen, ScreenFlags, Transition, View};
use crate::formats::scores::Game;
use crate::gfx::Frame;
use crate::input::{Action, Input};

/// A dialog that stays open under Options and the help, and that the pause key also closes.
pub struct Pause {
    dialog: Dialog,
    game: Game,
}

impl Pause {
    pub fn is_called_for(input: &Input) -> bool {
        matches!(input, Input::Action(Action::Back | Action::Pause) | Input::Interrupted)
    }

    pub fn new(game: Game) -> Self {
        let panel = Panel::plain("Paused", String::new());
        let buttons = [
            ("Resume", Choice::Resume),
            ("Restart run", Choice::Restart),
            ("Options", Choice::Options),
            ("How to play", Choice::Help),
            ("Quit to title", Choice::Quit),
        ];
        Self { dialog: Dialog::new(panel, &buttons, (Choice::Resume, "resume")), game }
    }
}

impl Screen for Pause {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.dialog.handle(input, cx) {
            Transition::Pop(Some(Reply::Chosen(Choice::Options))) => {
                Transition::push(Options::new(&cx.view))
            }
            Transition::Pop(Some(Reply::Chosen(Choice::Help))) => {
                Transition::push(Help::on(&self.game))
            }
            Transition::Pop(Some(Reply::Chosen(Choice::Restart))) => {
                let panel =
                    Panel::plain("Restart?", "This run ends, and cannot be continued.".into());
                let buttons = [("Keep this run", Choice::Later), ("Restart", Choice::Restart)];
                Transition::push(Dialog::new(panel, &buttons, (Choice::Later, "keep it")))
            }
            _ if *input == Input::Action(Action::Pause) => Transition::choose(Choice::Resume),
            other => other,
        }
    }

    fn reply(&mut self, reply: Reply, _: &mut Context) -> Transition {
        match reply {
            Reply::Chosen(Choice::Restart) => Transition::choose(Choice::Restart),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.dialog.draw(frame, view);
    }

    fn flags(&self) -> ScreenFlags {
        self.dialog.flags()
    }
}
