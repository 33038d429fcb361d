//! A choice among titled pages: tabs for a few of them, and a pager for more.

use super::{Context, Menu, Theme, cycle, parts};
use crate::audio::Sound;
use crate::gfx::{Frame, Rect};
use crate::i18n::Message;
use crate::input::Input;

pub const TABS_HEIGHT: i32 = 24;
/// With more pages than this, a pager takes the place of the tabs.
const MAX_TABS: usize = 4;

/// The titles of some pages, of which one is open.
pub struct Tabs {
    titles: Vec<Message>,
    menu: Menu<usize>,
}

impl Tabs {
    pub fn new(titles: Vec<Message>, open_index: usize) -> Self {
        let mut menu = Menu::row(titles.iter().cloned().zip(0..));
        menu.select(open_index);
        Self { titles, menu }
    }

    pub fn open_index(&self) -> usize {
        self.menu.selected().unwrap_or(0)
    }

    /// Handles a click and the left and right keys, and returns whether a page was picked.
    pub fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) -> bool {
        if let Input::Click(position) = *input
            && self.titles.len() > MAX_TABS
            && area.contains(position)
        {
            self.turn(parts::turns_forward(area, position), cx);
            return true;
        }
        self.menu.handle_as_tabs(input, area, cx)
    }

    /// Opens the next page or the previous one.
    pub fn turn(&mut self, is_forward: bool, cx: &mut Context) {
        cx.play(Sound::Move);
        self.menu.select(cycle(self.open_index(), self.titles.len(), is_forward));
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, has_focus: bool, theme: &Theme) {
        let index = self.open_index();
        if self.titles.len() > MAX_TABS {
            let position = (index, self.titles.len());
            return parts::pager(
                frame,
                area,
                &self.titles[index].translated(),
                position,
                has_focus,
                theme,
            );
        }
        if has_focus && let Some((tab, _)) = self.menu.cells(area).nth(index) {
            frame.fill(tab, theme.line);
            frame.focus = Some(tab);
        }
        self.menu.draw_as_tabs(frame, area, theme);
    }
}
