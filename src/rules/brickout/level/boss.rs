//! The one table of bosses. A boss is a level whose first group is its weak point.

use super::set::LEVELS_PER_WORLD;
use super::{Boss, Cells, GRID, Group, Level, Swing};
use crate::rules::brickout::Vec2;
use Attack::{Shrink, Stun};

/// What an attack does to a paddle that stands where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    Shrink,
    Stun,
}

/// What a boss does besides moving, attacking and rebuilding its armour for each phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    None,
    /// The boss loses its last segment at every second hit, and never rebuilds.
    Shed,
    /// The boss descends until its motion clock reaches `until_ms`. Each hit pushes it back up.
    Descend {
        until_ms: f64,
    },
    /// The boss restores one brick every `every_ms`, divided by the current phase's speed.
    Repair {
        every_ms: f64,
    },
}

/// One phase of a boss fight. Each phase covers an equal share of the boss's health.
pub struct BossPhase {
    /// The multiplier for how fast the boss moves and repairs.
    pub speed: f64,
    /// The attacks that the boss cycles through.
    pub attacks: &'static [Attack],
    /// The number of strikes that land side by side in one attack.
    pub spread: u32,
    pub attack_every_ms: u32,
}

/// A boss's row in the table.
pub struct BossRow {
    pub name: &'static str,
    /// A one-line description for the card that introduces the boss.
    pub about: &'static str,
    pub health: u32,
    pub trick: Trick,
    pub phases: &'static [BossPhase],
    /// The boss's bricks as rows of symbols, from the top. The steel bricks are the weak point.
    bricks: &'static str,
    /// The bonuses inside the boss's bricks, laid out like `bricks`.
    bonuses: &'static str,
    groups: fn() -> Vec<Group>,
}

const fn phase(
    speed: f64,
    attacks: &'static [Attack],
    spread: u32,
    attack_every_ms: u32,
) -> BossPhase {
    BossPhase { speed, attacks, spread, attack_every_ms }
}

