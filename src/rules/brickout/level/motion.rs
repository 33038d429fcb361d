//! Groups of bricks that follow a path. A brick keeps its slot, and its group's offset says where it is.

use serde::{Deserialize, Serialize};

use super::GRID;
use crate::rules::brickout::{Bounds, Slot, Vec2};

/// No group strays further than this from its slots, in pixels.
const MAX_OFFSET: f64 = 1000.0;

/// A swing to and fro. A path is a sum of these: two at right angles make a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swing {
    /// How far it goes to each side, in pixels.
    pub x: f64,
    pub y: f64,
    /// The time to go there and back.
    pub ms: u32,
    /// How much of that time has passed at the start.
    pub phase: f64,
}

impl Swing {
    fn offset(&self, clock: f64) -> Vec2 {
        // Two parabolas stand in for a sine, whose last digit differs between platforms.
        let turn = (clock / f64::from(self.ms.max(1)) + self.phase).rem_euclid(1.0);
        let half = 2.0 * turn - 1.0;
        let parabola = -4.0 * half * (1.0 - half.abs());
        Vec2::new(self.x, self.y).scaled(parabola * (0.775 + 0.225 * parabola.abs()))
    }
}

/// A block of slots whose bricks move as one. It must stay above a ball that lies on the paddle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// The first and the last of each.
    pub rows: [u32; 2],
    pub columns: [u32; 2],
    /// The middle of its path, if that is not where its slots are.
    pub centre: Option<Vec2>,
    pub path: Vec<Swing>,
}

impl Group {
    pub fn holds(&self, Slot { row, column }: Slot) -> bool {
        (self.rows[0]..=self.rows[1]).contains(&row)
            && (self.columns[0]..=self.columns[1]).contains(&column)
    }

    /// Whether a group that was read from a file is safe to move.
    pub fn is_playable(&self) -> bool {
        let reach: f64 =
            self.path.iter().map(|swing| swing.x.abs() + swing.y.abs() + swing.phase.abs()).sum();
        [0, 1]
            .into_iter()
            .all(|end| GRID.holds(Slot { row: self.rows[end], column: self.columns[end] }))
            && reach + self.centre.map_or(0.0, Vec2::length) < MAX_OFFSET
    }

    /// Where its slots are in the grid.
    fn home(&self) -> Bounds {
        let [first, last] =
            [0, 1].map(|end| GRID.bounds(Slot { row: self.rows[end], column: self.columns[end] }));
        Bounds { right: last.right, bottom: last.bottom, ..first }
    }

    fn offset(&self, clock: f64) -> Vec2 {
        let start = self.centre.map_or(Vec2::ZERO, |centre| centre - self.home().centre());
        self.path.iter().fold(start, |sum, swing| sum + swing.offset(clock))
    }
}

/// All the groups of a wall, on one clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Each group with its offset at the clock's time.
    groups: Vec<(Group, Vec2)>,
    clock: f64,
}

impl Motion {
    pub fn new(groups: &[Group]) -> Self {
        Self {
            groups: groups.iter().map(|group| (group.clone(), group.offset(0.0))).collect(),
            clock: 0.0,
        }
    }

    pub fn is_still(&self) -> bool {
        self.groups.is_empty()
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
        self.groups.iter().position(|(group, _)| group.holds(slot))
    }

    /// Where a slot is now.
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let offset = self.group_of(slot).map_or(Vec2::ZERO, |index| self.groups[index].1);
        GRID.bounds(slot).moved(offset)
    }

    /// Where a whole group is now.
    pub fn group_bounds(&self, index: usize) -> Option<Bounds> {
        self.groups.get(index).map(|(group, offset)| group.home().moved(*offset))
    }

    /// Calls `visit` for every slot that `area` overlaps, wherever the slot is now.
    pub fn for_slots_under(&self, area: Bounds, mut visit: impl FnMut(Slot)) {
        if GRID.is_level_with(area) {
            GRID.slots_under(area)
                .filter(|&slot| self.group_of(slot).is_none())
                .for_each(&mut visit);
        }
        for (index, (group, offset)) in self.groups.iter().enumerate() {
            let area = area.moved(offset.scaled(-1.0));
            if group.home().overlaps(area) {
                GRID.slots_under(area)
                    .filter(|&slot| self.group_of(slot) == Some(index))
                    .for_each(&mut visit);
            }
        }
    }

    pub fn is_playable(&self) -> bool {
        self.groups
            .iter()
            .all(|(group, offset)| group.is_playable() && *offset == group.offset(self.clock))
    }
}
