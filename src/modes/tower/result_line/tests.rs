//! Tests of result lines, as they are written and as chats pass them on.

use proptest::prelude::*;

use super::read::LineError;
use super::{read_all, write};
use crate::rules::brickout::perks::{Perk, PerkKind};
use crate::rules::brickout::tower::{Pace, Tier};
use crate::store::loose;
use crate::store::progress::{SharedResult, TowerId};
use crate::store::scores::name;
use crate::testing::seeded_config;

const LINE: &str = "Brickout Tower 2026-12-25: 74,300 ◔× by Ann Lee (rules 1: 19000 74300)";

fn read_one(text: &str) -> Result<SharedResult, LineError> {
    let mut results = read_all(text);
    assert_eq!(results.len(), 1, "{text}");
    results.remove(0)
}

#[test]
fn every_released_form_of_line_gives_its_tower_and_its_score() {
    let results = read_all(include_str!("../../../../tests/samples/result-lines-1.txt"));
    let lines_written_again = Vec::from_iter(results.iter().flatten().map(write));
    assert_eq!(
        lines_written_again,
        [
            "Brickout Tower 2026-12-25: 212,400 ●◑●◑◔●×",
            "Brickout Tower 2026-12-25, practice: 980 ×",
            "Brickout Tower seed 4711, tier 1, Ace: 51,200 ○◔×",
            "Brickout Tower seed 4711, tier 3, Glove, practice: 1,362,430 ●●●●●●●●●",
            LINE,
        ]
    );
}

#[test]
fn a_line_is_the_same_after_a_chat_has_wrapped_quoted_or_added_to_it() {
    for text in [
        format!("[21:04] Ann: beat that! {LINE} :)\r\n"),
        format!("```\n{LINE}\n```"),
        format!("\u{feff}**{}**", LINE.replace(' ', "\u{a0}")),
        format!("> {}", LINE.replace(' ', "\r\n> ")),
    ] {
        assert_eq!(read_one(&text), read_one(LINE));
    }
    let result = read_one(LINE).unwrap();
    assert_eq!((result.name.as_str(), result.pace.stage_scores), ("Ann Lee", vec![19000, 74300]));
}

#[test]
fn a_name_that_grows_when_it_is_normalized_costs_the_line_nothing_else() {
    let result = read_one(&LINE.replace("Ann Lee", &"…".repeat(name::MAX_CHARS))).unwrap();
    assert_eq!((result.name, result.rules), (".".repeat(name::MAX_CHARS), Some(1)));
}

#[test]
fn a_changed_line_is_refused_with_the_cause() {
    for (old, new, error) in [
        ("74300)", "743", LineError::Damaged),
        ("74,300", "974,300", LineError::Damaged),
        ("74,300", "74.300", LineError::Damaged),
        ("19000", &"1 ".repeat(99), LineError::Damaged),
        ("12-25", "13-25", LineError::UnknownTower),
        ("2026-12-25", "seed 1, tier 9, Ace", LineError::UnknownTower),
        ("2026-12-25", "seed 1, tier 1, Spark", LineError::UnknownTower),
        ("Ann", &"n".repeat(20_000), LineError::TooLong),
    ] {
        assert_eq!(read_one(&LINE.replace(old, new)), Err(error));
    }
}

prop_compose! {
    fn any_result()(
        typed_name in "(\\PC| by | \\(rules 1: |\\)|Brickout Tower |: |●){0,8}",
        seed in any::<u64>(),
        tier in prop::sample::select(&Tier::ALL[..]),
        paddle in prop::sample::select(Vec::from_iter(Perk::of_kind(PerkKind::Paddle))),
        stage_scores in prop::collection::vec(any::<u64>(), 1..30),
        is_practice in any::<bool>(),
        rules in any::<u32>(),
    ) -> SharedResult {
        let name = name::from_typed(&loose::normalized(&typed_name));
        SharedResult {
            name: Vec::from_iter(name.split_whitespace()).join(" "),
            tower: TowerId::Seed { seed, tier, paddle },
            marks: "●".repeat(stage_scores.len() - 1),
            pace: Pace { score: stage_scores[stage_scores.len() - 1], stage_scores },
            is_practice,
            rules: Some(rules),
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(2000))]

    #[test]
    fn a_result_reads_back_whole_whatever_the_name(result in any_result()) {
        let name = super::write::without_fixed_words(&result.name);
        prop_assert_eq!(read_all(&write(&result)), [Ok(SharedResult { name, ..result })]);
    }
}
