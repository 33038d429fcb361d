//! The court in which every level is played, and the grid of its bricks.

use crate::rules::brickout::{Court, Grid};

/// The court has the same size in every window, so that a level plays as its author meant it to.
pub const COURT: Court = Court { width: 392, height: 428 };
/// The grid of brick slots that every level uses.
pub const GRID: Grid = Grid { rows: 18, columns: 14, top: 0, row_height: 14, width: COURT.width };
/// The most rows that a descending wall can have. All other levels have the rows of `GRID`.
pub const MAX_ROWS: u32 = 100;
/// The part of the court in which fixtures work and groups may move. It is taller than the grid of
/// bricks, and ends far enough above the paddle for a player to react.
pub const FIELD: Grid = Grid { rows: 24, ..GRID };
