//! `brickout scores`

use std::io::{self, Write};

use serde::Serialize;

use super::common::{Failure, report, write_json};
use crate::modes;
use crate::store::Paths;
use crate::store::scores::{Entry, RulesTag, ScoreFile, TableKind};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON array of every entry
    #[arg(long)]
    json: bool,
}

/// The JSON of one entry. Scripts rely on its fields.
#[derive(Serialize)]
struct EntryJson<'a> {
    game: &'a str,
    name: Option<&'a str>,
    score: u64,
    date: Option<String>,
    rules: Option<&'static str>,
    from: Option<u32>,
    to: Option<u32>,
    seconds: Option<u32>,
    tier: Option<u32>,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let score_file = ScoreFile::load(paths, modes::tables());
    report(&score_file.problems);
    if !score_file.is_readable {
        return Err(Failure::Reported);
    }
    let ranked_entries = score_file.ranked();
    if arguments.json {
        write_json(out, &ranked_entries.into_iter().map(entry_json).collect::<Vec<_>>())?;
    } else {
        write_tables(out, &ranked_entries, score_file.kinds())?;
    }
    Ok(())
}

fn entry_json(entry: &Entry) -> EntryJson<'_> {
    EntryJson {
        game: entry.game.as_str(),
        name: if entry.name.is_empty() { None } else { Some(&entry.name) },
        score: entry.score,
        date: entry.date.map(|date| date.to_string()),
        rules: entry.rules.map(RulesTag::word),
        from: entry.from,
        to: entry.to,
        seconds: entry.seconds,
        tier: entry.tier,
    }
}

/// Prints the tables. The name comes last, so that wide characters cannot misalign the columns.
fn write_tables(out: &mut impl Write, entries: &[&Entry], kinds: &[TableKind]) -> io::Result<()> {
    if entries.is_empty() {
        return writeln!(out, "Nobody has won yet.");
    }
    for (index, table) in entries.chunk_by(|a, b| a.game == b.game).enumerate() {
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, table[0].game.title(kinds))?;
        for (rank, entry) in (1..).zip(table) {
            let date_text = entry.date.map_or("-".into(), |date| date.to_string());
            let custom_note = if entry.rules == Some(RulesTag::Custom) { " (custom)" } else { "" };
            let levels_note = entry.levels().map(|it| format!(" (level {it})")).unwrap_or_default();
            let tier_note = entry.tier.map(|tier| format!(" (tier {tier})")).unwrap_or_default();
            let notes = format!("{custom_note}{levels_note}{tier_note}");
            let Entry { score, name, .. } = entry;
            writeln!(out, "{rank:>4}. {score:>7}  {date_text:<10}  {name}{notes}")?;
        }
    }
    Ok(())
}
