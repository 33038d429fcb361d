//! Draws the level in the editor, with its warnings and the cursor. Coordinates are the court's.

use super::commands::Tool;
use super::draw_parts;
use super::layout::PointerTarget;
use super::palette::Swatch;
use super::state::Editor;
use crate::art::worlds::World;
use crate::art::{fixture_art, level_art, pieces};
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::tr;
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::{BotTest, Brush, Mirror, Warnings};
use crate::rules::brickout::level::{FIELD, GRID, Level, Motion};
use crate::ui::Theme;

fn slot_area(slot: Slot) -> Rect {
    pieces::pixels(GRID.bounds(slot))
}

impl Editor {
    pub(super) fn draw_field(
        &self,
        frame: &mut Frame,
        level: &Level,
        warnings: &Warnings,
        theme: &Theme,
    ) {
        let mut motion = Motion::new(if self.is_previewing() { &level.groups } else { &[] });
        motion.set_clock(self.preview_ms.into());
        draw_ground(frame, level, theme);
        self.draw_bricks(frame, level, &motion, theme);
        draw_parts::draw_fixtures_and_boss(frame, level, &motion, theme);
        self.draw_frames_and_handles(frame, level, theme);
        for (slots, mark) in [
            (&warnings.walled_in, "!"),
            (&warnings.stray_bonuses, "?"),
            (&warnings.empty_anchors, "?"),
        ] {
            for &slot in slots {
                draw_warning_tag(frame, pieces::pixels(motion.bounds(slot)), mark, theme);
            }
        }
        for (slot, count) in self.bot_test().map(BotTest::slowest_bricks).unwrap_or_default() {
            draw_slow_brick_marker(frame, pieces::pixels(motion.bounds(slot)), count);
        }
        if self.placing.kind.is_none() {
            self.draw_painting_aids(frame, theme);
        }
    }

    fn draw_bricks(&self, frame: &mut Frame, level: &Level, motion: &Motion, theme: &Theme) {
        let area_of = |slot| pieces::pixels(motion.bounds(slot));
        for (slot, brick) in level.bricks.filled() {
            Swatch::Brush(Brush::Brick(brick)).draw(frame, area_of(slot), theme);
        }
        for slot in level.ice() {
            let below = level.bricks.get(Slot { row: slot.row + 1, ..slot });
            fixture_art::glaze(frame, area_of(slot), below.is_none());
        }
        for (slot, bonus) in level.bonuses.filled() {
            let area = area_of(slot);
            if matches!(self.in_hand(), Swatch::Brush(Brush::Bonus(_))) {
                level_art::bonus(frame, area.centre(), bonus, theme);
            } else {
                // With anything else in hand a bonus is only a dot, so that the bricks stay
                // visible.
                let bonus_dot = Rect::new(area.right() - 9, area.y, 8, 8);
                frame.disc(bonus_dot, Color::BLACK);
                frame.disc(bonus_dot.inset(1, 1), level_art::bonus_color(bonus, theme));
            }
        }
    }

    /// Draws the mirror's axes, the selected area and the cursor.
    fn draw_painting_aids(&self, frame: &mut Frame, theme: &Theme) {
        let grid = Rect::new(0, 0, GRID.width as i32, GRID.bottom() as i32);
        let Mirror { across, down } = self.tools.mirror;
        frame.tint(grid.centred(2 * i32::from(across), grid.height), theme.accent, 0.5);
        frame.tint(grid.centred(grid.width, 2 * i32::from(down)), theme.accent, 0.5);
        if let Some(selection) = self.tools.selection {
            let area = pieces::pixels(selection.bounds());
            frame.tint(area, theme.accent, 0.2);
            frame.outline(area.inset(1, 1), theme.background);
            frame.outline(area, theme.accent);
        }
        if self.pointer_target == Some(PointerTarget::Field) {
            let mirror = if matches!(self.tools.tool(), Tool::Pick | Tool::Select) {
                Mirror::default()
            } else {
                self.tools.mirror
            };
            let colors = [theme.text, theme.dim, theme.dim, theme.dim];
            for (slot, color) in mirror.mirrored_slots(self.tools.cursor).zip(colors) {
                frame.outline(slot_area(slot).inset(1, 1), theme.background);
                frame.outline(slot_area(slot), color);
            }
        }
    }
}

/// Draws the grid's lines, and the lower rows of the field in the colour of any chosen world.
fn draw_ground(frame: &mut Frame, level: &Level, theme: &Theme) {
    let mut lower_rows = Rect::new(0, 0, FIELD.width as i32, FIELD.bottom() as i32);
    lower_rows.cut_top(GRID.bottom() as i32);
    let color = level.chosen_world.map_or(theme.dim, |index| World::at(index).color);
    frame.tint(lower_rows, color, 0.12);
    if level.fixtures.is_empty() {
        Font::BODY.centre(frame, lower_rows, theme.dim, tr!("Mechanics can stand down here too"));
    }
    for slot in GRID.slots() {
        frame.fill(slot_area(slot).cut_right(1), theme.panel);
        frame.fill(slot_area(slot).cut_bottom(1), theme.panel);
    }
}

fn draw_warning_tag(frame: &mut Frame, brick: Rect, text: &str, theme: &Theme) {
    let tag_area = brick.inset(1, 2).cut_left(Font::LABEL.width(text) + 4);
    frame.fill(tag_area.inset(-1, -1), Color::BLACK);
    frame.fill(tag_area, theme.bad);
    Font::LABEL.centre(frame, tag_area, Theme::text_color_on(theme.bad), text);
}

/// Outlines a brick and adds a bar showing how often it was among the last destroyed in the bot
/// test.
fn draw_slow_brick_marker(frame: &mut Frame, mut area: Rect, slow_games: u32) {
    frame.outline(area, Color::WHITE);
    let mut frequency_bar = area.cut_bottom(4).inset(1, 0).cut_top(3);
    frame.fill(frequency_bar, Color::BLACK);
    let filled_width = (frequency_bar.width as u32 * slow_games).div_ceil(BotTest::GAMES_PER_TEST);
    frame.fill(frequency_bar.cut_left(filled_width as i32).cut_bottom(2), Color::WHITE);
}
