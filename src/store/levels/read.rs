//! Parses a level set. A damaged level is reported and skipped, and the others keep their numbers.

use std::iter::Peekable;
use std::path::Path;
use std::sync::Arc;

use super::caption::with_tidy_captions;
use super::code;
use super::extras::{self, Block, Heading};
use super::lines::{Keyword, NonBlankLine};
use crate::i18n::{Message, Phrase, msg};
use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::{Document, Page};
use crate::rules::brickout::level::{Bonus, Cells, GRID, Level, Symbol};
use crate::store::text::{self, Line};
use crate::store::{Problems, loose};
use crate::words::quoted;

pub(super) const NO_LEVELS_MESSAGE: Phrase =
    msg!("it has no levels. A level starts with the line 'Level:', and a level code with 'BRK'.");
/// The most levels that a file may have, so that a junk file cannot exhaust the memory.
const MAX_LEVELS_PER_SET: usize = 50_000;
/// The most lines of extras that a file may have, with their headings, for the same reason.
const MAX_LINES_OF_EXTRAS: usize = 200_000;

/// A parse error in a level: the line number, and a message that says how to fix it.
type LevelError = (usize, Message);

/// Parses a level set, and returns the valid levels and the problems with the damaged ones.
pub fn read(text: &str) -> (Vec<Level>, Problems) {
    let (document, problems) = read_document(text);
    (document.levels().into_iter().map(with_tidy_captions).collect(), problems)
}

/// Parses a level set for editing, keeping damaged levels and notes so that they can be written
/// back.
pub fn read_document(text: &str) -> (Document, Problems) {
    let non_blank_lines = text::lines(text).filter_map(NonBlankLine::of);
    let mut parser = LevelParser {
        remaining_lines: non_blank_lines.peekable(),
        line: 0,
        lines_of_extras: 0,
        text,
    };
    let preface = parser.skip_to_level(0);
    let mut pages = Vec::new();
    let mut blocks = Vec::new();
    let mut problems = Problems::default();
    while let Some(&next) = parser.remaining_lines.peek()
        && pages.len() <= MAX_LEVELS_PER_SET
        && parser.lines_of_extras <= MAX_LINES_OF_EXTRAS
    {
        match next.keyword {
            Some(Keyword::Extras) => blocks.extend(parser.read_extras(pages.len())),
            Some(Keyword::Code) => parser.read_codes(&mut pages, &mut problems),
            _ => pages.push(parser.read_page(pages.len() + 1, &mut problems)),
        }
    }
    let pages = pages.into_iter().map(Arc::new).collect();
    let mut document = Document { preface, pages, unplaced_extras: Vec::new() };
    let file_error = |message: Message| Problems::of_file(Path::new(""), message);
    if document.pages.len() > MAX_LEVELS_PER_SET {
        document.pages.clear();
        problems = file_error(msg!(
            "it has over {limit} levels. Split it.",
            limit = MAX_LEVELS_PER_SET.to_string()
        ));
    } else if parser.lines_of_extras > MAX_LINES_OF_EXTRAS {
        document.pages.clear();
        problems = file_error(msg!(
            "it has over {limit} lines of extras. Split it.",
            limit = MAX_LINES_OF_EXTRAS.to_string()
        ));
    } else if document.pages.is_empty() {
        problems = file_error(NO_LEVELS_MESSAGE.into());
    } else {
        extras::apply_blocks(&blocks, &mut document, &mut problems);
    }
    (document, problems)
}

/// Reports a damaged level, and returns the page that keeps its text.
fn damaged_page(
    text: String,
    level_number: usize,
    (line, fix_advice): LevelError,
    problems: &mut Problems,
) -> Page {
    problems.add(line, || {
        msg!(
            "level {number} is left out: {advice}",
            number = level_number.to_string(),
            advice = fix_advice.clone()
        )
    });
    Page::Damaged {
        text,
        fix: msg!("Line {line}: {advice}", line = line.to_string(), advice = fix_advice),
        unread_extras: Vec::new(),
    }
}

/// A parser over the remaining lines of a level set file.
struct LevelParser<'a, I: Iterator> {
    text: &'a str,
    remaining_lines: Peekable<I>,
    /// The line number of the last line that was taken.
    line: usize,
    /// The number of lines of extras read so far.
    lines_of_extras: usize,
}

