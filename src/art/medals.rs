//! Draws medals.

use super::level_art::GOLD;
use crate::gfx::{Color, Frame, Point, Rect, Sprite};
use crate::rules::brickout::round::Medal;
use crate::ui::Theme;

/// The distance between the centres of adjacent small medals, in pixels.
const MEDAL_SPACING: i32 = 14;
pub const ROW_WIDTH: i32 = 3 * MEDAL_SPACING;

/// How a medal is drawn: a gold coin if won, a gold outline if still winnable, or grey if missed.
#[derive(Clone, Copy, PartialEq)]
pub enum MedalState {
    Won,
    InReach,
    Missed,
}

impl MedalState {
    pub fn of(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Missed }
    }
}

fn medal_icon(medal: Medal) -> &'static Sprite {
    Sprite::icon(match medal {
        Medal::Time => "medal-time",
        Medal::Combo => "medal-combo",
        Medal::Flawless => "medal-flawless",
    })
}

pub fn small(frame: &mut Frame, centre: Point, medal: Medal, state: MedalState, theme: &Theme) {
    let [rim_color, face_color, icon_color] = match state {
        MedalState::Won => [GOLD.darker(0.35), GOLD, GOLD.darker(0.75)],
        MedalState::InReach => [theme.legible(GOLD), theme.background, theme.legible(GOLD)],
        MedalState::Missed => [theme.line, theme.background, theme.line],
    };
    let coin_square = Rect::around(centre, 13, 13);
    frame.disc(coin_square, rim_color);
    frame.disc(coin_square.inset(1, 1), face_color);
    medal_icon(medal).draw(frame, centre, icon_color);
}

/// Draws a medal with a wreath and a ribbon.
pub fn large(frame: &mut Frame, centre: Point, medal: Medal, state: MedalState, theme: &Theme) {
    let [ribbon_color, wreath_color] =
        if state == MedalState::Won { [Color::RED, GOLD.lighter(0.35)] } else { [theme.panel; 2] };
    Sprite::icon("ribbon").draw(frame, Point { y: centre.y + 7, ..centre }, ribbon_color);
    frame.disc(Rect::around(centre, 17, 17), wreath_color);
    small(frame, centre, medal, state, theme);
}

/// Draws all three medals side by side, centred in `area`.
pub fn row(frame: &mut Frame, area: Rect, state: impl Fn(Medal) -> MedalState, theme: &Theme) {
    let mut area = area.centred(ROW_WIDTH, area.height);
    for medal in Medal::ALL {
        small(frame, area.cut_left(MEDAL_SPACING).centre(), medal, state(medal), theme);
    }
}

/// Draws a dot for each of `count` medals, in the middle of `area`.
pub fn dots(frame: &mut Frame, area: Rect, count: usize, theme: &Theme) {
    for index in 0..count {
        frame.fill(area.centred(16, 4).column(index, Medal::ALL.len(), 2), theme.legible(GOLD));
    }
}
