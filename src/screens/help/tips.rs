//! Each game in four pictures and paragraphs, with the numbers in force.

use crate::formats::config::Settings;
use crate::formats::words::plural;
use crate::gfx::{Align, Font, Frame, Rect, Sprite};
use crate::input::Action;
use crate::rules::brickout::PaddleBounce;
use crate::rules::brickout::arcade::Bonus;
use crate::screens::View;
use crate::screens::strikeout::dice::{self, Pose};
use crate::screens::widgets::{GAP, LINE, level_art, page, parts, pieces};

const PICTURE_WIDTH: i32 = 72;

/// What stands beside a paragraph.
pub enum Picture {
    Paddle,
    Ball,
    Wall,
    Bonuses,
    Star,
    Dice(&'static [u32]),
    Pause,
    Cross,
}

/// A picture, a heading and a paragraph.
type Tip = (Picture, &'static str, String);

pub fn classic(view: &View) -> [Tip; 4] {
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
                plural(settings.classic.balls, "ball")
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

pub fn arcade(view: &View) -> [Tip; 4] {
    let [steer, serve] = [Action::Left, Action::Serve].map(|action| view.controls.name(action));
    let dry = view.settings.arcade.help_seconds;
    [
        (
            Picture::Paddle,
            "Aim",
            format!("{steer} steers and {serve} serves. The paddle's ends send the ball sideways."),
        ),
        (
            Picture::Ball,
            "Combo",
            "Each brick between two touches of the paddle is worth more than the last.".into(),
        ),
        (
            Picture::Bonuses,
            "Catch",
            "Round bonuses help you. Those with spikes do not. The next pages have them all."
                .into(),
        ),
        (
            Picture::Star,
            "Star",
            format!(
                "Near the end, or after {dry} s without a brick, a star falls. Catch it for homing rockets."
            ),
        ),
    ]
}

pub fn strikeout(settings: &Settings) -> [Tip; 4] {
    let rules = settings.strikeout.rules;
    let (factor, strikes) = (rules.doubles_factor, plural(rules.strikes, "strike"));
    [
        (
            Picture::Dice(&[3]),
            "Pick",
            "Pick 1 to 6. One die is added to make your strike-out sum. Up to four can play."
                .into(),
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
        Picture::Bonuses => {
            level_art::bonus(frame, area.moved(-15, -6).centre(), Bonus::ExtraLife, theme);
            level_art::bonus(frame, area.moved(15, 6).centre(), Bonus::Freeze, theme);
        }
        Picture::Star => {
            Sprite::icon("star").draw(frame, area.centre(), theme.legible(level_art::GOLD))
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

pub fn draw(frame: &mut Frame, body: Rect, tips: &[Tip], view: &View) {
    for (index, (picture, heading, text)) in tips.iter().enumerate() {
        let mut row = body.row(index, tips.len(), GAP / 2);
        let tile = row.cut_left(PICTURE_WIDTH).middle(PICTURE_WIDTH, 60);
        parts::card(frame, tile, view.theme);
        draw_picture(frame, tile, picture, view);
        row.cut_left(GAP + GAP / 2);
        let text_height = Font::BODY.wrap(text, row.width).len() as i32 * LINE;
        let mut words = row.middle(row.width, text_height + 12);
        Font::LABEL.draw(frame, words.cut_top(12), Align::Left, view.theme.accent, heading);
        page::paragraph(frame, words, Align::Left, view.theme.text, text);
    }
}
