//! Fixtures: the things in a level that are not bricks. Each world's mechanic is one or two kinds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Area, Bonus, COURT, GRID, MAX_ROWS};
use crate::rules::brickout::{Slot, Vec2};

/// The most fixtures that a level can have, which keeps a tick quick.
pub const MAX_FIXTURES: usize = 24;

/// A fixture as it is drawn in a level. A position is its centre, before any movement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fixture {
    /// Kicks a ball upwards, and lets it cut through the next bricks.
    Bumper(Vec2),
    /// Releases fireflies that carry this bonus.
    Nest(Vec2, Bonus),
    /// Turns the brick in this slot, and all that are joined to it, into ice that hangs from it.
    Anchor(Slot),
    /// A ball that enters one end comes out of the other.
    Portals([Vec2; 2]),
    /// Bars that are as hard as steel until a ball hits the switch.
    Gate { bars: Area, switch: Vec2 },
    /// Fires at the paddle, until a ball turns it against the wall.
    Cannon(Vec2),
}

/// The kind of a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanic {
    Bumpers,
    Fireflies,
    Ice,
    Portals,
    Gates,
    Cannons,
}

impl Mechanic {
    pub const ALL: [Self; 6] =
        [Self::Bumpers, Self::Fireflies, Self::Ice, Self::Portals, Self::Gates, Self::Cannons];

    /// The mechanic's name in JSON. Scripts rely on it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bumpers => "bumpers",
            Self::Fireflies => "fireflies",
            Self::Ice => "ice",
            Self::Portals => "portals",
            Self::Gates => "gates",
            Self::Cannons => "cannons",
        }
    }
}

impl Fixture {
    /// The radius of every round fixture, and of a firefly.
    pub const RADIUS: f64 = 13.0;
    /// The positions that a level file can give a fixture: all of the field but its edges.
    pub const X_RANGE: RangeInclusive<i32> = 14..=378;
    pub const Y_RANGE: RangeInclusive<i32> = 21..=329;

    pub fn mechanic(&self) -> Mechanic {
        match self {
            Self::Bumper(_) => Mechanic::Bumpers,
            Self::Nest(..) => Mechanic::Fireflies,
            Self::Anchor(_) => Mechanic::Ice,
            Self::Portals(_) => Mechanic::Portals,
            Self::Gate { .. } => Mechanic::Gates,
            Self::Cannon(_) => Mechanic::Cannons,
        }
    }

    /// The slot of an anchor, or `None` for any other fixture.
    pub fn anchor(&self) -> Option<Slot> {
        if let Self::Anchor(slot) = self { Some(*slot) } else { None }
    }

    /// The slots of a gate's bars, or `None` for any other fixture.
    pub fn bars(&self) -> Option<Area> {
        if let Self::Gate { bars, .. } = self { Some(*bars) } else { None }
    }

    /// The centres of the fixture's round parts.
    pub fn positions(&self) -> &[Vec2] {
        match self {
            Self::Bumper(at) | Self::Nest(at, _) | Self::Cannon(at) => std::slice::from_ref(at),
            Self::Gate { switch, .. } => std::slice::from_ref(switch),
            Self::Portals(ends) => ends,
            Self::Anchor(_) => &[],
        }
    }

    pub fn positions_mut(&mut self) -> &mut [Vec2] {
        match self {
            Self::Bumper(at) | Self::Nest(at, _) | Self::Cannon(at) => std::slice::from_mut(at),
            Self::Gate { switch, .. } => std::slice::from_mut(switch),
            Self::Portals(ends) => ends,
            Self::Anchor(_) => &mut [],
        }
    }

    /// Whether a fixture that was read from a save is safe to play with.
    pub fn is_valid(&self) -> bool {
        let lowest_y = f64::from(COURT.height + MAX_ROWS * GRID.row_height);
        let is_in_wall = |at: &Vec2| {
            (0.0..=COURT.width.into()).contains(&at.x) && (0.0..=lowest_y).contains(&at.y)
        };
        match self {
            Self::Anchor(slot) => slot.row < MAX_ROWS && slot.column < GRID.columns,
            Self::Gate { bars, switch } => bars.fits_in(GRID) && is_in_wall(switch),
            _ => self.positions().iter().all(is_in_wall),
        }
    }
}
