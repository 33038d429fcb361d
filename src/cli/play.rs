//! `brickout`, `brickout FILE` and `brickout play`: the window.

use std::path::PathBuf;

use super::levels::Selection;
use super::{Failure, seed_or_fresh, warn};
use crate::app::{App, Start};
use crate::platform;
use crate::screens::Player;
use crate::store::Paths;

/// The games that have a screen.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Classic,
    Arcade,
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
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, paths: Paths) -> Result<(), Failure> {
    let player = if arguments.autoplay { Player::Bot } else { Player::Human };
    let start = match arguments.game {
        Game::Classic => arguments.selection.must_be_empty().map(|()| Start::Classic(player)),
        Game::Arcade => arcade(player, &arguments.selection, &paths),
        Game::Strikeout => arguments.selection.must_be_empty().map(|()| Start::StrikeOut(player)),
    };
    open(paths, start?, arguments.seed)
}

/// `brickout FILE`
pub fn file(file: PathBuf, paths: Paths) -> Result<(), Failure> {
    let start = arcade(Player::Human, &Selection { levels: Some(file), level: None }, &paths)?;
    open(paths, start, None)
}

fn arcade(player: Player, selection: &Selection, paths: &Paths) -> Result<Start, Failure> {
    let (opened, index) = selection.open(paths)?;
    match opened.set.playable_from(index.unwrap_or(0)) {
        Some(index) => Ok(Start::Arcade(player, opened, index)),
        None => Err(Failure::Message(format!(
            "{}: no level from {} on has a brick to destroy. Choose another, or add some.",
            opened.path.display(),
            selection.level.unwrap_or(1),
        ))),
    }
}

pub fn open(paths: Paths, start: Start, seed: Option<u64>) -> Result<(), Failure> {
    platform::run(|| App::new(paths, start, seed_or_fresh(seed), warn)).map_err(Failure::from_cause)
}
