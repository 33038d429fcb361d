//! Parses a level set. A damaged level is reported and skipped, and the others keep their numbers.

use std::borrow::Cow;
use std::iter::Peekable;
use std::path::Path;
use std::sync::Arc;

use crate::rules::brickout::Slot;
use crate::rules::brickout::editing::{Document, Page};
use crate::rules::brickout::level::{Bonus, Cells, GRID, Level, Symbol};
use crate::store::text::{self, Line};
use crate::store::{Problems, loose};
use crate::words::{printable, quoted};

/// The most levels that a file may have, so that a junk file cannot exhaust the memory.
const MAX_LEVELS: usize = 50_000;
/// The length at which a level's title or author is truncated.
const MAX_CAPTION_CHARS: usize = 1000;
/// Lines longer than this are not checked for a keyword such as `Level:`.
const MAX_KEYWORD_LINE_BYTES: usize = 100;

/// The keywords that start the parts of a level: `Level:`, `Bricks:` and `Bonus:`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Keyword {
    Level,
    Bricks,
    Bonus,
}

/// A line that is not empty, and the keyword on it, if any.
#[derive(Clone, Copy)]
struct NonBlankLine<'a> {
    /// The line with its text trimmed.
    line: Line<'a>,
    untrimmed: &'a str,
    keyword: Option<Keyword>,
}

impl<'a> NonBlankLine<'a> {
    /// Makes a token from a line, or returns `None` if the line is blank.
    fn of(line: Line<'a>) -> Option<Self> {
        let text = loose::trim(line.text);
        let token =
            Self { line: Line { text, ..line }, untrimmed: line.text, keyword: keyword(text) };
        (!text.is_empty()).then_some(token)
    }

    /// Returns the line as a grid row, without the heading's `indentation`. Leading and trailing
    /// spaces count as empty cells only if the row would be too short without them.
    fn cells(&self, indentation: &str) -> Cow<'a, str> {
        let trimmed = loose::normalized(self.line.text);
        if trimmed.chars().count() >= GRID.columns as usize {
            return trimmed;
        }
        loose::normalized(self.untrimmed.strip_prefix(indentation).unwrap_or(self.untrimmed))
    }

    fn indentation(&self) -> &'a str {
        &self.untrimmed[..self.untrimmed.len() - self.untrimmed.trim_start().len()]
    }
}

/// A parse error in a level: the line number, and a message that says how to fix it.
type LevelError = (usize, String);

/// Parses a level set, and returns the valid levels and the problems with the damaged ones.
pub fn read(text: &str) -> (Vec<Level>, Problems) {
    let (document, problems) = read_document(text);
    (document.levels().into_iter().map(with_tidy_captions).collect(), problems)
}

/// Parses a level set for editing, keeping damaged levels and notes so that they can be written
/// back.
pub fn read_document(text: &str) -> (Document, Problems) {
    let tokens = text::lines(text).filter_map(NonBlankLine::of);
    let mut parser = LevelParser { tokens: tokens.peekable(), line: 0, text };
    let preface = parser.skip_to_level(0);
    let mut pages = Vec::new();
    let mut problems = Problems::default();
    while parser.tokens.peek().is_some() && pages.len() < MAX_LEVELS {
        let start = parser.next_offset();
        let number = pages.len() + 1;
        pages.push(Arc::new(match parser.read_level() {
            Ok(level) => {
                let end = parser.next_offset();
                Page::Whole { level: level.into(), notes: parser.skip_to_level(end) }
            }
            Err((line, fix)) => {
                problems.add(line, || format!("level {number} is left out: {fix}"));
                Page::Damaged {
                    text: parser.skip_to_level(start),
                    fix: format!("Line {line}: {fix}"),
                }
            }
        }));
    }
    let file_error = |message: &str| Problems::of_file(Path::new(""), message);
    if parser.tokens.peek().is_some() {
        pages.clear();
        problems = file_error(&format!("it has over {MAX_LEVELS} levels. Split it."));
    } else if pages.is_empty() {
        problems = file_error("it has no levels. A level starts with the line 'Level:'.");
    }
    (Document { preface, pages }, problems)
}

pub fn with_tidy_captions(level: Level) -> Level {
    Level { title: caption(&level.title), author: caption(&level.author), ..level }
}

/// Cleans a level's title or author for display: truncates it, trims it and makes it printable.
pub fn caption(text: &str) -> String {
    loose::trim(&printable(&text.chars().take(MAX_CAPTION_CHARS).collect::<String>())).into()
}

/// Returns the keyword on a line, if any. Only `Level:` may be followed by other text.
fn keyword(text: &str) -> Option<Keyword> {
    if text.len() > MAX_KEYWORD_LINE_BYTES {
        return None;
    }
    let (word, rest) = text.split_once([':', '：'])?;
    match loose::word(word).as_ref() {
        "level" => Some(Keyword::Level),
        "bricks" if rest.is_empty() => Some(Keyword::Bricks),
        "bonus" if rest.is_empty() => Some(Keyword::Bonus),
        _ => None,
    }
}

/// A parser over the remaining lines of a level set file.
struct LevelParser<'a, I: Iterator> {
    text: &'a str,
    tokens: Peekable<I>,
    /// The line number of the last token consumed.
    line: usize,
}

