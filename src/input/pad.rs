//! One gamepad: what it reports, and its stick, which is analogue for the paddle and a direction
//! pad for menus.

use super::Pad;

/// A stick at rest drifts by less than this.
const STICK_DEAD_ZONE: f64 = 0.25;
/// A deflection beyond this is deliberate, so the stick takes over steering from another device.
const STICK_TAKEOVER_THRESHOLD: f64 = 0.45;
/// A deflection beyond this counts as a press, until it falls back under `STICK_RELEASE_THRESHOLD`.
const STICK_PRESS_THRESHOLD: f64 = 0.6;
const STICK_RELEASE_THRESHOLD: f64 = 0.4;

/// Identifies a gamepad for as long as it stays plugged in.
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
    /// The stick's x and y, each from -1 to 1. Positive is right and down.
    Stick(f64, f64),
    Unplugged,
}

/// A pad that is plugged in.
#[derive(Clone, Copy, Debug, Default)]
pub struct PadState {
    pub kind: PadKind,
    pub stick: Stick,
}

/// The stick's horizontal position, from -1 to 1, and the direction that it is pressing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stick {
    deflection_x: f64,
    pub pressed_direction: Option<Pad>,
}

impl Stick {
    /// Moves the stick, and returns a direction that it has just begun to press.
    pub fn move_to(&mut self, x: f64, y: f64) -> Option<Pad> {
        let deflections = [(Pad::LEFT, -x), (Pad::RIGHT, x), (Pad::UP, -y), (Pad::DOWN, y)];
        self.deflection_x = x;
        if deflections.iter().any(|&(pad, deflection)| {
            self.pressed_direction == Some(pad) && deflection > STICK_RELEASE_THRESHOLD
        }) {
            return None;
        }
        self.pressed_direction = deflections
            .into_iter()
            .filter(|(_, deflection)| *deflection > STICK_PRESS_THRESHOLD)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(pad, _)| pad);
        self.pressed_direction
    }

    pub fn is_clearly_pushed(&self) -> bool {
        self.pressed_direction.is_some() || self.deflection_x.abs() > STICK_TAKEOVER_THRESHOLD
    }

    /// The horizontal deflection past the dead zone, squared to give finer control near the
    /// centre.
    pub fn horizontal_deflection(&self) -> Option<f64> {
        let past_dead_zone = (self.deflection_x.abs() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE);
        (past_dead_zone > 0.0).then(|| past_dead_zone.powi(2).copysign(self.deflection_x))
    }
}
