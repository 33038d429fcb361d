//! Dates, as spreadsheets rewrite them.

use chrono::Days;

use super::Date;
use crate::store::loose;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The date by the player's own clock.
pub fn today() -> Date {
    chrono::Local::now().date_naive()
}

/// The date in a cell if the day is written first, and if the month is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DateReadings {
    pub day_first: Option<Date>,
    pub month_first: Option<Date>,
}

impl DateReadings {
    fn only(date: Option<Date>) -> Self {
        Self { day_first: date, month_first: date }
    }

    /// `None` if it is no date either way. A time of day after the date is ignored.
    pub fn of(cell: &str) -> Option<Self> {
        let text = loose::plain(cell);
        let readings = Self::of_run(&text)
            .or_else(|| Self::of_serial(&text))
            .or_else(|| Self::of_parts(&text))?;
        readings.day_first.or(readings.month_first).map(|_| readings)
    }

    /// `20261225`
    fn of_run(text: &str) -> Option<Self> {
        let run = text
            .split(['T', ' '])
            .next()
            .filter(|run| run.len() == 8 && run.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(Self::only(assemble(&run[..4], &run[4..6], &run[6..])))
    }

    /// Spreadsheets count days from the end of 1899.
    fn of_serial(text: &str) -> Option<Self> {
        let days = loose::decimal(text).filter(|days| (20_000.0..80_000.0).contains(days))?;
        Some(Self::only(Date::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days as u64))))
    }

    fn of_parts(text: &str) -> Option<Self> {
        let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        let [a, b, c] = [parts.next()?, parts.next()?, parts.next()?];
        let is_word = |part: &str| part.starts_with(char::is_alphabetic);
        Some(if a.len() == 4 && !is_word(a) {
            Self::only(assemble(a, b, c.split(['T', 't']).next()?))
        } else if is_word(a) {
            Self::only(assemble(c, a, b))
        } else if is_word(b) || text.contains('.') {
            Self::only(assemble(c, b, a))
        } else {
            Self { day_first: assemble(c, b, a), month_first: assemble(c, a, b) }
        })
    }
}

fn assemble(year: &str, month: &str, day: &str) -> Option<Date> {
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    let named = || {
        (1..)
            .zip(MONTHS)
            .find(|(_, name)| month.to_lowercase().starts_with(name))
            .map(|(number, _)| number)
    };
    Date::from_ymd_opt(
        century + year.parse::<i32>().ok()?,
        month.parse().ok().or_else(named)?,
        day.parse().ok()?,
    )
}
