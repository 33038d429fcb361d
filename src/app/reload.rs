//! Live reload: following the player's files while the game runs.

use std::time::Duration;

use crate::store::config::Role;
use crate::store::scores::{self, Date};
use crate::ui::Context;

/// How often the files are checked. A change to the config needs two checks.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// How many checks pass between tries at the writes that have failed.
const POLLS_PER_RETRY: u32 = 5;

/// Decides when the files and the date are checked.
pub struct Reloader {
    /// Reads the date. Tests set their own.
    pub calendar: fn() -> Date,
    since_poll: Duration,
    polls: u32,
    has_prepared_files: bool,
}

impl Reloader {
    pub fn new() -> Self {
        Self {
            calendar: scores::today,
            since_poll: Duration::ZERO,
            polls: 0,
            has_prepared_files: false,
        }
    }

    /// Lets time pass, and returns whether there is anything new to show. Scores and saves can be
    /// large, so they are left alone while a ball `is_in_play`.
    pub fn advance(&mut self, elapsed: Duration, is_in_play: bool, cx: &mut Context) -> bool {
        self.prepare_files(cx);
        self.since_poll += elapsed;
        if self.since_poll < POLL_INTERVAL {
            return false;
        }
        self.since_poll = Duration::ZERO;
        // A finished batch of writes must be collected first, as nothing is read during one.
        cx.store.start_writes();
        let mut has_news = reload_config(cx) | reload_bounce_sound(cx) | self.update_date(cx);
        if !is_in_play {
            has_news |= reload_other_files(cx);
        }
        self.polls = (self.polls + 1) % POLLS_PER_RETRY;
        if self.polls == 0 {
            cx.store.retry_writes();
        }
        has_news
    }

    /// Returns whether a new day has begun.
    fn update_date(&self, cx: &mut Context) -> bool {
        let today = (self.calendar)();
        std::mem::replace(&mut cx.today, today) != today
    }

    /// Leaves a config and a score file where there are none. This is not done at the start, so that
    /// the first picture does not wait for the disk.
    pub fn prepare_files(&mut self, cx: &mut Context) {
        if !self.has_prepared_files {
            self.has_prepared_files = true;
            cx.store.prepare();
        }
    }
}

fn reload_other_files(cx: &mut Context) -> bool {
    let known_problems = cx.store.scores.problems.clone();
    let has_changed = cx.store.reload();
    if cx.store.scores.problems != known_problems {
        cx.notices.log(&cx.store.scores.problems);
    }
    has_changed
}

fn reload_config(cx: &mut Context) -> bool {
    let before = cx.settings().clone();
    if !cx.store.reload_config() {
        return false;
    }
    cx.notices.log(&cx.store.config.problems);
    let changed = cx.settings().differences(&before);
    if changed.iter().any(|it| it.role != Role::AtOnce) && cx.store.config.problems.is_empty() {
        cx.notices.show("The new rules apply from the next game on.", false);
    }
    cx.apply_settings();
    true
}

pub fn reload_bounce_sound(cx: &mut Context) -> bool {
    let has_changed = cx.store.sounds.reload();
    if has_changed {
        cx.notices.log(&cx.store.sounds.problems);
        cx.apply_settings();
    }
    has_changed
}
