//! `brickout perks`, and the flags that only Tower takes.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::common::{Failure, write_json};
use crate::rules::brickout::round::{Perk, PerkKind};
use crate::store::scores::{self, Date};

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
    about: &'static str,
    levels: u32,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let rows = Perk::ALL.iter().map(|perk| perk.row());
    let perks: Vec<_> = rows
        .map(|it| Json {
            id: it.id,
            name: it.name,
            kind: it.kind,
            about: it.about,
            levels: it.max_level,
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

/// Which tower to climb.
#[derive(clap::Args)]
pub struct TowerChoice {
    /// Tower: that of today, or for practice that of another date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    daily: Option<Option<Date>>,
    /// Tower: start with these perks, which marks the score as custom
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = perk_parser())]
    pub perks: Vec<Perk>,
}

fn perk_parser() -> impl TypedValueParser<Value = Perk> {
    let find = |id: String| {
        Perk::ALL.iter().copied().find(|perk| perk.row().id == id).ok_or("no such perk")
    };
    PossibleValuesParser::new(Perk::ALL.iter().map(|perk| perk.row().id)).try_map(find)
}

impl TowerChoice {
    pub fn daily(&self) -> Option<Date> {
        self.daily.map(|date| date.unwrap_or_else(scores::today))
    }

    /// Refuses the flags, for any other game.
    pub fn must_be_empty(&self) -> Result<(), Failure> {
        if self.daily.is_some() || !self.perks.is_empty() {
            return Err(Failure::Usage("--daily and --perks are only for tower."));
        }
        Ok(())
    }
}
