//! Tower's flags on the command line, which choose the tower to climb and what to start with.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, FromArgMatches};

use crate::rules::brickout::perks::Perk;
use crate::store::scores::Date;

// A doc comment here would replace the help text of the command that takes these flags.
#[derive(Default, clap::Args)]
pub struct TowerFlags {
    /// Tower: today's tower or, for practice, the tower of another date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    daily: Option<Option<Date>>,
    /// Tower: start with these perks, which marks the score as custom
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = perk_parser())]
    pub perks: Vec<Perk>,
}

fn perk_parser() -> impl TypedValueParser<Value = Perk> {
    PossibleValuesParser::new(Perk::all().iter().map(|perk| perk.id())).try_map(Perk::try_from)
}

impl TowerFlags {
    pub fn of(matches: &ArgMatches) -> Self {
        Self::from_arg_matches(matches).unwrap_or_default()
    }

    /// The date of the daily tower that was asked for, if one was.
    pub fn daily_date(&self, today: Date) -> Option<Date> {
        self.daily.map(|date| date.unwrap_or(today))
    }
}
