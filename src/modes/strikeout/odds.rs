//! A table with its odds, which are worked out once for each throw.

use crate::rules::strikeout::{Table, odds};

/// A table, and its players' chances.
#[derive(Clone)]
pub struct TableOdds {
    pub table: Table,
    pub chances: Vec<f64>,
    /// The chances are of winning. Otherwise they are only of reaching the target.
    pub are_of_winning: bool,
}

impl TableOdds {
    pub fn of(table: Table) -> Self {
        let of_winning = odds::of_winning(&table);
        let are_of_winning = of_winning.is_some() || table.seats() == 1;
        let chances =
            of_winning.unwrap_or_else(|| table.players().iter().map(odds::of_reaching).collect());
        Self { table, chances, are_of_winning }
    }
}
