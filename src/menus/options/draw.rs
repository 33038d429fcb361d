//! How the Options screen is laid out and drawn.

use super::{Editing, Options, OptionsButton, binding, row};
use crate::gfx::{Align, Frame, Rect};
use crate::input::Action;
use crate::store::config::{Kind, PAGES, Role};
use crate::ui::{GAP, LINE, TextField, View, page, parts};

const ROW_HEIGHT: i32 = 46;
/// The height of a row on a page that has a preview picture.
const COMPACT_ROW_HEIGHT: i32 = 20;
const BAR_HEIGHT: i32 = 24;

/// Where the screen's parts are.
pub struct OptionsLayout {
    /// The pager, each setting and the buttons, indexed by `Options::focus`.
    pub lines: Vec<Rect>,
    preview: Rect,
    help: Rect,
}

impl Options {
    fn preview(&self, view: &View) -> Option<fn(&mut Frame, Rect, &View)> {
        let mut previews = view.pages.previews.iter();
        previews.find(|(pages, _)| pages.contains(&PAGES[self.page].0)).map(|&(_, draw)| draw)
    }

    pub(super) fn layout(&self, view: &View) -> OptionsLayout {
        let mut body = page::body(view.area);
        let pager = body.cut_top(BAR_HEIGHT);
        let buttons = body.cut_bottom(BAR_HEIGHT);
        let help = body.cut_bottom(3 * LINE + GAP / 2);
        body.cut_top(GAP / 2);
        let max_height = if self.preview(view).is_some() { COMPACT_ROW_HEIGHT } else { ROW_HEIGHT };
        let height = max_height.min(body.height / self.settings().len() as i32);
        let rows = self.settings().into_iter().map(|_| body.cut_top(height));
        let lines = [pager].into_iter().chain(rows).chain([buttons]).collect();
        body.cut_top(GAP);
        OptionsLayout { lines, preview: body, help }
    }

    pub(super) fn draw_page(&self, frame: &mut Frame, view: &View) {
        let layout = self.layout(view);
        let theme = view.theme;
        let hints = match (&self.editing, self.focused()) {
            (Some(Editing::Typing(_)), _) => TextField::hints_on_pad(view)
                .unwrap_or(vec![(Action::Confirm, "set"), (Action::Back, "cancel")]),
            (Some(Editing::Binding), _) => vec![(Action::Back, "cancel")],
            (None, Some(_)) => {
                vec![(Action::Confirm, "edit"), (Action::Reset, "default"), (Action::Back, "back")]
            }
            (None, None) => {
                let paging_hint = if self.focus == 0 { page::paging_hint(view) } else { None };
                vec![paging_hint.unwrap_or((Action::Confirm, "choose")), (Action::Back, "back")]
            }
        };
        page::draw(frame, view, "Options", &hints);
        let position = (self.page, PAGES.len());
        parts::pager(frame, layout.lines[0], PAGES[self.page].1, position, self.focus == 0, theme);
        for (setting, &line) in self.settings().into_iter().zip(&layout.lines[1..]) {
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
        if let Some(draw) = self.preview(view) {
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
                    Kind::Switch | Kind::Choice(_) => format!("{}.{when}", setting.help),
                    Kind::Buttons => format!(
                        "{}. A new key replaces the old keys, and a new button the old button.",
                        setting.help
                    ),
                    _ => format!("{}.{when}", setting.explanation()),
                }
            }
            _ if !self.is_on_buttons() => "Turn the pages. Every change is saved at once.".into(),
            (_, Some(OptionsButton::Defaults)) => "Put this page back as it was at first.".into(),
            (_, Some(OptionsButton::Folder)) => {
                format!("Show {}", view.store.paths.config.display())
            }
            (_, Some(OptionsButton::Back) | None) => String::new(),
        }
    }
}
