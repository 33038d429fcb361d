//! The command line. Each command has its own file.

mod common;
mod config;
mod edit;
mod levels;
mod paths;
mod perks;
mod play;
mod records;
mod scores;
mod simulate;
mod strikeout;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use common::{Failure, load_language, load_settings, warn};

use crate::app::Start;
use crate::i18n::set_catalog;
use crate::modes;
use crate::platform::{self, console};
use crate::store::config::ConfigFile;
use crate::store::{self, Paths};

/// A retro arcade: the brick-breaking game Brickout and the dice game Strike Out.
///
/// With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "brickout", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Play this set of Arcade levels
    file: Option<PathBuf>,
    /// Keep the player's files in this folder [or set BRICKOUT_HOME]
    #[arg(long, global = true, value_name = "DIR")]
    home: Option<PathBuf>,
    /// Read the settings from this file
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// What the program can be asked to do.
#[derive(Subcommand)]
enum Command {
    /// Open a game in the window
    Play(play::Arguments),
    /// Play Strike Out in the terminal
    Strikeout(strikeout::Arguments),
    /// Print the settings in force, and any problem with them
    Config(config::Arguments),
    /// Print the high scores
    Scores(scores::Arguments),
    /// Print the finished runs, the oldest first
    Records(records::Arguments),
    /// Print where the player's files are
    Paths,
    /// Let the bot play without a window, and print the results as JSON
    Simulate(simulate::Arguments),
    /// Check level sets, and list their levels
    Levels(levels::Arguments),
    /// List Tower's perks, paddles and fusions
    Perks(perks::Arguments),
    /// Open the level editor
    Edit(edit::Arguments),
}

/// Runs the command that the arguments name.
pub fn run() -> ExitCode {
    let is_in_parent_console = console::attach_to_terminal();
    let arguments = Arguments::parse();
    let reads_terminal_input = matches!(arguments.command, Some(Command::Strikeout(_)));
    let _own_console = (is_in_parent_console && reads_terminal_input).then(console::open_own);
    let wants_window =
        matches!(arguments.command, None | Some(Command::Play(_) | Command::Edit(_)));
    let home = arguments
        .home
        .clone()
        .or(std::env::var_os("BRICKOUT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from));
    let paths = Paths::locate(home, arguments.config.clone());
    match paths.clone().map_err(Failure::Message).and_then(|paths| dispatch(arguments, paths)) {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe means that the reader has all that it wanted.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Usage(message)) => {
            warn(&message);
            ExitCode::from(2)
        }
        Err(failure) => {
            warn(&failure.to_string());
            if wants_window {
                show_in_message_box(&failure, paths.ok());
            }
            ExitCode::FAILURE
        }
    }
}

fn show_in_message_box(failure: &Failure, paths: Option<Paths>) {
    if let Some(paths) = paths {
        let settings = ConfigFile::load(paths.config.clone()).settings;
        set_catalog(load_language(&paths, &settings).catalog);
    }
    platform::show_error(&failure.for_window().translated());
}

fn dispatch(Arguments { command, file, .. }: Arguments, paths: Paths) -> Result<(), Failure> {
    if let Some(file) = file {
        refuse_mistyped_command(&file, &paths)?;
        if command.is_some() {
            return Err(Failure::usage("give a file or a command, not both."));
        }
        return play::file(file, paths);
    }
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    let command_result = match command {
        None => play::open(paths, Start::Title, None),
        Some(Command::Play(arguments)) => play::run(&arguments, paths),
        Some(Command::Strikeout(arguments)) => {
            strikeout::run(arguments, &load_settings(&paths), &mut stdout)
        }
        Some(Command::Config(arguments)) => config::run(&arguments, &paths, &mut stdout),
        Some(Command::Scores(arguments)) => scores::run(&arguments, &paths, &mut stdout),
        Some(Command::Records(arguments)) => records::run(&arguments, &paths, &mut stdout),
        Some(Command::Edit(arguments)) => edit::run(&arguments, paths),
        Some(Command::Perks(arguments)) => perks::run(&arguments, &mut stdout),
        Some(Command::Paths) => paths::run(&paths, &mut stdout),
        Some(Command::Simulate(arguments)) => simulate::run(&arguments, &paths, &mut stdout),
        Some(Command::Levels(arguments)) => levels::run(&arguments, &paths, &mut stdout),
    };
    command_result.and(stdout.flush().map_err(Failure::from))
}

/// Gives a usage error if `word` names no level set, because it is then a mistyped command.
fn refuse_mistyped_command(word: &Path, paths: &Paths) -> Result<(), Failure> {
    // The word `strikeout` never comes here, because it is a command too.
    if let Some(mode) = word.to_str().and_then(modes::find) {
        return Err(Failure::Usage(format!("to open that game, say 'brickout play {}'.", mode.id)));
    }
    let is_bare_word = word.components().count() == 1 && word.extension().is_none();
    if is_bare_word && !store::levels::find_set(paths, word).file_exists() {
        let command_parser = Command::augment_subcommands(clap::Command::new("brickout"));
        // This makes clap suggest the nearest command and exit with 2.
        command_parser.get_matches_from([Path::new("brickout"), word]);
    }
    Ok(())
}
