//! One layer of a level: a brick or a bonus, or nothing, in each slot of the grid.

use serde::{Deserialize, Serialize};

use super::GRID;
use crate::rules::brickout::Slot;

const CELL_COUNT: usize = (GRID.rows * GRID.columns) as usize;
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
pub struct Cells<T>([Option<T>; CELL_COUNT]);

impl<T: Copy> Default for Cells<T> {
    fn default() -> Self {
        Self([None; CELL_COUNT])
    }
}

impl<T: Copy> Cells<T> {
    pub fn get(&self, slot: Slot) -> Option<T> {
        self.0[GRID.index(slot)]
    }

    /// Sets a cell, and returns what was in it.
    pub fn set(&mut self, slot: Slot, item: Option<T>) -> Option<T> {
        std::mem::replace(&mut self.0[GRID.index(slot)], item)
    }

    /// The slots that hold something, from the top left.
    pub fn filled(&self) -> impl Iterator<Item = (Slot, T)> {
        GRID.slots().filter_map(|slot| Some((slot, self.get(slot)?)))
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
        cells.ok().and_then(|cells| cells.try_into().ok()).map(Self).ok_or("a grid is not whole")
    }
}
