//! Builds Tower's walls: symmetric pictures stacked on one another, with bombs, bonuses and
//! fixtures in them.

use std::ops::Range;

use super::fixtures::{self, Gap};
use super::openers::OPENERS;
use super::patterns::{PATTERNS, Pattern};
use super::tier::CURSED_BONUS_FACTOR;
use super::{Tier, streams};
use crate::i18n::{Phrase, msg};
use crate::rules::Random;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::Hue::{Blue, Dark, Green, Light, Orange, Purple, Red, Yellow};
use crate::rules::brickout::level::{Bonus, Brick, Cells, GRID, Hue, Level, Symbol};

const COLUMNS_IN_HALF_WALL: usize = GRID.columns as usize / 2;
/// A picture may make the wall this many bricks larger than planned.
const BRICK_COUNT_TOLERANCE: u32 = 8;
/// No further picture is put on a wall of this height, which keeps every wall within `MAX_ROWS`.
const MAX_PICTURE_ROWS: usize = 55;
/// The first stage that has hard bricks, pictures on a solid background, and bricks that take
/// three hits.
const FIRST_STAGE_WITH_HARD_BRICKS: u32 = 3;
const FIRST_STAGE_WITH_SOLID_PICTURES: u32 = 4;
const FIRST_STAGE_WITH_HARDEST_BRICKS: u32 = 7;
/// One brick in this many is a bomb.
const BRICKS_PER_BOMB: u32 = 22;
const MIN_GOOD_BONUSES: u32 = 3;
const BRICKS_PER_GOOD_BONUS: u32 = 36;
/// The bonuses in a wall, written as in a level file. One that is listed more often falls more
/// often.
const GOOD_BONUSES: &str = "bbbb+++1122pm*w<";
const BAD_BONUSES: &str = "->f-c";
/// The row at which a wall starts, which leaves room for a ball between it and the roof.
const TOP_ROW_UNDER_ROOF: u32 = 3;
/// The row at which a guard wall starts, which is the first below the grid that holds the boss.
const GUARD_TOP_ROW: u32 = 18;

/// The colours of the pictures in each world.
const PALETTES: [[Hue; 4]; 5] = [
    [Red, Orange, Yellow, Blue],
    [Green, Yellow, Light, Purple],
    [Blue, Light, Green, Purple],
    [Purple, Blue, Yellow, Red],
    [Orange, Red, Yellow, Light],
];

/// The right half of a row, from the middle outwards.
type HalfRow = [Option<Brick>; COLUMNS_IN_HALF_WALL];

/// The rows between two pictures, which hold fixtures and which a ball can get into.
const EMPTY_GAP: [HalfRow; 2] = [[None; COLUMNS_IN_HALF_WALL]; 2];

/// What a wall is built from.
pub struct WallPlan {
    pub seed: u64,
    pub stage: u32,
    pub tier: Tier,
    /// About how many bricks the wall has.
    pub bricks: u32,
    pub world: usize,
}

/// A wall under a steel roof. The wall is named after its lowest picture.
///
/// The roof comes down with the wall, so a ball that gets past the last bricks soon comes back.
pub fn level(plan: &WallPlan) -> Level {
    let mut roof = Level::default();
    for column in 0..GRID.columns {
        roof.bricks.set(Slot { row: 0, column }, Some(Brick::Steel));
    }
    build(roof, TOP_ROW_UNDER_ROOF, plan)
}

/// A boss's level with a wall below the boss.
pub fn with_guard_wall(boss: Level, plan: &WallPlan) -> Level {
    Level { title: boss.title.clone(), ..build(boss, GUARD_TOP_ROW, plan) }
}

