//! `brickout records`

use std::io::{self, Write};

use serde::Serialize;

use super::common::{Failure, report, write_json};
use crate::modes;
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::tower::Tier;
use crate::store::Paths;
use crate::store::history::{Ending, FinishedRun, History};
use crate::store::scores::Date;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON array of every run
    #[arg(long)]
    json: bool,
}

/// The JSON of one run. Scripts rely on its fields.
#[derive(Serialize)]
struct RunJson<'a> {
    game: &'a str,
    date: Date,
    seed: Option<u64>,
    tier: Option<Tier>,
    paddle: Option<Perk>,
    perks: &'a [Perk],
    stage: Option<u32>,
    score: u64,
    outcome: Ending,
    custom: bool,
    practice: bool,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let history = History::load(&paths.history())?;
    report(&history.problems);
    if arguments.json {
        write_json(out, &history.runs.iter().map(run_json).collect::<Vec<_>>())?;
    } else {
        write_list(out, &history.runs)?;
    }
    Ok(())
}

fn run_json(run: &FinishedRun) -> RunJson<'_> {
    let climb = run.result.climb.as_ref();
    RunJson {
        game: run.game.as_str(),
        date: run.date,
        seed: climb.map(|climb| climb.seed),
        tier: climb.map(|climb| climb.tier),
        paddle: climb.and_then(|climb| climb.paddle),
        perks: climb.map_or(&[], |climb| &climb.perks),
        stage: run.result.stage,
        score: run.result.score,
        outcome: run.result.ending,
        custom: run.is_custom,
        practice: run.is_practice(),
    }
}

/// Prints a line for each run. The game comes last, as the name of a set can have any length.
fn write_list(out: &mut impl Write, runs: &[FinishedRun]) -> io::Result<()> {
    if runs.is_empty() {
        return writeln!(out, "No run has been finished yet.");
    }
    let table_kinds = modes::tables();
    for run in runs {
        let FinishedRun { date, result, .. } = run;
        let mut notes = Vec::from_iter(result.stage.map(|stage| format!("stage {stage}")));
        if let Some(climb) = &result.climb {
            notes.push(format!("seed {}, tier {}", climb.seed, climb.tier.number()));
            notes.extend(climb.paddle.map(|paddle| paddle.name().english().into()));
        }
        notes.extend(run.is_custom.then(|| "custom".into()));
        notes.extend(run.is_practice().then(|| "practice".into()));
        let mut game = run.game.title(&table_kinds).to_string();
        if !notes.is_empty() {
            game += &format!(" ({})", notes.join(", "));
        }
        writeln!(out, "{date}  {:>9}  {:<5}  {game}", result.score, result.ending.word())?;
    }
    Ok(())
}
