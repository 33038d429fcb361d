//! Which burst, shake or squash each event of a round starts.

use super::moving_parts::{brick_area, court_area};
use super::strikes::attack_color;
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::fixture_art::{self, ICE_COLOR};
use crate::art::level_art::{ENERGY, FIRE, GOLD, brick_color};
use crate::art::pieces;
use crate::gfx::{Color, Point, Rect};
use crate::rules::brickout::round::{Descent, Event, Round};
use crate::rules::brickout::{Ball, Touch};

/// `world_color` is the colour of the ripples along the edges of the court.
pub fn start_for_event(event: Event, round: &Round, world_color: Color, effects: &mut Effects) {
    let paddle_area = |seat| pieces::pixels(round.paddle(seat).bounds());
    let color_of = |brick| BurstColor::Fixed(brick_color(brick));
    let mut wave = |area, color| effects.burst(area, BurstKind::Wave, BurstColor::Fixed(color));
    match event {
        Event::Broke(slot, brick) | Event::Crushed(slot, brick) => {
            effects.burst(brick_area(round, slot), BurstKind::Shatter, color_of(brick))
        }
        Event::Struck(slot, brick) => {
            effects.burst(brick_area(round, slot), BurstKind::Chip, color_of(brick))
        }
        Event::Blast(slot) => {
            wave(brick_area(round, slot), FIRE);
            effects.start_shake(0.5);
        }
        Event::Grew(slot) | Event::Healed(slot) => {
            let color = round.bricks().get(slot).map_or(BurstColor::Ball, color_of);
            effects.burst(brick_area(round, slot).centred(10, 10), BurstKind::Wave, color);
        }
        Event::Returned(_) => effects.squash_paddle(),
        Event::Ball(touch @ (Touch::Side | Touch::Ceiling), ball) => {
            effects.burst(
                touched_edge(touch, ball),
                BurstKind::Ripple,
                BurstColor::Fixed(world_color),
            );
        }
        Event::Ball(Touch::Lost, ball) => {
            effects.burst(pieces::pixels(ball.bounds()), BurstKind::Shatter, BurstColor::Ball)
        }
        Event::Recalled(ball) => {
            let around_ball = pieces::pixels(ball.bounds()).inset(-3, -3);
            effects.burst(around_ball, BurstKind::Wave, BurstColor::Ball)
        }
        Event::Pulsed(place) => wave(Rect::around(pieces::pixel(place), 14, 14), GOLD),
        Event::Warped(ball) => {
            let exit = pieces::pixels(ball.bounds()).inset(-4, -4);
            wave(exit, ENERGY);
            wave(Rect { x: court_area().width - exit.right(), ..exit }, ENERGY);
        }
        Event::BlownUp(ball) => {
            wave(pieces::pixels(ball.bounds()).inset(-3, -3).moved(0, 8), ICE_COLOR)
        }
        Event::FixtureHit(mechanic, place) => {
            wave(Rect::around(pieces::pixel(place), 18, 18), fixture_art::color_of(mechanic))
        }
        Event::IceShattered(place) => {
            let area = Rect::around(pieces::pixel(place), 26, 13);
            effects.burst(area, BurstKind::Shatter, BurstColor::Fixed(ICE_COLOR))
        }
        Event::CannonFired(place) => wave(Rect::around(pieces::pixel(place), 14, 14), FIRE),
        Event::BlowStopped => {
            wave(round.weak_point().map_or(paddle_area(0), pieces::pixels).centred(70, 70), GOLD)
        }
        Event::Breached | Event::BlowLanded => {
            let line = Rect { y: Descent::DANGER_Y as i32, height: 0, ..court_area() };
            for index in 0..5 {
                wave(Rect::around(line.column(index, 5, 0).centre(), 24, 24), Color::RED);
            }
        }
        Event::LifeLost => effects.start_shake(1.0),
        Event::StarCaught(seat) => wave(paddle_area(seat).centred(36, 10), GOLD),
        Event::BossHit | Event::BossAngered => {
            let body = round.weak_point().map_or(paddle_area(0), pieces::pixels);
            let kind = if event == Event::BossHit { BurstKind::Chip } else { BurstKind::Wave };
            effects.burst(body.centred(84, 56), kind, BurstColor::Fixed(FIRE));
            effects.start_shake(if event == Event::BossHit { 0.4 } else { 1.0 });
        }
        Event::StrikeLanded(strike) => {
            let spot = Rect::around((strike.x as i32, paddle_area(0).y).into(), 16, 16);
            wave(spot, attack_color(strike.attack));
        }
        Event::Ball(..)
        | Event::BallHit(..)
        | Event::BallSaved
        | Event::BlowWarned
        | Event::GateClosed
        | Event::IceFell(_)
        | Event::StrikeWarned
        | Event::Caught(..)
        | Event::Cleared
        | Event::Fused(_)
        | Event::PerkWorked(_)
        | Event::RocketHit(_)
        | Event::RocketsLaunched
        | Event::Shot
        | Event::StarFell
        | Event::Swept(_)
        | Event::WallFroze
        | Event::WallWarning
        | Event::Zapped(..) => {}
    }
}

/// The part of the ceiling or of a side wall that a ball has just bounced off.
fn touched_edge(touch: Touch, ball: Ball) -> Rect {
    let Point { x, y } = pieces::pixel(ball.centre);
    if touch == Touch::Ceiling {
        Rect::new(x - 2, 0, 4, 0)
    } else {
        Rect::new(if ball.velocity.x > 0.0 { 0 } else { court_area().width }, y - 2, 0, 4)
    }
}
