//! Score files as editors and spreadsheets leave them, and what each must give.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::modes::tables;
use crate::store::text::decode;
use crate::store::text::tests::resaved;
use crate::testing::seeded;

const CLEAN: &str = "game\tname\tscore\tdate\trules\n\
    classic\tRenée\t1237\t2026-12-25\tstandard\n\
    classic\tKim, II\t100\t2026-02-01\tcustom\n\
    strikeout\tR2 5\t214\t2026-12-23\tstandard\n";

fn date(year: i32, month: u32, day: u32) -> Date {
    Date::from_ymd_opt(year, month, day).unwrap()
}

fn entry(game: TableId, name: &str, score: u64, date: Date, rules: RulesTag) -> Entry {
    Entry { date: Some(date), rules: Some(rules), ..Entry::new(game, name.into(), score) }
}

fn clean() -> Vec<Entry> {
    vec![
        entry(TableId::default_game(), "Renée", 1237, date(2026, 12, 25), RulesTag::Standard),
        entry(TableId::default_game(), "Kim, II", 100, date(2026, 2, 1), RulesTag::Custom),
        entry(TableId::new("strikeout", None), "R2 5", 214, date(2026, 12, 23), RulesTag::Standard),
    ]
}

fn new_win(name: &str) -> Entry {
    entry(TableId::new("strikeout", None), name, 230, date(2027, 1, 2), RulesTag::Custom)
}

fn with_score(bytes: &[u8], score: NewScore) -> Vec<u8> {
    let mut text = decode(bytes);
    let sheet = read::Sheet::read(&text, &tables());
    score.apply_to_text(&mut text, &sheet, &tables());
    text.into()
}

fn with_entry(bytes: &[u8], entry: &Entry) -> Vec<u8> {
    with_score(bytes, NewScore::new(entry.clone(), None))
}

fn with_entry_updated(bytes: &[u8], old: &Entry, new: &Entry) -> Vec<u8> {
    with_score(bytes, NewScore::new(new.clone(), Some(old.clone())))
}

fn load(bytes: impl AsRef<[u8]>) -> (Vec<Entry>, Vec<String>) {
    let (entries, problems) = read(&decode(bytes.as_ref()), &tables());
    (entries, problems.in_file(Path::new("highscores.txt")).messages())
}

/// The file gives the clean entries without complaint, and takes a new one without other change.
#[track_caller]
fn assert_as_clean(bytes: impl AsRef<[u8]>) {
    let (bytes, shown) = (bytes.as_ref(), String::from_utf8_lossy(bytes.as_ref()));
    assert_eq!(load(bytes), (clean(), vec![]), "{shown}");
    let saved = with_entry(bytes, &new_win("Zoé; \"Z\", Jr."));
    assert!(saved.starts_with(decode(bytes).as_bytes()), "{shown}");
    assert_eq!(
        load(saved),
        ([clean(), vec![new_win("Zoé; \"Z\", Jr.")]].concat(), vec![]),
        "{shown}"
    );
}

fn with_cells(change: impl Fn(Vec<&str>) -> String) -> String {
    CLEAN.lines().map(|line| change(line.split('\t').collect()) + "\n").collect()
}

#[test]
fn an_empty_file_gets_a_header_with_its_first_entry() {
    let saved = clean().iter().fold(Vec::new(), |file, entry| with_entry(&file, entry));
    let wide = CLEAN.replace('\n', "\t\t\t\n").replacen("\t\t\t", "\tfrom\tto\tseconds", 1);
    assert_eq!(String::from_utf8(saved).unwrap(), wide);
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    resaved(CLEAN).into_iter().chain(resaved(CLEAN.trim_end())).for_each(assert_as_clean);
}

