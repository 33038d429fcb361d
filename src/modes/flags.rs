//! The mode-specific command-line flags of commands such as `brickout play`.

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::mode::ModeInfo;
use super::registry::MODES;

/// The values of every mode's flags.
pub struct ModeFlags(ArgMatches);

impl ModeFlags {
    /// Returns the flag values for `mode`, or an error if a flag of another mode was given.
    pub fn for_mode(&self, mode: &ModeInfo) -> Result<&ArgMatches, String> {
        for other_mode in MODES.iter().filter(|other_mode| other_mode.id != mode.id) {
            for flag in (other_mode.add_flags)(Command::new(other_mode.id)).get_arguments() {
                if self.0.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine) {
                    let flag_name = flag.get_long().unwrap_or_default();
                    return Err(format!("--{flag_name} is only for {}.", other_mode.id));
                }
            }
        }
        Ok(&self.0)
    }
}

impl Args for ModeFlags {
    fn augment_args(command: Command) -> Command {
        MODES.iter().fold(command, |command, mode| (mode.add_flags)(command))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ModeFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}
