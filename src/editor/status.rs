//! The editor's messages about a level: its warnings, and how the bot did on it.

use crate::gfx::Color;
use crate::i18n::{Message, msg};
use crate::rules::brickout::editing::{BotTest, Document, Page, Warnings};
use crate::rules::brickout::level::Level;
use crate::store::levels;
use crate::ui::Theme;
use crate::words::{minutes_and_seconds, printable};

const MAX_QUOTED_CHARS: usize = 60;

/// A message shown under the grid.
#[derive(Clone, Debug, PartialEq)]
pub enum StatusMessage {
    Plain(Message),
    Good(Message),
    Bad(Message),
}

impl StatusMessage {
    pub fn text_and_color(&self, theme: &Theme) -> (String, Color) {
        match self {
            Self::Plain(text) => (text.translated(), theme.text),
            Self::Good(text) => (text.translated(), theme.good),
            Self::Bad(text) => (text.translated(), theme.bad),
        }
    }

    /// The warnings about a level, or a summary of the level if there are none.
    pub fn for_warnings(warnings: &Warnings, level: &Level) -> Self {
        let mut warning_sentences = Vec::new();
        if warnings.is_empty {
            warning_sentences
                .push(msg!("Nothing to destroy yet, so the game would skip this level.").into());
        }
        if let count @ 1.. = warnings.walled_in.len() {
            warning_sentences.push(msg!(
                "{count} brick walled in (!): no plain ball gets there."
                    | "{count} bricks walled in (!): no plain ball gets there.",
                count,
            ));
        }
        if warnings.is_boss_walled_in {
            warning_sentences.push(msg!("The boss is walled in: no plain ball gets to it.").into());
        }
        if !warnings.empty_anchors.is_empty() {
            warning_sentences.push(msg!("An anchor has no brick to hold (?).").into());
        }
        if let count @ 1.. = warnings.stray_bonuses.len() {
            warning_sentences.push(msg!(
                "{count} bonus has no brick to fall from (?)."
                    | "{count} bonuses have no brick to fall from (?).",
                count,
            ));
        }
        if !warning_sentences.is_empty() {
            return Self::Bad(Message::sentences(warning_sentences));
        }
        let count = level.bricks_in_play().to_destroy().count();
        Self::Plain(match level.boss {
            Some(boss) => msg!(
                "{boss} is within reach, with {count} brick for armour."
                    | "{boss} is within reach, with {count} bricks for armour.",
                count,
                boss = boss.row().name,
            ),
            None => msg!(
                "{count} brick to destroy, all within reach."
                    | "{count} bricks to destroy, all within reach.",
                count,
            ),
        })
    }

    /// A message about the first line of extras that the open level cannot use, if there is one.
    pub fn for_unread_extras(page: &Page, document: &Document) -> Option<Self> {
        let mut lines = page.unread_extras().iter().chain(&document.unplaced_extras);
        let line = lines.find(|line| !levels::is_note(line))?;
        let line: String = printable(line).chars().take(MAX_QUOTED_CHARS).collect();
        Some(Self::Bad(msg!(
            "The file's line '{line}' is kept but not used. Fix it in a text editor.",
            line
        )))
    }

    /// The message for a brick that was among the last destroyed in `games` of the bot's games.
    pub fn for_slow_brick(games: u32) -> Self {
        Self::Plain(msg!(
            "This brick was among the last three to go in {games} of {total} games.",
            games,
            total = BotTest::GAMES_PER_TEST
        ))
    }

    pub fn for_bot_test(bot_test: &BotTest) -> Self {
        let win_times_ms = &bot_test.win_times_ms;
        let total = BotTest::GAMES_PER_TEST;
        match (win_times_ms.first(), win_times_ms.last()) {
            _ if !bot_test.is_done() => Self::Plain(msg!(
                "The bot is at game {number} of {total}…",
                number = bot_test.games_played + 1,
                total
            )),
            (Some(&best), Some(&worst)) => Self::Good(msg!(
                "Won {wins} of {total}, in {best} to {worst}, typically {median}. A framed brick \
                 was often among the last three to go: point at it for the number.",
                wins = win_times_ms.len(),
                total,
                best = minutes_and_seconds(best),
                worst = minutes_and_seconds(worst),
                median = minutes_and_seconds(win_times_ms[win_times_ms.len() / 2]),
            )),
            _ => Self::Bad(msg!("The bot won none of {total} games.", total)),
        }
    }
}
