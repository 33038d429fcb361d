//! One layer of a level: a brick or a bonus, or nothing, in each slot of the grid.

use serde::{Deserialize, Serialize};

use super::{GRID, MAX_ROWS};
use crate::rules::brickout::{Grid, Slot};

const EMPTY: char = '.';

/// A value that is written as one character in a level file.
pub trait Symbol: Copy {
    fn symbol(self) -> char;

    fn from_symbol(symbol: char) -> Option<Self>;

    /// Parses a cell's character, giving `None` for an empty cell. An unknown one is the error.
    fn read(symbol: char) -> Result<Option<Self>, char> {
        if symbol == EMPTY { Ok(None) } else { Self::from_symbol(symbol).map(Some).ok_or(symbol) }
    }
}

/// A grid of cells, which is saved as a string of their characters, row after row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String", bound = "T: Symbol")]
pub struct Cells<T>(Vec<Option<T>>);

impl<T: Copy> Default for Cells<T> {
    fn default() -> Self {
        Self::with_rows(GRID.rows)
    }
}

impl<T: Copy> Cells<T> {
    /// Creates empty cells for a wall of this height, or of the usual height if that is greater.
    pub fn with_rows(rows: u32) -> Self {
        Self(vec![None; (rows.max(GRID.rows) * GRID.columns) as usize])
    }

    /// The grid that has a slot for each cell.
    pub fn grid(&self) -> Grid {
        Grid { rows: self.0.len() as u32 / GRID.columns, ..GRID }
    }

    pub fn get(&self, slot: Slot) -> Option<T> {
        *self.0.get(GRID.index(slot))?
    }

    /// Sets a cell, and returns what was in it. A slot below the last row stays empty.
    pub fn set(&mut self, slot: Slot, item: Option<T>) -> Option<T> {
        std::mem::replace(self.0.get_mut(GRID.index(slot))?, item)
    }

    /// The slots that hold something, from the top left.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (Slot, T)> {
        self.0.iter().enumerate().filter_map(|(index, cell)| {
            let item = (*cell)?;
            let index = index as u32;
            Some((Slot { row: index / GRID.columns, column: index % GRID.columns }, item))
        })
    }
}

impl<T: Symbol> Cells<T> {
    /// Parses `picture`, whose rows are separated by white space. Its first row goes in row `top`.
    pub fn drawn(top: u32, picture: &str) -> Self {
        let mut cells = Self::default();
        for (row, symbols) in (top..GRID.rows).zip(picture.split_whitespace()) {
            for (column, symbol) in (0..GRID.columns).zip(symbols.chars()) {
                cells.set(Slot { row, column }, T::from_symbol(symbol));
            }
        }
        cells
    }
}

impl<T: Symbol> From<Cells<T>> for String {
    fn from(cells: Cells<T>) -> Self {
        cells.0.iter().map(|cell| cell.map_or(EMPTY, T::symbol)).collect()
    }
}

impl<T: Symbol> TryFrom<String> for Cells<T> {
    type Error = &'static str;

    fn try_from(symbols: String) -> Result<Self, Self::Error> {
        let cells: Result<Vec<_>, _> = symbols.chars().map(T::read).collect();
        let is_whole = |cells: &Vec<_>| {
            let count = cells.len() as u32;
            count.is_multiple_of(GRID.columns)
                && (GRID.rows..=MAX_ROWS).contains(&(count / GRID.columns))
        };
        cells.ok().filter(is_whole).map(Self).ok_or("a grid is not whole")
    }
}
