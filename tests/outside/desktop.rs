//! A desktop of its own for each test: Xvfb, a window manager, and real mouse and key events.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::home::{Home, finish};
use crate::shot::Shot;

pub const SCREEN: (i32, i32) = (1280, 1000);
pub const WHITE: u32 = 0xffffff;
pub const PADDLE: u32 = 0xc8d2ff;

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            // Asked to go, Xvfb takes its socket with it.
            _ = Command::new("kill").arg(self.0.id().to_string()).status();
            sleep(Duration::from_millis(50));
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }
}

/// Asks again and again until there is an answer, for at most `limit`.
fn within<T>(limit: Duration, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < limit {
        if let Some(answer) = ask() {
            return Some(answer);
        }
        sleep(Duration::from_millis(15));
    }
    None
}

/// Waits for an answer. The limit is there for a broken game, not for a slow machine.
#[track_caller]
pub fn eventually<T>(what: &str, ask: impl FnMut() -> Option<T>) -> T {
    let Some(answer) = within(Duration::from_secs(90), ask) else { panic!("never saw: {what}") };
    answer
}

/// The top screen, as the game reports it under `BRICKOUT_SCREEN_LOG`.
#[derive(Default, Deserialize)]
pub struct Screen {
    pub name: String,
    /// Of the picture, which fills the window.
    pub size: [i32; 2],
    is_fading_in: bool,
    labels: Vec<Label>,
}

#[derive(Deserialize)]
struct Label {
    text: String,
    x: i32,
    y: i32,
}

impl Screen {
    pub fn shows(&self, text: &str) -> bool {
        let labels: Vec<_> = self.labels.iter().map(|label| label.text.as_str()).collect();
        labels.join(" ").contains(text)
    }
}

/// The game on a display. The fields end in this order.
pub struct Desktop {
    pub game: Option<Process>,
    others: Vec<Process>,
    pub window: String,
    pub display: String,
    size: (i32, i32),
    pub home: Home,
}

impl Drop for Desktop {
    /// A failed test says where the game got to.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = self.home.read("screens");
            let screens = log.lines().filter_map(|line| serde_json::from_str(line).ok());
            let mut names: Vec<_> = screens.map(|screen: Screen| screen.name).collect();
            names.dedup();
            eprintln!("screens: {names:?}\nerrors: {}", self.home.read("errors"));
        }
    }
}