static ROWS: [BossRow; 5] = [
    BossRow {
        name: "Captain Claw",
        about: "Slip the ball between his shells.",
        health: 20,
        trick: Trick::None,
        phases: &[phase(1.0, &[Shrink], 1, 9000), phase(1.7, &[Shrink], 1, 6000)],
        bricks: "EEE EEE EEE EEE e#e#e#e#",
        bonuses: ". . . . b.+.b.p.",
        groups: || {
            let sway = vec![swing(70.0, 0.0, 14_000, 0.0)];
            [
                vec![weak_point(3, 4, (196.0, 112.0), sway.clone())],
                ring(4, 8, (196.0, 112.0), &sway),
            ]
            .concat()
        },
    },
    BossRow {
        name: "Old Coil",
        about: "Hit her head, and she sheds her tail.",
        health: 18,
        trick: Trick::Shed,
        phases: &[
            phase(1.0, &[Stun], 1, 9000),
            phase(1.3, &[Stun], 1, 7500),
            phase(1.7, &[Stun], 1, 6000),
        ],
        bricks: "EE EE EE ######### .",
        bonuses: ". . . 4p-b+-b3b",
        groups: || {
            let figure_eight = |lag: f64| {
                vec![swing(160.0, 0.0, 16_000, -lag), swing(0.0, 78.0, 8000, -2.0 * lag)]
            };
            let segment = |index: u32| {
                single_brick(
                    3,
                    index,
                    (196.0, 126.0),
                    figure_eight(0.032 + 0.0155 * f64::from(index)),
                )
            };
            [
                vec![weak_point(2, 3, (196.0, 126.0), figure_eight(0.0))],
                (0..9).map(segment).collect(),
            ]
            .concat()
        },
    },
    BossRow {
        name: "The Glacier",
        about: "It sinks until you knock it back.",
        health: 18,
        trick: Trick::Descend { until_ms: 40_000.0 },
        phases: &[
            phase(1.0, &[Stun], 1, 9000),
            phase(1.5, &[Stun], 1, 7000),
            phase(2.0, &[Stun], 2, 7000),
        ],
        bricks: "EEE EEE EEE EEE
            jgjgj....jgjgj gjg*g....g*gjg jgjgj....jgjgj g*gjg....gjg*g
            .jgjgjggjgjgj. ..j.g.jj.g.j..",
        bonuses: ". . . . . ...+......p... . .b..........b. ....f.b..f.... ......w.......",
        groups: || {
            let sink = vec![swing(0.0, 100.0, 80_000, -0.25)];
            let ice = Group {
                rows: [4, 9],
                columns: [0, 13],
                centre: Some(Vec2::new(196.0, 158.0)),
                path: sink.clone(),
            };
            vec![weak_point(3, 4, (196.0, 144.0), sink), ice]
        },
    },
    BossRow {
        name: "Foreman Bolt",
        about: "Break through faster than he builds.",
        health: 27,
        trick: Trick::Repair { every_ms: 2600.0 },
        phases: &[
            phase(1.0, &[Shrink], 1, 8000),
            phase(1.4, &[Shrink], 2, 7000),
            phase(1.9, &[Shrink], 3, 7000),
        ],
        bricks: "EEE EEE EEE EEE . . . . . hkhk*hkkh*khkh ee*eeeaaeee*ee",
        bonuses: ". . . . . . . . . .+...b..b...p. b..*..-+..m..b",
        groups: || vec![weak_point(3, 4, (196.0, 66.0), vec![swing(140.0, 0.0, 13_000, 0.0)])],
    },
    BossRow {
        name: "The Brick King",
        about: "He has learnt every trick of his court.",
        health: 36,
        trick: Trick::Repair { every_ms: 4500.0 },
        phases: &[
            phase(1.0, &[Shrink], 1, 7500),
            phase(1.4, &[Stun, Shrink], 2, 7000),
            phase(1.9, &[Shrink, Stun], 3, 6500),
        ],
        bricks: "EEE EEE EEE EEE ##h###h# . . . . . . . . . . . bd*dbi..ibd*db",
        bonuses: ". . . . ..p...b. . . . . . . . . . . . .+.-.w..b.>.+.",
        groups: || {
            let stride = vec![swing(80.0, 0.0, 15_000, 0.0), swing(0.0, 18.0, 9000, 0.0)];
            let guards = Group {
                rows: [16, 16],
                columns: [0, 13],
                centre: None,
                path: vec![swing(0.0, 30.0, 18_000, 0.0)],
            };
            let king = weak_point(3, 4, (196.0, 104.0), stride.clone());
            [vec![king, guards], ring(4, 8, (196.0, 104.0), &stride)].concat()
        },
    },
];

fn swing(x: f64, y: f64, ms: u32, phase: f64) -> Swing {
    Swing { x, y, ms, phase }
}

/// The group for a boss's weak point: a block of this size at the top left of the grid.
fn weak_point(columns: u32, rows: u32, (x, y): (f64, f64), path: Vec<Swing>) -> Group {
    Group { rows: [0, rows - 1], columns: [0, columns - 1], centre: Some(Vec2::new(x, y)), path }
}

fn single_brick(row: u32, column: u32, (x, y): (f64, f64), path: Vec<Swing>) -> Group {
    Group { rows: [row; 2], columns: [column; 2], centre: Some(Vec2::new(x, y)), path }
}

/// Groups that make the first `count` bricks of `row` orbit a point that follows `path`.
fn ring(row: u32, count: u32, centre: (f64, f64), path: &[Swing]) -> Vec<Group> {
    let shield = |column: u32| {
        let phase = f64::from(column) / f64::from(count);
        let circle = [swing(88.0, 0.0, 11_000, phase), swing(0.0, 64.0, 11_000, phase + 0.25)];
        single_brick(row, column, centre, [path, &circle].concat())
    };
    (0..count.min(GRID.columns)).map(shield).collect()
}

impl Boss {
    pub fn row(self) -> &'static BossRow {
        &ROWS[self as usize]
    }

    pub fn level(self) -> Level {
        let row = self.row();
        Level {
            number: self.number() * LEVELS_PER_WORLD,
            title: row.name.into(),
            bricks: Cells::drawn(0, row.bricks),
            bonuses: Cells::drawn(0, row.bonuses),
            groups: (row.groups)(),
            boss: Some(self),
            ..Level::default()
        }
    }
}
