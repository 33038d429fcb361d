//! The tables that scores are sorted into. The modes say which there are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::store::loose;
use crate::words::printable;

/// A score table that a mode has, or a family of them.
#[derive(Clone, Copy, Debug)]
pub struct TableKind {
    /// Its word in the `game` column.
    pub id: &'static str,
    pub title: &'static str,
    pub variants: TableVariants,
    /// Its plain table is listed even while it is empty.
    pub is_always_shown: bool,
}

/// Whether a kind of table also has tables called `id:NAME`, and what the name stands for.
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

/// Names one table as the `game` column does: `classic`, `arcade` or `arcade:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct TableId(String);

/// Older saves and waiting scores spell Arcade's tables as `{"arcade": NAME}`.
#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Text(String),
    Map(BTreeMap<String, Option<String>>),
}

impl From<Stored> for TableId {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Text(text) => Self(printable(&text)),
            Stored::Map(mut map) => {
                let (kind, variant) = map.pop_first().unwrap_or_default();
                Self::new(&kind, variant.as_deref())
            }
        }
    }
}

impl TableId {
    pub fn new(kind: &str, variant: Option<&str>) -> Self {
        Self(variant.map_or(kind.into(), |variant| format!("{kind}:{}", printable(variant))))
    }

    /// The table of a line that names none.
    pub fn default_game() -> Self {
        Self::new("classic", None)
    }

    /// Reads a cell of the `game` column. `None` if it names no table of these kinds.
    pub fn parse(cell: &str, kinds: &[TableKind]) -> Option<Self> {
        let (word, variant) = cell.split_once(':').unwrap_or((cell, ""));
        let word = loose::word(word);
        let kind =
            kinds.iter().find(|kind| kind.id.bytes().filter(|&byte| byte != b'-').eq(word.bytes()));
        match (kind, loose::trim(variant)) {
            (None, "") if word == "brickout" => Some(Self::default_game()),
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

    /// Whether its scores are those of teams.
    pub fn is_coop(&self) -> bool {
        self.0.starts_with("coop-")
    }

    pub fn variant(&self) -> Option<&str> {
        self.0.split_once(':').map(|(_, variant)| variant)
    }

    /// Its heading, such as "Classic" or "Arcade: NAME".
    pub fn title(&self, kinds: &[TableKind]) -> String {
        let kind = kinds.iter().find(|kind| kind.id == self.kind());
        let title = kind.map_or(self.kind(), |kind| kind.title);
        self.variant().map_or(title.into(), |variant| format!("{title}: {variant}"))
    }
}
