//! One run of one game: from its start, through its menu, into play.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::desktop::{Area, Desktop};
use crate::{Result, median};

const WATCH: Duration = Duration::from_secs(4);
const TIMEOUT: Duration = Duration::from_secs(20);
/// The pause between two reads of the pixels, so that polling does not take a core from the game.
const GLANCE: Duration = Duration::from_micros(30);
const MOVES: u32 = 31;
/// How many starts are timed, because one can take twice as long as the next.
const STARTS: u32 = 9;

/// Environment variables.
pub type Variables = &'static [(&'static str, &'static str)];

/// A game, and how to get it to play.
pub struct Subject {
    pub name: &'static str,
    pub program: &'static str,
    /// The name and contents of the only file in the game's home folder.
    pub file: (&'static str, &'static str),
    pub arguments_to_play: &'static [&'static str],
    /// Where to click to get from the first screen into play, in fractions of the window.
    pub clicks_to_play: &'static [(f64, f64)],
    pub paddle_height: f64,
}

/// A running game, whose process is killed when this is dropped.
struct Running {
    process: Child,
    _home: TempDir,
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Running {
    /// The percentage of a core that the game's threads use while `meanwhile` runs.
    fn load(&self, meanwhile: impl FnOnce() -> Result<()>) -> Result<f64> {
        let (start, before) = (Instant::now(), self.busy_ns()?);
        meanwhile()?;
        Ok(100.0 * (self.busy_ns()? - before) / start.elapsed().as_nanos() as f64)
    }

    fn busy_ns(&self) -> Result<f64> {
        let of_thread = |thread: fs::DirEntry| {
            first_number(&fs::read_to_string(thread.path().join("schedstat"))?)
        };
        fs::read_dir(format!("/proc/{}/task", self.process.id()))?.flatten().map(of_thread).sum()
    }

    fn peak_mebibytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        Ok(first_number(status.split_once("VmHWM:").ok_or("the game has ended")?.1)? / 1024.0)
    }
}

fn first_number(text: &str) -> Result<f64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}

/// The milliseconds from `start` until `has_happened` is true, or `None` after `timeout`.
fn time_until(
    start: Instant,
    timeout: Duration,
    has_happened: impl Fn() -> Result<bool>,
) -> Result<Option<f64>> {
    while start.elapsed() < timeout {
        if has_happened()? {
            return Ok(Some(start.elapsed().as_secs_f64() * 1000.0));
        }
        sleep(GLANCE);
    }
    Ok(None)
}

impl Subject {
    /// Starts the game in a new home folder, and returns it with the time to its first picture.
    fn start(
        &self,
        arguments: &[&str],
        variables: Variables,
        desktop: &Desktop,
    ) -> Result<(Running, f64)> {
        let home = tempfile::tempdir()?;
        let file = home.path().join(self.file.0);
        fs::create_dir_all(file.parent().unwrap_or(home.path()))?;
        fs::write(file, self.file.1)?;
        desktop.point_at((0, 0))?;
        sleep(Duration::from_millis(500));

        let mut command = Command::new(self.program);
        command
            .args(arguments)
            .envs(variables.iter().copied())
            .env("HOME", home.path())
            .env("BRICKOUT_HOME", home.path());
        let start = Instant::now();
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let game = Running { process, _home: home };
        Ok((game, time_until(start, TIMEOUT, || has_picture(desktop))?.ok_or("no picture came")?))
    }

    /// Measures start time, CPU use on the title and in play, memory, and pointer latency without
    /// and with a ball.
    pub fn measure(&self, variables: Variables, desktop: &Desktop) -> Result<Vec<f64>> {
        let starts = (0..STARTS).map(|_| self.start(&[], variables, desktop).map(|(_, time)| time));
        let first_picture = median(starts.collect::<Result<_>>()?);
        let (title, _) = self.start(&[], variables, desktop)?;
        sleep(Duration::from_secs(2));
        let on_title = title.load(|| {
            sleep(WATCH);
            Ok(())
        })?;
        drop(title);

        let game = self.start_playing(variables, desktop)?;
        let window = desktop.window()?;
        let before_serve = self.delay(desktop, window, false)?;
        let in_play = game.load(|| wave(desktop))?;
        let with_ball = self.delay(desktop, window, true)?;
        Ok(vec![first_picture, on_title, in_play, game.peak_mebibytes()?, before_serve, with_ball])
    }

    /// Measures only CPU use in play, and memory.
    pub fn measure_play(&self, variables: Variables, desktop: &Desktop) -> Result<Vec<f64>> {
        let game = self.start_playing(variables, desktop)?;
        Ok(vec![game.load(|| wave(desktop))?, game.peak_mebibytes()?])
    }

    fn start_playing(&self, variables: Variables, desktop: &Desktop) -> Result<Running> {
        let (game, _) = self.start(self.arguments_to_play, variables, desktop)?;
        sleep(Duration::from_secs(1));
        for &place in self.clicks_to_play {
            desktop.point_at(desktop.window()?.at(place))?;
            sleep(Duration::from_millis(300));
            desktop.click()?;
            sleep(Duration::from_millis(700));
        }
        sleep(Duration::from_secs(1));
        desktop.point_at(desktop.window()?.at((0.5, 0.8)))?;
        Ok(game)
    }

    /// The median time from a move of the pointer to a change in the paddle's line of pixels.
    fn delay(&self, desktop: &Desktop, window: Area, serves: bool) -> Result<f64> {
        let mut delays = Vec::new();
        for index in 0..MOVES {
            if serves && index % 3 == 0 {
                desktop.click()?;
            }
            // Vary the wait, so that the moves fall at different points within the game's frames.
            sleep(Duration::from_micros(50_000 + u64::from(index) * 7919 % 17_000));
            let (before, start) = (desktop.line(window, self.paddle_height)?, Instant::now());
            desktop.nudge(if index % 2 == 0 { 30 } else { -30 })?;
            let has_changed = || Ok(desktop.line(window, self.paddle_height)? != before);
            delays.extend(time_until(start, Duration::from_millis(200), has_changed)?);
        }
        if delays.len() < MOVES as usize / 2 {
            return Err(format!("{}'s paddle does not follow the pointer", self.program).into());
        }
        Ok(median(delays))
    }
}

/// Whether the screen has more colours than a bare desktop with an empty window on it.
fn has_picture(desktop: &Desktop) -> Result<bool> {
    let lines = [0.3, 0.35, 0.4, 0.45, 0.5].map(|down| desktop.line(desktop.screen, down));
    let pixels = lines.into_iter().collect::<Result<Vec<_>>>()?.concat();
    let mut colors: Vec<_> = pixels.chunks(4).collect();
    colors.dedup();
    Ok(BTreeSet::from_iter(colors).len() > 8)
}

/// Moves the pointer to and fro a hundred times a second, and serves again and again.
fn wave(desktop: &Desktop) -> Result<()> {
    let start = Instant::now();
    for step in 0..WATCH.as_millis() as u32 / 10 {
        desktop.nudge(if (step + 20) / 40 % 2 == 0 { 3 } else { -3 })?;
        if step % 15 == 0 {
            desktop.hold_button(step % 30 == 0)?;
        }
        sleep(
            (start + Duration::from_millis(10) * (step + 1))
                .saturating_duration_since(Instant::now()),
        );
    }
    desktop.hold_button(false)
}
