//! The boss at Tower's summit, before it gets the wall that guards it.

use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Boss, Cells, Level, Route, RouteShape};

/// The top left slot of a boss's body.
const BODY_CORNER: Slot = Slot { row: 4, column: 4 };
/// The row at which a boss's armour starts, just below the lowest point that its body reaches.
const ARMOUR_TOP_ROW: u32 = 14;

/// A boss that takes `health` hits, above its armour. The wall that it drives down is its threat,
/// so it winds up for no blow.
pub fn level(boss: Boss, health: u32) -> Level {
    let (shape, y, armour, bonuses) = match boss {
        Boss::Crab => (RouteShape::Line, 0, ".e#e.e##e.e#e.", ".b...+..p...b."),
        Boss::Snake => (RouteShape::Eight, 24, "#.#.#.##.#.#.#", "4.p.b.+b.-.3.b"),
        Boss::Glacier => (RouteShape::Line, 0, "jgjg*jggj*gjgj", "..b..+..p...b."),
        Boss::Builder => (RouteShape::Line, 0, "hk*khk..khk*kh", ".+..b....b..p."),
        Boss::King => (RouteShape::Oval, 18, "bd*dbi..ibd*db", ".+.-.w..b.>.+."),
    };
    let route = Route { shape, x: 100, y, seconds: 14, start_percent: 0 };
    let mut level = Level {
        title: boss.row().name.english().into(),
        bricks: Cells::drawn(ARMOUR_TOP_ROW, armour),
        bonuses: Cells::drawn(ARMOUR_TOP_ROW, bonuses),
        ..Level::default()
    };
    level.set_boss(boss, route.group(Boss::BODY.moved_to(BODY_CORNER)), health, 0);
    level
}