#[test]
fn other_separators_and_columns_are_read_and_kept() {
    let semicolons = CLEAN.replace('\t', ";");
    assert!(
        with_entry(semicolons.as_bytes(), &new_win("Al"))
            .ends_with(b"\nstrikeout;Al;230;2027-01-02;custom\n")
    );
    assert_as_clean(semicolons);
    assert_as_clean(CLEAN.replace("Kim, II", "\"Kim, II\"").replace('\t', ","));
    assert_as_clean(with_cells(|cells| format!("\"{}\"", cells.join("\",\""))));
    assert_as_clean(with_cells(|cells| cells.into_iter().rev().collect::<Vec<_>>().join("\t")));
    assert_as_clean(with_cells(|cells| format!("notes\t{}\t", cells.join(" \t "))));
    assert_as_clean(with_cells(|cells| format!("| {} |", cells.join(" | "))));
}

#[test]
fn rows_lined_up_or_added_by_hand_are_read() {
    assert_as_clean(CLEAN.replace('\t', "    "));
    assert_as_clean(CLEAN.replace('\t', " "));
    assert_as_clean(CLEAN.replace("Renée\t", "Renée\t\t"));
    assert_as_clean(
        CLEAN.replace("strikeout\tR2 5\t214\t2026-12-23\t", "strikeout, R2 5, 214, 2026-12-23, "),
    );
}

#[test]
fn titles_gaps_and_a_moved_or_missing_header_do_no_harm() {
    let (header, rows) = CLEAN.split_once('\n').unwrap();
    assert_as_clean(format!(
        "Best of the house\n\n{}",
        CLEAN.replace("game\tname", "Game\tNAME ").replace('\n', "\n\n")
    ));
    assert_as_clean(format!("sep=;\n```\n{}```\n;;;;\n# the end\n", CLEAN.replace('\t', ";")));
    assert_as_clean(format!("{rows}{header}\n"));
    assert_as_clean(format!("{CLEAN}{header}\n"));
    assert_as_clean(rows);
    assert_as_clean(rows.replace('\t', ";"));
}

#[test]
fn cells_rewritten_by_a_spreadsheet_read_the_same() {
    let spellings: &[(&str, &[&str])] = &[
        ("1237", &["1237.0", "1,237", "1 237", "1.237E+03", "１２３７"]),
        ("strikeout", &["Strike Out", "STRIKEOUT."]),
        ("custom", &["Custom "]),
        (
            "2026-12-25",
            &[
                "25/12/2026",
                "12/25/26",
                "25.12.2026",
                "2026/12/25",
                "25-Dec-26",
                "December 25, 2026",
            ],
        ),
        (
            "2026-12-25",
            &["46381", "2026-12-25 00:00:00", "2026-12-25T10:00:00Z", "12/25/2026 0:00"],
        ),
        ("Kim, II", &["\"Kim,\nII\"", "\"Kim,\tII\"", "Kim, II\0"]),
    ];
    for (usual, others) in spellings {
        others.iter().for_each(|other| assert_as_clean(CLEAN.replace(usual, other)));
    }
}

#[test]
fn an_ambiguous_date_follows_the_others_or_is_reported() {
    assert_as_clean(CLEAN.replace("2026-12-25", "25/12/2026").replace("2026-02-01", "01/02/2026"));
    assert_as_clean(CLEAN.replace("2026-12-25", "12/25/2026").replace("2026-02-01", "2/1/2026"));
    let (entries, problems) = load(CLEAN.replace("2026-02-01", "01/02/2026"));
    assert_eq!(entries[1], Entry { date: None, ..clean().remove(1) });
    assert!(
        problems.len() == 1
            && problems[0].contains("line 3: the date could be 2026-02-01 or 2026-01-02")
    );
}

#[test]
fn a_line_that_cannot_be_understood_is_reported_and_kept() {
    for broken in [
        "classic\tSa",
        "classic\tAgent 7",
        "classic\t\"Le",
        "classic\tR2 5\t\t46381\tcustom",
        "Total\t\t1551",
        "classic\tAl\t-4",
    ] {
        let file = format!("{CLEAN}{broken}");
        let saved = with_entry(file.as_bytes(), &new_win("\"Al\""));
        assert!(saved.starts_with(format!("{file}\n").as_bytes()));
        let (entries, problems) = load(saved);
        assert_eq!(entries, [clean(), vec![new_win("\"Al\"")]].concat(), "{broken}");
        assert!(
            problems.len() == 1 && problems[0].starts_with("highscores.txt, line 5: "),
            "{problems:?}"
        );
    }
}

