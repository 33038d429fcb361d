//! Measures Brickout and the two LBreakout games from outside, all in the same way, and prints a
//! table. `scripts/bench` runs it on a display of its own.

mod desktop;
mod subject;

use std::error::Error;
use std::path::PathBuf;

use desktop::Desktop;
use subject::{Figures, Subject};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 3;
/// The peers are also tried without emulated OpenGL, and get the better figure of the two ways.
const SOFTWARE: &[(&str, &str)] =
    &[("SDL_RENDER_DRIVER", "software"), ("SDL_FRAMEBUFFER_ACCELERATION", "0")];

const PEERS: [Subject; 2] = [
    Subject {
        program: "/usr/games/lbreakouthd",
        // A window instead of the whole display.
        file: (".lbreakouthd/lbreakouthd.conf", "mode=1\n"),
        way_to_play: &[(0.07, 0.49), (0.07, 0.435)],
        paddle_height: 0.933,
    },
    Subject {
        program: "/usr/games/lbreakout2",
        file: ("unused", ""),
        way_to_play: &[(0.28, 0.565), (0.28, 0.582)],
        paddle_height: 0.935,
    },
];

/// With lives enough for a pointer that ignores the ball.
const LIVES: (&str, &str) = ("config.toml", "classic.balls = 99\narcade.lives = 99\n");
const MODES: [Subject; 2] = [
    Subject {
        program: "target/release/brickout",
        file: LIVES,
        way_to_play: &[(0.5, 0.39)],
        paddle_height: 0.902,
    },
    Subject {
        program: "target/release/brickout",
        file: LIVES,
        way_to_play: &[(0.5, 0.455), (0.15, 0.2)],
        paddle_height: 0.894,
    },
];

/// The name, unit and goal of each of the `Figures`.
const ROWS: [(&str, &str, f64); 6] = [
    ("Start to first picture", "ms", 1.0),
    ("Processor on the title screen", "%", 0.25),
    ("Processor in play", "%", 0.3),
    ("Peak memory", "MiB", 0.33),
    ("Pointer to pixels, before the serve", "ms", 1.0),
    ("Pointer to pixels, with a ball in play", "ms", 1.0),
];

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn medians(subject: &Subject, variables: &[(&str, &str)], desktop: &Desktop) -> Result<Figures> {
    let runs =
        (0..RUNS).map(|_| subject.measure(variables, desktop)).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|row| median(runs.iter().map(|run| run[row]).collect())))
}

fn main() -> Result<()> {
    let pixels = PathBuf::from(std::env::args_os().nth(1).ok_or("name the file of Xvfb's pixels")?);
    let desktop = Desktop::connect(&pixels)?;
    let mut columns: Vec<Figures> = Vec::new();
    for peer in &PEERS {
        let (usual, software) = (medians(peer, &[], &desktop)?, medians(peer, SOFTWARE, &desktop)?);
        columns.push(std::array::from_fn(|row| usual[row].min(software[row])));
    }
    for mode in &MODES {
        columns.push(medians(mode, &[], &desktop)?);
    }

    println!("| | LBreakoutHD | LBreakout2 | Classic | Arcade | Worse mode ÷ better peer | Goal |");
    println!("|---|---|---|---|---|---|---|");
    for (row, (name, unit, goal)) in ROWS.into_iter().enumerate() {
        let cells: Vec<_> =
            columns.iter().map(|column| format!("{:.2} {unit}", column[row])).collect();
        let ratio = columns[2][row].max(columns[3][row]) / columns[0][row].min(columns[1][row]);
        println!("| {name} | {} | {ratio:.2} | {goal:.2} |", cells.join(" | "));
    }
    Ok(())
}
