//! The `Simulated` implementation for Tower.

use serde::Serialize;

use super::games::{Contact, Simulated, Status, Team, tick_round};
use crate::rules::brickout::bot::Bot;
use crate::rules::brickout::level::GRID;
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::{Phase, RoundRules};
use crate::rules::brickout::tower::Tower;
use crate::rules::brickout::{Command, Game};

/// A simulated Tower run, which stops after the first boss and has every perk unlocked.
pub struct TowerGame {
    tower: Tower,
    bots: Vec<Bot>,
    /// The run's starting perks, followed by the perks picked, in order.
    perks: Vec<Perk>,
    /// The bricks destroyed on earlier stages.
    destroyed: u32,
    /// The lives lost on earlier stages.
    lives_lost: u32,
    trace_lines: Vec<String>,
}

/// The lines that Tower adds to a trace.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Line {
    Stage { stage: u32, rows: Vec<String> },
    Offer { stage: u32, perks: Vec<Perk>, taken: Perk },
}

/// The fields that Tower adds to a game's final JSON line.
#[derive(Serialize)]
struct TowerEnd<'a> {
    lives_lost: u32,
    stage: u32,
    score: u64,
    perks: &'a [Perk],
}

impl TowerGame {
    pub fn new(rules: RoundRules, seed: u64, perks: &[Perk], team: Team) -> Self {
        let tower = Tower::new(rules, seed, team.party, Perk::all().len(), perks);
        let mut game = Self {
            bots: team.bots(tower.round()),
            tower,
            perks: perks.into(),
            destroyed: 0,
            lives_lost: 0,
            trace_lines: Vec::new(),
        };
        game.queue_stage_line();
        game
    }

    fn queue_trace_line(&mut self, line: &Line) {
        self.trace_lines.extend(serde_json::to_string(line));
    }

    fn queue_stage_line(&mut self) {
        let cells = String::from(self.tower.level().bricks.clone());
        let rows = cells
            .as_bytes()
            .chunks(GRID.columns as usize)
            .map(|row| String::from_utf8_lossy(row).into());
        self.queue_trace_line(&Line::Stage { stage: self.tower.stage(), rows: rows.collect() });
    }

    fn pick_and_climb(&mut self) {
        while let perks = self.tower.offer()
            && let Some(index) = self.bots[0].choose_perk(perks.len())
        {
            let taken = perks[index];
            self.tower.apply(Command::Pick(index));
            self.perks.push(taken);
            self.queue_trace_line(&Line::Offer { stage: self.tower.stage(), perks, taken });
        }
        self.destroyed += self.tower.round().counts().destroyed;
        self.lives_lost += self.tower.round().counts().lives_lost;
        self.tower.apply(Command::Continue);
        self.queue_stage_line();
    }
}

impl Simulated for TowerGame {
    fn tick(&mut self, touches: &mut Vec<Contact>) {
        if self.tower.round().phase() == Phase::Cleared {
            return self.pick_and_climb();
        }
        tick_round(&mut self.tower, &mut self.bots, touches);
    }

    fn status(&self) -> Status {
        let status = Status::of(self.tower.round());
        let is_won = self.tower.is_won();
        let has_ended = is_won || self.tower.round().phase() == Phase::Over;
        Status { has_ended, is_won, destroyed: self.destroyed + status.destroyed, ..status }
    }

    fn take_trace_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.trace_lines)
    }

    fn extra_fields(&self) -> impl Serialize {
        let lives_lost = self.lives_lost + self.tower.round().counts().lives_lost;
        TowerEnd {
            lives_lost,
            stage: self.tower.stage(),
            score: self.tower.score(),
            perks: &self.perks,
        }
    }
}
