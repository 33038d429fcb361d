//! `brickout config`

use std::io::Write;

use super::{Failure, warn};
use crate::formats::config;
use crate::store::{ConfigFile, Paths};

#[derive(clap::Args)]
pub struct Arguments {
    /// Exit with 1 if the file has a problem
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let file = ConfigFile::load(paths.config.clone());
    file.problems.report(&file.path, warn);
    out.write_all(config::commented(&file.settings).as_bytes())?;
    if arguments.check && !file.problems.is_empty() { Err(Failure::Reported) } else { Ok(()) }
}
