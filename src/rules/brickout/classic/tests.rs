//! Tests of Classic's rules, one test per rule.

use super::*;
use crate::rules::brickout::{
    Ball, BallRules, Command, Court, Game, PaddleBounce, PaddleInput, PaddleRules, Slot, Touch,
    Vec2,
};

pub fn standard_rules() -> ClassicRules {
    ClassicRules {
        court: Court { width: 400, height: 476 },
        ball: BallRules::default(),
        paddle: PaddleRules::default(),
        wall: WallRules::default(),
        run: RunRules::default(),
    }
}

fn game_with_rules(change: impl FnOnce(&mut ClassicRules)) -> Classic {
    let mut rules = standard_rules();
    change(&mut rules);
    Classic::new(rules, 1)
}

fn standard_game() -> Classic {
    game_with_rules(|_| {})
}

/// Test helpers that set up a position and step the game.
impl Classic {
    fn step(&mut self, paddle_x: f64, fire: bool) -> Vec<Event> {
        self.apply(Command::tick(PaddleInput::new(paddle_x, fire)))
    }

    fn press_fire(&mut self) -> Vec<Event> {
        self.step(self.paddle.x, true)
    }

    fn put_ball(&mut self, (x, y): (f64, f64), (vx, vy): (f64, f64)) {
        self.ball = Some(Ball { centre: Vec2::new(x, y), velocity: Vec2::new(vx, vy), size: 8.0 });
    }

    /// Steps with the paddle still until the ball touches something. Returns the touch and the new
    /// velocity.
    fn next_touch(&mut self) -> (Touch, (f64, f64)) {
        (0..10_000)
            .find_map(|_| ball_touches(&self.step(self.paddle.x, false)).pop())
            .expect("no touch in 10 s")
    }

    fn launch_ball_until_touch(
        &mut self,
        from: (f64, f64),
        velocity: (f64, f64),
    ) -> (Touch, (f64, f64)) {
        self.put_ball(from, velocity);
        self.next_touch()
    }

    /// Drops the ball on the paddle's middle at its current speed, and returns its new velocity.
    fn return_ball(&mut self) -> (f64, f64) {
        let Vec2 { x, y } = self.ball.unwrap().velocity;
        let (touch, velocity) = self.launch_ball_until_touch((self.paddle.x, 441.9), (x, y.abs()));
        assert_eq!(touch, Touch::Paddle);
        velocity
    }

    fn lose_ball(&mut self) {
        assert_eq!(self.launch_ball_until_touch((10.0, 470.0), (0.0, 0.2)).0, Touch::Lost);
    }

    fn keep_only_bricks(&mut self, slots: &[(u32, u32)]) {
        self.bricks =
            BrickSet::new(*self.bricks.grid(), |slot| slots.contains(&(slot.row, slot.column)));
    }

    fn clear_wall(&mut self) {
        self.keep_only_bricks(&[(9, 0)]);
        let y = f64::from(self.bricks.grid().bottom()) + 5.0;
        self.launch_ball_until_touch((20.0, y), (0.0, -0.2));
    }
}

fn ball_touches(events: &[Event]) -> Vec<(Touch, (f64, f64))> {
    let touch = |event: &Event| match event {
        Event::Ball(touch, ball) => Some((*touch, (ball.velocity.x, ball.velocity.y))),
        Event::Broke(_) => None,
    };
    events.iter().filter_map(touch).collect()
}

fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn a_new_game_has_a_full_wall_three_balls_and_waits() {
    let mut game = standard_game();
    assert!(game.step(200.0, false).is_empty());
    assert_eq!(
        (game.phase(), game.bricks.left(), game.balls_left()),
        (ClassicPhase::Ready, 100, 3)
    );
    assert_eq!((game.bricks.grid().top, game.bricks.grid().bottom()), (60, 200));
    assert_eq!((game.paddle.bounds().top, game.paddle.bounds().bottom), (446.0, 456.0));
}

#[test]
fn rows_get_thinner_when_many_must_fit() {
    let grid = *game_with_rules(|rules| rules.wall.rows = 40).bricks.grid();
    assert_eq!((grid.row_height, grid.bottom()), (6, 300));
}

