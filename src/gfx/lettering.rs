//! The display lettering: capitals, digits and signs, drawn in `assets/lettering.txt`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Point;
use super::sprite::{self, Sprite};

pub const HEIGHT: i32 = 7;
/// The width of a space, and of whatever has no letter.
const SPACE: i32 = 3;

static LETTERS: LazyLock<BTreeMap<char, Sprite>> = LazyLock::new(|| {
    let sheet = sprite::sheet(include_str!("../../assets/lettering.txt"));
    sheet.filter_map(|(name, letter)| Some((name.chars().next()?, letter))).collect()
});

fn letter(character: char) -> Option<&'static Sprite> {
    LETTERS.get(&character.to_ascii_uppercase())
}

fn advance(letter: Option<&Sprite>) -> i32 {
    letter.map_or(SPACE, Sprite::width) + 1
}

/// Whether it has all that it takes to write `text`.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|character| character == ' ' || letter(character).is_some())
}

/// How many dots wide `text` is.
pub fn width(text: &str) -> i32 {
    (text.chars().map(letter).map(advance).sum::<i32>() - 1).max(0)
}

/// Hands `dot` the place of each dot of `text`.
pub fn for_dots(text: &str, mut dot: impl FnMut(Point)) {
    let mut left = 0;
    for letter in text.chars().map(letter) {
        if let Some(letter) = letter {
            letter.for_dots(|Point { x, y }| dot(Point { x: left + x, y }));
        }
        left += advance(letter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_has_a_picture() {
        assert!(can_write(&('a'..='z').chain('0'..='9').collect::<String>()) && !can_write("Zoë"));
    }
}
