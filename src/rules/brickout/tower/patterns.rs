//! The patterns of Tower's walls. Each pattern draws the right half, which is then mirrored.

use crate::i18n::{Phrase, msg};

/// A function that gives a cell's colour band, or `None` if the cell has no brick. `x` counts from
/// the middle, 0 to 6, and `y` from the top. A cell is twice as wide as it is high. `variant` is
/// 0, 1 or 2.
type Shape = fn(x: i32, y: i32, variant: i32) -> Option<i32>;

/// A picture in bricks.
pub struct Pattern {
    pub name: Phrase,
    pub rows: i32,
    pub shape: Shape,
}

pub static PATTERNS: [Pattern; 14] = [
    Pattern { name: msg!("level" => "Diamond"), rows: 11, shape: diamond },
    Pattern { name: msg!("level" => "Pyramid"), rows: 8, shape: pyramid },
    Pattern { name: msg!("level" => "Chevrons"), rows: 11, shape: chevrons },
    Pattern { name: msg!("level" => "Halo"), rows: 11, shape: halo },
    Pattern { name: msg!("level" => "Temple"), rows: 10, shape: temple },
    Pattern { name: msg!("level" => "Patchwork"), rows: 8, shape: patchwork },
    Pattern { name: msg!("level" => "Rainbow"), rows: 9, shape: rainbow },
    Pattern { name: msg!("level" => "Visitor"), rows: 10, shape: visitor },
    Pattern { name: msg!("level" => "Waves"), rows: 10, shape: waves },
    Pattern { name: msg!("level" => "Hourglass"), rows: 11, shape: hourglass },
    Pattern { name: msg!("level" => "Fortress"), rows: 9, shape: fortress },
    Pattern { name: msg!("level" => "Flowers"), rows: 11, shape: flowers },
    Pattern { name: msg!("level" => "Frames"), rows: 9, shape: frames },
    Pattern { name: msg!("level" => "Wings"), rows: 10, shape: wings },
];

fn diamond(x: i32, y: i32, variant: i32) -> Option<i32> {
    let distance = x + (y - 5).abs();
    let is_hollow = distance == [-1, 0, 2][variant as usize];
    (distance <= 5 && !is_hollow).then_some(distance / 2 + variant * (distance % 2))
}

fn pyramid(x: i32, y: i32, variant: i32) -> Option<i32> {
    let depth = if variant == 1 { 7 - y } else { y };
    let is_door = x == 0 && depth > 4;
    (x < depth && !is_door).then_some(if variant == 2 { (depth - x - 1) / 2 } else { depth / 2 })
}

fn chevrons(x: i32, y: i32, variant: i32) -> Option<i32> {
    let line = y - [x, 4 - x, (x - 2).abs() + 1][variant as usize];
    (x < 5 && (0..8).contains(&line) && line % 3 < 2).then_some(line / 3)
}

/// The square of the distance from a point on the middle line, in rows.
fn squared_distance(x: i32, rows: i32) -> i32 {
    (2 * x + 1).pow(2) + rows.pow(2)
}

fn halo(x: i32, y: i32, variant: i32) -> Option<i32> {
    match squared_distance(x, 2 * (y - 5)) {
        ..=17 => Some(0),
        49..=75 if variant > 0 => Some(1),
        76..=125 => Some(2 + i32::from(variant == 2 && y % 2 == 0)),
        _ => None,
    }
}

fn temple(x: i32, y: i32, variant: i32) -> Option<i32> {
    match y {
        0..=2 => (x <= 2 * y + 1).then_some(y / 2),
        9 => (x < 6 && variant > 0).then_some(3),
        _ => (x % 2 == variant % 2 && x < 6).then_some(2),
    }
}

fn patchwork(x: i32, y: i32, variant: i32) -> Option<i32> {
    let (column, row) = ((x + 1) / 2, y / 2);
    ((column + row + variant) % 2 == 0)
        .then_some([row, column, row + column][variant as usize] / (1 + variant / 2))
}

