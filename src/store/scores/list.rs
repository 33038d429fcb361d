//! A score file with no header and no `game` column: a plain list, with one Classic win on each line.
//!
//! Every line is parsed as an optional rank, a name, and an optional score after spaces or
//! punctuation, as in `1. Ada - 240`. A line with any other number in it is reported. So is a line
//! without a score when most lines have one, and the reverse.

use super::cells::{CELL_SEPARATORS, MAX_SCORE_LINE_BYTES};
use super::layout::{ParsedScoreRow, ScoreRowError};
use super::{Entry, TableId, TableKind, name, number};
use crate::store::loose;
use crate::store::text::{self, Line};

/// The score given to a line that has only a name: that of clearing one standard wall of bricks.
const SCORE_FOR_NAME_ONLY: u64 = 100;
/// The punctuation that may stand between a rank, a name and a score.
const NAME_SCORE_SEPARATORS: [char; 12] =
    [':', '：', '=', '-', '–', '—', '|', ',', ';', '>', '→', '"'];
/// The characters that may stand between the digits of a score.
const DIGIT_SEPARATORS: [char; 4] = [',', '.', '\'', '’'];

/// The result of parsing one line of a plain list of scores. `None` is a blank line, a comment or
/// the title.
type ScoreListLine = Option<Result<ParsedScoreRow, ScoreRowError>>;

/// A line of a plain score list, split into its name, separator and score.
#[derive(Clone, Copy)]
struct NameAndScore<'a> {
    name: &'a str,
    /// The spaces and punctuation between the name and the score.
    separator: &'a str,
    score: Option<&'a str>,
}

/// Parses a plain list of scores, and returns each line with its parse result.
pub fn read<'a>(
    text: &'a str,
    kinds: &[TableKind],
) -> impl Iterator<Item = (Line<'a>, ScoreListLine)> {
    let mut list_position = 0;
    let mut lines: Vec<_> = text::lines(text)
        .map(|line| {
            if is_blank_or_comment(line.text) {
                return (line, None);
            }
            list_position += 1;
            (line, Some(parse_list_line(line.text, list_position, kinds)))
        })
        .collect();

    if let Some(index) = index_of_possible_title(&lines) {
        let title_line = lines[index].1.take();
        let title_has_no_score = matches!(title_line, Some(Ok(NameAndScore { score: None, .. })));
        if !title_has_no_score || !most_have_a_score(&lines) {
            lines[index].1 = Some(Err(ScoreRowError::PossibleTitle));
        }
    }
    let list_has_scores = most_have_a_score(&lines);
    let has_comma_separator =
        parsed_lines(&lines).any(|name_and_score| name_and_score.separator.trim() == ",");

    let to_row = move |name_and_score: NameAndScore| match name_and_score.score {
        None if list_has_scores => Err(ScoreRowError::Score),
        Some(_) if !list_has_scores => Err(ScoreRowError::NumberInName),
        // If commas separate names from scores, `Player 1,240` could mean a score of 240 or 1240.
        Some(score) if has_comma_separator && score.contains(',') => {
            Err(ScoreRowError::NumberInName)
        }
        _ => Ok(to_classic_row(name_and_score)),
    };
    lines.into_iter().map(move |(line, split)| (line, split.map(|split| split.and_then(to_row))))
}

/// A line paired with the result of splitting it into name and score, or with `None` if it is
/// blank.
type SplitScoreLine<'a> = (Line<'a>, Option<Result<NameAndScore<'a>, ScoreRowError>>);

fn parsed_lines<'a>(lines: &[SplitScoreLine<'a>]) -> impl Iterator<Item = NameAndScore<'a>> {
    lines.iter().filter_map(|(_, name_and_score)| name_and_score.and_then(Result::ok))
}

fn most_have_a_score(lines: &[SplitScoreLine]) -> bool {
    let scored_line_count =
        parsed_lines(lines).filter(|name_and_score| name_and_score.score.is_some()).count();
    2 * scored_line_count > parsed_lines(lines).count()
}

/// Returns the index of the first non-blank line if it may be a title: either it alone is followed
/// by a blank line, or it is the only line without a score.
fn index_of_possible_title(lines: &[SplitScoreLine]) -> Option<usize> {
    let mut non_blank_indices = (0..lines.len()).filter(|&index| lines[index].1.is_some());
    let first_line_index = non_blank_indices.next()?;
    let second_line_index = non_blank_indices.next()?;
    let third_line_index = non_blank_indices.next();
    let has_blank_after_first = second_line_index > first_line_index + 1;
    let is_only_first_set_apart =
        has_blank_after_first && third_line_index == Some(second_line_index + 1);
    let first_lacks_score =
        matches!(lines[first_line_index].1, Some(Ok(NameAndScore { score: None, .. })));
    let others_have_scores = parsed_lines(&lines[second_line_index..])
        .all(|name_and_score| name_and_score.score.is_some());
    let is_only_one_without_score = first_lacks_score
        && others_have_scores
        && (has_blank_after_first || third_line_index.is_some());
    (is_only_first_set_apart || is_only_one_without_score).then_some(first_line_index)
}

