//! A boss's part of a tick: being hurt and repairing.

use super::state::fight::BOSS_RECOVERY_MS;
use super::{Descent, Event, Fight, Round};
use crate::rules::brickout::level::{Brick, GRID, Level, Trick};
use crate::rules::brickout::{Bounds, Slot};

const POINTS_PER_BOSS_HIT: u32 = 500;
/// How many hits a charged ball, falling ice or a turned cannon's shot counts as against a boss.
pub(super) const MECHANIC_BOSS_DAMAGE: u32 = 4;
/// The most bricks that a boss rebuilds, one at a time, when a new phase starts.
const BRICKS_REBUILT_PER_PHASE: f64 = 30.0;
/// A boss that descends with its wall recovers this quickly, so that a strong build can hit it
/// often.
const DESCENDING_BOSS_RECOVERY_MS: u32 = 150;
/// How far a hit pushes back a boss that descends with its wall, in pixels.
const BOSS_PUSH_BACK_PER_HIT: f64 = 10.0;
/// A boss rebuilds no brick this near to the line that costs a life, in pixels.
const REPAIR_CLEARANCE: f64 = 70.0;
const REPAIR_INTERVAL_MS: u32 = 40;

impl Round {
    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    /// Gives a boss the armour of `level`, the level in play. Saves up to version 4 hold none.
    pub fn restore_boss_armour(&mut self, level: &Level) {
        if let Some(fight) = &mut self.fight {
            fight.armour = level.bricks.clone();
            fight.armour_bonuses = level.bonuses.clone();
        }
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
            for (slot, bonus) in fight.armour_bonuses.filled().filter(|(slot, _)| GRID.holds(*slot))
            {
                self.bonuses.set(slot, Some(bonus));
            }
        }
        let sheds_now = sheds && (damage > 1 || fight.health.is_multiple_of(2));
        if fight.wind_up.as_mut().is_some_and(|wind_up| wind_up.take_damage(damage)) {
            events.push(Event::BlowStopped);
        }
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
        self.wind_up(&mut fight, events);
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
        let can_rebuild = |slot| {
            GRID.holds(slot)
                && self.has_room_for_brick(slot)
                && self.would_hang(slot)
                && !self.is_gate(slot)
                && self.brick_bounds(slot).bottom < Descent::DANGER_Y - REPAIR_CLEARANCE
        };
        let gaps: Vec<_> = fight.armour.filled().filter(|&(slot, _)| can_rebuild(slot)).collect();
        if let Some((slot, brick)) = self.random.pick(&gaps) {
            self.wall.set(slot, Some(brick), self.counts.ms);
            events.push(Event::Grew(slot));
        }
    }
}
