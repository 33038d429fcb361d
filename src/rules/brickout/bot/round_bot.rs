//! The bot that plays a round of Arcade or Tower.

use std::collections::VecDeque;

use super::hand;
use super::hand::SERVE_AFTER_MS;
use super::skill::{Handicaps, Skill};
use crate::rules::Random;
use crate::rules::brickout::level::{Bonus, BonusKind, Brick, COURT, Falling};
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::round::{Phase, Rockets, Round, RoundRules};
use crate::rules::brickout::{Ball, Command, PaddleInput, Slot, Vec2};
use crate::rules::seats::seed_of;

/// The bot decides where to go about once a frame.
const DECIDE_EVERY_MS: u32 = 16;
/// How long the bot holds a ball that its paddle has caught.
const THROW_CAUGHT_BALL_AFTER_MS: u32 = 300;
/// The safety margin that the bot allows when it fetches a bonus between two returns.
const SAFETY_MARGIN_MS: f64 = 120.0;
/// How far ahead in time the bot looks for hazards to dodge.
const LOOKAHEAD_MS: f64 = 300.0;
/// The expert leaves one return in this many unaimed.
const RETURNS_PER_UNAIMED_RETURN: u32 = 3;
/// How far the bot jiggles its paddle, in pixels, so that the Ghost bonus does not hide it.
const GHOST_PADDLE_JITTER: f64 = 0.5;

/// How far from the paddle's centre the expert hits an aimed ball, at most, where 1 is the tip.
const EXPERT_MAX_AIM_OFFSET: f64 = 0.85;
/// How far from the paddle's centre a handicapped bot aims, at most, where 1 is the tip.
const CAREFUL_MAX_AIM_OFFSET: f64 = 0.5;

/// Where the paddle should go, and whether to hold the button.
#[derive(Clone, Copy, Debug)]
struct Decision {
    target: f64,
    pull: bool,
}

/// Where and how soon something will reach the paddle's height.
#[derive(Clone, Copy)]
struct Arrival {
    x: f64,
    ms: f64,
}

