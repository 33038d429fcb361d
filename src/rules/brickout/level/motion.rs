//! Groups of bricks that follow a path. A brick keeps its slot, and its group's offset says where
//! it is.

use serde::{Deserialize, Serialize};

use super::{Area, FIELD, GRID, MAX_ROWS};
use crate::rules::brickout::{Bounds, Grid, Slot, Vec2};

/// The most groups that a level file can give a level, which keeps a tick quick.
pub const MAX_GROUPS: usize = 16;
/// The furthest a group may move from its slots in the grid, in pixels.
const MAX_GROUP_OFFSET: f64 = 1000.0;

/// One oscillation. A path is a sum of oscillations: two at right angles can make a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swing {
    /// The horizontal amplitude, in pixels.
    pub x: f64,
    /// The vertical amplitude, in pixels.
    pub y: f64,
    /// The period of the oscillation, in milliseconds.
    pub ms: u32,
    /// The fraction of the period that has already passed when the level starts.
    pub phase: f64,
}

impl Swing {
    /// How far the oscillation is from its centre at the time `clock`.
    pub fn offset(&self, clock: f64) -> Vec2 {
        // Two parabolas approximate a sine, because `sin` gives different last digits on different
        // platforms.
        let cycle_fraction = (clock / f64::from(self.ms.max(1)) + self.phase).rem_euclid(1.0);
        let half = 2.0 * cycle_fraction - 1.0;
        let parabola = -4.0 * half * (1.0 - half.abs());
        Vec2::new(self.x, self.y).scaled(parabola * (0.775 + 0.225 * parabola.abs()))
    }
}

/// A block of slots whose bricks and fixtures move together. The block must always stay above a
/// ball that rests on the paddle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// The group's first and last row, inclusive.
    pub rows: [u32; 2],
    /// The group's first and last column, inclusive.
    pub columns: [u32; 2],
    /// The centre of the group's path, or `None` to use the centre of its slots. Only levels in
    /// saves up to version 4 have one.
    pub centre: Option<Vec2>,
    pub path: Vec<Swing>,
}

impl Group {
    pub fn new(Area { first, last }: Area, path: Vec<Swing>) -> Self {
        let rows = [first.row, last.row];
        Self { rows, columns: [first.column, last.column], centre: None, path }
    }

    pub fn area(&self) -> Area {
        let corner = |end: usize| Slot { row: self.rows[end], column: self.columns[end] };
        Area { first: corner(0), last: corner(1) }
    }

    /// Whether a group that was read from a file is safe to move.
    pub fn is_valid(&self) -> bool {
        let reach: f64 =
            self.path.iter().map(|swing| swing.x.abs() + swing.y.abs() + swing.phase.abs()).sum();
        self.area().fits_in(FIELD)
            && reach + self.centre.map_or(0.0, Vec2::length) < MAX_GROUP_OFFSET
    }

    fn offset(&self, clock: f64) -> Vec2 {
        let start = self.centre.map_or(Vec2::ZERO, |centre| centre - self.area().bounds().centre());
        self.path.iter().fold(start, |sum, swing| sum + swing.offset(clock))
    }
}

/// The movement of a wall: its moving groups, the clock that they share, and its descent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Each group with its offset at the clock's time.
    groups: Vec<(Group, Vec2)>,
    clock: f64,
    /// How far the whole wall is below its slots in the grid, in pixels. A tall wall starts with a
    /// negative value, which puts its upper rows above the ceiling.
    #[serde(default)]
    pub descended: f64,
}

impl Motion {
    pub fn new(groups: &[Group]) -> Self {
        Self {
            groups: groups.iter().map(|group| (group.clone(), group.offset(0.0))).collect(),
            clock: 0.0,
            descended: 0.0,
        }
    }

    pub fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn clock(&self) -> f64 {
        self.clock
    }

    pub fn set_clock(&mut self, clock: f64) {
        self.clock = clock;
        for (group, offset) in &mut self.groups {
            *offset = group.offset(clock);
        }
    }

    /// The index of the group that a slot moves with.
    pub fn group_of(&self, slot: Slot) -> Option<usize> {
        self.groups.iter().position(|(group, _)| group.area().holds(slot))
    }

    /// The slot's current rectangle, including its group's movement.
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let offset = self.group_of(slot).map_or(Vec2::ZERO, |index| self.groups[index].1);
        GRID.bounds(slot).moved(offset + self.descent_offset())
    }

    /// The current rectangle of the group with this index.
    pub fn group_bounds(&self, index: usize) -> Option<Bounds> {
        let (group, offset) = self.groups.get(index)?;
        Some(group.area().bounds().moved(*offset + self.descent_offset()))
    }

    /// Where a fixture that was drawn at `position` is now. It moves with the group around it.
    pub fn position(&self, position: Vec2) -> Vec2 {
        let around = self.groups.iter().find(|(group, _)| group.area().bounds().holds(position));
        position + around.map_or(Vec2::ZERO, |(_, offset)| *offset) + self.descent_offset()
    }

    fn descent_offset(&self) -> Vec2 {
        Vec2::new(0.0, self.descended)
    }

    /// Calls `visit` for every slot of `grid` that `area` overlaps, wherever the slot is now.
    pub fn for_slots_under(&self, grid: Grid, area: Bounds, mut visit: impl FnMut(Slot)) {
        let area = area.moved(self.descent_offset().scaled(-1.0));
        if grid.overlaps_vertically(area) {
            grid.slots_under(area)
                .filter(|&slot| self.group_of(slot).is_none())
                .for_each(&mut visit);
        }
        for (index, (group, offset)) in self.groups.iter().enumerate() {
            let area = area.moved(offset.scaled(-1.0));
            if group.area().bounds().overlaps(area) {
                GRID.slots_under(area)
                    .filter(|&slot| self.group_of(slot) == Some(index))
                    .for_each(&mut visit);
            }
        }
    }

    pub fn is_valid(&self) -> bool {
        self.descended.abs() <= f64::from(MAX_ROWS * GRID.row_height)
            && self
                .groups
                .iter()
                .all(|(group, offset)| group.is_valid() && *offset == group.offset(self.clock))
    }
}
