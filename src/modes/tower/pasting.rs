//! Makes rivals of pasted results, and opens the tower to race on.

use super::climb::{ClimbChoices, FirstTry, first_try};
use super::play::start_as_player;
use super::rivals;
use super::sharing::tower_of;
use crate::i18n::{Message, msg};
use crate::playfield::verdict_on;
use crate::rules::brickout::tower::{Lead, STAGES};
use crate::store::Store;
use crate::store::history::FinishedClimb;
use crate::store::progress::{SharedResult, TowerId, TowerProgress};
use crate::store::scores::Date;
use crate::ui::{Context, Dialog, DialogPanel, Screen, Transition};

/// Keeps the rivals, and opens the tower of the first. For a daily tower that the player has
/// already had their try at, it says who won and only offers the race.
pub fn race(rivals: &[SharedResult], cx: &mut Context) -> Transition {
    let Some(rival) = rivals.first() else {
        cx.notices
            .show(msg!("That is your own result. Send it to a friend, or paste theirs."), false);
        return Transition::Stay;
    };
    keep(rivals.to_vec(), cx);
    if let TowerId::Daily(date) = rival.tower {
        if !can_be_raced(rival, cx.today) {
            let (name, score) = (rival.display_name(), rival.pace.score);
            let notice = msg!(
                "The tower of {date} opens on that day. {name} waits there with {score}.",
                date,
                name,
                score
            );
            cx.notices.show(notice, false);
            return Transition::Stay;
        }
        if first_try(date, &cx.store) == FirstTry::Over
            && let Some(own_result) = cx.store.progress().tower.dailies.get(&date)
        {
            return Transition::push(comparison(date, own_result.score, rival));
        }
    }
    start_as_player(ClimbChoices::of_tower(rival.tower), cx)
}

/// Whether the rival's tower is open. A friend in another time zone can be a day ahead, and
/// practice would spoil that day's try.
pub fn can_be_raced(rival: &SharedResult, today: Date) -> bool {
    !matches!(rival.tower, TowerId::Daily(date) if date > today)
}

/// The results that are not the player's own. A chat that is pasted whole has everyone's lines.
pub fn rivals_among(results: &[SharedResult], store: &Store) -> Vec<SharedResult> {
    let history = store.load_history();
    let own_climbs = Vec::from_iter(history.runs.iter().filter_map(|it| it.result.climb.as_ref()));
    let is_own = |result: &SharedResult| {
        is_own_first_try(result, &store.progress().tower)
            || own_climbs.iter().any(|climb| was_copied_from(result, climb))
    };
    results.iter().filter(|result| !is_own(result)).cloned().collect()
}

fn is_own_first_try(result: &SharedResult, progress: &TowerProgress) -> bool {
    let TowerId::Daily(date) = result.tower else { return false };
    let own_result = progress.dailies.get(&date);
    own_result.is_some_and(|own| (own.score, &own.marks) == (result.pace.score, &result.marks))
}

/// Whether the result has the scores of this climb. One copied at the summit has only the first.
fn was_copied_from(result: &SharedResult, climb: &FinishedClimb) -> bool {
    let scores = &result.pace.stage_scores;
    let is_whole_or_to_summit =
        scores.len() == climb.stage_scores.len() || scores.len() >= STAGES as usize;
    result.tower == tower_of(climb)
        && result.pace.score > 0
        && !scores.is_empty()
        && is_whole_or_to_summit
        && climb.stage_scores.starts_with(scores)
}

fn keep(rivals: Vec<SharedResult>, cx: &mut Context) {
    if rivals.len() > 1 {
        let names = Vec::from_iter(rivals.iter().map(SharedResult::display_name));
        cx.notices.show(msg!("Your new rivals: {names}.", names = Message::list(names)), false);
    }
    cx.store.update_progress(move |progress| {
        // The rival who is added last is the one to be raced.
        for rival in rivals.iter().rev() {
            progress.tower.add_rival(rival);
        }
    });
}

fn comparison(date: Date, own_score: u64, rival: &SharedResult) -> impl Screen {
    let (name, lead) = (rival.display_name(), Lead::of(own_score, rival.pace.score));
    let scores = msg!(
        "On the tower of {date}, {name} scored {score} and you {own_score}.",
        date,
        name = name.clone(),
        score = rival.pace.score,
        own_score
    );
    let sentences = [
        Some(scores),
        rivals::caveat(rival).map(Message::from),
        Some(verdict_on(lead, name, true)),
    ];
    let message = Message::sentences(sentences.into_iter().flatten());
    let panel = match lead {
        Lead::Ahead(_) => DialogPanel::good(msg!("You win!"), message),
        Lead::Level => DialogPanel::plain(msg!("A tie!"), message),
        Lead::Behind(_) => DialogPanel::bad(msg!("you lost to a friend" => "Beaten"), message),
    };
    Dialog::cancellable("DailyComparison", panel, msg!("back"))
        .button(msg!("Race as practice"), move |_| {
            Transition::Answer(Box::new(move |_, cx| {
                start_as_player(ClimbChoices::of_tower(TowerId::Daily(date)), cx)
            }))
        })
        .cancel_button(msg!("Back"))
}
