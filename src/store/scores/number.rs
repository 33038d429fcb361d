//! Parses the number in a score cell.

use crate::store::loose;
use crate::words::quoted;

pub fn read(cell: &str) -> Option<u64> {
    let number = match split_ambiguous_thousands(cell) {
        // Read `237.000` as 237 with decimals, but `237,000` as 237 thousand.
        Some((digits, '.')) => loose::whole(digits),
        _ => loose::whole(cell),
    };
    number?.try_into().ok()
}

/// Returns a warning for a score such as `237.000`, which could mean either 237 or 237000.
pub fn ambiguity_warning(cell: &str) -> Option<String> {
    let (digits, _) = split_ambiguous_thousands(cell)?;
    let used = read(cell)?;
    let cell = quoted(cell);
    Some(format!(
        "{cell} could be {digits} or {digits}000. Using {used}; write it with digits only."
    ))
}

fn split_ambiguous_thousands(cell: &str) -> Option<(&str, char)> {
    let rest = loose::trim(cell).strip_suffix("000")?;
    let digits = rest.strip_suffix(['.', ','])?;
    let is_group = matches!(digits.parse::<u32>(), Ok(1..=999));
    is_group.then_some((digits, rest.chars().next_back()?))
}
