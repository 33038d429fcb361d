//! The daily tower: its seed, its score table and its line to paste.

use chrono::Datelike;

use crate::rules::brickout::arcade::Phase;
use crate::rules::brickout::tower::Tower;
use crate::store::levels::DailyResult;
use crate::store::scores::{Date, TableId};
use crate::words::with_commas;

/// The mode's id, and those of its other tables.
pub const ID: &str = "tower";
pub const DAILY_ID: &str = "daily";
pub const COOP_ID: &str = "coop-tower";
/// The mark of a stage with no, one, two and three medals, and that of the stage that ended the run.
const MARKS: [char; 4] = ['○', '◔', '◑', '●'];
const LOST_MARK: char = '×';

/// The date's digits, such as 20261225.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
}

pub fn table_of(daily: Option<Date>) -> TableId {
    daily.map_or(TableId::new(ID, None), |date| TableId::new(DAILY_ID, Some(&date.to_string())))
}

pub fn result_of(tower: &Tower) -> DailyResult {
    let lost = (tower.round.phase() == Phase::Over).then_some(LOST_MARK);
    let marks =
        tower.medals().into_iter().map(|medals| MARKS[medals.count()]).chain(lost).collect();
    DailyResult { score: tower.score(), marks }
}

/// `which` is a date or a seed.
pub fn line_to_paste(which: &str, result: &DailyResult) -> String {
    format!("Brickout Tower {which}: {} {}", with_commas(result.score), result.marks)
}
