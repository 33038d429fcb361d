//! Tests that the game plays the same at any frame rate.

use std::time::Duration;

use proptest::prelude::*;

use super::harness::{TestApp, VERTICAL_BALL_CONFIG, classic};
use crate::gfx::Pixels;
use crate::input::{Button, Modifiers, RawInput};
use crate::testing::seeded_config;

/// Plays each half second of `moves` in frames of the given lengths, and returns the picture and
/// the count of sounds after each.
fn play_moves(config: &str, moves: &[(i32, bool)], frames_us: &[u64]) -> Vec<(Pixels, usize)> {
    let (mut game, mut frame_lengths_us) =
        (TestApp::new(config, classic()), frames_us.iter().cycle());
    let play_half_second = |&(x, clicks): &(i32, bool)| {
        game.app.handle(RawInput::Pointer((x, 300)));
        if clicks {
            game.app.handle(RawInput::Down(Button::LeftMouse, Modifiers::default()));
        }
        let mut remaining_us = 500_000;
        while remaining_us > 0 {
            let frame_us = remaining_us.min(*frame_lengths_us.next().unwrap());
            game.app.advance(Duration::from_micros(frame_us));
            remaining_us -= frame_us;
        }
        (game.frame(), game.sounds_played())
    };
    moves.iter().map(play_half_second).collect()
}

#[test]
fn the_ball_takes_the_same_path_at_10_60_and_240_frames_a_second() {
    let [at_10_fps, at_60_fps, at_240_fps] = [10, 60, 240]
        .map(|rate| play_moves("paddle.width = 400", &[(200, true); 40], &[1_000_000 / rate]));
    assert!(at_10_fps == at_60_fps && at_60_fps == at_240_fps);
    assert!(at_60_fps.iter().map(|(_, sounds)| sounds).sum::<usize>() > 15);
}

proptest! {
    #![proptest_config(seeded_config(16))]

    #[test]
    fn the_same_commands_give_the_same_path_however_time_is_cut(
        (speed, size, width, rows) in (0.1..2.0, 2..40, 20..400, 3..40),
        (paddle, bricks) in ("mirror|edges|aim", "vertical|face"),
        moves in prop::collection::vec((0..400, any::<bool>()), 16),
        frames_us in prop::collection::vec(100..250_000_u64, 1..8),
    ) {
        let config = format!(
            "[ball]\nspeed_y = {speed}\nsize = {size}\n[paddle]\nwidth = {width}\n\
             bounce = {paddle}\n[bricks]\nrows = {rows}\nbounce = {bricks}\n[classic]\nballs = 99"
        );
        prop_assert!(
            play_moves(&config, &moves, &frames_us) == play_moves(&config, &moves, &[1000])
        );
    }
}

#[test]
fn a_gap_of_250_ms_is_caught_up_and_a_longer_one_pauses() {
    let [mut without_gap, mut with_short_gap, mut with_long_gap] =
        [(); 3].map(|()| TestApp::new("", classic()));
    without_gap.click(200, 300).wait(250);
    with_short_gap.click(200, 300).app.advance(Duration::from_millis(250));
    with_long_gap.click(200, 300).app.advance(Duration::from_millis(251));
    assert!(without_gap.frame() == with_short_gap.frame());
    assert_eq!([with_short_gap.screen(), with_long_gap.screen()], ["Classic", "Paused"]);
}

#[test]
fn each_bounce_is_one_sound_unless_sound_is_off() {
    for (config, sounds) in [("", 3), ("sound.enabled = false", 0)] {
        let mut game = TestApp::new(&format!("{VERTICAL_BALL_CONFIG}{config}"), classic());
        assert_eq!(
            game.click(200, 300).wait(3000).sounds_played(),
            sounds,
            "serve, paddle, bricks"
        );
    }
}
