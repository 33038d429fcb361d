//! The pause screen of either game.

use super::options::Options;
use super::widgets::{Dialog, Panel};
use super::{Choice, Context, Needs, Reply, Screen, Transition, View};
use crate::gfx::Frame;
use crate::input::{Action, Input};

/// A dialog that stays open under Options, and that the pause key also closes.
pub struct Pause(Dialog);

impl Pause {
    pub fn is_called_for(input: &Input) -> bool {
        matches!(input, Input::Action(Action::Back | Action::Pause) | Input::Interrupted)
    }

    pub fn new() -> Self {
        let panel = Panel { title: "Paused", color: |theme| theme.accent, message: String::new() };
        let buttons = [
            ("Resume", Choice::Resume),
            ("Restart", Choice::Restart),
            ("Options", Choice::Options),
            ("Quit to title", Choice::Quit),
        ];
        Self(Dialog::new(panel, &buttons, (Choice::Resume, "resume")))
    }
}

impl Screen for Pause {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.0.handle(input, cx) {
            Transition::Pop(Some(Reply::Chosen(Choice::Options))) => {
                Transition::push(Options::new(&cx.view))
            }
            _ if *input == Input::Action(Action::Pause) => Transition::choose(Choice::Resume),
            other => other,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.0.draw(frame, view);
    }

    fn needs(&self) -> Needs {
        self.0.needs()
    }
}