#[test]
fn the_paddle_follows_at_once_and_stops_at_the_walls() {
    let mut game = standard_game();
    for (requested_x, expected_x) in [(123.0, 123.0), (-50.0, 30.0), (1000.0, 370.0)] {
        game.step(requested_x, false);
        assert_eq!((game.paddle.x, game.paddle.bounds().top), (expected_x, 446.0));
    }
}

#[test]
fn serves_start_under_the_wall_and_go_either_way() {
    let mut serve_speeds_x = Vec::new();
    for seed in 0..1000 {
        let mut game = Classic::new(standard_rules(), seed);
        game.press_fire();
        let ball = game.ball.unwrap();
        assert_eq!(
            (ball.centre, ball.velocity.y, game.balls_left()),
            (Vec2::new(200.0, 205.0), 0.2, 2)
        );
        serve_speeds_x.push(ball.velocity.x);
    }
    assert!(serve_speeds_x.iter().all(|x| (0.1..=0.4).contains(&x.abs())));
    assert!(
        serve_speeds_x.iter().any(|x| x.abs() < 0.11)
            && serve_speeds_x.iter().any(|x| x.abs() > 0.39)
    );
    assert!((450..550).contains(&serve_speeds_x.iter().filter(|x| **x < 0.0).count()));
}

#[test]
fn a_click_in_play_does_nothing() {
    let mut clicked_game = standard_game();
    clicked_game.press_fire();
    let mut unclicked_game = clicked_game.clone();
    clicked_game.press_fire();
    unclicked_game.step(200.0, false);
    assert_eq!(clicked_game, unclicked_game);
}

#[test]
fn motion_is_per_millisecond_at_any_speed() {
    for speed in [0.2, 2.5] {
        let mut game = standard_game();
        game.put_ball((100.0, 300.0), (speed, speed));
        (0..10).for_each(|_| drop(game.step(200.0, false)));
        assert_near(game.ball.unwrap().centre.x, 100.0 + 10.0 * speed);
        assert_near(game.ball.unwrap().centre.y, 300.0 + 10.0 * speed);
    }
}

#[test]
fn walls_reverse_x_and_the_ceiling_reverses_y() {
    assert_eq!(
        standard_game().launch_ball_until_touch((10.0, 300.0), (-0.3, 0.2)),
        (Touch::Side, (0.3, 0.2))
    );
    assert_eq!(
        standard_game().launch_ball_until_touch((390.0, 300.0), (0.3, -0.2)),
        (Touch::Side, (-0.3, -0.2))
    );
    assert_eq!(
        standard_game().launch_ball_until_touch((200.0, 10.0), (0.3, -0.2)),
        (Touch::Ceiling, (0.3, 0.2))
    );
}

#[test]
fn a_corner_turns_the_ball_once_each_way() {
    let mut game = standard_game();
    game.put_ball((4.1, 4.1), (-0.2, -0.2));
    let events: Vec<_> = (0..100).flat_map(|_| game.step(200.0, false)).collect();
    assert_eq!(ball_touches(&events), [(Touch::Side, (0.2, -0.2)), (Touch::Ceiling, (0.2, 0.2))]);
}

#[test]
fn the_paddle_reverses_y_and_its_edges_reverse_x_too() {
    for vx in [0.1, -0.1] {
        assert_eq!(
            standard_game().launch_ball_until_touch((171.0, 441.9), (vx, 0.2)),
            (Touch::Paddle, (vx, -0.2))
        );
        for edge in [168.0, 232.0] {
            assert_eq!(
                standard_game().launch_ball_until_touch((edge, 441.9), (vx, 0.2)),
                (Touch::Paddle, (-vx, -0.2))
            );
        }
    }
}

#[test]
fn mirror_drops_the_edge_rule() {
    let mut game = game_with_rules(|rules| rules.paddle.bounce = PaddleBounce::Mirror);
    assert_eq!(
        game.launch_ball_until_touch((168.0, 441.9), (0.1, 0.2)),
        (Touch::Paddle, (0.1, -0.2))
    );
}

