//! How the editor is drawn.

use super::commands::Tool;
use super::commands::{Command, Row};
use super::layout::{Layout, Target};
use super::state::{Editor, set_name};
use super::status::Message;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::input::Device;
use crate::rules::brickout::arcade::{Brick, GRID, Level};
use crate::rules::brickout::editing::{Brush, Mirror, Page, Warnings};
use crate::store::levels;
use crate::ui::View;
use crate::ui::legend::LegendItem;
use crate::ui::{GAP, LINE, Theme, level_art, page, parts};

impl Editor {
    pub(super) fn draw_all(&self, frame: &mut Frame, view: &View) {
        let (layout, theme) = (Layout::new(view.area), view.theme);
        frame.fill(frame.rect(), theme.background);
        let mark = if self.has_changes() { "• " } else { "" };
        let name = Rect { width: layout.set_name.width - GAP / 2, ..layout.set_name };
        let text = format!("{mark}{}", set_name(self.source.as_ref()));
        Font::BODY.draw(frame, name, Align::Left, theme.accent, &text);
        layout.buttons.iter().for_each(|&(area, row)| self.draw_button(frame, area, row, theme));
        // A notice lets through what is under it, and labels there would spoil its words.
        frame.fill(frame.rect().cut_top(view.area.y), theme.background);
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
        if view.is_on_top {
            self.draw_foot(frame, foot, view);
        }
    }

    fn draw_button(&self, frame: &mut Frame, area: Rect, row: &'static Row, theme: &Theme) {
        let &(command, key, label, _) = row;
        let is_lit = match command {
            Command::Use(tool) => tool == self.canvas.tool(),
            Command::MirrorAcross => self.canvas.mirror.across,
            Command::MirrorDown => self.canvas.mirror.down,
            Command::Test => self.bot_test().is_some(),
            _ => false,
        };
        let is_idle = (command == Command::Undo && !self.history.can_undo())
            || (command == Command::Redo && !self.history.can_redo());
        let ink = parts::button(frame, area, theme, is_lit);
        if self.target == Some(Target::Button(row)) {
            frame.outline(area, theme.accent);
        }
        let caption = self.level().and_then(|level| match command {
            Command::Title => Some(levels::caption(&level.title)),
            Command::Author => Some(levels::caption(&level.author)),
            _ => None,
        });
        let need = Font::LABEL.width(label) + 5 + Font::BODY.width(key);
        let mut words =
            if caption.is_some() { area.inset(6, 0) } else { area.middle(need, area.height) };
        let key_area = words.cut_right(Font::BODY.width(key));
        Font::BODY.draw(frame, key_area, Align::Right, if is_lit { ink } else { theme.dim }, key);
        let label_area = words.cut_left(Font::LABEL.width(label) + 5);
        Font::LABEL.draw(
            frame,
            label_area,
            Align::Left,
            if is_idle { theme.line } else { ink },
            label,
        );
        if let Some(caption) = caption {
            Font::BODY.draw(frame, words.inset(2, 0), Align::Left, theme.accent, &caption);
        }
    }

