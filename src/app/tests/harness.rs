//! `TestApp`: an app in a temporary folder, with helpers to send input and inspect the result.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use crate::app::{App, Host, Start};
use crate::gfx::{Color, Frame, Label, Pixels, Size};
use crate::input::{Button, Key, Modifiers, PadEvent, PadId, RawInput, TextEdit};
use crate::modes::{self, PlayOptions};
use crate::platform::decode_wav;
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::bot::Skill;
use crate::store::Paths;
use crate::store::levels::{OpenedSet, SetFile};
use crate::store::scores::{self, Entry};
use crate::ui::PlatformRequest;

/// A config with two bricks and a paddle that cannot miss.
pub const SURE_WIN_CONFIG: &str =
    "bricks.rows = 1\nbricks.columns = 2\npaddle.width = 400\nball.speed_y = 1.0\n";
/// A config in which the ball falls straight down the middle.
pub const VERTICAL_BALL_CONFIG: &str = "ball.speed_x_min = 0\nball.speed_x_max = 0\n";

/// Who plays a test's game.
#[derive(Clone, Copy)]
pub enum Player {
    Human,
    Bot,
}

impl Player {
    pub fn options(self) -> PlayOptions {
        let bot = matches!(self, Self::Bot).then(Skill::default);
        PlayOptions { bot, ..PlayOptions::default() }
    }
}

/// Starts a game as `brickout play MODE` does.
pub fn play(mode: &str, player: Player) -> Start {
    play_with(mode, "", player.options())
}

/// Starts a game as `brickout play MODE FLAGS` does.
pub fn play_with(mode: &str, flags: &str, options: PlayOptions) -> Start {
    let mode = modes::find(mode).unwrap();
    let command = clap::Command::new("play").no_binary_name(true).arg(clap::Arg::new("seed"));
    let parsed_flags =
        (mode.add_flags)(command).try_get_matches_from(flags.split_whitespace()).unwrap();
    Start::Play((mode.launch)(&parsed_flags, options, &Paths::inside(Path::new("unused"))).unwrap())
}

/// Starts Arcade at the level with this index in a set.
pub fn play_set(opened: OpenedSet, index: usize, options: PlayOptions) -> Start {
    Start::Play(Rc::new(move |cx| modes::play_set(&opened, index, options, cx)))
}

pub fn classic() -> Start {
    play("classic", Player::Human)
}

pub fn strikeout() -> Start {
    play("strikeout", Player::Human)
}

/// Starts Arcade at the level with this index in a file.
pub fn arcade(player: Player, file: &Path, index: usize) -> Start {
    let opened_set = SetFile::new(file.into(), None).open();
    play_set(opened_set, index, player.options())
}

/// Reads a file from `tests/samples`.
pub fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name))
        .unwrap()
}

/// A host that prints nothing, and whose system asks for no language.
pub fn host() -> Host {
    Host { warn: |_| {}, decode_wav, system_languages: Vec::new() }
}

pub struct TestApp {
    pub app: App,
    pub home: TempDir,
    pub paths: Paths,
}

