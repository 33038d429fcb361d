//! Draws the panels beside the editor's field: the palette and the properties.

use super::layout::{EditorLayout, PointerTarget};
use super::state::Editor;
use crate::art::worlds::World;
use crate::gfx::{Font, Frame};
use crate::i18n::tr;
use crate::rules::brickout::editing::{Part, Property};
use crate::rules::brickout::level::{Fixture, Level, Route, RouteShape};
use crate::ui::{GAP, LINE, Theme, parts};

impl Editor {
    pub(super) fn draw_palette(&self, frame: &mut Frame, layout: &EditorLayout, theme: &Theme) {
        for &(area, heading) in &layout.headings {
            Font::LABEL.left(frame, area.moved(2, 2), theme.dim, heading);
        }
        for &(area, swatch) in &layout.swatches {
            if swatch == self.in_hand() {
                frame.fill(area, theme.text);
                frame.fill(area.inset(1, 1), theme.line);
            } else if self.pointer_target == Some(PointerTarget::Swatch(swatch)) {
                frame.outline(area, theme.dim);
            }
            swatch.draw(frame, area, theme);
        }
        let (heading, swatch) = match self.pointer_target {
            Some(PointerTarget::Swatch(swatch)) if swatch != self.in_hand() => {
                (tr!("Click to take"), swatch)
            }
            _ => (tr!("In hand"), self.in_hand()),
        };
        parts::card(frame, layout.brush_card_area, theme);
        let mut text_area = layout.brush_card_area.inset(GAP, GAP / 2);
        let (name, description) = swatch.name_and_description();
        Font::BODY.left(frame, text_area.cut_bottom(LINE + 2), theme.text, &description);
        swatch.draw(frame, text_area.cut_left(28), theme);
        text_area.cut_left(GAP);
        Font::LABEL.left(frame, text_area.cut_top(LINE + 2), theme.dim, heading);
        Font::LARGE.left(frame, text_area, theme.text, name);
    }

    pub(super) fn draw_steppers(&self, frame: &mut Frame, layout: &EditorLayout, theme: &Theme) {
        let Some(level) = self.level() else { return };
        for &(area, info @ &(property, [key, _], label, _)) in &layout.steppers {
            let label_area = area.moved(0, -LINE - 1).cut_top(LINE).inset(2, 0);
            Font::BODY.left(frame, label_area, theme.text, label.translated());
            Font::BODY.right(frame, label_area, theme.dim, key);
            parts::card(frame, area, theme);
            let arrow_color = |step| {
                let is_hovered = self.pointer_target == Some(PointerTarget::Stepper(info, step));
                if is_hovered { theme.text } else { theme.dim }
            };
            Font::LABEL.left(frame, area.inset(5, 0), arrow_color(-1), "◀");
            Font::LABEL.right(frame, area.inset(5, 0), arrow_color(1), "▶");
            let value = value_text(property, self.placing.selected, level).unwrap_or_default();
            Font::BODY.centre(frame, area, theme.accent, &value);
        }
    }
}

/// The value of a property of the level or of its `part`, if it has that property.
fn value_text(property: Property, part: Option<Part>, level: &Level) -> Option<String> {
    let route = || match part? {
        Part::Group(index) => level.groups.get(index).map(Route::of),
        Part::Fixture(_) => None,
    };
    Some(match property {
        Property::World => level
            .chosen_world
            .map_or(tr!("By level number"), |it| World::at(it).name.translated())
            .into(),
        Property::Speed if level.extra_speed == 0 => tr!("Usual").into(),
        Property::Speed => format!("+{}", tr!("{number}%", number = level.extra_speed)),
        Property::Bonus => match part? {
            Part::Fixture(index) => match level.fixtures.get(index)? {
                Fixture::Nest(_, bonus) => bonus.name().translated(),
                _ => return None,
            },
            Part::Group(_) => return None,
        },
        Property::Boss => level.boss?.row().name.translated().into(),
        Property::Health => level.boss_health?.to_string(),
        Property::WindUp if level.boss_wind_up_seconds == 0 => tr!("No blows").into(),
        Property::WindUp => tr!("{seconds} s", seconds = level.boss_wind_up_seconds),
        Property::Shape => match route()?.shape {
            RouteShape::Line => tr!("To and fro").into(),
            RouteShape::Oval => tr!("Oval").into(),
            RouteShape::Eight => tr!("Figure of eight").into(),
        },
        Property::LapTime => tr!("{seconds} s", seconds = route()?.seconds),
        Property::Start => tr!("{number}%", number = route()?.start_percent),
    })
}
