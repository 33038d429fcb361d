//! Draws a level's parts in the editor: fixtures, the boss, and the frames and paths of groups.

use super::layout::PointerTarget;
use super::state::Editor;
use crate::art::fixture_art::{self, Look};
use crate::art::{boss_art, level_art, pieces};
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::tr;
use crate::playfield::BOSS_BARS_HEIGHT;
use crate::rules::brickout::editing::{Grip, Part, PartKind, handles, snapped};
use crate::rules::brickout::level::{COURT, Fixture, Group, Level, Motion, Route};
use crate::ui::Theme;

const DOTS_PER_PATH: u32 = 48;
const GROUP_COLOR: Color = Color(0x60f0d0);

pub fn draw_fixtures_and_boss(frame: &mut Frame, level: &Level, motion: &Motion, theme: &Theme) {
    if let Some((boss, body)) = level.boss.zip(level.boss_body()) {
        let area = pieces::pixels(motion.group_bounds(0).unwrap_or(body.bounds()));
        frame.tint(area, theme.background, 0.75);
        boss_art::body(frame, area, boss, (Color::BLACK, 0.0));
        let bars = Rect::new(0, 0, COURT.width as i32, BOSS_BARS_HEIGHT);
        frame.tint(bars, theme.background, 0.7);
        Font::BODY.centre(frame, bars, theme.dim, tr!("The boss's bars cover this strip"));
    }
    for (index, fixture) in level.fixtures.iter().enumerate() {
        let look = Look::after(level.fixtures[..index].iter(), fixture);
        fixture_art::fixture(frame, fixture, look, motion);
        if let Fixture::Nest(at, bonus) = *fixture {
            let below = Rect::around(pieces::pixel(motion.position(at)), 0, 0).moved(0, 14);
            level_art::bonus(frame, below.centre(), bonus, theme);
        }
    }
}

impl Editor {
    /// Draws each group's frame and path and, while a part is in hand, the handles and the cursor.
    pub(super) fn draw_frames_and_handles(&self, frame: &mut Frame, level: &Level, theme: &Theme) {
        let color_of =
            |part| if Some(part) == self.placing.selected { theme.accent } else { GROUP_COLOR };
        let dimming = if self.is_previewing() { 0.0 } else { 0.55 };
        for (index, group) in level.groups.iter().enumerate() {
            let color = color_of(Part::Group(index)).mix(theme.background, dimming);
            frame.outline(pieces::pixels(group.area().bounds()), color);
            draw_path(frame, group, color);
        }
        let Some(kind) = self.placing.kind else { return };
        let is_in_field = self.pointer_target == Some(PointerTarget::Field);
        let hovered = if is_in_field { self.placing.handle_at_cursor(level) } else { None };
        for (handle, bounds) in handles(level, kind).into_iter().rev() {
            let area = pieces::pixels(bounds);
            let is_hovered = hovered == Some(handle);
            let color = if is_hovered { theme.text } else { color_of(handle.part) };
            let is_selected = Some(handle.part) == self.placing.selected;
            match handle.grip {
                Grip::RouteKnob => {
                    frame.disc(area.inset(-1, -1), Color::BLACK);
                    frame.disc(area, color);
                }
                Grip::FirstCorner | Grip::LastCorner => {
                    frame.fill(area.inset(2, 2), Color::BLACK);
                    frame.fill(area.inset(3, 3), color);
                }
                _ if is_hovered || is_selected => frame.outline(area.inset(-2, -2), color),
                _ => {}
            }
        }
        let would_place = is_in_field && hovered.is_none() && !self.placing.is_dragging();
        if would_place || (is_in_field && self.is_using_keyboard) {
            let is_round = matches!(kind, PartKind::Fixture(_));
            let cursor = if is_round { snapped(self.placing.cursor) } else { self.placing.cursor };
            let centre = pieces::pixel(cursor);
            frame.fill(Rect::around(centre, 13, 1), theme.text);
            frame.fill(Rect::around(centre, 1, 13), theme.text);
        }
    }
}

/// Draws the path of a group's centre as dots.
fn draw_path(frame: &mut Frame, group: &Group, color: Color) {
    let mut motion = Motion::new(std::slice::from_ref(group));
    for dot in 0..DOTS_PER_PATH {
        motion.set_clock(f64::from(1000 * Route::of(group).seconds * dot / DOTS_PER_PATH));
        let centre = pieces::pixel(motion.position(group.area().bounds().centre()));
        frame.fill(Rect::around(centre, 4, 4), Color::BLACK);
        frame.fill(Rect::around(centre, 2, 2), color);
    }
}
