//! A boss's part of a tick: being hurt, repairing and attacking.

use super::state::fight::BOSS_RECOVERY_MS;
use super::{Descent, Event, Fight, Round, Strike};
use crate::rules::brickout::level::{Attack, Bonus, Brick, COURT, GRID, Trick};
use crate::rules::brickout::{Bounds, Slot};

const POINTS_PER_BOSS_HIT: u32 = 500;
/// The distance between the strikes of one attack, in pixels. A normal paddle fits between them.
const GAP_BETWEEN_STRIKES: f64 = 130.0;
/// The most bricks that a boss rebuilds, one at a time, when a new phase starts.
const BRICKS_REBUILT_PER_PHASE: f64 = 30.0;
/// A boss that descends with its wall recovers this quickly, so that a strong build can hit it often.
const DESCENDING_BOSS_RECOVERY_MS: u32 = 150;
/// How far a hit pushes back a boss that descends with its wall, in pixels.
const BOSS_PUSH_BACK_PER_HIT: f64 = 10.0;
/// A boss rebuilds no brick this near to the line that costs a life, in pixels.
const REPAIR_CLEARANCE: f64 = 70.0;
const REPAIR_INTERVAL_MS: u32 = 40;
/// No attack shrinks a paddle that is this narrow.
const MIN_SHRUNK_PADDLE_WIDTH: f64 = 36.0;

impl Round {
    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    /// Where the boss's weak point is, if there is a boss.
    pub fn weak_point(&self) -> Option<Bounds> {
        self.fight.as_ref().and(self.wall.motion.group_bounds(0))
    }

    pub fn is_weak_point(&self, slot: Slot) -> bool {
        self.fight.is_some() && self.wall.motion.group_of(slot) == Some(0)
    }

    /// Whether the slot belongs to a boss, and not to a wall that guards the boss from below.
    pub fn is_part_of_boss(&self, slot: Slot) -> bool {
        self.fight.is_some() && GRID.holds(slot)
    }

    /// Whether there is a boss that has not yet come down into view.
    pub fn is_boss_above_ceiling(&self) -> bool {
        self.descent.is_some() && self.weak_point().is_some_and(|bounds| bounds.bottom <= 0.0)
    }

    pub(super) fn hurt_boss(&mut self, damage: u32, events: &mut Vec<Event>) {
        let Some(fight) = self.fight.as_mut().filter(|it| it.recovery_ms == 0 && it.health > 0)
        else {
            return;
        };
        let old_phase = fight.phase_index();
        let damage = damage.min(fight.health);
        fight.health -= damage;
        fight.recovery_ms =
            if self.descent.is_some() { DESCENDING_BOSS_RECOVERY_MS } else { BOSS_RECOVERY_MS };
        let boss = fight.boss;
        let is_new_phase = fight.phase_index() != old_phase;
        let sheds = boss.row().trick == Trick::Shed;
        if is_new_phase && !sheds {
            fight.repairs = BRICKS_REBUILT_PER_PHASE;
            self.bonuses = boss.level().bonuses;
        }
        let sheds_now = sheds && (damage > 1 || fight.health.is_multiple_of(2));
        self.counts.score(damage * POINTS_PER_BOSS_HIT);
        self.counts.add_to_combo();
        self.refill_pull();
        self.rockets.on_progress();
        self.push_wall_back(BOSS_PUSH_BACK_PER_HIT);
        events.push(Event::BossHit);
        let tail = self.bricks().filled().rfind(|&(_, brick)| brick == Brick::Stone);
        if sheds_now && let Some((tail, _)) = tail {
            self.destroy(tail, events);
        }
        if is_new_phase {
            // A new phase restores a shrunken paddle to its usual width.
            for seat in self.seats() {
                self.set_paddle_width(
                    seat,
                    self.paddle(seat).width().max(self.usual_paddle_width()),
                );
            }
            events.push(Event::BossAngered);
        }
    }

    pub(super) fn update_boss(&mut self, events: &mut Vec<Event>) {
        let Some(mut fight) = self.fight.take() else { return };
        fight.recovery_ms = fight.recovery_ms.saturating_sub(1);
        self.repair(&mut fight, events);
        self.attack(&mut fight, events);
        self.fight = Some(fight);
    }

    fn repair(&mut self, fight: &mut Fight, events: &mut Vec<Event>) {
        if let Trick::Repair { every_ms } = fight.boss.row().trick {
            fight.repairs += fight.phase().speed / every_ms;
        }
        if fight.repairs < 1.0 || !self.counts.ms.is_multiple_of(REPAIR_INTERVAL_MS) {
            return;
        }
        fight.repairs -= 1.0;
        let original_bricks = fight.boss.level().bricks;
        let can_rebuild = |slot| {
            self.has_room_for_brick(slot)
                && self.brick_bounds(slot).bottom < Descent::DANGER_Y - REPAIR_CLEARANCE
        };
        let gaps: Vec<_> =
            original_bricks.filled().filter(|&(slot, _)| can_rebuild(slot)).collect();
        if let Some((slot, brick)) = self.random.pick(&gaps) {
            self.wall.set(slot, Some(brick), self.counts.ms);
            events.push(Event::Grew(slot));
        }
    }

    fn attack(&mut self, fight: &mut Fight, events: &mut Vec<Event>) {
        let phase = fight.phase();
        fight.since_attack_ms = fight.since_attack_ms.saturating_add(1);
        if fight.since_attack_ms >= phase.attack_every_ms {
            // Each attack goes to every paddle in turn.
            let made = fight.attacks_made as usize;
            let paddles = self.seats().len();
            let attack = phase.attacks[made / paddles % phase.attacks.len()];
            let target = self.paddle(made % paddles).x;
            fight.since_attack_ms = 0;
            fight.attacks_made = fight.attacks_made.wrapping_add(1);
            for index in 0..phase.spread {
                let x = (target + GAP_BETWEEN_STRIKES * f64::from(index))
                    .rem_euclid(COURT.width.into());
                fight.strikes.push(Strike { attack, x, left_ms: Strike::WARNING_MS });
            }
            events.push(Event::BossWarned);
        }
        fight.strikes.retain_mut(|strike| {
            strike.left_ms = strike.left_ms.saturating_sub(1);
            if strike.left_ms == 0 {
                self.land_strike(*strike, events);
            }
            strike.left_ms > 0
        });
    }

    fn land_strike(&mut self, strike: Strike, events: &mut Vec<Event>) {
        events.push(Event::AttackLanded(strike));
        let bonus = if strike.attack == Attack::Stun { Bonus::Freeze } else { Bonus::Narrow };
        for seat in self.seats() {
            let paddle = self.paddle(seat);
            let is_spared = bonus == Bonus::Narrow && paddle.width() <= MIN_SHRUNK_PADDLE_WIDTH;
            if self.is_paddle_solid(seat) && paddle.bounds().overlaps(strike.bounds()) && !is_spared
            {
                self.catch(bonus, seat, events);
            }
        }
    }
}
