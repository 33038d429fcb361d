//! How rivals' results are shown beside the player's own.

use super::daily::daily_seed;
use super::tables::table_of;
use crate::i18n::{Phrase, msg};
use crate::rules::brickout::tower::Setup;
use crate::rules::seats::Party;
use crate::store::progress::{Progress, SharedResult, TowerId};
use crate::store::scores::{Entry, RulesTag};

/// What the player should know about a rival's result before comparing with it.
pub fn caveat(rival: &SharedResult) -> Option<Phrase> {
    match rival.rules {
        None => Some(msg!("It is from an older Brickout, whose tower may differ.")),
        Some(_) if !rival.has_current_rules() => {
            Some(msg!("It is from other Tower rules, so the tower may differ."))
        }
        Some(_) if rival.is_practice => Some(msg!("That run was practice.")),
        Some(_) => None,
    }
}

/// The rivals' results on daily towers, as rows for those days' tables.
pub fn daily_entries(progress: &Progress) -> Vec<Entry> {
    let entry_of = |rival: &SharedResult| {
        let TowerId::Daily(date) = rival.tower else { return None };
        let stages = rival.marks.chars().count() as u32;
        let table = table_of(Some(date), Party::Alone);
        Some(Entry {
            rules: Some(RulesTag::custom_if(rival.is_practice || !rival.has_current_rules())),
            from: (stages > 0).then_some(1),
            to: Some(stages),
            tier: rival.has_current_rules().then(|| Setup::daily(daily_seed(date)).tier.number()),
            ..Entry::new(table, rival.display_name().translated(), rival.pace.score)
        })
    };
    progress.tower.rivals.iter().filter_map(entry_of).collect()
}
