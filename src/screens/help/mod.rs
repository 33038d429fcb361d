//! How to play: a page for each game, and one each for Arcade's bricks, good and bad bonuses.

mod tips;

use super::widgets::legend::{self, Subject};
use super::widgets::{BUTTON_HEIGHT, GAP, Menu, Picked, Theme, fittings, next_in_ring, page};
use super::{Context, Screen, Transition, View};
use crate::audio::Sound;
use crate::formats::scores::Game;
use crate::gfx::{Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::arcade::{Bonus, Brick, Worth};

const TALLEST_LINE: i32 = 32;

/// A page's name, and how its body is drawn.
type Page = (&'static str, fn(&mut Frame, Rect, &View));

const PAGES: [Page; 6] = [
    ("Classic", |frame, body, view| tips::draw(frame, body, &tips::classic(view), view)),
    ("Arcade", |frame, body, view| tips::draw(frame, body, &tips::arcade(view), view)),
    ("Good bonuses", |frame, body, view| draw_legend(frame, body, bonuses(false), view.theme)),
    ("Bad bonuses", |frame, body, view| draw_legend(frame, body, bonuses(true), view.theme)),
    ("Bricks", |frame, body, view| {
        draw_legend(frame, body, Brick::ALL.map(|(_, brick)| Subject::of_brick(brick)), view.theme)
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
        self.page = next_in_ring(self.page, PAGES.len(), forward);
        cx.play(Sound::Move);
    }
}

/// The places of the turner, the page and the button.
fn layout(area: Rect) -> [Rect; 3] {
    let mut body = page::body(area);
    let (turner, button) = (body.cut_top(24), body.cut_bottom(BUTTON_HEIGHT));
    [turner, body.inset(0, GAP / 2), fittings::lone_button(button)]
}

fn bonuses(are_bad: bool) -> impl Iterator<Item = Subject> {
    let wanted =
        Bonus::ALL.iter().filter(move |bonus| (bonus.row().worth == Worth::Bad) == are_bad);
    wanted.copied().map(Subject::of_bonus)
}

fn draw_legend(
    frame: &mut Frame,
    body: Rect,
    subjects: impl IntoIterator<Item = Subject>,
    theme: &Theme,
) {
    let subjects = legend::distinct(subjects);
    let height = TALLEST_LINE.min(body.height / subjects.len() as i32);
    let mut lines = body.middle(legend::WIDTH + 3 * GAP, height * subjects.len() as i32);
    subjects.into_iter().for_each(|subject| subject.draw(frame, lines.cut_top(height), theme));
}

impl Screen for Help {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [turner, _, button] = layout(cx.view.area);
        match *input {
            Input::Action(Action::Right | Action::PageDown) => self.turn(true, cx),
            Input::Action(Action::Left | Action::PageUp) => self.turn(false, cx),
            Input::Wheel(notches) => self.turn(notches < 0, cx),
            Input::Click(place) if turner.contains(place) => {
                self.turn(fittings::turns_forward(turner, place), cx)
            }
            Input::Action(Action::Back) => return Transition::Pop(None),
            _ if self.back.handle(input, button, cx) == Picked::Chosen(()) => {
                return Transition::Pop(None);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints =
            Vec::from_iter(page::turning_hint(view).into_iter().chain([(Action::Back, "back")]));
        page::draw(frame, view, "How to play", &hints);
        let ([turner, body, button], (name, draw_body)) = (layout(view.area), PAGES[self.page]);
        fittings::turner(frame, turner, name, (self.page, PAGES.len()), false, view.theme);
        draw_body(frame, body, view);
        self.back.draw(frame, button, view.theme, true);
    }
}
