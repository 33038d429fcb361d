//! What the player chose last in the menus, so that the menus can open on it.

use serde::{Deserialize, Serialize};

use crate::rules::seats::Party;

/// The player's latest choices, which are stored in `progress.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastChoices {
    /// The id of the mode that was played last.
    pub mode: Option<String>,
    /// Who plays Arcade.
    pub party: Party,
    /// The name typed for a copied result, by a player who had none in the scores.
    pub name: Option<String>,
}
