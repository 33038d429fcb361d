//! Tests of level codes.

use std::path::Path;

use proptest::prelude::*;

use super::extras::SAMPLE;
use super::plain::{level_text, read_valid_levels};
use crate::rules::brickout::level::Level;
use crate::store::levels::code::{from_code, pack};
use crate::store::levels::{campaign, clipboard, read, read_document, to_code, write};
use crate::testing::{any_document, seeded_config};

/// The codes of the levels in `SAMPLE`, as the first release with codes wrote them.
const SAMPLE_CODES: &str = include_str!("../../../../tests/samples/level-codes-1.txt");

#[test]
fn the_sample_codes_give_the_sample_levels() {
    assert_eq!(read_valid_levels(SAMPLE_CODES), read_valid_levels(SAMPLE));
}

#[test]
fn the_median_campaign_level_has_a_code_of_under_300_characters() {
    let mut lengths = Vec::from_iter(campaign().levels.iter().map(|level| to_code(level).len()));
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] < 300, "{lengths:?}");
}

#[test]
fn a_code_is_found_in_a_chat_message_and_beside_ordinary_levels() {
    let codes: Vec<_> = SAMPLE_CODES.lines().collect();
    let message =
        format!("[21:04] Sam: try `{}`, then “{}”!\n> {}.\nHave fun", codes[0], codes[1], codes[2]);
    assert_eq!(clipboard::from_text(&message).unwrap().levels, read_valid_levels(SAMPLE));
    let mixed = level_text("Al", "One") + codes[0] + "\n" + &level_text("Al", codes[1]);
    assert_eq!(read_valid_levels(mixed).len(), 3);
}

#[test]
fn a_code_with_any_one_character_wrong_or_missing_is_refused_with_its_line_and_kept() {
    let [first, code, last] = SAMPLE_CODES.lines().collect::<Vec<_>>()[..] else { panic!() };
    for index in 0..code.len() {
        for wrong in ["", "0", "z", "Q"].into_iter().filter(|&it| it != &code[index..=index]) {
            let damaged = format!("{}{wrong}{}", &code[..index], &code[index + 1..]);
            let (document, problems) = read_document(&format!("{first}\n{damaged}\n{last}"));
            let messages = problems.in_file(Path::new("set")).messages();
            let expected = "set, line 2: level 2 is left out: its code has a wrong or a missing \
                character. Copy it again, whole.";
            assert_eq!(messages, [expected], "{damaged}");
            assert!(document.levels().len() == 2 && write(&document).contains(&damaged));
        }
    }
}

#[test]
fn a_code_that_unpacks_to_too_much_or_to_something_unknown_is_refused() {
    let grids = format!("{0}\n{0}", ".".repeat(252));
    assert!(from_code(&pack(&format!("\n\n{grids}\nbumper 98 98"))).is_ok());
    let tall_grids = format!("{0}\n{0}", ".".repeat(280));
    for text in
        [".".repeat(9_000_000), format!("\n\n{grids}\nwormhole 1"), format!("\n\n{tall_grids}")]
    {
        assert!(from_code(&pack(&text)).unwrap_err().to_string().contains("newer Brickout"));
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_code_is_letters_and_digits_and_gives_the_same_level(document in any_document()) {
        let codes: Vec<_> = document.levels().iter().map(to_code).collect();
        prop_assert!(codes.concat().bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(read_valid_levels(codes.join("\n")), document.levels());
    }

    #[test]
    fn any_text_that_looks_like_a_code_gives_a_message(text in "BRK1[0-9A-Za-z]{0,400}.{0,9}") {
        let (levels, problems) = read(&text);
        prop_assert!(levels.is_empty() && !problems.is_empty());
    }

    #[test]
    fn any_text_inside_a_code_gives_a_safe_level_or_a_message(
        captions in "(.{0,9}\n){2}",
        extras in "(\n(boss crab|move|gate|nest|anchor|speed|.)( (-?[0-9]{1,2}|line|.)){0,11}){0,3}",
    ) {
        let code = pack(&format!("{captions}{0}\n{0}{extras}", "d".repeat(252)));
        let (levels, problems) = read(&code);
        prop_assert!(levels.iter().all(Level::is_valid) && levels.is_empty() != problems.is_empty());
    }
}
