//! Players' names. They are text in any script, and stay text in a spreadsheet.

use unicode_segmentation::UnicodeSegmentation;

use crate::rules::seats::MAX_SEATS;
use crate::words::printable;

/// The longest name, in characters as a reader counts them.
pub const MAX_CHARS: usize = 24;
/// Enough for the longest emoji, but not for endless stacked accents.
const MAX_BYTES_PER_CHAR: usize = 64;
const NUMBERED: [&str; MAX_SEATS] = ["Player 1", "Player 2", "Player 3", "Player 4"];

/// The name that is recorded for what a player typed.
pub fn from_typed(text: &str) -> String {
    let text = printable(text);
    let characters =
        text.trim().graphemes(true).filter(|character| character.len() <= MAX_BYTES_PER_CHAR);
    characters.take(MAX_CHARS).collect::<String>().trim().into()
}

/// The name for a win when none is typed.
pub fn or_default(last_name: Option<&str>) -> String {
    from_typed(last_name.unwrap_or("Player"))
}

/// What one of several players is called. Seats count from 0.
pub fn of_numbered_player(seat: usize) -> &'static str {
    NUMBERED[seat % MAX_SEATS]
}

pub fn is_numbered_player(name: &str) -> bool {
    NUMBERED.contains(&name)
}

/// The name as a cell. An apostrophe keeps a spreadsheet from converting it or running it.
pub fn to_cell(name: &str) -> String {
    if needs_apostrophe(name) { format!("'{name}") } else { name.into() }
}

pub fn from_cell(cell: &str) -> String {
    let cell = cell.trim();
    let name = cell.strip_prefix('\'').filter(|name| needs_apostrophe(name)).unwrap_or(cell);
    printable(name).trim().into()
}

/// Whether a spreadsheet would take the name for a formula, a truth value, a number or a date.
/// Leading apostrophes are skipped, so that a name that really starts with `'=` reads back whole.
fn needs_apostrophe(name: &str) -> bool {
    let name = name.trim_start_matches('\'').to_lowercase();
    if name.starts_with(['=', '+', '-', '@']) || name == "true" || name == "false" {
        return true;
    }
    let is_part_of_number_or_date =
        |word: &str| ["", "e", "am", "pm"].contains(&word) || word.parse::<chrono::Month>().is_ok();
    name.contains(char::is_numeric)
        && name.split(|c: char| !c.is_alphabetic()).all(is_part_of_number_or_date)
}