#[test]
fn aim_sets_the_angle_keeps_the_speed_and_never_flies_level() {
    let rebound_speeds_x = [166.5, 185.0, 200.0, 215.0, 233.5].map(|x| {
        let mut game = game_with_rules(|rules| rules.paddle.bounce = PaddleBounce::Aim);
        let (vx, vy) = game.launch_ball_until_touch((x - 0.3, 441.9), (0.3, 0.4)).1;
        assert_near(Vec2::new(vx, vy).length(), 0.5);
        assert!(vy <= -0.5 * 0.4);
        vx
    });
    assert!(
        rebound_speeds_x.is_sorted() && rebound_speeds_x[0] < -0.44 && rebound_speeds_x[4] > 0.44,
        "{rebound_speeds_x:?}"
    );
    assert_near(rebound_speeds_x[2], 0.0);
}

#[test]
fn a_paddle_that_jumps_over_the_ball_returns_it_once() {
    let mut game = standard_game();
    game.step(30.0, false);
    game.put_ball((200.0, 450.0), (0.1, 0.2));
    let events: Vec<_> =
        [370.0, 30.0, 200.0, 200.0].iter().flat_map(|&x| game.step(x, false)).collect();
    assert_eq!(ball_touches(&events), [(Touch::Paddle, (-0.1, -0.2))]);
}

#[test]
fn a_ball_squeezed_against_a_wall_leaves_upwards() {
    let mut game = standard_game();
    game.put_ball((4.2, 452.0), (-0.3, 0.2));
    let events: Vec<_> = (0..200).flat_map(|_| game.step(0.0, false)).collect();
    assert_eq!(ball_touches(&events), [(Touch::Paddle, (-0.3, -0.2)), (Touch::Side, (0.3, -0.2))]);
    assert!(game.ball.unwrap().bounds().bottom < 446.0);
}

#[test]
fn two_bricks_at_a_seam_both_go_and_y_reverses_once() {
    for bounce_mode in [BrickBounce::Vertical, BrickBounce::Face] {
        let mut game = game_with_rules(|rules| rules.wall.bounce = bounce_mode);
        game.put_ball((40.0, 204.1), (0.1, -0.2));
        let events = game.step(200.0, false);
        assert_eq!(events[..2], [0, 1].map(|column| Event::Broke(Slot { row: 9, column })));
        assert_eq!(ball_touches(&events), [(Touch::Brick, (0.1, 0.2))]);
        assert_eq!((game.bricks.left(), game.destroyed()), (98, 2));
    }
}

#[test]
fn the_side_of_a_brick_reverses_y_or_in_face_mode_x() {
    for (bounce_mode, velocity_after) in
        [(BrickBounce::Vertical, (0.3, 0.1)), (BrickBounce::Face, (-0.3, -0.1))]
    {
        let mut game = game_with_rules(|rules| rules.wall.bounce = bounce_mode);
        game.keep_only_bricks(&[(0, 0), (5, 5)]);
        assert_eq!(
            game.launch_ball_until_touch((195.0, 137.0), (0.3, -0.1)),
            (Touch::Brick, velocity_after)
        );
    }
}

#[test]
fn a_corner_in_face_mode_sends_the_ball_back() {
    let mut game = game_with_rules(|rules| rules.wall.bounce = BrickBounce::Face);
    game.keep_only_bricks(&[(0, 0), (5, 5)]);
    assert_eq!(
        game.launch_ball_until_touch((195.9, 148.1), (0.2, -0.2)),
        (Touch::Brick, (-0.2, 0.2))
    );
}

#[test]
fn a_ball_through_a_cleared_column_bounces_above_the_wall() {
    let mut game = standard_game();
    game.bricks = BrickSet::new(*game.bricks.grid(), |slot| slot.column != 2);
    assert_eq!(game.launch_ball_until_touch((85.0, 210.0), (0.03, -0.2)).0, Touch::Ceiling);
    assert_eq!(game.next_touch(), (Touch::Brick, (0.03, -0.2)));
}

#[test]
fn the_third_lost_ball_ends_the_game() {
    let mut game = standard_game();
    for phase in [ClassicPhase::Ready, ClassicPhase::Ready, ClassicPhase::Over] {
        game.press_fire();
        game.lose_ball();
        assert_eq!(game.phase(), phase);
    }
    assert!(game.press_fire().is_empty() && !game.is_won());
}

