//! Writes a result as a line of text.

use super::form::{NAME_PREFIX, PRACTICE_SUFFIX, PREFIX, RULES_PREFIX};
use crate::store::progress::{SharedResult, TowerId};
use crate::words::with_commas;

pub fn write(result: &SharedResult) -> String {
    let mut line = match result.tower {
        TowerId::Daily(date) => format!("{PREFIX}{date}"),
        TowerId::Seed { seed, tier, paddle } => {
            format!("{PREFIX}seed {seed}, tier {}, {}", tier.number(), paddle.name())
        }
    };
    if result.is_practice {
        line += PRACTICE_SUFFIX;
    }
    line += &format!(": {} {}", with_commas(result.pace.score), result.marks);
    if !result.name.is_empty() {
        // The name ends where the rules begin, so it must not look like them.
        line += &format!("{NAME_PREFIX}{}", result.name.replace("(rules", "[rules"));
    }
    if let Some(rules) = result.rules {
        let stage_scores = result.pace.stage_scores.iter().map(|score| format!(" {score}"));
        line += &format!("{RULES_PREFIX}{rules}:{})", String::from_iter(stage_scores));
    }
    line
}
