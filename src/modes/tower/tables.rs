//! Tower's score tables.

use crate::i18n::msg;
use crate::rules::seats::Party;
use crate::store::scores::{Date, TableId, TableKind, TableVariants};

/// The id of the mode and of its main score table.
pub const ID: &str = "tower";
const DAILY_ID: &str = "daily";
pub const COOP_ID: &str = "coop-tower";

pub const TABLES: &[TableKind] = &[
    TableKind {
        id: ID,
        title: msg!("Tower"),
        variants: TableVariants::None,
        is_always_shown: true,
    },
    TableKind {
        id: DAILY_ID,
        title: msg!("Daily"),
        variants: TableVariants::ForEachDay,
        is_always_shown: false,
    },
    TableKind {
        id: COOP_ID,
        title: msg!("Co-op Tower"),
        variants: TableVariants::None,
        is_always_shown: false,
    },
];

pub fn table_of(daily: Option<Date>, party: Party) -> TableId {
    match daily {
        _ if party == Party::Coop => TableId::new(COOP_ID, None),
        Some(date) => TableId::new(DAILY_ID, Some(&date.to_string())),
        None => TableId::new(ID, None),
    }
}