#[test]
fn every_seventh_hit_speeds_the_ball_up_to_the_limit() {
    let mut game = standard_game();
    game.put_ball((200.0, 300.0), (0.1, 0.2));
    for hit in 1..=140 {
        let speed_up = 1.05_f64.powi(hit / 7).min(2.0);
        let (x, y) = game.return_ball();
        assert_near(x, 0.1 * speed_up);
        assert_near(y, -0.2 * speed_up);
    }
}

#[test]
fn a_new_ball_starts_slow_with_the_count_at_zero() {
    let mut game = standard_game();
    game.press_fire();
    (0..13).for_each(|_| _ = game.return_ball());
    game.lose_ball();
    game.press_fire();
    (0..6).for_each(|_| assert_eq!(game.return_ball().1, -0.2));
    assert_near(game.return_ball().1, -0.21);
}

#[test]
fn zero_turns_off_the_speed_up_and_the_stall_breaker() {
    let mut game =
        game_with_rules(|rules| (rules.run.speed_up_every, rules.run.stall_seconds) = (0, 0));
    game.put_ball((200.0, 300.0), (0.01, 0.2));
    game.rally.stall_ms = 1_000_000;
    (0..30).for_each(|_| assert_eq!(game.return_ball(), (0.01, -0.2)));
}

#[test]
fn a_stall_is_broken_at_the_first_paddle_hit_after_twenty_seconds_without_a_brick() {
    let mut game = game_with_rules(|rules| rules.run.speed_up_every = 0);
    game.keep_only_bricks(&[(0, 0)]);
    game.put_ball((200.0, 300.0), (0.0, 0.3));
    game.rally.speed_up = 1.5;
    let paddle_hits: Vec<_> = (1..24_000)
        .flat_map(|ms| {
            ball_touches(&game.step(200.0, false)).into_iter().map(move |touch| (ms, touch))
        })
        .filter(|(_, (touch, _))| *touch == Touch::Paddle)
        .collect();
    let first_hit_after_stall = paddle_hits.iter().position(|(ms, _)| *ms >= 20_000).unwrap();
    assert!(
        first_hit_after_stall > 3
            && paddle_hits[..first_hit_after_stall].iter().all(|(_, (_, (x, _)))| *x == 0.0)
    );
    let (ms, (_, (x, y))) = paddle_hits[first_hit_after_stall];
    assert!((0.15..=0.6).contains(&x.abs()));
    assert_near(y, -0.3);
    assert!(game.rally.stall_ms < 24_000 - ms, "the count restarts at the draw");
}

#[test]
fn a_brick_restarts_the_stall_count() {
    let mut game = standard_game();
    game.rally.stall_ms = 50_000;
    game.launch_ball_until_touch((20.0, 205.0), (0.01, -0.2));
    assert_eq!(game.return_ball(), (0.01, -0.2));
}

#[test]
fn the_next_wall_is_a_row_closer_and_the_same_ball_goes_on() {
    let mut game = standard_game();
    game.press_fire();
    (0..7).for_each(|_| _ = game.return_ball());
    game.clear_wall();
    assert_eq!((game.phase(), game.is_won()), (ClassicPhase::Cleared, true));
    assert!(game.press_fire().is_empty());

    game.apply(Command::Continue);
    assert_eq!((game.bricks.grid().top, game.bricks.left(), game.balls_left()), (74, 100, 2));
    assert_eq!(game.ball.unwrap().centre, Vec2::new(200.0, 219.0));
    assert_near(game.ball.unwrap().velocity.y, 0.21);
    game.clear_wall();
    assert_eq!((game.destroyed(), game.walls_cleared()), (2, 2));
}

#[test]
fn walls_stop_coming_closer_while_a_serve_can_be_returned() {
    assert_eq!([7, 8, 1000].map(|cleared| standard_rules().grid(cleared).bottom()), [298; 3]);
}

#[test]
fn a_run_stays_won_after_its_last_ball() {
    let mut game = game_with_rules(|rules| rules.run.balls = 1);
    game.press_fire();
    game.clear_wall();
    game.apply(Command::Continue);
    game.lose_ball();
    assert_eq!((game.phase(), game.is_won()), (ClassicPhase::Over, true));
}
