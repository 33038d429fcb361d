//! One level in play. Each file beside this one is a part of its tick.

mod balls;
mod bonuses;
mod boss;
mod boss_attacks;
mod bounces;
mod counts;
mod damage;
mod descent;
mod event;
mod goals;
mod lives;
mod mechanics;
mod paddles;
mod perk_access;
#[cfg(test)]
mod properties;
mod pull;
mod rockets;
mod rules;
mod shots;
mod state;
mod stats;
mod strikes;
mod tally;
mod targets;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use counts::Counts;
pub use event::Event;
pub use goals::{Goals, Medal, Medals};
pub use rules::{Difficulty, RoundRules};
use serde::{Deserialize, Serialize};
use state::ball::BallInPlay;
pub use state::descent::Descent;
pub use state::fight::{Fight, Strike, WindUp};
pub use state::fixtures::{FallingIce, Firefly, FixtureInPlay, Fixtures};
use state::paddles::Paddles;
pub use state::rockets::Rockets;
pub use state::shot::{Shot, ShotKind};
pub use state::timers::Timer;
use state::timers::Timers;
use state::wall::Wall;
pub use stats::Stats;
pub use tally::Tally;

use super::level::{Bonus, Brick, COURT, Cells, Falling, Level, Motion};
use super::{Ball, Bounds, Command, PaddleInput, PaddleInputs, Slot};
use crate::rules::{Random, via_json};

/// The cap on extra ball speed, in percent, which keeps ticks quick whatever a save contains.
const MAX_EXTRA_SPEED: u32 = 150;

/// The current phase of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Time stands still until the ball on the paddle is served.
    Ready,
    InPlay,
    Cleared,
    /// The last life is lost.
    Over,
}

/// How much of the pull's gauge is used, and whether it pulls now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Pull {
    used_ms: u32,
    is_on: bool,
    /// The seat whose paddle is pulling, or pulled last.
    #[serde(default)]
    seat: usize,
}

/// One level, from the first serve until it is cleared or the last life is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    rules: RoundRules,
    random: Random,
    phase: Phase,
    /// The lives left, including the one in play.
    lives: u32,
    counts: Counts,
    wall: Wall,
    /// The bonuses that have not fallen yet.
    bonuses: Cells<Bonus>,
    #[serde(default)]
    fixtures: Fixtures,
    #[serde(flatten, deserialize_with = "via_json")]
    paddles: Paddles,
    balls: Vec<BallInPlay>,
    /// The time since this life's serve. The balls speed up as this time grows.
    rally_ms: u32,
    falling: Vec<Falling>,
    shots: Vec<Shot>,
    timers: Timers,
    #[serde(rename = "help")]
    rockets: Rockets,
    /// Extra ball speed on this level, in percent.
    #[serde(default)]
    extra_speed: u32,
    #[serde(default)]
    pull: Pull,
    fight: Option<Fight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    descent: Option<Descent>,
    /// The changes that perks make. The owner of the perks restores them after loading a save.
    #[serde(skip)]
    pub(super) stats: Stats,
}

impl Round {
    pub(super) fn new(rules: RoundRules, level: &Level, seed: u64) -> Self {
        Self::start(rules, level, rules.first_lives(), Stats::default(), Random::new(seed))
    }

    /// Starts a round on `level`, keeping this round's lives, perks and players.
    pub fn next_level(&self, level: &Level) -> Self {
        let mut round = Self::start(self.rules, level, self.lives, self.stats, self.random.clone());
        if self.is_coop() {
            round.add_partner();
        }
        round
    }

    fn start(rules: RoundRules, level: &Level, lives: u32, stats: Stats, random: Random) -> Self {
        let wall = Wall::new(&level.bricks_in_play(), &level.groups);
        let mut round = Self {
            rules,
            random,
            // A level with nothing to destroy stays in this phase.
            phase: Phase::Cleared,
            lives,
            counts: Counts::default(),
            rockets: Rockets::new(wall.required_left()),
            wall,
            bonuses: level.bonuses.clone(),
            fixtures: Fixtures::new(level),
            paddles: Paddles::new(&rules.paddle(), false),
            balls: Vec::new(),
            rally_ms: 0,
            falling: Vec::new(),
            shots: Vec::new(),
            timers: Timers::default(),
            extra_speed: level.extra_speed.min(MAX_EXTRA_SPEED),
            pull: Pull::default(),
            fight: Fight::of(level),
            descent: level.descent_speed.map(Descent::new),
            stats,
        };
        round.place_wall_for_start();
        if !round.has_nothing_left() {
            round.get_ready();
        }
        round
    }

