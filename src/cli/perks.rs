//! `brickout perks`: the list of all perks, paddles and fusions.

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
    /// The card's text at each level.
    texts: Vec<String>,
    /// The two parts of a fusion.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    from: Vec<Perk>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let perks: Vec<_> = Perk::all()
        .iter()
        .map(|perk| Json {
            id: perk.id(),
            name: perk.name().english(),
            kind: perk.kind(),
            about: perk.text(1).to_string(),
            levels: perk.max_level(),
            texts: (1..=perk.max_level()).map(|level| perk.text(level).to_string()).collect(),
            from: perk.parts().collect(),
        })
        .collect();
    if arguments.json {
        return Ok(write_json(out, &perks)?);
    }
    for Json { id, name, kind, about, .. } in perks {
        writeln!(out, "{id:<11}{name:<11}{:<9}{about}", format!("{kind:?}"))?;
    }
    Ok(())
}
