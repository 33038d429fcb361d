//! Parses dates in the many formats that spreadsheets write.

use chrono::Days;

use super::Date;
use crate::store::loose;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Returns today's date in the local time zone.
pub fn today() -> Date {
    chrono::Local::now().date_naive()
}

/// The two interpretations of a date such as 01/02/2026: day first, and month first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DateInterpretations {
    pub day_first: Option<Date>,
    pub month_first: Option<Date>,
}

impl DateInterpretations {
    fn unambiguous(date: Option<Date>) -> Self {
        Self { day_first: date, month_first: date }
    }

    /// Parses a date cell, or returns `None` if neither order is valid. A time of day is ignored.
    pub fn of(cell: &str) -> Option<Self> {
        let text = loose::plain(cell);
        let interpretations = Self::from_eight_digits(&text)
            .or_else(|| Self::from_serial_number(&text))
            .or_else(|| Self::from_separated_parts(&text))?;
        let is_date = interpretations.day_first.is_some() || interpretations.month_first.is_some();
        is_date.then_some(interpretations)
    }

    /// Parses a date that is written as eight digits, such as `20261225`.
    fn from_eight_digits(text: &str) -> Option<Self> {
        let digits = text.split(['T', ' ']).next().filter(|digits| {
            digits.len() == 8 && digits.bytes().all(|byte| byte.is_ascii_digit())
        })?;
        Some(Self::unambiguous(date_from_parts(&digits[..4], &digits[4..6], &digits[6..])))
    }

    /// Parses a spreadsheet's serial date, which is the number of days since 30 December 1899.
    fn from_serial_number(text: &str) -> Option<Self> {
        let days = loose::decimal(text).filter(|days| (20_000.0..80_000.0).contains(days))?;
        Some(Self::unambiguous(
            Date::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days as u64)),
        ))
    }

    fn from_separated_parts(text: &str) -> Option<Self> {
        let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        let [a, b, c] = [parts.next()?, parts.next()?, parts.next()?];
        let is_word = |part: &str| part.starts_with(char::is_alphabetic);
        Some(if a.len() == 4 && !is_word(a) {
            Self::unambiguous(date_from_parts(a, b, c.split(['T', 't']).next()?))
        } else if is_word(a) {
            Self::unambiguous(date_from_parts(c, a, b))
        } else if is_word(b) || text.contains('.') {
            Self::unambiguous(date_from_parts(c, b, a))
        } else {
            Self { day_first: date_from_parts(c, b, a), month_first: date_from_parts(c, a, b) }
        })
    }
}

fn date_from_parts(year: &str, month: &str, day: &str) -> Option<Date> {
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
