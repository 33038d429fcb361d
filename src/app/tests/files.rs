//! Tests of live config reload, the Options screen and failed saves.

use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use super::harness::{SURE_WIN_CONFIG, TestApp, classic, host};
use crate::app::{App, Host, Start};
use crate::gfx::{Color, Size};
use crate::input::{Key, RawInput};
use crate::store::Paths;
use crate::ui::PlatformRequest;

const LIME: Color = Color(0x00ff00);

impl TestApp {
    /// Opens Options on the page with this title.
    pub fn in_options(config: &str, page: &str) -> Self {
        let mut game = Self::new(config, Start::Title);
        let is_on_page = |game: &mut Self| game.text().contains(&format!("◀ {page} ▶"));
        game.choose("Options").repeat_until(is_on_page, |game| game.press(&[Key::RIGHT]));
        game
    }

    /// Moves the focus to a setting.
    pub fn with_focus_on(mut self, label: &str) -> Self {
        self.select(label);
        self
    }
}

#[test]
fn looks_apply_at_once_and_rules_from_the_next_game() {
    let mut game = TestApp::new("", classic());
    let narrow_paddle_pixels = game.save_config("paddle.color = '#0f0'").count(LIME);
    assert!(narrow_paddle_pixels > 300 && game.notice().is_none());

    game.save_config("paddle.color = '#0f0'\npaddle.width = 300\nwindow.width = 640");
    assert_eq!(
        (game.count(LIME), game.app.sizes().content),
        (narrow_paddle_pixels, Size::new(400, 500))
    );
    assert!(game.notice().unwrap().contains("from the next game"));
    assert_eq!(game.wait(7200).notice(), None);

    game.pause_and("Restart run").choose("Restart");
    assert!(
        game.count(LIME) > 4 * narrow_paddle_pixels
            && game.app.sizes().content == Size::new(640, 500)
    );
}

#[test]
fn a_broken_file_keeps_the_last_good_values_and_its_message_clears() {
    let mut game = TestApp::new("paddle.color = '#0f0'", classic());
    assert!(game.save_config("\npaddle.color = '#0").count(LIME) > 0);
    assert!(game.notice().unwrap().starts_with("config.toml, line 2: paddle.color cannot be"));
    assert_eq!((game.save_config("paddle.color = red").count(LIME), game.notice()), (0, None));
}

#[test]
fn options_steps_types_and_resets_a_value_in_the_players_own_text() {
    let config_with_ball_size = |size| format!("# Mine\r\n[Ball]\r\nsize={size} # small\r\n");
    let mut game =
        TestApp::in_options(&config_with_ball_size(4), "Classic pieces").with_focus_on("Ball size");
    assert_eq!(game.press(&[Key::RIGHT]).file("config.toml"), config_with_ball_size(5));
    assert_eq!(
        game.press(&[Key::ENTER]).write("99").press(&[Key::ENTER]).file("config.toml"),
        config_with_ball_size(5)
    );
    assert_eq!(
        game.press(&[Key::BACKSPACE, Key::ENTER]).file("config.toml"),
        config_with_ball_size(9)
    );
    assert_eq!(game.press(&[Key::DELETE]).file("config.toml"), config_with_ball_size(8));
    assert_eq!(game.wait(1000).notice(), None, "its own saves are no news");
}

#[test]
fn options_works_with_the_mouse_alone() {
    let mut game = TestApp::in_options("[ball]\nsize = 4\n", "Classic rules");
    assert_eq!(game.click(370, 70).click(354, 98).file("config.toml"), "[ball]\nsize = 5\n");
    game.app.handle(RawInput::Wheel(1));
    assert_eq!(game.wait(1).file("config.toml"), "[ball]\nsize = 6\n");
    assert_eq!(game.click_on("Defaults").file("config.toml"), "[ball]\nsize = 8\n");
    let open_folder_request = PlatformRequest::OpenFolder(game.home.path().into());
    assert!(game.click_on("Open folder").app.cx.outputs.contains(&open_folder_request));
    assert_eq!(game.click_on("Back").screen(), "Title");
}

#[test]
fn the_picture_keeps_its_size_until_options_is_left() {
    let mut game = TestApp::in_options("", "Window and scores").with_focus_on("Width");
    assert_eq!(game.click(354, 98).click(354, 98).app.sizes().content, Size::new(400, 500));
    assert_eq!(game.press(&[Key::ESCAPE]).app.sizes().content, Size::new(440, 500));
}