    fn draw_palette(&self, frame: &mut Frame, layout: &Layout, theme: &Theme) {
        for (area, heading) in layout.palette_headings.into_iter().zip(["Bricks", "Bonuses"]) {
            Font::LABEL.draw(frame, area.moved(2, 2), Align::Left, theme.dim, heading);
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
        parts::card(frame, layout.in_hand, theme);
        let (mut words, (name, about)) = (layout.in_hand.inset(GAP, GAP / 2), item(ink).words());
        Font::LABEL.draw(frame, words.cut_top(LINE + 2), Align::Left, theme.dim, heading);
        let mut line = words.cut_top(LINE + GAP);
        draw_brush(frame, line.cut_left(28).middle(28, 14), ink, theme);
        Font::LARGE.draw(frame, line.moved(GAP, 0), Align::Left, theme.text, name);
        let time = if let Brush::Bonus(bonus) = ink { bonus.seconds() } else { None };
        let about = time.map_or(about.into(), |seconds| format!("{about}, {seconds} s"));
        Font::BODY.draw(frame, words, Align::Left, theme.text, &about);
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
                // With a brick in hand it is a dot, which leaves the brick to be seen.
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
        if matches!(self.target, Some(Target::Slot(_))) {
            let mirror = if self.canvas.tool() == Tool::Pick {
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

    /// Each is marked in the grid and told under it.
    fn draw_warnings(&self, frame: &mut Frame, layout: &Layout, level: &Level, theme: &Theme) {
        let mut tag = |slot, text: &str, color| {
            // Flaws on the left and counts on the right, as a brick can have both.
            let cut = if color == theme.bad { Rect::cut_left } else { Rect::cut_right };
            let tag = cut(&mut layout.slot(slot).inset(1, 2), Font::LABEL.width(text) + 4);
            frame.fill(tag.inset(-1, -1), Color::BLACK);
            frame.fill(tag, color);
            Font::LABEL.draw(frame, tag, Align::Centre, Theme::text_color_on(color), text);
        };
        let warnings = Warnings::of(level);
        warnings.walled_in.iter().for_each(|&slot| tag(slot, "!", theme.bad));
        warnings.stray_bonuses.iter().for_each(|&slot| tag(slot, "?", theme.bad));
        if let Some(test) = self.bot_test() {
            // Skip bricks that were among the last in only one game: that is noise.
            for (slot, count) in test.last_brick_counts.filled().filter(|&(_, count)| count > 1) {
                tag(slot, &count.to_string(), Color::WHITE);
            }
        }
        let summary = Message::of_warnings(&warnings, level.bricks.to_destroy().count());
        let status = self.status.clone().or(self.bot_test().map(Message::of_bot_test));
        draw_status(frame, layout.status, [Some(summary), status], theme);
    }

    fn draw_strip(&self, frame: &mut Frame, layout: &Layout, theme: &Theme) {
        let pages = &self.history.document().pages;
        for (mut area, index) in layout.thumbnails().zip(self.first_shown()..=pages.len()) {
            let Some(page) = pages.get(index) else {
                frame.outline(area, theme.panel);
                return Font::Display(3).draw(frame, area, Align::Centre, theme.line, "+");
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
            Font::LABEL.draw(frame, caption, Align::Centre, ink, &number);
            match page.level() {
                Some(level) => level_art::thumbnail(frame, area.inset(2, 2), &level.bricks),
                None => Font::LABEL.draw(frame, area, Align::Centre, theme.bad, "Damaged"),
            }
        }
    }

    /// The help for what is pointed at, or else how to paint with the device in use.
    fn draw_foot(&self, frame: &mut Frame, foot: Rect, view: &View) {
        let keys: &[(&str, &str)] = match (self.target, view.controls.device()) {
            (_, Device::Pad) => &[
                ("A", "paint"),
                ("X", "erase"),
                ("Y", "palette"),
                ("LB RB", "level"),
                ("Start", "play"),
                ("B", "leave"),
            ],
            (Some(Target::Button(&(.., help))), _) => {
                return Font::BODY.draw(frame, foot, Align::Centre, view.theme.text, help);
            }
            _ if self.is_using_keys && self.canvas.is_stroking() => {
                &[("Arrows", "to the other corner"), ("Space", "finish"), ("Esc", "cancel")]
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

fn item(ink: Brush) -> LegendItem {
    match ink {
        Brush::Brick(brick) => LegendItem::Brick(brick),
        Brush::Bonus(bonus) => LegendItem::Bonus(bonus),
    }
}

/// An author must see even a hidden brick.
fn draw_brush(frame: &mut Frame, area: Rect, ink: Brush, theme: &Theme) {
    match ink {
        Brush::Brick(Brick::Hidden) => {
            frame.outline(area.inset(1, 1), theme.dim);
            Font::LABEL.draw(frame, area, Align::Centre, theme.dim, "4");
        }
        Brush::Brick(brick) => level_art::brick(frame, area, brick, theme),
        Brush::Bonus(bonus) => level_art::bonus(frame, area.centre(), bonus, theme),
    }
}

/// A second message that is too long for its line takes both.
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
