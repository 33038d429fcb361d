//! Whom a climb races: a friend whose result was pasted, or else the player's own best run.

use serde::{Deserialize, Serialize};

use super::daily::daily_seed;
use super::result_line::{self, LineError};
use super::sharing::tower_of;
use super::tables::table_of;
use crate::rules::brickout::tower::{Pace, RULES_VERSION, Setup};
use crate::rules::seats::Party;
use crate::store::history::FinishedRun;
use crate::store::progress::{Progress, SharedResult, TowerId};
use crate::store::scores::{Date, Entry, RulesTag, TableId};
use crate::ui::Context;
use crate::words::with_commas;

/// An earlier run of the player's own.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnBest {
    pub date: Date,
    pub pace: Pace,
}

impl OwnBest {
    /// The best run on this very tower or, if there is none, the best in the same table.
    pub fn among(
        runs: &[FinishedRun],
        tower: TowerId,
        table: &TableId,
        is_custom: bool,
    ) -> Option<Self> {
        let climbs = runs.iter().filter_map(|run| Some((run, run.result.climb.as_ref()?)));
        let comparable_climbs = climbs.filter(|(run, climb)| {
            (&run.game, run.is_custom, climb.rules) == (table, is_custom, RULES_VERSION)
                && !climb.stage_scores.is_empty()
        });
        let (run, climb) = comparable_climbs
            .max_by_key(|(run, climb)| (tower_of(climb) == tower, run.result.score))?;
        let pace = Pace { score: run.result.score, stage_scores: climb.stage_scores.clone() };
        Some(Self { date: run.date, pace })
    }
}

/// The results in some pasted text. There is at least one.
pub struct PastedResults(Vec<SharedResult>);

impl PastedResults {
    /// Returns `None` if nothing in the text begins like a result line.
    pub fn find_in(text: &str) -> Option<Result<Self, LineError>> {
        let lines = result_line::read_all(text);
        let results = Vec::from_iter(lines.iter().flatten().cloned());
        if results.is_empty() {
            lines.into_iter().next()?.err().map(Err)
        } else {
            Some(Ok(Self(results)))
        }
    }

    /// Keeps the results as rivals. Returns the tower of the first, unless its day has yet to come.
    pub fn keep(&self, cx: &mut Context) -> Option<TowerId> {
        let rivals = self.0.clone();
        cx.store.update_progress(move |progress| {
            for rival in rivals.iter().rev() {
                progress.tower.add_rival(rival);
            }
        });
        let first = self.0.first()?;
        let (name, score) = (first.display_name(), with_commas(first.pace.score));
        // A friend in another time zone can be a day ahead. Practice would spoil that day's try.
        if let TowerId::Daily(date) = first.tower
            && date > cx.today
        {
            cx.notices.show(
                format!("The tower of {date} opens on that day. {name} waits there with {score}."),
                false,
            );
            return None;
        }
        if self.0.len() > 1 {
            let names = Vec::from_iter(self.0.iter().map(SharedResult::display_name));
            cx.notices.show(format!("{} rivals: {}.", names.len(), names.join(", ")), false);
        }
        Some(first.tower)
    }
}

/// What the player should know about a rival's result before comparing with it.
pub fn caveat(rival: &SharedResult) -> Option<&'static str> {
    match rival.rules {
        None => Some("It is from an older Brickout, whose tower may differ."),
        Some(_) if !rival.has_current_rules() => {
            Some("It is from other Tower rules, so the tower may differ.")
        }
        Some(_) if rival.is_practice => Some("That run was practice."),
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
            ..Entry::new(table, rival.display_name().into(), rival.pace.score)
        })
    };
    progress.tower.rivals.iter().filter_map(entry_of).collect()
}
