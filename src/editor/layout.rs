//! The positions of the editor's elements, and hit testing for the pointer.

use super::commands::{self, CommandInfo};
use crate::art::pieces;
use crate::gfx::{Font, Rect, Size};
use crate::input::{Position, shortcut_label};
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::Brush;
use crate::rules::brickout::level::{Bonus, Brick, GRID};
use crate::ui::scroll::ScrollExtent;
use crate::ui::{GAP, LINE, page};

pub const MIN_EDITOR_SIZE: Size = Size { width: 640, height: 500 };
/// The height of a notice. Notices cover the footer so that the grid never moves under the
/// pointer.
pub const NOTICE_HEIGHT: i32 = 2 * LINE + GAP / 2;
/// The distance from the top row of buttons to the bottom row, inclusive, in pixels.
const EDITOR_CONTENT_HEIGHT: i32 = 456;
const BUTTON_HEIGHT: i32 = 20;
const BRUSH_PALETTE_COLUMNS: usize = 7;
const BRUSH_SWATCH_HEIGHT: i32 = 20;
const VISIBLE_LEVEL_THUMBNAILS: usize = 9;

/// An element of the editor that the pointer can be over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerTarget {
    Button(&'static CommandInfo),
    Swatch(Brush),
    Slot(Slot),
    /// A level thumbnail, with its index among the visible thumbnails.
    Thumbnail(usize),
}

/// Every brush, in the order of the palette.
pub fn palette_brushes() -> impl Iterator<Item = Brush> {
    Brick::ALL
        .map(|(_, brick)| Brush::Brick(brick))
        .into_iter()
        .chain(Bonus::ALL.iter().copied().map(Brush::Bonus))
}

/// The screen areas of the editor's elements.
pub struct EditorLayout {
    pub set_name_area: Rect,
    pub grid_area: Rect,
    pub palette_headings: [Rect; 2],
    pub brush_card_area: Rect,
    pub status_area: Rect,
    pub thumbnail_row: Rect,
    pub buttons: Vec<(Rect, &'static CommandInfo)>,
    pub brush_swatches: Vec<(Rect, Brush)>,
}

impl EditorLayout {
    pub fn new(area: Rect) -> Self {
        let mut free_area = Rect::new(0, 0, area.right(), area.bottom() - page::HINT_BAR_HEIGHT)
            .centred(MIN_EDITOR_SIZE.width - 2 * GAP, EDITOR_CONTENT_HEIGHT);
        let mut cut_row = |height| free_area.cut_top(GAP / 2 + height).cut_bottom(height);
        let mut file_bar = cut_row(BUTTON_HEIGHT);
        let mut grid_and_palette_area = cut_row(BUTTON_HEIGHT + 6 + GRID.bottom() as i32);
        let mut tool_bar = cut_row(BUTTON_HEIGHT + 2).cut_bottom(BUTTON_HEIGHT);
        let status_area = cut_row(2 * LINE);
        let thumbnail_row = cut_row(58);
        let level_bar = cut_row(BUTTON_HEIGHT);
        let set_name_area = file_bar.cut_left(102);
        let mut grid_area = grid_and_palette_area.cut_left(GRID.width as i32);
        let caption_bar = grid_area.cut_top(BUTTON_HEIGHT);
        grid_area.cut_top(6);
        grid_and_palette_area.cut_left(GAP);

        let mut buttons = Vec::new();
        for (index, command_info) in commands::CAPTION_COMMANDS.iter().enumerate() {
            buttons.push((caption_bar.column(index, 2, GAP / 2), command_info));
        }
        let playtest_bar = tool_bar.cut_right(150);
        tool_bar.cut_right(GAP);
        buttons.extend(lay_out_buttons(file_bar, commands::FILE_COMMANDS));
        buttons.extend(lay_out_buttons(tool_bar, commands::TOOL_COMMANDS));
        buttons.extend(lay_out_buttons(playtest_bar, commands::PLAYTEST_COMMANDS));
        buttons.extend(lay_out_buttons(level_bar, commands::LEVEL_COMMANDS));
        let mut brush_swatches = Vec::new();
        let palette_headings = [true, false].map(|is_brick_section| {
            let heading_area = grid_and_palette_area.cut_top(BUTTON_HEIGHT);
            let brushes: Vec<_> = palette_brushes()
                .filter(|brush| matches!(brush, Brush::Brick(_)) == is_brick_section)
                .collect();
            for brushes in brushes.chunks(BRUSH_PALETTE_COLUMNS) {
                let swatch_row = grid_and_palette_area.cut_top(BRUSH_SWATCH_HEIGHT);
                for (column, &brush) in brushes.iter().enumerate() {
                    brush_swatches
                        .push((swatch_row.column(column, BRUSH_PALETTE_COLUMNS, 0), brush));
                }
            }
            heading_area
        });
        grid_and_palette_area.cut_top(GAP);
        Self {
            set_name_area,
            grid_area,
            palette_headings,
            brush_card_area: grid_and_palette_area,
            status_area,
            thumbnail_row,
            buttons,
            brush_swatches,
        }
    }

