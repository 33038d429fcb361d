//! How to play: a page for each game, and one each for Arcade's bricks, good and bad bonuses.

mod tips;

use super::widgets::legend::{self, LegendItem};
use super::widgets::{BUTTON_HEIGHT, GAP, Menu, MenuEvent, Theme, cycle, page, parts};
use super::{Context, Screen, Transition, View};
use crate::audio::Sound;
use crate::formats::scores::Game;
use crate::gfx::{Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::arcade::{Bonus, BonusKind, Brick};

const MAX_LINE_HEIGHT: i32 = 32;

/// A page's name, and how its body is drawn.
type Page = (&'static str, fn(&mut Frame, Rect, &View));

const PAGES: [Page; 6] = [
    ("Classic", |frame, body, view| tips::draw(frame, body, &tips::classic(view), view)),
    ("Arcade", |frame, body, view| tips::draw(frame, body, &tips::arcade(view), view)),
    ("Good bonuses", |frame, body, view| draw_legend(frame, body, bonuses(false), view.theme)),
    ("Bad bonuses", |frame, body, view| draw_legend(frame, body, bonuses(true), view.theme)),
    ("Bricks", |frame, body, view| {
        draw_legend(
            frame,
            body,
            Brick::ALL.map(|(_, brick)| LegendItem::of_brick(brick)),
            view.theme,
        )
    }),
    ("Strike Out", |frame, body, view| {
        tips::draw(frame, body, &tips::strikeout(view.settings), view)
    }),
];

/// The how-to-play screen.
pub struct Help {
    page: usize,
    back: Menu<()>,
}

impl Help {
    /// Opens at the game's first page.
    pub fn on(game: &Game) -> Self {
        let page = PAGES.iter().position(|(name, _)| *name == game.title()).unwrap_or(0);
        Self { page, back: Menu::row([("Back", ())]) }
    }

    fn turn(&mut self, forward: bool, cx: &mut Context) {
        self.page = cycle(self.page, PAGES.len(), forward);
        cx.play(Sound::Move);
    }
}

/// The places of the turner, the page and the button.
fn layout(area: Rect) -> [Rect; 3] {
    let mut body = page::body(area);
    let (pager, button) = (body.cut_top(24), body.cut_bottom(BUTTON_HEIGHT));
    [pager, body.inset(0, GAP / 2), parts::lone_button(button)]
}

fn bonuses(are_bad: bool) -> impl Iterator<Item = LegendItem> {
    let wanted =
        Bonus::ALL.iter().filter(move |bonus| (bonus.row().kind == BonusKind::Bad) == are_bad);
    wanted.copied().map(LegendItem::of_bonus)
}

fn draw_legend(
    frame: &mut Frame,
    body: Rect,
    items: impl IntoIterator<Item = LegendItem>,
    theme: &Theme,
) {
    let items = legend::distinct(items);
    let height = MAX_LINE_HEIGHT.min(body.height / items.len() as i32);
    let mut lines = body.middle(legend::WIDTH + 3 * GAP, height * items.len() as i32);
    items.into_iter().for_each(|item| item.draw(frame, lines.cut_top(height), theme));
}

impl Screen for Help {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [pager, _, button] = layout(cx.view.area);
        match *input {
            Input::Action(Action::Right | Action::PageDown) => self.turn(true, cx),
            Input::Action(Action::Left | Action::PageUp) => self.turn(false, cx),
            Input::Wheel(notches) => self.turn(notches < 0, cx),
            Input::Click(place) if pager.contains(place) => {
                self.turn(parts::turns_forward(pager, place), cx)
            }
            Input::Action(Action::Back) => return Transition::Pop(None),
            _ if self.back.handle(input, button, cx) == MenuEvent::Chosen(()) => {
                return Transition::Pop(None);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints =
            Vec::from_iter(page::paging_hint(view).into_iter().chain([(Action::Back, "back")]));
        page::draw(frame, view, "How to play", &hints);
        let ([pager, body, button], (name, draw_body)) = (layout(view.area), PAGES[self.page]);
        parts::pager(frame, pager, name, (self.page, PAGES.len()), false, view.theme);
        draw_body(frame, body, view);
        self.back.draw(frame, button, view.theme, true);
    }
}
