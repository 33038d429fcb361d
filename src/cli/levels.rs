//! `brickout levels`: checks level sets and lists their levels.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::common::{Failure, report, write_json};
use crate::rules::brickout::level::Level;
use crate::store::levels::{self, OpenedSet};
use crate::store::{Paths, Problems};
use crate::words::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// Level sets: paths, or the names of sets that the game lists
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Print each level as a level code, one to a line
    #[arg(long, conflicts_with = "json")]
    code: bool,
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
    features: Vec<&'static str>,
    #[serde(skip)]
    is_playable: bool,
}

impl<'a> From<&'a Level> for LevelJson<'a> {
    fn from(level: &'a Level) -> Self {
        Self {
            title: &level.title,
            author: &level.author,
            bricks: level.bricks_in_play().to_destroy().count(),
            level: level.number,
            features: level.features(),
            is_playable: level.is_playable(),
        }
    }
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let mut check_result = Ok(());
    for file in &arguments.files {
        let set_file = levels::find_set(paths, file);
        let OpenedSet { set, problems, encoding_note, .. } = set_file.open();
        if let Some(note) = encoding_note {
            report(&Problems::of_file(&set_file.path, note));
        }
        report(&problems);
        if !problems.is_empty() {
            check_result = Err(Failure::Reported);
        }
        let level_summaries: Vec<_> = set.levels.iter().map(LevelJson::from).collect();
        if arguments.code {
            for level in &set.levels {
                writeln!(out, "{}", levels::to_code(level))?;
            }
        } else if arguments.json {
            write_json(out, &FileJson { file: &file.to_string_lossy(), levels: level_summaries })?;
        } else if !level_summaries.is_empty() {
            let printable_path = printable(&set_file.path.to_string_lossy());
            let count = level_summaries.len();
            writeln!(out, "{printable_path}: {count} level{}", if count == 1 { "" } else { "s" })?;
            for LevelJson { title, author, bricks, level, is_playable, .. } in level_summaries {
                let author_prefix = if author.is_empty() { "" } else { ", by " };
                let skip_note = if is_playable { "" } else { " (skipped in play)" };
                writeln!(
                    out,
                    "{level:>5}. {bricks:>3} to destroy  {title}{author_prefix}{author}{skip_note}"
                )?;
            }
        }
    }
    check_result
}
