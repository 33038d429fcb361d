//! Stores a run's save file, best score, high score entries and entry in the history.

use std::path::Path;

use crate::i18n::{Message, msg};
use crate::modes::mode::{Mode, ModeInfo, PlayerScore};
use crate::store::NotSaved;
use crate::store::history::FinishedRun;
use crate::store::saves::{RunInfo, RunSnapshot, RunSummary, SaveFile};
use crate::store::scores::{Entry, NewScore, RulesTag, name};
use crate::ui::Context;

/// The save file and the stored metadata of one run.
pub struct RunStorage {
    pub info: RunInfo,
    /// The run's save file, or `None` for a bot's run, which is never saved or recorded.
    pub file: Option<SaveFile>,
    /// Whether the player chose to end the run before the rules ended it.
    pub is_ended_by_player: bool,
    /// Whether this run has been saved. Until then, the file may hold the run that this one
    /// replaces.
    has_been_saved: bool,
}

impl RunStorage {
    pub fn new(game: &dyn Mode, file: Option<SaveFile>, cx: &mut Context) -> Self {
        let is_custom = game.is_custom(cx.settings());
        let rules = RulesTag::custom_if(is_custom || cx.settings().access.is_assisting());
        let table = game.outcome().table;
        let best = if game.info().keeps_best { cx.store.best_score(&table, rules) } else { None };
        let player = cx.store.player_name(&table, cx.today).map(String::from);
        let info =
            RunInfo { id: cx.new_id(), is_custom, best, player, ms: Some(0), ..RunInfo::default() };
        Self { info, file, is_ended_by_player: false, has_been_saved: false }
    }

    /// Claims a saved run for this window and restores its game. The error is a message for the
    /// player.
    pub fn open(
        mode: &ModeInfo,
        path: &Path,
        cx: &mut Context,
    ) -> Result<(Self, Box<dyn Mode>), Message> {
        let (file, saved) = cx.store.open_run(path)?;
        let game =
            (mode.load)(&saved).map_err(|error| msg!("That run is lost: {error}.", error))?;
        Ok((
            Self {
                info: saved.info,
                file: Some(file),
                is_ended_by_player: false,
                has_been_saved: true,
            },
            game,
        ))
    }

    pub fn has_ended(&self, game: &dyn Mode) -> bool {
        self.is_ended_by_player || game.outcome().has_ended
    }

    /// The scores that qualify for the high score table and are not yet recorded.
    pub fn unrecorded_scores(&self, game: &dyn Mode, cx: &Context) -> Vec<PlayerScore> {
        if self.file.is_none() {
            return Vec::new();
        }
        let mut scores = game.outcome().scores;
        scores.retain(|score| score.is_recorded(cx.settings()));
        scores.retain(|score| self.entry_of(*score).is_none_or(|entry| entry.score != score.score));
        scores
    }

    fn entry_of(&self, score: PlayerScore) -> Option<&Entry> {
        let index = score.player_index.unwrap_or(0);
        self.info.entries.iter().find(|(player, _)| *player == index).map(|(_, entry)| entry)
    }

    /// The run in the form in which it is saved. A run is over once it has ended and all its scores
    /// are recorded. The first snapshot of a run that cannot go on has its entry for the history.
    fn take_snapshot(&mut self, game: &dyn Mode, cx: &Context) -> RunSnapshot {
        let outcome = game.outcome();
        let is_over = self.has_ended(game) && self.unrecorded_scores(game, cx).is_empty();
        let has_just_finished = (is_over || outcome.has_ended) && !self.info.has_history_entry;
        self.info.has_history_entry |= has_just_finished;
        let finished = has_just_finished.then(|| FinishedRun {
            id: self.info.id,
            game: outcome.table,
            date: cx.today,
            is_custom: self.info.is_custom,
            seconds: self.seconds_in_play(),
            result: game.result(),
        });
        let run = game.save(RunInfo { is_over, ..self.info.clone() });
        RunSnapshot { summary: summary(game), run, finished }
    }

