//! The `Simulated` implementation for Tower.

use serde::Serialize;

use super::games::{Contact, Simulated, Status, Team, tick_round};
use crate::modes::tower::perk_parser;
use crate::rules::brickout::bot::Bot;
use crate::rules::brickout::level::GRID;
use crate::rules::brickout::perks::{Perk, PerkKind, RoundGame};
use crate::rules::brickout::round::RoundRules;
use crate::rules::brickout::tower::{STAGES, Setup, Step, Tier, Tower};
use crate::rules::brickout::{Command, Game};

// A doc comment here would replace the help text of the command that takes these flags.
#[derive(Clone, clap::Args)]
pub struct TowerBotFlags {
    /// Tower: the bot takes the first of these perks that is offered, and otherwise any
    #[arg(long, value_name = "ID,…", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = perk_parser(Perk::all().iter().copied()))]
    prefer: Vec<Perk>,
    /// Tower: go on past the summit until the run is lost
    #[arg(long)]
    climb: bool,
}

impl TowerBotFlags {
    /// The name of one of these flags that is on the command line, if any is.
    pub fn first_given(&self) -> Option<&'static str> {
        if self.prefer.is_empty() { self.climb.then_some("--climb") } else { Some("--prefer") }
    }

    /// The cards that the bot prefers. A fusion stands for its two parts.
    fn preferred_cards(&self) -> Vec<Perk> {
        self.prefer.iter().flat_map(|&perk| perk.parts().chain([perk])).collect()
    }
}

/// A simulated Tower run, in which every perk can be offered.
pub struct TowerGame {
    tower: Tower,
    bots: Vec<Bot>,
    flags: TowerBotFlags,
    /// The run's starting perks, followed by the perks picked and the fusions made, in order.
    perks_taken: Vec<Perk>,
    earlier_bricks_destroyed: u32,
    earlier_lives_lost: u32,
    trace_lines: Vec<String>,
}

/// The lines that Tower adds to a trace.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum TowerTraceLine {
    Stage { stage: u32, rows: Vec<String> },
    Cleared { stage: u32, ms: u32, bricks: u32 },
    Offer { stage: u32, perks: Vec<Perk>, taken: Perk },
}

/// The fields that Tower adds to a game's final JSON line.
#[derive(Serialize)]
struct TowerEnd<'a> {
    lives_lost: u32,
    stage: u32,
    score: u64,
    perks: &'a [Perk],
    tier: Tier,
    paddle: Option<Perk>,
}

impl TowerGame {
    pub fn new(rules: RoundRules, setup: Setup, team: Team, flags: TowerBotFlags) -> Self {
        let perks_taken = setup.first_perks.clone();
        let tower = Tower::new(rules, team.party, setup);
        let mut game = Self {
            bots: team.bots(tower.round()),
            tower,
            flags,
            perks_taken,
            earlier_bricks_destroyed: 0,
            earlier_lives_lost: 0,
            trace_lines: Vec::new(),
        };
        game.list_new_fusions();
        game.queue_stage_line();
        game
    }

    fn queue_trace_line(&mut self, line: &TowerTraceLine) {
        self.trace_lines.extend(serde_json::to_string(line));
    }

    fn queue_stage_line(&mut self) {
        let cells = String::from(self.tower.level().bricks.clone());
        let rows = cells
            .as_bytes()
            .chunks(GRID.columns as usize)
            .map(|row| String::from_utf8_lossy(row).into());
        self.queue_trace_line(&TowerTraceLine::Stage {
            stage: self.tower.stage(),
            rows: rows.collect(),
        });
    }

    fn list_new_fusions(&mut self) {
        for taken in self.tower.build().perks() {
            if taken.perk.kind() == PerkKind::Fusion && !self.perks_taken.contains(&taken.perk) {
                self.perks_taken.push(taken.perk);
            }
        }
    }

    fn pick_perk(&mut self) {
        let perks = self.tower.offer();
        let index = self.bots[0].choose_perk(&perks, &self.flags.preferred_cards());
        let taken = perks[index];
        self.tower.apply(Command::Pick(index));
        self.perks_taken.push(taken);
        self.list_new_fusions();
        self.queue_trace_line(&TowerTraceLine::Offer { stage: self.tower.stage(), perks, taken });
    }

    fn start_next_stage(&mut self) {
        self.earlier_bricks_destroyed += self.tower.round().counts().destroyed;
        self.earlier_lives_lost += self.tower.round().counts().lives_lost;
        self.tower.apply(Command::Continue);
        self.queue_stage_line();
    }

    fn play_tick(&mut self, touches: &mut Vec<Contact>) {
        tick_round(&mut self.tower, &mut self.bots, touches);
        if self.tower.round().is_cleared() {
            let counts = self.tower.round().counts();
            let stage = self.tower.stage();
            self.queue_trace_line(&TowerTraceLine::Cleared {
                stage,
                ms: counts.ms,
                bricks: counts.destroyed,
            });
        }
    }
}

impl Simulated for TowerGame {
    fn tick(&mut self, touches: &mut Vec<Contact>) {
        match self.tower.step() {
            Step::Playing | Step::Over => self.play_tick(touches),
            Step::Summit => _ = self.tower.apply(Command::Continue),
            Step::Offer => self.pick_perk(),
            Step::Cleared => self.start_next_stage(),
        }
    }

    fn status(&self) -> Status {
        let round_status = Status::of(self.tower.round());
        let step = self.tower.step();
        let has_ended = step == Step::Over || (step == Step::Summit && !self.flags.climb);
        Status {
            has_ended,
            is_won: has_ended && round_status.is_won && self.tower.stage() == STAGES,
            destroyed: self.earlier_bricks_destroyed + round_status.destroyed,
            ..round_status
        }
    }

    fn take_trace_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.trace_lines)
    }

    fn extra_fields(&self) -> impl Serialize {
        TowerEnd {
            lives_lost: self.earlier_lives_lost + self.tower.round().counts().lives_lost,
            stage: self.tower.stage(),
            score: self.tower.score(),
            perks: &self.perks_taken,
            tier: self.tower.tier(),
            paddle: self.tower.paddle(),
        }
    }
}
