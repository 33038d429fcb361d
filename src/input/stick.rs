//! A gamepad's stick: analogue for the paddle, and a direction pad for menus.

use super::Pad;

/// A stick at rest drifts by less than this.
const DEAD_ZONE: f64 = 0.15;
/// A push counts as a press beyond `PRESS`, until it falls back under `RELEASE`.
const PRESS: f64 = 0.6;
const RELEASE: f64 = 0.4;

/// The stick's sideways place, from -1 to 1, and the direction that it is pressing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stick {
    x: f64,
    pub pressing: Option<Pad>,
}

impl Stick {
    /// Moves the stick, and returns a direction that it has just begun to press.
    pub fn move_to(&mut self, x: f64, y: f64) -> Option<Pad> {
        let leans = [(Pad::LEFT, -x), (Pad::RIGHT, x), (Pad::UP, -y), (Pad::DOWN, y)];
        self.x = x;
        if leans.iter().any(|&(pad, lean)| self.pressing == Some(pad) && lean > RELEASE) {
            return None;
        }
        self.pressing = leans
            .into_iter()
            .filter(|(_, lean)| *lean > PRESS)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(pad, _)| pad);
        self.pressing
    }

    /// The sideways push. It is squared, so that the first half of the way is for fine work.
    pub fn push(&self) -> Option<f64> {
        let past_dead_zone = (self.x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        (past_dead_zone > 0.0).then(|| past_dead_zone.powi(2).copysign(self.x))
    }
}
