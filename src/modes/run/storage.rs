//! A run on disk: its save, and its entries in the scores. However the program ends, the run can be
//! continued and each of its wins gets exactly one entry.

use std::path::{Path, PathBuf};

use crate::modes::mode::{Mode, ModeInfo, PlayerScore};
use crate::store::saves::{Claim, RunInfo, RunSummary, SavedRun, Unconfirmed};
use crate::store::scores::{Entry, NewScore, NotSaved, RulesTag, ScoreFile, last_name, name};
use crate::ui::Context;

/// What is stored for the run of one human game.
pub struct RunStorage {
    pub info: RunInfo,
    /// `None` until the run is first saved.
    claim: Option<Claim>,
    /// The player has ended the run, though the rules would let it go on.
    pub is_ended_by_player: bool,
}

impl RunStorage {
    pub fn new(game: &dyn Mode, cx: &mut Context) -> Self {
        let is_custom = game.is_custom(cx.settings());
        let rules = RulesTag::custom_if(is_custom || cx.settings().access.is_assisting());
        let table = game.outcome().table;
        let best = cx.store.best_score(&table, rules);
        let info = RunInfo {
            id: cx.new_id(),
            is_custom,
            best: best.filter(|_| game.info().keeps_best),
            player: last_name(&cx.store.scores.entries, &table).map(String::from),
            ms: Some(0),
            ..RunInfo::default()
        };
        Self { info, claim: None, is_ended_by_player: false }
    }

    /// Claims a saved run for this window and restores its game. The error is for the player.
    pub fn open(
        mode: &ModeInfo,
        path: &Path,
        cx: &mut Context,
    ) -> Result<(Self, Box<dyn Mode>), String> {
        let (claim, saved) = cx.store.saves.open(path)?;
        let game = (mode.load)(&saved).map_err(|error| format!("That run is lost: {error}."))?;
        let SavedRun { info, .. } = saved;
        let mut storage = Self { info, claim: Some(claim), is_ended_by_player: false };
        if !storage.info.unconfirmed.is_empty() {
            storage.finish_recording(game.as_ref(), cx);
        }
        Ok((storage, game))
    }

    /// Records the scores that were on their way to the file when the program was killed.
    fn finish_recording(&mut self, game: &dyn Mode, cx: &mut Context) {
        let scores = &mut cx.store.scores;
        scores.reload();
        for Unconfirmed { score, twins } in &self.info.unconfirmed {
            if scores.count(&score.entry) <= *twins
                && let Err(error) = scores.record(score.clone())
            {
                cx.notices.report(&error.problems);
            }
        }
        if scores.memory_only.is_empty() {
            self.info.unconfirmed.clear();
        }
        self.save(game, cx);
    }

    pub fn is_over(&self, game: &dyn Mode) -> bool {
        self.is_ended_by_player || game.outcome().has_ended
    }

    /// The scores that have earned an entry and do not have it yet.
    pub fn unrecorded_scores(&self, game: &dyn Mode, cx: &Context) -> Vec<PlayerScore> {
        let mut scores = game.outcome().scores;
        scores.retain(|it| it.is_recorded(cx.settings()));
        scores.retain(|it| self.entry_of(*it).is_none_or(|entry| entry.score != it.score));
        scores
    }

    fn entry_of(&self, score: PlayerScore) -> Option<&Entry> {
        let index = score.player_index.unwrap_or(0);
        self.info.entries.iter().find(|(player, _)| *player == index).map(|(_, entry)| entry)
    }

    /// Saves the run, or deletes its save once it is over and no score depends on it.
    pub fn update_save(&mut self, game: &dyn Mode, cx: &mut Context) {
        let owes_score =
            !self.info.unconfirmed.is_empty() || !self.unrecorded_scores(game, cx).is_empty();
        if self.is_over(game) && !owes_score {
            if let Some(Err(problems)) = self.claim.take().map(|it| cx.store.saves.delete(&it)) {
                cx.notices.report(&problems);
            }
        } else if game.outcome().has_begun {
            self.save(game, cx);
        }
    }

    /// Keeps the run's score for later runs to beat, whether or not it is a win.
    pub fn update_best(&self, game: &dyn Mode, cx: &mut Context) {
        let outcome = game.outcome();
        let rules = RulesTag::custom_if(self.info.is_custom);
        if game.info().keeps_best
            && let Some(score) = outcome.scores.iter().map(|it| it.score).max()
            && let Err(problems) = cx.store.progress.record_score(outcome.table, rules, score)
        {
            cx.notices.report(&problems);
        }
    }

