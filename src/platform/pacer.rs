//! The frame limiter: how long to sleep, and when to draw.

use std::time::{Duration, Instant};

/// While nothing moves, the loop wakes only this often, to look at the player's files.
/// With a gamepad plugged in, `Events` wakes it more often.
const IDLE_TIMEOUT: Duration = Duration::from_millis(200);
/// While something moves, the loop wakes at least this often, to keep sound on time.
const MOVING_TIMEOUT: Duration = Duration::from_millis(17);
/// The least time between two frames when input asks for an early one.
const MIN_INPUT_FRAME_GAP: Duration = Duration::from_millis(3);

/// Decides when frames are due, and measures the time between updates.
pub struct Pacer {
    last_update: Instant,
    last_frame: Instant,
    next_frame: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { last_update: now, last_frame: now, next_frame: now }
    }

    /// The time since the last call.
    pub fn take_elapsed(&mut self, now: Instant) -> Duration {
        now - std::mem::replace(&mut self.last_update, now)
    }

    /// Brings the next frame forward, so that a moved paddle is seen at once.
    pub fn skip_wait(&mut self) {
        self.next_frame = self.next_frame.min(self.last_frame + MIN_INPUT_FRAME_GAP);
    }

    /// How long the loop may wait for an event.
    pub fn timeout(&self, now: Instant, is_moving: bool, wants_frame: bool) -> Duration {
        let longest = if is_moving { MOVING_TIMEOUT } else { IDLE_TIMEOUT };
        if wants_frame {
            self.next_frame.saturating_duration_since(now).min(longest)
        } else {
            longest
        }
    }

    /// Returns whether a frame is due, and if so counts it as drawn.
    pub fn take_frame(&mut self, now: Instant, frame_time: Duration) -> bool {
        let Some(late) = now.checked_duration_since(self.next_frame) else { return false };
        // A little lateness is made up for, so that the rate is exact; a long rest is not.
        self.next_frame = now + frame_time - late.min(frame_time / 4);
        self.last_frame = now;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_keep_their_rate_though_sleeps_are_whole_milliseconds() {
        for rate in [10, 60, 144] {
            let start = Instant::now();
            let (mut pacer, mut now, mut frames) = (Pacer::new(start), start, 0);
            while now < start + Duration::from_secs(10) {
                frames += u32::from(pacer.take_frame(now, Duration::from_secs(1) / rate));
                now += Duration::from_millis(
                    pacer.timeout(now, true, true).as_micros().div_ceil(1000) as u64,
                );
            }
            assert!(frames.abs_diff(10 * rate) <= 1, "{frames} at {rate}");
        }
    }

    #[test]
    fn the_loop_sleeps_when_there_is_nothing_to_show() {
        let now = Instant::now();
        assert_eq!(Pacer::new(now).timeout(now, false, false), IDLE_TIMEOUT);
    }
}
