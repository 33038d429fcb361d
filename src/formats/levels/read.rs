//! Reading a set. A damaged level is reported and left out, and the others keep their numbers.

use std::iter::Peekable;

use crate::formats::scores::name;
use crate::formats::text_file::{Line, TextFile};
use crate::formats::{Problems, loose, quoted};
use crate::rules::brickout::Slot;
use crate::rules::brickout::arcade::{Bonus, Cells, GRID, Level, Symbol};

/// In characters. No screen has room for more.
const LONGEST_CAPTION: usize = 100;
/// In bytes, which leaves room for any spacing. Longer lines are not worth a closer look.
const LONGEST_KEYWORD: usize = 100;

/// The lines that give a file its shape.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Keyword {
    Level,
    Bricks,
    Bonus,
}

/// A line with words on it, and the keyword that it is, if any.
#[derive(Clone, Copy)]
struct Token<'a> {
    line: Line<'a>,
    keyword: Option<Keyword>,
}

/// Where a level goes wrong, and the cure.
type Damage = (usize, String);

/// The sound levels, and what is wrong with the others.
pub fn read(bytes: &[u8]) -> (Vec<Level>, Problems) {
    let file = TextFile::decode(bytes);
    let lines = file.lines().map(|line| Line { text: loose::trim(line.text), ..line });
    let tokens = lines
        .filter(|line| !line.text.is_empty())
        .map(|line| Token { line, keyword: keyword(line.text) });
    let mut reader = Reader { tokens: tokens.peekable(), line: 0 };
    let (mut levels, mut problems, mut number) = (Vec::new(), Problems::default(), 0);
    while let Some(opening) = reader.find_level() {
        number += 1;
        match reader.level(opening) {
            Ok(level) => levels.push(Level { number, ..level }),
            Err((line, cure)) => {
                problems.add(line, || format!("level {number} is left out: {cure}"))
            }
        }
    }
    if number == 0 {
        problems = Problems::of_file("it has no levels. A level starts with the line 'Level:'.");
    }
    (levels, problems)
}

fn keyword(text: &str) -> Option<Keyword> {
    if text.len() > LONGEST_KEYWORD || !text.ends_with([':', '：']) {
        return None;
    }
    match loose::word(text).as_ref() {
        "level" => Some(Keyword::Level),
        "bricks" => Some(Keyword::Bricks),
        "bonus" => Some(Keyword::Bonus),
        _ => None,
    }
}

/// The tokens that are still to come.
struct Reader<I: Iterator> {
    tokens: Peekable<I>,
    /// The number of the last line taken.
    line: usize,
}

impl<'a, I: Iterator<Item = Token<'a>> + Clone> Reader<I> {
    fn take_if(&mut self, is_wanted: impl Fn(&Token) -> bool) -> Option<Line<'a>> {
        let line = self.tokens.next_if(is_wanted)?.line;
        self.line = line.number;
        Some(line)
    }

    fn is_at(&mut self, keyword: Keyword) -> bool {
        self.tokens.peek().is_some_and(|token| token.keyword == Some(keyword))
    }

    /// Skips the version, notes and the rest of a damaged level. Gives the line of `Level:`, which
    /// a level that is found only by its bricks has lost.
    fn find_level(&mut self) -> Option<Option<usize>> {
        while self.take_if(|token| matches!(token.keyword, None | Some(Keyword::Bonus))).is_some() {
        }
        self.tokens.peek()?;
        Some(self.take_if(|token| token.keyword == Some(Keyword::Level)).map(|line| line.number))
    }

    fn level(&mut self, opening: Option<usize>) -> Result<Level, Damage> {
        let Some(opening) = opening else {
            self.take_if(|_| true);
            return Err((
                self.line,
                "put 'Level:', the author and the title before 'Bricks:'.".into(),
            ));
        };
        let [author, title] = self.captions(opening)?;
        let bricks = self.grid(Keyword::Bricks, "brick")?;
        let bonuses = self.grid(Keyword::Bonus, "bonus")?;
        // Notes may follow a level, but a row too many means that the bonuses have slipped.
        let is_row = |token: &Token| {
            read_row::<Bonus>(token.line.text, 0, &mut Cells::default(), "").is_ok()
                && token.line.text.contains('.')
        };
        if let Some(extra) = self.take_if(is_row) {
            return Err((
                extra.number,
                format!("'Bonus:' has more than {} rows. Delete one.", GRID.rows),
            ));
        }
        Ok(Level { number: 0, title, author, bricks, bonuses })
    }

    /// The author and the title. Either may be empty, and may even look like a keyword.
    fn captions(&mut self, opening: usize) -> Result<[String; 2], Damage> {
        let mut ahead = self.tokens.clone().take(3).map(|token| token.keyword);
        let count = (0..)
            .zip(ahead.by_ref())
            .filter(|(_, keyword)| *keyword == Some(Keyword::Bricks))
            .last();
        let Some((count, _)) = count else {
            while self.take_if(|token| token.keyword.is_none()).is_some() {}
            self.take_if(|token| token.keyword == Some(Keyword::Bricks));
            return Err((
                opening,
                "'Level:' must be followed by an author, a title and 'Bricks:'.".into(),
            ));
        };
        let lines: Vec<_> = (0..count).filter_map(|_| self.take_if(|_| true)).collect();
        let end = self.tokens.peek().map_or(0, |token| token.line.number);
        let caption =
            |line: &Line| name::printable(line.text).chars().take(LONGEST_CAPTION).collect();
        Ok(match &lines[..] {
            [author, title] => [caption(author), caption(title)],
            // With one of the two left blank, the place of the other says which it is.
            [author] if author.number - opening < end - author.number => {
                [caption(author), String::new()]
            }
            [title] => [String::new(), caption(title)],
            _ => Default::default(),
        })
    }

    fn grid<T: Symbol>(&mut self, heading: Keyword, thing: &str) -> Result<Cells<T>, Damage> {
        if !self.is_at(heading) {
            let cure =
                format!("'{heading:?}:' must come after exactly {} rows of bricks.", GRID.rows);
            return Err((self.line + 1, cure));
        }
        self.take_if(|_| true);
        let mut cells = Cells::default();
        for row in 0..GRID.rows {
            let Some(line) = self.take_if(|token| token.keyword.is_none()) else {
                return Err((
                    self.line,
                    format!("'{heading:?}:' has {row} rows. Make them {}.", GRID.rows),
                ));
            };
            read_row(line.text, row, &mut cells, thing).map_err(|cure| (line.number, cure))?;
        }
        Ok(cells)
    }
}

/// What stands beyond the last column is ignored, as some old sets have a column too many.
fn read_row<T: Symbol>(
    text: &str,
    row: u32,
    cells: &mut Cells<T>,
    thing: &str,
) -> Result<(), String> {
    let mut symbols = text.chars();
    for column in 0..GRID.columns {
        let short = || {
            format!("the row has {column} characters. Fill it up to {} with dots.", GRID.columns)
        };
        let cell = T::read(symbols.next().ok_or_else(short)?).map_err(|symbol| {
            format!(
                "{} in column {} is no {thing}. Use '.' for none.",
                quoted(&symbol.to_string()),
                column + 1
            )
        })?;
        cells.set(Slot { row, column }, cell);
    }
    Ok(())
}
