//! The blocks of extras in a level file, each a heading and the lines under it.

use std::sync::Arc;

use super::{ExtraLine, apply_line, lines_of};
use crate::i18n::{Message, msg};
use crate::rules::brickout::editing::{Document, Page};
use crate::store::levels::caption::{MAX_CAPTION_CHARS, caption};
use crate::store::text::Line;
use crate::store::{Problems, loose};
use crate::words::quoted;

/// The part of a heading before its title is no longer than this.
const MAX_HEADING_START_BYTES: usize = 100;
/// How many letters and digits of a heading's title must agree with the level's.
const COMPARED_TITLE_LETTERS: usize = 40;

/// The heading of a level's extras: `Brickout level 3: Have a Heart`. The title may be left out.
/// With it, extras cannot go to the wrong level after someone has inserted a level by hand.
#[derive(Clone, Copy)]
pub struct Heading<'a> {
    number: usize,
    title: &'a str,
}

impl<'a> Heading<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (start, title) = text.split_once([':', '：']).unwrap_or((text, ""));
        if start.len() > MAX_HEADING_START_BYTES || !start.starts_with(['B', 'b', 'Ｂ', 'ｂ']) {
            return None;
        }
        let start = loose::normalized_keyword(start);
        Some(Self { number: start.strip_prefix("brickoutlevel")?.parse().ok()?, title })
    }

    fn names(&self, page: &Page) -> bool {
        let comparable = |title: &str| {
            let start = title.chars().take(MAX_CAPTION_CHARS);
            let letters: String =
                start.filter(|it| it.is_alphanumeric()).take(COMPARED_TITLE_LETTERS).collect();
            letters.to_lowercase()
        };
        let title = comparable(self.title);
        title.is_empty() || page.level().is_none_or(|level| comparable(&level.title) == title)
    }
}

/// One level's extras as they stand in a file.
pub struct Block<'a> {
    pub heading: Heading<'a>,
    pub heading_line: Line<'a>,
    pub lines: Vec<Line<'a>>,
    /// The number of levels that precede the block in the file.
    pub levels_before: usize,
}

/// Gives each level its extras. Whatever cannot be used is reported, and kept in the document.
pub fn apply_blocks(blocks: &[Block], document: &mut Document, problems: &mut Problems) {
    // In sets that were joined into one file, the numbers start again after each set's extras.
    let mut levels_in_earlier_sets = 0;
    for blocks_of_set in blocks.chunk_by(|a, b| a.levels_before == b.levels_before) {
        for block in blocks_of_set {
            match find_page(block.heading, levels_in_earlier_sets, document) {
                Some(index) => apply_block(
                    block,
                    index + 1,
                    Arc::make_mut(&mut document.pages[index]),
                    problems,
                ),
                None => {
                    let line = block.heading_line;
                    problems.add(line.number, || mismatch_message(block.heading, document));
                    let lines = [&line].into_iter().chain(&block.lines);
                    document.unplaced_extras.extend(lines.map(|line| line.text.into()));
                }
            }
        }
        levels_in_earlier_sets = blocks_of_set[0].levels_before;
    }
}

/// The index of the page that a heading names.
fn find_page(
    heading: Heading,
    levels_in_earlier_sets: usize,
    document: &Document,
) -> Option<usize> {
    let index_in_set = heading.number.checked_sub(1)?;
    let candidates = [index_in_set.saturating_add(levels_in_earlier_sets), index_in_set];
    candidates
        .into_iter()
        .find(|&it| document.pages.get(it).is_some_and(|page| heading.names(page)))
}

/// The message for a heading that names no page.
fn mismatch_message(Heading { number, .. }: Heading, document: &Document) -> Message {
    let page = number.checked_sub(1).and_then(|index| document.pages.get(index));
    let advice = match page.and_then(|page| page.level()) {
        Some(level) => msg!(
            "level {number} is called {title}. Correct the number or the title.",
            number,
            title = quoted(&caption(&level.title))
        ),
        None => msg!("there is no level {number}. Correct the number.", number),
    };
    msg!("these extras are left out: {advice}", advice)
}

fn apply_block(block: &Block, level_number: usize, page: &mut Page, problems: &mut Problems) {
    let (level, unread_extras) = match page {
        Page::Whole { level, unread_extras, .. } => (level, unread_extras),
        Page::Damaged { unread_extras, .. } => {
            return unread_extras.extend(block.lines.iter().map(|line| line.text.into()));
        }
    };
    for line in &block.lines {
        let is_used = ExtraLine::parse(line.text).and_then(|extra| match extra {
            Some(extra) => apply_line(&extra, level).map(|()| true),
            None => Ok(false),
        });
        if let Err(advice) = &is_used {
            problems.add(line.number, || {
                msg!(
                    "level {number} plays without this: {advice}",
                    number = level_number,
                    advice = advice.clone()
                )
            });
        }
        if is_used != Ok(true) {
            unread_extras.push(line.text.into());
        }
    }
}

/// The text that follows the last level of a file. It is empty for a plain LBreakout set.
pub fn write_blocks(document: &Document) -> String {
    let mut lines = Vec::new();
    for (number, page) in (1..).zip(&document.pages) {
        let extras = page.level().map(lines_of).unwrap_or_default();
        if !extras.is_empty() || !page.unread_extras().is_empty() {
            let title = page.level().map(|level| caption(&level.title)).unwrap_or_default();
            lines.push(format!("\nBrickout level {number}: {title}").trim_end().to_owned());
            lines.extend(extras.iter().map(ExtraLine::to_text));
            lines.extend_from_slice(page.unread_extras());
        }
    }
    lines.extend_from_slice(&document.unplaced_extras);
    lines.into_iter().map(|line| line + "\n").collect()
}
