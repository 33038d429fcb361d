//! The positions of the editor's elements, and hit testing for the pointer.

use super::commands::{self, CommandInfo, PropertyInfo};
use super::palette::{self, Swatch};
use crate::gfx::{Font, Rect, Size};
use crate::i18n::tr;
use crate::input::{Position, shortcut_label};
use crate::rules::brickout::Vec2;
use crate::rules::brickout::editing::{PartKind, Property};
use crate::rules::brickout::level::{FIELD, GRID};
use crate::ui::scroll::ScrollExtent;
use crate::ui::{GAP, LINE, page};

pub const MIN_EDITOR_SIZE: Size = Size { width: 784, height: 584 };
/// The height of a notice. Notices cover the footer so that the grid never moves under the
/// pointer.
pub const NOTICE_HEIGHT: i32 = 2 * LINE + GAP / 2;
/// The distance from the top row of buttons to the bottom row, inclusive, in pixels.
const EDITOR_CONTENT_HEIGHT: i32 = 540;
const TOOL_BUTTON_HEIGHT: i32 = 20;
const SET_NAME_WIDTH: i32 = 140;
const PALETTE_WIDTH: i32 = 224;
/// The height of a property's label and its stepper together.
const PROPERTY_HEIGHT: i32 = 38;
const VISIBLE_LEVEL_THUMBNAILS: usize = 11;

