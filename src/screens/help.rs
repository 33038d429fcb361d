//! How to play: a page for each game, with the numbers in force.

use super::strikeout::dice::{self, Pose};
use super::widgets::page::counted;
use super::widgets::{BUTTON_HEIGHT, GAP, LINE, Menu, Picked, page, pieces};
use super::{Context, Screen, Transition, View};
use crate::formats::config::Settings;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::PaddleBounce;

const PICTURE_WIDTH: i32 = 72;

/// What stands beside a paragraph.
enum Picture {
    Paddle,
    Ball,
    Wall,
    Dice(&'static [u32]),
    Pause,
    Cross,
}

/// A picture, a heading and a paragraph.
type Tip = (Picture, &'static str, String);

/// The how-to-play screen.
pub struct Help {
    tabs: Menu<usize>,
    back: Menu<()>,
}

impl Help {
    pub fn new() -> Self {
        Self {
            tabs: Menu::row([("Classic", 0), ("Strike Out", 1)]),
            back: Menu::row([("Back", ())]),
        }
    }
}

/// The places of the tabs, the tips and the button.
fn layout(area: Rect) -> [Rect; 3] {
    let mut body = page::body(area);
    let (tabs, button) = (body.cut_top(24), body.cut_bottom(BUTTON_HEIGHT));
    [tabs, body.inset(0, GAP / 2), page::lone_button(button)]
}

fn classic_tips(view: &View) -> [Tip; 4] {
    let settings = view.settings;
    let [steer, serve, pause] =
        [Action::Left, Action::Serve, Action::Pause].map(|action| view.controls.name(action));
    let trick = match settings.paddle.rules.bounce {
        PaddleBounce::Edges => " Its very edge sends the ball back.",
        PaddleBounce::Aim => " Its ends send the ball sideways.",
        PaddleBounce::Mirror => "",
    };
    let more =
        if settings.classic.next_wall { " Then record it, or take on a closer wall." } else { "" };
    [
        (Picture::Paddle, "Steer", format!("{steer} moves the paddle.{trick}")),
        (
            Picture::Ball,
            "Serve",
            format!(
                "{serve} serves. You have {}; keep them off the floor.",
                counted(settings.classic.balls, "ball")
            ),
        ),
        (Picture::Wall, "Win", format!("Break every brick to win.{more}")),
        (
            Picture::Pause,
            "Pause",
            format!("{pause} pauses. Leave when you like: Continue brings the game back."),
        ),
    ]
}

fn strikeout_tips(settings: &Settings) -> [Tip; 4] {
    let rules = settings.strikeout;
    let (factor, strikes) = (rules.doubles_factor, counted(rules.strikes, "strike"));
    [
        (
            Picture::Dice(&[3]),
            "Pick",
            "Pick 1 to 6. One die is added to make your strike-out sum.".into(),
        ),
        (
            Picture::Dice(&[2, 5]),
            "Roll",
            format!("Two dice score their product. Reach {} to win.", rules.target),
        ),
        (
            Picture::Dice(&[4, 4]),
            "Doubles",
            format!("Doubles score {factor} times the face: a pair of fours gives {}.", 4 * factor),
        ),
        (
            Picture::Cross,
            "Strike",
            format!("Rolling your sum, even as doubles, scores nothing. {strikes} and you lose."),
        ),
    ]
}

fn draw_picture(frame: &mut Frame, area: Rect, picture: &Picture, view: &View) {
    let theme = view.theme;
    match *picture {
        Picture::Paddle => pieces::paddle(frame, area.middle(52, 10), theme),
        Picture::Ball => {
            for (back, strength) in [(3, 0.15), (2, 0.3), (1, 0.5), (0, 1.0)] {
                let color = theme.panel.mix(theme.ball, strength);
                pieces::ball(
                    frame,
                    area.middle(10 - back, 10 - back).moved(12 - 8 * back, 7 - 5 * back),
                    color,
                );
            }
        }
        Picture::Wall => {
            for (row, column) in
                (0..9).map(|index| (index / 3, index % 3)).filter(|&slot| slot != (2, 1))
            {
                let brick = area.middle(56, 26).row(row, 3, 1).column(column, 3, 1);
                pieces::brick(frame, brick, theme.band(2 * row as u32 + 1, 6));
            }
        }
        Picture::Dice(faces) => {
            for (index, &face) in faces.iter().enumerate() {
                dice::draw(
                    frame,
                    area.inset(GAP / 2, 0).column(index, faces.len(), 0).centre(),
                    26,
                    face,
                    Pose::AT_REST,
                    dice::IVORY,
                );
            }
        }
        Picture::Pause => (0..2)
            .for_each(|bar| frame.fill(area.middle(20, 22).column(bar, 2, 6), view.theme.text)),
        Picture::Cross => Font::Display(4).draw(frame, area, Align::Centre, view.theme.bad, "×"),
    }
}

impl Screen for Help {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [tabs, _, button] = layout(cx.view.area);
        self.tabs.handle_as_tabs(input, tabs, cx);
        let is_done = self.back.handle(input, button, cx) == Picked::Chosen(())
            || *input == Input::Action(Action::Back);
        if is_done { Transition::Pop(None) } else { Transition::Stay }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        page::draw(
            frame,
            view,
            "How to play",
            &Vec::from_iter(page::turning_hint(view).into_iter().chain([(Action::Back, "back")])),
        );
        let [tabs, body, button] = layout(view.area);
        self.tabs.draw_as_tabs(frame, tabs, view.theme);
        let tips = if self.tabs.selected() == Some(0) {
            classic_tips(view)
        } else {
            strikeout_tips(view.settings)
        };
        for (index, (picture, heading, text)) in tips.iter().enumerate() {
            let mut row = body.row(index, tips.len(), GAP / 2);
            let tile = row.cut_left(PICTURE_WIDTH).middle(PICTURE_WIDTH, 60);
            page::plate(frame, tile, view.theme);
            draw_picture(frame, tile, picture, view);
            row.cut_left(GAP + GAP / 2);
            let text_height = Font::BODY.wrap(text, row.width).len() as i32 * LINE;
            let mut words = row.middle(row.width, text_height + 12);
            Font::LABEL.draw(frame, words.cut_top(12), Align::Left, view.theme.accent, heading);
            page::paragraph(frame, words, Align::Left, view.theme.text, text);
        }
        self.back.draw(frame, button, view.theme, true);
    }
}
