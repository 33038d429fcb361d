//! `brickout` and `brickout play`: the window.

use super::{Failure, seed_or_fresh, warn};
use crate::app::{App, Start};
use crate::platform;
use crate::screens::Player;
use crate::store::Paths;

/// The games that have a screen.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Classic,
    Strikeout,
}

#[derive(clap::Args)]
pub struct Arguments {
    game: Game,
    /// Start the random numbers here, to play the same game again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the built-in player play; its runs are never recorded
    #[arg(long)]
    autoplay: bool,
}

pub fn run(arguments: &Arguments, paths: Paths) -> Result<(), Failure> {
    let player = if arguments.autoplay { Player::BuiltIn } else { Player::Person };
    let start = match arguments.game {
        Game::Classic => Start::Classic(player),
        Game::Strikeout => Start::StrikeOut(player),
    };
    open(paths, start, arguments.seed)
}

pub fn open(paths: Paths, start: Start, seed: Option<u64>) -> Result<(), Failure> {
    platform::run(|| App::new(paths, start, seed_or_fresh(seed), warn)).map_err(Failure::from_cause)
}