impl<'a, I: Iterator<Item = NonBlankLine<'a>> + Clone> LevelParser<'a, I> {
    fn take_line_if(&mut self, is_wanted: impl Fn(&NonBlankLine) -> bool) -> Option<Line<'a>> {
        let line = self.remaining_lines.next_if(is_wanted)?.line;
        self.line = line.number;
        Some(line)
    }

    /// Returns the byte offset of the next line in the text.
    fn next_line_offset(&mut self) -> usize {
        self.remaining_lines.peek().map_or(self.text.len(), |next| next.line.start)
    }

    /// Skips the version, notes or the rest of a damaged level. Returns the text skipped since
    /// `start`.
    fn skip_to_level(&mut self, start: usize) -> String {
        while self.take_line_if(|next| !next.starts_a_part()).is_some() {}
        let skipped_text =
            self.text[start..self.next_line_offset()].replace("\r\n", "\n").replace('\r', "\n");
        if loose::trim(&skipped_text).is_empty() {
            String::new()
        } else {
            format!("{}\n", skipped_text.trim_end())
        }
    }

    /// Reads a level and the notes after it.
    fn read_page(&mut self, level_number: usize, problems: &mut Problems) -> Page {
        let level_start = self.next_line_offset();
        match self.read_level() {
            Ok(level) => {
                let level_end = self.next_line_offset();
                let notes = self.skip_to_level(level_end);
                Page::Whole { level: level.into(), notes, unread_extras: Vec::new() }
            }
            Err(error) => {
                damaged_page(self.skip_to_level(level_start), level_number, error, problems)
            }
        }
    }

    /// Adds a page for each code on the next line, and reads the notes after that line.
    fn read_codes(&mut self, pages: &mut Vec<Page>, problems: &mut Problems) {
        let Some(line) = self.take_line_if(|_| true) else { return };
        for code in code::codes_in(line.text).take(MAX_LEVELS_PER_SET + 1) {
            pages.push(match code::from_code(code) {
                Ok(level) => Page::Whole {
                    level: level.into(),
                    notes: String::new(),
                    unread_extras: Vec::new(),
                },
                Err(advice) => damaged_page(
                    format!("{code}\n"),
                    pages.len() + 1,
                    (line.number, advice),
                    problems,
                ),
            });
        }
        let line_end = self.next_line_offset();
        if let Some(Page::Whole { notes: text, .. } | Page::Damaged { text, .. }) = pages.last_mut()
        {
            *text += &self.skip_to_level(line_end);
        }
    }

    /// Reads a heading of extras and the lines under it.
    fn read_extras(&mut self, levels_before: usize) -> Option<Block<'a>> {
        let heading_line = self.take_line_if(|_| true)?;
        let mut lines = Vec::new();
        while lines.len() < MAX_LINES_OF_EXTRAS
            && let Some(line) = self.take_line_if(|next| !next.starts_a_part())
        {
            lines.push(line);
        }
        self.lines_of_extras += 1 + lines.len();
        Some(Block {
            heading: Heading::parse(heading_line.text)?,
            heading_line,
            lines,
            levels_before,
        })
    }

    fn read_level(&mut self) -> Result<Level, LevelError> {
        let Some(level_heading) = self.take_line_if(|next| next.keyword == Some(Keyword::Level))
        else {
            self.take_line_if(|_| true);
            let fix_advice = msg!("put 'Level:', the author and the title before 'Bricks:'.");
            return Err((self.line, fix_advice.into()));
        };
        let [author, title] = self.read_author_and_title(level_heading.number)?;
        let bricks = self.read_grid(Keyword::Bricks, msg!("after: is no" => "brick"))?;
        let bonuses = self.read_grid(Keyword::Bonus, msg!("after: is no" => "bonus"))?;
        // Notes may follow a level, but an extra grid row means that the bonus rows are misaligned.
        let is_bonus_row = |next: &NonBlankLine| {
            read_grid_row::<Bonus>(next.line.text, 0, &mut Cells::default(), Phrase::EMPTY).is_ok()
                && next.line.text.contains('.')
        };
        if let Some(extra_row) = self.take_line_if(is_bonus_row) {
            let fix_advice =
                msg!("'Bonus:' has more than {rows} rows. Delete one.", rows = GRID.rows);
            return Err((extra_row.number, fix_advice));
        }
        Ok(Level { title, author, bricks, bonuses, ..Level::default() })
    }

    /// Reads a level's author and title lines. Either may be empty, or may look like a keyword.
    fn read_author_and_title(
        &mut self,
        level_line_number: usize,
    ) -> Result<[String; 2], LevelError> {
        let next_keywords: Vec<_> =
            self.remaining_lines.clone().take(3).map(|next| next.keyword).collect();
        let Some(caption_line_count) =
            next_keywords.iter().rposition(|&it| it == Some(Keyword::Bricks))
        else {
            while self.take_line_if(|next| next.keyword.is_none()).is_some() {}
            self.take_line_if(|next| next.keyword == Some(Keyword::Bricks));
            let fix_advice = msg!("'Level:' must be followed by an author, a title and 'Bricks:'.");
            return Err((level_line_number, fix_advice.into()));
        };
        let caption_lines: Vec<_> =
            (0..caption_line_count).filter_map(|_| self.take_line_if(|_| true)).collect();
        let bricks_line_number = self.remaining_lines.peek().map_or(0, |next| next.line.number);
        let caption_text = |line: &Line| line.text.to_owned();
        Ok(match &caption_lines[..] {
            [author, title] => [caption_text(author), caption_text(title)],
            // If only one line has text, its position shows whether it is the author or the title.
            [author] if author.number - level_line_number < bricks_line_number - author.number => {
                [caption_text(author), String::new()]
            }
            [title] => [String::new(), caption_text(title)],
            _ => Default::default(),
        })
    }

    fn read_grid<T: Symbol>(
        &mut self,
        heading: Keyword,
        cell_kind: Phrase,
    ) -> Result<Cells<T>, LevelError> {
        let heading_name = format!("{heading:?}");
        let Some(heading_line) =
            self.remaining_lines.next_if(|grid_line| grid_line.keyword == Some(heading))
        else {
            let fix_advice = msg!(
                "'{heading}:' must come after exactly {rows} rows of bricks.",
                heading = heading_name,
                rows = GRID.rows
            );
            return Err((self.line + 1, fix_advice));
        };
        self.line = heading_line.line.number;
        let mut cells = Cells::default();
        let rows_of_spaces = self.rows_of_spaces(heading_line.line);
        for row in 0..GRID.rows {
            if rows_of_spaces.contains(&row) {
                continue;
            }
            let Some(grid_line) =
                self.remaining_lines.next_if(|grid_line| grid_line.keyword.is_none())
            else {
                let fix_advice = msg!(
                    "'{heading}:' has {count} row. Make them {rows}."
                        | "'{heading}:' has {count} rows. Make them {rows}.",
                    count = row,
                    heading = heading_name,
                    rows = GRID.rows
                );
                return Err((self.line, fix_advice));
            };
            self.line = grid_line.line.number;
            read_grid_row(&grid_line.cells(heading_line.indentation()), row, &mut cells, cell_kind)
                .map_err(|fix_advice| (self.line, fix_advice))?;
        }
        Ok(cells)
    }

    /// Returns the indices of the grid rows that consist only of spaces. If the grid is complete
    /// without such lines, they are just blank lines and the result is empty.
    fn rows_of_spaces(&self, heading: Line) -> Vec<u32> {
        let is_full_width =
            |next: &NonBlankLine| next.untrimmed_text.len() >= GRID.columns as usize;
        let next_lines = self.remaining_lines.clone().take(GRID.rows as usize);
        if next_lines.take_while(is_full_width).count() == GRID.rows as usize {
            return Vec::new();
        }
        let lines_after_heading = text::lines(&self.text[heading.start..]).skip(1);
        let numbered_rows = (0..GRID.rows).zip(lines_after_heading);
        numbered_rows
            .filter(|(_, line)| {
                line.text.len() >= GRID.columns as usize && line.text.trim().is_empty()
            })
            .map(|(row, _)| row)
            .collect()
    }
}

/// Parses one grid row into `cells`. A space is an empty cell. Characters beyond the last column
/// are ignored, because some old sets have an extra column.
fn read_grid_row<T: Symbol>(
    text: &str,
    row: u32,
    cells: &mut Cells<T>,
    cell_kind: Phrase,
) -> Result<(), Message> {
    let mut symbols = text.chars().map(|symbol| if symbol == ' ' { '.' } else { symbol });
    for column in 0..GRID.columns {
        let short_row_message = || {
            msg!(
                "the row has {count} character. Fill it up to {columns} with dots."
                    | "the row has {count} characters. Fill it up to {columns} with dots.",
                count = column,
                columns = GRID.columns
            )
        };
        let cell = T::read(symbols.next().ok_or_else(short_row_message)?).map_err(|symbol| {
            let symbol = quoted(&symbol.to_string());
            msg!(
                "{symbol} in column {column} is no {subject}. Use '.' for none.",
                symbol,
                column = column + 1,
                subject = cell_kind
            )
        })?;
        cells.set(Slot { row, column }, cell);
    }
    Ok(())
}
