//! Levels as text to pass on. It is the format of a file, so it can also be saved as one.

use std::path::Path;

use super::read::{read_document, with_tidy_captions};
use super::write;
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::{Area, Document, Page};
use crate::rules::brickout::level::{GRID, Level};
use crate::store::{Problems, loose};

/// Room for some two thousand levels.
const MAX_BYTES: usize = 1 << 20;
/// It begins the note after a level that stands for only a part of one.
const AREA_NOTE: &str = "Area:";
const SOURCE: &str = "The pasted text";

/// What was found in pasted text.
pub struct Pasted {
    /// There is at least one.
    pub levels: Vec<Level>,
    /// The part of the one level that was copied, if not all of it was.
    pub area: Option<Area>,
    /// What is wrong with any levels that were left out.
    pub problems: Problems,
}

/// A level or, with an `area`, a level that has only that part.
pub fn to_text(level: &Level, area: Option<Area>) -> String {
    let Some(area @ Area { first, last }) = area else {
        return write(&Document::of([level.clone()]));
    };
    let mut part =
        Level { title: level.title.clone(), author: level.author.clone(), ..Level::default() };
    area.copy(level, area, &mut part);
    let [top, bottom, left, right] =
        [first.row, last.row, first.column, last.column].map(|it| it + 1);
    format!(
        "{}{AREA_NOTE} rows {top} to {bottom}, columns {left} to {right}\n",
        write(&Document::of([part]))
    )
}

/// Reads text that may have been through a chat. What stands before or after a level is dropped.
pub fn from_text(text: &str) -> Result<Pasted, Problems> {
    if text.len() > MAX_BYTES {
        return Err(Problems::of_file(Path::new(SOURCE), "it is over 1 MB. Pass it on as a file."));
    }
    let (document, problems) = read_document(&without_chat_prefix(text));
    let problems = problems.in_file(Path::new(SOURCE));
    let levels: Vec<_> = document.levels().into_iter().map(with_tidy_captions).collect();
    if levels.is_empty() {
        return Err(problems);
    }
    let area = match document.pages.first().map(AsRef::as_ref) {
        Some(Page::Whole { notes, .. }) if document.pages.len() == 1 => {
            notes.lines().find_map(read_area)
        }
        _ => None,
    };
    Ok(Pasted { levels, area, problems })
}

/// The text without what a chat puts before its lines, such as `> ` or `[21:04] Sam: `. The prefix is
/// whatever stands before the first `Level:`, and each line that starts the same way loses it.
fn without_chat_prefix(text: &str) -> String {
    let prefix = text.lines().find_map(text_before_level_keyword).unwrap_or_default();
    let lines = text.lines().map(|line| strip_like(line, prefix).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

fn text_before_level_keyword(line: &str) -> Option<&str> {
    let before = &line[..line.to_ascii_lowercase().rfind("level:")?];
    // In "Try this level:" the word is part of a sentence.
    let is_in_sentence = before.trim_end().ends_with(char::is_alphabetic);
    (!is_in_sentence).then_some(before)
}

/// Removes `prefix` from the line, where any digit matches any other, so that times may differ.
fn strip_like<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = line.chars();
    for expected in prefix.trim_end().chars() {
        let found = rest.next()?;
        if found != expected && !(found.is_ascii_digit() && expected.is_ascii_digit()) {
            return None;
        }
    }
    let spacing = &prefix[prefix.trim_end().len()..];
    Some(rest.as_str().strip_prefix(spacing).unwrap_or(rest.as_str()))
}

fn read_area(line: &str) -> Option<Area> {
    let words = loose::trim(line).strip_prefix(AREA_NOTE)?.split(|it: char| !it.is_ascii_digit());
    let numbers: Vec<u32> =
        words.filter_map(|word| word.parse::<u32>().ok()?.checked_sub(1)).collect();
    let [top, bottom, left, right] = numbers[..] else { return None };
    let area = Area::between(Slot { row: top, column: left }, Slot { row: bottom, column: right });
    (area.last.row < GRID.rows && area.last.column < GRID.columns).then_some(area)
}
