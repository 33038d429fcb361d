//! Tests of reading and writing plain LBreakout sets, including reformatted and damaged ones.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::History;
use crate::rules::brickout::level::{Bonus, Brick, Level};
use crate::store::Problems;
use crate::store::levels::*;
use crate::store::text::decode;
use crate::store::text::tests::in_every_encoding;
use crate::testing::{any_document, any_edit, seeded_config};

/// Returns the 41 lines of a test level: a stone and a bomb with a laser bonus, at the top left.
pub(super) fn level_text(author: &str, title: &str) -> String {
    let empty_rows = "..............\n".repeat(17);
    format!(
        "Level:\n{author}\n{title}\nBricks:\n#*............\n{empty_rows}\
         Bonus:\n.p............\n{empty_rows}"
    )
}

pub(super) fn read_valid_levels(text: impl AsRef<[u8]>) -> Vec<Level> {
    let (levels, problems) = read(&decode(text.as_ref()));
    assert_eq!(problems, Problems::default());
    levels
}

#[test]
fn a_level_has_its_captions_bricks_and_bonuses() {
    let [level] = &read_valid_levels(level_text("Zoë", "Café #1"))[..] else { panic!() };
    let top_row_slot = |column| Slot { row: 0, column };
    assert_eq!((level.number, level.author.as_str(), level.title.as_str()), (1, "Zoë", "Café #1"));
    assert_eq!(
        Vec::from_iter(level.bricks.filled()),
        [(top_row_slot(0), Brick::Stone), (top_row_slot(1), Brick::Bomb)]
    );
    assert_eq!(Vec::from_iter(level.bonuses.filled()), [(top_row_slot(1), Bonus::Laser)]);
}

#[test]
fn encoding_line_ends_spacing_and_the_case_of_keywords_change_nothing() {
    let set_text = level_text("Zoë", "One")
        + &level_text("", "Two")
        + &level_text("Al", "")
        + &level_text("", "");
    let reformatted_texts = [
        format!("Version: 1.07\n{set_text}"),
        set_text
            .replace("Level:", "LEVEL :")
            .replace("Bricks:", " bricks:\t")
            .replace("Bonus:", "BONUS:"),
        set_text.replace('\n', "  \n\t"),
        set_text.replace('\n', "\n\n"),
        set_text.replace(".\n", "..\n").trim_end().into(),
        format!("My levels\n\n{}\nThe end\x1a", set_text.replace("Level:", "\n\nLevel:")),
    ];
    let captions: Vec<_> = read_valid_levels(&set_text)
        .into_iter()
        .map(|level| level.author + "/" + &level.title)
        .collect();
    assert_eq!(captions, ["Zoë/One", "/Two", "Al/", "/"]);
    for bytes in reformatted_texts.iter().flat_map(|spelling| in_every_encoding(spelling)) {
        assert_eq!(read_valid_levels(bytes), read_valid_levels(&set_text));
    }
}

#[test]
fn a_space_is_an_empty_cell_and_the_first_keyword_may_have_text_after_it() {
    let text = level_text("Al", "One").replace("#*............", "..#*..d.......")
        + &level_text("Bo", "Two");
    let text_with_space_cells = text.replace("Level:", "Level: 12").replace('.', " ");
    for spelling in [text_with_space_cells.replace('\n', "\n    "), text_with_space_cells] {
        assert_eq!(
            read_valid_levels(format!("\n{spelling}").replace("\nLevel", "\n    Level")),
            read_valid_levels(&text)
        );
    }
}

#[test]
fn the_player_is_told_where_lbreakouthd_would_stop_reading() {
    let first_level = level_text("Al", "One");
    let second_level = level_text("Al", "Two");
    let lbreakout_warning_for =
        |text: String| Draft { source: None, document: read_document(&text).0 }.lbreakout_warning();
    assert_eq!(
        lbreakout_warning_for(format!("Version: 1.00\n{first_level}{second_level}The end\n")),
        None
    );
    assert!(
        lbreakout_warning_for(format!("{first_level}{second_level}Harder now\n{first_level}"))
            .unwrap()
            .to_string()
            .contains("after level 2")
    );
    assert!(
        lbreakout_warning_for(format!("My set\n{first_level}"))
            .unwrap()
            .to_string()
            .contains("starts with a note")
    );
}

