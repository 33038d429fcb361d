//! One gamepad: what it reports, and its stick, which is analogue for the paddle and a direction
//! pad for menus.

use super::Pad;

/// A stick at rest drifts by less than this.
const DEAD_ZONE: f64 = 0.25;
/// A push beyond this is surely meant, so it takes the paddle from another device.
const CLEAR_PUSH: f64 = 0.45;
/// A push counts as a press beyond `PRESS`, until it falls back under `RELEASE`.
const PRESS: f64 = 0.6;
const RELEASE: f64 = 0.4;

/// Tells a pad from the others for as long as it stays plugged in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub u32);

/// What is printed on a pad's buttons. Most makers follow Xbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadKind {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// What a pad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    PluggedIn(PadKind),
    Down(Pad),
    Up(Pad),
    /// From -1 to 1, rightwards and downwards.
    Stick(f64, f64),
    Unplugged,
}

/// A pad that is plugged in.
#[derive(Clone, Copy, Debug, Default)]
pub struct PadState {
    pub kind: PadKind,
    pub stick: Stick,
}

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

    pub fn is_clearly_pushed(&self) -> bool {
        self.pressing.is_some() || self.x.abs() > CLEAR_PUSH
    }

    /// The sideways push. It is squared, so that the first half of the way is for fine work.
    pub fn push(&self) -> Option<f64> {
        let past_dead_zone = (self.x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        (past_dead_zone > 0.0).then(|| past_dead_zone.powi(2).copysign(self.x))
    }
}
