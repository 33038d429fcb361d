//! Identifies the high score tables. Each game mode declares the tables that it uses.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Phrase, msg};
use crate::store::loose;
use crate::words::printable;

/// Describes a game mode's score table, or its family of tables for each level set or day.
#[derive(Clone, Copy, Debug)]
pub struct TableKind {
    /// The table's id, as written in the score file's `game` column.
    pub id: &'static str,
    pub title: Phrase,
    pub variants: TableVariants,
    /// Whether the main table of this kind is shown even when it has no scores.
    pub is_always_shown: bool,
}

/// Whether a kind of score table has a separate `id:NAME` table for each level set or each day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableVariants {
    None,
    ForEachSet,
    ForEachDay,
}

impl TableKind {
    pub fn has_variants(&self) -> bool {
        self.variants != TableVariants::None
    }
}

/// The id of a score table, as written in the `game` column: `classic`, `arcade` or `arcade:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredTableId")]
pub struct TableId(String);

/// The JSON forms of a `TableId`. Older files write Arcade's tables as `{"arcade": NAME}`.
#[derive(Deserialize)]
#[serde(untagged)]
enum StoredTableId {
    Text(String),
    Arcade {
        // The set may be null, but the field must be there.
        #[serde(deserialize_with = "Option::deserialize")]
        arcade: Option<String>,
    },
}

impl From<StoredTableId> for TableId {
    fn from(stored: StoredTableId) -> Self {
        match stored {
            StoredTableId::Text(text) => Self(printable(&text)),
            StoredTableId::Arcade { arcade: set } => Self::new("arcade", set.as_deref()),
        }
    }
}

impl TableId {
    pub fn new(kind: &str, variant: Option<&str>) -> Self {
        Self(variant.map_or(kind.into(), |variant| format!("{kind}:{}", printable(variant))))
    }

    /// Returns the Classic table, which is assumed for rows that do not name a game.
    pub fn default_table() -> Self {
        Self::new("classic", None)
    }

    /// Reads a cell of the `game` column. `None` if it names no table of these kinds.
    pub fn parse(cell: &str, kinds: &[TableKind]) -> Option<Self> {
        let (kind_name, variant) = cell.split_once(':').unwrap_or((cell, ""));
        let kind_name = loose::normalized_keyword(kind_name);
        let kind = kinds
            .iter()
            .find(|kind| kind.id.bytes().filter(|&byte| byte != b'-').eq(kind_name.bytes()));
        match (kind, loose::trim(variant)) {
            (None, "") if kind_name == "brickout" => Some(Self::default_table()),
            (Some(kind), "") => Some(Self::new(kind.id, None)),
            (Some(kind), name) if kind.has_variants() => Some(Self::new(kind.id, Some(name))),
            _ => None,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn kind(&self) -> &str {
        self.0.split(':').next().unwrap_or_default()
    }

    /// Whether the table holds the team scores of a co-op mode.
    pub fn is_coop(&self) -> bool {
        self.0.starts_with("coop-")
    }

    pub fn variant(&self) -> Option<&str> {
        self.0.split_once(':').map(|(_, variant)| variant)
    }

    /// Returns the table's heading, such as "Classic" or "Arcade: NAME".
    pub fn title(&self, kinds: &[TableKind]) -> Message {
        let kind = kinds.iter().find(|kind| kind.id == self.kind());
        let game = kind.map_or(self.kind().into(), |kind| Message::from(kind.title));
        let Some(variant) = self.variant() else { return game };
        let is_for_a_day = kind.is_some_and(|kind| kind.variants == TableVariants::ForEachDay);
        let set_or_day = match variant.parse::<NaiveDate>() {
            Ok(date) if is_for_a_day => Message::from(date),
            _ => variant.into(),
        };
        msg!("{game}: {set_or_day}", game, set_or_day)
    }
}
