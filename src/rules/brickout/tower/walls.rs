//! Generates Tower's stages. A stage depends only on the seed and the stage number.

use super::patterns::PATTERNS;
use crate::rules::Random;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::Hue::{Blue, Green, Light, Orange, Purple, Red, Yellow};
use crate::rules::brickout::level::{
    Bonus, Boss, Brick, Cells, GRID, Group, Hue, Level, Swing, Symbol,
};

/// Every stage whose number is a multiple of this is a boss.
pub const STAGES: u32 = 9;
/// The ball speed that each stage adds, in percent of the usual speed.
const SPEED_STEP: u32 = 5;
const TOP_ROW: u32 = 3;
const HALF_COLUMNS: u32 = GRID.columns / 2;

/// The first stage that has hard bricks.
const HARD_FROM_STAGE: u32 = 3;
/// The first stage whose wall can move.
const MOTION_FROM_STAGE: u32 = 4;
/// The first stage that has moving guard bricks below the wall.
const GUARDS_FROM_STAGE: u32 = 6;

/// The random stream that decides the order of the patterns and the bosses.
const ORDER_STREAM: u32 = 0;
/// The random stream that decides the details of each wall.
const WALL_STREAM: u32 = 1;

/// The colours of the four bands of bricks, for each world.
const PALETTES: [[Hue; 4]; 5] = [
    [Red, Orange, Yellow, Blue],
    [Green, Yellow, Light, Purple],
    [Blue, Light, Green, Purple],
    [Purple, Blue, Yellow, Red],
    [Orange, Red, Yellow, Light],
];
/// The good bonuses, as level file symbols. Repeating a symbol makes that bonus more likely.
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
    let index =
        Random::stream(seed, ORDER_STREAM, 1).one_to(Boss::ALL.len() as u32) + stage / STAGES;
    stage.is_multiple_of(STAGES).then(|| Boss::ALL[index as usize % Boss::ALL.len()])
}

/// Generates the level for `stage`, which counts from 1.
pub fn level(seed: u64, stage: u32) -> Level {
    let level = boss(seed, stage).map_or_else(|| wall(seed, stage), Boss::level);
    Level { number: stage, extra_speed: SPEED_STEP.saturating_mul(stage - 1), ..level }
}

fn wall(seed: u64, stage: u32) -> Level {
    // The patterns are shuffled once per seed, so none repeats until all have had their turn.
    let mut order = Random::stream(seed, ORDER_STREAM, 0);
    let mut patterns: Vec<_> = PATTERNS.iter().map(|it| (order.one_to(u32::MAX), it)).collect();
    patterns.sort_by_key(|&(place, _)| place);
    let &(name, height, shape) = patterns[stage as usize % patterns.len()].1;

    let mut random = Random::stream(seed, WALL_STREAM, stage);
    let variant = random.one_to(3) - 1;
    let palette_shift = random.one_to(4);
    let hard_band = random.one_to(3) - 1;
    let palette = PALETTES[world(seed, stage)];
    let mut level = Level { title: name.into(), ..Level::default() };
    let mut right_half = Vec::new();
    for (x, y) in (0..HALF_COLUMNS).flat_map(|x| (0..height as u32).map(move |y| (x, y))) {
        let Some(band) = shape(x as i32, y as i32, variant as i32) else { continue };
        let is_hard = stage >= HARD_FROM_STAGE && band as u32 % 4 == hard_band;
        let brick = if is_hard {
            Brick::Hard(2)
        } else {
            Brick::Plain(palette[(band as u32 + palette_shift) as usize % 4])
        };
        set_mirrored(&mut level.bricks, (x, TOP_ROW + y), brick);
        right_half.push((x, TOP_ROW + y));
    }
    // The player has no perks on the first wall, so that wall gets more bombs.
    add_bombs(
        &mut level,
        &right_half,
        1 + right_half.len() / if stage == 1 { 12 } else { 24 },
        &mut random,
    );
    add_bonuses(&mut level, &right_half, stage, &mut random);
    let bottom = TOP_ROW + height as u32;
    if stage >= MOTION_FROM_STAGE && random.chance(0.7) {
        let free_columns = HALF_COLUMNS - 1 - right_half.iter().map(|&(x, _)| x).max().unwrap_or(0);
        level.groups = motion([TOP_ROW, bottom - 1], free_columns, &mut random);
    }
    if stage >= GUARDS_FROM_STAGE {
        let guard =
            random.pick(&[Brick::Stone, Brick::Bumper, Brick::Steel]).unwrap_or(Brick::Stone);
        set_mirrored(&mut level.bricks, (1 + random.one_to(3), bottom + 2), guard);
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
fn set_mirrored<T: Copy>(cells: &mut Cells<T>, (x, row): (u32, u32), item: T) {
    for column in [HALF_COLUMNS + x, HALF_COLUMNS - 1 - x] {
        cells.set(Slot { row, column }, Some(item));
    }
}

/// Adds mirrored pairs of bombs where they destroy the most bricks, avoiding other bombs.
fn add_bombs(level: &mut Level, right_half: &[(u32, u32)], pairs: usize, random: &mut Random) {
    for _ in 0..pairs {
        let bomb_score = |&&(x, row): &&(u32, u32)| {
            let slot = Slot { row, column: HALF_COLUMNS + x };
            let around: Vec<_> =
                GRID.neighbours(slot).chain([slot]).filter_map(|it| level.bricks.get(it)).collect();
            if around.contains(&Brick::Bomb) { 0 } else { around.len() as u32 + random.one_to(3) }
        };
        if let Some(&place) = right_half.iter().max_by_key(bomb_score) {
            set_mirrored(&mut level.bricks, place, Brick::Bomb);
        }
    }
}

fn add_bonuses(level: &mut Level, right_half: &[(u32, u32)], stage: u32, random: &mut Random) {
    let bad_count = (stage as usize / 2).min(4);
    for list in [GOOD_BONUSES; 7].into_iter().chain(vec![BAD_BONUSES; bad_count]) {
        let bonus =
            random.pick(list.as_bytes()).and_then(|symbol| Bonus::from_symbol(symbol.into()));
        if let Some((x, row)) = random.pick(right_half) {
            let column = if random.chance(0.5) { HALF_COLUMNS + x } else { HALF_COLUMNS - 1 - x };
            level.bonuses.set(Slot { row, column }, bonus);
        }
    }
}

/// Chooses how the wall moves: it sways as far as there is room, or bobs up and down, or its
/// halves rise and fall in turn.
fn motion(rows: [u32; 2], free_columns: u32, random: &mut Random) -> Vec<Group> {
    let group = |columns, x, y| Group {
        rows,
        columns,
        centre: None,
        path: vec![Swing { x, y, ms: 7000, phase: 0.0 }],
    };
    let last = GRID.columns - 1;
    let room = f64::from(free_columns * GRID.width / GRID.columns);
    match random.one_to(3) {
        1 => vec![group([0, HALF_COLUMNS - 1], 0.0, 14.0), group([HALF_COLUMNS, last], 0.0, -14.0)],
        _ if free_columns > 0 => vec![group([0, last], room, 0.0)],
        _ => vec![group([0, last], 0.0, 22.0)],
    }
}
