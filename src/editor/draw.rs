//! Draws the editor.

use super::commands::{CommandInfo, EditorCommand, Tool};
use super::layout::{EditorLayout, PointerTarget};
use super::state::{Editor, display_name_of_set};
use super::status::StatusMessage;
use crate::art::legend::LegendItem;
use crate::art::level_art;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::input::{Action, Button, Pad, shortcut_label};
use crate::rules::brickout::editing::{BotTest, Brush, Mirror, Page, Warnings};
use crate::rules::brickout::level::{Area, Brick, GRID, Level};
use crate::store::levels;
use crate::ui::{GAP, LINE, Theme, View, page, parts};

impl Editor {
    pub(super) fn draw_all(&self, frame: &mut Frame, view: &View) {
        let layout = EditorLayout::new(view.area);
        let theme = view.theme;
        frame.fill(frame.rect(), theme.background);
        let unsaved_marker = if self.has_unsaved_changes() { "• " } else { "" };
        let name_area =
            Rect { width: layout.set_name_area.width - GAP / 2, ..layout.set_name_area };
        let set_label = format!("{unsaved_marker}{}", display_name_of_set(self.source.as_ref()));
        Font::BODY.left(frame, name_area, theme.accent, &set_label);
        for &(area, row) in layout.buttons.iter() {
            self.draw_button(frame, area, row, theme);
        }
        self.draw_palette(frame, &layout, theme);
        self.draw_thumbnails(frame, &layout, theme);
        frame.outline(layout.grid_area.inset(-1, -1), theme.line);
        match self.history.page() {
            Page::Whole { level, .. } => self.draw_level(frame, &layout, level, theme),
            Page::Damaged { fix, .. } => {
                let damage_message = format!(
                    "This level is damaged. {fix} It is saved just as it is, unless you delete it."
                );
                let message_area = layout.grid_area.inset(5 * GAP, 0);
                page::paragraph(frame, message_area, Align::Centre, theme.bad, &damage_message);
                draw_status(frame, layout.status_area, [self.status.clone(), None], theme);
            }
        }
        let footer_area = page::draw_footer(frame, theme);
        // A notice is translucent and covers the footer, so hide the footer while one is shown.
        if view.is_on_top && !view.has_notice {
            self.draw_footer(frame, footer_area, view);
        }
    }

    fn draw_button(
        &self,
        frame: &mut Frame,
        area: Rect,
        command_info: &'static CommandInfo,
        theme: &Theme,
    ) {
        let &(command, chord, label, _) = command_info;
        let shortcut_text = &shortcut_label(chord);
        let is_toggled_on = match command {
            EditorCommand::UseTool(tool) => tool == self.tools.tool(),
            EditorCommand::MirrorLeftRight => self.tools.mirror.across,
            EditorCommand::MirrorTopBottom => self.tools.mirror.down,
            EditorCommand::Test => self.bot_test().is_some(),
            _ => false,
        };
        let is_disabled = (command == EditorCommand::Undo && !self.history.can_undo())
            || (command == EditorCommand::Redo && !self.history.can_redo());
        let text_color = parts::button(frame, area, theme, is_toggled_on);
        if self.pointer_target == Some(PointerTarget::Button(command_info)) {
            frame.outline(area, theme.accent);
        }
        let caption = self.level().and_then(|level| match command {
            EditorCommand::Title => Some(levels::caption(&level.title)),
            EditorCommand::Author => Some(levels::caption(&level.author)),
            _ => None,
        });
        let text_width = Font::LABEL.width(label) + 5 + Font::BODY.width(shortcut_text);
        let mut text_area = if caption.is_some() {
            area.inset(6, 0)
        } else {
            area.centred(text_width, area.height)
        };
        let key_area = text_area.cut_right(Font::BODY.width(shortcut_text));
        Font::BODY.right(
            frame,
            key_area,
            if is_toggled_on { text_color } else { theme.dim },
            shortcut_text,
        );
        let label_area = text_area.cut_left(Font::LABEL.width(label) + 5);
        Font::LABEL.left(
            frame,
            label_area,
            if is_disabled { theme.line } else { text_color },
            label,
        );
        if let Some(caption) = caption {
            Font::BODY.left(frame, text_area.inset(2, 0), theme.accent, &caption);
        }
    }

