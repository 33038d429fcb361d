//! `brickout levels`, and the flags with which other commands choose levels.

use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;
use serde::Serialize;

use super::common::{Failure, report, write_json};
use crate::rules::brickout::level::{Boss, Level, LevelSet};
use crate::store::levels::{self, OpenedSet};
use crate::store::{Paths, Problems};
use crate::words::{plural, printable};

#[derive(clap::Args)]
pub struct Arguments {
    /// Level sets: paths, or the names of sets that the game lists
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// The JSON of one file. Scripts rely on its fields.
#[derive(Serialize)]
struct FileJson<'a> {
    file: &'a str,
    levels: Vec<LevelJson<'a>>,
}

#[derive(Serialize)]
struct LevelJson<'a> {
    title: &'a str,
    author: &'a str,
    bricks: usize,
    level: u32,
}

impl<'a> From<&'a Level> for LevelJson<'a> {
    fn from(Level { number, title, author, bricks, .. }: &'a Level) -> Self {
        Self { title, author, bricks: bricks.to_destroy().count(), level: *number }
    }
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let mut result = Ok(());
    for file in &arguments.files {
        let found = levels::find_set(paths, file);
        let OpenedSet { set, problems, encoding_note, .. } = found.open();
        if let Some(note) = encoding_note {
            report(&Problems::of_file(&found.path, note));
        }
        report(&problems);
        if !problems.is_empty() {
            result = Err(Failure::Reported);
        }
        let levels: Vec<_> = set.levels.iter().map(LevelJson::from).collect();
        if arguments.json {
            write_json(out, &FileJson { file: &file.to_string_lossy(), levels })?;
        } else if !levels.is_empty() {
            let path = printable(&found.path.to_string_lossy());
            writeln!(out, "{path}: {}", plural(levels.len() as u32, "level"))?;
            for LevelJson { title, author, bricks, level } in levels {
                let by = if author.is_empty() { "" } else { ", by " };
                let fate = if bricks == 0 { " (skipped in play)" } else { "" };
                writeln!(out, "{level:>5}. {bricks:>3} to destroy  {title}{by}{author}{fate}")?;
            }
        }
    }
    result
}

/// Which of Arcade's levels to play.
#[derive(Default, clap::Args)]
pub struct Selection {
    /// Arcade: a level set's path or name, instead of the campaign
    #[arg(long, value_name = "FILE")]
    pub levels: Option<PathBuf>,
    /// Arcade: the level, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub level: Option<u32>,
    /// Arcade: the boss of this world of the campaign
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Boss::ALL.len() as i64))]
    #[arg(conflicts_with_all = ["levels", "level"])]
    pub boss: Option<u32>,
}

impl Selection {
    /// Refuses the flags, for a game that has no levels.
    pub fn must_be_empty(&self) -> Result<(), Failure> {
        if self.levels.is_some() || self.level.is_some() || self.boss.is_some() {
            return Err(Failure::Usage("--levels, --level and --boss are only for arcade."));
        }
        Ok(())
    }

    /// Opens the set, and finds the index of the level that was asked for. The caller reports
    /// damaged levels.
    pub fn open(&self, paths: &Paths) -> Result<(OpenedSet, Option<usize>), Failure> {
        let opened = match &self.levels {
            Some(file) => levels::find_set(paths, file).open(),
            None => OpenedSet::built_in(levels::campaign()),
        };
        let failure = |fix: String| {
            report(&opened.problems);
            Failure::from_cause(opened.problem(fix))
        };
        if opened.set.levels.is_empty() {
            return Err(Failure::from_cause(opened.problems));
        }
        let index =
            self.level.map(|number| index_of(number, &opened.set).map_err(failure)).transpose()?;
        let is_boss =
            |level: &Level| level.boss.is_some_and(|boss| Some(boss.number()) == self.boss);
        let index = index.or(opened.set.levels.iter().position(is_boss));
        Ok((opened, index))
    }
}

fn index_of(number: u32, set: &LevelSet) -> Result<usize, String> {
    let last = set.levels.last().map_or(0, |level| level.number);
    match set.levels.iter().position(|level| level.number == number) {
        Some(index) => Ok(index),
        None if number < last => {
            Err(format!("level {number} is damaged. Fix it, or choose another."))
        }
        None => Err(format!("there is no level {number} to play. Choose one from 1 to {last}.")),
    }
}
