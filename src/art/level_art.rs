//! Draws Arcade's bricks, bonuses and level thumbnails.

use super::{boss_art, pieces};
use crate::gfx::{Color, Frame, Point, Rect, Sprite};
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Bonus, BonusKind, Brick, Cells, GRID, Hue, Level, Symbol};
use crate::ui::{Theme, parts};

pub const GOLD: Color = Color(0xffc830);
pub const FIRE: Color = Color(0xff7820);
pub const ENERGY: Color = Color(0x40e0ff);

pub fn brick_color(brick: Brick) -> Color {
    match brick {
        Brick::Plain(Hue::Red) => Color::RED,
        Brick::Plain(Hue::Orange) => Color::ORANGE,
        Brick::Plain(Hue::Green) => Color::GREEN,
        Brick::Plain(Hue::Blue) => Color(0x3880f8),
        Brick::Plain(Hue::Yellow) => Color::YELLOW,
        Brick::Plain(Hue::Purple) => Color(0xa858f0),
        Brick::Plain(Hue::Light) => Color(0xc8d0e0),
        Brick::Plain(Hue::Dark) => Color(0x505870),
        Brick::Hard(..=1) => Color(0xd8a870),
        Brick::Hard(2) => Color(0xb87440),
        Brick::Hard(_) | Brick::Hidden => Color(0x884c30),
        Brick::Healing(..=1) => Color(0xf8a0c8),
        Brick::Healing(2) => Color(0xf068a8),
        Brick::Healing(_) => Color(0xc83088),
        Brick::Bomb => Color(0x901828),
        Brick::Seed => Color(0x187048),
        Brick::Stone => Color(0x8c8878),
        Brick::Scatter => Color(0x303890),
        Brick::Steel => Color(0x7898b0),
    }
}

/// Draws a brick. Each kind has its own symbol, so that colour is never the only sign.
pub fn brick(frame: &mut Frame, slot: Rect, brick: Brick, theme: &Theme) {
    let brick_area = pieces::without_gap(slot, theme.brick_gap);
    let color = brick_color(brick);
    match brick {
        // Leave out the dotted pattern, which would look like a hard brick's studs.
        Brick::Plain(hue) => {
            let pattern_index = [0, 2, 3, 4][hue as usize % 4];
            return pieces::colored_brick(frame, brick_area, color, pattern_index, theme);
        }
        Brick::Hidden => return frame.outline(brick_area, theme.line),
        _ => parts::bevelled_block(frame, brick_area, color),
    }
    let mut draw_symbols = |name, count: u8, symbol_color: Color| {
        for index in 0..i32::from(count) {
            let symbol_area = brick_area.moved(7 * index - 7 * (i32::from(count) - 1) / 2, 0);
            Sprite::icon(name).draw(frame, symbol_area.moved(0, 1).centre(), color.darker(0.45));
            Sprite::icon(name).draw(frame, symbol_area.centre(), symbol_color);
        }
    };
    match brick {
        Brick::Hard(hits) => {
            draw_symbols("stud", hits, Color(0xffb060).mix(color.darker(0.6), f32::from(hits < 2)))
        }
        Brick::Healing(hits) => draw_symbols("cross", hits, Color::WHITE),
        Brick::Bomb => draw_symbols("bomb", 1, GOLD),
        Brick::Seed => draw_symbols("seed", 1, Color(0xb0f878)),
        Brick::Scatter => draw_symbols("scatter", 1, ENERGY),
        Brick::Stone => Sprite::icon("stone").draw(frame, brick_area.centre(), color.darker(0.5)),
        Brick::Steel => draw_steel_details(frame, brick_area, color),
        Brick::Plain(_) | Brick::Hidden => {}
    }
}

fn draw_steel_details(frame: &mut Frame, area: Rect, color: Color) {
    frame.tint(area.inset(1, 1).cut_bottom(area.height / 2), Color::BLACK, 0.2);
    frame.clipped(area.inset(1, 1), |frame| {
        Sprite::icon("shine").draw(frame, area.centre(), color.lighter(0.45))
    });
    for x in [area.x + 2, area.right() - 4] {
        for y in [area.y + 2, area.bottom() - 4] {
            frame.fill(Rect::new(x, y, 2, 2), color.darker(0.65));
        }
    }
}

