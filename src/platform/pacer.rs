//! The frame limiter: how long to sleep, and when to draw.

use std::time::{Duration, Instant};

/// While nothing moves, the loop wakes only this often, to check the player's files for changes.
/// With a gamepad plugged in, `Events` wakes it more often.
const IDLE_EVENT_TIMEOUT: Duration = Duration::from_millis(200);
/// While something moves, the loop wakes at least this often, to keep sound on time.
const ANIMATING_EVENT_TIMEOUT: Duration = Duration::from_millis(17);
/// The minimum time between two frames when input asks for an early one.
const MIN_INPUT_FRAME_GAP: Duration = Duration::from_millis(3);

/// The time from one frame to the next. A `max_fps` of 0 follows the display.
pub fn frame_time(max_fps: u32, refresh_rate: u32, may_have_vsync: bool) -> Duration {
    match max_fps {
        // Use a slightly short frame time, so that vsync sets the pace if it is available.
        0 if may_have_vsync => Duration::from_secs(1) / refresh_rate * 9 / 10,
        0 => Duration::from_secs(1) / refresh_rate,
        limit => Duration::from_secs(1) / limit,
    }
}

/// Decides when frames are due, and measures the time between updates.
pub struct Pacer {
    last_update_at: Instant,
    last_frame_at: Instant,
    next_frame_at: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { last_update_at: now, last_frame_at: now, next_frame_at: now }
    }

    /// The time since the last call.
    pub fn take_elapsed(&mut self, now: Instant) -> Duration {
        now - std::mem::replace(&mut self.last_update_at, now)
    }

    /// Brings the next frame forward, so that a moved paddle is seen at once.
    pub fn skip_wait(&mut self) {
        self.next_frame_at = self.next_frame_at.min(self.last_frame_at + MIN_INPUT_FRAME_GAP);
    }

    /// How long the loop may wait for an event.
    pub fn timeout(&self, now: Instant, is_moving: bool, wants_frame: bool) -> Duration {
        let max_timeout = if is_moving { ANIMATING_EVENT_TIMEOUT } else { IDLE_EVENT_TIMEOUT };
        if wants_frame {
            self.next_frame_at.saturating_duration_since(now).min(max_timeout)
        } else {
            max_timeout
        }
    }

    /// Returns whether a frame is due, and if so counts it as drawn.
    pub fn take_frame(&mut self, now: Instant, frame_time: Duration) -> bool {
        let Some(lateness) = now.checked_duration_since(self.next_frame_at) else { return false };
        // Catch up on a short delay, to keep the rate exact, but not on a long idle period.
        self.next_frame_at = now + frame_time - lateness.min(frame_time / 4);
        self.last_frame_at = now;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::harness::{TestApp, VERTICAL_BALL_CONFIG, classic};
    use crate::gfx::Color;
    use crate::rules::Random;

    /// Runs the steps of `run_loop` on a fake clock, where presenting blocks until the display's
    /// next refresh. Returns the number of that refresh and the ball's height, for each frame.
    fn frames_with_vsync(hertz: f64, reported_hertz: u32) -> Vec<(u32, i32)> {
        let mut game =
            TestApp::new(&format!("{VERTICAL_BALL_CONFIG}ball.speed_y = 0.25"), classic());
        game.click(200, 300).wait(200);
        let start = Instant::now();
        let mut random = Random::new(1);
        let mut random_delay_ms =
            |limit: f64| Duration::from_secs_f64(random.between(0.0, limit) / 1000.0);
        let mut pacer = Pacer::new(start);
        let mut now = start;
        let mut refreshes_and_ball_tops = Vec::new();
        while now < start + Duration::from_millis(650) {
            // SDL sleeps whole milliseconds.
            now += Duration::from_millis(
                pacer.timeout(now, true, true).as_micros().div_ceil(1000) as u64
            );
            game.app.advance(pacer.take_elapsed(now));
            if pacer.take_frame(now, frame_time(0, reported_hertz, true)) {
                let picture = game.frame();
                let ball_top = (150..440).find(|&y| picture.row(y)[200] == Color::WHITE).unwrap();
                let refresh_number =
                    ((now + random_delay_ms(4.0) - start).as_secs_f64() * hertz) as u32 + 1;
                now = start
                    + Duration::from_secs_f64(f64::from(refresh_number) / hertz)
                    + random_delay_ms(0.3);
                refreshes_and_ball_tops.push((refresh_number, ball_top));
            }
        }
        refreshes_and_ball_tops
    }

    #[test]
    fn with_vsync_each_refresh_gets_one_frame_and_the_ball_moves_evenly() {
        // SDL gives the rate as a whole number, rounded either way.
        for (hertz, reported) in
            [(59.94, 59), (59.94, 60), (60.0, 60), (120.0, 120), (144.0, 143), (144.0, 144)]
        {
            let frames = frames_with_vsync(hertz, reported);
            assert!(frames.len() as f64 > 0.64 * hertz);
            // The first frame starts anywhere between two refreshes.
            for pair in frames[1..].windows(2) {
                assert_eq!(pair[1].0, pair[0].0 + 1, "a refresh was missed at {hertz} Hz");
                let ball_step_px = f64::from(pair[1].1 - pair[0].1);
                assert!(
                    (ball_step_px - 250.0 / hertz).abs() < 1.3,
                    "a step of {ball_step_px} px at {hertz} Hz"
                );
            }
        }
    }

    #[test]
    fn frames_keep_their_rate_though_sleeps_are_whole_milliseconds() {
        for rate in [10, 60, 144] {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            let mut now = start;
            let mut frame_count = 0;
            while now < start + Duration::from_secs(10) {
                frame_count += u32::from(pacer.take_frame(now, Duration::from_secs(1) / rate));
                now += Duration::from_millis(
                    pacer.timeout(now, true, true).as_micros().div_ceil(1000) as u64,
                );
            }
            assert!(frame_count.abs_diff(10 * rate) <= 1, "{frame_count} at {rate}");
        }
    }

    #[test]
    fn the_loop_sleeps_when_there_is_nothing_to_show() {
        let now = Instant::now();
        assert_eq!(Pacer::new(now).timeout(now, false, false), IDLE_EVENT_TIMEOUT);
    }
}
