//! Binding a button by pressing it.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::Button;
use crate::store::config::{Kind, SETTINGS, Setting, Settings, Value};
use crate::ui::{Theme, parts};

/// The changes that bind `button` to `target`. The button replaces the old buttons of the same
/// device, and is removed from any other action.
pub fn changes(
    target: &Setting,
    button: Button,
    settings: &Settings,
) -> Vec<(&'static Setting, Value)> {
    let rebound_setting = |setting: &'static Setting| {
        let mut buttons: Vec<Button> = settings.get(setting).try_into().unwrap_or_default();
        if setting == target {
            buttons.retain(|old| old.is_on_pad() != button.is_on_pad());
            buttons.insert(if button.is_on_pad() { buttons.len() } else { 0 }, button);
        } else {
            buttons.retain(|&old| old != button);
        }
        (setting, buttons.into_iter().map(String::from).collect::<Vec<_>>().into())
    };
    SETTINGS.iter().filter(|setting| setting.kind == Kind::Buttons).map(rebound_setting).collect()
}

pub fn draw_prompt(frame: &mut Frame, area: Rect, theme: &Theme) {
    let text_color = parts::button(frame, area, theme, true);
    Font::LABEL.centre(frame, area, text_color, tr!("Press a key or button"));
}
