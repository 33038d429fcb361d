//! What must hold in every tick on any level, under any settings that the config allows.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::brickout::arcade::{Bot, Difficulty, GRID};
use crate::testing::{any_level, seeded};

prop_compose! {
    fn any_rules()(
        difficulty in select(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]),
        (paddle_size, ball_speed, top_speed, help_seconds) in (24..=392_u32, 0.05..1.0, 1.0..4.0, 1..9_u32),
    ) -> ArcadeRules {
        ArcadeRules { difficulty, lives: 99, paddle_size, ball_speed, top_speed, help_seconds }
    }
}

/// Plays a tick mostly well, but now and then with a wild jump of the paddle or a bonus from nowhere.
fn play(round: &mut Round, player: &mut Bot, whim: &mut Random) -> Vec<Event> {
    let (mut command, mut events) = (player.command(round), Vec::new());
    match whim.one_to(300) {
        1 => command = Command { paddle_x: whim.between(-100.0, 500.0), fire: true },
        2 if round.phase == Phase::InPlay => {
            round.catch(whim.pick(Bonus::ALL).unwrap(), &mut events)
        }
        _ => {}
    }
    round.tick(command, &mut events);
    events
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_ball_is_ever_inside_a_brick_or_outside_the_court(
        rules in any_rules(),
        level in any_level(), seed: u64,
    ) {
        let (mut round, mut player, mut whim) =
            (Round::new(rules, &level, seed), Bot::new(seed), Random::new(seed));
        for _ in 0..20_000 {
            let events = play(&mut round, &mut player, &mut whim);
            for ball in round.balls() {
                let area = ball.bounds();
                prop_assert!(
                    area.left >= 0.0
                        && area.top >= 0.0
                        && area.right <= 392.0
                        && area.bottom <= 428.0
                );
                let mut solid =
                    GRID.slots_under(area).filter(|&slot| round.bricks().get(slot).is_some());
                prop_assert!(
                    solid.all(|slot| GRID.bounds(slot).way_to(ball.centre).length() >= 4.0)
                );
                prop_assert!(ball.velocity.y.abs() > 0.199 * ball.velocity.length());
            }
            prop_assert!(events.is_empty() || round.is_playable());
        }
    }

    #[test]
    fn a_saved_round_goes_on_exactly_as_the_unsaved_one(
        rules in any_rules(),
        level in any_level(), seed: u64,
    ) {
        let (mut round, mut player, mut whim) =
            (Round::new(rules, &level, seed), Bot::new(seed), Random::new(seed));
        (0..seed % 9000).for_each(|_| _ = play(&mut round, &mut player, &mut whim));
        let mut restored: Round =
            serde_json::from_str(&serde_json::to_string(&round).unwrap()).unwrap();
        let (mut second_player, mut second_whim) = (player.clone(), whim.clone());
        for _ in 0..5000 {
            prop_assert_eq!(
                play(&mut round, &mut player, &mut whim),
                play(&mut restored, &mut second_player, &mut second_whim)
            );
        }
        prop_assert_eq!(round, restored);
    }
}
