//! Live reload of the player's files while the game runs.

use std::time::Duration;

use crate::i18n::msg;
use crate::store::config::Role;
use crate::store::scores::{self, Date};
use crate::ui::Context;

/// How often the files are checked for changes. A config change takes effect after two checks.
const FILE_POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The number of polls between retries of failed writes.
const POLLS_PER_WRITE_RETRY: u32 = 5;

/// Decides when the files and the date are checked.
pub struct Reloader {
    /// The function that returns today's date. Tests replace it.
    pub calendar: fn() -> Date,
    since_file_poll: Duration,
    polls_since_retry: u32,
    has_prepared_files: bool,
}

impl Reloader {
    pub fn new() -> Self {
        Self {
            calendar: scores::today,
            since_file_poll: Duration::ZERO,
            polls_since_retry: 0,
            has_prepared_files: false,
        }
    }

    /// Advances the poll timer, and returns whether a redraw is needed. Scores, saves and
    /// translations can be large, so they are not reloaded while a ball is in play.
    pub fn advance(&mut self, elapsed: Duration, is_in_play: bool, cx: &mut Context) -> bool {
        self.prepare_files(cx);
        self.since_file_poll += elapsed;
        if self.since_file_poll < FILE_POLL_INTERVAL {
            return false;
        }
        self.since_file_poll = Duration::ZERO;
        // Collect any finished batch of writes first, because no file is read while a batch is
        // pending.
        cx.store.start_writes();
        let mut needs_redraw = reload_config(cx) | reload_bounce_sound(cx) | self.update_date(cx);
        if !is_in_play {
            needs_redraw |= reload_language(cx) | reload_scores_and_saves(cx);
        }
        self.polls_since_retry = (self.polls_since_retry + 1) % POLLS_PER_WRITE_RETRY;
        if self.polls_since_retry == 0 {
            cx.store.retry_writes();
        }
        needs_redraw
    }

    /// Updates today's date, and returns whether it changed.
    fn update_date(&self, cx: &mut Context) -> bool {
        let today = (self.calendar)();
        std::mem::replace(&mut cx.today, today) != today
    }

    /// Creates the config and score files if they are missing. This is deferred from startup so
    /// that the first frame does not wait for the disk.
    pub fn prepare_files(&mut self, cx: &mut Context) {
        if !self.has_prepared_files {
            self.has_prepared_files = true;
            cx.store.prepare();
        }
    }
}

fn reload_scores_and_saves(cx: &mut Context) -> bool {
    let known_problems = cx.store.scores.problems.clone();
    let has_changed = cx.store.reload();
    if cx.store.scores.problems != known_problems {
        cx.notices.log(&cx.store.scores.problems);
    }
    has_changed
}

fn reload_config(cx: &mut Context) -> bool {
    let old_settings = cx.settings().clone();
    if !cx.store.reload_config() {
        return false;
    }
    cx.notices.log(&cx.store.config.problems);
    let changed_settings = cx.settings().differences(&old_settings);
    if changed_settings.iter().any(|it| it.role != Role::AtOnce)
        && cx.store.config.problems.is_empty()
    {
        cx.notices.show(msg!("The new rules apply from the next game on."), false);
    }
    cx.apply_settings();
    true
}

fn reload_language(cx: &mut Context) -> bool {
    let has_changed = cx.apply_language();
    if has_changed {
        cx.apply_settings();
    }
    has_changed
}

pub fn reload_bounce_sound(cx: &mut Context) -> bool {
    let has_changed = cx.store.sounds.reload();
    if has_changed {
        cx.notices.log(&cx.store.sounds.problems);
        cx.apply_settings();
    }
    has_changed
}
