//! The config while the game runs, Options, and saves that fail.

use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use super::cabinet::{CLASSIC, Cabinet, SURE_WIN, Showing};
use crate::app::{App, Output, Start};
use crate::gfx::{Color, Size};
use crate::input::{Key, RawInput};
use crate::store::Paths;

const LIME: Color = Color(0x00ff00);

impl Cabinet {
    pub fn save_config(&mut self, text: &str) -> &mut Self {
        fs::write(self.home.path().join("config.toml"), text).unwrap();
        self.wait(500)
    }

    pub fn notice(&self) -> Option<&str> {
        self.app.world.notices.shown().map(|notice| notice.text.as_str())
    }

    /// Opens Options on a page and a line of it.
    pub fn in_options(config: &str, section: &str, line: usize) -> Self {
        let page = ["colors", "sound", "controls", "access", "scores", "window", "ball"]
            .iter()
            .position(|name| *name == section)
            .unwrap();
        let mut cabinet = Self::new(config, Start::Title);
        cabinet
            .press(&[Key::UP, Key::UP, Key::UP, Key::ENTER])
            .press(&vec![Key::RIGHT; page])
            .press(&vec![Key::DOWN; line]);
        cabinet
    }
}

#[test]
fn looks_apply_at_once_and_rules_from_the_next_game() {
    let mut cabinet = Cabinet::new("", CLASSIC);
    let narrow = cabinet.save_config("paddle.color = '#0f0'").count(LIME);
    assert!(narrow > 300 && cabinet.notice().is_none());

    cabinet.save_config("paddle.color = '#0f0'\npaddle.width = 300\nwindow.width = 640");
    assert_eq!((cabinet.count(LIME), cabinet.app.sizes().picture), (narrow, Size::new(400, 500)));
    assert!(cabinet.notice().unwrap().contains("from the next game"));
    assert_eq!(cabinet.wait(5200).notice(), None);

    cabinet.press(&[Key::ESCAPE, Key::DOWN, Key::ENTER, Key::DOWN, Key::ENTER]);
    assert!(cabinet.count(LIME) > 4 * narrow && cabinet.app.sizes().picture == Size::new(640, 500));
}

#[test]
fn a_broken_file_keeps_the_last_good_values_and_its_message_clears() {
    let mut cabinet = Cabinet::new("paddle.color = '#0f0'", CLASSIC);
    assert!(cabinet.save_config("\npaddle.color = '#0").count(LIME) > 0);
    assert!(cabinet.notice().unwrap().starts_with("config.toml, line 2: paddle.color cannot be"));
    assert_eq!(
        (cabinet.save_config("paddle.color = red").count(LIME), cabinet.notice()),
        (0, None)
    );
}

#[test]
fn options_steps_types_and_resets_a_value_in_the_players_own_text() {
    let file = |size| format!("# Mine\r\n[Ball]\r\nsize={size} # small\r\n");
    let mut cabinet = Cabinet::in_options(&file(4), "ball", 1);
    assert_eq!(cabinet.press(&[Key::RIGHT]).file("config.toml"), file(5));
    assert_eq!(
        cabinet.press(&[Key::ENTER]).write("99").press(&[Key::ENTER]).file("config.toml"),
        file(5)
    );
    assert_eq!(cabinet.press(&[Key::BACKSPACE, Key::ENTER]).file("config.toml"), file(9));
    assert_eq!(cabinet.press(&[Key::DELETE]).file("config.toml"), file(8));
    assert_eq!(cabinet.wait(1000).notice(), None, "its own saves are no news");
}

#[test]
fn options_works_with_the_mouse_alone() {
    let mut cabinet = Cabinet::in_options("[ball]\nsize = 4\n", "window", 0);
    assert_eq!(cabinet.click(370, 70).click(354, 98).file("config.toml"), "[ball]\nsize = 5\n");
    cabinet.app.handle(RawInput::Wheel(1));
    assert_eq!(cabinet.file("config.toml"), "[ball]\nsize = 6\n");
    assert_eq!(cabinet.click(60, 456).file("config.toml"), "[ball]\nsize = 8\n");
    let folder = Output::OpenFolder(cabinet.home.path().into());
    assert!(cabinet.click(200, 456).app.take_outputs().contains(&folder));
    assert_eq!(cabinet.click(330, 456).showing(), Showing::Title);
}

#[test]
fn the_picture_keeps_its_size_until_options_is_left() {
    let mut cabinet = Cabinet::in_options("", "window", 1);
    assert_eq!(cabinet.click(354, 98).click(354, 98).app.sizes().picture, Size::new(400, 500));
    assert_eq!(cabinet.press(&[Key::ESCAPE]).app.sizes().picture, Size::new(440, 500));
}

#[test]
fn options_never_writes_settings_that_cannot_go_together() {
    let mut cabinet = Cabinet::in_options("[ball]\nspeed_x_min = 0.39\ncolor = navy\n", "ball", 3);
    cabinet.press(&[Key::RIGHT, Key::RIGHT, Key::RIGHT, Key::DOWN, Key::DOWN, Key::RIGHT]);
    assert_eq!(cabinet.file("config.toml"), "[ball]\nspeed_x_min = 0.4\ncolor = \"grey\"\n");
}

#[test]
fn a_typed_background_takes_the_colours_that_it_would_hide_along_and_back() {
    let mut cabinet = Cabinet::in_options("", "colors", 1);
    let settings =
        cabinet.press(&[Key::ENTER]).write("white").press(&[Key::ENTER]).app.world.settings();
    assert_eq!(
        [settings.colors.background, settings.colors.text, settings.ball.color],
        [Color::WHITE, Color::BLACK, Color::BLACK]
    );
    assert_eq!(cabinet.press(&[Key::DELETE]).app.world.settings(), &Default::default());
}

#[test]
fn a_bad_line_in_shipped_scores_is_reported_once_at_each_start() {
    static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let home = tempfile::tempdir().unwrap();
    let shipped = home.path().join("shipped.txt");
    fs::write(&shipped, "game\tname\tscore\nclassic\tAl\tmany\n").unwrap();
    for starts in 1..=2 {
        let paths = Paths { shipped_scores: Some(shipped.clone()), ..Paths::inside(home.path()) };
        App::new(paths, Start::Title, 1, |warning| WARNINGS.lock().unwrap().push(warning.into()))
            .advance(Duration::ZERO);
        let warnings = WARNINGS.lock().unwrap();
        assert_eq!(warnings.len(), starts);
        assert!(warnings.iter().all(|warning| warning.contains("highscores.txt, line 2")));
    }
}

#[test]
fn a_failed_save_says_so_and_can_be_tried_again() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    let path = cabinet.home.path().join("highscores.txt");
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    cabinet
        .win()
        .press(&[Key::ESCAPE, Key::ENTER])
        .wait_for(Showing::BadNews)
        .press(&[Key::ENTER])
        .wait_for(Showing::BadNews);
    fs::remove_dir(&path).unwrap();
    assert_eq!(
        (cabinet.press(&[Key::ENTER]).showing(), cabinet.scores()),
        (Showing::NewScore, vec!["Player 2".into()])
    );
}

#[test]
fn the_table_scrolls_to_a_new_line_far_down() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    fs::write(cabinet.home.path().join("highscores.txt"), "Al\n".repeat(500)).unwrap();
    let marked = cabinet
        .win()
        .press(&[Key::ESCAPE, Key::ENTER])
        .wait_for(Showing::NewScore)
        .count(Color::YELLOW);
    assert!(marked > cabinet.press(&[Key::PAGE_UP]).count(Color::YELLOW) + 4000);
}
