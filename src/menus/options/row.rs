//! One line of the Options screen: its parts, and how it looks.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::input::{Button, Position};
use crate::store::config::{Kind, Setting, Settings, Value};
use crate::ui::{GAP, View, parts};

const SIGN_WIDTH: i32 = 20;
pub const FULLSCREEN: &str = "window.fullscreen";

/// What can be clicked on a line, from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Label,
    Less,
    Value,
    More,
    Reset,
}

fn parts(mut line: Rect) -> [(Part, Rect); 5] {
    let label = line.cut_left(line.width * 2 / 5);
    let less = line.cut_left(SIGN_WIDTH);
    let reset = line.cut_right(SIGN_WIDTH);
    let more = line.cut_right(SIGN_WIDTH);
    [
        (Part::Label, label),
        (Part::Less, less),
        (Part::Value, line),
        (Part::More, more),
        (Part::Reset, reset),
    ]
}

pub fn part_at(line: Rect, place: Position) -> Part {
    parts(line)
        .into_iter()
        .find(|(_, area)| area.contains(place))
        .map_or(Part::Label, |(part, _)| part)
}

/// Where a value is typed.
pub fn field(mut line: Rect) -> Rect {
    line.cut_left(parts(line)[0].1.width);
    line.middle(line.width, 22)
}

/// What a line shows. F11 changes the window without the config.
pub fn value(setting: &Setting, view: &View) -> Value {
    if setting.key == FULLSCREEN { view.is_fullscreen.into() } else { view.settings.get(setting) }
}

/// A value in words, with its unit.
fn in_words(setting: &Setting, value: &Value) -> String {
    let text = as_text(value);
    match (setting.kind, setting.key, text.as_str()) {
        (_, "window.scale" | "window.max_fps", "0") => "automatic".into(),
        (_, "access.palette", "usual") => "none".into(),
        (Kind::Whole(limits) | Kind::Decimal(limits), ..) => match limits.unit {
            "times" => format!("× {text}"),
            "percent" => format!("{text}%"),
            unit => format!("{text} {unit}"),
        },
        _ => text.replace('_', "-"),
    }
}

/// A value as a player would type it.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::Boolean(is_on) => if *is_on { "on" } else { "off" }.into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        number => number.to_string(),
    }
}

pub fn draw(frame: &mut Frame, line: Rect, setting: &Setting, has_focus: bool, view: &View) {
    let (theme, value) = (view.theme, value(setting, view));
    let [label, less, middle, more, reset] = parts(line).map(|(_, area)| area);
    let face = line.inset(0, line.height / 16);
    frame.fill(face, theme.panel);
    if has_focus {
        frame.focus = Some(line);
        frame.outline(face, theme.accent);
    }
    let (ink, signs) =
        if has_focus { (theme.accent, theme.accent) } else { (theme.text, theme.dim) };
    Font::LABEL.left(frame, label.moved(GAP, 0), ink, setting.label);
    if setting.kind != Kind::Buttons {
        Font::LABEL.centre(frame, less, signs, "◀");
        Font::LABEL.centre(frame, more, signs, "▶");
    }
    if view.settings.get(setting) != Settings::default().get(setting) {
        Font::LABEL.centre(frame, reset, theme.text, "↺");
    }
    let text = as_text(&value);
    let colors: Vec<_> = text.split(", ").filter_map(Color::parse).collect();
    match setting.kind {
        Kind::Colors => draw_swatches(frame, middle.inset(GAP / 2, 0), &colors),
        Kind::Color => {
            let mut area = middle.middle(80, middle.height);
            draw_swatches(frame, area.cut_left(24), &colors);
            Font::BODY.left(frame, area.moved(GAP, 0), theme.text, &text);
        }
        Kind::Buttons => {
            let label = |&button: &Button| {
                let device = if button.is_on_pad() { "pad " } else { "" };
                format!("{device}{}", view.controls.label(button))
            };
            let buttons: Vec<Button> = value.try_into().unwrap_or_default();
            let text = buttons.iter().map(label).collect::<Vec<_>>().join(", ");
            Font::BODY.centre(frame, middle.inset(-SIGN_WIDTH, 0), theme.text, &text);
        }
        Kind::Whole(limits) if limits.unit == "percent" => {
            let mut area = middle.inset(GAP / 2, 0);
            Font::BODY.right(frame, area.cut_right(32), theme.text, &in_words(setting, &value));
            let fraction = value.as_integer().unwrap_or(0) as f64 / limits.max;
            parts::meter(frame, area.middle(area.width, 6), fraction, theme.good, theme);
        }
        _ => {
            let ink = if value.as_bool() == Some(true) { theme.good } else { theme.text };
            Font::BODY.centre(frame, middle, ink, &in_words(setting, &value));
        }
    }
}

fn draw_swatches(frame: &mut Frame, area: Rect, colors: &[Color]) {
    for (index, &color) in colors.iter().enumerate() {
        let gap = i32::from(colors.len() < 20);
        parts::bevelled_block(
            frame,
            area.middle(area.width, 10).column(index, colors.len(), gap),
            color,
        );
    }
}
