//! The form of each kind of line in a level's extras, and the words that can stand in it.

use crate::i18n::{Message, msg};
use crate::rules::brickout::level::{Bonus, Boss, RouteShape, WORLD_COUNT};
use crate::store::loose;
use crate::words::quoted;

/// The form of each kind of line. A word in capitals stands for a value.
const FORMS: [&str; 10] = [
    "World: NAME",
    "Speed: PERCENT",
    "Boss: NAME at row ROW, column COLUMN, HITS hits, SECONDS s wind-up, \
        SHAPE X by Y in SECONDS s from PERCENT",
    "Move: rows TOP to BOTTOM, columns LEFT to RIGHT, SHAPE X by Y in SECONDS s from PERCENT",
    "Bumper: at X Y",
    "Nest: at X Y with BONUS",
    "Anchor: row ROW, column COLUMN",
    "Portals: at X Y and X Y",
    "Gate: rows TOP to BOTTOM, columns LEFT to RIGHT, switch at X Y",
    "Cannon: at X Y",
];
/// No line of extras is longer than this, so a longer one is not split into words.
const MAX_LINE_BYTES: usize = 500;

pub const WORLD_NAMES: [&str; WORLD_COUNT] = ["bay", "forest", "peaks", "city", "keep"];

pub fn boss_name(boss: Boss) -> String {
    match boss {
        Boss::Crab => "crab".into(),
        Boss::Snake => "snake".into(),
        Boss::Glacier => "glacier".into(),
        Boss::Builder => "builder".into(),
        Boss::King => "king".into(),
    }
}

pub fn shape_name(shape: RouteShape) -> String {
    ["line", "oval", "eight"][shape as usize].into()
}

/// A bonus's name in the help, as one word: "extra-ball", or "1000" for points.
pub fn bonus_name(bonus: Bonus) -> String {
    bonus.row().name.english().to_lowercase().replace(' ', "-")
}

/// One line of a level's extras: its keyword in lower case, and its values in the order of its
/// form.
#[derive(Clone, Debug, PartialEq)]
pub struct ExtraLine {
    pub keyword: String,
    pub values: Vec<String>,
}

impl ExtraLine {
    /// Parses a line of a level file, whatever its letter case and punctuation. Returns `None` for
    /// a note, and advice for a line that is neither a note nor in one of the forms.
    pub fn parse(text: &str) -> Result<Option<Self>, Message> {
        if text.starts_with('#') || text.len() > MAX_LINE_BYTES {
            return Ok(None);
        }
        let text = loose::normalized(text).to_lowercase();
        let words: Vec<_> = words_of(&text).collect();
        let keyword = words.first().copied().unwrap_or_default();
        let Some(form) = form_of(keyword) else {
            let may_be_a_typing_error = text.contains(|c: char| c == ':' || c.is_ascii_digit());
            return if may_be_a_typing_error {
                Err(unknown_keyword_advice(keyword))
            } else {
                Ok(None)
            };
        };
        let form_words: Vec<_> = words_of(form).collect();
        let pairs = || form_words.iter().zip(&words);
        let has_form = words.len() == form_words.len()
            && pairs().all(|(wanted, word)| is_value(wanted) || wanted.eq_ignore_ascii_case(word));
        if !has_form {
            return Err(msg!("write it as '{form}'.", form));
        }
        let values = pairs().filter(|(wanted, _)| is_value(wanted)).map(|(_, &word)| word.into());
        Ok(Some(Self { keyword: keyword.into(), values: values.collect() }))
    }

    /// The line as it stands in a level file.
    pub fn to_text(&self) -> String {
        let mut values = self.values.iter().map(String::as_str);
        let fill_in = |piece: &str| {
            let word = piece.trim_end_matches(',');
            if is_value(word) {
                piece.replace(word, values.next().unwrap_or_default())
            } else {
                piece.into()
            }
        };
        let pieces = form_of(&self.keyword).unwrap_or_default().split(' ');
        pieces.map(fill_in).collect::<Vec<_>>().join(" ")
    }

    /// The keyword and the values alone, as they stand in a level code.
    pub fn to_short_text(&self) -> String {
        format!("{} {}", self.keyword, self.values.join(" "))
    }

    pub fn from_short_text(text: &str) -> Self {
        let mut words = text.split(' ').map(String::from);
        Self { keyword: words.next().unwrap_or_default(), values: words.collect() }
    }
}

/// Whether a line among a level's extras is a note, and so is no mistake.
pub fn is_note(text: &str) -> bool {
    ExtraLine::parse(text) == Ok(None)
}

pub fn unknown_keyword_advice(keyword: &str) -> Message {
    let keywords: Vec<_> = FORMS.iter().filter_map(|form| words_of(form).next()).collect();
    msg!(
        "{word} is none of {keywords}. Start a note with '#'.",
        word = quoted(keyword),
        keywords = Message::list(keywords)
    )
}

fn form_of(keyword: &str) -> Option<&'static str> {
    let has_keyword =
        |form: &&str| words_of(form).next().is_some_and(|it| it.eq_ignore_ascii_case(keyword));
    FORMS.into_iter().find(has_keyword)
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c.is_whitespace() || ",:;%".contains(c));
    pieces.map(|piece| piece.trim_end_matches('.')).filter(|word| !word.is_empty())
}

fn is_value(form_word: &str) -> bool {
    form_word.bytes().all(|byte| byte.is_ascii_uppercase())
}
