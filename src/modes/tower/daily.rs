//! The daily tower's seed, save slot and result.

use chrono::Datelike;

use crate::i18n::{Message, msg};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::Phase;
use crate::rules::brickout::tower::{STAGES, Tower};
use crate::store::progress::DailyResult;
use crate::store::scores::Date;

/// The symbol for a cleared stage in a shared result, indexed by the number of medals won.
const MARKS_BY_MEDAL_COUNT: [char; 4] = ['○', '◔', '◑', '●'];
/// The symbol for the stage on which the run was lost.
pub const LOST_STAGE_MARK: char = '×';

/// The seed of a daily tower, which is the date's digits, such as 20261225.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
}

/// The slot in which the first try of a day is saved.
pub fn daily_slot(date: Date) -> String {
    format!("daily {date}")
}

/// How many days in a row the player has climbed the daily tower.
pub fn streak_text(days: u32) -> Message {
    msg!("Streak: {days} day" | "Streak: {days} days", days)
}

pub fn result_of(tower: &Tower) -> DailyResult {
    let lost = (tower.round().phase() == Phase::Over).then_some(LOST_STAGE_MARK);
    let marks = tower
        .medals()
        .into_iter()
        .map(|medals| MARKS_BY_MEDAL_COUNT[medals.count()])
        .chain(lost)
        .collect();
    DailyResult { score: tower.score(), marks }
}

/// The number of medals that a mark stands for, or `None` for that of a lost stage.
pub fn medal_count_of(mark: char) -> Option<usize> {
    MARKS_BY_MEDAL_COUNT.iter().position(|&it| it == mark)
}

pub fn is_mark(symbol: char) -> bool {
    symbol == LOST_STAGE_MARK || medal_count_of(symbol).is_some()
}

pub fn has_reached_summit(marks: &str) -> bool {
    marks.chars().filter_map(medal_count_of).count() >= STAGES as usize
}
