//! Arcade from the title to the end of a set: choosing, playing, continuing and what is kept.

use std::fs;

use super::cabinet::{CLASSIC, Cabinet, Showing};
use crate::app::Start;
use crate::formats::progress::Progress;
use crate::formats::saved_run::{SavedGame, SavedRun};
use crate::formats::scores::{Game, Rules};
use crate::gfx::{Color, Size};
use crate::input::{Key, RawInput};
use crate::rules::brickout::arcade::{Arcade, Difficulty};
use crate::screens::Player;
use crate::store;

/// Two quick levels with an empty one between them.
const SET: &str = include_str!("../../../tests/samples/levels-1.txt");
const CANNOT_MISS: &str =
    "arcade.paddle_size = 392\narcade.help_seconds = 1\narcade.ball_speed = 0.6\n";
const TO_PICKER: [Key; 2] = [Key::DOWN, Key::ENTER];

impl Cabinet {
    fn on_set(config: &str, text: &str) -> Self {
        let mut cabinet = Self::new(config, Start::Title);
        cabinet.app.open(&cabinet.put("Mine.txt", text));
        cabinet
    }

    /// Clicks, as a player would for a sticky ball, until the tally has been counted.
    fn clear_level(&mut self) -> &mut Self {
        assert!((0..3000).any(|_| self.press(&[Key::ENTER]).wait(100).app.flags().overlay));
        self.wait_for(Showing::Win).wait(1000)
    }

    fn saved_arcade(&self) -> Arcade {
        match SavedRun::from_bytes(self.file("saves/arcade.json").as_bytes()).unwrap().game {
            SavedGame::Arcade { state } => *state,
            other => panic!("{other:?}"),
        }
    }

    fn level_in_play(&mut self) -> u32 {
        self.press(&[Key::ENTER, Key::ESCAPE]).saved_arcade().level().number
    }

    fn progress(&self) -> Progress {
        Progress::from_bytes(self.file("progress.json").as_bytes()).unwrap()
    }
}

#[test]
fn a_set_is_played_to_its_ending_and_recorded_under_its_own_name() {
    let mut cabinet = Cabinet::on_set(CANNOT_MISS, SET);
    cabinet.clear_level().press(&[Key::ENTER]).clear_level().press(&[Key::ENTER]);
    cabinet.wait_for(Showing::Ending).wait(9000).frame();
    cabinet.press(&[Key::ENTER]).wait_for(Showing::NamePrompt).press(&[Key::ENTER]);
    let (set, [entry]) = (Game::Arcade(Some("Mine".into())), &cabinet.entries()[..]) else {
        panic!()
    };
    let bests = [1, 3].map(|level| cabinet.progress().best(&set, level).unwrap().score);
    assert_eq!(
        (&entry.game, entry.score, entry.rules),
        (&set, bests[0] + bests[1], Some(Rules::Custom))
    );
    assert!(!cabinet.home.path().join("saves/arcade.json").exists());
    assert_eq!(cabinet.wait_for(Showing::NewScore).press(&[Key::ENTER]).level_in_play(), 1);
}

#[test]
fn the_campaign_opens_level_by_level_and_remembers() {
    let mut cabinet = Cabinet::new(CANNOT_MISS, Start::Title);
    assert_eq!(cabinet.press(&TO_PICKER).press(&[Key::RIGHT, Key::ENTER]).showing(), Showing::Page);
    cabinet
        .press(&[Key::LEFT, Key::ENTER])
        .clear_level()
        .crash()
        .press(&[Key::DOWN])
        .press(&TO_PICKER);
    assert_eq!(cabinet.press(&[Key::RIGHT, Key::ENTER]).showing(), Showing::Page);
    assert_eq!(cabinet.press(&[Key::LEFT, Key::ENTER]).level_in_play(), 2);
    assert_eq!(
        cabinet.entries()[0].game,
        Game::Arcade(None),
        "the win in the replaced save is kept"
    );
}

#[test]
fn after_the_last_life_the_next_run_starts_on_the_level_that_was_reached() {
    let mut cabinet = Cabinet::new("arcade.lives = 1\narcade.paddle_size = 24", Start::Title);
    cabinet.restart(Start::Arcade(Player::Human, store::open_set(&cabinet.put("Mine", SET)), 2));
    cabinet.click(0, 0).wait_for(Showing::BadNews);
    assert_eq!(cabinet.press(&[Key::ENTER]).level_in_play(), 3);
    assert!(cabinet.scores().is_empty());
}

#[test]
fn continue_returns_to_the_same_moment_even_if_the_file_is_gone() {
    let [mut left, mut unbroken] =
        [(); 2].map(|()| Cabinet::on_set("arcade.paddle_size = 392", &SET.replace("**", "cz")));
    left.click(200, 300).wait(4000).press(&[Key::ESCAPE]).save_config("arcade.difficulty = hard");
    fs::remove_file(left.home.path().join("Mine.txt")).unwrap();
    left.continued().wait(1499 + 9000).press(&[Key::ESCAPE]);
    unbroken.click(200, 300).wait(13_000).press(&[Key::ESCAPE]);
    assert_eq!(left.saved_arcade(), unbroken.saved_arcade());
}

#[test]
fn an_assist_marks_the_run_and_slow_motion_slows_it() {
    for (config, ms, is_custom) in
        [("", 401, false), ("access.speed = 50", 200, true), ("access.aim_line = true", 401, true)]
    {
        let mut cabinet = Cabinet::on_set(config, SET);
        cabinet.click(200, 300).wait(400).frame();
        assert_eq!(cabinet.press(&[Key::ESCAPE]).saved_arcade().round.counts().ms, ms);
        assert_eq!(cabinet.file("saves/arcade.json").contains("\"is_custom\": true"), is_custom);
    }
}

