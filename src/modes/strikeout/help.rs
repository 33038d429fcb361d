//! Strike Out's page in "How to play", showing the current settings.

use super::dice::{self, DieRotation};
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::menus::tips;
use crate::ui::{GAP, Theme, View};

pub fn draw(frame: &mut Frame, body: Rect, view: &View) {
    let rules = view.settings.strikeout.rules;
    let doubles_factor = rules.doubles_factor;

    let pick_tip =
        tr!("Pick 1 to 6. One die is added to make your strike-out sum. Up to four can play.");
    let roll_tip =
        tr!("Two dice score their product. Reach {target} to win.", target = rules.target);
    let doubles_tip = tr!(
        "Doubles score {factor} times the face: a pair of fours gives {points}.",
        factor = doubles_factor,
        points = 4 * doubles_factor
    );
    let strike_tip = tr!(
        "Rolling your sum, even as doubles, scores nothing. {count} strike and you lose."
            | "Rolling your sum, even as doubles, scores nothing. {count} strikes and you lose.",
        count = rules.strikes
    );
    let page_tips: [tips::Tip; _] = [
        (
            |frame, area, _| draw_dice(frame, area, &[3]),
            tr!("heading of a tip on dice" => "Pick"),
            pick_tip,
        ),
        (
            |frame, area, _| draw_dice(frame, area, &[2, 5]),
            tr!("heading of a tip on dice" => "Roll"),
            &roll_tip,
        ),
        (
            |frame, area, _| draw_dice(frame, area, &[4, 4]),
            tr!("heading of a tip on dice" => "Doubles"),
            &doubles_tip,
        ),
        (draw_cross, tr!("heading of a tip on dice" => "Strike"), &strike_tip),
    ];
    tips::draw(frame, body, view.theme, &page_tips);
}

/// Draws the picture on Strike Out's card on the title screen.
pub fn draw_card(frame: &mut Frame, area: Rect, _: &Theme) {
    for (face, right, down) in [(5, -13, 2), (3, 13, -2)] {
        dice::draw_flat(frame, area.moved(right, down).centre(), 22, face);
    }
}

fn draw_dice(frame: &mut Frame, area: Rect, faces: &[u32]) {
    for (index, &face) in faces.iter().enumerate() {
        let die_centre = area.inset(GAP / 2, 0).column(index, faces.len(), 0).centre();
        dice::draw(frame, die_centre, 26, face, DieRotation::AT_REST, dice::DIE_COLOR);
    }
}

fn draw_cross(frame: &mut Frame, area: Rect, theme: &Theme) {
    Font::Display(4).centre(frame, area, theme.bad, "×");
}