    fn draw_palette(&self, frame: &mut Frame, layout: &EditorLayout, theme: &Theme) {
        for (area, heading) in layout.palette_headings.into_iter().zip(["Bricks", "Bonuses"]) {
            Font::LABEL.left(frame, area.moved(2, 2), theme.dim, heading);
        }
        for &(area, brush) in &layout.brush_swatches {
            if brush == self.tools.brush {
                frame.fill(area, theme.text);
                frame.fill(area.inset(1, 1), theme.line);
            } else if self.pointer_target == Some(PointerTarget::Swatch(brush)) {
                frame.outline(area, theme.dim);
            }
            draw_brush(frame, area.centred(28, 14), brush, theme);
        }
        let (heading, brush) = match self.pointer_target {
            Some(PointerTarget::Swatch(brush)) if brush != self.tools.brush => {
                ("Click to take", brush)
            }
            _ => ("In hand", self.tools.brush),
        };
        parts::card(frame, layout.brush_card_area, theme);
        let mut text_area = layout.brush_card_area.inset(GAP, GAP / 2);
        let (name, description) = legend_item(brush).name_and_description();
        Font::LABEL.left(frame, text_area.cut_top(LINE + 2), theme.dim, heading);
        let mut brush_name_row = text_area.cut_top(LINE + GAP);
        draw_brush(frame, brush_name_row.cut_left(28).centred(28, 14), brush, theme);
        Font::LARGE.left(frame, brush_name_row.moved(GAP, 0), theme.text, name);
        let bonus_seconds = if let Brush::Bonus(bonus) = brush { bonus.seconds() } else { None };
        let description = bonus_seconds
            .map_or(description.into(), |seconds| format!("{description}, {seconds} s"));
        Font::BODY.left(frame, text_area, theme.text, &description);
    }

    fn draw_level(&self, frame: &mut Frame, layout: &EditorLayout, level: &Level, theme: &Theme) {
        let shows_bonuses = matches!(self.tools.brush, Brush::Bonus(_));
        for slot in GRID.slots() {
            let area = layout.slot_area(slot);
            match level.bricks.get(slot) {
                Some(brick) => draw_brush(frame, area, Brush::Brick(brick), theme),
                None => {
                    frame.fill({ area }.cut_right(1), theme.panel);
                    frame.fill({ area }.cut_bottom(1), theme.panel);
                }
            }
            match level.bonuses.get(slot) {
                Some(bonus) if shows_bonuses => {
                    level_art::bonus(frame, area.centre(), bonus, theme)
                }
                // While the brush is a brick, a bonus is only a dot, so the bricks stay visible.
                Some(bonus) => {
                    let bonus_dot = Rect::new(area.right() - 9, area.y, 8, 8);
                    frame.disc(bonus_dot, Color::BLACK);
                    frame.disc(bonus_dot.inset(1, 1), level_art::bonus_color(bonus, theme));
                }
                None => {}
            }
        }
        let grid = layout.grid_area;
        let Mirror { across, down } = self.tools.mirror;
        for axis in [
            grid.centred(2 * i32::from(across), grid.height),
            grid.centred(grid.width, 2 * i32::from(down)),
        ] {
            frame.tint(axis, theme.accent, 0.5);
        }
        self.draw_warnings(frame, layout, level, theme);
        if let Some(Area { first, last }) = self.tools.selection {
            let (first, last) = (layout.slot_area(first), layout.slot_area(last));
            let area = Rect::new(first.x, first.y, last.right() - first.x, last.bottom() - first.y);
            frame.tint(area, theme.accent, 0.2);
            frame.outline(area, theme.background);
            frame.outline(area.inset(-1, -1), theme.accent);
        }
        if matches!(self.pointer_target, Some(PointerTarget::Slot(_))) {
            let mirror = if matches!(self.tools.tool(), Tool::Pick | Tool::Select) {
                Mirror::default()
            } else {
                self.tools.mirror
            };
            for (slot, color) in mirror
                .mirrored_slots(self.tools.cursor)
                .zip([theme.text, theme.dim, theme.dim, theme.dim])
            {
                frame.outline(layout.slot_area(slot), theme.background);
                frame.outline(layout.slot_area(slot).inset(-1, -1), color);
            }
        }
    }

    /// Marks the warnings and the bot's results in the grid, and explains them under it.
    fn draw_warnings(
        &self,
        frame: &mut Frame,
        layout: &EditorLayout,
        level: &Level,
        theme: &Theme,
    ) {
        let mut draw_warning_tag = |slot, text: &str| {
            let tag_area = layout.slot_area(slot).inset(1, 2).cut_left(Font::LABEL.width(text) + 4);
            frame.fill(tag_area.inset(-1, -1), Color::BLACK);
            frame.fill(tag_area, theme.bad);
            Font::LABEL.centre(frame, tag_area, Theme::text_color_on(theme.bad), text);
        };
        let warnings = Warnings::of(level);
        for &slot in warnings.walled_in.iter() {
            draw_warning_tag(slot, "!");
        }
        for &slot in warnings.stray_bonuses.iter().chain(&warnings.empty_anchors) {
            draw_warning_tag(slot, "?");
        }
        let mut hovered_brick_message = None;
        for (slot, count) in self.bot_test().map(BotTest::slowest_bricks).unwrap_or_default() {
            draw_slow_brick_marker(frame, layout.slot_area(slot), count);
            if self.pointer_target == Some(PointerTarget::Slot(slot)) {
                hovered_brick_message = Some(StatusMessage::for_slow_brick(count));
            }
        }
        let warning_summary = StatusMessage::for_warnings(&warnings, level);
        let status = self
            .status
            .clone()
            .or(hovered_brick_message)
            .or(self.bot_test().map(StatusMessage::for_bot_test));
        draw_status(frame, layout.status_area, [Some(warning_summary), status], theme);
    }