#[test]
fn the_picker_changes_the_difficulty_in_the_config() {
    let mut cabinet = Cabinet::new("", Start::Title);
    cabinet.press(&TO_PICKER).press(&[Key::UP, Key::ENTER, Key::DOWN, Key::ENTER]).level_in_play();
    assert_eq!(cabinet.saved_arcade().round.rules().difficulty, Difficulty::Hard);
    assert!(cabinet.file("config.toml").contains("difficulty = \"hard\""));
}

#[test]
fn the_browser_plays_the_players_sets_and_refuses_what_is_none() {
    let mut cabinet = Cabinet::new("", Start::Title);
    for (name, text) in [("levels/a note", "hello"), ("levels/Best", SET), ("levels/.hidden", SET)]
    {
        cabinet.put(name, text);
    }
    let before =
        cabinet.press(&TO_PICKER).press(&[Key::UP, Key::RIGHT, Key::ENTER]).wait(200).frame();
    assert!(
        cabinet.press(&[Key::ENTER]).wait(200).frame() == before
            && cabinet.count(Color(0xff6070)) > 100
    );
    assert_eq!(
        cabinet.press(&[Key::DOWN, Key::ENTER, Key::RIGHT, Key::ENTER]).showing(),
        Showing::Page,
        "empty"
    );
    assert_eq!(cabinet.press(&[Key::RIGHT, Key::ENTER]).level_in_play(), 3);
    assert_eq!(cabinet.saved_arcade().set().title(), "Best");
}

#[test]
fn a_dropped_set_plays_its_sound_levels_and_what_was_open_is_saved() {
    let mut cabinet = Cabinet::new("", CLASSIC);
    cabinet.click(200, 300);
    cabinet.app.open(&cabinet.home.path().join("config.toml"));
    assert!(cabinet.notice().unwrap().starts_with("config.toml: it has no levels"));
    assert_eq!(cabinet.showing(), Showing::BallInPlay);
    cabinet.app.open(&cabinet.put("Torn", &SET.replacen("**", "*Q", 1)));
    assert!(cabinet.notice().unwrap().starts_with("Torn, line 23: level 1 is left out"));
    assert_eq!(cabinet.level_in_play(), 3);
    assert!(cabinet.home.path().join("saves/classic.json").exists());
}

#[test]
fn in_a_wide_window_the_court_is_enlarged_and_the_paddle_is_under_the_pointer() {
    let mut cabinet = Cabinet::on_set("window.width = 800\nwindow.height = 600", SET);
    let sizes = cabinet.app.sizes();
    assert_eq!((sizes.window, sizes.picture), (Size::new(800, 600), Size::new(640, 480)));
    cabinet.app.handle(RawInput::Pointer((250, 300)));
    assert_eq!(
        cabinet.wait(200).frame().row(436).iter().position(|&pixel| pixel == Color(0xc8d2ff)),
        Some(220)
    );
    assert_eq!(
        cabinet.press(&[Key::ESCAPE, Key::DOWN, Key::DOWN, Key::ENTER]).app.sizes().window,
        sizes.window
    );
}

#[test]
fn darkness_hides_the_bricks_but_not_the_paddle_or_the_ball() {
    let dark = SET
        .replace("**************\nBonus:", "dddddddddddddd\nBonus:")
        .replace("2.....b......2", "dddddddddddddd");
    let mut cabinet = Cabinet::on_set("arcade.paddle_size = 392", &dark);
    assert!(cabinet.click(200, 300).wait(1000).count(Color::RED) > 2000);
    assert_eq!(cabinet.wait(1500).count(Color::RED), 0);
    assert!(cabinet.count(Color::WHITE) > 40 && cabinet.count(Color(0xc8d2ff)) > 2000);
}

#[test]
fn the_built_in_player_goes_round_and_round_and_leaves_no_trace() {
    let mut cabinet = Cabinet::new(CANNOT_MISS, Start::Title);
    cabinet.restart(Start::Arcade(Player::Bot, store::open_set(&cabinet.put("Mine", SET)), 0));
    cabinet
        .wait_for(Showing::Win)
        .wait_for(Showing::Ending)
        .wait_for(Showing::Court)
        .restart(Start::Title);
    assert!(cabinet.scores().is_empty() && !cabinet.home.path().join("progress.json").exists());
}

#[test]
fn damaged_progress_is_set_aside_and_two_windows_keep_each_others() {
    let mut cabinet = Cabinet::new(CANNOT_MISS, Start::Title);
    cabinet.put("progress.json", "{\"version\": 1, \"se");
    assert!(cabinet.crash().notice().unwrap().contains("progress.set-aside-1.json"));
    cabinet.put("progress.json", include_str!("../../../tests/samples/progress-1.json"));
    cabinet.app.open(&cabinet.put("Mine", SET));
    let progress = cabinet.clear_level().progress();
    assert_eq!(
        [None, Some("Mine".into())].map(|set| progress.furthest(&Game::Arcade(set))),
        [2, 1]
    );
}

#[test]
fn the_first_save_and_the_first_progress_are_still_taken_up() {
    let mut cabinet = Cabinet::new("", Start::Title);
    cabinet.put("progress.json", include_str!("../../../tests/samples/progress-1.json"));
    assert_eq!(cabinet.crash().press(&TO_PICKER).press(&[Key::ENTER]).level_in_play(), 3);
    let mut cabinet = Cabinet::new("", Start::Title);
    cabinet.put("saves/arcade.json", include_str!("../../../tests/samples/saved-arcade-1.json"));
    cabinet.continued().clear_level().restart(Start::Title);
    assert_eq!(cabinet.scores(), ["Player 35460"]);
}