impl<'a, I: Iterator<Item = NonBlankLine<'a>> + Clone> LevelParser<'a, I> {
    fn take_if(&mut self, is_wanted: impl Fn(&NonBlankLine) -> bool) -> Option<Line<'a>> {
        let line = self.tokens.next_if(is_wanted)?.line;
        self.line = line.number;
        Some(line)
    }

    /// Returns the byte offset of the next token's line in the text.
    fn next_offset(&mut self) -> usize {
        self.tokens.peek().map_or(self.text.len(), |token| token.line.start)
    }

    /// Skips the version, notes or the rest of a damaged level. Returns the text skipped since `start`.
    fn skip_to_level(&mut self, start: usize) -> String {
        while self.take_if(|token| matches!(token.keyword, None | Some(Keyword::Bonus))).is_some() {
        }
        let lines = self.text[start..self.next_offset()].replace("\r\n", "\n").replace('\r', "\n");
        if loose::trim(&lines).is_empty() {
            String::new()
        } else {
            format!("{}\n", lines.trim_end())
        }
    }

    fn read_level(&mut self) -> Result<Level, LevelError> {
        let Some(opening) = self.take_if(|token| token.keyword == Some(Keyword::Level)) else {
            self.take_if(|_| true);
            let fix = "put 'Level:', the author and the title before 'Bricks:'.";
            return Err((self.line, fix.into()));
        };
        let [author, title] = self.read_author_and_title(opening.number)?;
        let bricks = self.read_grid(Keyword::Bricks, "brick")?;
        let bonuses = self.read_grid(Keyword::Bonus, "bonus")?;
        // Notes may follow a level, but an extra grid row means that the bonus rows are misaligned.
        let is_row = |token: &NonBlankLine| {
            read_row::<Bonus>(token.line.text, 0, &mut Cells::default(), "").is_ok()
                && token.line.text.contains('.')
        };
        if let Some(extra) = self.take_if(is_row) {
            let fix = format!("'Bonus:' has more than {} rows. Delete one.", GRID.rows);
            return Err((extra.number, fix));
        }
        Ok(Level { title, author, bricks, bonuses, ..Level::default() })
    }

    /// Reads a level's author and title lines. Either may be empty, or may look like a keyword.
    fn read_author_and_title(&mut self, opening: usize) -> Result<[String; 2], LevelError> {
        let ahead: Vec<_> = self.tokens.clone().take(3).map(|token| token.keyword).collect();
        let Some(count) = ahead.iter().rposition(|&it| it == Some(Keyword::Bricks)) else {
            while self.take_if(|token| token.keyword.is_none()).is_some() {}
            self.take_if(|token| token.keyword == Some(Keyword::Bricks));
            let fix = "'Level:' must be followed by an author, a title and 'Bricks:'.";
            return Err((opening, fix.into()));
        };
        let lines: Vec<_> = (0..count).filter_map(|_| self.take_if(|_| true)).collect();
        let end = self.tokens.peek().map_or(0, |token| token.line.number);
        let caption = |line: &Line| line.text.to_owned();
        Ok(match &lines[..] {
            [author, title] => [caption(author), caption(title)],
            // If only one line has text, its position shows whether it is the author or the title.
            [author] if author.number - opening < end - author.number => {
                [caption(author), String::new()]
            }
            [title] => [String::new(), caption(title)],
            _ => Default::default(),
        })
    }

    fn read_grid<T: Symbol>(
        &mut self,
        heading: Keyword,
        cell_kind: &str,
    ) -> Result<Cells<T>, LevelError> {
        let Some(opening) = self.tokens.next_if(|token| token.keyword == Some(heading)) else {
            let fix =
                format!("'{heading:?}:' must come after exactly {} rows of bricks.", GRID.rows);
            return Err((self.line + 1, fix));
        };
        self.line = opening.line.number;
        let mut cells = Cells::default();
        let rows_of_spaces = self.rows_of_spaces(opening.line);
        for row in 0..GRID.rows {
            if rows_of_spaces.contains(&row) {
                continue;
            }
            let Some(token) = self.tokens.next_if(|token| token.keyword.is_none()) else {
                let fix = format!("'{heading:?}:' has {row} rows. Make them {}.", GRID.rows);
                return Err((self.line, fix));
            };
            self.line = token.line.number;
            read_row(&token.cells(opening.indentation()), row, &mut cells, cell_kind)
                .map_err(|fix| (self.line, fix))?;
        }
        Ok(cells)
    }

    /// Returns the indices of the grid rows that consist only of spaces. If the grid is complete
    /// without such lines, they are just blank lines and the result is empty.
    fn rows_of_spaces(&self, heading: Line) -> Vec<u32> {
        let is_row = |token: &NonBlankLine| token.untrimmed.len() >= GRID.columns as usize;
        let ahead = self.tokens.clone().take(GRID.rows as usize);
        if ahead.take_while(is_row).count() == GRID.rows as usize {
            return Vec::new();
        }
        let lines = text::lines(&self.text[heading.start..]).skip(1);
        let rows = (0..GRID.rows).zip(lines);
        rows.filter(|(_, line)| {
            line.text.len() >= GRID.columns as usize && line.text.trim().is_empty()
        })
        .map(|(row, _)| row)
        .collect()
    }
}

/// Parses one grid row into `cells`. A space is an empty cell. Characters beyond the last column
/// are ignored, because some old sets have an extra column.
fn read_row<T: Symbol>(
    text: &str,
    row: u32,
    cells: &mut Cells<T>,
    cell_kind: &str,
) -> Result<(), String> {
    let mut symbols = text.chars().map(|symbol| if symbol == ' ' { '.' } else { symbol });
    for column in 0..GRID.columns {
        let short = || {
            format!("the row has {column} characters. Fill it up to {} with dots.", GRID.columns)
        };
        let cell = T::read(symbols.next().ok_or_else(short)?).map_err(|symbol| {
            let symbol = quoted(&symbol.to_string());
            format!("{symbol} in column {} is no {cell_kind}. Use '.' for none.", column + 1)
        })?;
        cells.set(Slot { row, column }, cell);
    }
    Ok(())
}
