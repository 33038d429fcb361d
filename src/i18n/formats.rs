//! Numbers and months as the language of the window writes them. The formats are in the catalogue,
//! so a translation that a player adds brings its own.

use chrono::{Datelike, NaiveDate};

use super::message::Message;
use super::phrase::Phrase;

const MONTHS: [Phrase; 12] = [
    super::msg!("January {year}"),
    super::msg!("February {year}"),
    super::msg!("March {year}"),
    super::msg!("April {year}"),
    super::msg!("May {year}"),
    super::msg!("June {year}"),
    super::msg!("July {year}"),
    super::msg!("August {year}"),
    super::msg!("September {year}"),
    super::msg!("October {year}"),
    super::msg!("November {year}"),
    super::msg!("December {year}"),
];

/// A number with thousands separators, such as "12,500".
pub fn number(number: impl Into<u64>) -> String {
    Message::Number(number.into()).translated()
}

/// A number with this many decimal places.
pub fn decimal(number: f64, places: usize) -> Message {
    Message::Decimal(format!("{number:.places$}"))
}

/// A chance as a percentage. Rounding never turns it into 0% or 100%.
pub fn percent(chance: f64, places: usize) -> String {
    let percent = 100.0 * chance;
    let smallest_shown = 0.1_f64.powi(places as i32);
    let (sign, number) = match percent {
        0.0 | 100.0 => ("", decimal(percent, 0)),
        _ if percent < smallest_shown => ("<", decimal(smallest_shown, places)),
        _ if percent > 100.0 - smallest_shown => (">", decimal(100.0 - smallest_shown, places)),
        _ => ("", decimal(percent, places)),
    };
    sign.to_owned() + &super::tr!("{number}%", number)
}

pub fn month_and_year(date: NaiveDate) -> String {
    MONTHS[date.month0() as usize].with([("year", date.year().to_string().into())]).translated()
}
