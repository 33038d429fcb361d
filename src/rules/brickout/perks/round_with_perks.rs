//! A round together with the perks that act on it.

use serde::{Deserialize, Serialize};

use super::effect::PERK_STEP_MS;
use super::{Build, NO_PERKS, Perk};
use crate::rules::brickout::level::Level;
use crate::rules::brickout::round::{Event, Phase, Round};
use crate::rules::brickout::{Command, Game};
use crate::rules::via_json;

/// A game that is played in rounds. It lends out its round and its perks only to be read.
pub trait RoundGame: Game<Event = Event> {
    fn round(&self) -> &Round;

    fn build(&self) -> &Build {
        &NO_PERKS
    }
}

/// A round and a build. The round's `Stats` always follow from the build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedForm")]
pub struct RoundWithPerks {
    #[serde(flatten)]
    round: Round,
    build: Build,
}

/// What a save holds, which is everything but the round's `Stats`.
#[derive(Deserialize)]
struct SavedForm {
    #[serde(flatten, deserialize_with = "via_json")]
    round: Round,
    build: Build,
}

impl From<SavedForm> for RoundWithPerks {
    fn from(SavedForm { mut round, build }: SavedForm) -> Self {
        if build.is_valid() {
            round.stats = build.stats();
        }
        Self { round, build }
    }
}

impl RoundWithPerks {
    pub fn new(round: Round) -> Self {
        Self { round, build: Build::default() }
    }

    /// Raises a perk by one level, unless it is at its highest. Taking a fusion takes its parts.
    /// Returns the fusion that this has completed, if any.
    pub fn take(&mut self, perk: Perk) -> Option<Perk> {
        if self.build.level(perk) >= perk.max_level() {
            return None;
        }
        let fusion = self.build.fusion_completed_by(perk);
        let missing_parts: Vec<_> = perk.parts().filter(|&part| !self.build.has(part)).collect();
        for perk in missing_parts.into_iter().chain([perk]).chain(fusion) {
            let index = self.build.add_level(perk);
            self.round.stats = self.build.stats();
            self.round.reset_paddle_widths();
            let taken = &mut self.build.0[index];
            (perk.0.on_take)(&mut taken.effect(&mut self.round, &mut Vec::new()));
        }
        fusion
    }

    pub fn resign(&mut self) {
        self.round.resign();
    }

    pub fn restore_boss_armour(&mut self, level: &Level) {
        self.round.restore_boss_armour(level);
    }

    pub fn add_partner(&mut self) {
        self.round.add_partner();
    }

    /// Goes on to another level with the same lives, perks and players.
    pub fn start_level(&mut self, level: &Level) {
        self.round = self.round.next_level(level);
    }

    /// Whether a round and a build that were read from a file are safe to play on.
    pub fn is_valid(&self) -> bool {
        self.build.is_valid() && self.round.is_valid()
    }
}

impl Game for RoundWithPerks {
    type Event = Event;

    fn apply(&mut self, command: Command) -> Vec<Event> {
        let points_before = self.round.counts().points;
        let mut extra_percent = 0;
        let events = self.round.apply_with(command, |round, events| {
            run_effects(&mut self.build, round, events);
            // The multiplier is read here, because the end of a level resets the balls and the combo.
            extra_percent = self.build.extra_points(round);
        });
        let gained = self.round.counts().points - points_before;
        self.round.add_points((gained / 10).saturating_mul(extra_percent) / 10);
        events
    }
}

impl RoundGame for RoundWithPerks {
    fn round(&self) -> &Round {
        &self.round
    }

    fn build(&self) -> &Build {
        &self.build
    }
}

/// The perks' step of a tick.
fn run_effects(build: &mut Build, round: &mut Round, events: &mut Vec<Event>) {
    if round.phase() != Phase::InPlay {
        return;
    }
    if round.counts().ms.is_multiple_of(PERK_STEP_MS) {
        for taken in &mut build.0 {
            (taken.perk.0.on_step)(&mut taken.effect(round, events));
        }
    }
    // The list of events grows while it is read, as perks react to what other perks do.
    let mut next = 0;
    while let Some(&event) = events.get(next) {
        next += 1;
        for taken in &mut build.0 {
            (taken.perk.0.on_event)(&mut taken.effect(round, events), event);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::brickout::PaddleInput;
    use crate::rules::brickout::round::testing::TestPlay;

    impl RoundWithPerks {
        /// Takes a perk out of the build, which leaves the parts of a fusion unfused.
        pub fn remove(&mut self, perk: Perk) {
            self.build.0.retain(|taken| taken.perk != perk);
            self.round.stats = self.build.stats();
        }
    }

    impl TestPlay for RoundWithPerks {
        fn round_mut(&mut self) -> &mut Round {
            &mut self.round
        }

        fn step(&mut self, paddle_x: f64, fire: bool) -> Vec<Event> {
            self.apply(Command::tick(PaddleInput::new(paddle_x, fire)))
        }
    }
}
