//! How the editor is drawn.

use super::commands::{EditorCommand, Row, Tool};
use super::layout::{Layout, Target};
use super::state::{Editor, set_name};
use super::status::Message;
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
        let (layout, theme) = (Layout::new(view.area), view.theme);
        frame.fill(frame.rect(), theme.background);
        let mark = if self.has_changes() { "• " } else { "" };
        let name = Rect { width: layout.set_name.width - GAP / 2, ..layout.set_name };
        let text = format!("{mark}{}", set_name(self.source.as_ref()));
        Font::BODY.left(frame, name, theme.accent, &text);
        for &(area, row) in layout.buttons.iter() {
            self.draw_button(frame, area, row, theme);
        }
        self.draw_palette(frame, &layout, theme);
        self.draw_strip(frame, &layout, theme);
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
        let foot = page::foot(frame, theme);
        // A notice is see-through, and takes the place of the hints.
        if view.is_on_top && !view.has_notice {
            self.draw_foot(frame, foot, view);
        }
    }

    fn draw_button(&self, frame: &mut Frame, area: Rect, row: &'static Row, theme: &Theme) {
        let &(command, chord, label, _) = row;
        let key = &shortcut_label(chord);
        let is_lit = match command {
            EditorCommand::Use(tool) => tool == self.canvas.tool(),
            EditorCommand::MirrorAcross => self.canvas.mirror.across,
            EditorCommand::MirrorDown => self.canvas.mirror.down,
            EditorCommand::Test => self.bot_test().is_some(),
            _ => false,
        };
        let is_idle = (command == EditorCommand::Undo && !self.history.can_undo())
            || (command == EditorCommand::Redo && !self.history.can_redo());
        let ink = parts::button(frame, area, theme, is_lit);
        if self.target == Some(Target::Button(row)) {
            frame.outline(area, theme.accent);
        }
        let caption = self.level().and_then(|level| match command {
            EditorCommand::Title => Some(levels::caption(&level.title)),
            EditorCommand::Author => Some(levels::caption(&level.author)),
            _ => None,
        });
        let need = Font::LABEL.width(label) + 5 + Font::BODY.width(key);
        let mut words =
            if caption.is_some() { area.inset(6, 0) } else { area.middle(need, area.height) };
        let key_area = words.cut_right(Font::BODY.width(key));
        Font::BODY.right(frame, key_area, if is_lit { ink } else { theme.dim }, key);
        let label_area = words.cut_left(Font::LABEL.width(label) + 5);
        Font::LABEL.left(frame, label_area, if is_idle { theme.line } else { ink }, label);
        if let Some(caption) = caption {
            Font::BODY.left(frame, words.inset(2, 0), theme.accent, &caption);
        }
    }

    fn draw_palette(&self, frame: &mut Frame, layout: &Layout, theme: &Theme) {
        for (area, heading) in layout.palette_headings.into_iter().zip(["Bricks", "Bonuses"]) {
            Font::LABEL.left(frame, area.moved(2, 2), theme.dim, heading);
        }
        for &(area, ink) in &layout.swatches {
            if ink == self.canvas.brush {
                frame.fill(area, theme.text);
                frame.fill(area.inset(1, 1), theme.line);
            } else if self.target == Some(Target::Swatch(ink)) {
                frame.outline(area, theme.dim);
            }
            draw_brush(frame, area.middle(28, 14), ink, theme);
        }
        let (heading, ink) = match self.target {
            Some(Target::Swatch(ink)) if ink != self.canvas.brush => ("Click to take", ink),
            _ => ("In hand", self.canvas.brush),
        };
        parts::card(frame, layout.brush_card, theme);
        let (mut words, (name, about)) = (layout.brush_card.inset(GAP, GAP / 2), item(ink).words());
        Font::LABEL.left(frame, words.cut_top(LINE + 2), theme.dim, heading);
        let mut line = words.cut_top(LINE + GAP);
        draw_brush(frame, line.cut_left(28).middle(28, 14), ink, theme);
        Font::LARGE.left(frame, line.moved(GAP, 0), theme.text, name);
        let time = if let Brush::Bonus(bonus) = ink { bonus.seconds() } else { None };
        let about = time.map_or(about.into(), |seconds| format!("{about}, {seconds} s"));
        Font::BODY.left(frame, words, theme.text, &about);
    }

    fn draw_level(&self, frame: &mut Frame, layout: &Layout, level: &Level, theme: &Theme) {
        let shows_bonuses = matches!(self.canvas.brush, Brush::Bonus(_));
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
                // While the brush is a brick, a bonus is only a dot, so that the bricks can be seen.
                Some(bonus) => {
                    let dot = Rect::new(area.right() - 9, area.y, 8, 8);
                    frame.disc(dot, Color::BLACK);
                    frame.disc(dot.inset(1, 1), level_art::bonus_color(bonus, theme));
                }
                None => {}
            }
        }
        let (grid, Mirror { across, down }) = (layout.grid, self.canvas.mirror);
        for axis in [
            grid.middle(2 * i32::from(across), grid.height),
            grid.middle(grid.width, 2 * i32::from(down)),
        ] {
            frame.tint(axis, theme.accent, 0.5);
        }
        self.draw_warnings(frame, layout, level, theme);
        if let Some(Area { first, last }) = self.canvas.selection {
            let (first, last) = (layout.slot(first), layout.slot(last));
            let area = Rect::new(first.x, first.y, last.right() - first.x, last.bottom() - first.y);
            frame.tint(area, theme.accent, 0.2);
            frame.outline(area, theme.background);
            frame.outline(area.inset(-1, -1), theme.accent);
        }
        if matches!(self.target, Some(Target::Slot(_))) {
            let mirror = if matches!(self.canvas.tool(), Tool::Pick | Tool::Select) {
                Mirror::default()
            } else {
                self.canvas.mirror
            };
            for (slot, color) in
                mirror.images(self.canvas.cursor).zip([theme.text, theme.dim, theme.dim, theme.dim])
            {
                frame.outline(layout.slot(slot), theme.background);
                frame.outline(layout.slot(slot).inset(-1, -1), color);
            }
        }
    }

    /// Marks the warnings and the bot's results in the grid, and explains them under it.
    fn draw_warnings(&self, frame: &mut Frame, layout: &Layout, level: &Level, theme: &Theme) {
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
            draw_last_brick(frame, layout.slot(slot), count);
            if self.target == Some(Target::Slot(slot)) {
                pointed_at = Some(Message::of_last_brick(count));
            }
        }
        let summary = Message::of_warnings(&warnings, level.bricks.to_destroy().count());
        let status =
            self.status.clone().or(pointed_at).or(self.bot_test().map(Message::of_bot_test));
        draw_status(frame, layout.status, [Some(summary), status], theme);
    }

    fn draw_strip(&self, frame: &mut Frame, layout: &Layout, theme: &Theme) {
        let pages = &self.history.document().pages;
        for (mut area, index) in layout.thumbnails().zip(self.first_shown()..=pages.len()) {
            let Some(page) = pages.get(index) else {
                frame.outline(area, theme.panel);
                return Font::Display(3).centre(frame, area, theme.line, "+");
            };
            let is_open = index == self.history.index();
            frame.outline(area, if is_open { theme.accent } else { theme.line });
            let caption = area.cut_bottom(13);
            let ink = parts::button(frame, caption, theme, is_open);
            let number = if is_open {
                format!("{}/{}", index + 1, pages.len())
            } else {
                (index + 1).to_string()
            };
            Font::LABEL.centre(frame, caption, ink, &number);
            match page.level() {
                Some(level) => level_art::thumbnail(frame, area.inset(2, 2), &level.bricks),
                None => Font::LABEL.centre(frame, area, theme.bad, "Damaged"),
            }
        }
    }

    /// The help for what is pointed at, or else how to paint with the device in use.
    fn draw_foot(&self, frame: &mut Frame, foot: Rect, view: &View) {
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
            return page::key_line(frame, foot, view.theme, &buttons);
        }
        let keys: &[(&str, &str)] = match self.target {
            Some(Target::Button(&(.., help))) => {
                return Font::BODY.centre(frame, foot, view.theme.text, help);
            }
            _ if self.is_using_keys && self.canvas.is_stroking() => {
                &[("Arrows", "to the other corner"), ("Space", "finish"), ("Esc", "cancel")]
            }
            _ if self.canvas.tool() == Tool::Select && !self.is_using_keys => {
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
        page::key_line(frame, foot, view.theme, keys);
    }
}

