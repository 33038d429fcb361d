//! Arcade's flags on the command line, which choose the levels to play.

use std::path::PathBuf;

use clap::{ArgMatches, FromArgMatches, value_parser};

use crate::i18n::{Message, msg};
use crate::modes::launch::LaunchError;
use crate::rules::brickout::level::{Boss, Level, LevelSet};
use crate::store::levels::{self, OpenedSet};
use crate::store::{Paths, Problems};

// A doc comment here would replace the help text of the command that takes these flags.
#[derive(Default, clap::Args)]
pub struct LevelFlags {
    /// Arcade: a level set's path or name, instead of the campaign
    #[arg(long, value_name = "FILE")]
    pub levels: Option<PathBuf>,
    /// Arcade: the level, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub level: Option<u32>,
    /// Arcade: the boss of this world of the campaign
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=Boss::ALL.len() as i64))]
    #[arg(conflicts_with_all = ["levels", "level"])]
    pub boss: Option<u32>,
}

impl LevelFlags {
    pub fn of(matches: &ArgMatches) -> Self {
        Self::from_arg_matches(matches).unwrap_or_default()
    }

    /// Opens the set, and finds the index of the level that was asked for, if one was. The caller
    /// reports any damaged levels.
    pub fn open(&self, paths: &Paths) -> Result<(OpenedSet, Option<usize>), LaunchError> {
        let opened_set = match &self.levels {
            Some(file) => levels::find_set(paths, file).open(),
            None => OpenedSet::built_in(levels::campaign()),
        };
        if opened_set.set.levels.is_empty() {
            return Err(LaunchError { warnings: Problems::default(), cause: opened_set.problems });
        }
        let level_index = match self.level {
            Some(number) => {
                Some(index_of_level_number(number, &opened_set.set).map_err(|cause| {
                    LaunchError {
                        warnings: opened_set.problems.clone(),
                        cause: opened_set.problem(cause),
                    }
                })?)
            }
            None => opened_set.set.levels.iter().position(|level| self.is_requested_boss(level)),
        };
        Ok((opened_set, level_index))
    }

    /// Like `open`, but skips forward to the first level that has bricks to destroy.
    pub fn open_to_play(&self, paths: &Paths) -> Result<(OpenedSet, usize), LaunchError> {
        let (opened_set, level_index) = self.open(paths)?;
        let Some(level_index) = opened_set.set.playable_from(level_index.unwrap_or(0)) else {
            let level_number = self.level.unwrap_or(1);
            let cause = opened_set.problem(msg!(
                "no level from {level} on has a brick to destroy. Choose another, or add some.",
                level = level_number.to_string()
            ));
            return Err(LaunchError { warnings: Problems::default(), cause });
        };
        Ok((opened_set, level_index))
    }

    fn is_requested_boss(&self, level: &Level) -> bool {
        level.boss.is_some_and(|boss| Some(boss.number()) == self.boss)
    }
}

fn index_of_level_number(number: u32, set: &LevelSet) -> Result<usize, Message> {
    let last_level_number = set.levels.last().map_or(0, |level| level.number);
    match set.levels.iter().position(|level| level.number == number) {
        Some(index) => Ok(index),
        None if number < last_level_number => Err(msg!(
            "level {level} is damaged. Fix it, or choose another.",
            level = number.to_string()
        )),
        None => Err(msg!(
            "there is no level {level} to play. Choose one from 1 to {last}.",
            level = number.to_string(),
            last = last_level_number.to_string()
        )),
    }
}
