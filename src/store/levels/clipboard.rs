//! Converts levels to and from clipboard text, which has the same format as a level file.

use std::path::Path;

use super::caption::with_tidy_captions;
use super::read::{NO_LEVELS_MESSAGE, read_document};
use super::write;
use crate::i18n::{Phrase, msg};
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::{Document, Page};
use crate::rules::brickout::level::{Area, GRID, Level};
use crate::store::{Problems, loose};

/// The size limit for pasted text, which is enough for about two thousand levels.
const MAX_PASTED_BYTES: usize = 1 << 20;
/// The prefix of the line that says which rectangle of a level was copied.
const COPIED_AREA_PREFIX: &str = "Area:";
const PASTED_TEXT_LABEL: Phrase = msg!("The pasted text");

/// The levels that were parsed from pasted text.
pub struct Pasted {
    /// The pasted levels. This list is never empty.
    pub levels: Vec<Level>,
    /// The rectangle that was copied, if the text holds only part of a single level.
    pub area: Option<Area>,
    /// The problems with any damaged levels that were skipped.
    pub problems: Problems,
}

/// Returns a level as clipboard text. With an `area`, only that rectangle is included.
pub fn to_text(level: &Level, area: Option<Area>) -> String {
    let Some(area @ Area { first, last }) = area else {
        return write(&Document::of([level.clone()]));
    };
    let mut cropped_level =
        Level { title: level.title.clone(), author: level.author.clone(), ..Level::default() };
    cropped_level.copy_area(level, area, area);
    let [top, bottom, left, right] =
        [first.row, last.row, first.column, last.column].map(|it| it + 1);
    format!(
        "{}{COPIED_AREA_PREFIX} rows {top} to {bottom}, columns {left} to {right}\n",
        write(&Document::of([cropped_level]))
    )
}

/// Parses pasted levels, ignoring chat prefixes and any text before or after a level.
pub fn from_text(text: &str) -> Result<Pasted, Problems> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(problem_with_text(msg!("it is over 1 MB. Pass it on as a file.")));
    }
    let (document, problems) = read_document(&without_chat_prefix(text));
    let problems = problems.in_source(&PASTED_TEXT_LABEL);
    let levels: Vec<_> = document.levels().into_iter().map(with_tidy_captions).collect();
    if levels.is_empty() {
        return Err(problems);
    }
    let copied_area = match document.pages.first().map(AsRef::as_ref) {
        Some(Page::Whole { notes, .. }) if document.pages.len() == 1 => {
            notes.lines().find_map(parse_copied_area)
        }
        _ => None,
    };
    Ok(Pasted { levels, area: copied_area, problems })
}

/// Whether `from_text` failed because nothing in the text looks like a level.
pub fn found_no_level(problems: &Problems) -> bool {
    *problems == problem_with_text(NO_LEVELS_MESSAGE)
}

fn problem_with_text(problem: Phrase) -> Problems {
    Problems::of_file(Path::new(""), problem).in_source(&PASTED_TEXT_LABEL)
}

/// Removes the prefix that a chat program puts before each line, such as `> ` or `[21:04] Sam: `.
/// The prefix is taken to be whatever precedes the first `Level:`.
fn without_chat_prefix(text: &str) -> String {
    let chat_prefix = text.lines().find_map(text_before_level_keyword).unwrap_or_default();
    let stripped_lines =
        text.lines().map(|line| strip_prefix_ignoring_digits(line, chat_prefix).unwrap_or(line));
    stripped_lines.collect::<Vec<_>>().join("\n")
}

fn text_before_level_keyword(line: &str) -> Option<&str> {
    let before_keyword = &line[..line.to_ascii_lowercase().rfind("level:")?];
    // In "Try this level:", "level:" is part of a sentence and is not the keyword.
    let is_in_sentence = before_keyword.trim_end().ends_with(char::is_alphabetic);
    (!is_in_sentence).then_some(before_keyword)
}

/// Removes `prefix` from the line. Any digit matches any other, so that timestamps may differ.
fn strip_prefix_ignoring_digits<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    let mut line_chars = line.chars();
    for prefix_char in prefix.trim_end().chars() {
        let line_char = line_chars.next()?;
        if line_char != prefix_char && !(line_char.is_ascii_digit() && prefix_char.is_ascii_digit())
        {
            return None;
        }
    }
    let trailing_spaces = &prefix[prefix.trim_end().len()..];
    Some(line_chars.as_str().strip_prefix(trailing_spaces).unwrap_or(line_chars.as_str()))
}

fn parse_copied_area(line: &str) -> Option<Area> {
    let digit_runs =
        loose::trim(line).strip_prefix(COPIED_AREA_PREFIX)?.split(|it: char| !it.is_ascii_digit());
    let zero_based_bounds: Vec<u32> =
        digit_runs.filter_map(|word| word.parse::<u32>().ok()?.checked_sub(1)).collect();
    let [top, bottom, left, right] = zero_based_bounds[..] else { return None };
    let area = Area::between(Slot { row: top, column: left }, Slot { row: bottom, column: right });
    area.fits_in(GRID).then_some(area)
}
