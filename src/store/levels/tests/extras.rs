//! Tests of reading and writing what a level has beyond the LBreakout format.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::plain::{level_text, read_valid_levels};
use crate::rules::brickout::Vec2;
use crate::rules::brickout::editing::{Document, Edit, History};
use crate::rules::brickout::level::{Fixture, Level, LevelSet};
use crate::store::levels::{level_id, read, read_document, write};
use crate::store::text::tests::in_every_encoding;
use crate::testing::seeded_config;

/// A set that uses every kind of line, as the first release with extras wrote it.
pub const SAMPLE: &str = include_str!("../../../../tests/samples/levels-2.txt");
const BUMPER: Fixture = Fixture::Bumper(Vec2 { x: 98.0, y: 273.0 });

/// Two levels of 41 lines each, and then `extras` from line 83.
fn set_with(extras: &str) -> String {
    format!("{}{}{extras}\n", level_text("Al", "One"), level_text("Al", "Two"))
}

#[test]
fn the_sample_has_every_feature_and_is_written_back_unchanged() {
    let features: Vec<_> =
        read_valid_levels(SAMPLE).iter().map(|it| it.features().join(" ")).collect();
    let every_mechanic = "motion bumpers fireflies ice portals gates cannons world speed";
    assert_eq!(features, [every_mechanic, "", "bumpers boss"]);
    assert_eq!(write(&read_document(SAMPLE).0), SAMPLE);
}

#[test]
fn encoding_letter_case_spacing_and_notes_change_nothing() {
    let (grids, extras) = SAMPLE.split_at(SAMPLE.find("Brickout level").unwrap());
    let spellings = [
        extras.to_uppercase(),
        extras.replace(", ", " ").replace(": at", " at"),
        extras.replace(' ', "\u{a0} ").replace('\n', ".\t\n\n  ").replace('-', "−"),
        extras.replace("\nBumper", "\n# Bumper: at 1 2\nBumper") + "The end\n```\n",
    ];
    for text in spellings.map(|extras| format!("{grids}{extras}")) {
        assert_eq!(read_valid_levels(&text), read_valid_levels(SAMPLE), "{text}");
    }
    for bytes in in_every_encoding(SAMPLE) {
        assert_eq!(read_valid_levels(bytes), read_valid_levels(SAMPLE));
    }
}

#[test]
fn a_mistake_names_its_line_costs_only_that_line_and_is_written_back() {
    for (line, advice) in [
        ("Bumpr: at 98 273", "'bumpr' is none of World, Speed"),
        ("Cannon: at 98", "write it as 'Cannon: at X Y'."),
        ("Cannon: at 98 400", "Y cannot be '400'. Use a whole number from 21 to 329."),
        ("Cannon: at 9.5 99", "X cannot be '9.5'"),
        ("Anchor: column 3, row 4", "write it as 'Anchor: row ROW, column COLUMN'."),
        ("Nest: at 98 98 with jam", "'jam' is no bonus. Use one of 200, 500"),
        ("World: moon", "'moon' is no world. Use one of bay, forest, peaks, city, keep."),
        ("Speed: 9", "the speed is given twice."),
        ("Gate: rows 5 to 4, columns 1 to 2, switch at 98 98", "the bottom row cannot be '4'"),
        ("Move: rows 1 to 18, columns 1 to 2, line 0 by 99 in 5 s from 0", "from -84 to 84."),
        (
            "Boss: crab at row 12, column 1, 9 hits, 0 s wind-up, line 0 by 0 in 5 s from 0",
            "1 to 11.",
        ),
    ] {
        let text = set_with(&format!("Brickout level 2: Two\nSpeed: 5\n{line}\nBumper: at 98 273"));
        let (document, problems) = read_document(&text);
        let [message] = &problems.in_file(Path::new("set")).messages()[..] else {
            panic!("{line}")
        };
        assert!(message.starts_with("set, line 85: level 2 plays without this: "), "{message}");
        assert!(message.contains(advice), "{message}");
        assert_eq!(document.levels()[1].features(), ["bumpers", "speed"]);
        let mut history = History::new(document);
        history.edit(&Edit::MoveTo(1));
        let expected_end = format!("level 1: Two\nSpeed: 5\nBumper: at 98 273\n{line}\n");
        assert!(write(history.document()).ends_with(&expected_end));
    }
}

#[test]
fn extras_never_go_to_the_wrong_level_and_are_kept() {
    for (heading, advice) in [
        ("Brickout level 1: Two", "level 1 is called 'One'. Correct the number or the title."),
        ("Brickout level 3:", "there is no level 3. Correct the number."),
        ("Brickout level 0:", "there is no level 0. Correct the number."),
    ] {
        let text = set_with(&format!("{heading}\nBumper: at 98 273"));
        let (document, problems) = read_document(&text);
        let expected = format!("set, line 83: these extras are left out: {advice}");
        assert_eq!(problems.in_file(Path::new("set")).messages(), [expected]);
        assert!(document.levels().iter().all(|level| level.fixtures.is_empty()));
        assert_eq!(write(&document), text);
    }
}

#[test]
fn a_file_with_endless_extras_is_refused_whole() {
    for line in ["Brickout level 1\n", "x: 1\n"] {
        let (levels, problems) = read(&(SAMPLE.to_owned() + &line.repeat(200_000)));
        let messages = problems.in_file(Path::new("set")).messages();
        assert!(
            levels.is_empty() && messages == ["set: it has over 200000 lines of extras. Split it."]
        );
    }
}

#[test]
fn a_damaged_level_keeps_its_extras_until_it_is_fixed() {
    let damaged = set_with("Brickout level 1: One\nBumper: at 98 273").replacen("#*", "#Q", 1);
    let fixed = write(&read_document(&damaged).0).replace("#Q", "#*");
    assert_eq!(read_valid_levels(fixed)[0].fixtures, [BUMPER]);
}

#[test]
fn sets_that_are_joined_into_one_file_keep_their_extras() {
    let levels = read_valid_levels(set_with("Brickout level 2: Two\nBumper: at 98 273").repeat(2));
    assert_eq!(Vec::from_iter(levels.iter().map(|level| level.fixtures.len())), [0, 1, 0, 1]);
}

#[test]
fn a_level_has_other_results_when_it_plays_differently_but_not_for_other_scenery() {
    let set = LevelSet { name: Some("Mine".into()), levels: Vec::new() };
    let plain = level_id(&set, &Level::default());
    assert_eq!(level_id(&set, &Level { chosen_world: Some(3), ..Level::default() }), plain);
    assert_ne!(level_id(&set, &Level { fixtures: vec![BUMPER], ..Level::default() }), plain);
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn whatever_is_done_to_the_extras_every_level_reads_is_safe_and_can_be_saved(
        edits in prop::collection::vec((any::<prop::sample::Index>(), select(&[
            "", "\n", "0", "-1", "18", "999", "99999999999999999999", "1e9", "NaN", "李", "#", ":",
            "\nBoss:", "\nBrickout level 2:", "\nBrickout level 18446744073709551615\n", "\0",
        ])), 1..6),
    ) {
        let (grids, extras) = SAMPLE.split_at(SAMPLE.find("Brickout level").unwrap());
        let mut words: Vec<_> = extras.split(' ').collect();
        for (index, new_word) in edits {
            *index.get_mut(&mut words) = new_word;
        }
        let levels = read(&format!("{grids}{}", words.join(" "))).0;
        prop_assert!(levels.len() == 3 && levels.iter().all(Level::is_valid));
        prop_assert_eq!(read_valid_levels(write(&Document::of(levels.clone()))), levels);
    }
}