    pub fn slot_area(&self, slot: Slot) -> Rect {
        pieces::pixels(GRID.bounds(slot)).moved(self.grid_area.x, self.grid_area.y)
    }

    /// The grid slot nearest to a screen position, so that a drag can continue outside the grid.
    pub fn nearest_slot(&self, (x, y): Position) -> Slot {
        let cell_index = |offset: i32, length: i32, count: u32| {
            (offset.clamp(0, length - 1) * count as i32 / length) as u32
        };
        Slot {
            row: cell_index(y.saturating_sub(self.grid_area.y), self.grid_area.height, GRID.rows),
            column: cell_index(
                x.saturating_sub(self.grid_area.x),
                self.grid_area.width,
                GRID.columns,
            ),
        }
    }

    pub fn thumbnail_areas(&self) -> impl Iterator<Item = Rect> {
        (0..VISIBLE_LEVEL_THUMBNAILS)
            .map(|index| self.thumbnail_row.column(index, VISIBLE_LEVEL_THUMBNAILS, GAP / 2))
    }

    pub fn target_at(&self, place: Position) -> Option<PointerTarget> {
        let button_targets =
            self.buttons.iter().map(|&(area, row)| (area, PointerTarget::Button(row)));
        let swatch_targets =
            self.brush_swatches.iter().map(|&(area, brush)| (area, PointerTarget::Swatch(brush)));
        let thumbnail_targets = self.thumbnail_areas().zip((0..).map(PointerTarget::Thumbnail));
        let mut all_targets = button_targets
            .chain(swatch_targets)
            .chain(thumbnail_targets)
            .chain([(self.grid_area, PointerTarget::Slot(self.nearest_slot(place)))]);
        all_targets.find(|(area, _)| area.contains(place)).map(|(_, target)| target)
    }
}

/// The scroll extent of the thumbnail row, which has no scroll bar.
pub fn thumbnail_scroll_extent(thumbnail_count: usize) -> ScrollExtent {
    ScrollExtent {
        count: thumbnail_count,
        shown: VISIBLE_LEVEL_THUMBNAILS,
        bar: Rect::new(0, 0, 0, 0),
    }
}

/// Lays out buttons in a row. Each gets the width of its text plus an equal share of the spare
/// width.
fn lay_out_buttons(
    mut bar: Rect,
    commands: &'static [CommandInfo],
) -> impl Iterator<Item = (Rect, &'static CommandInfo)> {
    let text_width = |(_, key, label, _): &CommandInfo| {
        Font::LABEL.width(label) + Font::BODY.width(&shortcut_label(key))
    };
    let mut spare_width = bar.width + 2 - commands.iter().map(text_width).sum::<i32>();
    bar.width += 2;
    commands.iter().zip((1..=commands.len() as i32).rev()).map(move |(command, buttons_left)| {
        let extra_width = spare_width / buttons_left;
        spare_width -= extra_width;
        let button_area = bar.cut_left(text_width(command) + extra_width);
        (Rect { width: button_area.width - 2, ..button_area }, command)
    })
}
