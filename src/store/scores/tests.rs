//! Tests of reading and updating score files that were changed in text editors and spreadsheets.

use std::path::Path;

use super::*;
use crate::modes::tables;
use crate::store::text::decode;
use crate::store::text::tests::in_every_encoding;

pub const CLEAN_SCORE_FILE: &str = "game\tname\tscore\tdate\trules\n\
    classic\tRenée\t1237\t2026-12-25\tstandard\n\
    classic\tKim, II\t100\t2026-02-01\tcustom\n\
    strikeout\tR2 5\t214\t2026-12-23\tstandard\n";

fn date(year: i32, month: u32, day: u32) -> Date {
    Date::from_ymd_opt(year, month, day).unwrap()
}

fn entry(game: TableId, name: &str, score: u64, date: Date, rules: RulesTag) -> Entry {
    Entry { date: Some(date), rules: Some(rules), ..Entry::new(game, name.into(), score) }
}

pub fn clean_file_entries() -> Vec<Entry> {
    vec![
        entry(TableId::default_table(), "Renée", 1237, date(2026, 12, 25), RulesTag::Standard),
        entry(TableId::default_table(), "Kim, II", 100, date(2026, 2, 1), RulesTag::Custom),
        entry(TableId::new("strikeout", None), "R2 5", 214, date(2026, 12, 23), RulesTag::Standard),
    ]
}

pub fn strikeout_win(name: &str) -> Entry {
    entry(TableId::new("strikeout", None), name, 230, date(2027, 1, 2), RulesTag::Custom)
}

fn file_with_score(bytes: &[u8], score: NewScore) -> Vec<u8> {
    let mut text = decode(bytes);
    let parsed = read::ParsedScoreFile::read(&text, &tables());
    score.apply_to_text(&mut text, &parsed, &tables());
    text.into()
}

pub fn file_with_entry(bytes: &[u8], entry: &Entry) -> Vec<u8> {
    file_with_score(bytes, NewScore::new(entry.clone(), None))
}

fn file_with_entry_updated(bytes: &[u8], old_entry: &Entry, new: &Entry) -> Vec<u8> {
    file_with_score(bytes, NewScore::new(new.clone(), Some(old_entry.clone())))
}

pub fn parse_scores(bytes: impl AsRef<[u8]>) -> (Vec<Entry>, Vec<String>) {
    let (entries, problems) = read(&decode(bytes.as_ref()), &tables());
    (entries, problems.in_file(Path::new("highscores.txt")).messages())
}

/// Asserts that the file parses to `clean_file_entries` with no problems, and that adding an entry
/// leaves the existing text unchanged.
#[track_caller]
fn assert_reads_like_clean_file(bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    let file_text = String::from_utf8_lossy(bytes);
    assert_eq!(parse_scores(bytes), (clean_file_entries(), vec![]), "{file_text}");
    let saved_file = file_with_entry(bytes, &strikeout_win("Zoé; \"Z\", Jr."));
    assert!(saved_file.starts_with(decode(bytes).as_bytes()), "{file_text}");
    assert_eq!(
        parse_scores(saved_file),
        ([clean_file_entries(), vec![strikeout_win("Zoé; \"Z\", Jr.")]].concat(), vec![]),
        "{file_text}"
    );
}

fn clean_file_with_rows_mapped(change: impl Fn(Vec<&str>) -> String) -> String {
    CLEAN_SCORE_FILE.lines().map(|line| change(line.split('\t').collect()) + "\n").collect()
}

#[test]
fn an_empty_file_gets_a_header_with_its_first_entry() {
    let saved_file =
        clean_file_entries().iter().fold(Vec::new(), |file, entry| file_with_entry(&file, entry));
    let file_with_detail_columns = CLEAN_SCORE_FILE.replace('\n', "\t\t\t\t\n").replacen(
        "\t\t\t\t",
        "\tfrom\tto\tseconds\ttier",
        1,
    );
    assert_eq!(String::from_utf8(saved_file).unwrap(), file_with_detail_columns);
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    in_every_encoding(CLEAN_SCORE_FILE)
        .into_iter()
        .chain(in_every_encoding(CLEAN_SCORE_FILE.trim_end()))
        .for_each(assert_reads_like_clean_file);
}

#[test]
fn other_separators_and_columns_are_read_and_kept() {
    let semicolon_file = CLEAN_SCORE_FILE.replace('\t', ";");
    assert!(
        file_with_entry(semicolon_file.as_bytes(), &strikeout_win("Al"))
            .ends_with(b"\nstrikeout;Al;230;2027-01-02;custom\n")
    );
    assert_reads_like_clean_file(semicolon_file);
    assert_reads_like_clean_file(
        CLEAN_SCORE_FILE.replace("Kim, II", "\"Kim, II\"").replace('\t', ","),
    );
    assert_reads_like_clean_file(clean_file_with_rows_mapped(|cells| {
        format!("\"{}\"", cells.join("\",\""))
    }));
    assert_reads_like_clean_file(clean_file_with_rows_mapped(|cells| {
        cells.into_iter().rev().collect::<Vec<_>>().join("\t")
    }));
    assert_reads_like_clean_file(clean_file_with_rows_mapped(|cells| {
        format!("notes\t{}\t", cells.join(" \t "))
    }));
    assert_reads_like_clean_file(clean_file_with_rows_mapped(|cells| {
        format!("| {} |", cells.join(" | "))
    }));
}

