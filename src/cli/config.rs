//! `brickout config`

use std::io::Write;

use super::common::{Failure, load_language, report};
use crate::store::Paths;
use crate::store::config::{self, ConfigFile};

#[derive(clap::Args)]
pub struct Arguments {
    /// Exit with 1 if the file, or the translation that it chooses, has a problem
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let config_file = ConfigFile::load(paths.config.clone());
    report(&config_file.problems);
    let languages = load_language(paths, &config_file.settings);
    report(&languages.problems);
    out.write_all(config::commented_config_text(&config_file.settings).as_bytes())?;
    let has_problems = !config_file.problems.is_empty() || !languages.problems.is_empty();
    if arguments.check && has_problems { Err(Failure::Reported) } else { Ok(()) }
}
