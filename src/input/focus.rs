//! Tracks the window's keyboard focus, so that the click that restores it is not taken as input.

use std::time::Duration;

/// Desktops report the focus before or after the click that gave it, but within this time.
const FOCUS_CLICK_TIMEOUT: Duration = Duration::from_millis(150);

/// The keyboard focus. The default is focused, so the game works if no focus event ever comes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    is_focus_lost: bool,
    /// How much longer a click only focuses the window. The timer is paused while the focus is
    /// lost.
    ignore_click_for: Duration,
}

impl Focus {
    pub fn has_focus(&self) -> bool {
        !self.is_focus_lost
    }

    pub fn set(&mut self, has_focus: bool) {
        self.is_focus_lost = !has_focus;
        if self.is_focus_lost {
            self.ignore_click_for = FOCUS_CLICK_TIMEOUT;
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.has_focus() {
            self.ignore_click_for = self.ignore_click_for.saturating_sub(elapsed);
        }
    }

    /// Whether this click is the one that brings the window back.
    pub fn take_focus_click(&mut self) -> bool {
        !std::mem::take(&mut self.ignore_click_for).is_zero()
    }
}