/// An element of the editor that the pointer can be over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerTarget {
    Button(&'static CommandInfo),
    Swatch(Swatch),
    /// The left (-1) or the right (1) half of a property's stepper.
    Stepper(&'static PropertyInfo, i32),
    /// The level's field, where the tools' cursors say more.
    Field,
    /// A level thumbnail, with its index among the visible thumbnails.
    Thumbnail(usize),
}

/// The screen areas of the editor's elements.
pub struct EditorLayout {
    pub set_name_area: Rect,
    pub field_area: Rect,
    pub headings: Vec<(Rect, &'static str)>,
    pub brush_card_area: Rect,
    pub status_area: Rect,
    pub thumbnail_row: Rect,
    pub buttons: Vec<(Rect, &'static CommandInfo)>,
    pub swatches: Vec<(Rect, Swatch)>,
    pub steppers: Vec<(Rect, &'static PropertyInfo)>,
}

impl EditorLayout {
    /// `selected` is the kind of the selected part, whose properties get steppers.
    pub fn new(area: Rect, selected: Option<PartKind>) -> Self {
        let mut free_area = Rect::new(0, 0, area.right(), area.bottom() - page::HINT_BAR_HEIGHT)
            .centred(MIN_EDITOR_SIZE.width - 2 * GAP, EDITOR_CONTENT_HEIGHT);
        let mut cut_row = |height| free_area.cut_top(GAP / 2 + height).cut_bottom(height);
        let mut file_bar = cut_row(TOOL_BUTTON_HEIGHT);
        let mut grid_and_palette_area = cut_row(TOOL_BUTTON_HEIGHT + 6 + FIELD.bottom() as i32);
        let mut tool_bar = cut_row(TOOL_BUTTON_HEIGHT + 2).cut_bottom(TOOL_BUTTON_HEIGHT);
        let status_area = cut_row(2 * LINE);
        let thumbnail_row = cut_row(58);
        let level_bar = cut_row(TOOL_BUTTON_HEIGHT);
        let set_name_area = file_bar.cut_left(SET_NAME_WIDTH);
        let mut grid_area = grid_and_palette_area.cut_left(GRID.width as i32);
        let caption_bar = grid_area.cut_top(TOOL_BUTTON_HEIGHT);
        grid_area.cut_top(6);
        grid_and_palette_area.cut_left(GAP);

        let mut buttons = Vec::new();
        for (index, command_info) in commands::CAPTION_COMMANDS.iter().enumerate() {
            buttons.push((caption_bar.column(index, 2, GAP / 2), command_info));
        }
        let playtest_width =
            commands::PLAYTEST_COMMANDS.iter().map(text_width).sum::<i32>() + 8 * GAP;
        let playtest_bar = tool_bar.cut_right(playtest_width);
        tool_bar.cut_right(GAP);
        buttons.extend(lay_out_buttons(file_bar, commands::FILE_COMMANDS));
        buttons.extend(lay_out_buttons(tool_bar, commands::TOOL_COMMANDS));
        buttons.extend(lay_out_buttons(playtest_bar, commands::PLAYTEST_COMMANDS));
        buttons.extend(lay_out_buttons(level_bar, commands::LEVEL_COMMANDS));
        let mut layout = Self {
            set_name_area,
            field_area: grid_area,
            headings: Vec::new(),
            brush_card_area: grid_and_palette_area.cut_left(PALETTE_WIDTH),
            status_area,
            thumbnail_row,
            buttons,
            swatches: Vec::new(),
            steppers: Vec::new(),
        };
        layout.lay_out_palette();
        grid_and_palette_area.cut_left(GAP);
        layout.lay_out_properties(
            &mut grid_and_palette_area,
            tr!("This level"),
            &Property::OF_LEVEL,
        );
        if let Some(kind) = selected.filter(|&kind| !Property::of_part(kind).is_empty()) {
            let (name, _) = Swatch::Part(kind).name_and_description();
            grid_and_palette_area.cut_top(GAP);
            layout.lay_out_properties(&mut grid_and_palette_area, name, Property::of_part(kind));
        }
        layout
    }

    /// Takes the room for the palette from the top of the card's column.
    fn lay_out_palette(&mut self) {
        let column = &mut self.brush_card_area;
        for section in palette::sections() {
            self.headings.push((column.cut_top(TOOL_BUTTON_HEIGHT), section.heading));
            for swatches in section.swatches.chunks(section.columns) {
                let row = column.cut_top(section.row_height);
                let areas = (0..).map(|index| row.column(index, section.columns, 0));
                self.swatches.extend(areas.zip(swatches.iter().copied()));
            }
        }
        column.cut_top(GAP / 2);
    }

    fn lay_out_properties(&mut self, column: &mut Rect, heading: &'static str, shown: &[Property]) {
        self.headings.push((column.cut_top(TOOL_BUTTON_HEIGHT), heading));
        for info in commands::PROPERTIES.iter().filter(|(property, ..)| shown.contains(property)) {
            self.steppers
                .push((column.cut_top(PROPERTY_HEIGHT).cut_bottom(TOOL_BUTTON_HEIGHT), info));
        }
    }

    /// The position in the field that a screen position points at, which may be outside it.
    pub fn field_position(&self, (x, y): Position) -> Vec2 {
        let corner = Vec2::new(self.field_area.x.into(), self.field_area.y.into());
        Vec2::new(x.into(), y.into()) - corner
    }

    pub fn thumbnail_areas(&self) -> impl Iterator<Item = Rect> {
        (0..VISIBLE_LEVEL_THUMBNAILS)
            .map(|index| self.thumbnail_row.column(index, VISIBLE_LEVEL_THUMBNAILS, GAP / 2))
    }

    pub fn target_at(&self, place: Position) -> Option<PointerTarget> {
        let button_targets =
            self.buttons.iter().map(|&(area, row)| (area, PointerTarget::Button(row)));
        let swatch_targets =
            self.swatches.iter().map(|&(area, swatch)| (area, PointerTarget::Swatch(swatch)));
        let stepper_targets = self.steppers.iter().flat_map(|&(area, info)| {
            [(0, -1), (1, 1)]
                .map(|(half, step)| (area.column(half, 2, 0), PointerTarget::Stepper(info, step)))
        });
        let thumbnail_targets = self.thumbnail_areas().zip((0..).map(PointerTarget::Thumbnail));
        let mut all_targets = button_targets
            .chain(swatch_targets)
            .chain(stepper_targets)
            .chain(thumbnail_targets)
            .chain([(self.field_area, PointerTarget::Field)]);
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

/// The width of a button's label and its key.
fn text_width((_, key, label, _): &CommandInfo) -> i32 {
    Font::LABEL.width(label.translated()) + Font::BODY.width(&shortcut_label(key))
}

fn lay_out_buttons(
    bar: Rect,
    commands: &'static [CommandInfo],
) -> impl Iterator<Item = (Rect, &'static CommandInfo)> {
    bar.columns_for(&Vec::from_iter(commands.iter().map(text_width)), 2).into_iter().zip(commands)
}
