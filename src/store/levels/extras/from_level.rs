//! Turns a level's extras into lines.

use super::form::{ExtraLine, WORLD_NAMES, bonus_name, boss_name, shape_name};
use crate::rules::brickout::level::{Area, Fixture, Group, Level, Route};
use crate::rules::brickout::{Slot, Vec2};

/// The lines that hold all of the level's extras. A plain LBreakout level has none.
pub fn lines_of(level: &Level) -> Vec<ExtraLine> {
    let mut lines = Vec::new();
    let mut add = |keyword: &str, values: &[Vec<String>]| {
        lines.push(ExtraLine { keyword: keyword.into(), values: values.concat() })
    };
    if level.chosen_world.is_some() {
        add("world", &[one(WORLD_NAMES[level.world()])]);
    }
    if level.extra_speed > 0 {
        add("speed", &[one(level.extra_speed)]);
    }
    let mut groups = level.groups.iter();
    if let Some(boss) = level.boss
        && let Some(body) = groups.next()
    {
        let health = one(level.boss_health.unwrap_or(boss.row().health_in_old_saves));
        let wind_up = one(level.boss_wind_up_seconds);
        add("boss", &[one(boss_name(boss)), slot(body.area().first), health, wind_up, route(body)]);
    }
    for group in groups {
        add("move", &[area(group.area()), route(group)]);
    }
    for fixture in &level.fixtures {
        match *fixture {
            Fixture::Bumper(at) => add("bumper", &[position(at)]),
            Fixture::Nest(at, bonus) => add("nest", &[position(at), one(bonus_name(bonus))]),
            Fixture::Anchor(at) => add("anchor", &[slot(at)]),
            Fixture::Portals(ends) => add("portals", &ends.map(position)),
            Fixture::Gate { bars, switch } => add("gate", &[area(bars), position(switch)]),
            Fixture::Cannon(at) => add("cannon", &[position(at)]),
        }
    }
    lines
}

fn one(value: impl ToString) -> Vec<String> {
    vec![value.to_string()]
}

fn position(Vec2 { x, y }: Vec2) -> Vec<String> {
    [one(x), one(y)].concat()
}

/// A slot's row and column. A file counts both from 1.
fn slot(Slot { row, column }: Slot) -> Vec<String> {
    [one(row + 1), one(column + 1)].concat()
}

fn area(Area { first, last }: Area) -> Vec<String> {
    [first.row, last.row, first.column, last.column].map(|index| one(index + 1)).concat()
}

fn route(group: &Group) -> Vec<String> {
    let Route { shape, x, y, seconds, start_percent } = Route::of(group);
    [one(shape_name(shape)), one(x), one(y), one(seconds), one(start_percent)].concat()
}
