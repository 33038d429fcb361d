//! Which sound each of Classic's events makes.

use crate::audio::Sound;
use crate::rules::brickout::Touch;
use crate::rules::brickout::classic::{Classic, ClassicPhase, Event};
use crate::ui::Context;

/// How much the bounce sound's pitch rises with each paddle hit, up to `MAX_BOUNCE_PITCH`.
const PITCH_RISE_PER_HIT: f32 = 0.0125;
const MAX_BOUNCE_PITCH: f32 = 1.5;

pub fn play(events: &[Event], game: &Classic, cx: &mut Context) {
    for event in events {
        match (event, game.phase()) {
            (Event::Broke(_), _) => {}
            (Event::Ball(Touch::Serve, _), _) => cx.play(Sound::Serve),
            (Event::Ball(Touch::Lost, _), ClassicPhase::Over) if !game.is_won() => {
                cx.play(Sound::GameOver)
            }
            (Event::Ball(Touch::Lost, _), _) => cx.play(Sound::Lost),
            (Event::Ball(touch, _), phase) => {
                let pitch = 1.0 + PITCH_RISE_PER_HIT * game.paddle_hits() as f32;
                cx.play_at_pitch(Sound::Bounce, pitch.min(MAX_BOUNCE_PITCH));
                if (*touch, phase) == (Touch::Brick, ClassicPhase::Cleared) {
                    cx.play(Sound::Win);
                }
            }
        }
    }
}
