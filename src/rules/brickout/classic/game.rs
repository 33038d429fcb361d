//! One game of Classic, and its tick.

use super::rally::Rally;
use super::{BrickSet, ClassicRules, Event};
use crate::rules::Random;
use crate::rules::brickout::flight::{self, Arena};
use crate::rules::brickout::{Ball, Command, Court, Game, Paddle, PaddleInput, Touch, Vec2};

/// The stage that a game of Classic is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassicPhase {
    /// The game is waiting for a serve.
    Ready,
    InPlay,
    /// The wall is destroyed. `Command::Continue` builds the next wall.
    Cleared,
    /// The last ball is lost.
    Over,
}

/// One run of Classic, from the first serve to the last ball.
#[derive(Clone, Debug, PartialEq)]
pub struct Classic {
    pub(super) rules: ClassicRules,
    pub(super) random: Random,
    pub(super) bricks: BrickSet,
    pub(super) paddle: Paddle,
    pub(super) ball: Option<Ball>,
    pub(super) rally: Rally,
    pub(super) balls_left: u32,
    pub(super) destroyed: u32,
    pub(super) walls_cleared: u32,
}

impl Classic {
    pub fn new(rules: ClassicRules, seed: u64) -> Self {
        Self {
            rules,
            random: Random::new(seed),
            bricks: BrickSet::full(rules.grid(0)),
            paddle: Paddle::new(&rules.paddle, rules.court),
            ball: None,
            rally: Rally::default(),
            balls_left: rules.run.balls,
            destroyed: 0,
            walls_cleared: 0,
        }
    }

    fn tick(&mut self, input: PaddleInput, events: &mut Vec<Event>) {
        self.paddle.move_to(input.paddle_x, self.rules.court);
        if self.ball.is_some() {
            self.rally.stall_ms = self.rally.stall_ms.saturating_add(1);
            self.move_ball(events);
        } else if input.fire && self.phase() == ClassicPhase::Ready {
            self.balls_left -= 1;
            self.rally = Rally::default();
            self.serve(events);
        }
    }

    /// After a cleared wall, builds a closer one and serves the same ball again.
    fn next_wall(&mut self, events: &mut Vec<Event>) {
        if self.phase() == ClassicPhase::Cleared {
            self.bricks = BrickSet::full(self.rules.grid(self.walls_cleared));
            self.serve(events);
        }
    }

    fn serve(&mut self, events: &mut Vec<Event>) {
        let ball_size = f64::from(self.rules.ball.size);
        let serve_y = f64::from(self.bricks.grid().bottom() + 1) + ball_size / 2.0;
        let ball = Ball {
            centre: Vec2::new(self.rules.court.centre_x(), serve_y),
            velocity: self.rally.random_serve_velocity(&self.rules, &mut self.random),
            size: ball_size,
        };
        self.ball = Some(ball);
        events.push(Event::Ball(Touch::Serve, ball));
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
        let Self { ball: Some(ball), rules, random, bricks, paddle, rally, .. } = self else {
            return;
        };
        let bricks_before = bricks.left();
        if !flight::fly(ball, &mut ClassicArena { rules, random, bricks, paddle, rally, events }) {
            self.ball = None;
        }
        if self.bricks.left() < bricks_before {
            self.on_bricks_destroyed(bricks_before - self.bricks.left());
        }
    }

    fn on_bricks_destroyed(&mut self, brick_count: u32) {
        self.destroyed = self.destroyed.saturating_add(brick_count);
        self.rally.stall_ms = 0;
        if self.bricks.left() == 0 {
            self.walls_cleared = self.walls_cleared.saturating_add(1);
            self.ball = None;
        }
    }

    /// Predicts the ball for up to `ms` ticks with the paddle still, stopping at the first brick.
    pub fn predict(&self, ms: u32) -> Vec<Ball> {
        let mut simulated_game = self.clone();
        let mut events = Vec::new();
        let next_ball_state = |_| {
            simulated_game.tick(PaddleInput::new(self.paddle.x, false), &mut events);
            let hits_brick =
                events.drain(..).any(|event| matches!(event, Event::Ball(Touch::Brick, _)));
            if hits_brick { None } else { simulated_game.ball }
        };
        (0..ms).map_while(next_ball_state).collect()
    }

    pub fn has_begun(&self) -> bool {
        self.balls_left < self.rules.run.balls
    }

    pub fn has_ended(&self) -> bool {
        self.phase() == ClassicPhase::Over
            || (self.phase() == ClassicPhase::Cleared && !self.rules.run.next_wall)
    }

    pub fn phase(&self) -> ClassicPhase {
        match self.ball {
            Some(_) => ClassicPhase::InPlay,
            None if self.bricks.left() == 0 => ClassicPhase::Cleared,
            None if self.balls_left == 0 => ClassicPhase::Over,
            None => ClassicPhase::Ready,
        }
    }

    /// Whether the run has cleared a wall, which counts as a win however the run ends.
    pub fn is_won(&self) -> bool {
        self.walls_cleared > 0
    }

    pub fn rules(&self) -> &ClassicRules {
        &self.rules
    }

    pub fn bricks(&self) -> &BrickSet {
        &self.bricks
    }

    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    pub fn ball(&self) -> Option<&Ball> {
        self.ball.as_ref()
    }

    /// The number of balls still to be served, not counting the ball in play.
    pub fn balls_left(&self) -> u32 {
        self.balls_left
    }

    /// The number of bricks destroyed across all walls, which is the score.
    pub fn destroyed(&self) -> u32 {
        self.destroyed
    }

    pub fn walls_cleared(&self) -> u32 {
        self.walls_cleared
    }

    /// How often the paddle has returned this ball.
    pub fn paddle_hits(&self) -> u32 {
        self.rally.paddle_hits
    }
}

impl Game for Classic {
    type Event = Event;

    fn apply(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            Command::Tick([input, _]) => self.tick(input, &mut events),
            Command::Steer([input, _]) => self.paddle.move_to(input.paddle_x, self.rules.court),
            Command::Continue => self.next_wall(&mut events),
            _ => {}
        }
        events
    }
}

/// The parts of the game that the ball collides with, borrowed to implement `Arena`.
struct ClassicArena<'a> {
    rules: &'a ClassicRules,
    random: &'a mut Random,
    bricks: &'a mut BrickSet,
    paddle: &'a Paddle,
    rally: &'a mut Rally,
    events: &'a mut Vec<Event>,
}

impl Arena for ClassicArena<'_> {
    fn court(&self) -> Court {
        self.rules.court
    }

    fn bounce_off_bricks(&mut self, ball: &mut Ball, from: Vec2) -> bool {
        self.bricks.bounce(ball, from, self.rules.wall.bounce, self.events)
    }

    fn bounce_off_paddle(&mut self, ball: &mut Ball) -> bool {
        self.paddle.bounce(ball, &self.rules.paddle)
    }

    fn touched(&mut self, touch: Touch, ball: &mut Ball) {
        if touch == Touch::Paddle {
            self.rally.count_paddle_hit(ball, self.rules, self.random);
        }
        self.events.push(Event::Ball(touch, *ball));
    }
}
