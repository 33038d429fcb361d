//! The editor's messages about a level: its warnings, and how the bot did on it.

use crate::gfx::Color;
use crate::rules::brickout::editing::{BotTest, Document, Page, Warnings};
use crate::rules::brickout::level::Level;
use crate::store::levels;
use crate::ui::Theme;
use crate::words::{minutes_and_seconds, plural, printable};

const MAX_QUOTED_CHARS: usize = 60;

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

    /// The warnings about a level, or a summary of the level if there are none.
    pub fn for_warnings(warnings: &Warnings, level: &Level) -> Self {
        let mut warning_sentences = Vec::new();
        if warnings.is_empty {
            warning_sentences
                .push("Nothing to destroy yet, so the game would skip this level.".into());
        }
        if !warnings.walled_in.is_empty() {
            let bricks = plural(warnings.walled_in.len() as u32, "brick");
            warning_sentences.push(format!("{bricks} walled in (!): no plain ball gets there."));
        }
        if warnings.is_boss_walled_in {
            warning_sentences.push("The boss is walled in: no plain ball gets to it.".into());
        }
        if !warnings.empty_anchors.is_empty() {
            warning_sentences.push("An anchor has no brick to hold (?).".into());
        }
        if let stray_count @ 1.. = warnings.stray_bonuses.len() {
            let bonuses_phrase = if stray_count == 1 {
                "1 bonus has".into()
            } else {
                format!("{stray_count} bonuses have")
            };
            warning_sentences.push(format!("{bonuses_phrase} no brick to fall from (?)."));
        }
        if !warning_sentences.is_empty() {
            return Self::Bad(warning_sentences.join(" "));
        }
        let bricks = plural(level.bricks_in_play().to_destroy().count() as u32, "brick");
        Self::Plain(match level.boss {
            Some(boss) => format!("{} is within reach, with {bricks} for armour.", boss.row().name),
            None => format!("{bricks} to destroy, all within reach."),
        })
    }

    /// A message about the first line of extras that the open level cannot use, if there is one.
    pub fn for_unread_extras(page: &Page, document: &Document) -> Option<Self> {
        let mut lines = page.unread_extras().iter().chain(&document.unplaced_extras);
        let line = lines.find(|line| !levels::is_note(line))?;
        let line: String = printable(line).chars().take(MAX_QUOTED_CHARS).collect();
        Some(Self::Bad(format!(
            "The file's line '{line}' is kept but not used. Fix it in a text editor."
        )))
    }

    /// The message for a brick that was among the last destroyed in `games` of the bot's games.
    pub fn for_slow_brick(games: u32) -> Self {
        Self::Plain(format!(
            "This brick was among the last three to go in {games} of {} games.",
            BotTest::GAMES_PER_TEST
        ))
    }

    pub fn for_bot_test(bot_test: &BotTest) -> Self {
        let win_times_ms = &bot_test.win_times_ms;
        let game_count = BotTest::GAMES_PER_TEST;
        match (win_times_ms.first(), win_times_ms.last()) {
            _ if !bot_test.is_done() => Self::Plain(format!(
                "The bot is at game {} of {game_count}…",
                bot_test.games_played + 1
            )),
            (Some(&best), Some(&worst)) => Self::Good(format!(
                "Won {} of {game_count}, in {} to {}, typically {}. A framed brick was often among \
                    the last three to go: point at it for the number.",
                win_times_ms.len(),
                minutes_and_seconds(best),
                minutes_and_seconds(worst),
                minutes_and_seconds(win_times_ms[win_times_ms.len() / 2]),
            )),
            _ => Self::Bad(format!("The bot won none of {game_count} games.")),
        }
    }
}
