//! A private X11 desktop for each test: Xvfb, a window manager, and real mouse and key events.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::home::{TempHome, run_to_completion};

pub const DISPLAY_SIZE: (i32, i32) = (1280, 1000);
pub const WHITE: u32 = 0xffffff;
pub const PADDLE_COLOR: u32 = 0xc8d2ff;

/// A child process that is killed when this value is dropped.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            // Send SIGTERM first, so that Xvfb deletes its socket.
            _ = Command::new("kill").arg(self.0.id().to_string()).status();
            sleep(Duration::from_millis(50));
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }
}

/// Calls `probe` repeatedly until it returns `Some`, for at most `limit`.
fn poll_for<T>(limit: Duration, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < limit {
        if let Some(answer) = probe() {
            return Some(answer);
        }
        sleep(Duration::from_millis(15));
    }
    None
}

/// Polls until `probe` returns `Some`. Panics after 90 seconds, which is ample even on a slow
/// machine.
#[track_caller]
pub fn eventually<T>(description: &str, probe: impl FnMut() -> Option<T>) -> T {
    let Some(answer) = poll_for(Duration::from_secs(90), probe) else {
        panic!("never saw: {description}")
    };
    answer
}

/// The game's topmost screen, as the game logs it when `BRICKOUT_SCREEN_LOG` is set.
#[derive(Default, Deserialize)]
pub struct ScreenLogEntry {
    pub name: String,
    /// The width and height of the game's picture, which is scaled to fill the window.
    pub size: [i32; 2],
    is_fading_in: bool,
    labels: Vec<DrawnText>,
}

#[derive(Deserialize)]
struct DrawnText {
    text: String,
    x: i32,
    y: i32,
}

impl ScreenLogEntry {
    pub fn shows_text(&self, text: &str) -> bool {
        let texts: Vec<_> = self.labels.iter().map(|label| label.text.as_str()).collect();
        texts.join(" ").contains(text)
    }
}

/// A virtual display with the game on it. Fields drop in order, so the game stops before the X
/// server.
pub struct Desktop {
    pub game: Option<ChildGuard>,
    other_processes: Vec<ChildGuard>,
    pub window_id: String,
    pub display_name: String,
    pub display_size: (i32, i32),
    pub home: TempHome,
}

impl Drop for Desktop {
    /// If the test failed, prints the screens that the game showed and its error output.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let screen_log = self.home.read("screens");
            let screens = screen_log.lines().filter_map(|line| serde_json::from_str(line).ok());
            let mut screen_names: Vec<_> =
                screens.map(|screen: ScreenLogEntry| screen.name).collect();
            screen_names.dedup();
            eprintln!("screens: {screen_names:?}\nerrors: {}", self.home.read("errors"));
        }
    }
}

