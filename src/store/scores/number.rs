//! A score as it is written.

use crate::store::loose;
use crate::words::quoted;

pub fn read(cell: &str) -> Option<u64> {
    let number = match before_three_zeros(cell) {
        // A point is more often followed by decimals, and a comma by thousands.
        Some((digits, '.')) => loose::whole(digits),
        _ => loose::whole(cell),
    };
    number?.try_into().ok()
}

/// A message for a score such as `237.000`, which is a whole number whichever the mark means.
pub fn ambiguity_warning(cell: &str) -> Option<String> {
    let (digits, _) = before_three_zeros(cell)?;
    let (cell, used) = (quoted(cell), read(cell)?);
    Some(format!(
        "{cell} could be {digits} or {digits}000. Using {used}; write it with digits only."
    ))
}

fn before_three_zeros(cell: &str) -> Option<(&str, char)> {
    let rest = loose::trim(cell).strip_suffix("000")?;
    let digits = rest.strip_suffix(['.', ','])?;
    let is_group = matches!(digits.parse::<u32>(), Ok(1..=999));
    is_group.then_some((digits, rest.chars().next_back()?))
}
