//! The positions of the court, the bars above and below it, and the side panels.

use crate::art::worlds::BORDER;
use crate::gfx::{Rect, Size};
use crate::rules::brickout::level::COURT;
use crate::ui::GAP;

pub const MIN_SIZE: Size = Size { width: 400, height: 480 };
const CEILING_RAIL_HEIGHT: i32 = 4;
const MAX_HUD_BAR_HEIGHT: i32 = 34;
const MIN_SIDE_PANEL_WIDTH: i32 = 112;
const MAX_SIDE_PANEL_WIDTH: i32 = 140;

/// The parts of the cabinet, from the top down.
pub struct CabinetLayout {
    pub above: Rect,
    pub rail: Rect,
    pub court: Rect,
    pub below: Rect,
}

impl CabinetLayout {
    /// Ignores the room reserved for a notice, because the court must not move during play.
    pub fn new(area: Rect) -> Self {
        let content = Rect::new(0, 0, area.right(), area.bottom());
        let court = content
            .centred(COURT.width as i32, COURT.height as i32)
            .moved(0, CEILING_RAIL_HEIGHT / 2);
        let height = MAX_HUD_BAR_HEIGHT.min(content.height - court.bottom());
        let rail = Rect { y: court.y - CEILING_RAIL_HEIGHT, height: CEILING_RAIL_HEIGHT, ..court };
        let bar = |y| Rect { y, height, ..court };
        Self { above: bar(rail.y - height), rail, court, below: bar(court.bottom()) }
    }

    pub fn cabinet(&self) -> Rect {
        Rect { height: self.below.bottom() - self.above.y, ..self.above }
    }

    /// The columns for the left and the right panel, if the picture has room for them.
    pub fn panels(&self, picture: Rect) -> Option<[Rect; 2]> {
        let middle = self.cabinet().inset(-BORDER - GAP, GAP);
        let width = (middle.x - picture.x - GAP / 2).min(MAX_SIDE_PANEL_WIDTH);
        let panel_at = |x| Rect { x, width, ..middle };
        (width >= MIN_SIDE_PANEL_WIDTH)
            .then_some([panel_at(middle.x - width), panel_at(middle.right())])
    }
}
