//! A desktop of its own for each test: Xvfb, a window manager, and real mouse and key events.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::home::{Home, finish};

pub const SCREEN: (i32, i32) = (1280, 1000);
pub const WHITE: u32 = 0xffffff;
pub const PADDLE: u32 = 0xc8d2ff;
pub const ACCENT: u32 = 0xffd830;
pub const GOOD_NEWS: u32 = 0x68e888;
pub const BAD_NEWS: u32 = 0xff6070;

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

/// Asks again and again until there is an answer. The limit is for a broken game, not a slow one.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < Duration::from_secs(40), "never saw: {what}");
        sleep(Duration::from_millis(15));
    }
}

/// What the window showed at one moment.
#[derive(PartialEq)]
pub struct Shot {
    pub width: i32,
    pub pixels: Vec<u32>,
}

impl Shot {
    pub fn count(&self, color: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color).count()
    }

    /// The middle of the box around all pixels of a colour.
    pub fn find(&self, color: u32) -> Option<(i32, i32)> {
        let places = || {
            (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel == color).map(|(index, _)| index)
        };
        let middle = |along: &dyn Fn(i32) -> i32| {
            Some((places().map(along).min()? + places().map(along).max()? + 1) / 2)
        };
        middle(&|index| index % self.width).zip(middle(&|index| index / self.width))
    }

    /// Whether a dialog's title of this colour is up.
    pub fn has_title(&self, color: u32) -> bool {
        self.count(color) > 1500
    }
}

/// The game on a display. The fields end in this order.
pub struct Desktop {
    pub game: Option<Process>,
    others: Vec<Process>,
    pub window: String,
    display: String,
    pub home: Home,
}

impl Desktop {
    /// A display with no window manager and no game.
    pub fn bare(config: &str) -> Self {
        let home = Home::with("config.toml", config);
        let size = format!("{}x{}x24", SCREEN.0, SCREEN.1);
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
                &size,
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
            home,
        };
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    pub fn managed(config: &str) -> Self {
        let mut desktop = Self::bare(config);
        let ready = desktop.home.path("ready");
        desktop.start("openbox", &["--startup", &format!("touch '{}'", ready.display())]);
        eventually("the window manager", || ready.exists().then_some(()));
        desktop
    }

    pub fn playing(config: &str, arguments: &str) -> Self {
        let mut desktop = Self::managed(config);
        desktop.launch(arguments, &[]);
        desktop
    }

    pub fn launch(&mut self, arguments: &str, variables: &[(&str, &str)]) {
        self.spawn(self.home.command(arguments).envs(variables.iter().copied()));
        self.window = self.find_window("^Brickout$");
        self.see("a first picture", |shot| shot.count(0x0a0c18) > 1000 || shot.count(PADDLE) > 200);
    }

    /// Starts the game, and does not wait for it.
    pub fn spawn(&mut self, command: &mut Command) {
        let errors = fs::File::create(self.home.path("errors")).unwrap();
        self.game =
            Some(Process(command.env("DISPLAY", &self.display).stderr(errors).spawn().unwrap()));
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

    /// Waits until a result has stopped ignoring clicks.
    pub fn read_result(&self) {
        sleep(Duration::from_millis(800));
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
        let screen = file[file.len() - (SCREEN.0 * SCREEN.1 * 4) as usize..].as_chunks().0;
        let pixel = |x, y| {
            screen
                .get((y * SCREEN.0 + x) as usize)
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
        eventually(what, || Some(self.shot()).filter(&is_there))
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
        let first = eventually("a ball", || self.shot().find(WHITE));
        eventually("the ball move", || self.shot().find(WHITE).filter(|&place| place != first));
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
