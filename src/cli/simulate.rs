//! `brickout simulate`: the built-in player on the real rules, as fast as it can go.

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, seed_or_fresh, write_json};
use crate::formats::config::Settings;
use crate::rules::brickout::classic::{AutoPlayer, Classic, ClassicRules, Event, Phase};
use crate::rules::brickout::{Ball, Touch};

const HOUR_MS: u32 = 3_600_000;

/// The games that can be simulated.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Classic,
}

#[derive(clap::Args)]
pub struct Arguments {
    game: Game,
    /// The seed of the first game; each further game adds one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// Also print a line for each serve, bounce and lost ball
    #[arg(long)]
    trace: bool,
}

/// The line for one touch of the ball.
#[derive(Serialize)]
struct Trace {
    event: Touch,
    ms: u32,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    bricks_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    paddle_x: Option<f64>,
}

/// The last line of a game.
#[derive(Serialize)]
struct End {
    event: &'static str,
    seed: u64,
    outcome: &'static str,
    ms: u32,
    bricks: u32,
    balls_lost: u32,
}

pub fn run(
    arguments: &Arguments,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let first_seed = seed_or_fresh(arguments.seed);
    for index in 0..arguments.games {
        let end = match arguments.game {
            Game::Classic => play(
                settings.classic_rules(),
                first_seed.wrapping_add(index),
                arguments.trace,
                out,
            )?,
        };
        write_json(out, &end)?;
    }
    Ok(())
}

fn play(rules: ClassicRules, seed: u64, is_traced: bool, out: &mut impl Write) -> io::Result<End> {
    let (mut game, mut player) = (Classic::new(rules, seed), AutoPlayer::new(seed));
    let (mut ms, mut balls_lost, mut bricks_left) = (0, 0, game.bricks().left());
    let mut events = Vec::new();
    let outcome = loop {
        match game.phase() {
            Phase::Cleared => break "won",
            Phase::Over => break "lost",
            _ if ms == HOUR_MS => break "timeout",
            Phase::Ready | Phase::InPlay => ms += 1,
        }
        game.tick(player.command(&game), &mut events);
        for event in events.drain(..) {
            let Event::Ball(event, Ball { centre, velocity, .. }) = event else {
                bricks_left -= 1;
                continue;
            };
            balls_lost += u32::from(event == Touch::Lost);
            if is_traced {
                let paddle_x = (event == Touch::Paddle).then_some(game.paddle().x);
                write_json(
                    out,
                    &Trace {
                        event,
                        ms,
                        x: centre.x,
                        y: centre.y,
                        vx: velocity.x,
                        vy: velocity.y,
                        bricks_left,
                        paddle_x,
                    },
                )?;
            }
        }
    };
    Ok(End { event: "end", seed, outcome, ms, bricks: game.destroyed(), balls_lost })
}
