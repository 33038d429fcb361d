//! `brickout config`

use std::io::Write;

use super::common::{Failure, report};
use crate::store::Paths;
use crate::store::config::{self, ConfigFile};

#[derive(clap::Args)]
pub struct Arguments {
    /// Exit with 1 if the file has a problem
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let config_file = ConfigFile::load(paths.config.clone());
    report(&config_file.problems);
    out.write_all(config::commented_config_text(&config_file.settings).as_bytes())?;
    if arguments.check && !config_file.problems.is_empty() {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}
