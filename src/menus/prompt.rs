//! A dialog that asks for one line of text.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, msg};
use crate::input::{Action, Input, InputMode};
use crate::ui::{
    Context, DialogPanel, GAP, LINE, Menu, MenuEvent, Screen, ScreenFlags, TextField, Transition,
    View,
};

const TEXT_FIELD_HEIGHT: i32 = 34;

/// A panel with a text field and one button.
pub struct Prompt {
    panel: DialogPanel,
    instruction: Message,
    text_field: TextField,
    confirm_button: Menu<()>,
    /// What Esc does, in words.
    back_hint: Message,
    has_input_grace: bool,
    on_done: Box<dyn Fn(Option<String>) -> Transition>,
}

impl Prompt {
    /// The field starts with `initial_text`, which typing replaces. `on_done` closes the prompt:
    /// it gets the text, or `None` if the player pressed Esc.
    pub fn new(
        panel: DialogPanel,
        instruction: impl Into<Message>,
        (initial_text, max_chars): (&str, usize),
        on_done: impl Fn(Option<String>) -> Transition + 'static,
    ) -> Self {
        Self {
            panel,
            instruction: instruction.into(),
            text_field: TextField::with_selected_text(initial_text, max_chars, Font::Text(2)),
            confirm_button: Menu::column([(msg!("OK"), ())]),
            back_hint: msg!("cancel").into(),
            has_input_grace: false,
            on_done: Box::new(on_done),
        }
    }

    /// Adapts the prompt to ask for a winner's name. `back_hint` says what Esc does.
    pub fn for_score(self, back_hint: Message) -> Self {
        Self {
            confirm_button: Menu::column([(msg!("Save"), ())]),
            back_hint,
            has_input_grace: true,
            ..self
        }
    }

    fn content_height(&self) -> i32 {
        LINE + GAP / 2 + TEXT_FIELD_HEIGHT + GAP + self.confirm_button.height()
    }

    /// The rectangles of the request, the field and the button.
    fn layout(&self, mut content: Rect) -> [Rect; 3] {
        [
            content.cut_top(LINE),
            content.moved(0, GAP / 2).cut_top(TEXT_FIELD_HEIGHT),
            content.cut_bottom(self.confirm_button.height()),
        ]
    }
}

impl Screen for Prompt {
    fn id(&self) -> &'static str {
        "Prompt"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [_, field_area, button_area] =
            self.layout(self.panel.content(cx.area, self.content_height()));
        self.text_field.handle(input, field_area, cx);
        match self.confirm_button.handle(input, button_area, cx) {
            MenuEvent::Chosen(()) => (self.on_done)(Some(self.text_field.text())),
            _ if *input == Input::Action(Action::Back) => (self.on_done)(None),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let back_hint = self.back_hint.translated();
        let hints = TextField::hints_on_pad(view).unwrap_or(vec![(Action::Back, &back_hint)]);
        let content_area = self.panel.draw(frame, view, self.content_height(), &hints);
        let [instruction_area, field_area, button_area] = self.layout(content_area);
        Font::BODY.left(frame, instruction_area, view.theme.accent, &self.instruction.translated());
        self.text_field.draw(frame, field_area, view.theme);
        self.confirm_button.draw(frame, button_area, view.theme, true);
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
