//! Words and numbers as people type them and as spreadsheets rewrite them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Longer text is not worth trying as a number.
const MAX_NUMBER_BYTES: usize = 40;

/// Trims spaces, including the invisible ones that come along from web pages.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '\0' | '\x1a'))
}

/// Whether a character only controls how text is joined, broken or ordered.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// Undoes what word processors and chats do to text: full-width letters, ellipses and unusual spaces
/// become ordinary ones, and invisible characters are dropped.
pub fn normalized(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfkc().filter(|&c| !is_invisible(c)).collect::<String>().replace('−', "-").into()
}

/// The text, trimmed and normalized.
pub fn plain(text: &str) -> Cow<'_, str> {
    normalized(trim(text))
}

/// A keyword in lower case, without punctuation, and with "colour" spelled "color".
pub fn word(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) && !text.contains("colour") {
        return text.into();
    }
    let letters: String = plain(text).chars().filter(|c| c.is_alphanumeric()).collect();
    letters.to_lowercase().replace("colour", "color").into()
}

/// A number with a point or a comma before its fraction.
pub fn decimal(text: &str) -> Option<f64> {
    plain(text).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A whole number, which may be written as `12.0`, `1.2e1` or `1,200`.
pub fn whole(text: &str) -> Option<i64> {
    if trim(text).len() > MAX_NUMBER_BYTES {
        return None;
    }
    let text = plain(text);
    let from_decimal =
        || decimal(&text).filter(|n| n.fract() == 0.0 && n.abs() < 1e15).map(|n| n as i64);
    text.parse().ok().or_else(|| in_thousands(&text)).or_else(from_decimal)
}

fn in_thousands(text: &str) -> Option<i64> {
    let mark = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '\'' | '’'))?;
    let (head, tail) = text.split_once(mark)?;
    let is_grouped = (1..=3).contains(&head.len())
        && !head.starts_with('0')
        && tail.split(mark).all(|g| g.len() == 3);
    if is_grouped { text.replace(mark, "").parse().ok() } else { None }
}

/// Whether the line is the fence around text that was copied from a chat or a README.
pub fn is_code_fence(line: &str) -> bool {
    trim(line).starts_with("```")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_in_their_many_spellings() {
        for text in [
            "1200",
            " 1200 ",
            "1200.0",
            "1200,00",
            "1,200",
            "1.200",
            "1\u{a0}200",
            "1.2E+03",
            "１２００",
        ] {
            assert_eq!(whole(text), Some(1200), "{text}");
        }
        for text in ["", "12.5", "0.125", "1,20,0", "NaN", "inf", "1e99", "about 12", "#VALUE!"] {
            assert_eq!(whole(text), None, "{text}");
        }
    }

    #[test]
    fn words_ignore_case_punctuation_and_width() {
        assert_eq!(["Speed-Y ", "ｓｐｅｅｄ_ｙ", "\"speed y\"."].map(word), ["speedy"; 3]);
        assert_eq!(["colours", "Colour"].map(word), ["colors", "color"]);
    }
}
