//! Strike Out's page in "How to play", showing the current settings.

use super::dice::{self, DieRotation};
use crate::gfx::{Font, Frame, Rect};
use crate::menus::tips;
use crate::ui::{GAP, Theme, View};
use crate::words::plural;

pub fn draw(frame: &mut Frame, body: Rect, view: &View) {
    let rules = view.settings.strikeout.rules;
    let doubles_factor = rules.doubles_factor;
    let strike_limit_text = plural(rules.strikes, "strike");
    let pick_tip =
        "Pick 1 to 6. One die is added to make your strike-out sum. Up to four can play.";
    let roll_tip = format!("Two dice score their product. Reach {} to win.", rules.target);
    let doubles_tip = format!(
        "Doubles score {doubles_factor} times the face: a pair of fours gives {}.",
        4 * doubles_factor
    );
    let strike_tip = format!(
        "Rolling your sum, even as doubles, scores nothing. {strike_limit_text} and you lose."
    );
    let page_tips: [tips::Tip; _] = [
        (|frame, area, _| draw_dice(frame, area, &[3]), "Pick", pick_tip),
        (|frame, area, _| draw_dice(frame, area, &[2, 5]), "Roll", &roll_tip),
        (|frame, area, _| draw_dice(frame, area, &[4, 4]), "Doubles", &doubles_tip),
        (draw_cross, "Strike", &strike_tip),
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
