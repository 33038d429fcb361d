//! The layout of Strike Out's screen.

use crate::gfx::Rect;
use crate::ui::{GAP, page};

/// The screen's areas, from the top down.
#[derive(Clone, Copy)]
pub struct StrikeOutLayout {
    pub scoreboard: Rect,
    pub table: Rect,
    /// The headline on the felt, above the dice, the explanation and the prompt.
    pub headline: Rect,
    pub dice: Rect,
    pub explanation: Rect,
    pub prompt: Rect,
    /// The area that shows the rules until the first roll, and then the roll history.
    pub roll_history: Rect,
}

impl StrikeOutLayout {
    pub fn new(area: Rect) -> Self {
        let mut body = page::body(area);
        let scoreboard = body.cut_top(78);
        let roll_history = body.cut_bottom((body.height / 4).clamp(56, 84));
        let table = body.inset(0, GAP - 2);
        let mut felt_area = table.inset(GAP + GAP / 2, GAP);
        let text_line_height = felt_area.height / 7;
        let headline = felt_area.cut_top(text_line_height * 3 / 2);
        let prompt = felt_area.cut_bottom(text_line_height);
        let explanation = felt_area.cut_bottom(text_line_height);
        Self { scoreboard, table, headline, dice: felt_area, explanation, prompt, roll_history }
    }

    pub fn number_menu_area(&self) -> Rect {
        self.dice.centred(312, (self.dice.height - 20).min(48)).moved(0, -GAP)
    }

    /// The areas of the menu for the number of players, and of its label.
    pub fn player_count_areas(&self) -> [Rect; 2] {
        let mut player_count_row = self.prompt.centred(208, 20).moved(0, -2);
        [player_count_row.cut_right(140), player_count_row]
    }

    pub fn die_size(&self) -> i32 {
        (self.dice.height * 2 / 3).min(84) / 2 * 2
    }

    pub fn dice_areas(&self) -> [Rect; 2] {
        let size = self.die_size();
        [0, 1]
            .map(|index| self.dice.centred(size * 3, size).column(index, 2, 0).centred(size, size))
    }
}
