//! The paths that a level file and the editor can give a group.

use std::ops::RangeInclusive;

use super::{Area, FIELD, Group, Swing};

/// The figure that a group traces around the place where it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteShape {
    /// There and back.
    Line,
    Oval,
    Eight,
}

impl RouteShape {
    pub const ALL: [Self; 3] = [Self::Line, Self::Oval, Self::Eight];
}

/// A group's path in whole numbers, which can be written as text and read back exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    pub shape: RouteShape,
    /// How far the group goes to each side, in pixels. The sign says which way it goes first.
    pub x: i32,
    /// How far the group goes down and up, in pixels. The sign says which way it goes first.
    pub y: i32,
    /// The time that one lap takes.
    pub seconds: u32,
    /// The share of a lap that has already passed when the level starts, in percent.
    pub start_percent: u32,
}

impl Route {
    pub const MAX_X: i32 = 196;
    pub const SECONDS: RangeInclusive<u32> = 2..=120;
    /// The route of a group that stands still.
    pub const STILL: Self =
        Self { shape: RouteShape::Line, x: 0, y: 0, seconds: 8, start_percent: 0 };

    /// The furthest that a group of `area` can go down without leaving the field.
    pub fn max_y(area: Area) -> i32 {
        FIELD.bottom() as i32 - area.bounds().bottom as i32
    }

    /// This route, made smaller if a group of `area` has no room for it.
    pub fn limited_for(self, area: Area) -> Self {
        let x = self.x.clamp(-Self::MAX_X, Self::MAX_X);
        Self { x, y: self.y.clamp(-Self::max_y(area), Self::max_y(area)), ..self }
    }

    /// The group that takes `area` along this route.
    pub fn group(self, area: Area) -> Group {
        let ms = 1000 * self.seconds;
        let phase = f64::from(self.start_percent) / 100.0;
        let across = Swing { x: self.x.into(), y: 0.0, ms, phase };
        let down = Swing { x: 0.0, y: self.y.into(), ms, phase };
        let path = match self.shape {
            RouteShape::Line => vec![Swing { y: down.y, ..across }],
            RouteShape::Oval => vec![across, Swing { phase: phase + 0.25, ..down }],
            RouteShape::Eight => vec![across, Swing { ms: ms / 2, phase: 2.0 * phase, ..down }],
        };
        Group::new(area, path)
    }

    /// The route from which `group` was made.
    pub fn of(group: &Group) -> Self {
        let (shape, across, down) = match group.path[..] {
            [] => return Self::STILL,
            [both] => (RouteShape::Line, both, both),
            [across, down, ..] if across.ms == down.ms => (RouteShape::Oval, across, down),
            [across, down, ..] => (RouteShape::Eight, across, down),
        };
        Self {
            shape,
            x: across.x as i32,
            y: down.y as i32,
            seconds: across.ms / 1000,
            start_percent: (100.0 * across.phase).round() as u32,
        }
    }
}
