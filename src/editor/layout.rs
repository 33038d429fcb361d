//! Where the editor's parts are, and which of them is under the pointer.

use super::commands::{self, Row};
use crate::art::pieces;
use crate::gfx::{Font, Rect, Size};
use crate::input::{Position, shortcut_label};
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::Brush;
use crate::rules::brickout::level::{Bonus, Brick, GRID};
use crate::ui::scroll::ScrollExtent;
use crate::ui::{GAP, LINE, page};

pub const MIN_SIZE: Size = Size { width: 640, height: 500 };
/// A notice lies over the hints at the foot, as the grid must not move under the pointer.
pub const NOTICE_HEIGHT: i32 = 2 * LINE + GAP / 2;
/// From the top buttons to the bottom ones.
const HEIGHT: i32 = 456;
const BUTTON_HEIGHT: i32 = 20;
const PALETTE_COLUMNS: usize = 7;
const SWATCH_HEIGHT: i32 = 20;
const THUMBNAILS: usize = 9;

/// Something that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Button(&'static Row),
    Swatch(Brush),
    Slot(Slot),
    /// With its index among the thumbnails that are shown.
    Thumbnail(usize),
}

/// Every brush, in the order of the palette.
pub fn brushes() -> impl Iterator<Item = Brush> {
    Brick::ALL
        .map(|(_, brick)| Brush::Brick(brick))
        .into_iter()
        .chain(Bonus::ALL.iter().copied().map(Brush::Bonus))
}

/// The parts, from the top down.
pub struct Layout {
    pub set_name: Rect,
    pub grid: Rect,
    pub palette_headings: [Rect; 2],
    pub brush_card: Rect,
    pub status: Rect,
    pub strip: Rect,
    pub buttons: Vec<(Rect, &'static Row)>,
    pub swatches: Vec<(Rect, Brush)>,
}

impl Layout {
    pub fn new(area: Rect) -> Self {
        let mut rest = Rect::new(0, 0, area.right(), area.bottom() - page::BAR_HEIGHT)
            .middle(MIN_SIZE.width - 2 * GAP, HEIGHT);
        let mut line = |height| rest.cut_top(GAP / 2 + height).cut_bottom(height);
        let mut top = line(BUTTON_HEIGHT);
        let mut middle = line(BUTTON_HEIGHT + 6 + GRID.bottom() as i32);
        let mut tools = line(BUTTON_HEIGHT + 2).cut_bottom(BUTTON_HEIGHT);
        let status = line(2 * LINE);
        let (strip, levels) = (line(58), line(BUTTON_HEIGHT));
        let (set_name, mut grid) = (top.cut_left(102), middle.cut_left(GRID.width as i32));
        let captions = grid.cut_top(BUTTON_HEIGHT);
        grid.cut_top(6);
        middle.cut_left(GAP);

        let mut buttons = Vec::new();
        for (index, row) in commands::CAPTIONS.iter().enumerate() {
            buttons.push((captions.column(index, 2, GAP / 2), row));
        }
        let tries = tools.cut_right(150);
        tools.cut_right(GAP);
        buttons.extend(lay_out_buttons(top, commands::FILE));
        buttons.extend(lay_out_buttons(tools, commands::TOOLS));
        buttons.extend(lay_out_buttons(tries, commands::TESTS));
        buttons.extend(lay_out_buttons(levels, commands::LEVELS));
        let mut swatches = Vec::new();
        let palette_headings = [true, false].map(|of_bricks| {
            let heading = middle.cut_top(BUTTON_HEIGHT);
            let brushes: Vec<_> =
                brushes().filter(|brush| matches!(brush, Brush::Brick(_)) == of_bricks).collect();
            for brushes in brushes.chunks(PALETTE_COLUMNS) {
                let row = middle.cut_top(SWATCH_HEIGHT);
                for (column, &brush) in brushes.iter().enumerate() {
                    swatches.push((row.column(column, PALETTE_COLUMNS, 0), brush));
                }
            }
            heading
        });
        middle.cut_top(GAP);
        Self {
            set_name,
            grid,
            palette_headings,
            brush_card: middle,
            status,
            strip,
            buttons,
            swatches,
        }
    }

    pub fn slot(&self, slot: Slot) -> Rect {
        pieces::pixels(GRID.bounds(slot)).moved(self.grid.x, self.grid.y)
    }

    /// The slot nearest to a place, so that a drag can leave the grid.
    pub fn nearest_slot(&self, (x, y): Position) -> Slot {
        let part = |offset: i32, length: i32, count: u32| {
            (offset.clamp(0, length - 1) * count as i32 / length) as u32
        };
        Slot {
            row: part(y.saturating_sub(self.grid.y), self.grid.height, GRID.rows),
            column: part(x.saturating_sub(self.grid.x), self.grid.width, GRID.columns),
        }
    }

    pub fn thumbnails(&self) -> impl Iterator<Item = Rect> {
        (0..THUMBNAILS).map(|index| self.strip.column(index, THUMBNAILS, GAP / 2))
    }

    pub fn target(&self, place: Position) -> Option<Target> {
        let buttons = self.buttons.iter().map(|&(area, row)| (area, Target::Button(row)));
        let swatches = self.swatches.iter().map(|&(area, brush)| (area, Target::Swatch(brush)));
        let thumbnails = self.thumbnails().zip((0..).map(Target::Thumbnail));
        let mut all = buttons
            .chain(swatches)
            .chain(thumbnails)
            .chain([(self.grid, Target::Slot(self.nearest_slot(place)))]);
        all.find(|(area, _)| area.contains(place)).map(|(_, target)| target)
    }
}

/// The row of thumbnails as a list that scrolls. It has no scroll bar.
pub fn strip_extent(levels: usize) -> ScrollExtent {
    ScrollExtent { count: levels, shown: THUMBNAILS, bar: Rect::new(0, 0, 0, 0) }
}

/// Lays buttons out in a bar. Each gets the width of its words and an equal part of the rest.
fn lay_out_buttons(
    mut bar: Rect,
    rows: &'static [Row],
) -> impl Iterator<Item = (Rect, &'static Row)> {
    let need = |(_, key, label, _): &Row| {
        Font::LABEL.width(label) + Font::BODY.width(&shortcut_label(key))
    };
    let mut spare = bar.width + 2 - rows.iter().map(need).sum::<i32>();
    bar.width += 2;
    rows.iter().zip((1..=rows.len() as i32).rev()).map(move |(row, left)| {
        let share = spare / left;
        spare -= share;
        let place = bar.cut_left(need(row) + share);
        (Rect { width: place.width - 2, ..place }, row)
    })
}
