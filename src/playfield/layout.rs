//! Where the court, its two bars and the side panels are.

use crate::art::worlds::BORDER;
use crate::gfx::{Rect, Size};
use crate::rules::brickout::level::COURT;
use crate::ui::GAP;

pub const MIN_SIZE: Size = Size { width: 400, height: 480 };
const RAIL: i32 = 4;
const MAX_BAR_HEIGHT: i32 = 34;
const MIN_PANEL_WIDTH: i32 = 112;
const MAX_PANEL_WIDTH: i32 = 140;

/// The parts of the cabinet, from the top down.
pub struct Layout {
    pub above: Rect,
    pub rail: Rect,
    pub court: Rect,
    pub below: Rect,
}

impl Layout {
    /// The court must not move while it is played on, so a notice lies over it.
    pub fn new(area: Rect) -> Self {
        let content = Rect::new(0, 0, area.right(), area.bottom());
        let court = content.middle(COURT.width as i32, COURT.height as i32).moved(0, RAIL / 2);
        let height = MAX_BAR_HEIGHT.min(content.height - court.bottom());
        let rail = Rect { y: court.y - RAIL, height: RAIL, ..court };
        let bar = |y| Rect { y, height, ..court };
        Self { above: bar(rail.y - height), rail, court, below: bar(court.bottom()) }
    }

    pub fn cabinet(&self) -> Rect {
        Rect { height: self.below.bottom() - self.above.y, ..self.above }
    }

    /// The columns for the left and the right panel, if the picture has room for them.
    pub fn panels(&self, picture: Rect) -> Option<[Rect; 2]> {
        let middle = self.cabinet().inset(-BORDER - GAP, GAP);
        let width = (middle.x - picture.x - GAP / 2).min(MAX_PANEL_WIDTH);
        let at = |x| Rect { x, width, ..middle };
        (width >= MIN_PANEL_WIDTH).then_some([at(middle.x - width), at(middle.right())])
    }
}
