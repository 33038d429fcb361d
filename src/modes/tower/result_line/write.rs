//! Writes a result as a line of text.

use super::form::{NAME_PREFIX, PRACTICE_SUFFIX, PREFIX, RULES_PREFIX};
use crate::store::progress::{SharedResult, TowerId};
use crate::words::with_commas;

pub fn write(result: &SharedResult) -> String {
    let mut line = match result.tower {
        TowerId::Daily(date) => format!("{PREFIX}{date}"),
        TowerId::Seed { seed, tier, paddle } => {
            format!("{PREFIX}seed {seed}, tier {}, {}", tier.number(), paddle.name().english())
        }
    };
    if result.is_practice {
        line += PRACTICE_SUFFIX;
    }
    line += &format!(": {}", with_commas(result.pace.score));
    if !result.marks.is_empty() {
        line += &format!(" {}", result.marks);
    }
    if !result.name.is_empty() {
        line += &format!("{NAME_PREFIX}{}", without_fixed_words(&result.name));
    }
    if let Some(rules) = result.rules {
        let stage_scores = result.pace.stage_scores.iter().map(|score| format!(" {score}"));
        line += &format!("{RULES_PREFIX}{rules}:{})", String::from_iter(stage_scores));
    }
    line
}

/// Changes whatever in a name would be read as the line's rules or as the start of another line.
pub fn without_fixed_words(name: &str) -> String {
    name.replace("(rules", "[rules").replace("Brickout Tower", "Brickout-Tower")
}