/// Marks a brick along its edges only, with a bar for how often it was among the last.
fn draw_last_brick(frame: &mut Frame, mut area: Rect, games: u32) {
    frame.outline(area, Color::WHITE);
    let mut bar = area.cut_bottom(4).inset(1, 0).cut_top(3);
    frame.fill(bar, Color::BLACK);
    let width = (bar.width as u32 * games).div_ceil(BotTest::GAMES);
    frame.fill(bar.cut_left(width as i32).cut_bottom(2), Color::WHITE);
}

fn item(ink: Brush) -> LegendItem {
    match ink {
        Brush::Brick(brick) => LegendItem::Brick(brick),
        Brush::Bonus(bonus) => LegendItem::Bonus(bonus),
    }
}

/// Draws a brush. A hidden brick gets an outline, as the author must see it.
fn draw_brush(frame: &mut Frame, area: Rect, ink: Brush, theme: &Theme) {
    match ink {
        Brush::Brick(Brick::Hidden) => {
            frame.outline(area.inset(1, 1), theme.dim);
            Font::LABEL.centre(frame, area, theme.dim, "4");
        }
        Brush::Brick(brick) => level_art::brick(frame, area, brick, theme),
        Brush::Bonus(bonus) => level_art::bonus(frame, area.centre(), bonus, theme),
    }
}

/// Draws two messages. If the second is too long for one line, it takes both.
fn draw_status(
    frame: &mut Frame,
    mut area: Rect,
    [first, second]: [Option<Message>; 2],
    theme: &Theme,
) {
    let is_long = second
        .as_ref()
        .is_some_and(|message| Font::BODY.width(message.in_color(theme).0) > area.width);
    for message in first.filter(|_| !is_long).into_iter().chain(second) {
        let (text, color) = message.in_color(theme);
        let lines = area.cut_top(if is_long { 2 * LINE } else { LINE });
        page::paragraph(frame, lines, Align::Left, color, text);
    }
}
