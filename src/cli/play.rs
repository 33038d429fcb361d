//! `brickout`, `brickout FILE` and `brickout play`: the window.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::common::{Failure, seed_or_fresh, skill_parser, warn};
use super::levels::Selection;
use super::perks::TowerChoice;
use crate::app::{App, Start};
use crate::modes::{self, IfSaved, MODES, ModeInfo, PlayOptions, Player};
use crate::platform;
use crate::rules::brickout::bot::Skill;
use crate::rules::seats::{MAX_SEATS, Party};
use crate::store::{Paths, Problems};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = PossibleValuesParser::new(MODES.iter().map(|mode| mode.id)))]
    game: String,
    /// Start the random numbers here, to play the same game again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the bot play; its runs are never recorded
    #[arg(long)]
    autoplay: bool,
    /// Which bot plays, in a game that has several
    #[arg(long, requires = "autoplay", value_parser = skill_parser())]
    skill: Option<Skill>,
    /// Two paddles on one court, in arcade or tower
    #[arg(long)]
    coop: bool,
    /// Two to four players in turns, in arcade
    #[arg(long, value_name = "N", conflicts_with = "coop", value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64))]
    players: Option<u8>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    tower: TowerChoice,
}

pub fn run(arguments: &Arguments, paths: Paths) -> Result<(), Failure> {
    let mode = modes::find(&arguments.game).ok_or(Failure::Usage("there is no such game."))?;
    let player = if arguments.autoplay { Player::Bot } else { Player::Human };
    if mode.id != modes::tower::INFO.id {
        arguments.tower.must_be_empty()?;
    }
    let party = match arguments.players {
        Some(seats @ 2..) => Party::Turns(seats.into()),
        _ if arguments.coop => Party::Coop,
        _ => Party::Alone,
    };
    if !(mode.takes_party)(party) {
        return Err(Failure::Usage("--coop is for arcade and tower, and --players for arcade."));
    }
    let options = PlayOptions {
        player,
        party,
        skill: arguments.skill.unwrap_or_default(),
        levels: None,
        if_saved: IfSaved::Ask,
        daily: arguments.tower.daily(),
        perks: arguments.tower.perks.clone(),
    };
    play(mode, options, &arguments.selection, arguments.seed, paths)
}

/// `brickout FILE`
pub fn file(file: PathBuf, paths: Paths) -> Result<(), Failure> {
    let selection = Selection { levels: Some(file), ..Selection::default() };
    play(&modes::arcade::INFO, PlayOptions::default(), &selection, None, paths)
}

fn play(
    mode: &'static ModeInfo,
    mut options: PlayOptions,
    selection: &Selection,
    seed: Option<u64>,
    paths: Paths,
) -> Result<(), Failure> {
    if !mode.plays_levels {
        selection.must_be_empty()?;
        return open(paths, Start::Play(mode, options), seed, &Problems::default());
    }
    let (opened, index) = selection.open(&paths)?;
    let Some(index) = opened.set.playable_from(index.unwrap_or(0)) else {
        let level = selection.level.unwrap_or(1);
        let cause = format!(
            "no level from {level} on has a brick to destroy. Choose another, or add some."
        );
        return Err(Failure::from_cause(opened.problem(cause)));
    };
    let problems = opened.problems.clone();
    options.levels = Some((opened, index));
    open(paths, Start::Play(mode, options), seed, &problems)
}

/// Opens the window, with any `problems` in its banner.
pub fn open(
    paths: Paths,
    start: Start,
    seed: Option<u64>,
    problems: &Problems,
) -> Result<(), Failure> {
    let result = platform::run(|| {
        let mut app = App::new(paths, start, seed_or_fresh(seed), warn, platform::decode_wav);
        app.cx.notices.report(problems);
        app
    });
    result.map_err(Failure::from_cause)
}