    fn save(&mut self, game: &dyn Mode, cx: &mut Context) {
        let claim = self.claim.get_or_insert_with(|| claim_slot(game, cx));
        if let Err(problems) =
            cx.store.saves.save(claim, summary(game), game.save(self.info.clone()))
        {
            cx.notices.report(&problems);
        }
    }

    /// The name under which this player has signed earlier in the run, if they have.
    pub fn signed_name(&self, score: PlayerScore) -> Option<&str> {
        self.entry_of(score).map(|entry| entry.name.as_str())
    }

    /// The name for a score when nobody types one.
    pub fn default_name(&self, score: PlayerScore) -> String {
        match score.player_index {
            Some(index) => {
                self.signed_name(score).unwrap_or(name::of_numbered_player(index)).into()
            }
            None => name::or_default(self.info.player.as_deref()),
        }
    }

    /// Records a score when nobody is there to type a name.
    pub fn record_under_default_name(
        &mut self,
        game: &dyn Mode,
        score: PlayerScore,
        cx: &mut Context,
    ) {
        if let Err(error) = self.record(game, score, self.default_name(score), cx) {
            cx.notices.log(&error.problems);
        }
    }

    /// Gives the player an entry, in place of any that they had for this run.
    pub fn record(
        &mut self,
        game: &dyn Mode,
        score: PlayerScore,
        name: String,
        cx: &mut Context,
    ) -> Result<(), NotSaved> {
        if score.player_index.is_none() {
            self.info.player = Some(name.clone());
        }
        // The run's time is that of all its players together.
        let ms = self.info.ms.filter(|&ms| ms > 0 && score.player_index.is_none());
        let entry = Entry {
            date: Some(ScoreFile::today()),
            rules: Some(RulesTag::custom_if(self.info.is_custom)),
            from: score.levels.map(|(first, _)| first),
            to: score.levels.map(|(_, last)| last),
            seconds: ms.map(|ms| ms.div_ceil(1000) as u32),
            ..Entry::new(game.outcome().table, name, score.score)
        };
        let new = NewScore { entry: entry.clone(), replacing: self.entry_of(score).cloned() };
        cx.store.scores.reload();
        let twins = cx.store.scores.count(&entry);
        let index = score.player_index.unwrap_or(0);
        self.info.entries.retain(|(player, _)| *player != index);
        self.info.entries.push((index, entry));
        self.info.unconfirmed.push(Unconfirmed { score: new.clone(), twins });
        self.save(game, cx);
        let result = cx.store.scores.record(new);
        self.confirm_scores(game, cx);
        result
    }

    /// After a try at writing the scores: once they are in a file, the save need not hold them.
    pub fn confirm_scores(&mut self, game: &dyn Mode, cx: &mut Context) {
        if cx.store.scores.memory_only.is_empty() {
            self.info.unconfirmed.clear();
            self.update_save(game, cx);
        }
    }
}

/// What the menus show of a game once it is saved.
pub fn summary(game: &dyn Mode) -> RunSummary {
    let (mode, outcome) = (game.info(), game.outcome());
    let title = outcome.table.title(mode.tables);
    RunSummary { mode: mode.id, slot: game.slot(), title, text: outcome.summary }
}

/// Claims the file for a new run. It replaces a run of the same kind that no window has open, after
/// recording any win that a crash left in that.
fn claim_slot(game: &dyn Mode, cx: &mut Context) -> Claim {
    cx.reload_saves();
    let mode = game.info();
    let candidates: Vec<PathBuf> =
        cx.store.saves.in_slot(mode.id, &game.slot()).map(PathBuf::from).collect();
    for path in candidates {
        let Ok((mut old, old_game)) = RunStorage::open(mode, &path, cx) else { continue };
        for score in old.unrecorded_scores(old_game.as_ref(), cx) {
            if score.is_win {
                old.record_under_default_name(old_game.as_ref(), score, cx);
            }
        }
        // A score that no file would take keeps its save.
        if let Some(claim) = old.claim.filter(|_| old.info.unconfirmed.is_empty()) {
            return claim;
        }
    }
    cx.store.saves.claim_unused(mode.id)
}
