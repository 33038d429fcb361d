//! Reading a set. A damaged level is reported and left out, and the others keep their numbers.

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

/// More than the largest file could hold if they were whole. It keeps junk from filling the memory.
const MAX_LEVELS: usize = 50_000;
/// No screen has room for a title or an author nearly this long.
const MAX_CAPTION_CHARS: usize = 1000;
/// A longer line cannot be a keyword, whatever its spacing.
const MAX_KEYWORD_BYTES: usize = 100;

/// The lines that give a file its shape.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Keyword {
    Level,
    Bricks,
    Bonus,
}

/// A line that is not empty, and the keyword on it, if any.
#[derive(Clone, Copy)]
struct Token<'a> {
    /// The line with its text trimmed.
    line: Line<'a>,
    untrimmed: &'a str,
    keyword: Option<Keyword>,
}

impl<'a> Token<'a> {
    /// `None` for a blank line.
    fn of(line: Line<'a>) -> Option<Self> {
        let text = loose::trim(line.text);
        let token =
            Self { line: Line { text, ..line }, untrimmed: line.text, keyword: keyword(text) };
        (!text.is_empty()).then_some(token)
    }

    /// The line as a row of a grid whose heading has this indentation. Spaces at its ends are cells
    /// only if the row would be too short without them.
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

/// The line at which a level goes wrong, and how to fix it.
type Damage = (usize, String);

/// The undamaged levels, and what is wrong with the others.
pub fn read(text: &str) -> (Vec<Level>, Problems) {
    let (document, problems) = read_document(text);
    (document.levels().into_iter().map(with_tidy_captions).collect(), problems)
}

/// Everything in the file, damaged levels and notes included, so that it can be written back.
pub fn read_document(text: &str) -> (Document, Problems) {
    let tokens = text::lines(text).filter_map(Token::of);
    let mut reader = Reader { tokens: tokens.peekable(), line: 0, text };
    let preface = reader.skip_to_level(0);
    let mut pages = Vec::new();
    let mut problems = Problems::default();
    while reader.tokens.peek().is_some() && pages.len() < MAX_LEVELS {
        let start = reader.place();
        let number = pages.len() + 1;
        pages.push(Arc::new(match reader.level() {
            Ok(level) => {
                let end = reader.place();
                Page::Whole { level: level.into(), notes: reader.skip_to_level(end) }
            }
            Err((line, fix)) => {
                problems.add(line, || format!("level {number} is left out: {fix}"));
                Page::Damaged {
                    text: reader.skip_to_level(start),
                    fix: format!("Line {line}: {fix}"),
                }
            }
        }));
    }
    let refusal = |message: &str| Problems::of_file(Path::new(""), message);
    if reader.tokens.peek().is_some() {
        pages.clear();
        problems = refusal(&format!("it has over {MAX_LEVELS} levels. Split it."));
    } else if pages.is_empty() {
        problems = refusal("it has no levels. A level starts with the line 'Level:'.");
    }
    (Document { preface, pages }, problems)
}

pub fn with_tidy_captions(level: Level) -> Level {
    Level { title: caption(&level.title), author: caption(&level.author), ..level }
}

/// A title or an author, made fit to be shown.
pub fn caption(text: &str) -> String {
    loose::trim(&printable(&text.chars().take(MAX_CAPTION_CHARS).collect::<String>())).into()
}

/// `Level:` may have text after it, such as its number. The other keywords stand alone.
fn keyword(text: &str) -> Option<Keyword> {
    if text.len() > MAX_KEYWORD_BYTES {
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

/// The tokens that are still to come.
struct Reader<'a, I: Iterator> {
    text: &'a str,
    tokens: Peekable<I>,
    /// The number of the last line taken.
    line: usize,
}

impl<'a, I: Iterator<Item = Token<'a>> + Clone> Reader<'a, I> {
    fn take_if(&mut self, is_wanted: impl Fn(&Token) -> bool) -> Option<Line<'a>> {
        let line = self.tokens.next_if(is_wanted)?.line;
        self.line = line.number;
        Some(line)
    }

    /// Where the next token's line starts in the text.
    fn place(&mut self) -> usize {
        self.tokens.peek().map_or(self.text.len(), |token| token.line.start)
    }

    /// Skips the version, notes or the rest of a damaged level. Returns the text skipped since `start`.
    fn skip_to_level(&mut self, start: usize) -> String {
        while self.take_if(|token| matches!(token.keyword, None | Some(Keyword::Bonus))).is_some() {
        }
        let lines = self.text[start..self.place()].replace("\r\n", "\n").replace('\r', "\n");
        if loose::trim(&lines).is_empty() {
            String::new()
        } else {
            format!("{}\n", lines.trim_end())
        }
    }

    fn level(&mut self) -> Result<Level, Damage> {
        let Some(opening) = self.take_if(|token| token.keyword == Some(Keyword::Level)) else {
            self.take_if(|_| true);
            let fix = "put 'Level:', the author and the title before 'Bricks:'.";
            return Err((self.line, fix.into()));
        };
        let [author, title] = self.captions(opening.number)?;
        let bricks = self.grid(Keyword::Bricks, "brick")?;
        let bonuses = self.grid(Keyword::Bonus, "bonus")?;
        // Notes may follow a level, but a row too many means that the bonuses have slipped.
        let is_row = |token: &Token| {
            read_row::<Bonus>(token.line.text, 0, &mut Cells::default(), "").is_ok()
                && token.line.text.contains('.')
        };
        if let Some(extra) = self.take_if(is_row) {
            let fix = format!("'Bonus:' has more than {} rows. Delete one.", GRID.rows);
            return Err((extra.number, fix));
        }
        Ok(Level { title, author, bricks, bonuses, ..Level::default() })
    }

    /// The author and the title. Either may be empty, and may even look like a keyword.
    fn captions(&mut self, opening: usize) -> Result<[String; 2], Damage> {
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

    fn grid<T: Symbol>(&mut self, heading: Keyword, thing: &str) -> Result<Cells<T>, Damage> {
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
            read_row(&token.cells(opening.indentation()), row, &mut cells, thing)
                .map_err(|fix| (self.line, fix))?;
        }
        Ok(cells)
    }

    /// The rows under a grid's heading that are drawn with spaces alone. There are none if the grid
    /// has all its rows without them, as they are then only blank lines.
    fn rows_of_spaces(&self, heading: Line) -> Vec<u32> {
        let is_row = |token: &Token| token.untrimmed.len() >= GRID.columns as usize;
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

/// A space is an empty cell. Characters beyond the last column are ignored, as some old sets have a column too many.
fn read_row<T: Symbol>(
    text: &str,
    row: u32,
    cells: &mut Cells<T>,
    thing: &str,
) -> Result<(), String> {
    let mut symbols = text.chars().map(|symbol| if symbol == ' ' { '.' } else { symbol });
    for column in 0..GRID.columns {
        let short = || {
            format!("the row has {column} characters. Fill it up to {} with dots.", GRID.columns)
        };
        let cell = T::read(symbols.next().ok_or_else(short)?).map_err(|symbol| {
            let symbol = quoted(&symbol.to_string());
            format!("{symbol} in column {} is no {thing}. Use '.' for none.", column + 1)
        })?;
        cells.set(Slot { row, column }, cell);
    }
    Ok(())
}