#[test]
fn a_comment_is_no_score_but_a_name_may_start_like_one() {
    assert_as_clean(format!("# name, score\n{CLEAN}#classic\tAl\t7\n"));
    assert_eq!(load(with_entry(b"# My scores\n", &new_win("Al"))), (vec![new_win("Al")], vec![]));
    assert_eq!(load("name,score\n#1 fan,7\n# the end").0.len(), 1);
}

#[test]
fn rows_above_the_header_are_read_or_reported() {
    assert_eq!(load("Al\t7\nBo\t8\nname\tscore\n").0.len(), 2);
    let (entries, problems) = load(format!("classic\tAl\t12o\n{CLEAN}"));
    assert!(entries == clean() && problems.len() == 1 && problems[0].contains("line 1"));
}

#[test]
fn a_number_split_by_the_separator_is_reported() {
    assert!(
        load("game,name,score\nclassic,Al,1,200\n").1[0]
            .contains("'200' stands outside the columns")
    );
}

#[test]
fn names_alone_are_classic_wins_and_are_written_out_in_full() {
    let file = "Renée\r\nKim, II\r\n\r\n=李";
    let wins = ["Renée", "Kim, II", "=李"]
        .map(|name| Entry::new(TableId::default_game(), name.into(), 100));
    assert_eq!(load(file), (wins.to_vec(), vec![]));
    let saved = String::from_utf8(with_entry(file.as_bytes(), &new_win("Al"))).unwrap();
    assert!(saved.contains("\tseconds\r\nclassic\tRenée\t100\t\t\t\t\t\r\n"), "{saved}");
    assert_eq!(load(saved), ([&wins[..], &[new_win("Al")]].concat(), vec![]));
}

fn names_and_scores(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let (entries, problems) = load(bytes);
    assert_eq!(problems, [""; 0]);
    entries.iter().map(|entry| format!("{}/{}", entry.name, entry.score)).collect()
}

#[test]
fn one_rule_reads_a_name_and_a_score_whatever_stands_around_them() {
    for separator in [" ", ",", ", ", "\t", " | ", ";", "   ", ": ", " - ", "=", " ..... ", "\",\""]
    {
        for title in ["", "# Best\n", "Our champions\n", "Our champions\n=====\n\n"] {
            for [first, second] in
                [["", ""], ["1. ", "2. "], ["#1 ", "#1 "], ["1) ", "2) "], ["- "; 2]]
            {
                let file = format!("{title}{first}Kim L.{separator}410\n{second}R2{separator}35\n");
                assert_eq!(names_and_scores(&file), ["Kim L./410", "R2/35"], "{file}");
                let saved = with_entry(file.as_bytes(), &new_win("Al 2"));
                assert!(saved.starts_with(title.as_bytes()), "{file}");
                assert_eq!(names_and_scores(saved), ["Kim L./410", "R2/35", "Al 2/230"], "{file}");
            }
        }
    }
    assert_eq!(names_and_scores("Player 2: 1,240\n\nKim 7"), ["Player 2/1240", "Kim/7"]);
    assert_eq!(names_and_scores("1. Kim\n2. R2D2\n"), ["Kim/100", "R2D2/100"]);
    assert_eq!(names_and_scores("Name Score\nKim Lee 410\nR2 5 35"), ["Kim Lee/410", "R2 5/35"]);
}

