//! A table with its odds, which are computed once per throw.

use crate::rules::strikeout::{Table, odds};

/// A table, and its players' chances.
#[derive(Clone)]
pub struct TableOdds {
    pub table: Table,
    pub chances: Vec<f64>,
    /// Whether `chances` holds the chances of winning, rather than of only reaching the target.
    pub are_win_chances: bool,
}

impl TableOdds {
    pub fn of(table: Table) -> Self {
        let win_chances = odds::win_chances(&table);
        let are_win_chances = win_chances.is_some() || table.seats() == 1;
        let chances = win_chances.unwrap_or_else(|| {
            table.players().iter().map(odds::chance_of_reaching_target).collect()
        });
        Self { table, chances, are_win_chances }
    }
}
