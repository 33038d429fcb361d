//! Parses the number in a score cell.

use crate::i18n::{Message, msg};
use crate::store::loose;
use crate::words::quoted;

pub fn read(cell: &str) -> Option<u64> {
    let signed_score = match split_ambiguous_thousands(cell) {
        // Read `237.000` as 237 with decimals, but `237,000` as 237 thousand.
        Some((digits, '.')) => loose::parse_integer(digits),
        _ => loose::parse_integer(cell),
    };
    signed_score?.try_into().ok()
}

/// Returns a warning for a score such as `237.000`, which could mean either 237 or 237000.
pub fn ambiguity_warning(cell: &str) -> Option<Message> {
    let (leading_digits, _) = split_ambiguous_thousands(cell)?;
    let score_used = read(cell)?;
    let cell = quoted(cell);
    Some(msg!(
        "{cell} could be {digits} or {digits}000. Using {score}; write it with digits only.",
        cell,
        digits = leading_digits,
        score = score_used.to_string()
    ))
}

fn split_ambiguous_thousands(cell: &str) -> Option<(&str, char)> {
    let before_zeros = loose::trim(cell).strip_suffix("000")?;
    let leading_digits = before_zeros.strip_suffix(['.', ','])?;
    let is_leading_thousands_group = matches!(leading_digits.parse::<u32>(), Ok(1..=999));
    is_leading_thousands_group.then_some((leading_digits, before_zeros.chars().next_back()?))
}
