//! Draws the editor.

use super::commands::{CommandRow, EditorCommand, Tool};
use super::layout::{EditorLayout, PointerTarget};
use super::state::{Editor, set_display_name};
use super::status::StatusMessage;
use crate::art::legend::LegendItem;
use crate::art::level_art;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::input::{Action, Button, Pad, shortcut_label};
use crate::rules::brickout::editing::{Area, BotTest, Brush, Mirror, Page, Warnings};
use crate::rules::brickout::level::{Brick, GRID, Level};
use crate::store::levels;
use crate::ui::{GAP, LINE, Theme, View, page, parts};

impl Editor {
    pub(super) fn draw_all(&self, frame: &mut Frame, view: &View) {
        let layout = EditorLayout::new(view.area);
        let theme = view.theme;
        frame.fill(frame.rect(), theme.background);
        let mark = if self.has_changes() { "• " } else { "" };
        let name = Rect { width: layout.set_name.width - GAP / 2, ..layout.set_name };
        let text = format!("{mark}{}", set_display_name(self.source.as_ref()));
        Font::BODY.left(frame, name, theme.accent, &text);
        for &(area, row) in layout.buttons.iter() {
            self.draw_button(frame, area, row, theme);
        }
        self.draw_palette(frame, &layout, theme);
        self.draw_thumbnails(frame, &layout, theme);
        frame.outline(layout.grid.inset(-1, -1), theme.line);
        match self.history.page() {
            Page::Whole { level, .. } => self.draw_level(frame, &layout, level, theme),
            Page::Damaged { fix, .. } => {
                let text = format!(
                    "This level is damaged. {fix} It is saved just as it is, unless you delete it."
                );
                let area = layout.grid.inset(5 * GAP, 0);
                page::paragraph(frame, area, Align::Centre, theme.bad, &text);
                draw_status(frame, layout.status, [self.status.clone(), None], theme);
            }
        }
        let foot = page::draw_footer(frame, theme);
        // A notice is translucent and covers the footer, so hide the footer while one is shown.
        if view.is_on_top && !view.has_notice {
            self.draw_footer(frame, foot, view);
        }
    }

    fn draw_button(&self, frame: &mut Frame, area: Rect, row: &'static CommandRow, theme: &Theme) {
        let &(command, chord, label, _) = row;
        let key = &shortcut_label(chord);
        let is_active = match command {
            EditorCommand::UseTool(tool) => tool == self.tools.tool(),
            EditorCommand::MirrorLeftRight => self.tools.mirror.across,
            EditorCommand::MirrorTopBottom => self.tools.mirror.down,
            EditorCommand::Test => self.bot_test().is_some(),
            _ => false,
        };
        let is_disabled = (command == EditorCommand::Undo && !self.history.can_undo())
            || (command == EditorCommand::Redo && !self.history.can_redo());
        let text_color = parts::button(frame, area, theme, is_active);
        if self.target == Some(PointerTarget::Button(row)) {
            frame.outline(area, theme.accent);
        }
        let caption = self.level().and_then(|level| match command {
            EditorCommand::Title => Some(levels::caption(&level.title)),
            EditorCommand::Author => Some(levels::caption(&level.author)),
            _ => None,
        });
        let text_width = Font::LABEL.width(label) + 5 + Font::BODY.width(key);
        let mut text_area = if caption.is_some() {
            area.inset(6, 0)
        } else {
            area.centred(text_width, area.height)
        };
        let key_area = text_area.cut_right(Font::BODY.width(key));
        Font::BODY.right(frame, key_area, if is_active { text_color } else { theme.dim }, key);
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
        for &(area, brush) in &layout.swatches {
            if brush == self.tools.brush {
                frame.fill(area, theme.text);
                frame.fill(area.inset(1, 1), theme.line);
            } else if self.target == Some(PointerTarget::Swatch(brush)) {
                frame.outline(area, theme.dim);
            }
            draw_brush(frame, area.centred(28, 14), brush, theme);
        }
        let (heading, brush) = match self.target {
            Some(PointerTarget::Swatch(brush)) if brush != self.tools.brush => {
                ("Click to take", brush)
            }
            _ => ("In hand", self.tools.brush),
        };
        parts::card(frame, layout.brush_card, theme);
        let mut text_area = layout.brush_card.inset(GAP, GAP / 2);
        let (name, description) = legend_item(brush).words();
        Font::LABEL.left(frame, text_area.cut_top(LINE + 2), theme.dim, heading);
        let mut line = text_area.cut_top(LINE + GAP);
        draw_brush(frame, line.cut_left(28).centred(28, 14), brush, theme);
        Font::LARGE.left(frame, line.moved(GAP, 0), theme.text, name);
        let time = if let Brush::Bonus(bonus) = brush { bonus.seconds() } else { None };
        let description =
            time.map_or(description.into(), |seconds| format!("{description}, {seconds} s"));
        Font::BODY.left(frame, text_area, theme.text, &description);
    }

