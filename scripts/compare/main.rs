//! Measures Brickout and the two LBreakout games from outside, all in the same way, and prints a
//! table. `scripts/bench` runs it on a display of its own.

mod desktop;
mod subject;

use std::error::Error;
use std::path::Path;

use desktop::Desktop;
use subject::{Subject, Variables};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Measure = fn(&Subject, Variables, &Desktop) -> Result<Vec<f64>>;
/// The name, unit and goal of a figure.
type Row = (&'static str, &'static str, f64);

const RUNS: usize = 3;
/// The other games are also run without emulated OpenGL, and the better figure of the two is used.
const PEER_WAYS: &[Variables] =
    &[&[], &[("SDL_RENDER_DRIVER", "software"), ("SDL_FRAMEBUFFER_ACCELERATION", "0")]];

const LBREAKOUT_HD: Subject = Subject {
    name: "LBreakoutHD",
    program: "/usr/games/lbreakouthd",
    // Configure a window instead of full screen.
    file: (".lbreakouthd/lbreakouthd.conf", "mode=1\n"),
    arguments_to_play: &[],
    clicks_to_play: &[(0.07, 0.49), (0.07, 0.435)],
    paddle_height: 0.933,
};

const LBREAKOUT_2: Subject = Subject {
    name: "LBreakout2",
    program: "/usr/games/lbreakout2",
    file: NO_FILE,
    arguments_to_play: &[],
    clicks_to_play: &[(0.28, 0.565), (0.28, 0.582)],
    paddle_height: 0.935,
};

const CLASSIC: Subject = Subject {
    name: "Classic",
    program: "target/release/brickout",
    // Give enough lives to survive a pointer that ignores the ball.
    file: ("config.toml", "classic.balls = 99\narcade.lives = 99\nwindow.widen = false\n"),
    arguments_to_play: &["play", "classic"],
    clicks_to_play: &[],
    paddle_height: 0.902,
};

const ARCADE: Subject = Subject {
    name: "Arcade",
    arguments_to_play: &["play", "arcade"],
    paddle_height: 0.894,
    ..CLASSIC
};

const TOWER: Subject = Subject {
    name: "Tower",
    arguments_to_play: &["play", "tower", "--seed", "1", "--perks", "spare,spare,spare"],
    ..ARCADE
};

const NO_FILE: (&str, &str) = ("unused", "");
const WIDENED: (&str, &str) = ("config.toml", "arcade.lives = 99\n");
const FULL_SCREEN: (&str, &str) = ("config.toml", "window.fullscreen = true\narcade.lives = 99\n");

const WINDOW_ROWS: &[Row] = &[
    ("Start to first picture", "ms", 1.0),
    ("Processor on the title screen", "%", 0.35),
    ("Processor in play", "%", 0.3),
    ("Peak memory", "MiB", 0.3),
    ("Pointer to pixels, before the serve", "ms", 0.8),
    ("Pointer to pixels, with a ball in play", "ms", 0.8),
];
const FULL_SCREEN_ROWS: &[Row] = &[("Processor in play", "%", 0.07), ("Peak memory", "MiB", 0.18)];

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// Measures the games in turn, so that a slow period on the machine affects them all. `others`
/// are listed too, but the goals are not for them.
fn compare(
    peers: &[Subject],
    ours: &[Subject],
    others: &[Subject],
    rows: &[Row],
    measure: Measure,
    desktop: &Desktop,
) -> Result<()> {
    let subjects: Vec<_> = peers.iter().chain(ours).chain(others).collect();
    // For each subject and each row, the figures of all runs.
    let mut figures = vec![vec![Vec::new(); rows.len()]; subjects.len()];
    for _ in 0..RUNS {
        for (index, subject) in subjects.iter().enumerate() {
            let ways = if index < peers.len() { PEER_WAYS } else { &PEER_WAYS[..1] };
            let runs = ways
                .iter()
                .map(|way| measure(subject, way, desktop))
                .collect::<Result<Vec<_>>>()?;
            for (row, values) in figures[index].iter_mut().enumerate() {
                values.push(runs.iter().map(|run| run[row]).fold(f64::MAX, f64::min));
            }
        }
    }

    let names: Vec<_> = subjects.iter().map(|subject| subject.name).collect();
    println!("| | {} | Worst mode ÷ best peer | Goal |", names.join(" | "));
    println!("|{}", "---|".repeat(names.len() + 3));
    for (row, (name, unit, goal)) in rows.iter().enumerate() {
        let medians: Vec<_> = figures.iter().map(|it| median(it[row].clone())).collect();
        print!("| {name}, {unit} |");
        for (values, median) in figures.iter().map(|it| &it[row]).zip(&medians) {
            let [least, most] =
                [f64::min, f64::max].map(|pick| values.iter().copied().fold(*median, pick));
            let places = if *median < 10.0 { 2 } else { 1 };
            print!(" {median:.places$} ({least:.places$}–{most:.places$}) |");
        }
        let theirs = &medians[..peers.len()];
        let own = &medians[peers.len()..][..ours.len()];
        let ratio = own.iter().copied().fold(0.0, f64::max)
            / theirs.iter().copied().fold(f64::MAX, f64::min);
        println!(" {ratio:.3} | {goal:.2} |");
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [pixels, table] = &arguments[..] else {
        return Err("name the file of Xvfb's pixels, and then 'window' or 'full-screen'".into());
    };
    let desktop = Desktop::connect(Path::new(pixels))?;
    if table == "window" {
        compare(
            &[LBREAKOUT_HD, LBREAKOUT_2],
            &[CLASSIC, ARCADE, TOWER],
            &[
                Subject { name: "Arcade, widened", file: WIDENED, ..ARCADE },
                Subject { name: "Tower, widened", file: WIDENED, ..TOWER },
            ],
            WINDOW_ROWS,
            Subject::measure,
            &desktop,
        )
    } else {
        let ours = [ARCADE, TOWER].map(|mode| Subject { file: FULL_SCREEN, ..mode });
        let peers = [Subject { file: NO_FILE, ..LBREAKOUT_HD }];
        compare(&peers, &ours, &[], FULL_SCREEN_ROWS, Subject::measure_play, &desktop)
    }
}
