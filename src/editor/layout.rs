//! The positions of the editor's elements, and hit testing for the pointer.

use super::commands::{self, CommandRow};
use crate::art::pieces;
use crate::gfx::{Font, Rect, Size};
use crate::input::{Position, shortcut_label};
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::Brush;
use crate::rules::brickout::level::{Bonus, Brick, GRID};
use crate::ui::scroll::ScrollExtent;
use crate::ui::{GAP, LINE, page};

pub const MIN_SIZE: Size = Size { width: 640, height: 500 };
/// The height of a notice. Notices cover the footer so that the grid never moves under the
/// pointer.
pub const NOTICE_HEIGHT: i32 = 2 * LINE + GAP / 2;
/// The distance from the top row of buttons to the bottom row, inclusive, in pixels.
const CONTENT_HEIGHT: i32 = 456;
const BUTTON_HEIGHT: i32 = 20;
const PALETTE_COLUMNS: usize = 7;
const SWATCH_HEIGHT: i32 = 20;
const VISIBLE_THUMBNAILS: usize = 9;

/// An element of the editor that the pointer can be over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerTarget {
    Button(&'static CommandRow),
    Swatch(Brush),
    Slot(Slot),
    /// A level thumbnail, with its index among the visible thumbnails.
    Thumbnail(usize),
}

/// Every brush, in the order of the palette.
pub fn brushes() -> impl Iterator<Item = Brush> {
    Brick::ALL
        .map(|(_, brick)| Brush::Brick(brick))
        .into_iter()
        .chain(Bonus::ALL.iter().copied().map(Brush::Bonus))
}

/// The screen areas of the editor's elements.
pub struct EditorLayout {
    pub set_name: Rect,
    pub grid: Rect,
    pub palette_headings: [Rect; 2],
    pub brush_card: Rect,
    pub status: Rect,
    pub thumbnail_row: Rect,
    pub buttons: Vec<(Rect, &'static CommandRow)>,
    pub swatches: Vec<(Rect, Brush)>,
}

impl EditorLayout {
    pub fn new(area: Rect) -> Self {
        let mut rest = Rect::new(0, 0, area.right(), area.bottom() - page::HINT_BAR_HEIGHT)
            .centred(MIN_SIZE.width - 2 * GAP, CONTENT_HEIGHT);
        let mut line = |height| rest.cut_top(GAP / 2 + height).cut_bottom(height);
        let mut top = line(BUTTON_HEIGHT);
        let mut middle = line(BUTTON_HEIGHT + 6 + GRID.bottom() as i32);
        let mut tools = line(BUTTON_HEIGHT + 2).cut_bottom(BUTTON_HEIGHT);
        let status = line(2 * LINE);
        let thumbnail_row = line(58);
        let levels = line(BUTTON_HEIGHT);
        let set_name = top.cut_left(102);
        let mut grid = middle.cut_left(GRID.width as i32);
        let captions = grid.cut_top(BUTTON_HEIGHT);
        grid.cut_top(6);
        middle.cut_left(GAP);

        let mut buttons = Vec::new();
        for (index, row) in commands::CAPTION_COMMANDS.iter().enumerate() {
            buttons.push((captions.column(index, 2, GAP / 2), row));
        }
        let test_buttons = tools.cut_right(150);
        tools.cut_right(GAP);
        buttons.extend(lay_out_buttons(top, commands::FILE_COMMANDS));
        buttons.extend(lay_out_buttons(tools, commands::TOOL_COMMANDS));
        buttons.extend(lay_out_buttons(test_buttons, commands::TEST_COMMANDS));
        buttons.extend(lay_out_buttons(levels, commands::LEVEL_COMMANDS));
        let mut swatches = Vec::new();
        let palette_headings = [true, false].map(|is_brick_section| {
            let heading = middle.cut_top(BUTTON_HEIGHT);
            let brushes: Vec<_> = brushes()
                .filter(|brush| matches!(brush, Brush::Brick(_)) == is_brick_section)
                .collect();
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
            thumbnail_row,
            buttons,
            swatches,
        }
    }

    pub fn slot(&self, slot: Slot) -> Rect {
        pieces::pixels(GRID.bounds(slot)).moved(self.grid.x, self.grid.y)
    }

    /// The grid slot nearest to a screen position, so that a drag can continue outside the grid.
    pub fn nearest_slot(&self, (x, y): Position) -> Slot {
        let cell_index = |offset: i32, length: i32, count: u32| {
            (offset.clamp(0, length - 1) * count as i32 / length) as u32
        };
        Slot {
            row: cell_index(y.saturating_sub(self.grid.y), self.grid.height, GRID.rows),
            column: cell_index(x.saturating_sub(self.grid.x), self.grid.width, GRID.columns),
        }
    }

    pub fn thumbnails(&self) -> impl Iterator<Item = Rect> {
        (0..VISIBLE_THUMBNAILS)
            .map(|index| self.thumbnail_row.column(index, VISIBLE_THUMBNAILS, GAP / 2))
    }

    pub fn target_at(&self, place: Position) -> Option<PointerTarget> {
        let buttons = self.buttons.iter().map(|&(area, row)| (area, PointerTarget::Button(row)));
        let swatches =
            self.swatches.iter().map(|&(area, brush)| (area, PointerTarget::Swatch(brush)));
        let thumbnails = self.thumbnails().zip((0..).map(PointerTarget::Thumbnail));
        let mut all = buttons
            .chain(swatches)
            .chain(thumbnails)
            .chain([(self.grid, PointerTarget::Slot(self.nearest_slot(place)))]);
        all.find(|(area, _)| area.contains(place)).map(|(_, target)| target)
    }
}

/// The scroll extent of the thumbnail row, which has no scroll bar.
pub fn thumbnail_scroll_extent(levels: usize) -> ScrollExtent {
    ScrollExtent { count: levels, shown: VISIBLE_THUMBNAILS, bar: Rect::new(0, 0, 0, 0) }
}

/// Lays out buttons in a row. Each gets the width of its text plus an equal share of the spare
/// width.
fn lay_out_buttons(
    mut bar: Rect,
    rows: &'static [CommandRow],
) -> impl Iterator<Item = (Rect, &'static CommandRow)> {
    let text_width = |(_, key, label, _): &CommandRow| {
        Font::LABEL.width(label) + Font::BODY.width(&shortcut_label(key))
    };
    let mut spare_width = bar.width + 2 - rows.iter().map(text_width).sum::<i32>();
    bar.width += 2;
    rows.iter().zip((1..=rows.len() as i32).rev()).map(move |(row, buttons_left)| {
        let share = spare_width / buttons_left;
        spare_width -= share;
        let place = bar.cut_left(text_width(row) + share);
        (Rect { width: place.width - 2, ..place }, row)
    })
}
