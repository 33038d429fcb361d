//! Helpers and proptest strategies that the unit tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::modes;
use crate::platform::decode_wav;
use crate::rules::Random;
use crate::rules::brickout::editing::{
    Brush, Document, Edit, Grip, Handle, Mirror, Page, Part, PartKind, Property, Stroke,
    StrokeShape,
};
use crate::rules::brickout::level::{
    Area, Bonus, Boss, Brick, FIELD, Fixture, GRID, Group, Level, MAX_LEVEL_SPEED, Route,
    RouteShape, WORLD_COUNT,
};
use crate::rules::brickout::{Grid, Slot, Vec2};
use crate::store::{Paths, Store, levels};

/// Bounds a loop that ends with `break`. The test fails after `rounds` rounds instead of hanging.
pub fn at_most(rounds: u32) -> impl Iterator<Item = ()> {
    (0..=rounds).map(move |round| assert!(round < rounds, "still going after {rounds} rounds"))
}

/// A game's state after serialising it to JSON and back, as saving a run does.
pub fn saved_and_restored<T: Serialize + DeserializeOwned>(state: &T) -> T {
    serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap()
}

/// Opens the store in the same way as the app does.
pub fn open_store(paths: &Paths) -> Store {
    Store::open(paths.clone(), modes::tables(), modes::describe, decode_wav, Vec::new())
}

/// A proptest config that runs the same `count` cases every time, so that failures are repeatable.
pub fn seeded_config(count: u32) -> Config {
    Config {
        cases: count,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..Config::default()
    }
}

prop_compose! {
    /// A random level, from a few bricks to a full grid, with all kinds of brick and bonus.
    pub fn any_level()(seed: u64, density in 0.02..1.0) -> Level {
        let mut random = Random::new(seed);
        let mut level = Level::default();
        for slot in GRID.slots() {
            if random.between(0.0, 1.0) < density {
                level.bricks.set(slot, random.pick(&Brick::ALL).map(|(_, brick)| brick));
                level.bonuses.set(slot, random.pick(Bonus::ALL));
            }
        }
        level
    }
}

/// The campaign's level for a boss.
pub fn boss_level(boss: Boss) -> Level {
    levels::campaign().levels.iter().find(|level| level.boss == Some(boss)).unwrap().clone()
}

prop_compose! {
    fn any_area(grid: Grid)(
        row in 0..grid.rows, column in 0..grid.columns, height in 0..5_u32, width in 0..9_u32,
    ) -> Area {
        let last_row = (row + height).min(grid.rows - 1);
        let last_column = (column + width).min(grid.columns - 1);
        Area { first: Slot { row, column }, last: Slot { row: last_row, column: last_column } }
    }
}

prop_compose! {
    /// A group with any route that a level file allows, and often one of the fastest.
    fn any_group(areas: impl Strategy<Value = Area>)(
        area in areas, shape in select(&RouteShape::ALL), x in -Route::MAX_X..=Route::MAX_X,
        y_percent in -100..=100, seconds in prop_oneof![2..9_u32, Route::SECONDS],
        start_percent in 0..100_u32,
    ) -> Group {
        let y = Route::max_y(area) * y_percent / 100;
        Route { shape, x, y, seconds, start_percent }.group(area)
    }
}

fn any_slot() -> impl Strategy<Value = Slot> {
    select(Vec::from_iter(GRID.slots()))
}

fn any_position() -> impl Strategy<Value = Vec2> {
    (Fixture::X_RANGE, Fixture::Y_RANGE).prop_map(|(x, y)| Vec2::new(x.into(), y.into()))
}

prop_compose! {
    /// One fixture of each kind.
    fn every_fixture()(
        at in prop::array::uniform6(any_position()), anchor in any_slot(),
        bars in any_area(GRID), bonus in select(Bonus::ALL),
    ) -> [Fixture; 6] {
        [
            Fixture::Bumper(at[0]),
            Fixture::Nest(at[1], bonus),
            Fixture::Anchor(anchor),
            Fixture::Portals([at[2], at[3]]),
            Fixture::Gate { bars, switch: at[4] },
            Fixture::Cannon(at[5]),
        ]
    }
}

