//! The one or two paddles of a round.

use serde::{Deserialize, Serialize};

use crate::rules::brickout::level::COURT;
use crate::rules::brickout::{Paddle, PaddleRules};
use crate::rules::via_json;

/// A paddle, and how long it has stood still.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaddleInPlay {
    pub paddle: Paddle,
    pub still_ms: u32,
}

/// The paddles by seat. Older saves have only the first paddle's fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paddles {
    #[serde(flatten, deserialize_with = "via_json")]
    first: PaddleInPlay,
    partner: Option<PaddleInPlay>,
}

impl Paddles {
    /// Places one paddle in the middle of the court or, in co-op, one in the middle of each half.
    pub fn new(rules: &PaddleRules, is_coop: bool) -> Self {
        let at = |fraction: f64| {
            let paddle = Paddle::at(fraction * f64::from(COURT.width), rules, COURT);
            PaddleInPlay { paddle, still_ms: 0 }
        };
        if is_coop {
            Self { first: at(0.25), partner: Some(at(0.75)) }
        } else {
            Self { first: at(0.5), partner: None }
        }
    }

    pub fn count(&self) -> usize {
        1 + usize::from(self.partner.is_some())
    }

    pub fn get(&self, seat: usize) -> &PaddleInPlay {
        match &self.partner {
            Some(partner) if seat > 0 => partner,
            _ => &self.first,
        }
    }

    pub fn get_mut(&mut self, seat: usize) -> &mut PaddleInPlay {
        match &mut self.partner {
            Some(partner) if seat > 0 => partner,
            _ => &mut self.first,
        }
    }

    /// The centre of the paddle that is nearest to `x`.
    pub fn nearest_x(&self, x: f64) -> f64 {
        let first = self.first.paddle.x;
        match self.partner {
            Some(PaddleInPlay { paddle, .. }) if (paddle.x - x).abs() < (first - x).abs() => {
                paddle.x
            }
            _ => first,
        }
    }
}
