//! Lenient parsing of words and numbers that were typed by hand or reformatted by a spreadsheet.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Text longer than this is rejected without trying to parse it as an integer.
const MAX_INTEGER_TEXT_BYTES: usize = 40;

/// Trims whitespace, including the invisible characters that get copied from web pages.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '\0' | '\x1a'))
}

/// Whether a character is an invisible formatting one, such as a soft hyphen or a direction mark.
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

/// Trims the text and replaces unusual Unicode forms with ordinary ones.
pub fn plain(text: &str) -> Cow<'_, str> {
    normalized(trim(text))
}

/// Normalizes a keyword for comparison: lower case, letters and digits only, "colour" as "color".
pub fn normalized_keyword(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) && !text.contains("colour") {
        return text.into();
    }
    let letters: String = plain(text).chars().filter(|c| c.is_alphanumeric()).collect();
    letters.to_lowercase().replace("colour", "color").into()
}

/// Parses a finite number whose decimal separator is a point or a comma.
pub fn parse_decimal(text: &str) -> Option<f64> {
    plain(text).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Parses an integer, which may also be written as `12.0`, `1.2e1` or `1,200`.
pub fn parse_integer(text: &str) -> Option<i64> {
    if trim(text).len() > MAX_INTEGER_TEXT_BYTES {
        return None;
    }
    let text = plain(text);
    let parse_whole_decimal =
        || parse_decimal(&text).filter(|n| n.fract() == 0.0 && n.abs() < 1e15).map(|n| n as i64);
    text.parse()
        .ok()
        .or_else(|| parse_with_thousands_separators(&text))
        .or_else(parse_whole_decimal)
}

fn parse_with_thousands_separators(text: &str) -> Option<i64> {
    let thousands_separator = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '\'' | '’'))?;
    let (leading_group, later_groups) = text.split_once(thousands_separator)?;
    let has_thousands_groups = (1..=3).contains(&leading_group.len())
        && !leading_group.starts_with('0')
        && later_groups.split(thousands_separator).all(|g| g.len() == 3);
    if has_thousands_groups { text.replace(thousands_separator, "").parse().ok() } else { None }
}

/// Whether the line is a Markdown code fence, as found in text copied from a chat or a README.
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
            assert_eq!(parse_integer(text), Some(1200), "{text}");
        }
        for text in ["", "12.5", "0.125", "1,20,0", "NaN", "inf", "1e99", "about 12", "#VALUE!"] {
            assert_eq!(parse_integer(text), None, "{text}");
        }
    }

    #[test]
    fn words_ignore_case_punctuation_and_width() {
        assert_eq!(
            ["Speed-Y ", "ｓｐｅｅｄ_ｙ", "\"speed y\"."].map(normalized_keyword),
            ["speedy"; 3]
        );
        assert_eq!(["colours", "Colour"].map(normalized_keyword), ["colors", "color"]);
    }
}
