//! The editor's messages about a level: its warnings, and how the bot did on it.

use crate::gfx::Color;
use crate::rules::brickout::editing::{BotTest, Warnings};
use crate::ui::Theme;
use crate::words::{minutes_and_seconds, plural};

/// A message shown under the grid.
#[derive(Clone, Debug, PartialEq)]
pub enum StatusMessage {
    Plain(String),
    Good(String),
    Bad(String),
}

impl StatusMessage {
    pub fn text_and_color<'a>(&'a self, theme: &Theme) -> (&'a str, Color) {
        match self {
            Self::Plain(text) => (text, theme.text),
            Self::Good(text) => (text, theme.good),
            Self::Bad(text) => (text, theme.bad),
        }
    }

    pub fn for_warnings(warnings: &Warnings, bricks: usize) -> Self {
        let mut sentences = Vec::new();
        if warnings.is_empty {
            sentences.push("Nothing to destroy yet, so the game would skip this level.".into());
        }
        if !warnings.walled_in.is_empty() {
            let bricks = plural(warnings.walled_in.len() as u32, "brick");
            sentences.push(format!("{bricks} walled in (!): no plain ball gets there."));
        }
        if let strays @ 1.. = warnings.stray_bonuses.len() {
            let bonuses =
                if strays == 1 { "1 bonus has".into() } else { format!("{strays} bonuses have") };
            sentences.push(format!("{bonuses} no brick to fall from (?)."));
        }
        if sentences.is_empty() {
            return Self::Plain(format!(
                "{} to destroy, all within reach.",
                plural(bricks as u32, "brick")
            ));
        }
        Self::Bad(sentences.join(" "))
    }

    /// The message for a brick that was among the last destroyed in `games` of the bot's games.
    pub fn for_slow_brick(games: u32) -> Self {
        Self::Plain(format!(
            "This brick was among the last three to go in {games} of {} games.",
            BotTest::GAMES
        ))
    }

    pub fn for_bot_test(bot_test: &BotTest) -> Self {
        let wins = &bot_test.wins_ms;
        let games = BotTest::GAMES;
        match (wins.first(), wins.last()) {
            _ if !bot_test.is_done() => {
                Self::Plain(format!("The bot is at game {} of {games}…", bot_test.played + 1))
            }
            (Some(&best), Some(&worst)) => Self::Good(format!(
                "Won {} of {games}, in {} to {}, typically {}. A framed brick was often among \
                    the last three to go: point at it for the number.",
                wins.len(),
                minutes_and_seconds(best),
                minutes_and_seconds(worst),
                minutes_and_seconds(wins[wins.len() / 2]),
            )),
            _ => Self::Bad(format!("The bot won none of {games} games.")),
        }
    }
}
