//! Starting and losing a life, and ending the round.

use super::{Event, Phase, Pull, Round};

impl Round {
    pub(super) fn has_nothing_left(&self) -> bool {
        self.fight.as_ref().map_or(self.wall.required_left(), |fight| fight.health) == 0
    }

    /// Ends the round or the life if this tick has decided it.
    pub(super) fn check_for_end(&mut self, events: &mut Vec<Event>) {
        // Falling ice may still clear the level, and is too good a sight to cut short.
        if self.phase != Phase::InPlay || !self.fixtures.falling_ice.is_empty() {
            return;
        }
        // A life is lost only when no bomb or rocket is left that could clear the level.
        let can_still_clear = || self.wall.has_lit_fuse() || self.rockets.any_in_flight();
        if self.has_nothing_left() {
            self.collect_falling_rewards(events);
            self.counts.score(self.fight.as_ref().map_or(0, |fight| fight.boss.row().reward));
            self.end(Phase::Cleared);
            events.push(Event::Cleared);
        } else if self.balls.is_empty() && !can_still_clear() {
            self.remove_moving_things();
            self.take_life(events);
            if self.phase != Phase::Over {
                self.get_ready();
            }
        }
    }

    /// Takes a life, and ends the round if that was the last.
    pub(super) fn take_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        self.counts.lives_lost = self.counts.lives_lost.saturating_add(1);
        self.give_room_after_lost_life();
        if self.lives == 0 {
            self.end(Phase::Over);
        }
        events.push(Event::LifeLost);
    }

    /// Ends the round as lost, at the player's wish.
    pub(in crate::rules::brickout) fn resign(&mut self) {
        self.lives = 0;
        self.end(Phase::Over);
    }

    fn end(&mut self, phase: Phase) {
        self.remove_moving_things();
        self.phase = phase;
    }

    fn remove_moving_things(&mut self) {
        self.balls.clear();
        self.falling.clear();
        self.shots.clear();
        self.fixtures.falling_ice.clear();
        self.timers.end_all();
        self.rockets.cancel();
        self.counts.combo = 0;
        self.pull = Pull::default();
        if let Some(fight) = &mut self.fight {
            fight.calm_down();
        }
        self.fixtures.cancel_strikes();
    }

    /// Lays a ball on a paddle, to be served.
    pub(super) fn get_ready(&mut self) {
        self.phase = Phase::Ready;
        self.rally_ms = 0;
        self.reset_paddle_widths();
        let seat = if self.is_coop() { self.random.one_to(2) as usize - 1 } else { 0 };
        self.add_ball(seat);
    }
}