#[test]
fn a_title_may_look_like_a_keyword_and_loses_escape_characters() {
    for (written, title) in
        [("Bonus:", "Bonus:"), ("Level:", "Level:"), ("Bricks:", "Bricks:"), ("a\x1b[2J", "a[2J")]
    {
        assert_eq!(read_valid_levels(level_text("Al", written))[0].title, title);
    }
}

#[test]
fn a_damaged_level_is_named_with_its_line_and_the_others_keep_their_numbers() {
    let brick_row = "#*............\n";
    for (old, new, expected_message) in [
        (
            brick_row,
            "#*Q...........\n",
            "line 46: level 2 is left out: 'Q' in column 3 is no brick",
        ),
        (".p.", ".P.", "line 65: level 2 is left out: 'P' in column 2 is no bonus"),
        (brick_row, "#*.\n", "line 46: level 2 is left out: the row has 3 characters"),
        (brick_row, "", "line 62: level 2 is left out: 'Bricks:' has 17 rows"),
        (
            brick_row,
            &brick_row.repeat(2),
            "line 64: level 2 is left out: 'Bonus:' must come after exactly 18",
        ),
        (
            "Bonus:\n.p",
            "Bonus:\n..............\n.p",
            "line 83: level 2 is left out: 'Bonus:' has more than 18",
        ),
        ("Bonus:", "Bonsu:", "line 64: level 2 is left out: 'Bonus:' must come"),
        ("Bricks:\n", "", "line 42: level 2 is left out: 'Level:' must be followed"),
        ("Two\n", "Two\nMore\n", "line 42: level 2 is left out: 'Level:' must be followed"),
        ("Level:", "Levle:", "line 45: level 2 is left out: put 'Level:'"),
    ] {
        let set_text = level_text("Al", "One")
            + &level_text("Al", "Two").replace(old, new)
            + &level_text("Al", "Three");
        let (levels, problems) = read(&set_text);
        assert_eq!(
            Vec::from_iter(levels.iter().map(|level| level.number)),
            [1, 3],
            "{expected_message}"
        );
        let messages = problems.in_file(Path::new("set")).messages();
        assert!(messages.len() == 1 && messages[0].contains(expected_message), "{messages:?}");
    }
}

#[test]
fn notes_and_damaged_levels_are_written_back_unchanged() {
    let text = format!(
        "Version: 2.5\nMy notes\n{}More notes\n{}{}",
        level_text("Al", ""),
        level_text("Al", "Two").replace("#*", "Q"),
        level_text("", "\x0eZoë")
    );
    for bytes in in_every_encoding(&text) {
        assert_eq!(write(&read_document(&decode(&bytes)).0), text);
    }
}

#[test]
fn a_file_of_nothing_but_keywords_is_refused_whole() {
    let (levels, problems) = read(&"Level:\n".repeat(50_001));
    assert!(
        levels.is_empty()
            && problems.in_file(Path::new("set")).messages()
                == ["set: it has over 50000 levels. Split it."]
    );
}

#[test]
fn a_set_is_named_after_its_file() {
    let set_names =
        ["a/P.I.T.A.", "Mine.TXT", " \t.txt"].map(|path| SetFile::new(path.into(), None).name);
    assert_eq!(set_names, ["P.I.T.A.", "Mine", "Unnamed"]);
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn saving_and_loading_changes_nothing(
        start in any_document(),
        edits in prop::collection::vec(any_edit(), 0..6),
    ) {
        let mut history = History::new(start);
        edits.iter().for_each(|edit| history.edit(edit));
        prop_assert_eq!(
            read_document(&write(history.document())),
            (history.document().clone(), Problems::default())
        );
    }

    #[test]
    fn any_bytes_give_levels_or_a_message(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        let (levels, problems) = read(&decode(&bytes));
        prop_assert!(levels.is_empty() && !problems.is_empty());
    }

    #[test]
    fn whatever_is_done_to_one_level_the_next_still_reads(
        edits in prop::collection::vec((0..560_usize, 0..40_usize, select(vec![
            &b""[..], b"\n", b"\r", b"\xff", b"\0", "李".as_bytes(), b"\nLevel:\n", b"\nBricks:\n", b"\nBonus:\n",
        ])), 1..5),
    ) {
        let mut bytes = level_text("Al", "One").into_bytes();
        for (start, length, new) in edits {
            let start = (4 + start).min(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), new.iter().copied());
        }
        bytes.extend(format!("\n{}", level_text("Bo", "Two")).bytes());
        prop_assert_eq!(read(&decode(&bytes)).0.pop().map(|level| level.title), Some("Two".into()));
    }
}