    fn draw_level(&self, frame: &mut Frame, layout: &EditorLayout, level: &Level, theme: &Theme) {
        let shows_bonuses = matches!(self.tools.brush, Brush::Bonus(_));
        for slot in GRID.slots() {
            let area = layout.slot(slot);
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
                    let dot = Rect::new(area.right() - 9, area.y, 8, 8);
                    frame.disc(dot, Color::BLACK);
                    frame.disc(dot.inset(1, 1), level_art::bonus_color(bonus, theme));
                }
                None => {}
            }
        }
        let grid = layout.grid;
        let Mirror { across, down } = self.tools.mirror;
        for axis in [
            grid.centred(2 * i32::from(across), grid.height),
            grid.centred(grid.width, 2 * i32::from(down)),
        ] {
            frame.tint(axis, theme.accent, 0.5);
        }
        self.draw_warnings(frame, layout, level, theme);
        if let Some(Area { first, last }) = self.tools.selection {
            let (first, last) = (layout.slot(first), layout.slot(last));
            let area = Rect::new(first.x, first.y, last.right() - first.x, last.bottom() - first.y);
            frame.tint(area, theme.accent, 0.2);
            frame.outline(area, theme.background);
            frame.outline(area.inset(-1, -1), theme.accent);
        }
        if matches!(self.target, Some(PointerTarget::Slot(_))) {
            let mirror = if matches!(self.tools.tool(), Tool::Pick | Tool::Select) {
                Mirror::default()
            } else {
                self.tools.mirror
            };
            for (slot, color) in
                mirror.images(self.tools.cursor).zip([theme.text, theme.dim, theme.dim, theme.dim])
            {
                frame.outline(layout.slot(slot), theme.background);
                frame.outline(layout.slot(slot).inset(-1, -1), color);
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
        let mut tag = |slot, text: &str| {
            let tag = layout.slot(slot).inset(1, 2).cut_left(Font::LABEL.width(text) + 4);
            frame.fill(tag.inset(-1, -1), Color::BLACK);
            frame.fill(tag, theme.bad);
            Font::LABEL.centre(frame, tag, Theme::text_color_on(theme.bad), text);
        };
        let warnings = Warnings::of(level);
        for &slot in warnings.walled_in.iter() {
            tag(slot, "!");
        }
        for &slot in warnings.stray_bonuses.iter() {
            tag(slot, "?");
        }
        let mut pointed_at = None;
        for (slot, count) in self.bot_test().map(BotTest::slowest_bricks).unwrap_or_default() {
            draw_slow_brick_marker(frame, layout.slot(slot), count);
            if self.target == Some(PointerTarget::Slot(slot)) {
                pointed_at = Some(StatusMessage::for_slow_brick(count));
            }
        }
        let summary = StatusMessage::for_warnings(&warnings, level.bricks.to_destroy().count());
        let status =
            self.status.clone().or(pointed_at).or(self.bot_test().map(StatusMessage::for_bot_test));
        draw_status(frame, layout.status, [Some(summary), status], theme);
    }

    fn draw_thumbnails(&self, frame: &mut Frame, layout: &EditorLayout, theme: &Theme) {
        let pages = &self.history.document().pages;
        for (mut area, index) in layout.thumbnails().zip(self.first_thumbnail_index()..=pages.len())
        {
            let Some(page) = pages.get(index) else {
                frame.outline(area, theme.panel);
                return Font::Display(3).centre(frame, area, theme.line, "+");
            };
            let is_open = index == self.history.index();
            frame.outline(area, if is_open { theme.accent } else { theme.line });
            let caption = area.cut_bottom(13);
            let brush = parts::button(frame, caption, theme, is_open);
            let number = if is_open {
                format!("{}/{}", index + 1, pages.len())
            } else {
                (index + 1).to_string()
            };
            Font::LABEL.centre(frame, caption, brush, &number);
            match page.level() {
                Some(level) => level_art::thumbnail(frame, area.inset(2, 2), &level.bricks),
                None => Font::LABEL.centre(frame, area, theme.bad, "Damaged"),
            }
        }
    }

    /// Draws the help for the button under the pointer, or else the controls of the current
    /// device.
    fn draw_footer(&self, frame: &mut Frame, foot: Rect, view: &View) {
        if view.controls.device().is_pad() {
            let name = |button| view.controls.label(Button::Pad(button));
            let buttons = [
                (name(Pad::A), "paint"),
                (name(Pad::X), "erase"),
                (name(Pad::Y), "palette"),
                (view.controls.name(Action::PageUp), "level"),
                (name(Pad::START), "play"),
                (name(Pad::B), "leave"),
            ];
            return page::draw_key_hints(frame, foot, view.theme, &buttons);
        }
        let keys: &[(&str, &str)] = match self.target {
            Some(PointerTarget::Button(&(.., help))) => {
                return Font::BODY.centre(frame, foot, view.theme.text, help);
            }
            _ if self.is_using_keys && self.tools.is_mid_stroke() => {
                &[("Arrows", "to the other corner"), ("Space", "finish"), ("Esc", "cancel")]
            }
            _ if self.tools.tool() == Tool::Select && !self.is_using_keys => {
                &[("Drag", "select"), ("Del", "erase it"), ("Esc", "select nothing")]
            }
            _ if self.is_using_keys => &[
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
        page::draw_key_hints(frame, foot, view.theme, keys);
    }
}

/// Outlines a brick and adds a bar showing how often it was among the last destroyed in the bot
/// test.
fn draw_slow_brick_marker(frame: &mut Frame, mut area: Rect, games: u32) {
    frame.outline(area, Color::WHITE);
    let mut bar = area.cut_bottom(4).inset(1, 0).cut_top(3);
    frame.fill(bar, Color::BLACK);
    let width = (bar.width as u32 * games).div_ceil(BotTest::GAMES);
    frame.fill(bar.cut_left(width as i32).cut_bottom(2), Color::WHITE);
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
    [first, second]: [Option<StatusMessage>; 2],
    theme: &Theme,
) {
    let is_long = second
        .as_ref()
        .is_some_and(|message| Font::BODY.width(message.text_and_color(theme).0) > area.width);
    let first = if is_long { None } else { first };
    for message in first.into_iter().chain(second) {
        let (text, color) = message.text_and_color(theme);
        let lines = area.cut_top(if is_long { 2 * LINE } else { LINE });
        page::paragraph(frame, lines, Align::Left, color, text);
    }
}