/// Splits one line into a name and a score. `position` is its position in the list, counted from 1.
fn parse_list_line<'a>(
    line: &'a str,
    position: u32,
    kinds: &[TableKind],
) -> Result<NameAndScore<'a>, ScoreRowError> {
    if line.len() > MAX_SCORE_LINE_BYTES {
        return Err(ScoreRowError::TooLong);
    }
    if looks_like_table_row(line, kinds) {
        return Err(ScoreRowError::Score);
    }
    let name_and_score = split_off_score(without_rank(loose::trim(line), position));
    let NameAndScore { name, separator, score } = name_and_score;
    let is_score_negative = separator.ends_with(" -");
    if is_score_negative || score.is_some_and(|score| number::read(score).is_none()) {
        return Err(ScoreRowError::Score);
    }
    // In `Player 2: 240` the colon shows where the name ends. In `Player 2 240` nothing does.
    let name_may_have_number = !separator.trim_matches(' ').is_empty()
        && !name.contains(separator.trim_matches(' '))
        && !name.starts_with(char::is_numeric);
    let mut name_words = name.split(|c: char| !c.is_alphanumeric());
    let name_has_number = name_words.any(|word| word.starts_with(char::is_numeric));
    if name.is_empty()
        || name.contains(char::is_control)
        || (name_has_number && !name_may_have_number)
    {
        return Err(ScoreRowError::NumberInName);
    }
    Ok(name_and_score)
}

/// Removes a leading rank such as `1.` or `#2`, or a bullet. A number above `position` is not a
/// rank.
fn without_rank(line: &str, position: u32) -> &str {
    let line = line.trim_start_matches('"');
    if let Some(rest) = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)) {
        return rest.trim_start();
    }
    let without_hash_sign = line.strip_prefix('#').unwrap_or(line);
    let after_digits = without_hash_sign.trim_start_matches(|c: char| c.is_ascii_digit());
    let rank = without_hash_sign[..without_hash_sign.len() - after_digits.len()].parse::<u32>();
    let rest = after_digits.trim_start_matches(|c| is_separator(c) || c == '.' || c == ')');
    let is_rank = rank.is_ok_and(|rank| rank <= position) && rest.len() < after_digits.len();
    if is_rank { rest } else { line }
}

fn split_off_score(line: &str) -> NameAndScore<'_> {
    let line = line.trim_end_matches(|c| is_separator(c) || c == '"');
    let before_number =
        line.trim_end_matches(|c: char| c.is_numeric() || DIGIT_SEPARATORS.contains(&c));
    let mut score_text = &line[before_number.len()..];
    if before_number.ends_with(char::is_alphabetic) {
        // In `R2,240` the first digit belongs to the name.
        score_text = score_text.trim_start_matches(char::is_numeric);
    }
    let score_text = score_text.trim_start_matches(DIGIT_SEPARATORS);
    if score_text.is_empty() {
        return NameAndScore { name: line, separator: "", score: None };
    }
    let before_score = &line[..line.len() - score_text.len()];
    let mut name = before_score.trim_end_matches(is_separator);
    // Strip a row of dots before the score, but keep the single dot in a name such as `Ada L.`.
    if name.ends_with("..") {
        name = name.trim_end_matches('.').trim_end_matches(is_separator);
    }
    NameAndScore { name, separator: &before_score[name.len()..], score: Some(score_text) }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || NAME_SCORE_SEPARATORS.contains(&character)
}

fn to_classic_row(NameAndScore { name, score, .. }: NameAndScore) -> ParsedScoreRow {
    let points = score.and_then(number::read).unwrap_or(SCORE_FOR_NAME_ONLY);
    let entry = Entry::new(TableId::default_table(), name::from_cell(name), points);
    ParsedScoreRow { entry, date: None, warning: score.and_then(number::ambiguity_warning) }
}

fn is_blank_or_comment(line: &str) -> bool {
    has_no_content(line) || loose::trim(line).starts_with("# ")
}

/// Whether the line has no content: it is blank, only separators, an underline or a code fence.
pub fn has_no_content(line: &str) -> bool {
    let is_filler_char =
        |c: char| c.is_whitespace() || CELL_SEPARATORS.contains(&c) || matches!(c, '"' | '-' | '=');
    loose::trim(line).chars().all(is_filler_char) || loose::is_code_fence(line)
}

/// Whether the line looks like a table row: it starts with a game's id and a separator.
pub fn looks_like_table_row(line: &str, kinds: &[TableKind]) -> bool {
    line.split_once(CELL_SEPARATORS).is_some_and(|(first, rest)| {
        TableId::parse(first, kinds).is_some() && !has_no_content(rest)
    })
}
