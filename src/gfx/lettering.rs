//! The display lettering: capitals, digits and signs, drawn in `assets/lettering.txt`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Point;
use super::sprite::{self, Sprite};

pub const HEIGHT: i32 = 7;
/// The width of a space, and of any character that the lettering lacks.
const SPACE_WIDTH: i32 = 3;

static ASCII: LazyLock<[Option<&Sprite>; 128]> = LazyLock::new(|| {
    std::array::from_fn(|code| LETTERS.get(&char::from(code as u8).to_ascii_uppercase()))
});
static LETTERS: LazyLock<BTreeMap<char, Sprite>> = LazyLock::new(|| {
    let sheet = sprite::parse_sheet(include_str!("../../assets/lettering.txt"));
    sheet.filter_map(|(name, letter)| Some((name.chars().next()?, letter))).collect()
});

fn letter(character: char) -> Option<&'static Sprite> {
    ASCII.get(character as usize).copied().unwrap_or_else(|| LETTERS.get(&character))
}

fn advance(letter: Option<&Sprite>) -> i32 {
    letter.map_or(SPACE_WIDTH, Sprite::width) + 1
}

/// Whether the lettering has every character of `text`.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|character| character == ' ' || letter(character).is_some())
}

/// The width of `text` in unzoomed pixels.
pub fn width(text: &str) -> i32 {
    (text.chars().map(letter).map(advance).sum::<i32>() - 1).max(0)
}

/// Each letter of `text`, with its x offset in unzoomed pixels.
pub(super) fn letters(text: &str) -> impl Iterator<Item = (i32, &'static Sprite)> {
    let mut next_left = 0;
    text.chars().map(letter).filter_map(move |letter| {
        let left = next_left;
        next_left += advance(letter);
        Some((left, letter?))
    })
}

pub fn dots(text: &str) -> impl Iterator<Item = Point> {
    letters(text).flat_map(|(left, letter)| {
        letter.dots().map(move |Point { x, y }| Point { x: left + x, y })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_has_a_picture() {
        assert!(can_write(&('a'..='z').chain('0'..='9').collect::<String>()) && !can_write("Zoë"));
    }
}