/// Adds a wall to `level`, from the row `top` downwards.
fn build(level: Level, top: u32, plan: &WallPlan) -> Level {
    let mut random = Random::stream(plan.seed, streams::WALL, plan.stage);
    let Stack { title, rows_from_bottom, picture_rows } = stack_pictures(plan, &mut random);
    let rows = top + rows_from_bottom.len() as u32;
    let mut bricks = with_rows(&level.bricks, rows);
    let mut bonuses = with_rows(&level.bonuses, rows);
    let mut right_half = Vec::new();
    for (row, half_row) in (top..).zip(rows_from_bottom.iter().rev()) {
        for (column, &brick) in (COLUMNS_IN_HALF_WALL as u32..).zip(half_row) {
            set_with_mirror_image(&mut bricks, Slot { row, column }, brick);
            if brick.is_some_and(Brick::is_required) {
                right_half.push(Slot { row, column });
            }
        }
    }
    add_bombs(&mut bricks, &right_half, &mut random);
    add_bonuses(&mut bonuses, &right_half, plan, &mut random);
    let gap_under = |picture: &Range<usize>| {
        let top_row = rows - picture.end as u32;
        match picture.start as u32 {
            0 => Gap::below_wall(rows, top_row),
            rows_below => Gap::between_pictures(rows - rows_below, top_row),
        }
    };
    let gaps: Vec<_> = picture_rows.iter().map(gap_under).collect();
    let fixtures = fixtures::for_wall(plan.world, &gaps, &bricks, &mut random);
    Level { title: title.english().into(), bricks, bonuses, fixtures, ..level }
}

/// A copy of `cells` that has at least `rows` rows.
fn with_rows<T: Copy>(cells: &Cells<T>, rows: u32) -> Cells<T> {
    let mut taller = Cells::with_rows(rows);
    for (slot, item) in cells.filled() {
        taller.set(slot, Some(item));
    }
    taller
}

fn set_with_mirror_image(bricks: &mut Cells<Brick>, slot: Slot, brick: Option<Brick>) {
    bricks.set(slot, brick);
    bricks.set(GRID.mirror_image(slot), brick);
}

fn count_bricks(rows: &[HalfRow]) -> u32 {
    2 * rows.iter().flatten().flatten().filter(|brick| brick.is_required()).count() as u32
}

/// Pictures on top of one another, with two rows between each and the next.
struct Stack {
    /// The name of the lowest picture.
    title: Phrase,
    rows_from_bottom: Vec<HalfRow>,
    /// The indices of each picture's rows.
    picture_rows: Vec<Range<usize>>,
}

/// Stacks the pictures that fit in the planned size, and tops them up with full rows.
fn stack_pictures(plan: &WallPlan, random: &mut Random) -> Stack {
    let mut picture_rows = Vec::new();
    let mut title = None;
    let mut rows: Vec<HalfRow> = Vec::new();
    for pattern in patterns_for_stage(plan) {
        let picture = draw_picture(pattern, plan, random);
        let size_with_picture = count_bricks(&rows) + count_bricks(&picture);
        if size_with_picture <= plan.bricks + BRICK_COUNT_TOLERANCE && rows.len() < MAX_PICTURE_ROWS
        {
            if title.is_some() {
                rows.extend(EMPTY_GAP);
            }
            title = title.or(Some(pattern.name));
            picture_rows.push(rows.len()..rows.len() + picture.len());
            rows.extend(picture);
        }
    }
    let palette = PALETTES[plan.world];
    let needs_a_row = |rows: &[HalfRow]| count_bricks(rows) + GRID.columns <= plan.bricks;
    if needs_a_row(&rows) && title.is_some() {
        rows.extend(EMPTY_GAP);
    }
    while needs_a_row(&rows) {
        rows.push([Some(Brick::Plain(palette[rows.len() % palette.len()])); COLUMNS_IN_HALF_WALL]);
    }
    Stack {
        title: title.unwrap_or(msg!("level" => "Rampart")),
        rows_from_bottom: rows,
        picture_rows,
    }
}

/// The patterns in an order that the seed shuffles, starting further along for each stage.
fn patterns_for_stage(plan: &WallPlan) -> Vec<&'static Pattern> {
    let mut random = Random::stream(plan.seed, streams::ORDER, 0);
    let choices: &[Pattern] = if plan.stage == 1 { &OPENERS } else { &PATTERNS };
    let mut patterns: Vec<_> = choices.iter().collect();
    patterns.sort_by_cached_key(|_| random.one_to(u32::MAX));
    patterns.rotate_left(3 * (plan.stage as usize % choices.len()) % choices.len());
    patterns
}

