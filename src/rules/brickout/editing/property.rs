//! The properties of a level and of its parts, which the editor changes one step at a time.

use std::ops::RangeInclusive;

use super::parts::{Part, PartKind};
use crate::rules::brickout::level::{
    Bonus, Boss, Fixture, Level, MAX_LEVEL_SPEED, Mechanic, Route, RouteShape, WORLD_COUNT,
};

const SPEED_STEP_PERCENT: i32 = 2;
const HEALTH_STEP: i32 = 5;
const START_STEP_PERCENT: i32 = 5;

/// A property of a level, or of one of its parts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    World,
    Speed,
    /// The bonus that a nest's fireflies carry.
    Bonus,
    Boss,
    Health,
    WindUp,
    Shape,
    LapTime,
    Start,
}

impl Property {
    pub const OF_LEVEL: [Self; 2] = [Self::World, Self::Speed];

    pub fn of_part(kind: PartKind) -> &'static [Self] {
        match kind {
            PartKind::Fixture(Mechanic::Fireflies) => &[Self::Bonus],
            PartKind::Fixture(_) => &[],
            PartKind::Group => &[Self::Shape, Self::LapTime, Self::Start],
            PartKind::Boss => {
                &[Self::Boss, Self::Health, Self::WindUp, Self::Shape, Self::LapTime, Self::Start]
            }
        }
    }

    /// Changes the property by `steps`. A property of a part changes only if `part` has it.
    pub(super) fn adjust(self, steps: i32, part: Option<Part>, level: &mut Level) {
        let kind = part.and_then(|part| part.kind(level));
        if !Self::OF_LEVEL.contains(&self)
            && !kind.is_some_and(|it| Self::of_part(it).contains(&self))
        {
            return;
        }
        match (self, part) {
            (Self::World, _) => {
                let worlds: Vec<_> = [None].into_iter().chain((0..WORLD_COUNT).map(Some)).collect();
                cycle(&mut level.chosen_world, &worlds, steps);
            }
            (Self::Speed, _) => {
                add(&mut level.extra_speed, steps * SPEED_STEP_PERCENT, 0..=MAX_LEVEL_SPEED)
            }
            (Self::Boss, _) => cycle(&mut level.boss, &Boss::ALL.map(Some), steps),
            (Self::Health, _) => {
                let health = level.boss_health.get_or_insert_default();
                add(health, steps * HEALTH_STEP, HEALTH_STEP as u32..=Boss::MAX_HEALTH)
            }
            (Self::WindUp, _) => {
                add(&mut level.boss_wind_up_seconds, steps, 0..=Boss::MAX_WIND_UP_SECONDS)
            }
            (_, Some(Part::Fixture(index))) => {
                if let Fixture::Nest(_, bonus) = &mut level.fixtures[index] {
                    cycle(bonus, Bonus::ALL, steps);
                }
            }
            (_, Some(Part::Group(index))) => {
                let group = &mut level.groups[index];
                *group = self.adjusted_route(Route::of(group), steps).group(group.area());
            }
            (_, None) => {}
        }
    }

    fn adjusted_route(self, mut route: Route, steps: i32) -> Route {
        match self {
            Self::Shape => cycle(&mut route.shape, &RouteShape::ALL, steps),
            Self::LapTime => add(&mut route.seconds, steps, Route::SECONDS),
            _ => {
                let percent = route.start_percent as i32 + steps * START_STEP_PERCENT;
                route.start_percent = percent.rem_euclid(100) as u32;
            }
        }
        route
    }
}

fn add(value: &mut u32, change: i32, range: RangeInclusive<u32>) {
    *value = value.saturating_add_signed(change).clamp(*range.start(), *range.end());
}

/// Moves `value` on by `steps` among `choices`, wrapping around at the ends.
pub fn cycle<T: Copy + PartialEq>(value: &mut T, choices: &[T], steps: i32) {
    let index = choices.iter().position(|choice| choice == value).unwrap_or(0) as i32;
    *value = choices[(index + steps).rem_euclid(choices.len() as i32) as usize];
}