    fn seconds_in_play(&self) -> Option<u32> {
        self.info.ms.filter(|&ms| ms > 0).map(|ms| ms.div_ceil(1000) as u32)
    }

    /// Saves the run, notes its mode as the last played, and updates the best score whether or
    /// not the run is a win.
    pub fn save(&mut self, game: &dyn Mode, cx: &mut Context) {
        let outcome = game.outcome();
        if self.file.is_none() || !outcome.has_begun {
            return;
        }
        let snapshot = self.take_snapshot(game, cx);
        match &self.file {
            Some(file) if self.has_been_saved || !snapshot.run.info.is_over => {
                cx.store.save_run(file, snapshot);
                self.has_been_saved = true;
            }
            // A run that is over before its first save must not delete the run in its file.
            _ if snapshot.finished.is_some() => {
                let spare_file = cx.store.saves.claim_unused(game.info().id);
                cx.store.save_run(&spare_file, snapshot);
            }
            _ => {}
        }
        let mode = game.info();
        cx.store.update_progress(|progress| progress.last_choices.mode = Some(mode.id.into()));
        if mode.keeps_best {
            let rules = RulesTag::custom_if(self.info.is_custom);
            let score = outcome.scores.iter().map(|score| score.score).max().unwrap_or(0);
            cx.store
                .update_progress(move |progress| progress.add_score(&outcome.table, rules, score));
        }
    }

    /// The name that this score's player entered earlier in the run, if any.
    pub fn entered_name(&self, score: PlayerScore) -> Option<&str> {
        self.entry_of(score).map(|entry| entry.name.as_str())
    }

    /// The name to record a score under if the player types none.
    pub fn default_name(&self, score: PlayerScore) -> String {
        match score.player_index {
            Some(index) => {
                self.entered_name(score).unwrap_or(name::of_numbered_player(index)).into()
            }
            None => name::or_default(self.info.player.as_deref()),
        }
    }

    /// Records all unrecorded scores under default names, for when the player cannot be asked.
    pub fn record_under_default_names(&mut self, game: &dyn Mode, cx: &mut Context) {
        // A player who had no name when the run began may have typed one to copy its result.
        if self.info.player.is_none() && !game.outcome().table.is_coop() {
            self.info.player.clone_from(&cx.store.progress().last_choices.name);
        }
        for score in self.unrecorded_scores(game, cx) {
            if let Err(error) = self.record(game, score, self.default_name(score), cx) {
                cx.notices.report(&error.problems);
            }
        }
    }

    /// Records a high score entry, replacing the player's earlier entry for this run.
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
        let entry = Entry {
            date: Some(cx.today),
            rules: Some(RulesTag::custom_if(self.info.is_custom)),
            from: score.levels.map(|(first, _)| first),
            to: score.levels.map(|(_, last)| last),
            tier: score.tier,
            // The run's time covers all its players together, so omit it from one player's entry.
            seconds: self.seconds_in_play().filter(|_| score.player_index.is_none()),
            ..Entry::new(game.outcome().table, name, score.score)
        };
        let new_score = NewScore::new(entry.clone(), self.entry_of(score).cloned());
        let index = score.player_index.unwrap_or(0);
        self.info.entries.retain(|(player, _)| *player != index);
        self.info.entries.push((index, entry));
        let snapshot = self.take_snapshot(game, cx);
        let Some(file) = &self.file else { return Ok(()) };
        cx.store.record_win(file, snapshot, new_score)
    }

    /// Tries again to write the run's newest entry.
    pub fn retry_recording(&self, cx: &mut Context) -> Result<(), NotSaved> {
        match (&self.file, self.info.entries.last()) {
            (Some(file), Some((_, entry))) => cx.store.retry_win(file, entry),
            _ => Ok(()),
        }
    }
}

/// Builds the summary that the menus show for a saved game.
pub fn summary(game: &dyn Mode) -> RunSummary {
    let mode = game.info();
    let outcome = game.outcome();
    RunSummary {
        mode: mode.id,
        slot: game.slot(),
        has_cleared: outcome.has_cleared,
        title: outcome.table.title(mode.tables),
        text: outcome.summary,
    }
}
