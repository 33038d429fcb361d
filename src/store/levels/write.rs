//! Writes a level set in exactly the text format that the LBreakout games expect, followed by any
//! extras.

use super::extras;
use crate::rules::brickout::editing::{Document, Page};
use crate::rules::brickout::level::{Cells, GRID, Symbol};

pub fn write(document: &Document) -> String {
    let mut text = document.preface.clone();
    for page in &document.pages {
        match page.as_ref() {
            Page::Damaged { text: original_text, .. } => text += original_text,
            Page::Whole { level, notes, .. } => {
                text += &format!("Level:\n{}\n{}\n", level.author, level.title);
                text += &format!("Bricks:\n{}", format_grid(&level.bricks));
                text += &format!("Bonus:\n{}{notes}", format_grid(&level.bonuses));
            }
        }
    }
    text + &extras::write_blocks(document)
}

fn format_grid<T: Symbol>(cells: &Cells<T>) -> String {
    let symbols: Vec<_> = String::from(cells.clone()).chars().collect();
    symbols.chunks(GRID.columns as usize).flat_map(|row| row.iter().chain(&['\n'])).collect()
}
