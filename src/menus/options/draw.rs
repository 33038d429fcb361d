//! How the Options screen is laid out and drawn.

use super::{Button, Editing, Options, binding, row};
use crate::gfx::{Align, Frame, Rect};
use crate::input::Action;
use crate::store::config::{Kind, Role};
use crate::ui::{GAP, LINE, TextField, View, page, parts};

const ROW_HEIGHT: i32 = 20;
const BAR_HEIGHT: i32 = 24;

/// Where the screen's parts are.
pub struct Layout {
    /// In the order of `Options::focus`.
    pub lines: Vec<Rect>,
    preview: Rect,
    help: Rect,
}

impl Options {
    pub(super) fn layout(&self, area: Rect) -> Layout {
        let mut body = page::body(area);
        let pager = body.cut_top(BAR_HEIGHT);
        let buttons = body.cut_bottom(BAR_HEIGHT);
        let help = body.cut_bottom(3 * LINE + GAP / 2);
        body.cut_top(GAP / 2);
        let height = ROW_HEIGHT.min(body.height / self.settings().len() as i32);
        let rows = self.settings().iter().map(|_| body.cut_top(height));
        let lines = [pager].into_iter().chain(rows).chain([buttons]).collect();
        body.cut_top(GAP);
        Layout { lines, preview: body, help }
    }

    pub(super) fn draw_page(&self, frame: &mut Frame, view: &View) {
        let (layout, theme) = (self.layout(view.area), view.theme);
        let hints = match (&self.editing, self.focused()) {
            (Some(Editing::Typing(_)), _) => TextField::hints_on_pad(view)
                .unwrap_or(vec![(Action::Confirm, "set"), (Action::Back, "cancel")]),
            (Some(Editing::Binding), _) => vec![(Action::Back, "cancel")],
            (None, Some(_)) => {
                vec![(Action::Confirm, "edit"), (Action::Reset, "default"), (Action::Back, "back")]
            }
            (None, None) => {
                let turning = page::paging_hint(view).filter(|_| self.focus == 0);
                vec![turning.unwrap_or((Action::Confirm, "choose")), (Action::Back, "back")]
            }
        };
        page::draw(frame, view, "Options", &hints);
        let section = self.settings()[0].section();
        let place = (self.page, self.pages.len());
        parts::pager(frame, layout.lines[0], section, place, self.focus == 0, theme);
        for (setting, &line) in self.settings().iter().zip(&layout.lines[1..]) {
            row::draw(frame, line, setting, self.focused() == Some(setting), view);
        }
        match &self.editing {
            Some(Editing::Typing(field)) => {
                field.draw(frame, row::field(layout.lines[self.focus]), theme)
            }
            Some(Editing::Binding) => {
                binding::draw_prompt(frame, row::field(layout.lines[self.focus]), theme)
            }
            None => {}
        }
        if let Some((_, draw)) = view.pages.previews.iter().find(|(it, _)| it.contains(&section)) {
            draw(frame, layout.preview, view);
        }
        match &self.message {
            Some(message) => page::paragraph(frame, layout.help, Align::Centre, theme.bad, message),
            None => page::paragraph(frame, layout.help, Align::Centre, theme.dim, &self.help(view)),
        }
        let buttons = layout.lines[self.settings().len() + 1];
        self.buttons.draw(frame, buttons, theme, self.is_on_buttons());
    }

    fn help(&self, view: &View) -> String {
        match (self.focused(), self.buttons.selected()) {
            (Some(setting), _) => {
                let when = match setting.role {
                    Role::AtOnce => "",
                    Role::NextGame => " From the next game on.",
                    Role::Difficulty => " From the next game on; marks scores as custom.",
                };
                match setting.kind {
                    Kind::Switch => format!("{}.{when}", setting.help),
                    Kind::Buttons => format!(
                        "{}. A new key replaces the old keys, and a new button the old button.",
                        setting.help
                    ),
                    _ => format!("{}.{when}", setting.explanation()),
                }
            }
            _ if !self.is_on_buttons() => "Turn the pages. Every change is saved at once.".into(),
            (_, Some(Button::Defaults)) => "Put this page back as it was at first.".into(),
            (_, Some(Button::Folder)) => format!("Show {}", view.store.paths.config.display()),
            (_, Some(Button::Back) | None) => String::new(),
        }
    }
}
