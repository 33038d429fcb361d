//! How a boss attacks: strikes that can be dodged, and a blow that must be stopped.

use super::{Event, Fight, Round, Strike};
use crate::rules::brickout::Touch;
use crate::rules::brickout::level::COURT;

/// The distance between the strikes of one attack, in pixels. A normal paddle fits between them.
const GAP_BETWEEN_STRIKES: f64 = 130.0;
/// The warning sounds once a second for this long before a blow lands.
const BLOW_COUNTDOWN_MS: u32 = 3000;

impl Round {
    pub(super) fn attack(&mut self, fight: &mut Fight, events: &mut Vec<Event>) {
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
                let x = target + GAP_BETWEEN_STRIKES * f64::from(index);
                fight.strikes.push(Strike::new(attack, x.rem_euclid(COURT.width.into())));
            }
            events.push(Event::StrikeWarned);
        }
        fight.strikes.retain_mut(|strike| self.advance_strike(strike, events));
    }

    /// Advances the boss's wind-up. A blow that lands destroys every ball, which costs a life.
    pub(super) fn wind_up(&mut self, fight: &mut Fight, events: &mut Vec<Event>) {
        let Some(wind_up) = &mut fight.wind_up else { return };
        wind_up.elapsed_ms = wind_up.elapsed_ms.saturating_add(1);
        match wind_up.left_ms() {
            Some(0) if fight.health > 0 => {
                wind_up.rest();
                events.push(Event::BlowLanded);
                events.extend(self.balls.drain(..).map(|lost| Event::Ball(Touch::Lost, lost.ball)));
            }
            Some(ms) if ms == wind_up.duration_ms => events.push(Event::BlowWarned),
            Some(ms @ ..=BLOW_COUNTDOWN_MS) if ms.is_multiple_of(1000) => {
                events.push(Event::BlowWarned)
            }
            _ => {}
        }
    }
}
