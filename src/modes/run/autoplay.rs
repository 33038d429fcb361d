//! Answers for a bot the screens that its game opens.

use crate::gfx::Frame;
use crate::input::Input;
use crate::ui::{BotAnswer, Context, Screen, ScreenFlags, Transition, View};

/// A screen that gives its own `bot_answer` after a delay, unless a spectator answers first.
pub struct AutoAnswered {
    screen: Box<dyn Screen>,
    answer: BotAnswer,
}

impl AutoAnswered {
    /// Wraps the screen, unless it has no answer for a bot.
    pub fn wrap(screen: Box<dyn Screen>) -> Box<dyn Screen> {
        match screen.bot_answer() {
            Some(answer) => Box::new(Self { screen, answer }),
            None => screen,
        }
    }
}

impl Screen for AutoAnswered {
    fn id(&self) -> &'static str {
        self.screen.id()
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.screen.handle(input, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.answer.delay_ms = self.answer.delay_ms.saturating_sub(1);
        if self.answer.delay_ms > 0 {
            return self.screen.tick(cx);
        }
        std::mem::replace(&mut self.answer.transition, Transition::Stay)
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.screen.draw(frame, view);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { is_animating: true, stops_without_focus: false, ..self.screen.flags() }
    }
}
