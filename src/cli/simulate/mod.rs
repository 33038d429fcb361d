//! `brickout simulate`: bots play by the real rules, with no window and at full speed.

mod games;
mod tower;

use std::io::{self, Write};

use games::{ArcadeGame, ClassicGame, Contact, Simulated, Status, Team};
use serde::Serialize;
use tower::{TowerBotFlags, TowerGame};

use super::common::{Failure, load_settings, report, seed_or_fresh, skill_parser, write_json};
use crate::modes::arcade::LevelFlags;
use crate::modes::tower::{TowerFlags, daily_seed};
use crate::modes::{self, ModeFlags, ModeInfo};
use crate::rules::brickout::bot::Skill;
use crate::rules::brickout::round::RoundRules;
use crate::rules::brickout::tower::Setup;
use crate::rules::brickout::{Ball, Touch};
use crate::rules::seats::Party;
use crate::store::{Paths, scores};

const GAME_TIME_LIMIT_MS: u32 = 3_600_000;

/// The games that can be simulated.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Classic,
    Arcade,
    Tower,
}

impl Game {
    fn mode(self) -> &'static ModeInfo {
        match self {
            Self::Classic => &modes::classic::INFO,
            Self::Arcade => &modes::arcade::INFO,
            Self::Tower => &modes::tower::INFO,
        }
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    game: Game,
    /// The seed of the first game; each further game adds one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play; in Arcade, of each level
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// Which bot plays; Classic has only the expert
    #[arg(long, default_value = "expert", value_parser = skill_parser())]
    skill: Skill,
    /// Two bots with a paddle each, in Arcade or Tower
    #[arg(long)]
    coop: bool,
    /// Also print a line for each serve, bounce and lost ball
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    mode_flags: ModeFlags,
    #[command(flatten)]
    tower_bot_flags: TowerBotFlags,
}

/// The JSON line that `--trace` prints for one serve, bounce or lost ball.
#[derive(Serialize)]
struct TraceLine {
    event: Touch,
    ms: u32,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    bricks_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    paddle_x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
}

/// The final JSON line of a game, which reports its outcome.
#[derive(Serialize)]
struct EndLine<Extra> {
    event: &'static str,
    seed: u64,
    outcome: &'static str,
    ms: u32,
    bricks: u32,
    balls_lost: u32,
    #[serde(flatten)]
    extra_fields: Extra,
}

pub fn run(arguments: &Arguments, paths: &Paths, out: &mut impl Write) -> Result<(), Failure> {
    let settings = load_settings(paths);
    let mut next_seed = seed_or_fresh(arguments.seed);
    let mut new_seed = || {
        let seed = next_seed;
        next_seed = seed.wrapping_add(1);
        seed
    };
    let flags = arguments.mode_flags.for_mode(arguments.game.mode()).map_err(Failure::Usage)?;
    if let Some(flag) = arguments.tower_bot_flags.first_given()
        && !matches!(arguments.game, Game::Tower)
    {
        return Err(Failure::Usage(format!("{flag} is only for tower.")));
    }
    let party = if arguments.coop { Party::Coop } else { Party::Alone };
    let team = |seed| Team { skill: arguments.skill, party, seed };
    match arguments.game {
        Game::Tower => {
            let flags = TowerFlags::of(flags);
            let daily = flags.daily_date(scores::today());
            let rules = if daily.is_some() { RoundRules::default() } else { settings.arcade };
            for index in 0..arguments.games {
                // The same date is the same tower, so only the bot differs from game to game.
                let seed = daily.map_or_else(&mut new_seed, daily_seed);
                let bots = team(seed.wrapping_add(if daily.is_some() { index } else { 0 }));
                let chosen =
                    Setup { tier: flags.tier(), paddle: flags.paddle(), ..Setup::new(seed) };
                let setup = if daily.is_some() { Setup::daily(seed) } else { chosen };
                let setup = Setup { first_perks: flags.perks.clone(), ..setup };
                let game = TowerGame::new(rules, setup, bots, arguments.tower_bot_flags.clone());
                play(game, seed, arguments.trace, out)?;
            }
        }
        Game::Classic => {
            if arguments.coop {
                return Err(Failure::usage("classic has only one paddle."));
            }
            if arguments.skill != Skill::Expert {
                return Err(Failure::usage("classic has only the expert bot."));
            }
            for seed in (0..arguments.games).map(|_| new_seed()) {
                play(ClassicGame::new(settings.classic_rules(), seed), seed, arguments.trace, out)?;
            }
        }
        Game::Arcade => {
            let (opened, index) = LevelFlags::of(flags).open(paths)?;
            report(&opened.problems);
            let levels = &opened.set.levels;
            let selected_levels = index.map_or(&levels[..], |index| &levels[index..=index]);
            for level in selected_levels {
                let campaign_boss = opened.set.campaign_boss(level);
                if campaign_boss.is_some() && index.is_none() {
                    continue;
                }
                for seed in (0..arguments.games).map(|_| new_seed()) {
                    let game = ArcadeGame::new(settings.arcade, level, campaign_boss, team(seed));
                    play(game, seed, arguments.trace, out)?;
                }
            }
        }
    }
    Ok(())
}

fn play(
    mut game: impl Simulated,
    seed: u64,
    is_traced: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut ms = 0;
    let mut balls_lost = 0;
    let mut touches = Vec::new();
    loop {
        for line in game.take_trace_lines() {
            if is_traced {
                writeln!(out, "{line}")?;
            }
        }
        if game.status().has_ended || ms == GAME_TIME_LIMIT_MS {
            break;
        }
        ms += 1;
        touches.clear();
        game.tick(&mut touches);
        for &Contact { touch: event, ball: Ball { centre, velocity, .. }, paddle_x, player } in
            &touches
        {
            balls_lost += u32::from(event == Touch::Lost);
            if is_traced {
                let (x, y, vx, vy) = (centre.x, centre.y, velocity.x, velocity.y);
                let bricks_left = game.status().bricks_left;
                write_json(
                    out,
                    &TraceLine { event, ms, x, y, vx, vy, bricks_left, paddle_x, player },
                )?;
            }
        }
    }
    let outcome = match game.status() {
        Status { is_won: true, .. } => "won",
        Status { has_ended: true, .. } => "lost",
        _ => "timeout",
    };
    let bricks = game.status().destroyed;
    let extra_fields = game.extra_fields();
    write_json(out, &EndLine { event: "end", seed, outcome, ms, bricks, balls_lost, extra_fields })
}
