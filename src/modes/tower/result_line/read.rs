//! Finds result lines in pasted text, which a chat may have wrapped, quoted or added to.

use super::form::{NAME_PREFIX, PRACTICE_SUFFIX, PREFIX, RULES_PREFIX};
use crate::i18n::{Phrase, msg};
use crate::modes::tower::daily::is_mark;
use crate::rules::brickout::perks::{Perk, PerkKind};
use crate::rules::brickout::tower::{Pace, Tier};
use crate::store::loose;
use crate::store::progress::{SharedResult, TowerId};
use crate::store::scores::name;

/// The size limit for text that is searched, which is enough for a hundred lines.
const MAX_TEXT_BYTES: usize = 16 << 10;
/// The most stages that a line may have, which is far more than any climb lasts.
const MAX_STAGES: usize = 99;

/// Why text that begins like a result line is not one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineError {
    TooLong,
    UnknownTower,
    Damaged,
}

impl LineError {
    pub fn message(self) -> Phrase {
        match self {
            Self::TooLong => {
                msg!("That text is too long to be a result. Copy only the result's line.")
            }
            Self::UnknownTower => msg!(
                "That result names no tower that this Brickout has. Copy its whole line, or update."
            ),
            Self::Damaged => msg!("That result is cut short or changed. Copy its whole line."),
        }
    }
}

/// Reads everything in `text` that begins like a result line.
pub fn read_all(text: &str) -> Vec<Result<SharedResult, LineError>> {
    if text.len() > MAX_TEXT_BYTES {
        return Vec::from_iter(text.contains(PREFIX).then_some(Err(LineError::TooLong)));
    }
    let text = loose::normalized(text);
    // A mail program starts each quoted line with ">".
    let words = text.lines().flat_map(|line| line.trim_start_matches('>').split_whitespace());
    let unwrapped_text = Vec::from_iter(words).join(" ");
    let mut rest = unwrapped_text.as_str();
    let mut results = Vec::new();
    while let Some((_, after_prefix)) = rest.split_once(PREFIX) {
        rest = after_prefix;
        results.push(read_result(&mut rest));
    }
    results
}

/// Reads what follows the prefix and, if that is a result, moves `text` past it.
fn read_result(text: &mut &str) -> Result<SharedResult, LineError> {
    let (label, rest) = text.split_once(": ").ok_or(LineError::Damaged)?;
    let practice_label = label.strip_suffix(PRACTICE_SUFFIX);
    let tower = read_tower(practice_label.unwrap_or(label)).ok_or(LineError::UnknownTower)?;
    let (score, after_score) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    let score = read_score(score).ok_or(LineError::Damaged)?;
    let (marks, rest) = read_marks(after_score);
    let (details, rest) = read_details(rest, score)?;
    if marks.chars().count().max(details.stage_scores.len()) > MAX_STAGES {
        return Err(LineError::Damaged);
    }
    *text = rest;
    Ok(SharedResult {
        name: details.name,
        tower,
        pace: Pace { score, stage_scores: details.stage_scores },
        marks: marks.into(),
        is_practice: practice_label.is_some(),
        rules: details.rules,
    })
}

fn read_tower(label: &str) -> Option<TowerId> {
    let Some(seed_label) = label.strip_prefix("seed ") else {
        return label.parse().ok().map(TowerId::Daily);
    };
    let (seed, tier, paddle) = match Vec::from_iter(seed_label.split(", "))[..] {
        // Before there were tiers and paddles, a seed alone named a tower.
        [seed] => (seed, Tier::default(), Perk::first_paddle()),
        [seed, tier, paddle] => {
            let tier_number: u32 = tier.strip_prefix("tier ")?.parse().ok()?;
            let paddle =
                Perk::of_kind(PerkKind::Paddle).find(|it| it.name().english() == paddle)?;
            (seed, tier_number.try_into().ok()?, paddle)
        }
        _ => return None,
    };
    Some(TowerId::Seed { seed: seed.parse().ok()?, tier, paddle })
}

fn read_score(text: &str) -> Option<u64> {
    let mut later_groups = text.split(',').skip(1);
    if later_groups.all(|group| group.len() == 3) {
        text.replace(',', "").parse().ok()
    } else {
        None
    }
}

/// Returns the marks, of which a run that was ended in its first stage has none, and the rest.
fn read_marks(after_score: &str) -> (&str, &str) {
    let text = after_score.trim_start();
    match text.find(|it| !is_mark(it)).unwrap_or(text.len()) {
        0 => ("", after_score),
        length => text.split_at(length),
    }
}

/// The part of a line that earlier releases did not write.
#[derive(Default)]
struct Details {
    name: String,
    rules: Option<u32>,
    stage_scores: Vec<u64>,
}

/// Reads what follows the marks, and returns it with the text after it.
fn read_details(text: &str, score: u64) -> Result<(Details, &str), LineError> {
    let without_details = Ok((Details::default(), text));
    let Some((before_rules, from_rules)) = text.split_once(RULES_PREFIX) else {
        return without_details;
    };
    let typed_name = match before_rules.strip_prefix(NAME_PREFIX) {
        Some(typed) if !typed.contains(PREFIX) => typed,
        None if before_rules.is_empty() => "",
        // These rules belong to a later line.
        _ => return without_details,
    };
    let (details, rest) = read_rules_and_scores(from_rules, score).ok_or(LineError::Damaged)?;
    Ok((Details { name: name::from_typed(typed_name), ..details }, rest))
}

fn read_rules_and_scores(text: &str, score: u64) -> Option<(Details, &str)> {
    let (inside, rest) = text.split_once(')')?;
    let (rules, scores) = inside.split_once(':')?;
    let stage_scores: Vec<u64> =
        scores.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
    if stage_scores.last().is_some_and(|&last| last != score) {
        return None;
    }
    Some((Details { name: String::new(), rules: Some(rules.parse().ok()?), stage_scores }, rest))
}
