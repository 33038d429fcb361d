//! Tower's stages. Each follows from the seed and its number alone.

use super::patterns::PATTERNS;
use crate::rules::Random;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::Hue::{Blue, Green, Light, Orange, Purple, Red, Yellow};
use crate::rules::brickout::level::{
    Bonus, Boss, Brick, Cells, GRID, Group, Hue, Level, Swing, Symbol,
};

/// Every stage whose number is a multiple of this is a boss.
pub const STAGES: u32 = 9;
/// How much faster each stage's balls are than the last's, in percent of the usual speed.
const SPEED_STEP: u32 = 5;
const TOP_ROW: u32 = 3;
const HALF: u32 = GRID.columns / 2;

/// The stages from which a wall has each of these.
const HARD_FROM: u32 = 3;
const MOTION_FROM: u32 = 4;
const GUARDS_FROM: u32 = 6;

/// The streams of random numbers.
const ORDER: u32 = 0;
const WALL: u32 = 1;

/// The bands of colour in each world.
const PALETTES: [[Hue; 4]; 5] = [
    [Red, Orange, Yellow, Blue],
    [Green, Yellow, Light, Purple],
    [Blue, Light, Green, Purple],
    [Purple, Blue, Yellow, Red],
    [Orange, Red, Yellow, Light],
];
/// As in a level file. One that is listed more often falls more often.
const GOOD_BONUSES: &str = "bbbb+++1122pm*w<";
const BAD_BONUSES: &str = "->f-c";

/// The world whose scenery and colours a stage has.
pub fn world(seed: u64, stage: u32) -> usize {
    match boss(seed, stage) {
        Some(boss) => boss as usize,
        None => (stage - 1 - stage / STAGES) as usize / 2 % PALETTES.len(),
    }
}

fn boss(seed: u64, stage: u32) -> Option<Boss> {
    let index = Random::stream(seed, ORDER, 1).one_to(Boss::ALL.len() as u32) + stage / STAGES;
    stage.is_multiple_of(STAGES).then(|| Boss::ALL[index as usize % Boss::ALL.len()])
}

/// `stage` counts from 1.
pub fn level(seed: u64, stage: u32) -> Level {
    let level = boss(seed, stage).map_or_else(|| wall(seed, stage), Boss::level);
    Level { number: stage, extra_speed: SPEED_STEP.saturating_mul(stage - 1), ..level }
}

fn wall(seed: u64, stage: u32) -> Level {
    // The families come in a shuffled order, so a run sees none twice.
    let mut order = Random::stream(seed, ORDER, 0);
    let mut families: Vec<_> = PATTERNS.iter().map(|it| (order.one_to(u32::MAX), it)).collect();
    families.sort_by_key(|&(place, _)| place);
    let &(name, height, shape) = families[stage as usize % families.len()].1;

    let mut random = Random::stream(seed, WALL, stage);
    let (variant, turn, hard_band) = (random.one_to(3) - 1, random.one_to(4), random.one_to(3) - 1);
    let palette = PALETTES[world(seed, stage)];
    let mut level = Level { title: name.into(), ..Level::default() };
    let mut half = Vec::new();
    for (x, y) in (0..HALF).flat_map(|x| (0..height as u32).map(move |y| (x, y))) {
        let Some(band) = shape(x as i32, y as i32, variant as i32) else { continue };
        let is_hard = stage >= HARD_FROM && band as u32 % 4 == hard_band;
        let brick = if is_hard {
            Brick::Hard(2)
        } else {
            Brick::Plain(palette[(band as u32 + turn) as usize % 4])
        };
        set_both(&mut level.bricks, (x, TOP_ROW + y), brick);
        half.push((x, TOP_ROW + y));
    }
    // The first wall is met with no perk, so it has more bombs to make up for that.
    add_bombs(&mut level, &half, 1 + half.len() / if stage == 1 { 12 } else { 24 }, &mut random);
    add_bonuses(&mut level, &half, stage, &mut random);
    let bottom = TOP_ROW + height as u32;
    if stage >= MOTION_FROM && random.chance(0.7) {
        let free_columns = HALF - 1 - half.iter().map(|&(x, _)| x).max().unwrap_or(0);
        level.groups = motion([TOP_ROW, bottom - 1], free_columns, &mut random);
    }
    if stage >= GUARDS_FROM {
        let guard =
            random.pick(&[Brick::Stone, Brick::Bumper, Brick::Steel]).unwrap_or(Brick::Stone);
        set_both(&mut level.bricks, (1 + random.one_to(3), bottom + 2), guard);
        let path = vec![Swing { x: 50.0, y: 0.0, ms: 5000, phase: 0.0 }];
        level.groups.push(Group {
            rows: [bottom + 2; 2],
            columns: [0, GRID.columns - 1],
            centre: None,
            path,
        });
    }
    level
}

/// Sets the cell that is `x` columns right of the middle, and its mirror image.
fn set_both<T: Copy>(cells: &mut Cells<T>, (x, row): (u32, u32), item: T) {
    for column in [HALF + x, HALF - 1 - x] {
        cells.set(Slot { row, column }, Some(item));
    }
}

/// Bombs go where they take the most bricks along, and not side by side.
fn add_bombs(level: &mut Level, half: &[(u32, u32)], pairs: usize, random: &mut Random) {
    for _ in 0..pairs {
        let worth = |&&(x, row): &&(u32, u32)| {
            let slot = Slot { row, column: HALF + x };
            let around: Vec<_> =
                GRID.neighbours(slot).chain([slot]).filter_map(|it| level.bricks.get(it)).collect();
            if around.contains(&Brick::Bomb) { 0 } else { around.len() as u32 + random.one_to(3) }
        };
        if let Some(&place) = half.iter().max_by_key(worth) {
            set_both(&mut level.bricks, place, Brick::Bomb);
        }
    }
}

fn add_bonuses(level: &mut Level, half: &[(u32, u32)], stage: u32, random: &mut Random) {
    let bad_count = (stage as usize / 2).min(4);
    for list in [GOOD_BONUSES; 7].into_iter().chain(vec![BAD_BONUSES; bad_count]) {
        let bonus =
            random.pick(list.as_bytes()).and_then(|symbol| Bonus::from_symbol(symbol.into()));
        if let Some((x, row)) = random.pick(half) {
            let column = if random.chance(0.5) { HALF + x } else { HALF - 1 - x };
            level.bonuses.set(Slot { row, column }, bonus);
        }
    }
}

/// The wall sways as far as it has room, or bobs, or its halves rise and fall in turn.
fn motion(rows: [u32; 2], free_columns: u32, random: &mut Random) -> Vec<Group> {
    let group = |columns, x, y| Group {
        rows,
        columns,
        centre: None,
        path: vec![Swing { x, y, ms: 7000, phase: 0.0 }],
    };
    let (last, room) = (GRID.columns - 1, f64::from(free_columns * GRID.width / GRID.columns));
    match random.one_to(3) {
        1 => vec![group([0, HALF - 1], 0.0, 14.0), group([HALF, last], 0.0, -14.0)],
        _ if free_columns > 0 => vec![group([0, last], room, 0.0)],
        _ => vec![group([0, last], 0.0, 22.0)],
    }
}
