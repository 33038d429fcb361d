//! Tests of score files that are a plain list of names and scores, with no header.

use super::tests::{file_with_entry, parse_scores, strikeout_win};
use super::{Entry, TableId};

#[test]
fn names_alone_are_classic_wins_and_are_written_out_in_full() {
    let file_text = "Renée\r\nKim, II\r\n\r\n=李";
    let classic_wins = ["Renée", "Kim, II", "=李"]
        .map(|name| Entry::new(TableId::default_table(), name.into(), 100));
    assert_eq!(parse_scores(file_text), (classic_wins.to_vec(), vec![]));
    let saved_file =
        String::from_utf8(file_with_entry(file_text.as_bytes(), &strikeout_win("Al"))).unwrap();
    assert!(saved_file.contains("\ttier\r\nclassic\tRenée\t100\t\t\t\t\t\t\r\n"), "{saved_file}");
    assert_eq!(
        parse_scores(saved_file),
        ([&classic_wins[..], &[strikeout_win("Al")]].concat(), vec![])
    );
}

fn names_and_scores(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let (entries, problems) = parse_scores(bytes);
    assert_eq!(problems, [""; 0]);
    entries.iter().map(|entry| format!("{}/{}", entry.name, entry.score)).collect()
}

#[test]
fn a_plain_list_is_read_with_any_title_rank_and_separator() {
    for separator in [" ", ",", ", ", "\t", " | ", ";", "   ", ": ", " - ", "=", " ..... ", "\",\""]
    {
        for title in ["", "# Best\n", "Our champions\n", "Our champions\n=====\n\n"] {
            for [first, second] in
                [["", ""], ["1. ", "2. "], ["#1 ", "#1 "], ["1) ", "2) "], ["- "; 2]]
            {
                let file_text =
                    format!("{title}{first}Kim L.{separator}410\n{second}R2{separator}35\n");
                assert_eq!(names_and_scores(&file_text), ["Kim L./410", "R2/35"], "{file_text}");
                let saved_file = file_with_entry(file_text.as_bytes(), &strikeout_win("Al 2"));
                assert!(saved_file.starts_with(title.as_bytes()), "{file_text}");
                assert_eq!(
                    names_and_scores(saved_file),
                    ["Kim L./410", "R2/35", "Al 2/230"],
                    "{file_text}"
                );
            }
        }
    }
    assert_eq!(names_and_scores("Player 2: 1,240\n\nKim 7"), ["Player 2/1240", "Kim/7"]);
    assert_eq!(names_and_scores("1. Kim\n2. R2D2\n"), ["Kim/100", "R2D2/100"]);
    assert_eq!(names_and_scores("Name Score\nKim Lee 410\nR2 5 35"), ["Kim Lee/410", "R2 5/35"]);
}

#[test]
fn an_unparsable_list_line_is_reported_and_never_rewritten() {
    let bad_score_lines = [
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
    let scored_list_cases = bad_score_lines.map(|line| (format!("Al,7\n{line}\nBo,8\n"), line, 2));
    let name_and_title_cases = [
        ("Al\nAgent 7\nBo\n".into(), "Agent 7", 2),
        ("Top 10\n\nAl 7\nBo 8\n".into(), "Top 10", 1),
        ("Winners\n\nAl\nBo\n".into(), "Winners", 1),
    ];
    for (file_text, line, number) in scored_list_cases.into_iter().chain(name_and_title_cases) {
        let (entries, problems) = parse_scores(&file_text);
        assert_eq!(Vec::from_iter(entries.iter().map(|it| &it.name)), ["Al", "Bo"], "{file_text}");
        let expected_message = format!("line {number}: '{line}' is kept but not counted");
        assert!(problems.len() == 1 && problems[0].contains(&expected_message), "{problems:?}");
        let saved_file =
            String::from_utf8(file_with_entry(file_text.as_bytes(), &strikeout_win("Cy"))).unwrap();
        assert!(saved_file.lines().any(|kept| kept == line), "{saved_file}");
        let (entries, problems) = parse_scores(saved_file);
        assert_eq!((entries.len(), problems.len()), (3, 1), "{file_text}");
    }
}

#[test]
fn a_header_with_invisible_or_full_width_characters_is_not_taken_for_a_list() {
    for header in ["score\tNa\u{ad}me", "score\tＰｌａｙｅｒ"] {
        assert_eq!(names_and_scores(format!("{header}\n240\tAda\n")), ["Ada/240"], "{header}");
    }
}