#[test]
fn a_line_that_the_rule_does_not_cover_is_named_and_never_rewritten() {
    let among_scores = [
        "31",
        "240 Lu",
        "Lu 240 3",
        "Lu 240 points",
        "Lu (240)",
        "Lu, 240, 3",
        "Lu 2.5",
        "Lu -5",
        "Lu 240 2026-12-25",
        "50 Cent 240",
        "Lu",
        "Lu 1,240",
    ];
    let files = among_scores.map(|line| (format!("Al,7\n{line}\nBo,8\n"), line, 2));
    let others = [
        ("Al\nAgent 7\nBo\n".into(), "Agent 7", 2),
        ("Top 10\n\nAl 7\nBo 8\n".into(), "Top 10", 1),
        ("Winners\n\nAl\nBo\n".into(), "Winners", 1),
    ];
    for (file, line, number) in files.into_iter().chain(others) {
        let (entries, problems) = load(&file);
        assert_eq!(Vec::from_iter(entries.iter().map(|it| &it.name)), ["Al", "Bo"], "{file}");
        let expected = format!("line {number}: '{line}' is kept but not counted");
        assert!(problems.len() == 1 && problems[0].contains(&expected), "{problems:?}");
        let saved = String::from_utf8(with_entry(file.as_bytes(), &new_win("Cy"))).unwrap();
        assert!(saved.lines().any(|kept| kept == line), "{saved}");
        let (entries, problems) = load(saved);
        assert_eq!((entries.len(), problems.len()), (3, 1), "{file}");
    }
}

#[test]
fn a_name_that_a_spreadsheet_would_convert_is_stored_as_text() {
    for typed in
        ["0042", "3/4", "2E7", "12:30", "5 pm", "Mar 5", "1-Dec", "$5", "(7)", "10%", "true"]
    {
        assert_eq!(name::to_cell(typed), format!("'{typed}"));
        assert_eq!(name::from_cell(&name::to_cell(typed)), typed);
    }
    for typed in ["Player 2", "R2D2", "Mark 5", "May", "'90s kid"] {
        assert_eq!([name::to_cell(typed), name::from_cell(typed)], [typed; 2]);
    }
}

#[test]
fn a_score_with_three_zeros_after_a_mark_is_reported_as_unclear() {
    for (cell, used) in [("58.000", 58), ("58,000", 58_000)] {
        for file in [format!("name\tscore\nAl\t{cell}"), format!("Bo 1\nAl {cell}")] {
            let (entries, problems) = load(file);
            assert_eq!(entries.last().unwrap().score, used);
            assert!(problems[0].contains("line 2") && problems[0].contains("could be 58 or 58000"));
        }
    }
}

#[test]
fn an_older_file_gets_the_columns_for_levels_only_with_a_new_row_that_has_them() {
    let details = |entry| Entry { from: Some(30), to: Some(35), seconds: Some(61), ..entry };
    let saved = with_entry(CLEAN.as_bytes(), &details(new_win("Al")));
    assert!(saved.starts_with(CLEAN.as_bytes()));
    assert_eq!(load(saved), ([clean(), vec![details(new_win("Al"))]].concat(), vec![]));
    let old = clean().remove(1);
    assert_eq!(with_entry_updated(CLEAN.as_bytes(), &old, &details(old.clone())), CLEAN.as_bytes());
}

#[test]
fn a_run_keeps_one_row_even_if_its_old_row_lacks_a_column() {
    let old = Entry::new(TableId::default_game(), "Al".into(), 7);
    let new = Entry { score: 9, rules: Some(RulesTag::Custom), ..old.clone() };
    assert_eq!(load(with_entry_updated(b"name,score\nAl,7\n", &old, &new)), (vec![new], vec![]));
}

#[test]
fn a_column_is_added_only_when_an_entry_would_change_its_meaning_without_it() {
    let file = b"name,score\nAl,7\n";
    assert_eq!(with_entry(file, &clean()[0]), "name,score\nAl,7\nRenée,1237\n".as_bytes());
    assert_eq!(
        with_entry(file, &new_win("Bo")),
        b"name,score\nAl,7\nname,score,game,rules\nBo,230,strikeout,custom\n"
    );
}

#[test]
fn a_continued_run_updates_its_own_line_and_keeps_a_note_beside_it() {
    let file = with_cells(|cells| format!("{};a note", cells.join(";")));
    let (old, twin) = (clean().remove(1), "classic;Kim, II;100;12/25/2026;custom;\n");
    let updated = with_entry_updated(
        format!("{file}{twin}").as_bytes(),
        &old,
        &Entry { score: 180, ..old.clone() },
    );
    assert_eq!(String::from_utf8(updated).unwrap(), file.replace(";100;", ";180;") + twin);
    assert_eq!(with_entry_updated(b"", &old, &old), with_entry(b"", &old));
}

