//! A dialog that asks for one line of text.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, msg, tr};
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
    /// The hint for Esc, if the prompt asks for a winner's name and so cannot be cancelled.
    score_hint: Option<Message>,
    on_done: Box<dyn Fn(String) -> Transition>,
}

impl Prompt {
    /// The field starts with `initial_text`, which typing replaces. `on_done` gets the text and
    /// closes the prompt.
    pub fn new(
        panel: DialogPanel,
        instruction: impl Into<Message>,
        (initial_text, max_chars): (&str, usize),
        on_done: impl Fn(String) -> Transition + 'static,
    ) -> Self {
        Self {
            panel,
            instruction: instruction.into(),
            text_field: TextField::with_selected_text(initial_text, max_chars, Font::Text(2)),
            confirm_button: Menu::column([(msg!("OK"), ())]),
            score_hint: None,
            on_done: Box::new(on_done),
        }
    }

    /// Adapts the prompt to ask for a winner's name. Esc then submits an empty text, and `hint`
    /// says what that does.
    pub fn for_score(self, hint: Message) -> Self {
        Self { confirm_button: Menu::column([(msg!("Save"), ())]), score_hint: Some(hint), ..self }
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
            MenuEvent::Chosen(()) => (self.on_done)(self.text_field.text()),
            _ if *input != Input::Action(Action::Back) => Transition::Stay,
            _ if self.score_hint.is_some() => (self.on_done)(String::new()),
            _ => Transition::Pop,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let back_hint = self.score_hint.as_ref().map_or(tr!("cancel").into(), Message::translated);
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
            input_grace: self.score_hint.is_some(),
            input_mode: InputMode::Text,
            ..ScreenFlags::default()
        }
    }
}
