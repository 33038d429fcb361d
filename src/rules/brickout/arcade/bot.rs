//! Arcade's bot. It sees what a person sees and returns the same commands.

use super::{Bonus, BonusKind, Brick, COURT, Falling, GRID, Rockets, Round};
use crate::rules::Random;
use crate::rules::brickout::bot::{self, SERVE_AFTER_MS};
use crate::rules::brickout::{Ball, Command, Vec2};

/// The bot decides where to go about once a frame.
const DECIDE_EVERY_MS: u32 = 16;
/// The time that it keeps in hand when it fetches a bonus between two returns.
const SPARE_MS: f64 = 120.0;
/// How far ahead it looks for a bonus to dodge.
const LOOKAHEAD_MS: f64 = 300.0;
/// One return in this many is not aimed.
const UNAIMED_ODDS: u32 = 3;
/// It keeps a ghostly paddle moving by this much.
const GHOST_JITTER: f64 = 0.5;

/// Where and how soon something will reach the paddle's height.
#[derive(Clone, Copy)]
struct Arrival {
    x: f64,
    ms: f64,
}

/// Returns the ball that lands first, and in the time between fetches and dodges bonuses.
#[derive(Clone, Debug)]
pub struct Bot {
    random: Random,
    ms: u32,
    waited_ms: u32,
    target: f64,
    hand_speed: f64,
    /// The flight that `offset` was chosen for.
    planned_for: Vec2,
    offset: f64,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self {
            random: bot::own_random(seed),
            ms: 0,
            waited_ms: 0,
            target: COURT.centre_x(),
            hand_speed: bot::HAND_SPEED,
            planned_for: Vec2::ZERO,
            offset: 0.0,
        }
    }

    /// The command for the next tick.
    pub fn command(&mut self, round: &Round) -> Command {
        if self.ms.is_multiple_of(DECIDE_EVERY_MS) {
            self.decide(round);
        }
        self.ms = self.ms.wrapping_add(1);
        let (paddle, mut target) = (round.paddle(), self.target);
        if target == paddle.x && round.has(Bonus::Ghost) {
            target += GHOST_JITTER.copysign(COURT.centre_x() - target);
        }
        let fire = self.waited_ms >= SERVE_AFTER_MS;
        Command { paddle_x: bot::towards(paddle.x, target, self.hand_speed), fire }
    }

    fn decide(&mut self, round: &Round) {
        let holds_a_ball = round.held_balls().next().is_some();
        self.waited_ms = if holds_a_ball { self.waited_ms + DECIDE_EVERY_MS } else { 0 };
        self.hand_speed = bot::hand_speed(round.speed());
        let next_ball = self.next_return(round);
        let wanted = self.pickup(round, next_ball).unwrap_or(next_ball.x);
        let target = self.dodge(round, wanted, next_ball).unwrap_or(wanted);
        self.target = COURT.keep_inside(target, round.paddle().width());
    }

    /// Where the paddle must be next. With no ball falling, that is under the lowest one.
    fn next_return(&mut self, round: &Round) -> Arrival {
        let paddle = round.paddle().bounds();
        let soonest = |ball: &Ball| {
            let lowest_brick = ball.centre.y.min(GRID.bottom().into());
            let if_rising = (paddle.top - lowest_brick) / round.speed();
            if ball.velocity.y > 0.0 { ball.ms_until(paddle.top) } else { if_rising }
        };
        let in_reach = round.flying_balls().filter(|ball| ball.bounds().top < paddle.bottom);
        match in_reach.map(|ball| (ball, soonest(ball))).min_by(|a, b| a.1.total_cmp(&b.1)) {
            None => Arrival { x: round.paddle().x, ms: f64::MAX },
            Some((ball, ms)) if ball.velocity.y <= 0.0 => Arrival { x: ball.centre.x, ms },
            Some((ball, ms)) => {
                let x = ball.landing_x(paddle.top, COURT);
                if ball.velocity != self.planned_for {
                    self.planned_for = ball.velocity;
                    self.offset = self.choose_offset(round, ball, Vec2::new(x, paddle.top));
                }
                Arrival { x: x - self.offset, ms }
            }
        }
    }

    /// Where on the paddle to meet a ball that lands at `landing`: mostly so that it flies at a brick.
    fn choose_offset(&mut self, round: &Round, ball: &Ball, landing: Vec2) -> f64 {
        let seen = round
            .bricks()
            .to_destroy()
            .filter(|&slot| round.bricks().get(slot) != Some(Brick::Hidden));
        match self.random.pick(&seen.collect::<Vec<_>>()) {
            Some(slot) if self.random.one_to(UNAIMED_ODDS) > 1 => {
                let way = (GRID.bounds(slot).centre() - landing).with_length(1.0);
                let place = way.x / round.rules().paddle().flattest_aim();
                place.clamp(-0.85, 0.85) * (round.paddle().width() / 2.0 + ball.radius())
            }
            _ => bot::varied_offset(round.paddle(), ball, &mut self.random),
        }
    }

    /// The x of the next star or good bonus that can be caught without missing the ball.
    fn pickup(&self, round: &Round, next_ball: Arrival) -> Option<f64> {
        let good = arrivals(round, BonusKind::Good).filter(|good| good.ms >= 0.0);
        let star = round.rockets().star.map(|star| arrival(round, star, Rockets::STAR_SPEED));
        let fits = |pickup: &Arrival| {
            let is_on_the_way =
                (pickup.x - next_ball.x).abs() / self.hand_speed + pickup.ms + SPARE_MS
                    < next_ball.ms;
            is_on_the_way && pickup.ms < 2.0 * LOOKAHEAD_MS
        };
        let good = good.filter(fits).min_by(|a, b| a.ms.total_cmp(&b.ms));
        star.filter(fits).or(good).map(|pickup| pickup.x)
    }

    /// An x that avoids the bad bonuses that are about to land between the paddle and `wanted`.
    fn dodge(&self, round: &Round, wanted: f64, next_ball: Arrival) -> Option<f64> {
        let x = round.paddle().x;
        let clearance = (round.paddle().width() + Falling::WIDTH) / 2.0 + 2.0;
        let passing_ms = (round.paddle().bounds().bottom - round.paddle().bounds().top
            + Falling::HEIGHT)
            / Falling::SPEED;
        let in_the_way = |bad: &Arrival| {
            (-passing_ms..LOOKAHEAD_MS).contains(&bad.ms)
                && (x.min(wanted) - clearance..x.max(wanted) + clearance).contains(&bad.x)
        };
        let bad = arrivals(round, BonusKind::Bad)
            .filter(in_the_way)
            .min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()))?;
        let sides = [bad.x + clearance.copysign(x - bad.x), bad.x - clearance.copysign(x - bad.x)];
        let aside = sides
            .into_iter()
            .find(|&side| COURT.keep_inside(side, round.paddle().width()) == side)?;
        let back_ms = bad.ms + passing_ms + (aside - next_ball.x).abs() / self.hand_speed;
        (back_ms + SPARE_MS / 2.0 < next_ball.ms).then_some(aside)
    }
}

fn arrivals(round: &Round, kind: BonusKind) -> impl Iterator<Item = Arrival> {
    let of_kind = round.falling().iter().filter(move |falling| falling.bonus.row().kind == kind);
    of_kind.map(|falling| arrival(round, falling.centre, Falling::SPEED))
}

/// The arrival of a falling thing. Its time is negative once the thing is level with the paddle.
fn arrival(round: &Round, centre: Vec2, speed: f64) -> Arrival {
    let height = round.paddle().bounds().top - Falling::HEIGHT / 2.0 - centre.y;
    Arrival { x: centre.x, ms: height / speed }
}