#[test]
fn an_update_keeps_a_second_column_of_points_and_a_note_past_the_last_column() {
    let file = "name,score,points\nAl,100,7,my best\n";
    let old = load(file.as_bytes()).0.remove(0);
    let updated = with_entry_updated(file.as_bytes(), &old, &Entry { score: 180, ..old.clone() });
    assert_eq!(String::from_utf8(updated).unwrap(), file.replace("100", "180"));
}

#[test]
fn the_cure_for_an_unknown_game_names_every_table() {
    let (_, problems) = load(format!("{CLEAN}pinball\tAl\t100\t2026-12-25\tstandard\n"));
    assert_eq!(problems.len(), 1);
    for kind in tables() {
        assert!(problems[0].contains(&format!(" {}", kind.id)), "{problems:?}");
    }
}

#[test]
fn an_unsigned_seat_is_not_the_last_name_used() {
    let (entries, _) = load(b"classic\tAl\t100\nstrikeout\tPlayer 2\t200\n");
    assert_eq!(
        (entries.len(), last_name(&entries, &TableId::default_game(), today())),
        (2, Some("Al"))
    );
}

#[test]
fn a_name_is_cut_at_24_characters_and_loses_only_what_would_break_the_table() {
    assert_eq!(name::from_typed(" a\tb\r\nc\x07\u{202e} "), "a b c");
    assert_eq!(name::from_typed(&"e\u{301}👩‍💻".repeat(20)), "e\u{301}👩‍💻".repeat(12));
}

#[test]
fn ranking_is_by_game_then_score_then_age() {
    let entries = [new_win("first"), clean().remove(1), new_win("second"), clean().remove(0)];
    let home = tempfile::tempdir().unwrap();
    let mut file = ScoreFile::load(&crate::store::Paths::inside(home.path()), tables());
    file.entries = entries.into();
    let names: Vec<_> = file.ranked().iter().map(|entry| entry.name.as_str()).collect();
    assert_eq!(names, ["Renée", "Kim, II", "first", "second"]);
}

/// Bytes that are now junk and now nearly a table.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let words = [
        "\n", "\n", "\r", "\t", "\t", ",", ";", "\"", " ", "classic", "name", "score", "game", "7",
        "1/2/2026", "é",
    ];
    let piece = prop_oneof![
        8 => select(words.to_vec()).prop_map(|word| word.as_bytes().to_vec()),
        1 => select(CLEAN.split_inclusive('\n').collect::<Vec<_>>()).prop_map(|line| line.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_can_be_read_and_added_to_without_losing_a_score(bytes in any_file()) {
        let scores = |bytes: &[u8]| -> Vec<_> {
            load(bytes).0.into_iter().map(|entry| (entry.game, entry.score)).collect()
        };
        let saved = with_entry(&bytes, &new_win("Zoë"));
        prop_assert_eq!(scores(&saved), [scores(&bytes), vec![(TableId::new("strikeout", None), 230)]].concat());
        prop_assert_eq!(load(&saved).0.pop().unwrap().name, "Zoë");
    }

    #[test]
    fn any_name_survives_a_save_and_a_load(
        typed in prop_oneof![".{0,30}", "[-=+@'\",;|#\t\n a`é]{0,6}"], separator in select(&["\t", ";", "|"][..]), form in 0..21_usize,
    ) {
        let win = new_win(&name::from_typed(&typed));
        let saved = with_entry(&resaved(&CLEAN.replace('\t', separator))[form], &win);
        prop_assert_eq!(load(saved), ([clean(), vec![win.clone()]].concat(), vec![]));
        prop_assert!(!name::to_cell(&win.name).starts_with(['=', '+', '-', '@']));
    }
}

#[test]
fn a_file_that_is_mostly_junk_still_gives_and_takes_its_real_rows() {
    let file = format!("{CLEAN}{}classic\tAl\t7\n", "junk \"3\n".repeat(3000));
    let (entries, problems) = load(with_entry(file.as_bytes(), &new_win("Bo, \"Jr\"")));
    assert_eq!(
        (entries.len(), problems.last().unwrap().as_str()),
        (5, "highscores.txt: 2950 more problems")
    );
}
