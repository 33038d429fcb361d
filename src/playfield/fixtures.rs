//! Draws a round's fixtures, fireflies and falling ice.

use crate::art::fixture_art::{self, Look};
use crate::art::{level_art, pieces};
use crate::gfx::Frame;
use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::Fixture;
use crate::rules::brickout::round::Round;
use crate::store::config::Access;
use crate::ui::Theme;

/// How long a fixture lights up when a ball hits it. Long enough to stay under three flashes a
/// second.
const HIT_FLASH_MS: u32 = 340;
/// How far below a firefly its bonus hangs, in pixels.
const CARRIED_BONUS_OFFSET: f64 = 16.0;

/// Draws the fixtures that still work. `ms` is the clock of their animations.
pub fn draw_fixtures(frame: &mut Frame, round: &Round, ms: u32, access: &Access) {
    let all = &round.fixtures().all;
    for (index, in_play) in all.iter().enumerate() {
        let fixture = &in_play.fixture;
        if !is_shown(fixture, round) {
            continue;
        }
        let target = match *fixture {
            Fixture::Cannon(at) => Some(round.cannon_target(in_play, round.position_of(at))),
            _ => None,
        };
        let look = Look {
            ms,
            is_lit: in_play.strike.is_some()
                || (access.flashes && in_play.was_hit_within(HIT_FLASH_MS)),
            is_switched: in_play.is_gate_open || in_play.turned_shots_left > 0,
            target,
            ..Look::after(all[..index].iter().map(|it| &it.fixture), fixture)
        };
        fixture_art::fixture(frame, fixture, look, round.motion());
    }
}

/// Whether a fixture is there to be seen: an anchor while its brick stands, and a portal only while
/// both ends are in the field.
fn is_shown(fixture: &Fixture, round: &Round) -> bool {
    match *fixture {
        Fixture::Anchor(slot) => round.bricks().get(slot).is_some(),
        Fixture::Gate { .. } => true,
        _ => fixture.positions().iter().all(|&at| round.position_in_field(at).is_some()),
    }
}

pub fn draw_fireflies_and_falling_ice(frame: &mut Frame, round: &Round, theme: &Theme) {
    for firefly in &round.fixtures().fireflies {
        let bonus_at = firefly.position() + Vec2::new(0.0, CARRIED_BONUS_OFFSET);
        level_art::bonus(frame, pieces::pixel(bonus_at), firefly.bonus, theme);
        fixture_art::firefly(frame, pieces::pixel(firefly.position()), firefly.age_ms);
    }
    for ice in &round.fixtures().falling_ice {
        fixture_art::falling_ice(frame, pieces::pixel(ice.centre));
    }
}
