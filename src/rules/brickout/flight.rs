//! One tick of one ball's flight: the same steps in every mode.

use super::{Ball, Court, Vec2};

/// What changed a ball's flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Touch {
    Serve,
    #[serde(rename = "wall")]
    Side,
    Ceiling,
    Floor,
    Paddle,
    Brick,
    Lost,
}

/// The collision callbacks that a game gives to `fly`. Each `bounce` returns whether the ball met the thing.
pub trait Arena {
    fn court(&self) -> Court;

    /// The ball has just stepped here from `from`.
    fn bounce_off_bricks(&mut self, ball: &mut Ball, from: Vec2) -> bool;

    fn bounce_off_paddle(&mut self, ball: &mut Ball) -> bool;

    fn has_floor(&self) -> bool {
        false
    }

    /// Is called for each touch, with the ball as it leaves.
    fn touched(&mut self, touch: Touch, ball: &mut Ball);
}

/// Flies the ball for a millisecond, and returns whether it is still in play.
pub fn fly(ball: &mut Ball, arena: &mut impl Arena) -> bool {
    let (court, (steps, step_ms)) = (arena.court(), ball.steps());
    for _ in 0..steps {
        let from = ball.centre;
        ball.advance(step_ms, court);
        // Walls come last, so that they turn only a ball that nothing else has turned away from them.
        let hit_bricks = arena.bounce_off_bricks(ball, from);
        if hit_bricks {
            arena.touched(Touch::Brick, ball);
        }
        if arena.bounce_off_paddle(ball) {
            arena.touched(Touch::Paddle, ball);
        }
        if ball.bounce_off_walls(court) {
            arena.touched(Touch::Side, ball);
        }
        if ball.bounce_off_ceiling() {
            arena.touched(Touch::Ceiling, ball);
        }
        if hit_bricks {
            // One reversal a tick, or a fast ball would burrow along a seam.
            break;
        }
        if ball.is_on_floor(court) && ball.velocity.y > 0.0 {
            if !arena.has_floor() {
                arena.touched(Touch::Lost, ball);
                return false;
            }
            ball.velocity.y = -ball.velocity.y;
            arena.touched(Touch::Floor, ball);
        }
    }
    true
}
