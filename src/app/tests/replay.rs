//! Tests that replaying the commands sent by the window reproduces the same game without a window.

use super::arcade::SAMPLE_SET;
use super::harness::{Player, TestApp, classic, play};
use crate::input::{Button, Key, RawInput};
use crate::rules::Random;
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::classic::Classic;
use crate::rules::brickout::level::LevelSet;
use crate::rules::brickout::tower::{Setup, Tower};
use crate::rules::brickout::{Command, Game};
use crate::rules::seats::Party;
use crate::store::levels;
use crate::store::progress::TowerProgress;

/// The seed of the first game in a `TestApp`.
const FIRST_GAME_SEED: u64 = 1;

impl TestApp {
    /// Moves the mouse at random, holds its button, pauses and confirms until `screen` opens.
    fn play_at_random_until(&mut self, screen: &str) {
        self.app.cx.commands = Some(Vec::new());
        let mut random = Random::new(0);
        for (step, ()) in crate::testing::at_most(10_000).enumerate() {
            if self.screen() == screen {
                return;
            }
            if self.is_in_play() {
                self.app.handle(RawInput::Pointer((random.one_to(400) as i32, 300)));
                self.hold(Button::LeftMouse, random.one_to(100).into());
            } else {
                self.press(&[Key::ENTER]);
            }
            if step % 40 == 10 && self.is_in_play() {
                self.press(&[Key::ESCAPE; 2]);
            }
            self.wait(100);
        }
    }

    /// Applies all the commands recorded from the window to `game`.
    fn replay<G: Game>(&self, mut game: G) -> G {
        let commands = self.app.cx.commands.as_ref().unwrap();
        assert!(commands.iter().any(|command| matches!(command, Command::Steer(_))));
        assert!(commands.contains(&Command::Continue));
        for &command in commands {
            game.apply(command);
        }
        game
    }
}

#[test]
fn a_run_of_classic_is_its_commands() {
    let config = "bricks.rows = 1\nbricks.columns = 3\npaddle.width = 330\nball.speed_y = 0.6";
    let mut windowed_game = TestApp::new(config, classic());
    windowed_game.play_at_random_until("Prompt");
    let replayed_game = windowed_game
        .replay(Classic::new(windowed_game.app.cx.settings().classic_rules(), FIRST_GAME_SEED));
    assert!(replayed_game.has_ended());
    assert_eq!(
        serde_json::to_value(replayed_game).unwrap(),
        windowed_game.saved_state::<serde_json::Value>("classic")
    );
}

#[test]
fn a_run_of_arcade_in_turns_is_its_commands() {
    let config = "arcade.paddle_size = 120\narcade.ball_speed = 0.6\nscores.winners_only = false";
    let mut windowed_game = TestApp::with_party(config, Party::Turns(2), SAMPLE_SET);
    windowed_game.play_at_random_until("Prompt");
    let set = LevelSet { name: Some("Mine".into()), levels: levels::read(SAMPLE_SET).0 };
    let rules = windowed_game.app.cx.settings().arcade;
    let replayed_game = windowed_game
        .replay(Arcade::new(rules, set.into(), 0, Party::Turns(2), FIRST_GAME_SEED).unwrap());
    assert!(replayed_game.has_ended() && replayed_game == windowed_game.saved_arcade());
}

#[test]
fn a_run_of_tower_is_its_commands() {
    let config = "arcade.paddle_size = 330\narcade.ball_speed = 0.6\narcade.help_seconds = 1";
    let mut windowed_game = TestApp::new(config, play("tower", Player::Human));
    windowed_game.play_at_random_until("TowerResults");
    let rules = windowed_game.app.cx.settings().arcade;
    let locked_perks = TowerProgress::default().locked_perks();
    let setup = Setup { locked_perks, ..Setup::new(FIRST_GAME_SEED) };
    let replayed_game = windowed_game.replay(Tower::new(rules, Party::Alone, setup));
    assert!(replayed_game.stage() > 1 && replayed_game == windowed_game.saved_state("tower"));
}
