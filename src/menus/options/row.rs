//! One line of the Options screen: its parts, and how it looks.

use super::languages;
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Message, tr};
use crate::input::{Button, Position};
use crate::store::config::{Kind, Setting, Settings, Unit, Value};
use crate::ui::{GAP, View, parts};

const ROW_ICON_WIDTH: i32 = 20;
pub const FULLSCREEN_SETTING_KEY: &str = "window.fullscreen";

/// What can be clicked on a line, from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowPart {
    Label,
    Decrease,
    Value,
    Increase,
    Reset,
}

fn row_part_areas(mut line: Rect) -> [(RowPart, Rect); 5] {
    let label_area = line.cut_left(line.width * 2 / 5);
    let decrease_area = line.cut_left(ROW_ICON_WIDTH);
    let reset_area = line.cut_right(ROW_ICON_WIDTH);
    let increase_area = line.cut_right(ROW_ICON_WIDTH);
    [
        (RowPart::Label, label_area),
        (RowPart::Decrease, decrease_area),
        (RowPart::Value, line),
        (RowPart::Increase, increase_area),
        (RowPart::Reset, reset_area),
    ]
}

pub fn part_at(line: Rect, position: Position) -> RowPart {
    row_part_areas(line)
        .into_iter()
        .find(|(_, area)| area.contains(position))
        .map_or(RowPart::Label, |(part, _)| part)
}

/// Where a value is typed.
pub fn field(mut line: Rect) -> Rect {
    line.cut_left(row_part_areas(line)[0].1.width);
    line.centred(line.width, 22)
}

/// The value that a line shows. Full screen is read from the window, as F11 bypasses the config.
pub fn value(setting: &Setting, view: &View) -> Value {
    if setting.key == FULLSCREEN_SETTING_KEY {
        view.is_fullscreen.into()
    } else {
        view.settings.get(setting)
    }
}

/// A value in words, with its unit unless that is a technical one.
fn display_text(setting: &Setting, value: &Value, view: &View) -> String {
    let text = as_text(value);
    match (setting.kind, setting.key, text.as_str()) {
        (_, "window.scale" | "window.max_fps", "0") => tr!("automatic").into(),
        (Kind::Switch, ..) if value.as_bool() == Some(true) => tr!("on").into(),
        (Kind::Switch, ..) => tr!("off").into(),
        (Kind::Language, ..) => languages::name_of_current(view),
        (Kind::Choice(choices), _, chosen) => {
            let choice = choices.iter().find(|(word, _)| *word == chosen);
            choice.map_or("", |(_, name)| name.translated()).into()
        }
        (Kind::Color, ..) => {
            Color::parse(&text).and_then(Color::name).map_or(text, |name| name.translated().into())
        }
        (Kind::Whole(limits) | Kind::Decimal(limits), ..) => {
            let number = Message::Decimal(text.clone());
            match limits.unit {
                unit if unit.is_technical() => number.translated(),
                Unit::Times => format!("× {}", number.translated()),
                Unit::Percent => tr!("{number}%", number),
                unit => unit.amount(text.parse().unwrap_or(0.0), number).translated(),
            }
        }
        (Kind::Colors | Kind::Buttons, ..) => text,
    }
}

/// A value as a player would type it.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        number => number.to_string(),
    }
}

pub fn draw(frame: &mut Frame, line: Rect, setting: &Setting, has_focus: bool, view: &View) {
    let theme = view.theme;
    let value = value(setting, view);
    let [label, decrease_area, value_area, increase_area, reset_area] =
        row_part_areas(line).map(|(_, area)| area);
    let background_area = line.inset(0, line.height / 16);
    frame.fill(background_area, theme.panel);
    if has_focus {
        frame.focus = Some(line);
        frame.outline(background_area, theme.accent);
    }
    let (text_color, arrow_color) =
        if has_focus { (theme.accent, theme.accent) } else { (theme.text, theme.dim) };
    Font::LABEL.left(frame, label.moved(GAP, 0), text_color, setting.label.translated());
    if setting.kind != Kind::Buttons {
        Font::LABEL.centre(frame, decrease_area, arrow_color, "◀");
        Font::LABEL.centre(frame, increase_area, arrow_color, "▶");
    }
    if view.settings.get(setting) != Settings::default().get(setting) {
        Font::LABEL.centre(frame, reset_area, theme.text, "↺");
    }
    let text = as_text(&value);
    let colors: Vec<_> = text.split(", ").filter_map(Color::parse).collect();
    match setting.kind {
        Kind::Colors => draw_swatches(frame, value_area.inset(GAP / 2, 0), &colors),
        Kind::Color => {
            let name = display_text(setting, &value, view);
            let mut area =
                value_area.centred(32 + Font::BODY.width(&name).max(64), value_area.height);
            draw_swatches(frame, area.cut_left(24), &colors);
            area.cut_left(GAP);
            Font::BODY.left(frame, area, theme.text, &name);
        }
        Kind::Buttons => {
            let label = |&button: &Button| {
                let name = view.controls.label(button);
                if button.is_on_pad() { tr!("pad {button}", button = name) } else { name }
            };
            let buttons: Vec<Button> = value.try_into().unwrap_or_default();
            let text = buttons.iter().map(label).collect::<Vec<_>>().join(", ");
            Font::BODY.centre(frame, value_area.inset(-ROW_ICON_WIDTH, 0), theme.text, &text);
        }
        Kind::Whole(limits) | Kind::Decimal(limits)
            if limits.unit == Unit::Percent || limits.unit.is_technical() =>
        {
            let mut area = value_area.inset(GAP / 2, 0);
            Font::BODY.right(
                frame,
                area.cut_right(36),
                theme.text,
                &display_text(setting, &value, view),
            );
            let meter_fraction = text.parse().unwrap_or(0.0) / limits.max;
            parts::meter(frame, area.centred(area.width, 6), meter_fraction, theme.good, theme);
        }
        _ => {
            let text_color = if value.as_bool() == Some(true) { theme.good } else { theme.text };
            Font::BODY.centre(frame, value_area, text_color, &display_text(setting, &value, view));
        }
    }
}

fn draw_swatches(frame: &mut Frame, area: Rect, colors: &[Color]) {
    for (index, &color) in colors.iter().enumerate() {
        let swatch_gap = i32::from(colors.len() < 20);
        parts::bevelled_block(
            frame,
            area.centred(area.width, 10).column(index, colors.len(), swatch_gap),
            color,
        );
    }
}
