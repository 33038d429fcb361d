//! `brickout perks`: the list of all perks.

use std::io::Write;

use serde::Serialize;

use super::common::{Failure, write_json};
use crate::rules::brickout::perks::{Perk, PerkKind};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON array
    #[arg(long)]
    json: bool,
}

/// The JSON of one perk. Scripts rely on its fields.
#[derive(Serialize)]
struct Json {
    id: &'static str,
    name: &'static str,
    kind: PerkKind,
    about: String,
    levels: u32,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let perks: Vec<_> = Perk::all()
        .iter()
        .map(|perk| Json {
            id: perk.id(),
            name: perk.name(),
            kind: perk.kind(),
            about: perk.text(1),
            levels: perk.max_level(),
        })
        .collect();
    if arguments.json {
        return Ok(write_json(out, &perks)?);
    }
    for Json { id, name, kind, about, .. } in perks {
        writeln!(out, "{id:<9}{name:<11}{:<9}{about}", format!("{kind:?}"))?;
    }
    Ok(())
}
