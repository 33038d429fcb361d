//! How levels and sets are named on the screen.

use crate::i18n::{Message, msg};
use crate::rules::brickout::level::{Level, LevelSet};

const CAMPAIGN_AUTHOR: &str = "Brickout";
const MAX_CREDITED_AUTHORS: usize = 3;

/// A level's title, or its number if it has none. Only the campaign's titles are translated.
pub fn title_of(level: &Level, set: &LevelSet) -> Message {
    if level.title.is_empty() {
        msg!("Level {number}", number = level.number)
    } else if set.name.is_none() && level.author == CAMPAIGN_AUTHOR {
        Message::LevelTitle(level.title.clone())
    } else {
        level.title.as_str().into()
    }
}

/// A set's size and authors, such as "12 levels by Ana, Bo".
pub fn credits(set: &LevelSet) -> Message {
    let mut authors = Vec::new();
    for author in set.levels.iter().map(|level| level.author.as_str()) {
        if !author.is_empty() && !authors.contains(&author) && authors.len() <= MAX_CREDITED_AUTHORS
        {
            authors.push(author);
        }
    }
    let levels = msg!("{count} level" | "{count} levels", count = set.levels.len());
    let has_more_authors = authors.len() > MAX_CREDITED_AUTHORS;
    authors.truncate(MAX_CREDITED_AUTHORS);
    if authors.is_empty() {
        levels
    } else if has_more_authors {
        msg!("{levels} by {authors} and others", levels, authors = Message::list(authors))
    } else {
        msg!("{levels} by {authors}", levels, authors = Message::list(authors))
    }
}
