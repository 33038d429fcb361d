//! Strike Out's page in "How to play", showing the current settings.

use super::dice::{self, DieRotation};
use crate::gfx::{Font, Frame, Rect};
use crate::menus::tips;
use crate::ui::{GAP, Theme, View};
use crate::words::plural;

pub fn draw(frame: &mut Frame, body: Rect, view: &View) {
    let rules = view.settings.strikeout.rules;
    let factor = rules.doubles_factor;
    let strikes = plural(rules.strikes, "strike");
    let pick = "Pick 1 to 6. One die is added to make your strike-out sum. Up to four can play.";
    let roll = format!("Two dice score their product. Reach {} to win.", rules.target);
    let doubles =
        format!("Doubles score {factor} times the face: a pair of fours gives {}.", 4 * factor);
    let strike =
        format!("Rolling your sum, even as doubles, scores nothing. {strikes} and you lose.");
    let page: [tips::Tip; _] = [
        (|frame, area, _| draw_dice(frame, area, &[3]), "Pick", pick),
        (|frame, area, _| draw_dice(frame, area, &[2, 5]), "Roll", &roll),
        (|frame, area, _| draw_dice(frame, area, &[4, 4]), "Doubles", &doubles),
        (draw_cross, "Strike", &strike),
    ];
    tips::draw(frame, body, view.theme, &page);
}

/// Draws the picture on Strike Out's card on the title screen.
pub fn draw_card(frame: &mut Frame, area: Rect, _: &Theme) {
    for (face, right, down) in [(5, -13, 2), (3, 13, -2)] {
        dice::draw_flat(frame, area.moved(right, down).centre(), 22, face);
    }
}

fn draw_dice(frame: &mut Frame, area: Rect, faces: &[u32]) {
    for (index, &face) in faces.iter().enumerate() {
        let centre = area.inset(GAP / 2, 0).column(index, faces.len(), 0).centre();
        dice::draw(frame, centre, 26, face, DieRotation::AT_REST, dice::IVORY);
    }
}

fn draw_cross(frame: &mut Frame, area: Rect, theme: &Theme) {
    Font::Display(4).centre(frame, area, theme.bad, "×");
}
