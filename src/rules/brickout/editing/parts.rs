//! The parts of a level that are placed and dragged rather than painted: fixtures, groups and the
//! boss.

use crate::rules::brickout::level::{
    Area, Bonus, Boss, COURT, FIELD, Fixture, GRID, Level, MAX_FIXTURES, MAX_GROUPS, Mechanic,
    Route,
};
use crate::rules::brickout::{Grid, Slot, Vec2};

/// The distance between the positions at which the editor puts a fixture, in pixels.
pub const POSITION_STEP: f64 = 14.0;
/// How far below its bars a new gate's switch is, in pixels.
const NEW_SWITCH_DISTANCE: f64 = 77.0;
/// The route of a new group, which sways a little so that it is seen to be one.
const NEW_GROUP_ROUTE: Route = Route { x: 28, ..Route::STILL };
const NEW_BOSS_ROUTE: Route = Route { x: 70, seconds: 14, ..Route::STILL };
const NEW_BOSS_HEALTH: u32 = 40;
const NEW_BOSS_WIND_UP_SECONDS: u32 = 12;

/// A kind of part that the editor can place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartKind {
    Fixture(Mechanic),
    Group,
    Boss,
}

/// One part of a level, by its index among the level's fixtures or groups. A boss is its first
/// group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Fixture(usize),
    Group(usize),
}

impl PartKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Mechanic::ALL.map(Self::Fixture).into_iter().chain([Self::Group, Self::Boss])
    }

    /// Whether a part of this kind moves along a route.
    pub fn has_route(self) -> bool {
        matches!(self, Self::Group | Self::Boss)
    }

    /// The part that placing one of this kind would make, or `None` if the level has no room for
    /// it.
    pub fn next_part(self, level: &Level) -> Option<Part> {
        let (fixtures, groups) = (level.fixtures.len(), level.groups.len());
        match self {
            Self::Fixture(_) => (fixtures < MAX_FIXTURES).then_some(Part::Fixture(fixtures)),
            Self::Group => {
                let has_room = groups - usize::from(level.boss.is_some()) < MAX_GROUPS;
                has_room.then_some(Part::Group(groups))
            }
            Self::Boss => Some(Part::Group(0)),
        }
    }

    /// Adds a part for a drag between two positions. A second boss is the first one, moved.
    pub(super) fn place(self, from: Vec2, to: Vec2, level: &mut Level) {
        if self.next_part(level).is_none() {
            return;
        }
        match self {
            Self::Fixture(mechanic) => level.fixtures.push(new_fixture(mechanic, from, to)),
            Self::Group => level.groups.push(NEW_GROUP_ROUTE.group(area_between(from, to, FIELD))),
            Self::Boss => {
                let body = Boss::BODY.moved_to(slot_at(to - Boss::BODY.bounds().centre(), GRID));
                if level.boss.is_some() {
                    return set_area(level, 0, body);
                }
                let body = NEW_BOSS_ROUTE.group(body);
                level.set_boss(Boss::ALL[0], body, NEW_BOSS_HEALTH, NEW_BOSS_WIND_UP_SECONDS);
            }
        }
    }
}

impl Part {
    /// The part's kind, or `None` if the level has no such part.
    pub fn kind(self, level: &Level) -> Option<PartKind> {
        match self {
            Self::Fixture(index) => Some(PartKind::Fixture(level.fixtures.get(index)?.mechanic())),
            Self::Group(0) if level.boss.is_some() => Some(PartKind::Boss),
            Self::Group(index) => level.groups.get(index).map(|_| PartKind::Group),
        }
    }

    pub(super) fn remove(self, level: &mut Level) {
        match (self, self.kind(level)) {
            (_, None) => {}
            (_, Some(PartKind::Boss)) => level.remove_boss(),
            (Self::Fixture(index), _) => _ = level.fixtures.remove(index),
            (Self::Group(index), _) => _ = level.groups.remove(index),
        }
    }
}

fn new_fixture(mechanic: Mechanic, from: Vec2, to: Vec2) -> Fixture {
    match mechanic {
        Mechanic::Bumpers => Fixture::Bumper(snapped(to)),
        Mechanic::Fireflies => Fixture::Nest(snapped(to), Bonus::ExtraBall),
        Mechanic::Ice => Fixture::Anchor(slot_at(to, GRID)),
        Mechanic::Cannons => Fixture::Cannon(snapped(to)),
        Mechanic::Portals => {
            // A click without a drag puts the other end across the field.
            let across = Vec2::new(COURT.width.into(), FIELD.bottom().into()) - from;
            let is_click = (to - from).length() < POSITION_STEP;
            Fixture::Portals([from, if is_click { across } else { to }].map(snapped))
        }
        Mechanic::Gates => {
            let bars = area_between(from, to, GRID);
            let below =
                Vec2::new(bars.bounds().centre().x, bars.bounds().bottom + NEW_SWITCH_DISTANCE);
            Fixture::Gate { bars, switch: snapped(below) }
        }
    }
}

/// The nearest position for a fixture: the middle of a row, at the middle or the edge of a column.
pub fn snapped(Vec2 { x, y }: Vec2) -> Vec2 {
    let x = (x / POSITION_STEP).round() * POSITION_STEP;
    let y = ((y / POSITION_STEP).floor() + 0.5) * POSITION_STEP;
    let [x, y] = [(x, Fixture::X_RANGE), (y, Fixture::Y_RANGE)]
        .map(|(value, range)| value.clamp((*range.start()).into(), (*range.end()).into()));
    Vec2::new(x, y)
}

/// The slot of `grid` that is nearest to a position.
pub fn slot_at(Vec2 { x, y }: Vec2, grid: Grid) -> Slot {
    let column = (x * f64::from(grid.columns) / f64::from(grid.width)) as u32;
    let row = (y / f64::from(grid.row_height)) as u32;
    Slot { row: row.min(grid.rows - 1), column: column.min(grid.columns - 1) }
}

fn area_between(from: Vec2, to: Vec2, grid: Grid) -> Area {
    Area::between(slot_at(from, grid), slot_at(to, grid))
}

/// Gives a group another area. Its route stays, as far as there is room for it.
pub(super) fn set_area(level: &mut Level, index: usize, area: Area) {
    let route = Route::of(&level.groups[index]);
    level.groups[index] = route.limited_for(area).group(area);
}
