//! The moment for which a bot lets a screen stand, before it answers.

/// It never runs out for a person.
pub struct BotWait {
    left_ms: Option<u32>,
}

impl BotWait {
    pub fn new(is_for_bot: bool, ms: u32) -> Self {
        Self { left_ms: is_for_bot.then_some(ms) }
    }

    /// Lets a millisecond pass, and returns whether the bot answers now.
    pub fn tick(&mut self) -> bool {
        self.left_ms = self.left_ms.and_then(|ms| ms.checked_sub(1));
        self.left_ms == Some(0)
    }

    /// Whether the screen needs ticks for it.
    pub fn is_running(&self) -> bool {
        self.left_ms.is_some()
    }
}
