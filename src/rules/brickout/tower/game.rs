//! One climb: its stage, its score and the perks on offer.

use serde::{Deserialize, Serialize};

use super::walls::{self, STAGES};
use crate::rules::Random;
use crate::rules::brickout::level::Level;
use crate::rules::brickout::perks::{Build, Perk, PerkKind, RoundGame, RoundWithPerks};
use crate::rules::brickout::round::{Event, Goals, Medal, Medals, Phase, Round, RoundRules};
use crate::rules::brickout::{Command, Game};
use crate::rules::seats::Party;

/// The number of perks that are unlocked for a new player.
pub const FIRST_PERKS: usize = 12;
const LIVES: u32 = 3;
/// The random stream for a stage's first perk offer. The second offer uses the next stream.
const OFFER_STREAM: u32 = 2;
/// A wall's base par time, to which each brick adds half a second. Par is tighter than in Arcade
/// because the time medal counts towards an extra perk.
const PAR_SECONDS: u32 = 15;

/// One run of Tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tower {
    #[serde(rename = "round")]
    play: RoundWithPerks,
    seed: u64,
    level: Level,
    /// How many of `Perk::all()` can be offered.
    open_perks: usize,
    /// The total score of the earlier stages.
    banked: u64,
    earlier_medals: Vec<Medals>,
    /// The number of perks taken since this stage was cleared.
    picks_made: u32,
    /// Whether the player has seen the summit and chosen to climb on.
    #[serde(default)]
    has_left_summit: bool,
}

/// What a run of Tower is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Playing,
    /// The first boss is beaten. `Command::Continue` chooses to climb on.
    Summit,
    /// Perks are on offer, and `Command::Pick` takes one.
    Offer,
    /// The stage is cleared and its perks are taken. `Command::Continue` starts the next.
    Cleared,
    Lost,
}

impl Tower {
    /// Starts a run in which the player already has `perks`.
    pub fn new(
        rules: RoundRules,
        seed: u64,
        party: Party,
        open_perks: usize,
        perks: &[Perk],
    ) -> Self {
        let level = walls::level(seed, 1);
        let mut play =
            RoundWithPerks::new(Round::new(RoundRules { lives: LIVES, ..rules }, &level, seed));
        for &perk in perks {
            play.take(perk);
        }
        if party == Party::Coop {
            play.add_partner();
        }
        Self {
            play,
            seed,
            level,
            open_perks,
            banked: 0,
            earlier_medals: Vec::new(),
            picks_made: 0,
            has_left_summit: false,
        }
    }

    pub fn step(&self) -> Step {
        match self.round().phase() {
            Phase::Ready | Phase::InPlay => Step::Playing,
            Phase::Over => Step::Lost,
            Phase::Cleared if self.stage() == STAGES && !self.has_left_summit => Step::Summit,
            Phase::Cleared if self.offer().is_empty() => Step::Cleared,
            Phase::Cleared => Step::Offer,
        }
    }

    pub fn party(&self) -> Party {
        if self.round().is_coop() { Party::Coop } else { Party::Alone }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The current stage's number, counted from 1.
    pub fn stage(&self) -> u32 {
        self.level.number
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn world(&self) -> usize {
        walls::world(self.seed, self.stage())
    }

    pub fn goals(&self) -> Goals {
        let goals = Goals::of(&self.level);
        let par_seconds = PAR_SECONDS + self.level.bricks.to_destroy().count() as u32 / 2;
        if self.level.boss.is_some() { goals } else { Goals { par_seconds, ..goals } }
    }

    fn is_cleared(&self) -> bool {
        self.round().phase() == Phase::Cleared
    }

    /// The medals of each stage that has been cleared.
    pub fn medals(&self) -> Vec<Medals> {
        let latest = self.is_cleared().then(|| self.goals().medals(self.round().counts()));
        self.earlier_medals.iter().copied().chain(latest).collect()
    }

    /// Whether the first boss has been beaten.
    pub fn is_won(&self) -> bool {
        self.stage() > STAGES || (self.stage() == STAGES && self.is_cleared())
    }

    pub fn score(&self) -> u64 {
        self.banked.saturating_add(self.round().tally(self.goals()).total())
    }

    /// The number of perk picks that this stage has earned, and the number already made. Clearing
    /// the stage earns one pick, and winning all its medals earns a second.
    pub fn picks(&self) -> (u32, u32) {
        let has_all_medals = self.goals().medals(self.round().counts()).count() == Medal::ALL.len();
        (u32::from(self.is_cleared()) * (1 + u32::from(has_all_medals)), self.picks_made)
    }

    /// The perks on offer: one of each kind, or of another kind once a kind runs out. The list is
    /// empty if the player has no pick left.
    pub fn offer(&self) -> Vec<Perk> {
        let (earned, made) = self.picks();
        let mut offer = Vec::new();
        if made >= earned {
            return offer;
        }
        let mut random = Random::stream(self.seed, OFFER_STREAM + made, self.stage());
        for kind in [PerkKind::Power, PerkKind::Control, PerkKind::Risk] {
            let open = Perk::all().iter().copied().take(self.open_perks);
            let available: Vec<_> =
                open.filter(|perk| self.build().can_take(*perk) && !offer.contains(perk)).collect();
            let of_kind: Vec<_> =
                available.iter().copied().filter(|perk| perk.kind() == kind).collect();
            offer.extend(random.pick(if of_kind.is_empty() { &available } else { &of_kind }));
        }
        offer
    }

    fn pick(&mut self, index: usize) {
        if let Some(&perk) = self.offer().get(index) {
            self.play.take(perk);
            self.picks_made += 1;
        }
    }

    fn start_next_stage(&mut self) {
        self.banked = self.score();
        self.earlier_medals = self.medals();
        self.picks_made = 0;
        self.level = walls::level(self.seed, self.stage().saturating_add(1));
        self.play.start_level(&self.level);
    }

    pub fn has_begun(&self) -> bool {
        self.stage() > 1 || self.round().counts().ms > 0
    }

    pub fn is_playable(&self) -> bool {
        self.stage() as usize == self.earlier_medals.len() + 1 && self.play.is_playable()
    }
}

impl Game for Tower {
    type Event = Event;

    fn apply(&mut self, command: Command) -> Vec<Event> {
        match (command, self.step()) {
            (Command::Tick(_) | Command::Steer(_), _) => return self.play.apply(command),
            (Command::Pick(index), Step::Offer) => self.pick(index),
            (Command::Continue, Step::Summit) => self.has_left_summit = true,
            (Command::Continue, Step::Cleared) => self.start_next_stage(),
            (Command::Pick(_) | Command::Continue, _) => {}
        }
        Vec::new()
    }
}

impl RoundGame for Tower {
    fn round(&self) -> &Round {
        self.play.round()
    }

    fn build(&self) -> &Build {
        self.play.build()
    }
}