#[test]
fn options_never_writes_settings_that_cannot_go_together() {
    let mut game =
        TestApp::in_options("[ball]\nspeed_x_min = 0.39\ncolor = navy\n", "Classic pieces");
    game.select("Least side speed").press(&[Key::RIGHT; 3]).press(&[Key::PAGE_UP; 3]);
    game.select("Ball").press(&[Key::RIGHT]);
    assert_eq!(game.file("config.toml"), "[ball]\nspeed_x_min = 0.4\ncolor = \"grey\"\n");
}

#[test]
fn changing_the_background_adjusts_colours_that_it_would_hide_and_reset_restores_them() {
    let mut game = TestApp::in_options("", "Colours").with_focus_on("Background");
    let settings = game.press(&[Key::ENTER]).write("white").press(&[Key::ENTER]).app.cx.settings();
    assert_eq!(
        [settings.colors.background, settings.colors.text, settings.ball.color],
        [Color::WHITE, Color::BLACK, Color::BLACK]
    );
    assert_eq!(game.press(&[Key::DELETE]).app.cx.settings(), &Default::default());
}

#[test]
fn a_bad_line_in_shipped_scores_is_reported_once_at_each_start() {
    static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let home = tempfile::tempdir().unwrap();
    let shipped_scores_path = home.path().join("shipped.txt");
    fs::write(&shipped_scores_path, "game\tname\tscore\nclassic\tAl\tmany\n").unwrap();
    for starts in 1..=2 {
        let paths = Paths {
            shipped_scores: Some(shipped_scores_path.clone()),
            ..Paths::inside(home.path())
        };
        let warn = |warning: &str| WARNINGS.lock().unwrap().push(warning.into());
        let mut app = App::new(paths, Start::Title, 1, Host { warn, ..host() });
        for _ in 0..3 {
            app.advance(Duration::from_millis(200));
            app.cx.store.wait_for_writes();
        }
        let warnings = WARNINGS.lock().unwrap();
        assert_eq!(warnings.len(), starts);
        assert!(warnings.iter().all(|warning| warning.contains("highscores.txt, line 2")));
    }
}

#[test]
fn a_failed_save_says_so_and_can_be_tried_again() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    let path = game.home.path().join("highscores.txt");
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    game.win()
        .press(&[Key::ESCAPE, Key::ENTER])
        .wait_for("NotSaved")
        .press(&[Key::ENTER])
        .wait_for("NotSaved");
    fs::remove_dir(&path).unwrap();
    assert_eq!(
        (game.choose("Try again").screen().as_str(), game.scores()),
        ("ScoreTable", vec!["Player 2".into()])
    );
}

#[test]
fn the_table_scrolls_to_a_new_line_far_down() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    fs::write(game.home.path().join("highscores.txt"), "Al\n".repeat(500)).unwrap();
    game.win().choose("Record my win").choose("Save").wait_for("ScoreTable");
    assert!(game.text().contains(" 501 "));
    assert!(!game.press(&[Key::PAGE_UP]).text().contains(" 501 "));
}

#[test]
fn options_opens_on_the_common_settings_and_follows_f11() {
    let mut game = TestApp::new("", Start::Title);
    let text = game.choose("Options").text();
    for expected_text in
        ["Full screen", "Window size", "automatic", "Volume", "Music", "Difficulty"]
    {
        assert!(text.contains(expected_text), "{text}");
    }
    game.app.set_window(Size::new(400, 500), true);
    assert!(game.text().contains("Full screen ◀ ▶ on"));
    assert!(game.choose("Full screen").app.cx.outputs.contains(&PlatformRequest::ToggleFullscreen));
    assert_eq!(game.file("config.toml"), "");
}

#[test]
fn the_wheel_turns_the_pages_of_options_and_of_help_the_same_way() {
    for item in ["Options", "Help"] {
        let mut game = TestApp::new("", Start::Title);
        game.choose(item).wait(200).app.handle(RawInput::Wheel(-1));
        assert!(game.text().contains(" 2/"), "{item}");
    }
}

#[test]
fn the_title_does_not_name_the_mute_key_once_that_is_bound_to_something_else() {
    assert!(TestApp::new("", Start::Title).text().contains("M mute"));
    assert!(TestApp::new("controls.left = ['m']", Start::Title).text().contains("Click mute"));
}
