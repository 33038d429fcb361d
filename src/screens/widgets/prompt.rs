//! "Please type your name".

use super::widgets::{GAP, LINE, Menu, Panel, Picked, TextField};
use super::{Context, Needs, Reply, Screen, Transition, View};
use crate::formats::scores::name;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input, Listening};

const FIELD_HEIGHT: i32 = 34;

/// Asks for a name and closes with it. There is no way out that loses the win.
pub struct NamePrompt {
    panel: Panel,
    field: TextField,
    button: Menu<()>,
    usual_name: String,
}

impl NamePrompt {
    pub fn new(panel: Panel, last_name: Option<String>) -> Self {
        let field = TextField::offering(
            last_name.as_deref().unwrap_or_default(),
            name::LONGEST,
            Font::Text(2),
        );
        Self {
            panel,
            field,
            button: Menu::column([("Save", ())]),
            usual_name: name::for_unsigned(last_name.as_deref()),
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

impl Screen for NamePrompt {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [_, field, button] =
            self.layout(self.panel.content(cx.view.area, self.content_height()));
        self.field.handle(input, field, cx);
        let typed = match self.button.handle(input, button, cx) {
            Picked::Chosen(()) => name::from_typed(&self.field.text()),
            _ if *input == Input::Action(Action::Back) => String::new(),
            _ => return Transition::Stay,
        };
        Transition::Pop(Some(Reply::Named(if typed.is_empty() {
            self.usual_name.clone()
        } else {
            typed
        })))
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let skip = format!("save as {}", self.usual_name);
        let hints = TextField::hints_on_pad(view).unwrap_or(vec![(Action::Back, &skip)]);
        let content = self.panel.draw(frame, view, self.content_height(), &hints);
        let [request, field, button] = self.layout(content);
        Font::BODY.draw(frame, request, Align::Left, view.theme.accent, "Please type your name");
        self.field.draw(frame, field, view.theme);
        self.button.draw(frame, button, view.theme, true);
    }

    fn needs(&self) -> Needs {
        Needs { overlay: true, result: true, listening: Listening::Text, ..Needs::default() }
    }
}
