//! Bonuses on their way down, and what catching one does.

use super::rules::{MIN_PADDLE_WIDTH, PADDLE_WIDTH_STEP};
use super::{Event, Round};
use crate::rules::brickout::level::{Bonus, BonusKind, COURT, Effect, Falling};

const MAGNET_PULL_SPEED: f64 = 0.16;
const MAX_PADDLE_WIDENINGS: u32 = 8;
const MAX_LIVES: u32 = 99;

impl Round {
    pub(super) fn move_bonuses(&mut self, events: &mut Vec<Event>) {
        if self.falling.is_empty() {
            return;
        }
        let magnets = [(Bonus::Magnet, BonusKind::Good), (Bonus::Jinx, BonusKind::Bad)];
        let attracted_kind =
            magnets.into_iter().find(|&(magnet, _)| self.has(magnet)).map(|(_, kind)| kind);
        let (mut all, mut caught) = (std::mem::take(&mut self.falling), Vec::new());
        all.retain_mut(|falling| {
            falling.centre.y += Falling::SPEED;
            if attracted_kind == Some(falling.bonus.row().kind) {
                let x = falling.centre.x;
                falling.centre.x +=
                    (self.paddles.nearest_x(x) - x).clamp(-MAGNET_PULL_SPEED, MAGNET_PULL_SPEED);
            }
            let catcher = self.seat_that_meets(falling.bounds());
            caught.extend(catcher.map(|seat| (falling.bonus, seat)));
            catcher.is_none() && COURT.holds(falling.centre)
        });
        self.falling = all;
        for (bonus, seat) in caught {
            self.catch(bonus, seat, events);
        }
    }

    /// Applies a bonus that `seat` caught. A change of width or an extra ball goes to that seat's
    /// paddle, and every other effect applies to both paddles.
    pub(super) fn catch(&mut self, bonus: Bonus, seat: usize, events: &mut Vec<Event>) {
        events.push(Event::Caught(bonus, seat));
        match bonus.row().effect {
            Effect::Points(points) => self.counts.score(points),
            Effect::Paddle(steps) => {
                let widest = (self.rules.paddle().width + MAX_PADDLE_WIDENINGS * PADDLE_WIDTH_STEP)
                    .min(COURT.width);
                let width = self.paddle(seat).width() + f64::from(steps * PADDLE_WIDTH_STEP as i32);
                self.set_paddle_width(seat, width.min(widest.into()).max(MIN_PADDLE_WIDTH.into()));
            }
            Effect::Life => {
                self.lives = self.lives.saturating_add(1).min(MAX_LIVES).max(self.lives)
            }
            Effect::Ball => self.add_ball(seat),
            Effect::Lasts(seconds) | Effect::Exclusive(seconds, _) | Effect::Restarts(seconds) => {
                self.timers.start(bonus, 1000 * seconds)
            }
            Effect::Extend(seconds) => self.timers.extend(1000 * seconds),
            Effect::EndAll => self.timers.end_all(),
            Effect::Collect => {
                for Falling { bonus, .. } in std::mem::take(&mut self.falling) {
                    if bonus.row().kind == BonusKind::Good {
                        for _ in 0..2 {
                            self.catch(bonus, seat, events);
                        }
                    }
                }
            }
            Effect::Random => {
                let others: Vec<_> =
                    Bonus::ALL.iter().copied().filter(|&other| other != bonus).collect();
                if let Some(other) = self.random.pick(&others) {
                    self.catch(other, seat, events);
                }
            }
        }
    }

    /// Catches the points and lives that are still falling when a level is cleared.
    pub(super) fn collect_falling_rewards(&mut self, events: &mut Vec<Event>) {
        for Falling { bonus, .. } in std::mem::take(&mut self.falling) {
            if matches!(bonus.row().effect, Effect::Points(_) | Effect::Life) {
                self.catch(bonus, 0, events);
            }
        }
    }
}
