//! Where the parts of Strike Out's screen are.

use crate::gfx::Rect;
use crate::ui::{GAP, page};

/// The screen's areas, from the top down.
#[derive(Clone, Copy)]
pub struct Layout {
    pub scoreboard: Rect,
    pub table: Rect,
    /// On the felt: what happened, the dice, why, and what to do next.
    pub headline: Rect,
    pub dice: Rect,
    pub reason: Rect,
    pub next: Rect,
    /// The rules until the first roll, and then the record of the rolls.
    pub record: Rect,
}

impl Layout {
    pub fn new(area: Rect) -> Self {
        let mut body = page::body(area);
        let scoreboard = body.cut_top(78);
        let record = body.cut_bottom((body.height / 4).clamp(56, 84));
        let table = body.inset(0, GAP - 2);
        let mut felt = table.inset(GAP + GAP / 2, GAP);
        let line = felt.height / 7;
        let headline = felt.cut_top(line * 3 / 2);
        let next = felt.cut_bottom(line);
        let reason = felt.cut_bottom(line);
        Self { scoreboard, table, headline, dice: felt, reason, next, record }
    }

    pub fn numbers(&self) -> Rect {
        self.dice.middle(312, (self.dice.height - 20).min(48)).moved(0, -GAP)
    }

    /// The areas of the menu for the number of players, and of its label.
    pub fn seats(&self) -> [Rect; 2] {
        let mut line = self.next.middle(208, 20).moved(0, -2);
        [line.cut_right(140), line]
    }

    pub fn die_size(&self) -> i32 {
        (self.dice.height * 2 / 3).min(84) / 2 * 2
    }

    pub fn two_dice(&self) -> [Rect; 2] {
        let size = self.die_size();
        [0, 1].map(|index| self.dice.middle(size * 3, size).column(index, 2, 0).middle(size, size))
    }
}
