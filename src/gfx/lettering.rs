//! The display lettering: capitals, digits and signs, drawn in `assets/lettering.txt`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Point;

pub const HEIGHT: i32 = 7;
const SPACE: Letter = ["..."; HEIGHT as usize];

/// Rows of `#` and `.`.
type Letter = [&'static str; HEIGHT as usize];

/// The file is blocks of a line of characters over their pictures, with spaces between them.
static LETTERS: LazyLock<BTreeMap<char, Letter>> = LazyLock::new(|| {
    let mut letters = BTreeMap::new();
    for block in include_str!("../../assets/lettering.txt").split("\n\n") {
        let mut lines = block.lines().map(str::split_whitespace);
        let characters = lines.next().into_iter().flatten().flat_map(str::chars);
        let mut rows: Vec<_> = lines.collect();
        for character in characters {
            letters
                .insert(character, std::array::from_fn(|row| rows[row].next().unwrap_or_default()));
        }
    }
    letters
});

fn letter(character: char) -> &'static Letter {
    LETTERS.get(&character.to_ascii_uppercase()).unwrap_or(&SPACE)
}

/// How many dots wide `text` is.
pub fn width(text: &str) -> i32 {
    (text.chars().map(|character| letter(character)[0].len() as i32 + 1).sum::<i32>() - 1).max(0)
}

/// Hands `dot` the place of each dot of `text`.
pub fn for_dots(text: &str, mut dot: impl FnMut(Point)) {
    let mut left = 0;
    for letter in text.chars().map(letter) {
        for (y, row) in (0..).zip(letter) {
            (left..)
                .zip(row.bytes())
                .filter(|&(_, mark)| mark == b'#')
                .for_each(|(x, _)| dot(Point { x, y }));
        }
        left += letter[0].len() as i32 + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_has_a_picture_with_even_rows() {
        assert!(('A'..='Z').chain('0'..='9').all(|character| LETTERS.contains_key(&character)));
        for (character, rows) in LETTERS.iter() {
            assert!(
                rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len()),
                "{character}"
            );
        }
    }
}
