//! The delay before the bot answers a screen.

/// A countdown that dismisses a screen during autoplay. For a human player it never runs.
pub struct AutoplayDelay {
    remaining_ms: Option<u32>,
}

impl AutoplayDelay {
    pub fn new(is_for_bot: bool, ms: u32) -> Self {
        Self { remaining_ms: is_for_bot.then_some(ms) }
    }

    /// Counts down one millisecond, and returns whether the bot answers now.
    pub fn tick(&mut self) -> bool {
        self.remaining_ms = self.remaining_ms.and_then(|ms| ms.checked_sub(1));
        self.remaining_ms == Some(0)
    }

    /// Whether the countdown is running, in which case the screen needs ticks.
    pub fn is_running(&self) -> bool {
        self.remaining_ms.is_some()
    }
}
