//! Property tests for reading arbitrary score files and for saving any name.

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::{
    CLEAN_SCORE_FILE, clean_file_entries, file_with_entry, parse_scores, strikeout_win,
};
use super::{TableId, name};
use crate::store::text::tests::in_every_encoding;
use crate::testing::seeded_config;

/// Generates file contents that mix random bytes with fragments of a score table.
fn any_score_file_bytes() -> impl Strategy<Value = Vec<u8>> {
    let syntax_tokens = [
        "\n", "\n", "\r", "\t", "\t", ",", ";", "\"", " ", "classic", "name", "score", "game", "7",
        "1/2/2026", "é",
    ];
    let file_fragment = prop_oneof![
        8 => select(syntax_tokens.to_vec()).prop_map(|word| word.as_bytes().to_vec()),
        1 => select(CLEAN_SCORE_FILE.split_inclusive('\n').collect::<Vec<_>>())
            .prop_map(|line| line.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    prop::collection::vec(file_fragment, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded_config(2000))]

    #[test]
    fn any_bytes_can_be_read_and_added_to_without_losing_a_score(bytes in any_score_file_bytes()) {
        let games_and_scores = |bytes: &[u8]| -> Vec<_> {
            parse_scores(bytes).0.into_iter().map(|entry| (entry.game, entry.score)).collect()
        };
        let saved_file = file_with_entry(&bytes, &strikeout_win("Zoë"));
        prop_assert_eq!(
            games_and_scores(&saved_file),
            [games_and_scores(&bytes), vec![(TableId::new("strikeout", None), 230)]].concat()
        );
        prop_assert_eq!(parse_scores(&saved_file).0.pop().unwrap().name, "Zoë");
    }

    #[test]
    fn any_name_survives_a_save_and_a_load(
        typed in prop_oneof![".{0,30}", "[-=+@'\",;|#\t\n a`é]{0,6}"],
        separator in select(&["\t", ";", "|"][..]),
        encoding_index in 0..21_usize,
    ) {
        let win = strikeout_win(&name::from_typed(&typed));
        let encoded_files = in_every_encoding(&CLEAN_SCORE_FILE.replace('\t', separator));
        let saved_file = file_with_entry(&encoded_files[encoding_index], &win);
        prop_assert_eq!(
            parse_scores(saved_file),
            ([clean_file_entries(), vec![win.clone()]].concat(), vec![])
        );
        prop_assert!(!name::to_cell(&win.name).starts_with(['=', '+', '-', '@']));
    }
}
