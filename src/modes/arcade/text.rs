//! The names and sentences that several of Arcade's screens use.

use crate::i18n::{Message, Phrase, msg};
use crate::rules::brickout::arcade::{Arcade, PlayerRun};
use crate::rules::brickout::level::LevelSet;
use crate::rules::seats::Party;
use crate::store::levels;
use crate::store::scores::TableId;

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
pub fn summary_of_turns(game: &Arcade) -> Message {
    let scores = game.runs().iter().map(|run| Message::from(run.score()));
    let scores = scores.reduce(|a, b| Phrase::untranslated("{a} / {b}").with([("a", a), ("b", b)]));
    msg!(
        "{count} player: {scores}." | "{count} players: {scores}.",
        count = game.runs().len(),
        scores = scores.unwrap_or_default(),
    )
}

/// A one-sentence summary of a run.
pub fn run_summary(run: &PlayerRun) -> Message {
    let points = msg!("{count} point" | "{count} points", count = run.score());
    if run.is_complete() {
        let count = run.levels_cleared();
        msg!("{points} over {count} level." | "{points} over {count} levels.", count, points)
    } else if let Some(boss) = run.level().boss {
        msg!("{points}, against {boss}.", points, boss = boss.row().name)
    } else {
        msg!("{points}, at level {level}.", points, level = run.level().number)
    }
}
