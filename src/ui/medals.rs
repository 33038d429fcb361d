//! Medals, as they are drawn wherever they appear.

use super::Theme;
use super::level_art::GOLD;
use crate::gfx::{Color, Frame, Point, Rect, Sprite};
use crate::rules::brickout::arcade::{Medal, Medals};

/// From one small medal to the next.
const SPACING: i32 = 14;
pub const ROW_WIDTH: i32 = 3 * SPACING;

fn icon(medal: Medal) -> &'static Sprite {
    Sprite::icon(match medal {
        Medal::Time => "medal-time",
        Medal::Combo => "medal-combo",
        Medal::Flawless => "medal-flawless",
    })
}

/// A gold coin or, if it is not won, the hollow for one.
pub fn small(frame: &mut Frame, centre: Point, medal: Medal, is_won: bool, theme: &Theme) {
    let [rim, face, ink] = if is_won {
        [GOLD.darker(0.35), GOLD, GOLD.darker(0.75)]
    } else {
        [theme.line, theme.background, theme.line]
    };
    let square = Rect::around(centre, 13, 13);
    frame.disc(square, rim);
    frame.disc(square.inset(1, 1), face);
    icon(medal).draw(frame, centre, ink);
}

/// The same in a wreath, on a ribbon.
pub fn large(frame: &mut Frame, centre: Point, medal: Medal, is_won: bool, theme: &Theme) {
    let [ribbon, wreath] = if is_won { [Color::RED, GOLD.lighter(0.35)] } else { [theme.panel; 2] };
    Sprite::icon("ribbon").draw(frame, Point { y: centre.y + 7, ..centre }, ribbon);
    frame.disc(Rect::around(centre, 17, 17), wreath);
    small(frame, centre, medal, is_won, theme);
}

/// All three side by side, in the middle of `area`.
pub fn row(frame: &mut Frame, area: Rect, medals: Medals, theme: &Theme) {
    let mut area = area.middle(ROW_WIDTH, area.height);
    for medal in Medal::ALL {
        small(frame, area.cut_left(SPACING).centre(), medal, medals.has(medal), theme);
    }
}
