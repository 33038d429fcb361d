//! Classic's page in "How to play", showing the current key bindings and settings.

use crate::art::{help_pictures, pieces};
use crate::gfx::{Frame, Rect};
use crate::i18n::{msg, tr};
use crate::input::Action;
use crate::menus::tips;
use crate::rules::brickout::PaddleBounce;
use crate::ui::{Theme, View, parts};

pub fn draw(frame: &mut Frame, body: Rect, view: &View) {
    let key_name = |action| view.controls.name(action);
    let rules = view.settings.classic_rules();
    let steering = msg!("{control} moves the paddle.", control = key_name(Action::Left));
    let steer_tip = match rules.paddle.bounce {
        PaddleBounce::Edges => steering.then(msg!("Its very edge sends the ball back.")),
        PaddleBounce::Aim => steering.then(msg!("Its ends send the ball sideways.")),
        PaddleBounce::Mirror => steering,
    }
    .translated();
    let serve_tip = tr!(
        "{button} serves. You have {count} ball; keep it off the floor."
            | "{button} serves. You have {count} balls; keep them off the floor.",
        count = rules.run.balls,
        button = key_name(Action::Serve),
    );
    let win_tip = if rules.run.next_wall {
        tr!("Break every brick to win. Then record it, or take on a closer wall.")
    } else {
        tr!("Break every brick to win.")
    };
    let pause_tip = tr!(
        "{button} pauses. Leave when you like: Continue brings the game back.",
        button = key_name(Action::Pause),
    );
    let page_tips: [tips::Tip; _] = [
        (help_pictures::paddle, tr!("heading of a tip" => "Steer"), &steer_tip),
        (help_pictures::ball, tr!("heading of a tip" => "Serve"), &serve_tip),
        (draw_wall, tr!("heading of a tip" => "Win"), win_tip),
        (draw_pause_sign, tr!("heading of a tip" => "Pause"), &pause_tip),
    ];
    tips::draw(frame, body, view.theme, &page_tips);
}

/// Draws the picture on Classic's card on the title screen.
pub fn draw_card(frame: &mut Frame, area: Rect, theme: &Theme) {
    let mut court_area = area.centred(54, 30);
    let wall_area = court_area.cut_top(15);
    for (row, column) in (0..25).map(|index| (index / 5, index % 5)) {
        if !matches!((row, column), (3, 3) | (4, 2..=3)) {
            let brick = wall_area.row(row, 5, 1).column(column, 5, 1);
            frame.fill(brick, theme.band(row as u32, 5));
        }
    }
    pieces::paddle(frame, court_area.cut_bottom(3).centred(18, 3).moved(-6, 0), theme);
    pieces::ball(frame, court_area.centred(4, 4).moved(4, -1), theme.ball);
}

fn draw_wall(frame: &mut Frame, area: Rect, theme: &Theme) {
    for (row, column) in (0..9).map(|index| (index / 3, index % 3)).filter(|&slot| slot != (2, 1)) {
        let brick = area.centred(56, 26).row(row, 3, 1).column(column, 3, 1);
        parts::bevelled_block(frame, brick, theme.band(2 * row as u32 + 1, 6));
    }
}

fn draw_pause_sign(frame: &mut Frame, area: Rect, theme: &Theme) {
    for bar in 0..2 {
        frame.fill(area.centred(20, 22).column(bar, 2, 6), theme.text);
    }
}
