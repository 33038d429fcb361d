//! Gates and their switches, one of the two mechanics of Neon City.

use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Area, Brick};
use crate::rules::brickout::round::{Event, Round};

/// How long a boss lets a gate stand open. Without a boss, a gate opens for good.
const BOSS_CLOSES_GATE_AFTER_MS: u32 = 10_000;

impl Round {
    /// Whether the slot belongs to a gate, open or closed.
    pub fn is_gate(&self, slot: Slot) -> bool {
        self.fixtures.all.iter().filter_map(|it| it.fixture.bars()).any(|bars| bars.holds(slot))
    }

    pub(super) fn open_gate(&mut self, index: usize, bars: Area) {
        self.fixtures.all[index].is_gate_open = true;
        self.set_bars(bars, None);
        self.rockets.on_progress();
    }

    pub(super) fn update_gate(&mut self, index: usize, bars: Area, events: &mut Vec<Event>) {
        let gate = &self.fixtures.all[index];
        let should_close = gate.is_gate_open
            && self.fight.is_some()
            && !gate.was_hit_within(BOSS_CLOSES_GATE_AFTER_MS);
        let is_free = |slot| self.bricks().get(slot).is_some() || self.has_room_for_brick(slot);
        if should_close && bars.slots().all(is_free) {
            self.fixtures.all[index].is_gate_open = false;
            self.set_bars(bars, Some(Brick::Steel));
            events.push(Event::GateClosed);
        }
    }

    fn set_bars(&mut self, bars: Area, brick: Option<Brick>) {
        for slot in bars.slots() {
            if !self.is_weak_point(slot) {
                self.wall.set(slot, brick, self.counts.ms);
            }
        }
    }
}
