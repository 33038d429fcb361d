//! A round together with the perks that act on it.

use serde::{Deserialize, Serialize};

use super::effect::{Effect, STEP_MS};
use super::{Build, NO_PERKS, Perk};
use crate::rules::brickout::level::Level;
use crate::rules::brickout::round::{Counts, Event, Round};
use crate::rules::brickout::{Command, Game};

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
    #[serde(flatten)]
    round: Round,
    build: Build,
}

impl From<SavedForm> for RoundWithPerks {
    fn from(SavedForm { mut round, build }: SavedForm) -> Self {
        if build.is_playable() {
            round.stats = build.stats();
        }
        Self { round, build }
    }
}

impl RoundWithPerks {
    pub fn new(round: Round) -> Self {
        Self { round, build: Build::default() }
    }

    /// Raises a perk by one level, unless it is at its highest.
    pub fn take(&mut self, perk: Perk) {
        if !self.build.can_take(perk) {
            return;
        }
        self.build.add_level(perk);
        self.round.stats = self.build.stats();
        self.round.reset_paddle_widths();
        let numbers = perk.numbers(self.build.level(perk));
        let round = &mut self.round;
        (perk.0.on_take)(&mut Effect {
            numbers,
            round,
            events: &mut Vec::new(),
            bricks_destroyed: 0,
        });
    }

    pub fn add_partner(&mut self) {
        self.round.add_partner();
    }

    /// Goes on to another level with the same lives, perks and players.
    pub fn start_level(&mut self, level: &Level) {
        self.round = self.round.next_level(level);
    }

    /// Whether a round and a build that were read from a file are safe to play on.
    pub fn is_playable(&self) -> bool {
        self.build.is_playable() && self.round.is_playable()
    }
}

impl Game for RoundWithPerks {
    type Event = Event;

    fn apply(&mut self, command: Command) -> Vec<Event> {
        let counts_before = *self.round.counts();
        self.round.apply_with(command, |round, events| {
            run_effects(&self.build, round, counts_before, events)
        })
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
fn run_effects(build: &Build, round: &mut Round, counts_before: Counts, events: &mut Vec<Event>) {
    let mut bricks_destroyed = counts_before.destroyed;
    if round.counts().ms.is_multiple_of(STEP_MS) {
        for taken in build.perks() {
            let numbers = taken.numbers();
            (taken.perk.0.on_step)(&mut Effect { numbers, round, events, bricks_destroyed });
        }
    }
    // The list of events grows while it is read, as perks react to what other perks do.
    let mut next = 0;
    while let Some(&event) = events.get(next) {
        next += 1;
        if matches!(event, Event::Broke(..)) {
            bricks_destroyed = bricks_destroyed.saturating_add(1);
        }
        for taken in build.perks() {
            let numbers = taken.numbers();
            let mut effect = Effect { numbers, round, events, bricks_destroyed };
            (taken.perk.0.on_event)(&mut effect, event);
        }
    }
    let gained = round.counts().points - counts_before.points;
    if gained > 0 {
        round.add_points((gained / 10).saturating_mul(build.extra_points(round)) / 10);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::brickout::PaddleInput;
    use crate::rules::brickout::round::testing::TestPlay;

    impl TestPlay for RoundWithPerks {
        fn round_mut(&mut self) -> &mut Round {
            &mut self.round
        }

        fn step(&mut self, paddle_x: f64, fire: bool) -> Vec<Event> {
            self.apply(Command::tick(PaddleInput::new(paddle_x, fire)))
        }
    }
}