#[test]
fn rows_lined_up_or_added_by_hand_are_read() {
    assert_reads_like_clean_file(CLEAN_SCORE_FILE.replace('\t', "    "));
    assert_reads_like_clean_file(CLEAN_SCORE_FILE.replace('\t', " "));
    assert_reads_like_clean_file(CLEAN_SCORE_FILE.replace("Renée\t", "Renée\t\t"));
    assert_reads_like_clean_file(
        CLEAN_SCORE_FILE
            .replace("strikeout\tR2 5\t214\t2026-12-23\t", "strikeout, R2 5, 214, 2026-12-23, "),
    );
}

#[test]
fn titles_gaps_and_a_moved_or_missing_header_do_no_harm() {
    let (header, rows) = CLEAN_SCORE_FILE.split_once('\n').unwrap();
    assert_reads_like_clean_file(format!(
        "Best of the house\n\n{}",
        CLEAN_SCORE_FILE.replace("game\tname", "Game\tNAME ").replace('\n', "\n\n")
    ));
    assert_reads_like_clean_file(format!(
        "sep=;\n```\n{}```\n;;;;\n# the end\n",
        CLEAN_SCORE_FILE.replace('\t', ";")
    ));
    assert_reads_like_clean_file(format!("{rows}{header}\n"));
    assert_reads_like_clean_file(format!("{CLEAN_SCORE_FILE}{header}\n"));
    assert_reads_like_clean_file(rows);
    assert_reads_like_clean_file(rows.replace('\t', ";"));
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
    for (canonical, others) in spellings {
        others.iter().for_each(|other| {
            assert_reads_like_clean_file(CLEAN_SCORE_FILE.replace(canonical, other))
        });
    }
}

#[test]
fn an_ambiguous_date_follows_the_others_or_is_reported() {
    assert_reads_like_clean_file(
        CLEAN_SCORE_FILE.replace("2026-12-25", "25/12/2026").replace("2026-02-01", "01/02/2026"),
    );
    assert_reads_like_clean_file(
        CLEAN_SCORE_FILE.replace("2026-12-25", "12/25/2026").replace("2026-02-01", "2/1/2026"),
    );
    let (entries, problems) = parse_scores(CLEAN_SCORE_FILE.replace("2026-02-01", "01/02/2026"));
    assert_eq!(entries[1], Entry { date: None, ..clean_file_entries().remove(1) });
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
        let file = format!("{CLEAN_SCORE_FILE}{broken}");
        let saved_file = file_with_entry(file.as_bytes(), &strikeout_win("\"Al\""));
        assert!(saved_file.starts_with(format!("{file}\n").as_bytes()));
        let (entries, problems) = parse_scores(saved_file);
        assert_eq!(
            entries,
            [clean_file_entries(), vec![strikeout_win("\"Al\"")]].concat(),
            "{broken}"
        );
        assert!(
            problems.len() == 1 && problems[0].starts_with("highscores.txt, line 5: "),
            "{problems:?}"
        );
    }
}

#[test]
fn a_comment_is_no_score_but_a_name_may_start_like_one() {
    assert_reads_like_clean_file(format!("# name, score\n{CLEAN_SCORE_FILE}#classic\tAl\t7\n"));
    assert_eq!(
        parse_scores(file_with_entry(b"# My scores\n", &strikeout_win("Al"))),
        (vec![strikeout_win("Al")], vec![])
    );
    assert_eq!(parse_scores("name,score\n#1 fan,7\n# the end").0.len(), 1);
}

#[test]
fn rows_above_the_header_are_read_or_reported() {
    assert_eq!(parse_scores("Al\t7\nBo\t8\nname\tscore\n").0.len(), 2);
    let (entries, problems) = parse_scores(format!("classic\tAl\t12o\n{CLEAN_SCORE_FILE}"));
    assert!(
        entries == clean_file_entries() && problems.len() == 1 && problems[0].contains("line 1")
    );
}

