//! `brickout strikeout`: the dice game in the terminal.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use clap::value_parser;

use super::common::{Failure, seed_or_fresh};
use crate::rules::Random;
use crate::rules::strikeout::{
    DIE_SIDES, DiceSource, RollKind, StrikeOut, StrikeOutResult, StrikeOutRules,
};
use crate::store::config::Settings;
use crate::words::printable;

/// Only this much of an answer is kept. A longer one is bad input anyway.
const MAX_ANSWER_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Arguments {
    /// Start the random numbers here, to play the same game again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Script the faces, in the order rolled
    #[arg(long, value_name = "2,5,2,…", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(DIE_SIDES)))]
    dice: Option<Vec<u32>>,
    /// The points that win, instead of those in the config
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    target: Option<u32>,
}

pub fn run(arguments: Arguments, settings: &Settings, out: &mut impl Write) -> Result<(), Failure> {
    let rules = StrikeOutRules {
        target: arguments.target.unwrap_or(settings.strikeout.rules.target),
        ..settings.strikeout.rules
    };
    let dice_source = match arguments.dice {
        Some(faces) => DiceSource::Scripted(faces.into()),
        None => DiceSource::Random(Random::new(seed_or_fresh(arguments.seed))),
    };
    let out_of_faces_failure =
        |error| Failure::from_cause(format!("{error}. Give --dice more faces."));

    writeln!(out, "Welcome to the STRIKE OUT game")?;
    let mut game =
        StrikeOut::start(rules, ask_for_pick(out)?, dice_source).map_err(out_of_faces_failure)?;
    writeln!(out, "The STRIKE-OUT SUM is {}\n", game.strike_sum())?;
    loop {
        match game.outcome() {
            Some(StrikeOutResult::Won) => return Ok(writeln!(out, "YOU WIN!!")?),
            Some(StrikeOutResult::StruckOut) => {
                return Ok(writeln!(out, "SORRY: You struck out.")?);
            }
            None => {}
        }
        let roll = game.roll().map_err(out_of_faces_failure)?;
        writeln!(out, "You rolled {} {}", roll.faces[0], roll.faces[1])?;
        if roll.kind == RollKind::Strike {
            writeln!(out, "STRIKE-OUT SUM! You get a strike!")?;
        }
        writeln!(out, "You get {} points", roll.points)?;
        print_points_and_strikes(out, game.points(), game.strikes())?;
    }
}

fn ask_for_pick(out: &mut impl Write) -> Result<u32, Failure> {
    loop {
        write!(out, "Please enter an integer (1-{DIE_SIDES}): ")?;
        out.flush()?;
        let Some(answer) = read_answer()? else {
            writeln!(out)?;
            out.flush()?;
            return Err(Failure::from_cause(format!(
                "the input ended before a number from 1 to {DIE_SIDES} was given."
            )));
        };
        // Echo piped input, as a terminal would have echoed typed input.
        if !io::stdin().is_terminal() {
            writeln!(out, "{}", printable(answer.trim_end_matches(['\r', '\n'])))?;
        }
        match answer.trim_start_matches('\u{feff}').trim().parse() {
            Ok(pick @ 1..=DIE_SIDES) => return Ok(pick),
            _ => writeln!(out, "Error: Bad input")?,
        }
    }
}

/// The next line, or `None` at the end of the input.
fn read_answer() -> io::Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut answer_bytes = Vec::new();
    if stdin.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut answer_bytes)? as u64
        == MAX_ANSWER_BYTES
        && !answer_bytes.ends_with(b"\n")
    {
        stdin.skip_until(b'\n')?;
        answer_bytes.extend("…".bytes());
    }
    Ok((!answer_bytes.is_empty()).then(|| String::from_utf8_lossy(&answer_bytes).into_owned()))
}

fn print_points_and_strikes(out: &mut impl Write, points: u32, strikes: u32) -> io::Result<()> {
    let divider_line = "*".repeat(30);
    writeln!(
        out,
        "{divider_line}\nStrikes: {strikes}\nYour total points: {points}\n{divider_line}\n"
    )
}
