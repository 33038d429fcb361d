//! Moving a round's paddles, and finding which one touches an object. Two paddles pass through
//! each other.

use super::Round;
use super::rules::MIN_PADDLE_WIDTH;
use super::state::paddles::{PaddleInPlay, Paddles};
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::{Bounds, Paddle, PaddleInputs};

/// How long a paddle can stand still under the Ghost bonus before it vanishes.
const GHOST_PADDLE_VANISH_MS: u32 = 200;

impl Round {
    pub fn is_coop(&self) -> bool {
        self.paddles.count() > 1
    }

    /// The seats that have a paddle. A lone paddle is at seat 0, also in a game in turns, where
    /// each player has a round of their own.
    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.paddles.count()
    }

    pub fn paddle(&self, seat: usize) -> &Paddle {
        &self.paddles.get(seat).paddle
    }

    /// Whether the paddle can touch things, which is false while the Ghost bonus hides it.
    pub fn is_paddle_solid(&self, seat: usize) -> bool {
        self.paddles.get(seat).still_ms <= GHOST_PADDLE_VANISH_MS || !self.has(Bonus::Ghost)
    }

    /// Adds a second paddle, which stays for later levels. Call this before the first serve.
    pub fn add_partner(&mut self) {
        self.paddles = Paddles::new(&self.rules.paddle(), true);
        if !self.has_ended() {
            self.balls.clear();
            self.get_ready();
        }
    }

    pub(super) fn move_paddles(&mut self, inputs: PaddleInputs) {
        for seat in self.seats() {
            self.move_paddle(seat, inputs[seat].paddle_x);
        }
    }

    /// Moves a paddle, and the balls that lie on it.
    fn move_paddle(&mut self, seat: usize, x: f64) {
        let is_frozen = self.has(Bonus::Freeze);
        let PaddleInPlay { paddle, still_ms } = self.paddles.get_mut(seat);
        paddle.move_to(if is_frozen { paddle.x } else { x }, COURT);
        if paddle.has_moved() {
            *still_ms = 0;
        }
        self.slide_under_held_balls(seat);
        self.carry_held_balls();
    }

    /// The solid part of a paddle that is nearest to `x`. A paddle with no gap has only one part.
    pub fn paddle_part_at(&self, seat: usize, x: f64) -> Paddle {
        let paddle = *self.paddle(seat);
        if self.stats.paddle_gap_percent == 0 {
            return paddle;
        }
        let gap = paddle.width() * f64::from(self.stats.paddle_gap_percent) / 100.0;
        paddle.half_towards(x, gap)
    }

    /// The seat that gets a ball or a bonus in `area`. If both paddles meet it, the nearer one
    /// does.
    pub(super) fn seat_that_meets(&self, area: Bounds) -> Option<usize> {
        let distance = |seat: &usize| (self.paddle(*seat).x - area.centre().x).abs();
        self.seats()
            .filter(|&seat| self.paddle_part_at(seat, area.centre().x).meets(area))
            .filter(|&seat| self.is_paddle_solid(seat))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(super) fn set_paddle_width(&mut self, seat: usize, width: f64) {
        self.paddles.get_mut(seat).paddle.set_width(width, COURT);
    }

    pub(super) fn usual_paddle_width(&self) -> f64 {
        let width = self.rules.paddle().width.saturating_add_signed(self.stats.paddle_width);
        width.clamp(MIN_PADDLE_WIDTH, COURT.width).into()
    }

    pub fn reset_paddle_widths(&mut self) {
        for seat in self.seats() {
            self.set_paddle_width(seat, self.usual_paddle_width());
        }
    }

    pub(super) fn are_paddles_playable(&self) -> bool {
        let usual = Paddle::new(&self.rules.paddle(), COURT).bounds();
        self.seats().map(|seat| self.paddle(seat)).all(|paddle| {
            (paddle.bounds().top, paddle.bounds().bottom) == (usual.top, usual.bottom)
                && COURT.holds(paddle.bounds().centre())
                && (1.0..=COURT.width.into()).contains(&paddle.width())
        })
    }
}
