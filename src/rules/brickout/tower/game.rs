//! One climb: its stage, its score and the perks on offer.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stages::{self, STAGES};
use super::{Setup, StageResult, Tier, offer, streams};
use crate::rules::Random;
use crate::rules::brickout::level::Level;
use crate::rules::brickout::perks::{Build, Perk, RoundGame, RoundWithPerks};
use crate::rules::brickout::round::{Event, Goals, Medal, Medals, Phase, Round, RoundRules};
use crate::rules::brickout::{Command, Game};
use crate::rules::seats::Party;

const REROLLS_AT_START: u32 = 3;
/// A stage with exactly this many medals earns a reroll. One more earns a second pick instead.
const MEDALS_FOR_REROLL: usize = 2;
/// Skipping a pick earns this many points for each stage that has been cleared.
const SKIP_POINTS_PER_STAGE: u64 = 5000;

/// One run of Tower. Saves up to version 3 lack the fields that have a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
// The derived code becomes two plain functions, which the implementations below call.
#[serde(remote = "Self")]
pub struct Tower {
    #[serde(rename = "round")]
    play: RoundWithPerks,
    seed: u64,
    #[serde(default)]
    tier: Tier,
    level: Level,
    /// The perks that are never offered in this run.
    #[serde(default)]
    locked_perks: Vec<Perk>,
    #[serde(default)]
    ends_at_summit: bool,
    /// The total score of the earlier stages and of skipped picks.
    banked: u64,
    earlier_medals: Vec<Medals>,
    /// The run's score at the end of each earlier stage. Saves up to version 5 lack it.
    #[serde(default)]
    earlier_scores: Vec<u64>,
    /// The number of picks taken or skipped since this stage was cleared.
    picks_made: u32,
    #[serde(default)]
    rerolls_used: u32,
    /// The perks that the player has rerolled since the last pick.
    #[serde(default)]
    rerolled_perks: Vec<Perk>,
    /// Whether the player has seen the summit and chosen to climb on.
    #[serde(default)]
    has_left_summit: bool,
    /// Whether the player has chosen to end the run.
    #[serde(default)]
    has_retired: bool,
}

/// What a run of Tower is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Playing,
    /// The first boss is beaten. `Command::Continue` chooses to climb on.
    Summit,
    /// Perks are on offer, and `Command::Pick`, `Command::Reroll` or `Command::Skip` answers.
    Offer,
    /// The stage is cleared and its perks are taken. `Command::Continue` starts the next.
    Cleared,
    /// The run is lost, was ended by the player, or has reached a summit that is its end.
    Over,
}

impl Tower {
    /// Starts a run. `settings` are the player's, before the tier changes them.
    pub fn new(settings: RoundRules, party: Party, setup: Setup) -> Self {
        let Setup { seed, tier, paddle, first_perks, locked_perks, ends_at_summit } = setup;
        let level = stages::level(seed, 1, tier);
        let mut play = RoundWithPerks::new(Round::new(tier.round_rules(settings), &level, seed));
        for perk in [paddle].into_iter().chain(first_perks) {
            play.take(perk);
        }
        if party == Party::Coop {
            play.add_partner();
        }
        Self {
            play,
            seed,
            tier,
            level,
            locked_perks,
            ends_at_summit,
            banked: 0,
            earlier_medals: Vec::new(),
            earlier_scores: Vec::new(),
            picks_made: 0,
            rerolls_used: 0,
            rerolled_perks: Vec::new(),
            has_left_summit: false,
            has_retired: false,
        }
    }

