//! Property tests: invariants that hold on every tick, under any valid settings.

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::standard_rules;
use super::*;
use crate::rules::Random;
use crate::rules::brickout::{
    Ball, BallRules, Bounds, Command, Court, Game, PaddleBounce, PaddleRules, Touch, Vec2,
};
use crate::testing::seeded_config;

prop_compose! {
    fn any_rules()(
        (width, height) in (320..1000_u32, 360..900_u32),
        (size, speed_y, x1, x2) in (2..=40_u32, 0.02..2.0, 0.0..2.0_f64, 0.0..2.0),
        (paddle_width, paddle_height, lift) in (1..1000_u32, 2..=40_u32, 0..=200_u32),
        paddle_bounce in select(&[PaddleBounce::Mirror, PaddleBounce::Edges, PaddleBounce::Aim]),
        (rows, columns, top, row_height) in (1..=100_u32, 1..=80_u32, 0..=400_u32, 3..=60_u32),
        bounce in select(&[BrickBounce::Vertical, BrickBounce::Face]),
        (speed_up_every, speed_up_factor, speed_up_limit) in (0..4_u32, 1.0..4.0, 1.0..10.0),
        (stall_seconds, serve_room) in (0..3_u32, 60..200_u32),
    ) -> ClassicRules {
        let mut rules = ClassicRules {
            court: Court { width, height },
            ball: BallRules { size, speed_y, speed_x_min: x1.min(x2), speed_x_max: x1.max(x2) },
            paddle: PaddleRules {
                width: paddle_width.min(width), height: paddle_height, lift, bounce: paddle_bounce,
                ..PaddleRules::default()
            },
            wall: WallRules { rows, columns, top, row_height, bounce },
            run: RunRules {
                balls: 99, speed_up_every, speed_up_factor, speed_up_limit,
                next_wall: true, stall_seconds, serve_room,
            },
        };
        rules.court.height = height.max(rules.min_height());
        rules
    }
}

/// Plays ten seconds, mostly well but with wild jumps of the paddle, and checks every tick.
fn play_checking_each_tick(
    rules: ClassicRules,
    seed: u64,
    mut check: impl FnMut(&Classic, &Classic, &[Event]),
) {
    let mut game = Classic::new(rules, seed);
    let mut bot = Bot::new(seed);
    let mut jump_random = Random::new(!seed);
    for _ in 0..10_000 {
        game.apply(Command::Continue);
        let mut input = bot.input(&game);
        input.fire = true;
        if jump_random.one_to(200) == 1 {
            input.paddle_x = jump_random.between(-100.0, 1100.0);
        }
        let before = game.clone();
        let events = game.apply(Command::tick(input));
        check(&before, &game, &events);
    }
}

fn count_touches(events: &[Event], wanted: Touch) -> usize {
    events.iter().filter(|event| matches!(event, Event::Ball(touch, _) if *touch == wanted)).count()
}

fn is_inside_court(area: Bounds, court: Court) -> bool {
    area.left >= 0.0
        && area.top >= 0.0
        && area.right <= court.width.into()
        && area.bottom <= court.height.into()
}

/// The ball's bounding boxes along one straight step, each shrunk by the one pixel by which a step
/// may cut a corner.
fn boxes_along_flight(ball: &Ball) -> impl Iterator<Item = Bounds> {
    (0..=16).map(|sixteenth| {
        let displacement = ball.velocity.scaled(f64::from(sixteenth) / 16.0);
        let centre = Vec2::new(ball.centre.x + displacement.x, ball.centre.y + displacement.y);
        Ball { centre, size: ball.size - 1.0, ..*ball }.bounds()
    })
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn ball_and_paddle_stay_in_the_court(rules in any_rules(), seed: u64) {
        play_checking_each_tick(rules, seed, |_, game, _| {
            assert!(is_inside_court(game.paddle.bounds(), rules.court));
            assert!(
                game.ball.is_none_or(
                    |ball| is_inside_court(ball.bounds(), rules.court) && ball.velocity.y != 0.0
                )
            );
        });
    }

    #[test]
    fn no_collision_is_missed(rules in any_rules(), seed: u64) {
        play_checking_each_tick(rules, seed, |before, game, events| {
            let grid = game.bricks.grid();
            let overlaps_brick =
                |area| grid.slots_under(area).any(|slot| game.bricks.has_brick(slot));
            assert!(
                game.ball.is_none_or(|ball| !overlaps_brick(ball.bounds())),
                "the ball is inside a brick"
            );
            if let (Some(ball), []) = (before.ball, events) {
                let (paddle_before, paddle_after) = (before.paddle.bounds(), game.paddle.bounds());
                let paddle_sweep = Bounds {
                    left: paddle_before.left.min(paddle_after.left),
                    right: paddle_before.right.max(paddle_after.right),
                    ..paddle_after
                };
                let through_brick = boxes_along_flight(&ball).any(overlaps_brick);
                assert!(!through_brick, "the ball went through a brick");
                let through_paddle =
                    boxes_along_flight(&ball).skip(16).any(|area| area.overlaps(paddle_sweep))
                        || boxes_along_flight(&ball)
                            .filter(|area| area.overlaps(paddle_sweep))
                            .count()
                            > 8;
                assert!(
                    ball.velocity.y < 0.0 || !through_paddle,
                    "the ball went through the paddle"
                );
            }
        });
    }

    #[test]
    fn one_contact_is_one_bounce(rules in any_rules(), seed: u64) {
        play_checking_each_tick(rules, seed, |before, game, events| {
            for touch in [Touch::Brick, Touch::Paddle, Touch::Ceiling] {
                assert!(count_touches(events, touch) <= 1, "{events:?}");
            }
            if count_touches(events, Touch::Paddle) == 1 {
                assert!(
                    before.ball.unwrap().velocity.y > 0.0 && game.ball.unwrap().velocity.y < 0.0
                );
            }
        });
    }

    #[test]
    fn the_counts_agree_with_the_grid(rules in any_rules(), seed: u64) {
        play_checking_each_tick(rules, seed, |before, game, events| {
            let bricks_broken =
                events.iter().filter(|event| matches!(event, Event::Broke(_))).count() as u32;
            assert_eq!(before.bricks.left() - bricks_broken, game.bricks.left());
            assert_eq!(before.destroyed + bricks_broken, game.destroyed);
            let serve_count = count_touches(events, Touch::Serve) as u32;
            assert_eq!(before.balls_left - serve_count, game.balls_left);
            assert_eq!(bricks_broken > 0, count_touches(events, Touch::Brick) == 1);
            if bricks_broken > 0 {
                assert_eq!(game.bricks.standing().count() as u32, game.bricks.left());
            }
        });
    }
}

#[test]
fn the_bot_wins_with_every_part_of_the_paddle() {
    let mut paddle_hit_offsets = Vec::new();
    for seed in 0..5 {
        let (mut game, mut bot) = (Classic::new(standard_rules(), seed), Bot::new(seed));
        for _ in crate::testing::at_most(3_600_000) {
            if game.is_won() || game.has_ended() {
                break;
            }
            for event in game.apply(Command::tick(bot.input(&game))) {
                if let Event::Ball(Touch::Paddle, ball) = event {
                    paddle_hit_offsets.push(ball.centre.x - game.paddle.x);
                }
            }
        }
        assert!(game.is_won());
    }
    for paddle_part in [-34.0..-30.0, -30.0..-10.0, -10.0..10.0, 10.0..30.0, 30.0..34.0] {
        assert!(
            paddle_hit_offsets.iter().any(|offset| paddle_part.contains(offset)),
            "never hit at {paddle_part:?}"
        );
    }
}
