//! Cleans up players' names, and escapes them so that spreadsheets treat them as text.

use unicode_segmentation::UnicodeSegmentation;

use crate::i18n::{Message, msg};
use crate::rules::seats::MAX_SEATS;
use crate::words::printable;

/// The maximum length of a player's name, in grapheme clusters.
pub const MAX_CHARS: usize = 24;
/// The size limit for one grapheme cluster. It allows the longest emoji, but not endless accents.
const MAX_NAME_GRAPHEME_BYTES: usize = 64;
/// The name of a player who has never typed one.
pub const UNNAMED: &str = "Player";
const NUMBERED_PLAYER_NAMES: [&str; MAX_SEATS] = ["Player 1", "Player 2", "Player 3", "Player 4"];

/// Cleans up a typed player name: removes unprintable characters, trims it and limits its length.
pub fn from_typed(text: &str) -> String {
    let text = printable(text);
    let characters =
        text.trim().graphemes(true).filter(|character| character.len() <= MAX_NAME_GRAPHEME_BYTES);
    characters.take(MAX_CHARS).collect::<String>().trim().into()
}

/// Returns the default name for a score: the last name used, or else "Player".
pub fn or_default(last_name: Option<&str>) -> String {
    from_typed(last_name.unwrap_or(UNNAMED))
}

/// Returns the placeholder name, such as "Player 1", for a zero-based player index.
pub fn of_numbered_player(player_index: usize) -> &'static str {
    NUMBERED_PLAYER_NAMES[player_index % MAX_SEATS]
}

/// The name of a seat in the window, such as "Player 1".
pub fn of_seat(seat: usize) -> Message {
    msg!("Player {number}", number = seat + 1)
}

/// A name as it is shown. The placeholder names are English in the file, and translated here.
pub fn shown(name: &str) -> Message {
    match NUMBERED_PLAYER_NAMES.iter().position(|it| *it == name) {
        Some(seat) => of_seat(seat),
        None if name == UNNAMED => msg!("Player").into(),
        None => name.into(),
    }
}

pub fn is_numbered_player(name: &str) -> bool {
    NUMBERED_PLAYER_NAMES.contains(&name)
}

/// Escapes a name for the score file, with an apostrophe if a spreadsheet would otherwise convert
/// it.
pub fn to_cell(name: &str) -> String {
    if needs_spreadsheet_escape(name) { format!("'{name}") } else { name.into() }
}

pub fn from_cell(cell: &str) -> String {
    let cell = cell.trim();
    let name =
        cell.strip_prefix('\'').filter(|name| needs_spreadsheet_escape(name)).unwrap_or(cell);
    printable(name).trim().into()
}

/// Whether a spreadsheet would take the name for a formula, a truth value, a number or a date.
/// Leading apostrophes are skipped, so that a name that really starts with `'=` reads back whole.
fn needs_spreadsheet_escape(name: &str) -> bool {
    let name = name.trim_start_matches('\'').to_lowercase();
    if name.starts_with(['=', '+', '-', '@']) || name == "true" || name == "false" {
        return true;
    }
    let is_part_of_number_or_date =
        |word: &str| ["", "e", "am", "pm"].contains(&word) || word.parse::<chrono::Month>().is_ok();
    name.contains(char::is_numeric)
        && name.split(|c: char| !c.is_alphabetic()).all(is_part_of_number_or_date)
}
