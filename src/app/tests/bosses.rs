//! Tests of the campaign's bosses, and of pulling the ball towards the paddle.

use super::harness::*;
use super::look::campaign_at;
use crate::app::Start;
use crate::input::{Button, Key, Pad};
use crate::rules::brickout::perks::RoundGame;

const CANNOT_MISS_CONFIG: &str =
    "arcade.paddle_size = 392\narcade.help_seconds = 1\narcade.lives = 99";

#[test]
fn a_player_who_is_past_a_boss_finds_it_open_and_the_next_world_too() {
    let mut game = TestApp::new("", Start::Title);
    game.put("progress.json", r#"{"version":1,"sets":{"arcade":{"7":{"score":9,"ms":9}}}}"#);
    game.restart(Start::Title);
    assert!(game.choose("Arcade").text().contains("Captain Claw Not cleared yet"));
    assert!(game.press(&[Key::RIGHT, Key::ENTER]).text().contains("Level 8/35"));
    assert!(
        game.pause_and("Quit to title")
            .choose("Arcade")
            .press(&[Key::ENTER])
            .text()
            .contains("Boss 1")
    );
}

#[test]
fn a_beaten_boss_leads_into_the_next_world_and_has_a_result_of_its_own() {
    let mut game = campaign_at(7, Player::Human, CANNOT_MISS_CONFIG);
    game.repeat_until(|game| game.screen() == "TallyScreen", |game| game.click(200, 300).wait(200));
    assert!(game.wait(2000).click(200, 300).text().contains("Level 8/35"));
    let progress: serde_json::Value = game.file("progress.json").parse().unwrap();
    assert!(progress["levels"]["boss-1"].is_object() && progress["sets"]["arcade"]["7"].is_null());
}

#[test]
fn mouse_keys_and_pad_all_pull_unless_it_is_switched_off() {
    for button in [Button::LeftMouse, Button::Key(Key::SPACE), Button::Pad(Pad::A)] {
        let mut game = campaign_at(1, Player::Human, "");
        assert!(game.text().contains("to pull the ball"));
        game.click(200, 300).wait(260).hold(button, 160).press(&[Key::ESCAPE]);
        assert_eq!(game.saved_arcade().round().pull_gauge(), Some(0.9), "{button:?}");
    }
    let mut game = campaign_at(1, Player::Human, "arcade.pull = false");
    assert!(!game.text().contains("to pull the ball"));
}

#[test]
fn a_time_medal_under_an_older_par_time_is_kept_and_a_new_result_must_beat_todays() {
    for (version, medals) in [(1, "1/120 medals"), (3, "1/120 medals"), (4, "0/120 medals")] {
        let mut game = TestApp::new("", Start::Title);
        let results = r#""sets":{"arcade":{"1":{"score":9,"ms":100000}}}"#;
        game.put("progress.json", &format!(r#"{{"version":{version},{results}}}"#));
        game.restart(Start::Title);
        assert!(game.choose("Arcade").text().contains(medals), "version {version}");
    }
}

#[test]
fn the_samples_of_a_fight_with_mechanics_and_of_its_progress_open_whole() {
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/arcade.json", &sample("saved-mechanics-5.json"));
    game.put("progress.json", &sample("progress-4.json"));
    assert!(game.crash().choose("Continue").text().contains("Tidal wave"));
    assert_eq!((game.notice(), game.saved_arcade().round().fixtures().all.len()), (None, 3));
    assert!(game.choose("Quit to title").choose("Arcade").text().contains("3/120 medals"));
}

#[test]
fn a_boss_in_a_released_save_still_has_its_armour_to_rebuild() {
    let game = TestApp::new("", Start::Title);
    game.put("saves/arcade.json", &sample("home-3/saves/arcade-2.json"));
    game.put("saves/tower.json", &sample("saved-tower-summit-3.json"));
    let (arcade, tower) = (game.saved_arcade(), game.saved_tower());
    assert_eq!(arcade.round().fight().unwrap().armour, arcade.current_run().level().bricks);
    assert_eq!(tower.round().fight().unwrap().armour, tower.level().bricks);
}
