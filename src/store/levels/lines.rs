//! Sorts the lines of a level file: keywords, level codes, and all the others.

use std::borrow::Cow;

use super::code;
use super::extras::Heading;
use crate::rules::brickout::level::GRID;
use crate::store::loose;
use crate::store::text::Line;

/// Lines longer than this are not checked for a keyword such as `Level:`.
const MAX_KEYWORD_LINE_BYTES: usize = 100;

/// What starts a part of a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyword {
    Level,
    Bricks,
    Bonus,
    /// The heading of a level's extras.
    Extras,
    /// A line that holds one or more level codes.
    Code,
}

/// A line that is not empty, and the keyword on it, if any.
#[derive(Clone, Copy)]
pub struct NonBlankLine<'a> {
    /// The line with its text trimmed.
    pub line: Line<'a>,
    pub untrimmed_text: &'a str,
    pub keyword: Option<Keyword>,
}

impl<'a> NonBlankLine<'a> {
    /// Classifies a line, or returns `None` if it is blank.
    pub fn of(line: Line<'a>) -> Option<Self> {
        let text = loose::trim(line.text);
        let non_blank_line = Self {
            line: Line { text, ..line },
            untrimmed_text: line.text,
            keyword: parse_keyword(text),
        };
        (!text.is_empty()).then_some(non_blank_line)
    }

    /// Returns the line as a grid row, without the heading's `indentation`. Leading and trailing
    /// spaces count as empty cells only if the row would be too short without them.
    pub fn cells(&self, indentation: &str) -> Cow<'a, str> {
        let trimmed_row = loose::normalized(self.line.text);
        if trimmed_row.chars().count() >= GRID.columns as usize {
            return trimmed_row;
        }
        loose::normalized(
            self.untrimmed_text.strip_prefix(indentation).unwrap_or(self.untrimmed_text),
        )
    }

    /// Whether the line starts a level or its extras. `Bricks:` starts one whose heading is
    /// damaged.
    pub fn starts_a_part(&self) -> bool {
        !matches!(self.keyword, None | Some(Keyword::Bonus))
    }

    pub fn indentation(&self) -> &'a str {
        &self.untrimmed_text[..self.untrimmed_text.len() - self.untrimmed_text.trim_start().len()]
    }
}

/// Returns the keyword on a line, if any. Only `Level:` may be followed by other text.
fn parse_keyword(text: &str) -> Option<Keyword> {
    if Heading::parse(text).is_some() {
        return Some(Keyword::Extras);
    }
    if code::codes_in(text).next().is_some() {
        return Some(Keyword::Code);
    }
    if text.len() > MAX_KEYWORD_LINE_BYTES {
        return None;
    }
    let (word, rest) = text.split_once([':', '：'])?;
    match loose::normalized_keyword(word).as_ref() {
        "level" => Some(Keyword::Level),
        "bricks" if rest.is_empty() => Some(Keyword::Bricks),
        "bonus" if rest.is_empty() => Some(Keyword::Bonus),
        _ => None,
    }
}
