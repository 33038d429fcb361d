//! `brickout scores`

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, warn, write_json};
use crate::formats::scores::{Entry, Rules, ranked};
use crate::store::{Paths, ScoreFile};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON array of every entry
    #[arg(long)]
    json: bool,
}

/// An entry as scripts are promised it.
#[derive(Serialize)]
struct Json<'a> {
    game: String,
    name: Option<&'a str>,
    score: u64,
    date: Option<String>,
    rules: Option<&'static str>,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let file = ScoreFile::load(paths);
    file.problems.report(&file.path, warn);
    if !file.is_readable {
        return Err(Failure::Reported);
    }
    let entries = ranked(&file.entries);
    if arguments.json {
        write_json(out, &entries.into_iter().map(json).collect::<Vec<_>>())?;
    } else {
        write_tables(out, &entries)?;
    }
    Ok(())
}

fn json(entry: &Entry) -> Json<'_> {
    Json {
        game: entry.game.to_string(),
        name: Some(entry.name.as_str()).filter(|name| !name.is_empty()),
        score: entry.score,
        date: entry.date.map(|date| date.to_string()),
        rules: entry.rules.map(Rules::word),
    }
}

/// The name comes last, where the width of its script cannot disturb the columns.
fn write_tables(out: &mut impl Write, entries: &[&Entry]) -> io::Result<()> {
    if entries.is_empty() {
        return writeln!(out, "Nobody has won yet.");
    }
    for (index, table) in entries.chunk_by(|a, b| a.game == b.game).enumerate() {
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, table[0].game.title())?;
        for (rank, entry) in (1..).zip(table) {
            let date = entry.date.map_or("-".into(), |date| date.to_string());
            let mark = if entry.rules == Some(Rules::Custom) { " (custom)" } else { "" };
            writeln!(out, "{rank:>4}. {:>7}  {date:<10}  {}{mark}", entry.score, entry.name)?;
        }
    }
    Ok(())
}
