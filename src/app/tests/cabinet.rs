//! An app in a folder of its own, with short ways to play it and look at it.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use crate::app::{App, Output, Start};
use crate::formats::config::Settings;
use crate::formats::scores::{self, Entry};
use crate::gfx::{Color, Pixels, Size};
use crate::input::{Button, InputMode, Key, Modifiers, RawInput, TextEdit};
use crate::screens::Player;
use crate::screens::widgets::Theme;
use crate::store::Paths;

/// Two bricks and a paddle that cannot miss.
pub const SURE_WIN: &str =
    "bricks.rows = 1\nbricks.columns = 2\npaddle.width = 400\nball.speed_y = 1.0\n";
/// A ball that falls straight down the middle.
pub const STRAIGHT_DOWN: &str = "ball.speed_x_min = 0\nball.speed_x_max = 0\n";
pub const CLASSIC: Start = Start::Classic(Player::Human);

/// The screens that can be told apart from outside.
#[derive(Debug, PartialEq)]
pub enum Showing {
    Title,
    Court,
    BallInPlay,
    Pause,
    /// A cleared wall or level.
    Win,
    /// Game over, or a failed save.
    BadNews,
    NamePrompt,
    NewScore,
    Ending,
    Page,
}

pub struct Cabinet {
    pub app: App,
    pub home: TempDir,
}

impl Cabinet {
    pub fn new(config: &str, start: Start) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("config.toml"), config).unwrap();
        let mut app = App::new(Paths::inside(home.path()), start, 1, |_| {});
        app.advance(Duration::ZERO);
        Self { app, home }
    }

    /// Closes the window and starts the program again.
    pub fn restart(&mut self, start: Start) {
        self.app.close();
        self.app = App::new(Paths::inside(self.home.path()), start, 1, |_| {});
    }

    pub fn push(&mut self, button: Button) -> &mut Self {
        self.app.handle(RawInput::Down(button, Modifiers::default()));
        self.app.handle(RawInput::Up(button));
        self.wait(1)
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |cabinet, &key| cabinet.push(Button::Key(key)))
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.app.handle(RawInput::Pointer((x, y)));
        self.push(Button::LeftMouse)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.app.handle(RawInput::TextEdit(TextEdit::Insert(text.into())));
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        (0..ms).for_each(|_| self.app.advance(Duration::from_millis(1)));
        self
    }

    /// Waits for a screen, and then until it listens to clicks.
    #[track_caller]
    pub fn wait_for(&mut self, screen: Showing) -> &mut Self {
        assert!(
            (0..600).any(|_| self.wait(100).showing() == screen),
            "{:?} and never {screen:?}",
            self.showing()
        );
        self.wait(500)
    }

    /// Serves and waits for the wall of `SURE_WIN` to fall.
    pub fn win(&mut self) -> &mut Self {
        self.click(200, 300).wait_for(Showing::Win)
    }

    pub fn frame(&mut self) -> Pixels {
        Pixels::of(Size::default(), |frame| self.app.draw(frame))
    }

    pub fn count(&mut self, color: Color) -> usize {
        let frame = self.frame();
        (0..frame.size().height).flat_map(|y| frame.row(y)).filter(|&&pixel| pixel == color).count()
    }

    pub fn showing(&mut self) -> Showing {
        let (flags, theme) = (self.app.flags(), Theme::new(&Settings::default()));
        match (flags.overlay, flags.result) {
            (true, _) if flags.input_mode == InputMode::Text => Showing::NamePrompt,
            (true, true) if self.count(theme.good) > 500 => Showing::Win,
            (true, true) => Showing::BadNews,
            (true, false) => Showing::Pause,
            (false, true) if flags.moving => Showing::Ending,
            (false, true) => Showing::NewScore,
            _ if flags.grabs_pointer => Showing::BallInPlay,
            _ if flags.size.or(flags.min_size).is_some() && flags.moving => Showing::Court,
            _ if self.app.stack.depth() == 1 => Showing::Title,
            _ => Showing::Page,
        }
    }

    /// Writes a file into the player's folder.
    pub fn put(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        path
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    pub fn entries(&self) -> Vec<Entry> {
        scores::read(self.file("highscores.txt").as_bytes()).0
    }

    /// The names and scores on disk.
    pub fn scores(&self) -> Vec<String> {
        self.entries().iter().map(|entry| format!("{} {}", entry.name, entry.score)).collect()
    }

    pub fn sounds_played(&mut self) -> usize {
        self.app.take_outputs().iter().filter(|output| matches!(output, Output::Play(_))).count()
    }
}
