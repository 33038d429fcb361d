//! The names and sentences that several of Arcade's screens use.

use crate::rules::brickout::arcade::{Arcade, PlayerRun};
use crate::rules::brickout::level::LevelSet;
use crate::rules::seats::Party;
use crate::store::levels;
use crate::store::scores::TableId;
use crate::words::{plural, with_commas};

/// The mode's id, which also names its score tables.
pub const ARCADE_MODE_ID: &str = "arcade";

pub const COOP_SCORE_TABLE_ID: &str = "coop-arcade";

/// The score table for this set and party. Players who take turns use the single-player table.
pub fn score_table_id(set_name: Option<&str>, party: Party) -> TableId {
    TableId::new(if party == Party::Coop { COOP_SCORE_TABLE_ID } else { ARCADE_MODE_ID }, set_name)
}

/// The save slot for this set and party. Separate slots keep a multiplayer game from replacing a
/// single-player save.
pub fn save_slot_name(set: &LevelSet, party: Party) -> String {
    match party {
        Party::Alone => levels::set_id(set),
        Party::Coop => format!("coop {}", levels::set_id(set)),
        Party::Turns(_) => format!("turns {}", levels::set_id(set)),
    }
}

/// A one-sentence summary of the scores of players who take turns.
pub fn summary_of_turns(game: &Arcade) -> String {
    let score_texts: Vec<_> = game.runs().iter().map(|run| with_commas(run.score())).collect();
    format!("{} players: {}.", score_texts.len(), score_texts.join(" / "))
}

/// A one-sentence summary of a run.
pub fn run_summary(run: &PlayerRun) -> String {
    let score_text = with_commas(run.score());
    if run.is_complete() {
        format!("{score_text} points over {}.", plural(run.levels_cleared(), "level"))
    } else if let Some(boss) = run.level().boss {
        format!("{score_text} points, against {}.", boss.row().name)
    } else {
        format!("{score_text} points, at level {}.", run.level().number)
    }
}
