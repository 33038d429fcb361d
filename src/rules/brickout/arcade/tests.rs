//! Tests that play whole games of Arcade.

use std::sync::Arc;

use super::*;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{Brick, Cells, Level, LevelSet};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{RoundRules, Tally};
use crate::rules::brickout::{Command, Game, PaddleInput, Slot};
use crate::rules::seats::Party;
use crate::testing::at_most;

fn game_of_levels(levels: Vec<Level>, index: usize, party: Party) -> Option<Arcade> {
    let set = Arc::new(LevelSet { name: None, levels });
    Arcade::new(RoundRules::default(), set, index, party, 0)
}

fn play_level(game: &mut Arcade, bot: &mut Bot) {
    for _ in at_most(3_600_000) {
        if game.round().has_ended() {
            break;
        }
        game.apply(bot.command(game.round()));
    }
}

fn level_from_text(bricks: &str, bonuses: &str) -> Level {
    Level { bricks: Cells::drawn(4, bricks), bonuses: Cells::drawn(4, bonuses), ..Level::default() }
}

#[test]
fn a_run_skips_empty_levels_and_adds_up_each_tally() {
    let mut one_brick_level = Level::default();
    one_brick_level.bricks.set(Slot { row: 17, column: 6 }, Some(Brick::Hard(1)));
    let empty_level = Level::default;
    let levels =
        vec![empty_level(), one_brick_level.clone(), empty_level(), one_brick_level, empty_level()];
    assert_eq!(game_of_levels(levels.clone(), 4, Party::Alone), None);
    let mut game = game_of_levels(levels, 0, Party::Alone).unwrap();
    let mut bot = Bot::new(Skill::Expert, 0);
    let mut expected_score = 0;
    for (index, cleared) in [(1, 1), (3, 2)] {
        game.apply(Command::Continue);
        play_level(&mut game, &mut bot);
        let run = game.current_run();
        let speed_bonus = 50 * (61 - run.round().counts().ms / 1000);
        assert_eq!(
            run.tally(),
            Tally { points: 100, speed: speed_bonus, combo: 100, flawless: 2500 }
        );
        expected_score += u64::from(2700 + speed_bonus);
        assert_eq!((run.level_index(), run.levels_cleared()), (index, cleared));
        assert_eq!(run.score(), expected_score);
        assert_eq!(run.is_complete(), cleared == 2);
        assert_eq!(run.first_level_index(), 1);
    }
}

/// Detects any change to the physics, the bricks, the bonuses or the bot.
#[test]
fn a_whole_seeded_game_is_pinned() {
    let first_level = level_from_text(
        "dddd*dddd*dddd bbyy!vvvv!yybb ..@..#..#..@..",
        "b.p.+.m.*.s.-. .1.w.>.c.?.j.f",
    );
    let second_level =
        level_from_text("cccccccccccccc .e*e.E..E.e*e.", "bb..........bb .g.}......{.<.");
    let mut game = game_of_levels(vec![first_level, second_level], 0, Party::Alone).unwrap();
    let mut bot = Bot::new(Skill::Average, 0);
    let time_lives_and_scores = [(); 2].map(|()| {
        game.apply(Command::Continue);
        play_level(&mut game, &mut bot);
        (game.round().counts().ms, game.round().lives(), game.current_run().score())
    });
    assert_eq!(time_lives_and_scores, [(54_034, 4, 15_460), (61_520, 4, 31_790)]);
}

#[test]
fn a_lost_life_stops_the_game_until_the_turn_is_passed_on() {
    let mut game =
        game_of_levels(vec![level_from_text("cccccccccccccc", "")], 0, Party::Turns(3)).unwrap();
    let serve_and_hide = Command::tick(PaddleInput::new(0.0, true));
    for seat in [0, 1, 2, 0] {
        assert_eq!(game.seat_in_turn(), Some(seat));
        for _ in at_most(600_000) {
            if game.is_turn_over() {
                break;
            }
            game.apply(serve_and_hide);
        }
        let stopped_game = game.clone();
        assert!(game.apply(serve_and_hide).is_empty() && game == stopped_game);
        game.apply(Command::Continue);
    }
    let lives_by_seat: Vec<_> = game.runs().iter().map(|run| run.round().lives()).collect();
    assert_eq!(lives_by_seat, [2, 3, 3]);
}

#[test]
fn a_save_holds_the_set_once_however_many_play() {
    let level = Level { title: "Only once".into(), ..level_from_text("d", "") };
    let game = game_of_levels(vec![level], 0, Party::Turns(4)).unwrap();
    let save_json = serde_json::to_string(&game).unwrap();
    assert_eq!(save_json.matches("Only once").count(), 1);
    assert_eq!(serde_json::from_str::<Arcade>(&save_json).unwrap(), game);
}
