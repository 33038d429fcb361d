//! The feats that unlock perks and paddles, as the player reads them.

use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg, tr};
use crate::rules::brickout::perks::{Feat, Perk, Record};
use crate::rules::brickout::tower::Records;
use crate::ui::{GAP, LINE, Theme, parts};

const FEAT_METER_WIDTH: i32 = 56;

/// What the player must do for a feat, such as "Clear 5 walls".
fn task(Feat { record, target: count, .. }: Feat) -> Message {
    match record {
        Record::WallsCleared => msg!("Clear {count} wall" | "Clear {count} walls", count),
        Record::BricksBroken => msg!("Break {count} brick" | "Break {count} bricks", count),
        Record::MedalsWon => msg!("Win {count} medal" | "Win {count} medals", count),
        Record::PerfectWalls => {
            msg!("Win all medals on {count} wall" | "Win all medals on {count} walls", count)
        }
        Record::Wins => msg!("Win {count} run" | "Win {count} runs", count),
        Record::FusionsFound => msg!("Find {count} fusion" | "Find {count} fusions", count),
        Record::HighestStage => msg!("Reach stage {stage}", stage = count),
        Record::HighestTierWon => msg!("Win on tier {tier}", tier = count),
        Record::LongestCombo => msg!("Make a combo of {count}", count),
        Record::HighestScore => msg!("Score {score} in a run", score = count),
    }
}

/// Draws one line with the task that unlocks a perk, and how far the player has come with it.
pub fn draw_task(frame: &mut Frame, area: Rect, perk: Perk, records: &Records, theme: &Theme) {
    let Some(feat) = perk.feat() else { return };
    let mut line = area.centred(area.width, LINE);
    let text = tr!("{task} ({count} so far)", task = task(feat), count = records.get(feat.record));
    Font::BODY.take_left(frame, &mut line, GAP, theme.text, &text);
    let meter = line.cut_right(FEAT_METER_WIDTH).centred(FEAT_METER_WIDTH, 5);
    parts::meter(frame, meter, records.feat_progress(perk), theme.good, theme);
}

/// The heading over a locked perk's task, which names its feat.
pub fn locked_heading(perk: Perk) -> String {
    let feat = perk.feat().map_or(Phrase::EMPTY, |feat| feat.name);
    tr!("{perk} is locked. Feat: {feat}", perk = perk.name(), feat)
}

/// The feat that has unlocked a perk, such as "Warming up: Clear 5 walls".
pub fn achievement(perk: Perk) -> String {
    perk.feat()
        .map(|feat| tr!("{feat}: {task}", feat = feat.name, task = task(feat)))
        .unwrap_or_default()
}
