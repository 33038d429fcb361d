//! The list of languages, each under its own name.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{LanguageCode, Message, Phrase, msg};
use crate::store::config::{AUTOMATIC_LANGUAGE, Setting};
use crate::ui::{Context, GAP, List, ListScreen, Transition, View, cycle};

const LANGUAGE_ROW_HEIGHT: i32 = 28;

pub struct LanguageList {
    setting: &'static Setting,
    /// Each value of the setting, with its name.
    choices: Vec<(String, Message)>,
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

impl LanguageList {
    pub fn screen(setting: &'static Setting, view: &View) -> ListScreen<Self> {
        let mut choices = vec![(AUTOMATIC_LANGUAGE.into(), automatic_name())];
        let languages = view.store.languages.names().into_iter();
        choices.extend(languages.map(|(code, name)| (code.to_string(), name.into())));
        ListScreen::new(Self { setting, choices }).with_selected_row(index_of_current(view), view)
    }
}

impl List for LanguageList {
    const SCREEN_ID: &'static str = "LanguageList";
    const TITLE: Phrase = msg!("Language");
    const HAS_CHOICES: bool = true;

    fn row_count(&self) -> usize {
        self.choices.len()
    }

    fn row_height(&self, _: i32) -> i32 {
        LANGUAGE_ROW_HEIGHT
    }

    fn draw_row(&self, frame: &mut Frame, mut area: Rect, index: usize, colors: [Color; 2]) {
        let [name_color, code_color] = colors;
        let (value, name) = &self.choices[index];
        Font::BODY.take_right(frame, &mut area, GAP, code_color, value);
        Font::Text(2).left(frame, area, name_color, &name.translated());
    }

    fn choose(&self, index: usize, cx: &mut Context) -> Transition {
        cx.change_settings(&[(self.setting, self.choices[index].0.as_str().into())]);
        Transition::Pop
    }
}
