//! Draws the editor's buttons, thumbnails, status and footer, and calls the code for the rest.

use super::commands::{CommandInfo, EditorCommand, Tool};
use super::layout::{EditorLayout, PointerTarget};
use super::palette;
use super::state::{Editor, display_name_of_set};
use super::status::StatusMessage;
use crate::art::level_art;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, Button, Pad, shortcut_label};
use crate::rules::brickout::editing::{BotTest, Page, PartKind, Warnings};
use crate::rules::brickout::level::Level;
use crate::store::levels;
use crate::ui::{GAP, LINE, Theme, View, page, parts};

impl Editor {
    pub(super) fn draw_all(&self, frame: &mut Frame, view: &View) {
        let layout = self.layout(view.area);
        let theme = view.theme;
        frame.fill(frame.rect(), theme.background);
        let unsaved_marker = if self.has_unsaved_changes() { "• " } else { "" };
        let name_area =
            Rect { width: layout.set_name_area.width - GAP / 2, ..layout.set_name_area };
        let set_label =
            format!("{unsaved_marker}{}", display_name_of_set(self.source.as_ref()).translated());
        Font::BODY.left(frame, name_area, theme.accent, &set_label);
        for &(area, row) in layout.buttons.iter() {
            self.draw_button(frame, area, row, theme);
        }
        self.draw_palette(frame, &layout, theme);
        self.draw_steppers(frame, &layout, theme);
        self.draw_thumbnails(frame, &layout, theme);
        frame.outline(layout.field_area.inset(-1, -1), theme.line);
        match self.history.page() {
            Page::Whole { level, .. } => {
                let warnings = Warnings::of(level);
                frame.within(layout.field_area, |frame| {
                    self.draw_field(frame, level, &warnings, theme)
                });
                draw_status(
                    frame,
                    layout.status_area,
                    self.status_messages(level, &warnings),
                    theme,
                );
            }
            Page::Damaged { fix, .. } => {
                let damage_message = tr!(
                    "This level is damaged. {advice} It is saved just as it is, unless you delete it.",
                    advice = fix.clone()
                );
                let message_area = layout.field_area.inset(5 * GAP, 0);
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
        let label = label.translated();
        let shortcut_text = &shortcut_label(chord);
        let is_toggled_on = match command {
            EditorCommand::UseTool(tool) => {
                tool == self.tools.tool() && self.placing.kind.is_none()
            }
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

    /// The summary of the level's warnings, and the latest message.
    fn status_messages(&self, level: &Level, warnings: &Warnings) -> [Option<StatusMessage>; 2] {
        let slowest_bricks = self.bot_test().map(BotTest::slowest_bricks).unwrap_or_default();
        let is_in_field = self.pointer_target == Some(PointerTarget::Field);
        let hovered =
            slowest_bricks.into_iter().find(|&(slot, _)| is_in_field && slot == self.tools.cursor);
        let status = self
            .status
            .clone()
            .or(hovered.map(|(_, count)| StatusMessage::for_slow_brick(count)))
            .or(self.bot_test().map(StatusMessage::for_bot_test));
        let unread_extras =
            StatusMessage::for_unread_extras(self.history.page(), self.history.document());
        [Some(StatusMessage::for_warnings(warnings, level)), status.or(unread_extras)]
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
                None => Font::LABEL.centre(frame, area, theme.bad, tr!("Damaged")),
            }
        }
    }

    fn placing_hints(&self) -> Vec<(&'static str, &'static str)> {
        let kind = self.placing.kind;
        let adjusting = if kind.is_some_and(PartKind::has_route) {
            (tr!("Drag the round knob"), tr!("set the path"))
        } else {
            (tr!("Drag one"), tr!("move it"))
        };
        kind.map(palette::placing_hint)
            .into_iter()
            .chain([adjusting, (tr!("input" => "Right-click"), tr!("remove"))])
            .collect()
    }

    /// Draws the help for the button under the pointer, or else the controls of the current
    /// device.
    fn draw_footer(&self, frame: &mut Frame, footer_area: Rect, view: &View) {
        if view.controls.device().is_pad() {
            let pad_button_label = |button| view.controls.label(Button::Pad(button));
            let pad_hints = [
                (pad_button_label(Pad::A), tr!("paint")),
                (pad_button_label(Pad::X), tr!("erase")),
                (pad_button_label(Pad::Y), tr!("palette")),
                (view.controls.name(Action::PageUp), tr!("level")),
                (pad_button_label(Pad::START), tr!("play")),
                (pad_button_label(Pad::B), tr!("leave")),
            ];
            return page::draw_key_hints(frame, footer_area, view.theme, &pad_hints);
        }
        let key_hints: &[(&str, &str)] = match self.pointer_target {
            Some(PointerTarget::Button(&(.., help)) | PointerTarget::Stepper(&(.., help), _)) => {
                return Font::BODY.centre(frame, footer_area, view.theme.text, help.translated());
            }
            _ if self.is_using_keyboard && self.is_mid_gesture() => &[
                (tr!("input" => "Arrows"), tr!("drag")),
                (tr!("key" => "Space"), tr!("finish")),
                (tr!("key" => "Esc"), tr!("cancel")),
            ],
            _ if self.is_using_keyboard && self.placing.kind.is_some() => &[
                (tr!("input" => "Arrows"), tr!("move")),
                (tr!("key" => "Space"), tr!("place or take hold")),
                (tr!("key" => "Del"), tr!("remove")),
            ],
            _ if self.placing.kind.is_some() => &self.placing_hints(),
            _ if self.tools.tool() == Tool::Select && !self.is_using_keyboard => &[
                (tr!("input" => "Drag"), tr!("select")),
                (tr!("key" => "Del"), tr!("erase it")),
                (tr!("key" => "Esc"), tr!("select nothing")),
            ],
            _ if self.is_using_keyboard => &[
                (tr!("input" => "Arrows"), tr!("move")),
                (tr!("key" => "Space"), tr!("paint")),
                (tr!("key" => "Del"), tr!("erase")),
                (tr!("key" => "Tab"), tr!("next in the palette")),
            ],
            _ => &[
                (tr!("input" => "Click"), tr!("paint")),
                (tr!("input" => "Right-click"), tr!("erase")),
                (tr!("input" => "Wheel"), tr!("next in the palette")),
                (tr!("input" => "Arrows"), tr!("use the keys")),
            ],
        };
        page::draw_key_hints(frame, footer_area, view.theme, key_hints);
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
        .is_some_and(|message| Font::BODY.width(&message.text_and_color(theme).0) > area.width);
    let first_message = if needs_two_lines { None } else { first_message };
    for message in first_message.into_iter().chain(second_message) {
        let (text, color) = message.text_and_color(theme);
        let message_area = area.cut_top(if needs_two_lines { 2 * LINE } else { LINE });
        page::paragraph(frame, message_area, Align::Left, color, &text);
    }
}
