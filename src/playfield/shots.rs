//! Draws the shots. None is round and white, so that none can be taken for a ball.

use crate::art::fixture_art::TURNED_CANNON_COLOR;
use crate::art::level_art::{ENERGY, FIRE, GOLD};
use crate::art::pieces;
use crate::gfx::{Color, Frame};
use crate::rules::brickout::Bounds;
use crate::rules::brickout::round::{Round, Shot, ShotKind};
use crate::ui::{Theme, parts};

const GHOST_BALL_COLOR: Color = Color(0x9070f0);
const DEBRIS_COLOR: Color = Color(0xe0a060);

pub fn draw_shots(frame: &mut Frame, round: &Round, theme: &Theme) {
    for shot in round.shots() {
        draw_shot(frame, shot, theme);
    }
}

fn draw_shot(frame: &mut Frame, shot: &Shot, theme: &Theme) {
    // The area of this size that is so many pixels behind the shot's tip.
    let behind_tip = |pixels: f64, width, height| {
        let centre = shot.tip - shot.velocity.with_length(pixels);
        pieces::pixels(Bounds::around(centre, width, height))
    };
    match shot.kind {
        ShotKind::Laser => {
            frame.fill(behind_tip(5.0, 2.0, 10.0), FIRE);
            frame.fill(behind_tip(2.0, 2.0, 4.0), GOLD);
        }
        ShotKind::Shard => {
            frame.fill(behind_tip(6.0, 2.0, 2.0), FIRE.darker(0.3));
            frame.fill(behind_tip(3.0, 2.0, 2.0), FIRE);
            frame.fill(behind_tip(0.0, 3.0, 3.0), GOLD);
        }
        ShotKind::Lance => {
            for segment in (0..12).rev() {
                let color = theme.legible(ENERGY).darker(0.06 * segment as f32);
                let width = if (1..3).contains(&segment) { 6.0 } else { 3.0 };
                frame.fill(behind_tip(3.0 * f64::from(segment), width, 4.0), color);
            }
        }
        ShotKind::Echo => {
            frame.ring(behind_tip(8.0, 6.0, 6.0), 1, GHOST_BALL_COLOR, 0.4);
            frame.ring(behind_tip(0.0, 9.0, 9.0), 2, GHOST_BALL_COLOR, 0.9);
        }
        ShotKind::Shell => {
            frame.fill(behind_tip(7.0, 3.0, 4.0), GOLD);
            frame.disc(behind_tip(0.0, 9.0, 9.0), FIRE);
            frame.disc(behind_tip(0.0, 7.0, 7.0), Color(0x901828));
        }
        ShotKind::Cannonball => {
            frame.ring(behind_tip(12.0, 5.0, 5.0), 3, TURNED_CANNON_COLOR, 0.4);
            frame.disc(behind_tip(0.0, 13.0, 13.0), TURNED_CANNON_COLOR);
            frame.disc(behind_tip(0.0, 9.0, 9.0), Color(0x202838));
        }
        ShotKind::Debris => {
            if !shot.is_falling_debris() {
                frame.tint(behind_tip(12.0, 6.0, 18.0), FIRE, 0.6);
            }
            parts::bevelled_block(frame, behind_tip(0.0, 14.0, 9.0), DEBRIS_COLOR);
        }
    }
}
