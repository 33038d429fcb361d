//! How to play: the pages that the modes supply, one at a time.

use crate::gfx::{Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, Input};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, Menu, MenuEvent, Screen, TABS_HEIGHT, Tabs, Transition, View,
    page, parts,
};

/// The how-to-play screen.
pub struct Help {
    pages: Tabs,
    back_button: Menu<()>,
}

impl Help {
    /// Opens at the first page of the mode with this id or, without one, at the very first page.
    pub fn new(mode_id: Option<&str>, cx: &Context) -> Self {
        let page_index = cx.pages.help.iter().position(|&(id, _)| Some(id) == mode_id).unwrap_or(0);
        let titles = cx.pages.help.iter().map(|&(_, (title, _))| title.into()).collect();
        Self { pages: Tabs::new(titles, page_index), back_button: Menu::back_button() }
    }
}

/// The areas of the pager, the page and the button.
fn help_layout(area: Rect) -> [Rect; 3] {
    let mut body = page::body(area);
    let pager_area = body.cut_top(TABS_HEIGHT);
    let button_area = body.cut_bottom(BUTTON_HEIGHT);
    [pager_area, body.inset(0, GAP / 2), parts::centred_button_rect(button_area)]
}

impl Screen for Help {
    fn id(&self) -> &'static str {
        "Help"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [pager_area, _, button_area] = help_layout(cx.area);
        match *input {
            Input::Action(Action::PageDown) => self.pages.turn(true, cx),
            Input::Action(Action::PageUp) => self.pages.turn(false, cx),
            Input::Wheel(notches) => self.pages.turn(notches < 0, cx),
            _ if self.pages.handle(input, pager_area, cx) => {}
            Input::Action(Action::Back) => return Transition::Pop,
            _ if self.back_button.handle(input, button_area, cx) == MenuEvent::Chosen(()) => {
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = Vec::from_iter(
            page::paging_hint(view).into_iter().chain([(Action::Back, tr!("back"))]),
        );
        page::draw(frame, view, tr!("How to play"), &hints);
        let [pager_area, body, button_area] = help_layout(view.area);
        self.pages.draw(frame, pager_area, false, view.theme);
        let (_, (_, draw_body)) = view.pages.help[self.pages.open_index()];
        draw_body(frame, body, view);
        self.back_button.draw(frame, button_area, view.theme, true);
    }
}
