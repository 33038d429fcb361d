//! The display lettering: capitals, digits and signs, drawn in `assets/lettering.txt`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Point;
use super::sprite::{self, Sprite};

pub const LETTER_HEIGHT: i32 = 7;
/// The width of a space, and of any character that the lettering lacks.
const SPACE_WIDTH: i32 = 3;

static ASCII_SPRITES: LazyLock<[Option<&Sprite>; 128]> = LazyLock::new(|| {
    std::array::from_fn(|code| LETTER_SPRITES.get(&char::from(code as u8).to_ascii_uppercase()))
});
static LETTER_SPRITES: LazyLock<BTreeMap<char, Sprite>> = LazyLock::new(|| {
    let sheet = sprite::parse_sheet(include_str!("../../assets/lettering.txt"));
    sheet.filter_map(|(name, letter)| Some((name.chars().next()?, letter))).collect()
});

fn letter(character: char) -> Option<&'static Sprite> {
    ASCII_SPRITES.get(character as usize).copied().unwrap_or_else(|| LETTER_SPRITES.get(&character))
}

fn advance_width(letter: Option<&Sprite>) -> i32 {
    letter.map_or(SPACE_WIDTH, Sprite::width) + 1
}

/// Whether the lettering has every character of `text`.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|character| character == ' ' || letter(character).is_some())
}

/// The width of `text` in unzoomed pixels.
pub fn width(text: &str) -> i32 {
    (text.chars().map(letter).map(advance_width).sum::<i32>() - 1).max(0)
}

/// Each letter of `text`, with its x offset in unzoomed pixels.
pub(super) fn letters(text: &str) -> impl Iterator<Item = (i32, &'static Sprite)> {
    let mut next_letter_x = 0;
    text.chars().map(letter).filter_map(move |letter| {
        let letter_x = next_letter_x;
        next_letter_x += advance_width(letter);
        Some((letter_x, letter?))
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
