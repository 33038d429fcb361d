//! `brickout`, `brickout FILE` and `brickout play`: the window.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::common::{Failure, seed_or_fresh, skill_parser, warn};
use crate::app::{App, Host, Start};
use crate::modes::{self, IfSaved, MODES, ModeFlags, PlayOptions};
use crate::platform;
use crate::rules::brickout::bot::Skill;
use crate::rules::seats::{MAX_SEATS, Party};
use crate::store::{Paths, languages};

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
    #[arg(long, value_name = "N", conflicts_with = "coop")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64))]
    players: Option<u8>,
    #[command(flatten)]
    mode_flags: ModeFlags,
}

pub fn run(arguments: &Arguments, paths: Paths) -> Result<(), Failure> {
    let mode = modes::find(&arguments.game).ok_or(Failure::usage("there is no such game."))?;
    let mode_flags = arguments.mode_flags.for_mode(mode).map_err(Failure::Usage)?;
    let party = match arguments.players {
        Some(seats @ 2..) => Party::Turns(seats.into()),
        _ if arguments.coop => Party::Coop,
        _ => Party::Alone,
    };
    if !(mode.takes_party)(party) {
        let party_flag = if arguments.coop { "--coop" } else { "--players" };
        let modes_for_party = MODES.iter().filter(|mode| (mode.takes_party)(party));
        let mode_ids: Vec<_> = modes_for_party.map(|mode| mode.id).collect();
        return Err(Failure::Usage(format!(
            "{party_flag} is only for {}.",
            mode_ids.join(" and ")
        )));
    }
    let play_options = PlayOptions {
        bot: arguments.autoplay.then_some(arguments.skill.unwrap_or_default()),
        party,
        if_saved: IfSaved::Ask,
        given_seed: arguments.seed,
    };
    let launch = (mode.launch)(mode_flags, play_options, &paths)?;
    open(paths, Start::Play(launch), arguments.seed)
}

/// Runs `brickout FILE`.
pub fn file(file: PathBuf, paths: Paths) -> Result<(), Failure> {
    let launch = modes::launch_file(file, &paths)?;
    open(paths, Start::Play(launch), None)
}

/// Opens the window, and returns when it is closed.
pub fn open(paths: Paths, start: Start, seed: Option<u64>) -> Result<(), Failure> {
    let host = Host {
        warn,
        decode_wav: platform::decode_wav,
        system_languages: languages::system_languages(),
    };
    let new_app = || App::new(paths, start, seed_or_fresh(seed), host);
    platform::run(new_app).map_err(Failure::from_cause)
}