    fn draw_thumbnails(&self, frame: &mut Frame, layout: &EditorLayout, theme: &Theme) {
        let level_pages = &self.history.document().pages;
        for (mut area, index) in
            layout.thumbnail_areas().zip(self.first_thumbnail_index()..=level_pages.len())
        {
            let Some(page) = level_pages.get(index) else {
                frame.outline(area, theme.panel);
                return Font::Display(3).centre(frame, area, theme.line, "+");
            };
            let is_open_level = index == self.history.page_index();
            frame.outline(area, if is_open_level { theme.accent } else { theme.line });
            let caption_area = area.cut_bottom(13);
            let text_color = parts::button(frame, caption_area, theme, is_open_level);
            let level_number_text = if is_open_level {
                format!("{}/{}", index + 1, level_pages.len())
            } else {
                (index + 1).to_string()
            };
            Font::LABEL.centre(frame, caption_area, text_color, &level_number_text);
            match page.level() {
                Some(level) => level_art::portrait(frame, area.inset(2, 2), level),
                None => Font::LABEL.centre(frame, area, theme.bad, "Damaged"),
            }
        }
    }

    /// Draws the help for the button under the pointer, or else the controls of the current
    /// device.
    fn draw_footer(&self, frame: &mut Frame, footer_area: Rect, view: &View) {
        if view.controls.device().is_pad() {
            let pad_button_label = |button| view.controls.label(Button::Pad(button));
            let pad_hints = [
                (pad_button_label(Pad::A), "paint"),
                (pad_button_label(Pad::X), "erase"),
                (pad_button_label(Pad::Y), "palette"),
                (view.controls.name(Action::PageUp), "level"),
                (pad_button_label(Pad::START), "play"),
                (pad_button_label(Pad::B), "leave"),
            ];
            return page::draw_key_hints(frame, footer_area, view.theme, &pad_hints);
        }
        let key_hints: &[(&str, &str)] = match self.pointer_target {
            Some(PointerTarget::Button(&(.., help))) => {
                return Font::BODY.centre(frame, footer_area, view.theme.text, help);
            }
            _ if self.is_using_keyboard && self.tools.is_mid_stroke() => {
                &[("Arrows", "to the other corner"), ("Space", "finish"), ("Esc", "cancel")]
            }
            _ if self.tools.tool() == Tool::Select && !self.is_using_keyboard => {
                &[("Drag", "select"), ("Del", "erase it"), ("Esc", "select nothing")]
            }
            _ if self.is_using_keyboard => &[
                ("Arrows", "move"),
                ("Space", "paint"),
                ("Del", "erase"),
                ("Tab", "next in the palette"),
            ],
            _ => &[
                ("Click", "paint"),
                ("Right-click", "erase"),
                ("Wheel", "next in the palette"),
                ("Arrows", "use the keys"),
            ],
        };
        page::draw_key_hints(frame, footer_area, view.theme, key_hints);
    }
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

fn legend_item(brush: Brush) -> LegendItem {
    match brush {
        Brush::Brick(brick) => LegendItem::Brick(brick),
        Brush::Bonus(bonus) => LegendItem::Bonus(bonus),
    }
}

/// Draws a brush. A hidden brick gets an outline, as the author must see it.
fn draw_brush(frame: &mut Frame, area: Rect, brush: Brush, theme: &Theme) {
    match brush {
        Brush::Brick(Brick::Hidden) => {
            frame.outline(area.inset(1, 1), theme.dim);
            Font::LABEL.centre(frame, area, theme.dim, "4");
        }
        Brush::Brick(brick) => level_art::brick(frame, area, brick, theme),
        Brush::Bonus(bonus) => level_art::bonus(frame, area.centre(), bonus, theme),
    }
}

/// Draws two status messages. If the second needs two lines, the first is left out.
fn draw_status(
    frame: &mut Frame,
    mut area: Rect,
    [first_message, second_message]: [Option<StatusMessage>; 2],
    theme: &Theme,
) {
    let needs_two_lines = second_message
        .as_ref()
        .is_some_and(|message| Font::BODY.width(message.text_and_color(theme).0) > area.width);
    let first_message = if needs_two_lines { None } else { first_message };
    for message in first_message.into_iter().chain(second_message) {
        let (text, color) = message.text_and_color(theme);
        let message_area = area.cut_top(if needs_two_lines { 2 * LINE } else { LINE });
        page::paragraph(frame, message_area, Align::Left, color, text);
    }
}
