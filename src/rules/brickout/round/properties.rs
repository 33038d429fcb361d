//! What must hold in every tick on any level, under any settings that the config allows.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Difficulty, *};
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{Boss, Fixture};
use crate::rules::brickout::{Touch, Vec2};
use crate::testing::{any_level, any_level_with_extras, boss_level, seeded_config};

prop_compose! {
    fn any_rules()(
        difficulty in select(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]),
        (paddle_size, ball_speed, top_speed, help_seconds)
            in (24..=392_u32, 0.05..1.0, 1.0..4.0, 1..9_u32),
    ) -> RoundRules {
        RoundRules {
            difficulty, lives: 99, paddle_size, ball_speed, top_speed, help_seconds, pull: true
        }
    }
}

/// A plain level, one with every mechanic, or a boss of the campaign.
fn any_stage() -> impl Strategy<Value = Level> {
    prop_oneof![
        1 => any_level(),
        4 => any_level_with_extras(),
        1 => select(&Boss::ALL).prop_map(boss_level),
    ]
}

/// Starts a round, with two paddles if the seed is odd.
fn start(rules: RoundRules, level: &Level, seed: u64) -> Round {
    let mut round = Round::new(rules, level, seed);
    if seed % 2 == 1 {
        round.add_partner();
    }
    round
}

/// Plays a tick mostly well, but now and then with a wild jump of the paddle or a bonus from
/// nowhere.
fn play(round: &mut Round, player: &mut Bot, random: &mut Random) -> Vec<Event> {
    let (mut input, mut events) = (player.input(round), Vec::new());
    match random.one_to(300) {
        1 => input = PaddleInput::new(random.between(-100.0, 500.0), true),
        2 if round.phase == Phase::InPlay => {
            round.catch(random.pick(Bonus::ALL).unwrap(), 0, &mut events)
        }
        _ => {}
    }
    input.pull = round.counts.ms / 700 % 2 == 1;
    // Any partner stays half on top of the first paddle, and pulls against it.
    let partner = PaddleInput { paddle_x: input.paddle_x + 20.0, pull: !input.pull, ..input };
    events.extend(round.apply(Command::Tick([input, partner])));
    events
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn no_ball_is_ever_inside_a_brick_or_outside_the_court(
        rules in any_rules(),
        level in any_stage(), seed: u64,
    ) {
        let (mut round, mut player, mut random) =
            (start(rules, &level, seed), Bot::new(Skill::Expert, seed), Random::new(seed));
        for _ in 0..20_000 {
            let events = play(&mut round, &mut player, &mut random);
            for ball in round.balls() {
                let area = ball.bounds();
                prop_assert!(
                    area.left >= 0.0
                        && area.top >= 0.0
                        && area.right <= 392.0
                        && area.bottom <= 428.0
                );
                prop_assert!(round.brick_in(ball).is_none());
                if round.counts.ms % 8 == 0 || !events.is_empty() {
                    for (slot, _) in round.bricks().filled() {
                        prop_assert!(ball.gap_to(round.brick_bounds(slot)) >= 0.0);
                    }
                }
                prop_assert!(ball.velocity.y.abs() > 0.199 * ball.velocity.length());
            }
            prop_assert!(events.is_empty() || round.is_valid());
        }
    }

    /// With one ball and no pull, the player gets to touch the ball, or it breaks a brick, or is
    /// lost, at least every 13 s. That is the time until a recall, and a last flight to the floor.
    #[test]
    fn no_ball_is_ever_trapped(mut level in any_level_with_extras(), seed: u64) {
        level.bonuses = Cells::default();
        level.fixtures.retain(|fixture| !matches!(fixture, Fixture::Nest(..)));
        level.fixtures.push(Fixture::Nest(Vec2::new(196.0, 200.0), Bonus::Points200));
        let rules = RoundRules { lives: 99, pull: false, help_seconds: 600, ..Default::default() };
        let mut round = Round::new(rules, &level, seed);
        let mut bot = Bot::new(Skill::Expert, seed);
        let mut quiet_ms = 0;
        for _ in 0..40_000 {
            let is_progress = |event: &Event| match event {
                Event::Ball(touch, _) => matches!(touch, Touch::Paddle | Touch::Serve | Touch::Lost),
                _ => matches!(event, Event::BallHit(..) | Event::Broke(..) | Event::BossHit),
            };
            let has_progressed = round.apply(bot.command(&round)).iter().any(is_progress);
            quiet_ms = if has_progressed || round.has_ended() { 0 } else { quiet_ms + 1 };
            prop_assert!(quiet_ms < 13_000);
        }
    }

    /// A ball that touches nothing in a tick has flown straight through empty space, at its old
    /// speed.
    #[test]
    fn no_collision_is_missed_and_the_pull_keeps_the_speed(
        rules in any_rules(),
        level in any_stage(), seed: u64,
    ) {
        let mut round = Round::new(rules, &level, seed);
        let mut bot = Bot::new(Skill::Average, seed);
        for ms in 0..8000 {
            let (before, old_speed) = (round.balls.clone(), round.forced_speed());
            round.refill_pull();
            let input = PaddleInput { pull: ms / 500 % 2 == 1, ..bot.input(&round) };
            let events = round.apply(Command::tick(input));
            if !events.is_empty() || round.forced_speed() != old_speed {
                continue;
            }
            let pairs = before.iter().zip(&round.balls);
            for (old, new) in pairs.filter(|(old, _)| old.held_at.is_none()) {
                let speed_change = old.ball.velocity.length() - new.ball.velocity.length();
                prop_assert!(speed_change.abs() < 1e-12);
                let centre = old.ball.centre.towards(new.ball.centre, 0.5);
                let halfway = Ball { centre, ..new.ball };
                // A ball may shave a corner by a hair between two steps.
                let gap = |area: Bounds| halfway.gap_to(area) + 0.1;
                prop_assert!(round.wall.deepest_brick(halfway.bounds(), gap).is_none());
            }
        }
    }

    #[test]
    fn a_saved_round_goes_on_exactly_as_the_unsaved_one(
        rules in any_rules(),
        level in any_stage(), seed: u64,
    ) {
        let (mut round, mut player, mut random) =
            (start(rules, &level, seed), Bot::new(Skill::Expert, seed), Random::new(seed));
        (0..seed % 9000).for_each(|_| _ = play(&mut round, &mut player, &mut random));
        let mut restored: Round =
            serde_json::from_str(&serde_json::to_string(&round).unwrap()).unwrap();
        let (mut second_player, mut second_random) = (player.clone(), random.clone());
        for _ in 0..5000 {
            prop_assert_eq!(
                play(&mut round, &mut player, &mut random),
                play(&mut restored, &mut second_player, &mut second_random)
            );
        }
        prop_assert_eq!(round, restored);
    }
}
