//! How levels and sets are named on the screen.

use crate::rules::brickout::level::{Level, LevelSet};
use crate::words::plural;

const MAX_CREDITED_AUTHORS: usize = 3;

/// A level's title, or its number if it has none.
pub fn title_of(level: &Level) -> String {
    if level.title.is_empty() { format!("Level {}", level.number) } else { level.title.clone() }
}

/// A set's size and authors, such as "12 levels by Ana, Bo".
pub fn credits(set: &LevelSet) -> String {
    let mut authors = Vec::new();
    for author in set.levels.iter().map(|level| level.author.as_str()) {
        if !author.is_empty() && !authors.contains(&author) && authors.len() <= MAX_CREDITED_AUTHORS
        {
            authors.push(author);
        }
    }
    let by_separator = if authors.is_empty() { "" } else { " by " };
    let others_suffix = if authors.len() > MAX_CREDITED_AUTHORS { " and others" } else { "" };
    authors.truncate(MAX_CREDITED_AUTHORS);
    format!(
        "{}{by_separator}{}{others_suffix}",
        plural(set.levels.len() as u32, "level"),
        authors.join(", ")
    )
}
