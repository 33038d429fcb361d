//! The display lettering: Latin and Cyrillic capitals, accents, digits and signs, drawn in
//! `assets/lettering.txt`.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::Point;
use super::sheet::Sheet;
use super::sprite::Sprite;

pub const LETTER_HEIGHT: i32 = 7;
const SPACE_WIDTH: i32 = 3;
/// The accents that stand above a letter, each with the name of its picture.
const ACCENTS_ABOVE: [(char, &str); 11] = [
    ('\u{300}', "grave"),
    ('\u{301}', "acute"),
    ('\u{302}', "circumflex"),
    ('\u{303}', "tilde"),
    ('\u{304}', "macron"),
    ('\u{306}', "breve"),
    ('\u{307}', "dot"),
    ('\u{308}', "diaeresis"),
    ('\u{30a}', "ring"),
    ('\u{30b}', "double-acute"),
    ('\u{30c}', "caron"),
];
const ACCENTS_BELOW: [(char, &str); 3] =
    [('\u{326}', "cedilla"), ('\u{327}', "cedilla"), ('\u{328}', "ogonek")];
/// The height of an accent's picture.
const ACCENT_HEIGHT: i32 = 3;
/// The characters that are drawn with the picture of another.
const LOOKALIKES: [(&str, &str); 2] =
    [("АВЕЗІЈКМНОРСЅТХ", "ABE3IJKMHOPCSTX"), ("’‘–—−“”„", "''---\"\"\"")];

static SPRITES: LazyLock<Sheet<Sprite>> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/lettering.txt"), Sprite::from_rows));
static ASCII_SPRITES: LazyLock<[Option<&Sprite>; 128]> = LazyLock::new(|| {
    std::array::from_fn(|code| sprite_of(char::from(code as u8).to_ascii_uppercase()))
});

/// A letter or an accent, and the position of its top left corner in unzoomed pixels.
pub(super) type PlacedSprite = (Point, &'static Sprite);

fn sprite_of(character: char) -> Option<&'static Sprite> {
    let mut lookalikes = LOOKALIKES.iter().flat_map(|(from, to)| from.chars().zip(to.chars()));
    let drawn = lookalikes.find(|&(from, _)| from == character).map_or(character, |(_, to)| to);
    SPRITES.get(drawn.encode_utf8(&mut [0; 4]))
}

/// Lays out a line of letters from left to right.
struct Line<Place> {
    place: Place,
    next_x: i32,
    /// The latest letter, which an accent is centred on.
    last_letter: Option<PlacedSprite>,
    has_accent_above: bool,
}

impl<Place: FnMut(PlacedSprite)> Line<Place> {
    /// Adds a character, or returns `None` if the lettering lacks it.
    fn add(&mut self, character: char) -> Option<()> {
        if matches!(character, ' ' | '\u{a0}' | '\u{202f}') {
            self.next_x += SPACE_WIDTH + 1;
            return Some(());
        }
        let ascii_sprite = ASCII_SPRITES.get(character as usize).copied();
        let Some(sprite) = ascii_sprite.unwrap_or_else(|| sprite_of(character)) else {
            return self.add_accent(character);
        };
        let letter = (Point { x: self.next_x, y: 0 }, sprite);
        (self.place)(letter);
        self.next_x += sprite.width() + 1;
        self.last_letter = Some(letter);
        self.has_accent_above = false;
        Some(())
    }

    fn add_accent(&mut self, character: char) -> Option<()> {
        let picture_in = |accents: &[(char, &str)]| {
            SPRITES.get(accents.iter().find(|(accent, _)| *accent == character)?.1)
        };
        let (accent, y) = match picture_in(&ACCENTS_ABOVE) {
            // There is no room for a second accent above a letter.
            Some(_) if self.has_accent_above => return None,
            Some(accent) => (accent, -ACCENT_HEIGHT),
            None => (picture_in(&ACCENTS_BELOW)?, LETTER_HEIGHT),
        };
        let (corner, letter) = self.last_letter?;
        self.has_accent_above |= y < 0;
        (self.place)((Point { x: corner.x + (letter.width() - accent.width()) / 2, y }, accent));
        Some(())
    }
}

/// Passes each letter and accent of `text` to `place`. Returns the text's width in unzoomed pixels,
/// or `None` at the first character that the lettering lacks.
pub(super) fn lay_out(text: &str, place: impl FnMut(PlacedSprite)) -> Option<i32> {
    let mut line = Line { place, next_x: 0, last_letter: None, has_accent_above: false };
    if text.is_ascii() {
        text.chars().try_for_each(|character| line.add(character))?;
    } else {
        text.chars().flat_map(char::to_uppercase).nfd().try_for_each(|it| line.add(it))?;
    }
    Some((line.next_x - 1).max(0))
}

/// The width of `text` in unzoomed pixels, or `None` if the lettering cannot write it.
pub fn width(text: &str) -> Option<i32> {
    lay_out(text, |_| {})
}

pub fn dots(text: &str) -> Vec<Point> {
    let mut dots = Vec::new();
    lay_out(text, |(corner, sprite)| {
        dots.extend(sprite.dots().map(|dot| Point { x: corner.x + dot.x, y: corner.y + dot.y }));
    });
    dots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lettering_has_the_alphabets_of_western_and_eastern_europe() {
        let unaccented = String::from_iter(('a'..='z').chain('0'..='9').chain('а'..='я'));
        for letters in
            [&unaccented, "äöüß", "áéíñóú¿¡", "àâçèêëîïôœùûÿæ«»’", "ąćęłńśźż", "ãõåøčőș", "ёїєґ"]
        {
            assert!(letters.chars().all(|it| width(&it.to_string()).is_some()), "{letters}");
        }
        assert_eq!(["李", "a@b", "ễ", "\u{301}"].map(width), [None; 4]);
    }

    #[test]
    fn an_accent_stands_clear_above_its_capital_and_takes_no_width() {
        assert_eq!((width("Zoë"), width("ß")), (width("ZOE"), width("SS")));
        assert_eq!(dots("e\u{308}"), dots("Ë"));
        let accent_rows = Vec::from_iter(dots("Ë").iter().map(|dot| dot.y).filter(|&y| y < 0));
        assert!(!accent_rows.is_empty() && !accent_rows.contains(&-1));
    }
}
