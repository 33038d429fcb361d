//! Fireflies and their nests, the mechanic of Firefly Forest.

use crate::rules::brickout::level::{Bonus, FIELD, Falling, Mechanic};
use crate::rules::brickout::round::{Event, Firefly, Round};
use crate::rules::brickout::{Ball, Vec2};

const MS_BETWEEN_FIREFLIES: u32 = 4000;
/// Each further fixture of a level starts this much later, so that the fireflies do not fly in a
/// row.
const FIRST_FIREFLY_DELAY_PER_FIXTURE_MS: u32 = 1300;
/// A nest is empty once balls have hit this many of its fireflies, so that its points and lives are
/// not endless.
const BONUSES_PER_NEST: u32 = 12;
/// The most fireflies in the air, which keeps the court readable.
const MAX_FIREFLIES: usize = 10;

impl Round {
    pub(super) fn update_nest(&mut self, index: usize, drawn_at: Vec2, bonus: Bonus) {
        let nest = &self.fixtures.all[index];
        let first_ms = 1 + FIRST_FIREFLY_DELAY_PER_FIXTURE_MS * index as u32 % MS_BETWEEN_FIREFLIES;
        let is_due = nest.since_shot_ms >= MS_BETWEEN_FIREFLIES || self.counts.ms == first_ms;
        let has_room = self.fixtures.fireflies.len() < MAX_FIREFLIES;
        if !is_due || !has_room || nest.fireflies_hit >= BONUSES_PER_NEST {
            return;
        }
        let Some(start) = self.position_in_field(drawn_at) else { return };
        let starts_left = self.random.chance(0.5);
        self.fixtures.fireflies.push(Firefly { nest: index, bonus, start, starts_left, age_ms: 0 });
        self.fixtures.all[index].since_shot_ms = 0;
    }

    /// Moves the fireflies. One that reaches the bottom of the field goes out.
    pub(super) fn move_fireflies(&mut self) {
        self.fixtures.fireflies.retain_mut(|firefly| {
            firefly.age_ms = firefly.age_ms.saturating_add(1);
            firefly.position().y < FIELD.bottom().into()
        });
    }

    /// Deflects the ball off a firefly, which drops its bonus.
    pub(super) fn hit_firefly(&mut self, index: usize, ball: &mut Ball, events: &mut Vec<Event>) {
        let firefly = self.fixtures.fireflies.remove(index);
        let centre = firefly.position();
        ball.kick_up_from(centre);
        let nest = &mut self.fixtures.all[firefly.nest];
        nest.fireflies_hit = nest.fireflies_hit.saturating_add(1);
        self.falling.push(Falling { bonus: firefly.bonus, centre });
        self.counts.add_to_combo();
        events.push(Event::FixtureHit(Mechanic::Fireflies, centre));
    }
}
