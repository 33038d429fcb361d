//! Strikes: the shots that bosses and cannons aim at the paddle.

use super::{Event, Round, Strike};
use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::{Attack, Bonus};

/// No strike shrinks a paddle that is this narrow.
const MIN_SHRUNK_PADDLE_WIDTH: f64 = 36.0;

impl Round {
    /// Each strike that has not landed yet, with the position that it comes from.
    pub fn strikes(&self) -> impl Iterator<Item = (Strike, Vec2)> {
        let mouth = self.weak_point().map(|body| Vec2::new(body.centre().x, body.bottom));
        let of_boss = self.fight.iter().flat_map(|fight| &fight.strikes);
        let of_cannons = self.fixtures.all.iter().filter_map(|cannon| {
            Some((cannon.strike?, self.position_of(*cannon.fixture.positions().first()?)))
        });
        of_boss.filter_map(move |&strike| Some((strike, mouth?))).chain(of_cannons)
    }

    /// Counts a strike down for one tick, and returns whether it is still to land.
    pub(super) fn advance_strike(&mut self, strike: &mut Strike, events: &mut Vec<Event>) -> bool {
        strike.left_ms = strike.left_ms.saturating_sub(1);
        if strike.left_ms == 0 {
            self.land_strike(*strike, events);
        }
        strike.left_ms > 0
    }

    fn land_strike(&mut self, strike: Strike, events: &mut Vec<Event>) {
        events.push(Event::StrikeLanded(strike));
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
