//! The feats that unlock perks and paddles, as the player reads them.

use crate::gfx::{Font, Frame, Rect};
use crate::rules::brickout::perks::{Feat, Perk, Record};
use crate::rules::brickout::tower::Records;
use crate::ui::{GAP, LINE, Theme, parts};
use crate::words::{plural, with_commas};

const FEAT_METER_WIDTH: i32 = 56;

/// What the player must do for a feat, such as "Clear 5 walls".
fn task(Feat { record, target, .. }: Feat) -> String {
    let count_of = |noun| plural(target as u32, noun);
    match record {
        Record::WallsCleared => format!("Clear {}", count_of("wall")),
        Record::BricksBroken => format!("Break {} bricks", with_commas(target)),
        Record::MedalsWon => format!("Win {}", count_of("medal")),
        Record::PerfectWalls => format!("Win all medals on {}", count_of("wall")),
        Record::Wins => format!("Win {}", count_of("run")),
        Record::FusionsFound => format!("Find {}", count_of("fusion")),
        Record::HighestStage => format!("Reach stage {target}"),
        Record::HighestTierWon => format!("Win on tier {target}"),
        Record::LongestCombo => format!("Make a combo of {target}"),
        Record::HighestScore => format!("Score {} in a run", with_commas(target)),
    }
}

/// Draws one line with the task that unlocks a perk, and how far the player has come with it.
pub fn draw_task(frame: &mut Frame, area: Rect, perk: Perk, records: &Records, theme: &Theme) {
    let Some(feat) = perk.feat() else { return };
    let mut line = area.centred(area.width, LINE);
    let meter = line.cut_right(FEAT_METER_WIDTH).centred(FEAT_METER_WIDTH, 5);
    parts::meter(frame, meter, records.feat_progress(perk), theme.good, theme);
    line.cut_right(GAP);
    let text = format!("{} ({} so far)", task(feat), with_commas(records.get(feat.record)));
    Font::BODY.left(frame, line, theme.text, &text);
}

/// The heading over a locked perk's task, which names its feat.
pub fn locked_heading(perk: Perk) -> String {
    format!("{} is locked. Feat: {}", perk.name(), perk.feat().map_or("", |feat| feat.name))
}

/// The feat that has unlocked a perk, such as "Warming up: Clear 5 walls".
pub fn achievement(perk: Perk) -> String {
    perk.feat().map(|feat| format!("{}: {}", feat.name, task(feat))).unwrap_or_default()
}
