//! A dialog that asks for one line of text.

use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input, InputMode};
use crate::ui::{
    Context, GAP, LINE, Menu, MenuEvent, Panel, Screen, ScreenFlags, TextField, Transition, View,
};

const FIELD_HEIGHT: i32 = 34;

/// A panel with a text field and one button.
pub struct Prompt {
    panel: Panel,
    request: String,
    field: TextField,
    button: Menu<()>,
    /// What Esc does, in words.
    back_hint: String,
    has_input_grace: bool,
    on_done: Box<dyn Fn(Option<String>) -> Transition>,
}

impl Prompt {
    /// The field starts with `initial_text`, which typing replaces. `on_done` closes the prompt:
    /// it gets the text, or `None` if the player pressed Esc.
    pub fn new(
        panel: Panel,
        request: &str,
        (initial_text, max_chars): (&str, usize),
        on_done: impl Fn(Option<String>) -> Transition + 'static,
    ) -> Self {
        Self {
            panel,
            request: request.into(),
            field: TextField::with_selected_text(initial_text, max_chars, Font::Text(2)),
            button: Menu::column([("OK", ())]),
            back_hint: "cancel".into(),
            has_input_grace: false,
            on_done: Box::new(on_done),
        }
    }

    /// Adapts the prompt to ask for a winner's name. `back_hint` says what Esc does.
    pub fn for_score(self, back_hint: String) -> Self {
        Self { button: Menu::column([("Save", ())]), back_hint, has_input_grace: true, ..self }
    }

    fn content_height(&self) -> i32 {
        LINE + GAP / 2 + FIELD_HEIGHT + GAP + self.button.height()
    }

    /// The rectangles of the request, the field and the button.
    fn layout(&self, mut content: Rect) -> [Rect; 3] {
        [
            content.cut_top(LINE),
            content.moved(0, GAP / 2).cut_top(FIELD_HEIGHT),
            content.cut_bottom(self.button.height()),
        ]
    }
}

impl Screen for Prompt {
    fn id(&self) -> &'static str {
        "Prompt"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [_, field, button] = self.layout(self.panel.content(cx.area, self.content_height()));
        self.field.handle(input, field, cx);
        match self.button.handle(input, button, cx) {
            MenuEvent::Chosen(()) => (self.on_done)(Some(self.field.text())),
            _ if *input == Input::Action(Action::Back) => (self.on_done)(None),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = TextField::hints_on_pad(view).unwrap_or(vec![(Action::Back, &self.back_hint)]);
        let content = self.panel.draw(frame, view, self.content_height(), &hints);
        let [request, field, button] = self.layout(content);
        Font::BODY.left(frame, request, view.theme.accent, &self.request);
        self.field.draw(frame, field, view.theme);
        self.button.draw(frame, button, view.theme, true);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            overlay: true,
            input_grace: self.has_input_grace,
            input_mode: InputMode::Text,
            ..ScreenFlags::default()
        }
    }
}