impl Desktop {
    /// A display with no window manager and no game.
    pub fn bare(size: (i32, i32), config: &str) -> Self {
        let home = Home::with("config.toml", config);
        let mut server = home.isolated("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                &format!("{}x{}x24", size.0, size.1),
                "-fbdir",
            ])
            .arg(home.path(""));
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("scripts/test installs Xvfb"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Self {
            game: None,
            others: vec![server],
            window: String::new(),
            display: format!(":{number}"),
            size,
            home,
        };
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    pub fn managed(config: &str) -> Self {
        Self::managed_at(SCREEN, config)
    }

    pub fn managed_at(size: (i32, i32), config: &str) -> Self {
        let mut desktop = Self::bare(size, config);
        desktop.start_window_manager();
        desktop
    }

    pub fn start_window_manager(&mut self) {
        let ready = self.home.path("ready");
        self.start("openbox", &["--startup", &format!("touch '{}'", ready.display())]);
        eventually("the window manager", || ready.exists().then_some(()));
    }

    pub fn playing(config: &str, arguments: &str) -> Self {
        let mut desktop = Self::managed(config);
        desktop.launch(arguments, &[]);
        desktop
    }

    pub fn launch(&mut self, arguments: &str, variables: &[(&str, &str)]) {
        self.spawn(self.home.command(arguments).envs(variables.iter().copied()));
        self.window = self.find_window("^Brickout$");
        eventually("a first picture", || (!self.screen().name.is_empty()).then_some(()));
    }

    /// Starts the game, and does not wait for it.
    pub fn spawn(&mut self, command: &mut Command) {
        let [screens, errors] =
            ["screens", "errors"].map(|name| fs::File::create(self.home.path(name)).unwrap());
        command.env("DISPLAY", &self.display).env("BRICKOUT_SCREEN_LOG", "1");
        self.game = Some(Process(command.stdout(screens).stderr(errors).spawn().unwrap()));
    }

    pub fn screen(&self) -> Screen {
        let log = self.home.read("screens");
        // The last line may be only half written.
        log.lines().rev().find_map(|line| serde_json::from_str(line).ok()).unwrap_or_default()
    }

    /// Does `action`, and gives the game a moment to show that something has changed.
    fn act(&self, action: impl Fn()) {
        let length = || fs::metadata(self.home.path("screens")).unwrap().len();
        let before = length();
        action();
        within(Duration::from_secs(2), || (length() > before).then_some(()));
    }

    /// On a busy machine the game rightly pauses itself after a stall, and a player would resume it.
    fn resume_if_paused(&self) -> bool {
        let is_paused = self.screen().name == "Paused";
        if is_paused {
            self.act(|| self.keys("Escape"));
        }
        is_paused
    }

    /// Repeats `action` until the screen is as wanted. The action may land on the pause screen, so
    /// it must do no harm there.
    #[track_caller]
    pub fn repeat_until(&self, what: &str, is_done: impl Fn(&Screen) -> bool, action: impl Fn()) {
        eventually(what, || {
            if is_done(&self.screen()) {
                return Some(());
            }
            if !self.resume_if_paused() {
                self.act(&action);
            }
            None
        });
    }

    /// Repeats `action` until the screen of this name is on top.
    #[track_caller]
    pub fn reach(&self, name: &str, action: impl Fn()) {
        self.repeat_until(name, |screen| screen.name == name, action);
    }

    #[track_caller]
    pub fn wait_for(&self, name: &str) {
        self.reach(name, || {});
    }

    /// Clicks at `x`, above any dialog, until the ball is served.
    #[track_caller]
    pub fn serve(&self, x: i32) {
        let is_served = |screen: &Screen| screen.name != "Paused" && !screen.shows(" to serve");
        self.repeat_until("a serve", is_served, || self.click(x, 60));
    }

    /// Clicks on a label, if it is there. A new dialog's buttons must first slide into place.
    pub fn click_on(&self, text: &str) {
        let screen =
            eventually("a screen at rest", || Some(self.screen()).filter(|it| !it.is_fading_in));
        let [.., width, height] = self.geometry();
        if let Some(label) = screen.labels.iter().rfind(|label| label.text == text) {
            self.click(label.x * width / screen.size[0], label.y * height / screen.size[1]);
        }
    }

    /// Waits for something to happen in a game that must go on meanwhile.
    #[track_caller]
    pub fn in_play<T>(&self, what: &str, ask: impl Fn() -> Option<T>) -> T {
        eventually(what, || if self.resume_if_paused() { None } else { ask() })
    }

    /// Waits until the score file has a line, and returns the file.
    #[track_caller]
    pub fn scores(&self) -> String {
        eventually("a score", || Some(self.home.read("highscores.txt")).filter(|it| !it.is_empty()))
    }

    pub fn find_window(&self, title: &str) -> String {
        eventually(title, || {
            self.xdotool(&format!("search --onlyvisible --name {title}"))
                .lines()
                .next()
                .map(String::from)
        })
    }

    /// Starts another program on this display.
    pub fn start(&mut self, program: &str, arguments: &[&str]) {
        let mut command = self.home.isolated(program);
        command
            .args(arguments)
            .env("DISPLAY", &self.display)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.others.insert(0, Process(command.spawn().unwrap()));
    }

    pub fn stop_last_started(&mut self) {
        self.others.remove(0);
    }

    pub fn tool(&self, program: &str, arguments: &str) -> String {
        finish(
            self.home
                .isolated(program)
                .args(arguments.split_whitespace())
                .env("DISPLAY", &self.display),
            b"",
        )
        .out
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.tool("xdotool", arguments)
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn point(&self, x: i32, y: i32) {
        let [left, top, ..] = self.geometry();
        self.xdotool(&format!("mousemove {} {}", left + x, top + y));
    }

    pub fn click(&self, x: i32, y: i32) {
        self.point(x, y);
        self.xdotool("click 1");
    }

    /// The window's left, top, width and height.
    pub fn geometry(&self) -> [i32; 4] {
        let about = self.tool("xwininfo", &format!("-id {}", self.window));
        let field = |name| {
            about.lines().find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
        };
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"]
            .map(|name| field(name).expect("the window is gone"))
    }

    pub fn shot(&self) -> Shot {
        let [left, top, width, height] = self.geometry();
        let file = fs::read(self.home.path("Xvfb_screen0")).unwrap();
        // The pixels are the end of the file, after a header of no interest.
        let screen = file[file.len() - (self.size.0 * self.size.1 * 4) as usize..].as_chunks().0;
        let pixel = |x, y| {
            screen
                .get((y * self.size.0 + x) as usize)
                .map_or(0, |&bytes| u32::from_le_bytes(bytes) & WHITE)
        };
        Shot {
            width,
            pixels: (top..top + height)
                .flat_map(|y| (left..left + width).map(move |x| pixel(x, y)))
                .collect(),
        }
    }

    #[track_caller]
    pub fn see(&self, what: &str, is_there: impl Fn(&Shot) -> bool) -> Shot {
        self.in_play(what, || Some(self.shot()).filter(&is_there))
    }

    #[track_caller]
    pub fn see_paddle_at(&self, x: i32) {
        self.see(&format!("the paddle at {x}"), |shot| {
            shot.find(PADDLE).is_some_and(|(seen, _)| seen.abs_diff(x) <= 1)
        });
    }

    /// Waits for the ball to be in two different places.
    #[track_caller]
    pub fn see_ball_move(&self) {
        let first = self.in_play("a ball", || self.shot().find(WHITE));
        self.in_play("the ball move", || self.shot().find(WHITE).filter(|&place| place != first));
    }

    /// Stops the game for a second, as a very busy machine might.
    pub fn stall(&self) {
        self.signal("STOP");
        sleep(Duration::from_secs(1));
        self.signal("CONT");
    }

    pub fn signal(&self, name: &str) {
        self.tool("kill", &format!("-{name} {}", self.game.as_ref().unwrap().0.id()));
    }

    #[track_caller]
    pub fn see_size(&self, width: i32, height: i32) {
        eventually(&format!("a window of {width} x {height}"), || {
            (self.geometry()[2..] == [width, height]).then_some(())
        });
    }

    /// Until then SDL still cuts the pointer's place to the old size.
    #[track_caller]
    pub fn see_court_at_size(&self, width: i32, height: i32) {
        self.see_size(width, height);
        self.see("the court drawn anew", |shot| {
            shot.find(PADDLE).is_some_and(|(_, y)| (height - y).abs_diff(height / 10) < 6)
        });
    }

    /// Closes the window as its button does, and waits for a clean exit.
    pub fn close(&mut self) {
        self.tool("wmctrl", &format!("-i -c {}", self.window));
        assert_eq!(self.exit_code(), Some(0), "{}", self.home.read("errors"));
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        eventually("the exit", || self.game.as_mut().unwrap().0.try_wait().unwrap()).code()
    }
}
