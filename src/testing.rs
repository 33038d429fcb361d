//! Helpers and proptest strategies that the unit tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::modes;
use crate::platform::decode_wav;
use crate::rules::Random;
use crate::rules::brickout::editing::{Brush, Document, Edit, Mirror, Page, Stroke, StrokeShape};
use crate::rules::brickout::level::{Bonus, Brick, GRID, Level};
use crate::store::{Paths, Store};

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
    Store::open(paths.clone(), modes::tables(), modes::describe, decode_wav)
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
    ];
    select(captions).prop_map(String::from)
}

prop_compose! {
    pub fn any_document()(
        levels in prop::collection::vec((any_level(), any_caption(), any_caption()), 1..4),
    ) -> Document {
        let pages = levels
            .into_iter()
            .map(|(level, title, author)| Page::of(Level { title, author, ..level }));
        Document { pages: pages.collect(), ..Document::new() }
    }
}

prop_compose! {
    fn any_stroke()(
        end_slots in [select(Vec::from_iter(GRID.slots())), select(Vec::from_iter(GRID.slots()))],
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

pub fn any_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        4 => any_stroke().prop_map(Edit::Paint),
        1 => (-1..=1, -1..=1).prop_map(|(right, down)| Edit::Shift(right, down)),
        1 => any_caption().prop_map(Edit::Title),
        1 => any_caption().prop_map(Edit::Author),
        2 => select(vec![Edit::Add, Edit::Duplicate, Edit::Delete]),
        1 => (0..5_usize).prop_map(Edit::MoveTo),
    ]
}