/// Draws a pattern in the world's colours, and returns its rows from the bottom up.
fn draw_picture(pattern: &Pattern, plan: &WallPlan, random: &mut Random) -> Vec<HalfRow> {
    let palette = PALETTES[plan.world];
    let variant = random.one_to(3) as i32 - 1;
    let first_color = random.one_to(4) as usize;
    let hard_band = random.one_to(3) as usize - 1;
    let is_solid = random.chance(0.5) && plan.stage >= FIRST_STAGE_WITH_SOLID_PICTURES;
    let hard_bands = usize::from(plan.stage >= FIRST_STAGE_WITH_HARD_BRICKS)
        + usize::from(plan.tier.has(Tier::Armoured));
    let hits = if plan.stage >= FIRST_STAGE_WITH_HARDEST_BRICKS { 3 } else { 2 };
    let hard_brick =
        if plan.tier.has(Tier::Living) { Brick::Healing(hits) } else { Brick::Hard(hits) };
    let brick_of = |band: usize| {
        let is_hard = (band + hard_band) % palette.len() < hard_bands;
        if is_hard {
            hard_brick
        } else {
            Brick::Plain(palette[(band + first_color) % palette.len()])
        }
    };
    let background = is_solid.then_some(Brick::Plain(Dark));
    let half_row = |y| {
        std::array::from_fn(|x| {
            let band = (pattern.shape)(x as i32, y, variant);
            band.map(|band| brick_of(band as usize)).or(background)
        })
    };
    let rows = (0..pattern.rows).rev().map(half_row);
    rows.skip_while(|row: &HalfRow| row.iter().all(Option::is_none)).collect()
}

/// Puts bombs where they take the most bricks along, but not side by side.
fn add_bombs(bricks: &mut Cells<Brick>, right_half: &[Slot], random: &mut Random) {
    for _ in 0..(right_half.len() as u32).div_ceil(BRICKS_PER_BOMB) {
        let worth = |&&slot: &&Slot| {
            let nearby_slots = bricks.grid().neighbours(slot).chain([slot]);
            let nearby: Vec<_> = nearby_slots.filter_map(|slot| bricks.get(slot)).collect();
            if nearby.contains(&Brick::Bomb) { 0 } else { nearby.len() as u32 + random.one_to(8) }
        };
        if let Some(&slot) = right_half.iter().max_by_key(worth) {
            set_with_mirror_image(bricks, slot, Some(Brick::Bomb));
        }
    }
}

fn add_bonuses(
    bonuses: &mut Cells<Bonus>,
    right_half: &[Slot],
    plan: &WallPlan,
    random: &mut Random,
) {
    let good = MIN_GOOD_BONUSES + plan.bricks / BRICKS_PER_GOOD_BONUS;
    let curse_factor = if plan.tier.has(Tier::Cursed) { CURSED_BONUS_FACTOR } else { 1 };
    let bad = (plan.stage / 2).min(4) * curse_factor;
    for (symbols, count) in [(GOOD_BONUSES, good), (BAD_BONUSES, bad)] {
        for _ in 0..count {
            let symbol = random.pick(symbols.as_bytes());
            let Some(slot) = random.pick(right_half) else { return };
            let slot = if random.chance(0.5) { slot } else { GRID.mirror_image(slot) };
            bonuses.set(slot, symbol.and_then(|symbol| Bonus::from_symbol(symbol.into())));
        }
    }
    // A second ball in the lowest row gets each wall off to a quick start.
    let lowest_row = right_half.last().map(|slot| slot.row);
    if let Some(&slot) = right_half.iter().find(|slot| Some(slot.row) == lowest_row) {
        bonuses.set(slot, Some(Bonus::ExtraBall));
    }
}
