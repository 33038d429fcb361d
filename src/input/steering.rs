//! Turns steering input into a position for the paddle.

/// The fraction of top speed at which a key starts the paddle, so that a tap moves it only a
/// little.
const INITIAL_PADDLE_SPEED_FRACTION: f64 = 0.2;

/// How the player is steering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// The paddle goes straight to this x.
    Pointer(i32),
    /// The direction held: -1 is left, 1 is right and 0 is neither.
    Keys(i32),
    /// The stick's sideways deflection, from -1 to 1.
    Stick(f64),
}

impl Steering {
    /// This steering, for a court that starts `left` pixels into the picture.
    pub fn relative_to_court(self, left: i32) -> Self {
        if let Self::Pointer(x) = self { Self::Pointer(x.saturating_sub(left)) } else { self }
    }
}

/// Moves the paddle, and accelerates it while a direction key is held.
#[derive(Clone, Copy, Debug, Default)]
pub struct PaddleSteering {
    held_direction: i32,
    key_held_ms: u32,
}

impl PaddleSteering {
    /// Where a paddle now at `x` should be a millisecond later.
    pub fn steer(&mut self, steering: Steering, x: f64, top_speed: f64, ramp_ms: u32) -> f64 {
        let direction = match steering {
            Steering::Pointer(x) => return x.into(),
            Steering::Stick(deflection) => return x + deflection * top_speed,
            Steering::Keys(direction) => direction,
        };
        self.key_held_ms =
            if direction == self.held_direction { self.key_held_ms.saturating_add(1) } else { 0 };
        self.held_direction = direction;
        let ramp_fraction = if self.key_held_ms < ramp_ms {
            f64::from(self.key_held_ms) / f64::from(ramp_ms)
        } else {
            1.0
        };
        x + f64::from(direction)
            * top_speed
            * (INITIAL_PADDLE_SPEED_FRACTION
                + (1.0 - INITIAL_PADDLE_SPEED_FRACTION) * ramp_fraction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_nudges_a_hold_dashes_and_a_turn_starts_gently() {
        let mut paddle_steering = PaddleSteering::default();
        let mut travel_while_held = |direction, ms| {
            (0..ms).fold(0.0, |x, _| paddle_steering.steer(Steering::Keys(direction), x, 0.9, 180))
        };
        assert!((5.0..15.0).contains(&travel_while_held(1, 40)));
        assert!(travel_while_held(1, 400) > 300.0);
        assert!((-15.0..-5.0).contains(&travel_while_held(-1, 40)));
        assert_eq!(travel_while_held(0, 40), 0.0);
    }
}
