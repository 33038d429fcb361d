//! Tower's flags on the command line, which choose the tower to climb and what to start with.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, FromArgMatches};

use crate::rules::brickout::perks::{Perk, PerkKind};
use crate::rules::brickout::tower::Tier;
use crate::store::scores::Date;

// A doc comment here would replace the help text of the command that takes these flags.
#[derive(Default, clap::Args)]
pub struct TowerFlags {
    /// Tower: today's tower or, for practice, the tower of another date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "tier", "paddle"])]
    daily: Option<Option<Date>>,
    /// Tower: the tier, from 1 to 8 [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).try_map(Tier::try_from))]
    tier: Option<Tier>,
    /// Tower: the paddle to start with [default: ace]
    #[arg(long, value_name = "ID", value_parser = perk_parser(Perk::of_kind(PerkKind::Paddle)))]
    paddle: Option<Perk>,
    /// Tower: start with these perks or fusions, which marks the score as custom
    #[arg(long, value_name = "ID,…", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = perk_parser(Perk::all().iter().copied()))]
    pub perks: Vec<Perk>,
}

/// Reads the id of one of the `allowed` perks from the command line.
pub fn perk_parser(allowed: impl Iterator<Item = Perk>) -> impl TypedValueParser<Value = Perk> {
    PossibleValuesParser::new(allowed.map(Perk::id)).try_map(Perk::try_from)
}

impl TowerFlags {
    pub fn of(matches: &ArgMatches) -> Self {
        Self::from_arg_matches(matches).unwrap_or_default()
    }

    /// The date of the daily tower that was asked for, if one was.
    pub fn daily_date(&self, today: Date) -> Option<Date> {
        self.daily.map(|date| date.unwrap_or(today))
    }

    pub fn tier(&self) -> Tier {
        self.tier.unwrap_or_default()
    }

    /// The paddle that `--paddle` names, or else one that `--perks` names, or else the first.
    pub fn paddle(&self) -> Perk {
        let among_perks = self.perks.iter().copied().find(|perk| perk.kind() == PerkKind::Paddle);
        self.paddle.or(among_perks).unwrap_or_else(Perk::first_paddle)
    }
}