impl TestApp {
    pub fn new(config: &str, start: Start) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("config.toml"), config).unwrap();
        let paths = Paths::inside(home.path());
        let app = App::new(paths.clone(), start, 1, host());
        let mut game = Self { app, home, paths };
        game.advance(0);
        game
    }

    /// Creates a second app that uses the same folder, like a second window.
    pub fn another_app(&self, start: Start, seed: u64) -> App {
        App::new(self.paths.clone(), start, seed, host())
    }

    /// Closes the window and starts the program again.
    pub fn restart(&mut self, start: Start) {
        self.app.close();
        self.app = self.another_app(start, 1);
    }

    /// Starts the program again with no chance to save.
    pub fn crash(&mut self) -> &mut Self {
        self.app = self.another_app(Start::Title, 99);
        self
    }

    pub fn push(&mut self, button: Button) -> &mut Self {
        self.hold(button, 0)
    }

    pub fn hold(&mut self, button: Button, ms: u64) -> &mut Self {
        let [press_event, release_event] = match button {
            Button::Pad(pad) => {
                [PadEvent::Down(pad), PadEvent::Up(pad)].map(|it| RawInput::Pad(PadId(0), it))
            }
            _ => [RawInput::Down(button, Modifiers::default()), RawInput::Up(button)],
        };
        self.app.handle(press_event);
        self.wait(ms).app.handle(release_event);
        self.wait(1)
    }

    /// Presses and releases a key, and lets no time pass.
    pub fn tap_without_waiting(&mut self, key: Key) -> &mut Self {
        self.app.handle(RawInput::Down(Button::Key(key), Modifiers::default()));
        self.app.handle(RawInput::Up(Button::Key(key)));
        self
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |game, &key| game.push(Button::Key(key)))
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.app.handle(RawInput::Pointer((x, y)));
        self.push(Button::LeftMouse)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.app.handle(RawInput::Edit(TextEdit::Insert(text.into())));
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms {
            self.advance(1);
        }
        self
    }

    /// Lets time pass in a single frame, and waits for the writes that the frame starts.
    pub fn advance(&mut self, ms: u64) -> &mut Self {
        self.app.advance(Duration::from_millis(ms));
        self.app.cx.store.wait_for_writes();
        self.app.cx.show_store_reports();
        self
    }

    /// Repeats `step` until `is_done` returns true, and panics after 10,000 steps.
    #[track_caller]
    pub fn repeat_until(
        &mut self,
        is_done: impl Fn(&mut Self) -> bool,
        step: impl Fn(&mut Self) -> &mut Self,
    ) -> &mut Self {
        for _ in 0..10_000 {
            if is_done(self) {
                return self;
            }
            step(self);
        }
        panic!("it never happened; the screen is {}", self.screen());
    }

    /// Waits until this screen is on top and accepts clicks.
    #[track_caller]
    pub fn wait_for(&mut self, screen: &str) -> &mut Self {
        self.repeat_until(|game| game.screen() == screen, |game| game.wait(100)).wait(500)
    }

    /// Serves and waits for the wall of `SURE_WIN_CONFIG` to fall.
    pub fn win(&mut self) -> &mut Self {
        self.click(200, 300).wait_for("NextWall")
    }

    /// The id of the top screen.
    pub fn screen(&self) -> String {
        self.app.screen_id().into()
    }

    pub fn is_in_play(&self) -> bool {
        self.app.is_in_play()
    }

    fn labelled_frame(&mut self) -> Frame {
        let mut frame = Frame::default();
        frame.labels = Some(Vec::new());
        self.app.draw(&mut frame);
        frame
    }

    pub fn labels(&mut self) -> Vec<Label> {
        self.labelled_frame().labels.unwrap()
    }

    /// All the text on the screen.
    pub fn text(&mut self) -> String {
        self.labels().into_iter().map(|label| label.text).collect::<Vec<_>>().join(" ")
    }

    /// The centre of the last-drawn label whose text is exactly `text`.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (i32, i32) {
        let labels = self.labels();
        let Some(label) = labels.iter().rfind(|label| label.text == text) else {
            panic!("no {text:?} in {:?}", self.text());
        };
        (label.x, label.y)
    }

    /// Moves the focus to a menu item with the arrow keys.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..50 {
            let (x, y) = self.find(label);
            match self.labelled_frame().focus {
                Some(focus) if focus.contains((x, y)) => return self,
                Some(focus) if focus.contains((focus.x, y)) => self.press(&[Key::RIGHT]),
                _ => self.press(&[Key::DOWN]),
            };
        }
        panic!("the keys do not reach {label:?}");
    }

    /// Chooses a menu item with the keys.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).press(&[Key::ENTER])
    }

    #[track_caller]
    pub fn click_on(&mut self, label: &str) -> &mut Self {
        let (x, y) = self.find(label);
        self.click(x, y)
    }

    /// Pauses, and chooses from the pause screen.
    #[track_caller]
    pub fn pause_and(&mut self, label: &str) -> &mut Self {
        self.press(&[Key::ESCAPE]).choose(label)
    }

    /// Starts the program again, and resumes the one saved run.
    #[track_caller]
    pub fn restart_and_continue(&mut self) -> &mut Self {
        self.restart(Start::Title);
        assert_eq!(self.choose("Continue").screen(), "Paused");
        self.choose("Resume")
    }

    pub fn frame(&mut self) -> Pixels {
        Pixels::of(Size::default(), |frame| self.app.draw(frame))
    }

    pub fn count(&mut self, color: Color) -> usize {
        let frame = self.frame();
        (0..frame.size().height).flat_map(|y| frame.row(y)).filter(|&&pixel| pixel == color).count()
    }

    pub fn notice(&self) -> Option<String> {
        self.app.cx.notices.shown(false).map(|notice| notice.text.translated())
    }

    /// Writes a file into the player's folder.
    pub fn put(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        path
    }

    /// Drops a set on the window, and plays it without keeping it.
    pub fn drop_set(&mut self, name: &str, text: &str) -> &mut Self {
        self.app.open(&[self.put(name, text)]);
        if self.screen() == "KeepSet" {
            self.tap_without_waiting(Key::ESCAPE);
        }
        self
    }

    /// Writes the config, and waits until the game has read it.
    pub fn save_config(&mut self, text: &str) -> &mut Self {
        self.put("config.toml", text);
        self.wait(500)
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.home.path().join(name).exists()
    }

    /// The files of the saved runs and the drafts.
    pub fn save_files(&self) -> Vec<PathBuf> {
        let save_entries = fs::read_dir(self.paths.saves()).into_iter().flatten();
        save_entries
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().unwrap() == "json")
            .collect()
    }

    /// The game state in Arcade's save file.
    pub fn saved_arcade(&self) -> Arcade {
        let save: serde_json::Value = self.file("saves/arcade.json").parse().unwrap();
        serde_json::from_value(save["game"]["arcade"].clone()).unwrap()
    }

    /// The game state in the save file of a mode other than Arcade.
    pub fn saved_state<T: serde::de::DeserializeOwned>(&self, mode: &str) -> T {
        let save: serde_json::Value = self.file(&format!("saves/{mode}.json")).parse().unwrap();
        T::deserialize(&save["game"][mode]["state"]).unwrap()
    }

    pub fn entries(&self) -> Vec<Entry> {
        scores::read(&self.file("highscores.txt"), &modes::tables()).0
    }

    /// The names and scores on disk.
    pub fn scores(&self) -> Vec<String> {
        self.entries().iter().map(|entry| format!("{} {}", entry.name, entry.score)).collect()
    }

    pub fn sounds_played(&mut self) -> usize {
        self.app
            .cx
            .outputs
            .drain(..)
            .filter(|output| matches!(output, PlatformRequest::Play(_)))
            .count()
    }
}
