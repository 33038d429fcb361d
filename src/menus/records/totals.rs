//! The totals of one game's finished runs.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg};
use crate::store::history::{Ending, FinishedRun};
use crate::ui::{GAP, LINE, Theme, parts};
use crate::words::minutes_and_seconds;

const CARD_HEIGHT: i32 = 38;
const CARDS_PER_ROW: usize = 3;
pub const TOTALS_HEIGHT: i32 = 2 * CARD_HEIGHT + GAP / 2;

/// Each total's name and its value as text.
pub struct Totals([(Phrase, Message); 6]);

fn play_time(seconds: u64) -> Message {
    match seconds {
        ..3600 => minutes_and_seconds(seconds as u32 * 1000).into(),
        _ => msg!(
            "{hours}h {minutes}m",
            hours = seconds / 3600,
            minutes = format!("{:02}", seconds / 60 % 60)
        ),
    }
}

pub fn best_score(runs: &[&FinishedRun]) -> Option<u64> {
    runs.iter().map(|run| run.result.score).max()
}

pub fn average_score(runs: &[&FinishedRun]) -> Option<u64> {
    let sum: u128 = runs.iter().map(|run| u128::from(run.result.score)).sum();
    sum.checked_div(runs.len() as u128).map(|average| average as u64)
}

impl Totals {
    pub fn of(runs: &[&FinishedRun]) -> Self {
        let results = || runs.iter().map(|run| &run.result);
        let wins = results().filter(|result| result.ending == Ending::Won).count();
        let furthest = results().filter_map(|result| result.stage).max();
        let seconds: u64 = runs.iter().filter_map(|run| run.seconds).map(u64::from).sum();
        let totals = [
            (msg!("how many there are" => "Runs"), Some(runs.len().into())),
            (msg!("Wins"), Some(wins.into())),
            (msg!("Furthest"), furthest.map(Message::from)),
            (msg!("Best"), best_score(runs).map(Message::from)),
            (msg!("Average"), average_score(runs).map(Message::from)),
            (msg!("Time in play"), (seconds > 0).then(|| play_time(seconds))),
        ];
        Self(totals.map(|(name, value)| (name, value.unwrap_or("-".into()))))
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let row = area.row(index / CARDS_PER_ROW, 2, GAP / 2);
            let card = row.column(index % CARDS_PER_ROW, CARDS_PER_ROW, GAP / 2);
            parts::card(frame, card, theme);
            let mut inside = card.inset(GAP / 2, 3);
            Font::LABEL.centre(frame, inside.cut_top(LINE - 2), theme.dim, name.translated());
            Font::LARGE.centre(frame, inside, theme.text, &value.translated());
        }
    }
}
