//! The places at which a part can be taken hold of, and what dragging each one does.

use super::parts::{self, Part, PartKind, slot_at, snapped};
use crate::rules::brickout::level::{Area, FIELD, Fixture, GRID, Group, Level, Route};
use crate::rules::brickout::{Bounds, Grid, Vec2};

/// The size of the small handles at corners and at the ends of routes, in pixels.
const KNOB_SIZE: f64 = 12.0;
/// A dragged route changes in steps of this many pixels.
const ROUTE_STEP: f64 = 7.0;

/// What dragging a handle changes about its part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Moves the round piece of a fixture that has this index.
    Position(usize),
    /// Moves an anchor, a gate's bars or a boss.
    Body,
    /// Resizes a group or a gate's bars at the top left, or at the bottom right.
    FirstCorner,
    LastCorner,
    /// Sets how far a group or a boss travels. A group can be taken anywhere in its frame.
    RouteKnob,
    Frame,
}

/// A place at which a part can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub part: Part,
    pub grip: Grip,
}

/// The handles that work while `kind` is in hand, each with its box. An earlier one lies on top.
/// Fixtures stand inside groups, so only one of the two sorts can be dragged at a time.
pub fn handles(level: &Level, kind: PartKind) -> Vec<(Handle, Bounds)> {
    let mut handles = Vec::new();
    let mut add = |part, grips: Vec<(Grip, Bounds)>| {
        handles.extend(grips.into_iter().map(|(grip, bounds)| (Handle { part, grip }, bounds)))
    };
    if kind.has_route() {
        for (index, group) in level.groups.iter().enumerate() {
            let part = Part::Group(index);
            add(part, grips_of_group(group, part.kind(level) == Some(PartKind::Boss)));
        }
    } else {
        for (index, fixture) in level.fixtures.iter().enumerate() {
            add(Part::Fixture(index), grips_of_fixture(fixture));
        }
    }
    let size = |bounds: &Bounds| (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
    handles.sort_by(|(_, a), (_, b)| size(a).total_cmp(&size(b)));
    handles
}

fn knob(position: Vec2) -> Bounds {
    // A knob stays where the pointer can get to it.
    let x = position.x.clamp(KNOB_SIZE / 2.0, f64::from(FIELD.width) - KNOB_SIZE / 2.0);
    let y = position.y.clamp(KNOB_SIZE / 2.0, f64::from(FIELD.bottom()) - KNOB_SIZE / 2.0);
    Bounds::around(Vec2::new(x, y), KNOB_SIZE, KNOB_SIZE)
}

fn corner_grips(area: Area) -> [(Grip, Bounds); 2] {
    let Bounds { left, top, right, bottom } = area.bounds();
    [
        (Grip::FirstCorner, knob(Vec2::new(left, top))),
        (Grip::LastCorner, knob(Vec2::new(right, bottom))),
    ]
}

fn grips_of_group(group: &Group, is_boss: bool) -> Vec<(Grip, Bounds)> {
    let bounds = group.area().bounds();
    let Route { x, y, .. } = Route::of(group);
    let mut grips = vec![(Grip::RouteKnob, knob(bounds.centre() + Vec2::new(x.into(), y.into())))];
    if is_boss {
        grips.push((Grip::Body, bounds));
    } else {
        grips.extend(corner_grips(group.area()));
        grips.push((Grip::Frame, bounds));
    }
    grips
}

fn grips_of_fixture(fixture: &Fixture) -> Vec<(Grip, Bounds)> {
    let size = 2.0 * Fixture::RADIUS;
    let positions = fixture.positions().iter().enumerate();
    let mut grips: Vec<_> = positions
        .map(|(index, &at)| (Grip::Position(index), Bounds::around(at, size, size)))
        .collect();
    match *fixture {
        Fixture::Anchor(slot) => grips.push((Grip::Body, GRID.bounds(slot))),
        Fixture::Gate { bars, .. } => {
            grips.extend(corner_grips(bars));
            grips.push((Grip::Body, bars.bounds()));
        }
        _ => {}
    }
    grips
}

impl Handle {
    /// Changes the part as a drag of this handle by `offset` does.
    pub(super) fn drag(self, offset: Vec2, level: &mut Level) {
        match (self.part, self.part.kind(level)) {
            (_, None) => {}
            (Part::Fixture(index), _) => self.drag_fixture(offset, &mut level.fixtures[index]),
            (Part::Group(index), _) if matches!(self.grip, Grip::RouteKnob | Grip::Frame) => {
                let group = &mut level.groups[index];
                let route = Route::of(group);
                let steps = |pixels: f64| ((pixels / ROUTE_STEP).round() * ROUTE_STEP) as i32;
                let route =
                    Route { x: route.x + steps(offset.x), y: route.y + steps(offset.y), ..route };
                *group = route.limited_for(group.area()).group(group.area());
            }
            (Part::Group(index), kind) => {
                let area = level.groups[index].area();
                let area = match kind {
                    // A boss has one size.
                    Some(PartKind::Boss) => {
                        Self { grip: Grip::Body, ..self }.dragged_area(area, offset, GRID)
                    }
                    _ => self.dragged_area(area, offset, FIELD),
                };
                parts::set_area(level, index, area);
            }
        }
    }

    fn drag_fixture(self, offset: Vec2, fixture: &mut Fixture) {
        match (self.grip, fixture) {
            (Grip::Position(index), fixture) => {
                if let Some(position) = fixture.positions_mut().get_mut(index) {
                    *position = snapped(*position + offset);
                }
            }
            (_, Fixture::Anchor(slot)) => {
                *slot = slot_at(GRID.bounds(*slot).centre() + offset, GRID)
            }
            (_, Fixture::Gate { bars, .. }) => *bars = self.dragged_area(*bars, offset, GRID),
            _ => {}
        }
    }

    fn dragged_area(self, area: Area, offset: Vec2, grid: Grid) -> Area {
        let dragged = |slot| slot_at(GRID.bounds(slot).centre() + offset, grid);
        match self.grip {
            Grip::FirstCorner => Area::between(dragged(area.first), area.last),
            Grip::LastCorner => Area::between(area.first, dragged(area.last)),
            _ => area.moved_within(grid, dragged(area.first)),
        }
    }
}

/// Moves every part of a level by `offset`, as far as each has room.
pub(super) fn shift_parts(level: &mut Level, offset: Vec2) {
    for index in 0..level.fixtures.len() {
        let positions = (0..level.fixtures[index].positions().len()).map(Grip::Position);
        for grip in positions.chain([Grip::Body]) {
            Handle { part: Part::Fixture(index), grip }.drag(offset, level);
        }
    }
    for index in 0..level.groups.len() {
        Handle { part: Part::Group(index), grip: Grip::Body }.drag(offset, level);
    }
}