    pub fn step(&self) -> Step {
        let is_at_summit = self.stage() == STAGES && !self.has_left_summit;
        match self.round().phase() {
            Phase::Ready | Phase::InPlay => Step::Playing,
            Phase::Over => Step::Over,
            Phase::Cleared if self.has_retired || (is_at_summit && self.ends_at_summit) => {
                Step::Over
            }
            Phase::Cleared if is_at_summit => Step::Summit,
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

    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// The run's paddle. A run from a save up to version 3 has none.
    pub fn paddle(&self) -> Option<Perk> {
        self.build().paddle().map(|taken| taken.perk)
    }

    /// The current stage's number, counted from 1.
    pub fn stage(&self) -> u32 {
        self.level.number
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn world(&self) -> usize {
        stages::world(self.stage())
    }

    pub fn goals(&self) -> Goals {
        stages::goals(&self.level)
    }

    /// The medals of the current stage, once it is cleared.
    fn latest_medals(&self) -> Option<Medals> {
        self.round().is_cleared().then(|| self.goals().medals(self.round().counts()))
    }

    /// The medals of each stage that has been cleared.
    pub fn medals(&self) -> Vec<Medals> {
        self.earlier_medals.iter().copied().chain(self.latest_medals()).collect()
    }

    /// What the current stage adds to a player's records when it has ended.
    pub fn stage_result(&self) -> StageResult {
        StageResult {
            stage: self.stage(),
            tier: self.tier,
            counts: *self.round().counts(),
            medals: self.latest_medals(),
            score: self.score(),
        }
    }

    /// Whether the first boss has been beaten.
    pub fn is_won(&self) -> bool {
        self.stage() > STAGES || (self.stage() == STAGES && self.round().is_cleared())
    }

    pub fn score(&self) -> u64 {
        self.banked.saturating_add(self.with_tier_bonus(self.round().tally(self.goals()).total()))
    }

    /// The run's score at the end of each earlier stage, and now. Empty if the run began before
    /// these were kept.
    pub fn stage_scores(&self) -> Vec<u64> {
        if self.earlier_scores.len() != self.earlier_medals.len() {
            return Vec::new();
        }
        self.earlier_scores.iter().copied().chain([self.score()]).collect()
    }

    fn with_tier_bonus(&self, points: u64) -> u64 {
        points * (100 + self.tier.extra_points_percent()) / 100
    }

    /// The points for skipping a pick now.
    pub fn skip_points(&self) -> u64 {
        self.with_tier_bonus(SKIP_POINTS_PER_STAGE * u64::from(self.stage()))
    }

    /// The number of perk picks that this stage has earned, and the number already made. Clearing
    /// the stage earns one pick, and winning all its medals earns a second.
    pub fn picks(&self) -> (u32, u32) {
        let earned = match self.latest_medals() {
            Some(medals) if medals.count() == Medal::ALL.len() => 2,
            Some(_) => 1,
            None => 0,
        };
        (earned, self.picks_made)
    }

    /// The perks on offer. The list is empty if the player has no pick left, or nothing to take.
    pub fn offer(&self) -> Vec<Perk> {
        self.offer_without(&self.rerolled_perks)
    }

    fn offer_without(&self, rerolled: &[Perk]) -> Vec<Perk> {
        let (earned, made) = self.picks();
        if made >= earned {
            return Vec::new();
        }
        let random = Random::stream(self.seed, streams::FIRST_OFFER + made, self.stage());
        offer::draw(self.build(), &[&self.locked_perks, rerolled].concat(), random)
    }

    pub fn rerolls_left(&self) -> u32 {
        let earned = self.medals().iter().filter(|it| it.count() == MEDALS_FOR_REROLL).count();
        (REROLLS_AT_START + earned as u32).saturating_sub(self.rerolls_used)
    }

    /// Whether the stage that has just been cleared has earned a reroll.
    pub fn has_earned_reroll(&self) -> bool {
        self.latest_medals().is_some_and(|medals| medals.count() == MEDALS_FOR_REROLL)
    }

    /// Whether a reroll is left, and there are other perks that it could bring.
    pub fn can_reroll(&self) -> bool {
        let seen = [self.rerolled_perks.clone(), self.offer()].concat();
        self.rerolls_left() > 0 && !self.offer_without(&seen).is_empty()
    }

    fn reroll(&mut self) {
        if self.can_reroll() {
            self.rerolled_perks.extend(self.offer());
            self.rerolls_used += 1;
        }
    }

    /// Takes a perk of the offer, and returns the fusion that it completes, if any.
    fn pick(&mut self, index: usize) -> Option<Perk> {
        let perk = *self.offer().get(index)?;
        self.finish_pick();
        self.play.take(perk)
    }

    fn skip(&mut self) {
        self.banked = self.banked.saturating_add(self.skip_points());
        self.finish_pick();
    }

    fn finish_pick(&mut self) {
        self.picks_made += 1;
        self.rerolled_perks.clear();
    }

    fn start_next_stage(&mut self) {
        self.banked = self.score();
        self.earlier_medals = self.medals();
        self.earlier_scores.push(self.banked);
        self.picks_made = 0;
        self.level = stages::level(self.seed, self.stage().saturating_add(1), self.tier);
        self.play.start_level(&self.level);
    }

    pub fn has_retired(&self) -> bool {
        self.has_retired
    }

    pub fn has_begun(&self) -> bool {
        self.stage() > 1 || self.round().counts().ms > 0
    }

    /// Whether the run has the standard settings, apart from what its tier changes.
    pub fn has_standard_rules(&self) -> bool {
        let rules = *self.round().rules();
        // Playing without the pull makes no run easier.
        rules == self.tier.round_rules(RoundRules { pull: rules.pull, ..RoundRules::default() })
    }

    pub fn is_valid(&self) -> bool {
        self.stage() as usize == self.earlier_medals.len() + 1 && self.play.is_valid()
    }
}

impl Serialize for Tower {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Tower {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tower = Self::deserialize(deserializer)?;
        tower.play.restore_boss_armour(&tower.level);
        Ok(tower)
    }
}

impl Game for Tower {
    type Event = Event;

    fn apply(&mut self, command: Command) -> Vec<Event> {
        if let Command::Tick(_) | Command::Steer(_) = command {
            return self.play.apply(command);
        }
        match (command, self.step()) {
            (Command::Pick(index), Step::Offer) => {
                return Vec::from_iter(self.pick(index).map(|fusion| Event::Fused(fusion.id())));
            }
            (Command::Reroll, Step::Offer) => self.reroll(),
            (Command::Skip, Step::Offer) => self.skip(),
            (Command::Continue, Step::Summit) => self.has_left_summit = true,
            (Command::Continue, Step::Cleared) => self.start_next_stage(),
            (Command::Resign, Step::Over) => {}
            (Command::Resign, step) => {
                self.has_retired = true;
                if step == Step::Playing {
                    self.play.resign();
                }
            }
            _ => {}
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