fn rainbow(x: i32, y: i32, variant: i32) -> Option<i32> {
    let rows = if variant == 1 { y } else { 8 - y };
    match squared_distance(x, rows * 3 / 2) {
        ..=5 if variant == 2 => Some(3),
        50..=84 => Some(2),
        85..=125 => Some(1),
        126..=175 => Some(0),
        _ => None,
    }
}

/// The colour band at one cell of a drawing, which has a word of digits and dots for each row.
pub fn band_in_drawing(drawing: &str, x: i32, y: i32) -> Option<i32> {
    let cell = drawing.split(' ').nth(y as usize)?.chars().nth(x as usize)?;
    cell.to_digit(10).map(|band| band as i32)
}

fn visitor(x: i32, y: i32, variant: i32) -> Option<i32> {
    const HALVES: [&str; 3] = [
        "..1.. .1... 000.. 0000. 0300. 03002 00002 000.2 ..1.. .1.1.",
        "00... 000.. 0000. 03300 0.300 00000 1111. 2.2.2 2.2.2 ...2.",
        "...1. ..1.. 000.2 030.2 03002 0000. 110.. 000.. .2.2. .2..2",
    ];
    band_in_drawing(HALVES[variant as usize], x, y)
}

fn waves(x: i32, y: i32, variant: i32) -> Option<i32> {
    let line = y - [0, 1, 2, 1][(x + variant) as usize % 4];
    (matches!(line, 0 | 1 | 4 | 7) && x < 7 - variant % 2).then_some((line + 2) / 3)
}

fn hourglass(x: i32, y: i32, variant: i32) -> Option<i32> {
    let rows_from_middle = (y - 5).abs();
    let is_glass = x == rows_from_middle.min(4) || (rows_from_middle == 5 && x < 5);
    let is_sand =
        x < rows_from_middle && [y > 7 || (2..5).contains(&y), y < 5, y > 5][variant as usize];
    if is_glass { Some(i32::from(rows_from_middle == 5)) } else { (is_sand && x < 5).then_some(2) }
}

fn fortress(x: i32, y: i32, variant: i32) -> Option<i32> {
    let top = [[4, 5, 4, 0, 1, 0], [0, 1, 0, 5, 4, 5], [1, 2, 5, 5, 2, 1]][variant as usize]
        .get(x as usize)?;
    let is_opening = (x == 0 && y > 6) || (y == top + 2 && [4, 1, 4][variant as usize] == x);
    (y >= *top && !is_opening).then_some(if y < top + 1 { 0 } else { 1 + y / 6 })
}

fn flowers(x: i32, y: i32, variant: i32) -> Option<i32> {
    let centres = [[(2, 2), (4, 8)], [(4, 2), (2, 8)], [(3, 2), (3, 8)]][variant as usize];
    (0..).zip(centres).find_map(|(index, (left, top))| match (x - left).abs() + (y - top).abs() {
        0 => Some(3),
        1 => Some(2),
        2 => Some(index),
        _ => None,
    })
}

fn frames(x: i32, y: i32, variant: i32) -> Option<i32> {
    let depth = (5 - x).min(y).min(8 - y);
    let is_gap = depth == 0 && [x == 0, y == 4, x == 5 && y % 8 == 0][variant as usize];
    (depth >= 0 && depth % 2 == 0 && !is_gap).then_some(depth / 2)
}

fn wings(x: i32, y: i32, variant: i32) -> Option<i32> {
    let (top, length) =
        ((5 - x) * (2 + variant % 2) / 3, 4 + i32::from(variant == 2 && x % 2 == 1) * 2);
    match x {
        0 => (2..10).contains(&y).then_some(3),
        1..=5 => (top..top + length).contains(&y).then_some((y - top) / 2),
        _ => None,
    }
}