#[test]
fn a_number_split_by_the_separator_is_reported() {
    assert!(
        parse_scores("game,name,score\nclassic,Al,1,200\n").1[0]
            .contains("'200' stands outside the columns")
    );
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
fn a_score_ending_in_a_separator_and_three_zeros_is_reported_as_ambiguous() {
    for (cell, used) in [("58.000", 58), ("58,000", 58_000)] {
        for file in [format!("name\tscore\nAl\t{cell}"), format!("Bo 1\nAl {cell}")] {
            let (entries, problems) = parse_scores(file);
            assert_eq!(entries.last().unwrap().score, used);
            assert!(problems[0].contains("line 2") && problems[0].contains("could be 58 or 58000"));
        }
    }
}

#[test]
fn an_older_file_gets_the_columns_for_levels_only_with_a_new_row_that_has_them() {
    let with_levels_and_time =
        |entry| Entry { from: Some(30), to: Some(35), seconds: Some(61), ..entry };
    let saved_file =
        file_with_entry(CLEAN_SCORE_FILE.as_bytes(), &with_levels_and_time(strikeout_win("Al")));
    assert!(saved_file.starts_with(CLEAN_SCORE_FILE.as_bytes()));
    assert_eq!(
        parse_scores(saved_file),
        ([clean_file_entries(), vec![with_levels_and_time(strikeout_win("Al"))]].concat(), vec![])
    );
    let old_entry = clean_file_entries().remove(1);
    assert_eq!(
        file_with_entry_updated(
            CLEAN_SCORE_FILE.as_bytes(),
            &old_entry,
            &with_levels_and_time(old_entry.clone())
        ),
        CLEAN_SCORE_FILE.as_bytes()
    );
}

#[test]
fn a_run_keeps_one_row_even_if_its_old_row_lacks_a_column() {
    let old_entry = Entry::new(TableId::default_table(), "Al".into(), 7);
    let new_entry = Entry { score: 9, rules: Some(RulesTag::Custom), ..old_entry.clone() };
    assert_eq!(
        parse_scores(file_with_entry_updated(b"name,score\nAl,7\n", &old_entry, &new_entry)),
        (vec![new_entry], vec![])
    );
}

#[test]
fn a_column_is_added_only_when_an_entry_would_change_its_meaning_without_it() {
    let file = b"name,score\nAl,7\n";
    assert_eq!(
        file_with_entry(file, &clean_file_entries()[0]),
        "name,score\nAl,7\nRenée,1237\n".as_bytes()
    );
    assert_eq!(
        file_with_entry(file, &strikeout_win("Bo")),
        b"name,score\nAl,7\nname,score,game,rules\nBo,230,strikeout,custom\n"
    );
}

#[test]
fn a_continued_run_updates_its_own_line_and_keeps_a_note_beside_it() {
    let file = clean_file_with_rows_mapped(|cells| format!("{};a note", cells.join(";")));
    let old_entry = clean_file_entries().remove(1);
    let similar_row = "classic;Kim, II;100;12/25/2026;custom;\n";
    let updated_file = file_with_entry_updated(
        format!("{file}{similar_row}").as_bytes(),
        &old_entry,
        &Entry { score: 180, ..old_entry.clone() },
    );
    assert_eq!(
        String::from_utf8(updated_file).unwrap(),
        file.replace(";100;", ";180;") + similar_row
    );
    assert_eq!(
        file_with_entry_updated(b"", &old_entry, &old_entry),
        file_with_entry(b"", &old_entry)
    );
}

#[test]
fn an_update_keeps_a_second_column_of_points_and_a_note_past_the_last_column() {
    let file = "name,score,points\nAl,100,7,my best\n";
    let old_entry = parse_scores(file.as_bytes()).0.remove(0);
    let updated_file = file_with_entry_updated(
        file.as_bytes(),
        &old_entry,
        &Entry { score: 180, ..old_entry.clone() },
    );
    assert_eq!(String::from_utf8(updated_file).unwrap(), file.replace("100", "180"));
}

#[test]
fn the_message_for_an_unknown_game_lists_every_table() {
    let (_, problems) =
        parse_scores(format!("{CLEAN_SCORE_FILE}pinball\tAl\t100\t2026-12-25\tstandard\n"));
    assert_eq!(problems.len(), 1);
    for kind in tables() {
        assert!(problems[0].contains(&format!(" {}", kind.id)), "{problems:?}");
    }
}

#[test]
fn a_placeholder_name_is_not_offered_as_the_last_name_used() {
    let (entries, _) = parse_scores(b"classic\tAl\t100\nstrikeout\tPlayer 2\t200\n");
    assert_eq!(
        (entries.len(), last_name(&entries, &TableId::default_table(), today())),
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
    let entries = [
        strikeout_win("first"),
        clean_file_entries().remove(1),
        strikeout_win("second"),
        clean_file_entries().remove(0),
    ];
    let home = tempfile::tempdir().unwrap();
    let mut file = ScoreFile::load(&crate::store::Paths::inside(home.path()), tables());
    file.entries = entries.into();
    let ranked_names: Vec<_> = file.ranked().iter().map(|entry| entry.name.as_str()).collect();
    assert_eq!(ranked_names, ["Renée", "Kim, II", "first", "second"]);
}

#[test]
fn a_mostly_junk_file_can_still_be_read_and_added_to() {
    let file = format!("{CLEAN_SCORE_FILE}{}classic\tAl\t7\n", "junk \"3\n".repeat(3000));
    let (entries, problems) =
        parse_scores(file_with_entry(file.as_bytes(), &strikeout_win("Bo, \"Jr\"")));
    assert_eq!(
        (entries.len(), problems.last().unwrap().as_str()),
        (5, "highscores.txt: 2950 more problems")
    );
}
