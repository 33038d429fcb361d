//! A dialog that asks for one line of text.

use super::{GAP, LINE, Menu, MenuEvent, Panel, TextField};
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input, InputMode};
use crate::screens::{Context, Reply, Screen, ScreenFlags, Transition, View};

const FIELD_HEIGHT: i32 = 34;

/// It closes with `Reply::Typed`.
pub struct Prompt {
    panel: Panel,
    request: String,
    field: TextField,
    button: Menu<()>,
    /// What going back does.
    back: String,
    is_result: bool,
}

impl Prompt {
    /// Typing replaces `offer`.
    pub fn new(panel: Panel, request: impl Into<String>, offer: &str, max_chars: usize) -> Self {
        let (field, button) =
            (TextField::offering(offer, max_chars, Font::Text(2)), Menu::column([("OK", ())]));
        Self {
            panel,
            request: request.into(),
            field,
            button,
            back: "cancel".into(),
            is_result: false,
        }
    }

    /// For signing a result, from which there is no way out that loses it.
    pub fn signed_by_default(self, name: &str) -> Self {
        Self {
            button: Menu::column([("Save", ())]),
            back: format!("save as {name}"),
            is_result: true,
            ..self
        }
    }

    fn content_height(&self) -> i32 {
        LINE + GAP / 2 + FIELD_HEIGHT + GAP + self.button.height()
    }

    /// The places of the request, the field and the button.
    fn layout(&self, mut content: Rect) -> [Rect; 3] {
        [
            content.cut_top(LINE),
            content.moved(0, GAP / 2).cut_top(FIELD_HEIGHT),
            content.cut_bottom(self.button.height()),
        ]
    }
}

impl Screen for Prompt {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [_, field, button] =
            self.layout(self.panel.content(cx.view.area, self.content_height()));
        self.field.handle(input, field, cx);
        match self.button.handle(input, button, cx) {
            MenuEvent::Chosen(()) => Transition::Pop(Some(Reply::Typed(Some(self.field.text())))),
            _ if *input == Input::Action(Action::Back) => Transition::Pop(Some(Reply::Typed(None))),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = TextField::hints_on_pad(view).unwrap_or(vec![(Action::Back, &self.back)]);
        let content = self.panel.draw(frame, view, self.content_height(), &hints);
        let [request, field, button] = self.layout(content);
        Font::BODY.draw(frame, request, Align::Left, view.theme.accent, &self.request);
        self.field.draw(frame, field, view.theme);
        self.button.draw(frame, button, view.theme, true);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            overlay: true,
            result: self.is_result,
            input_mode: InputMode::Text,
            ..ScreenFlags::default()
        }
    }
}
