//! Live reload: following the player's files while the game runs.

use std::time::Duration;

use crate::store::config::Role;
use crate::ui::Context;

/// How often the files are checked. A change to the config needs two checks.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Decides when the files are checked.
#[derive(Default)]
pub struct Reloader {
    since_poll: Duration,
    has_made_files: bool,
}

impl Reloader {
    /// Lets time pass, and returns whether there is anything new to show. The score file can be
    /// large, so it is not read while a ball `is_in_play`.
    pub fn advance(&mut self, elapsed: Duration, is_in_play: bool, cx: &mut Context) -> bool {
        let is_first_call = !self.has_made_files;
        self.make_files(cx);
        self.since_poll += elapsed;
        if self.since_poll < POLL_INTERVAL {
            return is_first_call;
        }
        self.since_poll = Duration::ZERO;
        let scores_changed = !is_in_play && cx.store.scores.reload();
        is_first_call | reload_config(cx) | reload_bounce_sound(cx) | scores_changed
    }

    /// Leaves a config and a score file where there are none. This is not done at the start, so that
    /// the first picture does not wait for the disk.
    pub fn make_files(&mut self, cx: &mut Context) {
        if !self.has_made_files {
            self.has_made_files = true;
            cx.store.config.create();
            cx.store.scores.create(&cx.store.paths);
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
    if cx.settings().differences(&before).iter().any(|setting| setting.role != Role::AtOnce) {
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