    /// Carries out a `Tick` or a `Steer`. The game that owns the round handles all other commands.
    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        self.apply_with(command, |_, _| {})
    }

    /// Works like `apply`, and also calls `run_perks` with the tick's events so far.
    pub(super) fn apply_with(
        &mut self,
        command: Command,
        run_perks: impl FnOnce(&mut Self, &mut Vec<Event>),
    ) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            Command::Tick(inputs) => self.tick(inputs, run_perks, &mut events),
            Command::Steer(inputs) => self.move_paddles(inputs),
            _ => {}
        }
        events
    }

    fn tick(
        &mut self,
        inputs: PaddleInputs,
        run_perks: impl FnOnce(&mut Self, &mut Vec<Event>),
        events: &mut Vec<Event>,
    ) {
        self.move_paddles(inputs);
        let inputs: &[PaddleInput] = &inputs[self.seats()];
        // Either player can serve, but only the player holding a sticky ball can release it.
        let serves = self.phase == Phase::Ready && inputs.iter().any(|input| input.fire);
        let fires = |seat: usize| serves || inputs[seat].fire;
        if serves {
            self.phase = Phase::InPlay;
        }
        self.raise_wall();
        if self.phase != Phase::InPlay {
            return;
        }
        self.advance_clocks();
        let old_forced_speed = self.forced_speed();
        self.timers.tick();
        self.update_pull(inputs);
        self.move_groups();
        self.move_balls(fires, events);
        self.move_bonuses(events);
        self.fire_laser(events);
        self.move_shots(events);
        self.update_rockets(events);
        self.update_fixtures(events);
        self.update_boss(events);
        self.run_brick_actions(events);
        self.lower_wall(events);
        run_perks(self, events);
        self.drop_loose_ice(events);
        if self.forced_speed() != old_forced_speed {
            self.update_ball_speeds();
        }
        self.check_for_end(events);
    }

    fn advance_clocks(&mut self) {
        self.counts.ms = self.counts.ms.saturating_add(1);
        self.rally_ms = self.rally_ms.saturating_add(1);
        for seat in self.seats() {
            let still_ms = &mut self.paddles.get_mut(seat).still_ms;
            *still_ms = still_ms.saturating_add(1);
        }
    }

    /// Moves the groups of bricks, unless a brick would move into a ball.
    fn move_groups(&mut self) {
        if !self.wall.motion.has_groups() || self.is_boss_above_ceiling() {
            return;
        }
        let clock = self.wall.motion.clock();
        let speed = self.fight.as_ref().map_or(1.0, |fight| fight.phase().speed);
        self.wall.motion.set_clock(clock + speed);
        if self.balls().any(|ball| self.brick_in(ball).is_some()) {
            self.wall.motion.set_clock(clock);
        }
    }

    /// Whether a round that was read from a file is safe to play on.
    pub fn is_valid(&self) -> bool {
        self.rules.are_valid()
            && self.wall.is_valid(self.counts.ms)
            && self.are_paddles_playable()
            && self.balls.len() <= balls::MAX_BALLS
            && self.balls.iter().all(|it| it.is_valid() && self.seats().contains(&it.seat))
            && self.seats().contains(&self.pull.seat)
            && self.balls().all(|ball| self.brick_in(ball).is_none())
            && self.falling.iter().all(|falling| COURT.holds(falling.centre))
            && self.shots.iter().all(Shot::is_valid)
            && self.rockets.is_valid(self.bricks().grid())
            && self.fixtures.is_valid(self.bricks().grid())
            && self.is_descent_valid()
            && self.extra_speed <= MAX_EXTRA_SPEED
            && self.fight.as_ref().is_none_or(Fight::is_valid)
    }

    pub fn rules(&self) -> &RoundRules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Cleared | Phase::Over)
    }

    pub fn is_cleared(&self) -> bool {
        self.phase == Phase::Cleared
    }

    /// The changes that perks make to this round.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// What the level has earned so far.
    pub fn tally(&self, goals: Goals) -> Tally {
        Tally::of(&self.counts, goals, self.is_cleared())
    }

    pub fn bricks(&self) -> &Cells<Brick> {
        self.wall.bricks()
    }

    /// Where the wall and its groups are now.
    pub fn motion(&self) -> &Motion {
        &self.wall.motion
    }

    /// Where the brick in this slot is now.
    pub fn brick_bounds(&self, slot: Slot) -> Bounds {
        self.wall.motion.bounds(slot)
    }

    /// The number of required bricks that still stand.
    pub fn bricks_left(&self) -> u32 {
        self.wall.required_left()
    }

    pub fn balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.iter().map(|in_play| &in_play.ball)
    }

    pub fn falling(&self) -> &[Falling] {
        &self.falling
    }

    pub fn timers(&self) -> &[Timer] {
        self.timers.running()
    }

    /// Whether this bonus's effect is running.
    pub fn has(&self, bonus: Bonus) -> bool {
        self.timers.has(bonus)
    }

    pub fn rockets(&self) -> &Rockets {
        &self.rockets
    }
}