impl Desktop {
    /// Starts a virtual display with no window manager and no game.
    pub fn without_window_manager(size: (i32, i32), config: &str) -> Self {
        let home = TempHome::with_file("config.toml", config);
        let mut x_server = home.isolated_command("Xvfb");
        x_server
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
        let mut x_server = ChildGuard(
            x_server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("scripts/test installs Xvfb"),
        );
        let display_number =
            BufReader::new(x_server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Self {
            game: None,
            other_processes: vec![x_server],
            window_id: String::new(),
            display_name: format!(":{display_number}"),
            display_size: size,
            home,
        };
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    pub fn with_window_manager(config: &str) -> Self {
        Self::with_window_manager_at_size(DISPLAY_SIZE, config)
    }

    pub fn with_window_manager_at_size(size: (i32, i32), config: &str) -> Self {
        let mut desktop = Self::without_window_manager(size, config);
        desktop.start_window_manager();
        desktop
    }

    pub fn start_window_manager(&mut self) {
        let ready_marker = self.home.path("ready");
        self.start_program(
            "openbox",
            &["--startup", &format!("touch '{}'", ready_marker.display())],
        );
        eventually("the window manager", || ready_marker.exists().then_some(()));
    }

    pub fn with_game_running(config: &str, arguments: &str) -> Self {
        let mut desktop = Self::with_window_manager(config);
        desktop.launch(arguments, &[]);
        desktop
    }

    pub fn launch(&mut self, arguments: &str, variables: &[(&str, &str)]) {
        self.spawn(self.home.command(arguments).envs(variables.iter().copied()));
        self.window_id = self.find_window("^Brickout$");
        eventually("a first picture", || (!self.screen().name.is_empty()).then_some(()));
    }

    /// Starts the game, and does not wait for it.
    pub fn spawn(&mut self, command: &mut Command) {
        let [screen_log_file, error_log_file] =
            ["screens", "errors"].map(|name| fs::File::create(self.home.path(name)).unwrap());
        command.env("DISPLAY", &self.display_name).env("BRICKOUT_SCREEN_LOG", "1");
        self.game = Some(ChildGuard(
            command.stdout(screen_log_file).stderr(error_log_file).spawn().unwrap(),
        ));
    }

    pub fn screen(&self) -> ScreenLogEntry {
        let screen_log = self.home.read("screens");
        // Use the last log line that parses, because the very last may be only half written.
        screen_log
            .lines()
            .rev()
            .find_map(|line| serde_json::from_str(line).ok())
            .unwrap_or_default()
    }

    /// Runs `action`, then waits up to two seconds for the game to log a change of screen.
    fn act_and_wait_for_change(&self, action: impl Fn()) {
        let screen_log_size = || fs::metadata(self.home.path("screens")).unwrap().len();
        let log_size_before = screen_log_size();
        action();
        poll_for(Duration::from_secs(2), || (screen_log_size() > log_size_before).then_some(()));
    }

    /// Resumes the game if it is paused, and returns whether it was. The game pauses itself when a
    /// busy machine stalls it.
    fn resume_if_paused(&self) -> bool {
        let is_paused = self.screen().name == "Paused";
        if is_paused {
            self.act_and_wait_for_change(|| self.press_keys("Escape"));
        }
        is_paused
    }

    /// Repeats `action` until `is_done` accepts the current screen. The game may pause at any time,
    /// so the action must be harmless on the pause screen.
    #[track_caller]
    pub fn repeat_until(
        &self,
        description: &str,
        is_done: impl Fn(&ScreenLogEntry) -> bool,
        action: impl Fn(),
    ) {
        eventually(description, || {
            if is_done(&self.screen()) {
                return Some(());
            }
            if !self.resume_if_paused() {
                self.act_and_wait_for_change(&action);
            }
            None
        });
    }

    /// Repeats `action` until the screen of this name is on top.
    #[track_caller]
    pub fn repeat_until_screen(&self, name: &str, action: impl Fn()) {
        self.repeat_until(name, |screen| screen.name == name, action);
    }

    #[track_caller]
    pub fn wait_for_screen(&self, name: &str) {
        self.repeat_until_screen(name, || {});
    }

    /// Clicks at `x`, above any dialog, until the ball is served.
    #[track_caller]
    pub fn serve(&self, x: i32) {
        let is_served =
            |screen: &ScreenLogEntry| screen.name != "Paused" && !screen.shows_text(" to serve");
        self.repeat_until("a serve", is_served, || self.click(x, 60));
    }

    /// Clicks the label with this text if it is shown, after waiting for the screen to finish
    /// fading in.
    pub fn click_label(&self, text: &str) {
        let screen =
            eventually("a screen at rest", || Some(self.screen()).filter(|it| !it.is_fading_in));
        let [.., width, height] = self.window_geometry();
        if let Some(label) = screen.labels.iter().rfind(|label| label.text == text) {
            self.click(label.x * width / screen.size[0], label.y * height / screen.size[1]);
        }
    }

    /// Polls until `probe` returns `Some`, resuming the game whenever it has paused itself.
    #[track_caller]
    pub fn poll_while_playing<T>(&self, description: &str, probe: impl Fn() -> Option<T>) -> T {
        eventually(description, || if self.resume_if_paused() { None } else { probe() })
    }

    /// Waits until the score file is not empty, and returns its text.
    #[track_caller]
    pub fn wait_for_score_file(&self) -> String {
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
    pub fn start_program(&mut self, program: &str, arguments: &[&str]) {
        let mut command = self.home.isolated_command(program);
        command
            .args(arguments)
            .env("DISPLAY", &self.display_name)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.other_processes.insert(0, ChildGuard(command.spawn().unwrap()));
    }

    pub fn stop_last_program(&mut self) {
        self.other_processes.remove(0);
    }

    pub fn run_tool(&self, program: &str, arguments: &str) -> String {
        run_to_completion(
            self.home
                .isolated_command(program)
                .args(arguments.split_whitespace())
                .env("DISPLAY", &self.display_name),
            b"",
        )
        .stdout
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.run_tool("xdotool", arguments)
    }

    pub fn press_keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn move_pointer(&self, x: i32, y: i32) {
        let [left, top, ..] = self.window_geometry();
        self.xdotool(&format!("mousemove {} {}", left + x, top + y));
    }

    pub fn click(&self, x: i32, y: i32) {
        self.move_pointer(x, y);
        self.xdotool("click 1");
    }

    /// The window's left, top, width and height.
    pub fn window_geometry(&self) -> [i32; 4] {
        let window_info = self.run_tool("xwininfo", &format!("-id {}", self.window_id));
        let parse_number_after = |name| {
            window_info.lines().find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
        };
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"]
            .map(|name| parse_number_after(name).expect("the window is gone"))
    }

    /// Suspends the game's process for a second, to simulate a very busy machine.
    pub fn suspend_for_a_second(&self) {
        self.send_signal("STOP");
        sleep(Duration::from_secs(1));
        self.send_signal("CONT");
    }

    pub fn send_signal(&self, name: &str) {
        self.run_tool("kill", &format!("-{name} {}", self.game.as_ref().unwrap().0.id()));
    }

    #[track_caller]
    pub fn wait_for_window_size(&self, width: i32, height: i32) {
        eventually(&format!("a window of {width} x {height}"), || {
            (self.window_geometry()[2..] == [width, height]).then_some(())
        });
    }

    /// Closes the window as its close button would, and asserts that the game exits with code 0.
    pub fn close(&mut self) {
        self.run_tool("wmctrl", &format!("-i -c {}", self.window_id));
        assert_eq!(self.exit_code(), Some(0), "{}", self.home.read("errors"));
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        eventually("the exit", || self.game.as_mut().unwrap().0.try_wait().unwrap()).code()
    }
}
