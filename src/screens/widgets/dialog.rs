//! A box over a game: the panel itself, and the screen that asks one question in it.

use super::page::{self, Hint};
use super::{GAP, LINE, Menu, MenuEvent, Theme};
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::screens::{Choice, Context, Screen, ScreenFlags, Transition, View};

const WIDTH: i32 = 312;
const PADDING: i32 = 2 * GAP;
const TITLE_HEIGHT: i32 = 36;
/// How long the built-in player lets a dialog stand.
const BOT_WAIT_MS: u32 = 2000;

/// A title and a message, with room under them for the owner's content and a line of hints.
pub struct Panel {
    title: &'static str,
    color: fn(&Theme) -> Color,
    message: String,
}

/// Where a panel's parts are.
struct Parts {
    whole: Rect,
    title: Rect,
    message: Rect,
    content: Rect,
    hints: Rect,
}

impl Panel {
    pub fn plain(title: &'static str, message: String) -> Self {
        Self { title, color: |theme| theme.accent, message }
    }

    pub fn good(title: &'static str, message: String) -> Self {
        Self { title, color: |theme| theme.good, message }
    }

    pub fn bad(title: &'static str, message: String) -> Self {
        Self { title, color: |theme| theme.bad, message }
    }

    fn parts(&self, area: Rect, content_height: i32) -> Parts {
        let width = WIDTH.min(area.width - GAP);
        let message_height =
            Font::BODY.wrap(&self.message, width - 2 * PADDING).len() as i32 * LINE;
        let spaced = |height| if height > 0 { height + GAP + GAP / 2 } else { 0 };
        let height = 2 * PADDING
            + TITLE_HEIGHT
            + spaced(message_height)
            + spaced(content_height)
            + spaced(LINE)
            - GAP / 2;
        let whole = Rect::around(area.centre(), width, height);
        let mut rest = whole.inset(PADDING, 0).moved(0, PADDING);
        let title = rest.cut_top(TITLE_HEIGHT);
        let [message, content, hints] = [message_height, content_height, LINE]
            .map(|height| rest.cut_top(spaced(height)).cut_bottom(height));
        Parts { whole, title, message, content, hints }
    }

    pub fn content(&self, area: Rect, content_height: i32) -> Rect {
        self.parts(area, content_height).content
    }

    /// Draws all but the content, and gives the place for that.
    pub fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        content_height: i32,
        hints: &[Hint],
    ) -> Rect {
        let (parts, theme) = (self.parts(view.area, content_height), view.theme);
        let color = (self.color)(theme);
        frame.tint(parts.whole.moved(GAP / 2, GAP / 2), Color::BLACK, 0.5);
        frame.fill(parts.whole, theme.background);
        frame.outline(parts.whole, color.darker(0.3));
        frame.outline(parts.whole.inset(1, 1), color.darker(0.3));
        frame.outline(parts.whole.inset(4, 4), theme.line);
        page::heading(frame, parts.title, Font::Display(4), color, self.title);
        page::paragraph(frame, parts.message, Align::Centre, theme.text, &self.message);
        page::hint_line(frame, parts.hints, view, hints);
        parts.content
    }
}

/// A panel with buttons. It closes with the player's `Choice`.
pub struct Dialog {
    panel: Panel,
    buttons: Menu<Choice>,
    /// What Esc does, and what a click anywhere does, each with its hint.
    back: (Choice, &'static str),
    anywhere: Option<(Choice, &'static str)>,
    is_result: bool,
    /// The time until it answers itself.
    countdown_ms: Option<u32>,
}

impl Dialog {
    pub fn new(panel: Panel, buttons: &[(&str, Choice)], back: (Choice, &'static str)) -> Self {
        let buttons = Menu::column(buttons.iter().copied());
        Self { panel, buttons, back, anywhere: None, is_result: false, countdown_ms: None }
    }

    /// It closes with `Choice::Retry` or `Choice::Later`.
    pub fn not_saved(why: String) -> Self {
        let buttons = [("Try again", Choice::Retry), ("Later", Choice::Later)];
        Self::new(Panel::bad("Not saved", why), &buttons, (Choice::Later, "later"))
    }

    pub fn on_any_click(self, choice: Choice, hint: &'static str) -> Self {
        Self { anywhere: Some((choice, hint)), ..self }
    }

    pub fn with_input_grace(self) -> Self {
        Self { is_result: true, ..self }
    }

    /// Takes its first choice by itself after a moment, if `is_automatic`.
    pub fn auto_answer(self, is_automatic: bool) -> Self {
        Self { countdown_ms: is_automatic.then_some(BOT_WAIT_MS), ..self }
    }

    fn content_height(&self) -> i32 {
        if self.anywhere.is_some() { Font::LARGE.height() + GAP } else { self.buttons.height() }
    }
}

impl Screen for Dialog {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let area = self.panel.content(cx.view.area, self.content_height());
        match (self.buttons.handle(input, area, cx), self.anywhere) {
            (MenuEvent::Chosen(choice), _) => Transition::choose(choice),
            (_, Some((choice, _))) if input.is_confirm() => Transition::choose(choice),
            _ if *input == Input::Action(Action::Back) => Transition::choose(self.back.0),
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.countdown_ms = self.countdown_ms.map(|ms| ms.saturating_sub(1));
        match self.buttons.selected().or(self.anywhere.map(|(choice, _)| choice)) {
            Some(choice) if self.countdown_ms == Some(0) => Transition::choose(choice),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let area =
            self.panel.draw(frame, view, self.content_height(), &[(Action::Back, self.back.1)]);
        self.buttons.draw(frame, area, view.theme, true);
        if let Some((_, hint)) = self.anywhere {
            page::action_prompt(frame, area, view, view.theme.accent, (Action::Serve, hint));
        }
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            overlay: true,
            result: self.is_result,
            moving: self.countdown_ms.is_some(),
            ..ScreenFlags::default()
        }
    }
}
