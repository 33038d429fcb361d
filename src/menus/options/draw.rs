//! How the Options screen is laid out and drawn.

use super::{Options, OptionsButton, SettingEdit, binding, row};
use crate::gfx::{Align, Frame, Rect};
use crate::i18n::{Message, msg, tr};
use crate::input::Action;
use crate::store::config::{Kind, Role, Setting};
use crate::ui::{GAP, LINE, TextField, View, page};

const MAX_SETTING_ROW_HEIGHT: i32 = 46;
/// The height of a row on a page that has a preview picture.
const COMPACT_SETTING_ROW_HEIGHT: i32 = 20;
const PAGER_AND_BUTTON_HEIGHT: i32 = 24;

/// Where the screen's parts are.
pub struct OptionsLayout {
    /// The pager, each setting and the buttons, indexed by `Options::focused_line`.
    pub line_rects: Vec<Rect>,
    preview_area: Rect,
    help: Rect,
}

impl Options {
    fn page_preview(&self, view: &View) -> Option<fn(&mut Frame, Rect, &View)> {
        let mut previews = view.pages.previews.iter();
        previews.find(|(pages, _)| pages.contains(&self.page())).map(|&(_, draw)| draw)
    }

    pub(super) fn layout(&self, view: &View) -> OptionsLayout {
        let mut body = page::body(view.area);
        let pager_area = body.cut_top(PAGER_AND_BUTTON_HEIGHT);
        let buttons_area = body.cut_bottom(PAGER_AND_BUTTON_HEIGHT);
        let help_area = body.cut_bottom(3 * LINE + GAP / 2);
        body.cut_top(GAP / 2);
        let max_row_height = if self.page_preview(view).is_some() {
            COMPACT_SETTING_ROW_HEIGHT
        } else {
            MAX_SETTING_ROW_HEIGHT
        };
        let row_height = max_row_height.min(body.height / self.settings().len() as i32);
        let setting_rows = self.settings().into_iter().map(|_| body.cut_top(row_height));
        let line_rects =
            [pager_area].into_iter().chain(setting_rows).chain([buttons_area]).collect();
        body.cut_top(GAP);
        OptionsLayout { line_rects, preview_area: body, help: help_area }
    }

    pub(super) fn draw_page(&self, frame: &mut Frame, view: &View) {
        let layout = self.layout(view);
        let theme = view.theme;
        let hints = match (&self.active_edit, self.focused_setting()) {
            (Some(SettingEdit::Typing(_)), _) => TextField::hints_on_pad(view)
                .unwrap_or(vec![(Action::Confirm, tr!("set")), (Action::Back, tr!("cancel"))]),
            (Some(SettingEdit::Binding), _) => vec![(Action::Back, tr!("cancel"))],
            (None, Some(_)) => {
                vec![
                    (Action::Confirm, tr!("edit")),
                    (Action::Reset, tr!("default")),
                    (Action::Back, tr!("back")),
                ]
            }
            (None, None) => {
                let paging_hint =
                    if self.focused_line == 0 { page::paging_hint(view) } else { None };
                vec![
                    paging_hint.unwrap_or((Action::Confirm, tr!("choose"))),
                    (Action::Back, tr!("back")),
                ]
            }
        };
        page::draw(frame, view, tr!("Options"), &hints);
        self.pages.draw(frame, layout.line_rects[0], self.focused_line == 0, theme);
        for (setting, &line) in self.settings().into_iter().zip(&layout.line_rects[1..]) {
            row::draw(frame, line, setting, self.focused_setting() == Some(setting), view);
        }
        frame.start_layer();
        match &self.active_edit {
            Some(SettingEdit::Typing(field)) => {
                field.draw(frame, row::field(layout.line_rects[self.focused_line]), theme)
            }
            Some(SettingEdit::Binding) => {
                binding::draw_prompt(frame, row::field(layout.line_rects[self.focused_line]), theme)
            }
            None => {}
        }
        if let Some(draw) = self.page_preview(view) {
            draw(frame, layout.preview_area, view);
        }
        let (color, help) = match &self.feedback_message {
            Some(message) => (theme.bad, message.clone()),
            None => (theme.dim, self.help_text(view)),
        };
        page::paragraph(frame, layout.help, Align::Centre, color, &help.translated());
        let buttons_area = layout.line_rects[self.settings().len() + 1];
        self.buttons.draw(frame, buttons_area, theme, self.is_button_row_focused());
    }

    fn help_text(&self, view: &View) -> Message {
        match (self.focused_setting(), self.buttons.selected()) {
            (Some(setting), _) => help_for(setting),
            _ if !self.is_button_row_focused() => {
                msg!("Turn the pages. Every change is saved at once.").into()
            }
            (_, Some(OptionsButton::Defaults)) => {
                msg!("Put this page back as it was at first.").into()
            }
            (_, Some(OptionsButton::Folder)) => {
                msg!("Show {file}", file = Message::path(&view.store.paths.config))
            }
            (_, Some(OptionsButton::Back) | None) => Message::EMPTY,
        }
    }
}

fn help_for(setting: &Setting) -> Message {
    let text = match setting.kind {
        Kind::Switch | Kind::Choice(_) | Kind::Language | Kind::Buttons => setting.help.into(),
        Kind::Whole(limits) | Kind::Decimal(limits) if limits.unit.is_technical() => {
            setting.help.into()
        }
        _ => setting.explanation(),
    };
    let help = msg!("ends a sentence" => "{text}.", text);
    match setting.role {
        _ if setting.kind == Kind::Buttons => {
            help.then(msg!("A new key replaces the old keys, and a new button the old button."))
        }
        Role::AtOnce => help,
        Role::NextGame => help.then(msg!("From the next game on.")),
        Role::Difficulty => help.then(msg!("From the next game on; marks scores as custom.")),
    }
}
