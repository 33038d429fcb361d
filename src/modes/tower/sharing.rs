//! Copies the player's own results, for friends to race.

use super::result_line;
use super::tables::table_of;
use crate::i18n::msg;
use crate::menus::Prompt;
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::{Pace, Tier};
use crate::rules::seats::Party;
use crate::store::history::FinishedClimb;
use crate::store::progress::{SharedResult, TowerId};
use crate::store::scores::{Date, TableId, name};
use crate::ui::{Context, DialogPanel, PlatformRequest, Transition};

/// Names a tower. A run from before there were paddles counts as one with the first paddle.
pub fn tower_id(daily: Option<Date>, seed: u64, tier: Tier, paddle: Option<Perk>) -> TowerId {
    match daily {
        Some(date) => TowerId::Daily(date),
        None => TowerId::Seed { seed, tier, paddle: paddle.unwrap_or_else(Perk::first_paddle) },
    }
}

pub fn tower_of(climb: &FinishedClimb) -> TowerId {
    tower_id(climb.daily, climb.seed, climb.tier, climb.paddle)
}

/// The result of a climb, without a name.
pub fn shared_result(
    climb: &FinishedClimb,
    score: u64,
    is_custom: bool,
    table: &TableId,
) -> SharedResult {
    SharedResult {
        name: String::new(),
        tower: tower_of(climb),
        pace: Pace { score, stage_scores: climb.stage_scores.clone() },
        marks: climb.marks.clone(),
        is_practice: climb.is_practice || is_custom || table.is_coop(),
        rules: Some(climb.rules),
    }
}

/// Puts a result on the clipboard under the player's name. Asks for the name if it is not known.
pub fn copy(result: &SharedResult, cx: &mut Context) -> Transition {
    let known_name = cx.store.player_name(&table_of(None, Party::Alone), cx.today);
    match known_name.filter(|&it| it != name::UNNAMED) {
        Some(known_name) => copy_as(name::from_typed(known_name), result, cx),
        None => Transition::push(name_prompt(result.clone())),
    }
}

fn copy_as(name: String, result: &SharedResult, cx: &mut Context) -> Transition {
    let line = result_line::write(&SharedResult { name, ..result.clone() });
    cx.outputs.push(PlatformRequest::Copy(line));
    cx.notices.show(msg!("Copied. A friend pastes it into the game to race you."), false);
    Transition::Stay
}

fn name_prompt(result: SharedResult) -> Prompt {
    let panel = DialogPanel::plain(msg!("Your name"), msg!("Your friend sees it during the race."));
    Prompt::new(panel, msg!("Please type your name"), ("", name::MAX_CHARS), move |typed| {
        let typed_name = name::from_typed(&typed);
        let result = result.clone();
        Transition::Answer(Box::new(move |_, cx| {
            let remembered_name = Some(typed_name.clone()).filter(|it| !it.is_empty());
            cx.store.update_progress(move |progress| {
                progress.last_choices.name.clone_from(&remembered_name)
            });
            copy_as(typed_name, &result, cx)
        }))
    })
}
