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
    /// A bumper, a firefly, a portal, a switch or a cannon.
    Fixture,
    Lost,
}

/// The collision callbacks that a game gives to `fly`. Each `bounce_off_*` method returns whether
/// the ball bounced.
pub trait Arena {
    fn court(&self) -> Court;

    /// Handles collisions with bricks for a ball that has just moved from `from`.
    fn bounce_off_bricks(&mut self, ball: &mut Ball, from: Vec2) -> bool;

    /// Handles the fixtures that a ball meets on its way from `from`. Classic has none.
    fn bounce_off_fixtures(&mut self, _ball: &mut Ball, _from: Vec2) -> bool {
        false
    }

    fn bounce_off_paddle(&mut self, ball: &mut Ball) -> bool;

    /// Whether the floor bounces the ball back up instead of losing it.
    fn has_floor(&self) -> bool {
        false
    }

    /// Tells the game about a collision. `ball` already has its velocity after the bounce.
    fn touched(&mut self, touch: Touch, ball: &mut Ball);
}

/// Flies the ball for a millisecond, and returns whether it is still in play.
pub fn fly(ball: &mut Ball, arena: &mut impl Arena) -> bool {
    let (court, (steps, step_ms)) = (arena.court(), ball.steps());
    for _ in 0..steps {
        let from = ball.centre;
        ball.advance(step_ms, court);
        // Walls are checked last, so that a wall does not reverse a ball that a brick or the
        // paddle has already turned away from it.
        let hit_bricks = arena.bounce_off_bricks(ball, from);
        if hit_bricks {
            arena.touched(Touch::Brick, ball);
        } else if arena.bounce_off_fixtures(ball, from) {
            arena.touched(Touch::Fixture, ball);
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
            // Allow one brick bounce per tick, or a fast ball would tunnel between two bricks.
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
