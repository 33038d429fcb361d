//! The list of languages, each under its own name.

use crate::gfx::{Font, Frame};
use crate::i18n::{LanguageCode, Message, msg, tr};
use crate::input::{Action, Input};
use crate::store::config::{AUTOMATIC_LANGUAGE, Setting};
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{Context, GAP, Menu, MenuEvent, Screen, Transition, View, cycle, page};

const LANGUAGE_ROW_HEIGHT: i32 = 28;

pub struct LanguageList {
    setting: &'static Setting,
    /// Each value of the setting, with its name.
    choices: Vec<(String, Message)>,
    list: Gallery<()>,
}

/// The name of a value of `window.language` that is in use.
pub fn name_of_current(view: &View) -> String {
    match view.settings.window.language.as_str() {
        AUTOMATIC_LANGUAGE => automatic_name().translated(),
        code => view.store.languages.loaded_name(code),
    }
}

/// The value of `window.language` after or before the current one.
pub fn adjacent(is_forward: bool, view: &View) -> String {
    let codes = view.store.languages.codes();
    let mut values = vec![AUTOMATIC_LANGUAGE];
    values.extend(codes.iter().map(LanguageCode::as_str));
    values[cycle(index_of_current(view), values.len(), is_forward)].into()
}

/// The position of the current value in a list that starts with "auto" and goes on with the codes.
fn index_of_current(view: &View) -> usize {
    let codes = view.store.languages.codes();
    let wanted = LanguageCode::parse(&view.settings.window.language);
    let current = wanted.and_then(|code| code.nearest_in(&codes));
    codes.iter().position(|code| Some(code) == current).map_or(0, |index| index + 1)
}

fn automatic_name() -> Message {
    msg!("System language").into()
}

fn layout(view: &View) -> GalleryLayout {
    GalleryLayout::list_with_back_button(page::body(view.area), LANGUAGE_ROW_HEIGHT)
}

impl LanguageList {
    pub fn new(setting: &'static Setting, view: &View) -> Self {
        let mut choices = vec![(AUTOMATIC_LANGUAGE.into(), automatic_name())];
        let languages = view.store.languages.names().into_iter();
        choices.extend(languages.map(|(code, name)| (code.to_string(), name.into())));
        let mut list = Gallery::new(choices.len(), Menu::back_button());
        list.select(index_of_current(view), layout(view));
        Self { setting, choices, list }
    }
}

impl Screen for LanguageList {
    fn id(&self) -> &'static str {
        "LanguageList"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.list.handle(input, layout(&cx.view()), cx) {
            MenuEvent::Chosen(Item::Tile(index)) => {
                cx.change_settings(&[(self.setting, self.choices[index].0.as_str().into())]);
                Transition::Pop
            }
            MenuEvent::Chosen(Item::Button(())) => Transition::Pop,
            _ if *input == Input::Action(Action::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = gallery::hints(view, (Action::Up, tr!("move")), tr!("choose"));
        page::draw(frame, view, tr!("Language"), &hints);
        for (row, index) in self.list.tiles(layout(view)) {
            let (value, name) = &self.choices[index];
            let (mut line, [name_color, code_color]) =
                self.list.draw_list_row(frame, row, index, view.theme);
            Font::BODY.take_right(frame, &mut line, GAP, code_color, value);
            Font::Text(2).left(frame, line, name_color, &name.translated());
        }
        self.list.draw(frame, layout(view), view.theme);
    }
}
