//! Turns steering into a place for the paddle.

/// The fraction of its top speed at which a key starts, so that a tap is a nudge.
const FIRST_PUSH: f64 = 0.2;

/// How the player is steering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// The paddle goes straight to this x.
    Pointer(i32),
    /// -1 is left, 1 right and 0 neither.
    Keys(i32),
    /// Anything from -1 to 1.
    Stick(f64),
}

impl Steering {
    /// This steering, for a court that starts `left` pixels into the picture.
    pub fn seen_from(self, left: i32) -> Self {
        if let Self::Pointer(x) = self { Self::Pointer(x.saturating_sub(left)) } else { self }
    }
}

/// Moves the paddle. It remembers how long a direction has been held, so that keys speed up.
#[derive(Clone, Copy, Debug, Default)]
pub struct PaddleSteering {
    direction: i32,
    held_ms: u32,
}

impl PaddleSteering {
    /// Where a paddle now at `x` should be a millisecond later.
    pub fn steer(&mut self, steering: Steering, x: f64, top_speed: f64, ramp_ms: u32) -> f64 {
        let direction = match steering {
            Steering::Pointer(x) => return x.into(),
            Steering::Stick(push) => return x + push * top_speed,
            Steering::Keys(direction) => direction,
        };
        self.held_ms = if direction == self.direction { self.held_ms.saturating_add(1) } else { 0 };
        self.direction = direction;
        let ramp =
            if self.held_ms < ramp_ms { f64::from(self.held_ms) / f64::from(ramp_ms) } else { 1.0 };
        x + f64::from(direction) * top_speed * (FIRST_PUSH + (1.0 - FIRST_PUSH) * ramp)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_nudges_a_hold_dashes_and_a_turn_starts_gently() {
        let mut hand = PaddleSteering::default();
        let mut hold = |direction, ms| {
            (0..ms).fold(0.0, |x, _| hand.steer(Steering::Keys(direction), x, 0.9, 180))
        };
        assert!((5.0..15.0).contains(&hold(1, 40)));
        assert!(hold(1, 400) > 300.0);
        assert!((-15.0..-5.0).contains(&hold(-1, 40)));
        assert_eq!(hold(0, 40), 0.0);
    }
}
