//! Live reload: following the player's files while the game runs.

use std::time::Duration;

use crate::store::config::Role;
use crate::ui::Context;

/// How often the files are checked. A change to the config needs two checks.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// How many checks pass between tries at a save that was put off, since each try waits for the lock.
const POLLS_PER_RETRY: u32 = 5;

/// Decides when the files are checked.
#[derive(Default)]
pub struct Reloader {
    since_poll: Duration,
    polls: u32,
    has_made_files: bool,
}

impl Reloader {
    /// Lets time pass, and returns whether there is anything new to show. Scores and saves can be
    /// large, so they are left alone while a ball `is_in_play`.
    pub fn advance(&mut self, elapsed: Duration, is_in_play: bool, cx: &mut Context) -> bool {
        let is_first_call = !self.has_made_files;
        self.make_files(cx);
        self.since_poll += elapsed;
        if self.since_poll < POLL_INTERVAL {
            return is_first_call;
        }
        self.since_poll = Duration::ZERO;
        let mut has_news = is_first_call | reload_config(cx) | reload_bounce_sound(cx);
        if !is_in_play {
            self.polls = (self.polls + 1) % POLLS_PER_RETRY;
            if self.polls == 0 {
                cx.store.retry();
            }
            has_news |= cx.store.scores.reload() | cx.reload_saves();
        }
        if let Some(notice) = cx.store.take_notice() {
            cx.notices.announce(&notice);
            has_news = true;
        }
        has_news
    }

    /// Leaves a config and a score file where there are none. This is not done at the start, so that
    /// the first picture does not wait for the disk.
    pub fn make_files(&mut self, cx: &mut Context) {
        if !self.has_made_files {
            self.has_made_files = true;
            cx.store.prepare();
            cx.notices.log(&cx.store.scores.problems);
            cx.apply_settings();
        }
    }
}

fn reload_config(cx: &mut Context) -> bool {
    let before = cx.settings().clone();
    if !cx.store.config.reload() {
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