prop_compose! {
    /// A random level with every mechanic, and often with motion and a boss. Its parts may overlap
    /// in any way, and its groups may leave the court.
    pub fn any_level_with_extras()(
        mut level in any_level(),
        fixtures in prop::collection::vec(every_fixture(), 1..=4),
        groups in prop::collection::vec(any_group(any_area(FIELD)), 0..4),
        (chosen_world, extra_speed) in (prop::option::of(0..WORLD_COUNT), 0..=MAX_LEVEL_SPEED),
        boss in prop::option::weighted(0.3, (
            select(&Boss::ALL),
            any_group(any_slot().prop_map(|corner| Boss::BODY.moved_to(corner))),
            1..=Boss::MAX_HEALTH,
            0..=Boss::MAX_WIND_UP_SECONDS,
        )),
    ) -> Level {
        level = Level { fixtures: fixtures.concat(), groups, chosen_world, extra_speed, ..level };
        if let Some((boss, body, health, wind_up_seconds)) = boss {
            level.set_boss(boss, body, health, wind_up_seconds);
        }
        level
    }
}

/// A title or an author, including text that could be mistaken for the level file's syntax.
fn any_caption() -> impl Strategy<Value = String> {
    let captions = &[
        "",
        "Zoë",
        "李 明",
        "Level:",
        "bricks:",
        "Bonus:",
        "..............",
        "=1+1",
        "Version: 2",
        "Brickout level 2: Zoë",
    ];
    select(captions).prop_map(String::from)
}

prop_compose! {
    pub fn any_document()(
        levels in prop::collection::vec(
            (prop_oneof![any_level(), any_level_with_extras()], any_caption(), any_caption()),
            1..4,
        ),
    ) -> Document {
        let pages = levels
            .into_iter()
            .map(|(level, title, author)| Page::of(Level { title, author, ..level }));
        Document { pages: pages.collect(), ..Document::new() }
    }
}

prop_compose! {
    fn any_stroke()(
        end_slots in [any_slot(), any_slot()],
        shape in select(&[StrokeShape::Line, StrokeShape::Box, StrokeShape::Flood]),
        brush in prop_oneof![
            select(&Brick::ALL).prop_map(|(_, brick)| Brush::Brick(brick)),
            select(Bonus::ALL).prop_map(Brush::Bonus),
        ],
        across: bool, down: bool,
        erases: bool,
    ) -> Stroke {
        let mirror = Mirror { across, down };
        Stroke { from: end_slots[0], to: end_slots[1], shape, brush, erases, mirror }
    }
}

fn any_edit_of_a_part() -> impl Strategy<Value = Edit> {
    use Grip::*;
    let anywhere = || (-500.0..900.0, -500.0..900.0).prop_map(|(x, y)| Vec2::new(x, y));
    let part =
        || prop_oneof![(0..8_usize).prop_map(Part::Fixture), (0..3_usize).prop_map(Part::Group)];
    let grip = select(&[Position(0), Position(1), Body, FirstCorner, LastCorner, RouteKnob]);
    let properties =
        PartKind::all().flat_map(Property::of_part).chain(&Property::OF_LEVEL).copied();
    prop_oneof![
        (select(Vec::from_iter(PartKind::all())), anywhere(), anywhere())
            .prop_map(|(kind, from, to)| Edit::Place(kind, from, to)),
        (part(), grip, anywhere())
            .prop_map(|(part, grip, by)| Edit::Drag(Handle { part, grip }, by)),
        part().prop_map(Edit::Remove),
        (select(Vec::from_iter(properties)), part(), -300..300)
            .prop_map(|(property, part, steps)| Edit::Adjust(property, Some(part), steps)),
    ]
}

pub fn any_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        4 => any_stroke().prop_map(Edit::Paint),
        4 => any_edit_of_a_part(),
        1 => (-1..=1, -1..=1).prop_map(|(right, down)| Edit::Shift(right, down)),
        1 => any_caption().prop_map(Edit::Title),
        1 => any_caption().prop_map(Edit::Author),
        2 => select(vec![Edit::Add, Edit::Duplicate, Edit::Delete]),
        1 => (0..5_usize).prop_map(Edit::MoveTo),
    ]
}
