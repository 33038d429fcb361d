//! The one table of perks, and a player's build of them. `round/perks.rs` has what they do in play.

use serde::{Deserialize, Serialize};

use PerkKind::{Control, Power, Risk};
use Stat::{ComboEndsAtWalls, PaddleWidth, Pierce, Points, PullStrength, Speed};

/// What a perk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PerkKind {
    Power,
    Control,
    Risk,
}

/// A number that the rules read in one place each. It is 0 without perks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    /// In pixels.
    PaddleWidth,
    /// These three are in percent.
    Speed,
    Points,
    PullStrength,
    /// The bricks that a ball cuts through after each return.
    Pierce,
    /// Above 0, a combo survives the paddle and ends at a side wall.
    ComboEndsAtWalls,
}

/// A perk's row in the table.
#[derive(Debug)]
pub struct PerkRow {
    pub id: &'static str,
    pub kind: PerkKind,
    pub max_level: u32,
    /// What each level adds.
    stats: &'static [(Stat, i32)],
    pub name: &'static str,
    pub about: &'static str,
}

macro_rules! perks {
    ($($perk:ident $id:literal $kind:ident $levels:literal $stats:expr, $name:literal $about:literal;)*) => {
        /// Something that changes the rules for the rest of a run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Perk { $(#[serde(rename = $id)] $perk),* }

        impl Perk {
            /// In the order in which they open.
            pub const ALL: &[Self] = &[$(Self::$perk),*];
        }

        static ROWS: &[PerkRow] = &[
            $(PerkRow { id: $id, kind: $kind, max_level: $levels, stats: &$stats, name: $name, about: $about }),*
        ];
    };
}

perks! {
    Twin    "twin"    Power   3 [], "Twin" "One more ball at each serve";
    Drill   "drill"   Power   3 [(Pierce, 1)], "Drill" "Off the paddle, balls cut through a brick";
    Spark   "spark"   Power   3 [], "Spark" "Sparks jump to bricks of a like colour";
    Bomber  "bomber"  Power   3 [], "Bomber" "Every tenth brick is a bomb";
    Gunner  "gunner"  Power   3 [], "Gunner" "Each return fires a shot";
    Broad   "broad"   Control 3 [(PaddleWidth, 10)], "Broad" "A wider paddle";
    Net     "net"     Control 2 [], "Net" "Saves your last ball once a wall";
    Grip    "grip"    Control 2 [(PullStrength, 60)], "Grip" "A stronger pull, that draws falling balls in";
    Spare   "spare"   Control 2 [], "Spare" "Two more lives";
    Thin    "thin"    Risk    2 [(PaddleWidth, -6), (Points, 150)], "Thin" "A narrower paddle, for 150% more points";
    Rush    "rush"    Risk    3 [(Speed, 8), (Points, 120)], "Rush" "Faster balls, for 120% more points";
    Greed   "greed"   Risk    2 [], "Greed" "Bricks drop gold, and sometimes a curse";
    Nest    "nest"    Power   2 [], "Nest" "Every twelfth brick drops an extra ball";
    Cushion "cushion" Control 2 [], "Cushion" "Balls slow down near the floor";
    Swarm   "swarm"   Risk    2 [(PaddleWidth, -4)], "Swarm" "Narrower; each extra ball adds 150% points";
    Rocket  "rocket"  Power   3 [], "Rocketeer" "Every third return launches a rocket";
    Homing  "homing"  Control 2 [], "Homing" "Balls seek out the last bricks of a wall";
    Juggler "juggler" Risk    1 [(ComboEndsAtWalls, 1)], "Juggler" "Combos pay more, and end only at side walls";
    Blaze   "blaze"   Power   2 [], "Blaze" "A combo of five lights a fireball";
    Ward    "ward"    Control 1 [], "Ward" "Bad bonuses turn into points";
    Hail    "hail"    Power   3 [], "Hail" "A ball at the ceiling breaks a brick";
    Calm    "calm"    Control 2 [(Speed, -10)], "Calm" "Slower balls";
    Hammer  "hammer"  Power   1 [], "Hammer" "Hard bricks break at once, and crack others";
    Magnet  "magnet"  Control 2 [], "Magnet" "Good bonuses come to you, and last longer";
    AllIn   "all-in"  Risk    1 [(Points, 700)], "All in" "Only one life, for eight times the points";
}

impl Perk {
    pub fn row(self) -> &'static PerkRow {
        &ROWS[self as usize]
    }
}

/// The perks that a player has, each with its level, in the order in which they were first taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Build(Vec<(Perk, u32)>);

impl Build {
    pub fn perks(&self) -> &[(Perk, u32)] {
        &self.0
    }

    pub fn level(&self, perk: Perk) -> u32 {
        self.0.iter().find(|(it, _)| *it == perk).map_or(0, |&(_, level)| level)
    }

    pub fn can_take(&self, perk: Perk) -> bool {
        self.level(perk) < perk.row().max_level
    }

    pub(super) fn add(&mut self, perk: Perk) {
        match self.0.iter_mut().find(|(it, _)| *it == perk) {
            Some((_, level)) => *level += 1,
            None => self.0.push((perk, 1)),
        }
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        let of_perk = |&(perk, level): &(Perk, u32)| {
            perk.row()
                .stats
                .iter()
                .find(|(it, _)| *it == stat)
                .map_or(0, |(_, step)| step * level as i32)
        };
        self.0.iter().map(of_perk).sum()
    }

    pub(super) fn is_playable(&self) -> bool {
        let is_sound = |(index, &(perk, level)): (usize, &(Perk, u32))| {
            (1..=perk.row().max_level).contains(&level)
                && self.0[..index].iter().all(|it| it.0 != perk)
        };
        self.0.iter().enumerate().all(is_sound)
    }
}