/// The colour of a good bonus. Good bonuses are light, to contrast with the dark bad ones.
fn good_bonus_color(bonus: Bonus) -> Color {
    Color(match bonus {
        Bonus::GoldRush => 0xfff8a0,
        Bonus::Wide => 0x48e060,
        Bonus::ExtraLife => 0xff90c8,
        Bonus::ExtraBall => 0x68a0ff,
        Bonus::Sticky => 0xc0f030,
        Bonus::Laser => 0xf070ff,
        Bonus::Energy => ENERGY.0,
        Bonus::Explosive => 0xff8830,
        Bonus::Floor => 0x20c8a8,
        Bonus::Slow => 0xd8d0ff,
        Bonus::Magnet => 0xa0a8b0,
        Bonus::MoreTime => 0xa8ffd8,
        Bonus::Joker => 0xe0b088,
        _ => GOLD.0,
    })
}

pub fn bonus_color(bonus: Bonus, theme: &Theme) -> Color {
    match bonus.row().kind {
        BonusKind::Good => good_bonus_color(bonus),
        BonusKind::Bad => theme.bad,
        BonusKind::Unknown => Color(0xb890ff),
    }
}

pub fn bonus(frame: &mut Frame, centre: Point, bonus: Bonus, theme: &Theme) {
    let color = bonus_color(bonus, theme);
    let ([edge, rim, face], face_color, rim_color) = match bonus.row().kind {
        BonusKind::Good => (["round-edge", "round", "round-face"], color, color.darker(0.45)),
        BonusKind::Bad => (["spiked-edge", "spiked", "spiked-face"], color.darker(0.72), color),
        BonusKind::Unknown => (["square-edge", "square", "square-face"], color, color.darker(0.45)),
    };
    // The edge, in the background colour, separates the bonus from the bricks that it falls past.
    for (name, color) in [(edge, theme.background), (rim, rim_color), (face, face_color)] {
        Sprite::icon(name).draw(frame, centre, color);
    }
    if face_color == color {
        frame.fill(Rect::new(centre.x - 7, centre.y - 5, 15, 2), color.lighter(0.4));
    }
    bonus_icon(bonus).draw(frame, centre, Theme::text_color_on(face_color));
}

pub fn bonus_icon(bonus: Bonus) -> &'static Sprite {
    Sprite::icon(bonus.symbol().encode_utf8(&mut [0; 4]))
}

/// Draws a level's thumbnail, or the boss's portrait for a boss level.
pub fn portrait(frame: &mut Frame, area: Rect, level: &Level) {
    match level.boss {
        Some(boss) => {
            boss_art::portrait(frame, area.centred(area.height * 4 / 3, area.height), boss)
        }
        None => thumbnail(frame, area, &level.bricks),
    }
}

/// Draws a level's visible bricks centred in `area`, at the largest whole-pixel size that fits.
fn thumbnail(frame: &mut Frame, area: Rect, bricks: &Cells<Brick>) {
    let (cell_width, cell_height) =
        (area.width / GRID.columns as i32, area.height / GRID.rows as i32);
    let grid_area = area.centred(cell_width * GRID.columns as i32, cell_height * GRID.rows as i32);
    for (Slot { row, column }, brick) in
        bricks.filled().filter(|(_, brick)| *brick != Brick::Hidden)
    {
        let mut cell = Rect::new(
            grid_area.x + column as i32 * cell_width,
            grid_area.y + row as i32 * cell_height,
            cell_width,
            cell_height,
        );
        frame.fill(cell, brick_color(brick));
        frame.fill(cell.cut_right(1), brick_color(brick).darker(0.35));
        frame.fill(cell.cut_bottom(i32::from(cell_height > 2)), brick_color(brick).darker(0.35));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Pixels, Size};
    use crate::store::config::Settings;
    use crate::ui::StillPictures;

    #[test]
    fn a_recorded_brick_looks_like_a_drawn_one_in_each_theme() {
        let pictures = StillPictures::new(brick);
        let slot = pieces::pixels(GRID.bounds(Slot { row: 0, column: 0 }));
        let (size, slot) = (Size::new(60, 40), Rect { x: 9, y: 9, ..slot });
        for (gap, has_patterns) in [(0, false), (1, true), (4, false)] {
            let theme = Theme { brick_gap: gap, has_patterns, ..Theme::new(&Settings::default()) };
            for (_, kind) in Brick::ALL {
                let drawn = Pixels::of(size, |frame| brick(frame, slot, kind, &theme));
                let recorded = Pixels::of(size, |frame| pictures.draw(frame, slot, kind, &theme));
                assert!(drawn == recorded, "{kind:?} with a gap of {gap}");
            }
        }
    }

    #[test]
    fn every_bonus_has_an_icon_that_fits_on_it() {
        for &bonus in Bonus::ALL {
            assert!((5..=15).contains(&bonus_icon(bonus).width()), "{bonus:?}");
        }
    }
}