/// A computer player that returns the ball that lands first, and catches or dodges bonuses between
/// returns.
#[derive(Clone, Debug)]
pub struct Bot {
    pub skill: Skill,
    seat: usize,
    handicaps: Option<Handicaps>,
    random: Random,
    ms: u32,
    ms_holding_ball: u32,
    decision: Decision,
    /// The decisions delayed by the bot's reaction time, each with the time when it takes effect.
    delayed_decisions: VecDeque<(u32, Decision)>,
    hand_speed: f64,
    /// The ball velocity for which the fields below were chosen.
    planned_velocity: Vec2,
    /// How far from the paddle's centre the bot means to hit the ball, in pixels.
    offset: f64,
    dodges: bool,
    /// The brick towards which the bot will pull the ball.
    pull_target: Option<Slot>,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            seat: 0,
            handicaps: skill.handicaps(),
            random: hand::own_random(seed),
            ms: 0,
            ms_holding_ball: 0,
            decision: Decision { target: COURT.centre_x(), pull: false },
            delayed_decisions: VecDeque::new(),
            hand_speed: hand::HAND_SPEED,
            planned_velocity: Vec2::ZERO,
            offset: 0.0,
            dodges: skill == Skill::Expert,
            pull_target: None,
        }
    }

    /// A bot for each paddle of a round.
    pub fn team(skill: Skill, seed: u64, round: &Round) -> Vec<Self> {
        round.seats().map(|seat| Self { seat, ..Self::new(skill, seed_of(seat, seed)) }).collect()
    }

    /// The index of the perk to take: the first of `preferred` that is on offer, or else any.
    pub fn choose_perk(&mut self, offer: &[Perk], preferred: &[Perk]) -> usize {
        let at_random = self.random.one_to(offer.len() as u32) as usize - 1;
        let index_of = |perk| offer.iter().position(|offered| offered == perk);
        preferred.iter().find_map(index_of).unwrap_or(at_random)
    }

    fn lag_ms(&self) -> u32 {
        self.handicaps.map_or(0, |handicaps| handicaps.lag_ms)
    }

    /// The command for the next tick of a round that this bot plays alone.
    pub fn command(&mut self, round: &Round) -> Command {
        Command::tick(self.input(round))
    }

    /// What the bot does with its paddle in the next tick.
    pub fn input(&mut self, round: &Round) -> PaddleInput {
        if self.ms.is_multiple_of(DECIDE_EVERY_MS) {
            let decision = self.decide(round);
            self.delayed_decisions.push_back((self.ms.wrapping_add(self.lag_ms()), decision));
        }
        if let Some(&(due_ms, decision)) = self.delayed_decisions.front()
            && due_ms == self.ms
        {
            self.decision = decision;
            self.delayed_decisions.pop_front();
        }
        self.ms = self.ms.wrapping_add(1);
        let (paddle, Decision { mut target, pull }) = (round.paddle(self.seat), self.decision);
        if target == paddle.x && round.has(Bonus::Ghost) {
            target += GHOST_PADDLE_JITTER.copysign(COURT.centre_x() - target);
        }
        let is_throwing = round.stats().catch_ms > 0 && round.phase() == Phase::InPlay;
        let fire = self.ms_holding_ball
            >= if is_throwing { THROW_CAUGHT_BALL_AFTER_MS } else { SERVE_AFTER_MS };
        PaddleInput { paddle_x: hand::towards(paddle.x, target, self.hand_speed), fire, pull }
    }

    fn decide(&mut self, round: &Round) -> Decision {
        let holds_a_ball = round.held_balls().next().is_some();
        self.ms_holding_ball =
            if holds_a_ball { self.ms_holding_ball + DECIDE_EVERY_MS } else { 0 };
        if self.skill == Skill::Idle {
            return Decision { target: round.paddle(self.seat).x, pull: false };
        }
        self.hand_speed = self
            .handicaps
            .map_or(hand::hand_speed(round.speed()), |handicaps| handicaps.hand_speed);
        let next_ball = self.next_return(round);
        let pickup_x = self.reachable_pickup_x(round, next_ball);
        let pull_x = if pickup_x.is_none() { self.pull_x(round) } else { None };
        let wanted = pickup_x.or(pull_x).unwrap_or(next_ball.x);
        let dodge_x = if self.dodges { self.dodge(round, wanted, next_ball) } else { None };
        let target = COURT.keep_inside(dodge_x.unwrap_or(wanted), round.paddle(self.seat).width());
        Decision { target, pull: pull_x.is_some() && dodge_x.is_none() }
    }

    /// The x from which to pull the balls towards the target brick. `None` unless the pull is
    /// available and every flying ball is rising below that brick.
    fn pull_x(&self, round: &Round) -> Option<f64> {
        let slot = self.pull_target.filter(|&slot| round.bricks().get(slot).is_some())?;
        let brick = round.brick_bounds(slot);
        let is_rising_below_brick =
            |ball: &Ball| ball.velocity.y < 0.0 && ball.centre.y > brick.bottom;
        (round.pull_gauge()? > 0.0 && round.flying_balls().all(is_rising_below_brick))
            .then_some(brick.centre().x)
    }

    /// Where and when the paddle must next return a ball. For a rising ball, the paddle waits
    /// below it.
    fn next_return(&mut self, round: &Round) -> Arrival {
        let paddle = round.paddle(self.seat).bounds();
        let wall_bottom = round.wall_bottom();
        let earliest_arrival_ms = |ball: &Ball| {
            let lowest_brick = ball.centre.y.min(wall_bottom);
            let ms_if_rising = (paddle.top - lowest_brick) / round.speed();
            if ball.velocity.y > 0.0 { ball.ms_until(paddle.top) } else { ms_if_rising }
        };
        let x_of = |ball: &Ball| {
            if ball.velocity.y > 0.0 { ball.landing_x(paddle.top, COURT) } else { ball.centre.x }
        };
        // In co-op, each bot gives priority to balls in its own half of the court.
        let is_in_partner_half = |ball: &Ball| {
            round.is_coop() && usize::from(x_of(ball) > COURT.centre_x()) != self.seat
        };
        let in_reach = round.flying_balls().filter(|ball| ball.bounds().top < paddle.bottom);
        let first = in_reach
            .map(|ball| (ball, earliest_arrival_ms(ball), is_in_partner_half(ball)))
            .min_by(|a, b| a.2.cmp(&b.2).then(a.1.total_cmp(&b.1)));
        match first {
            None => Arrival { x: round.paddle(self.seat).x, ms: f64::MAX },
            Some((ball, ms, true)) if ball.velocity.y <= 0.0 => {
                Arrival { x: COURT.centre_x() * (0.5 + self.seat as f64), ms }
            }

            Some((ball, ms, _)) if ball.velocity.y <= 0.0 => {
                Arrival { x: self.paddle_x_to_meet(round, ball.centre.x), ms }
            }
            Some((ball, ms, _)) => {
                let x = x_of(ball);
                if ball.velocity != self.planned_velocity {
                    self.planned_velocity = ball.velocity;
                    self.plan(round, ball, Vec2::new(x, paddle.top));
                }
                Arrival { x: self.paddle_x_to_meet(round, x) - self.offset, ms }
            }
        }
    }

    /// Where the paddle must be for the middle of its nearer part to be at `x`.
    fn paddle_x_to_meet(&self, round: &Round, x: f64) -> f64 {
        let paddle = round.paddle(self.seat);
        // A paddle with a gap reaches a side wall only with its outer part.
        let is_near_side = COURT.keep_inside(x, 1.5 * paddle.width()) != x;
        let side = if is_near_side { x - COURT.centre_x() } else { x - self.decision.target };
        x - (round.paddle_part_at(self.seat, paddle.x + side).x - paddle.x)
    }

    /// Chooses where on the paddle to meet a ball that lands at `landing`, and what to do
    /// afterwards.
    fn plan(&mut self, round: &Round, ball: &Ball, landing: Vec2) {
        let mut visible_targets = round.targets();
        visible_targets.retain(|&slot| round.bricks().get(slot) != Some(Brick::Hidden));
        let target = self.random.pick(&visible_targets);
        let part = round.paddle_part_at(self.seat, landing.x);
        let aim = |slot, limit: f64| {
            let direction = (round.brick_bounds(slot).centre() - landing).with_length(1.0);
            let place = direction.x / round.rules().paddle().flattest_aim();
            place.clamp(-limit, limit) * (part.width() / 2.0 + ball.radius())
        };
        let Some(Handicaps { error, aim_chance, .. }) = self.handicaps else {
            self.offset = match target {
                Some(slot) if self.random.one_to(RETURNS_PER_UNAIMED_RETURN) > 1 => {
                    aim(slot, EXPERT_MAX_AIM_OFFSET)
                }
                _ => hand::varied_offset(&part, ball, &mut self.random),
            };
            return;
        };
        let error = error * ball.velocity.length() / RoundRules::default().ball_speed;
        let aimed = match target {
            Some(slot) if self.random.chance(aim_chance) => aim(slot, CAREFUL_MAX_AIM_OFFSET),
            _ => 0.0,
        };
        self.offset = aimed + error * self.random.normal();
        self.dodges = self.random.chance(aim_chance);
        self.pull_target =
            if target.is_some() && self.random.chance(aim_chance) { target } else { None };
    }

    /// The bot's safety margin for getting back to the ball, including its reaction time.
    fn safety_margin_ms(&self) -> f64 {
        SAFETY_MARGIN_MS + f64::from(self.lag_ms())
    }

    /// The x of the next star or good bonus that can be caught without missing the ball.
    fn reachable_pickup_x(&self, round: &Round, next_ball: Arrival) -> Option<f64> {
        let good = bonus_arrivals(round, BonusKind::Good).filter(|good| good.ms >= 0.0);
        let star =
            round.rockets().star.map(|star| falling_arrival(round, star, Rockets::STAR_SPEED));
        let is_catchable = |pickup: &Arrival| {
            let leaves_time_for_ball = (pickup.x - next_ball.x).abs() / self.hand_speed
                + pickup.ms
                + self.safety_margin_ms()
                < next_ball.ms;
            leaves_time_for_ball && pickup.ms < 2.0 * LOOKAHEAD_MS + f64::from(self.lag_ms())
        };
        let good = good.filter(is_catchable).min_by(|a, b| a.ms.total_cmp(&b.ms));
        star.filter(is_catchable).or(good).map(|pickup| pickup.x)
    }

    /// An x that avoids the bad bonuses and the attacks that are about to land between the paddle
    /// and `wanted`.
    fn dodge(&self, round: &Round, wanted: f64, next_ball: Arrival) -> Option<f64> {
        let x = round.paddle(self.seat).x;
        let clearance = (round.paddle(self.seat).width() + Falling::WIDTH) / 2.0 + 2.0;
        let passing_ms = (round.paddle(self.seat).bounds().bottom
            - round.paddle(self.seat).bounds().top
            + Falling::HEIGHT)
            / Falling::SPEED;
        let in_the_way = |bad: &Arrival| {
            (-passing_ms..LOOKAHEAD_MS + f64::from(self.lag_ms())).contains(&bad.ms)
                && (x.min(wanted) - clearance..x.max(wanted) + clearance).contains(&bad.x)
        };
        let strikes = round.strikes().map(|(strike, _)| strike);
        let bad = bonus_arrivals(round, BonusKind::Bad)
            .chain(strikes.map(|strike| Arrival { x: strike.x, ms: strike.left_ms.into() }))
            .filter(in_the_way)
            .min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()))?;
        let sides = [bad.x + clearance.copysign(x - bad.x), bad.x - clearance.copysign(x - bad.x)];
        let dodge_x = sides
            .into_iter()
            .find(|&side| COURT.keep_inside(side, round.paddle(self.seat).width()) == side)?;
        let back_ms = bad.ms + passing_ms + (dodge_x - next_ball.x).abs() / self.hand_speed;
        (back_ms + self.safety_margin_ms() / 2.0 < next_ball.ms).then_some(dodge_x)
    }
}

fn bonus_arrivals(round: &Round, kind: BonusKind) -> impl Iterator<Item = Arrival> {
    let of_kind = round.falling().iter().filter(move |falling| falling.bonus.row().kind == kind);
    of_kind.map(|falling| falling_arrival(round, falling.centre, Falling::SPEED))
}

/// Where and when a falling object reaches the paddle. The time is negative once it has.
fn falling_arrival(round: &Round, centre: Vec2, speed: f64) -> Arrival {
    let height = round.paddle(0).bounds().top - Falling::HEIGHT / 2.0 - centre.y;
    Arrival { x: centre.x, ms: height / speed }
}
