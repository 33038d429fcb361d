//! Parses dates in the many formats that spreadsheets write.

use chrono::{Days, Month};

use super::Date;
use crate::store::loose;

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
        let is_valid_date =
            interpretations.day_first.is_some() || interpretations.month_first.is_some();
        is_valid_date.then_some(interpretations)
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
        let days_since_1899 = loose::parse_decimal(text)
            .filter(|days_since_1899| (20_000.0..80_000.0).contains(days_since_1899))?;
        Some(Self::unambiguous(
            Date::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days_since_1899 as u64)),
        ))
    }

    fn from_separated_parts(text: &str) -> Option<Self> {
        let mut date_parts =
            text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        let [first, second, third] = [date_parts.next()?, date_parts.next()?, date_parts.next()?];
        let is_month_name = |part: &str| part.starts_with(char::is_alphabetic);
        Some(if first.len() == 4 && !is_month_name(first) {
            Self::unambiguous(date_from_parts(first, second, third.split(['T', 't']).next()?))
        } else if is_month_name(first) {
            Self::unambiguous(date_from_parts(third, first, second))
        } else if is_month_name(second) || text.contains('.') {
            Self::unambiguous(date_from_parts(third, second, first))
        } else {
            Self {
                day_first: date_from_parts(third, second, first),
                month_first: date_from_parts(third, first, second),
            }
        })
    }
}

fn date_from_parts(year: &str, month: &str, day: &str) -> Option<Date> {
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    let month_from_name = || Some(month.get(..3)?.parse::<Month>().ok()?.number_from_month());
    Date::from_ymd_opt(
        century + year.parse::<i32>().ok()?,
        month.parse().ok().or_else(month_from_name)?,
        day.parse().ok()?,
    )
}
