//! What the commands share: failing, warning, seeds and JSON.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;

use crate::i18n::Message;
use crate::modes::LaunchError;
use crate::rules::brickout::bot::Skill;
use crate::store::config::{ConfigFile, Settings};
use crate::store::languages::{self, Languages};
use crate::store::{Paths, Problems};
use crate::words::printable;

/// Why a command fails.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Message(Message),
    #[error("{0}")]
    Problems(Problems),
    /// A usage error that clap cannot detect.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A failure whose cause has already been printed on standard error.
    #[error("")]
    Reported,
}

impl Failure {
    pub fn from_cause(cause: impl Into<Message>) -> Self {
        Self::Message(cause.into())
    }

    /// The text for a message box, which a player without a terminal reads.
    pub fn for_window(&self) -> Message {
        match self {
            Self::Message(message) => message.clone(),
            Self::Problems(problems) => problems.summary().unwrap_or_default(),
            other => other.to_string().into(),
        }
    }

    pub fn usage(message: &str) -> Self {
        Self::Usage(message.into())
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Problems(problems)
    }
}

impl From<LaunchError> for Failure {
    fn from(error: LaunchError) -> Self {
        report(&error.warnings);
        error.cause.into()
    }
}

/// Reads `--skill`.
pub fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(["idle", "novice", "average", "expert"]).map(|name| {
        match name.as_str() {
            "idle" => Skill::Idle,
            "novice" => Skill::Novice,
            "average" => Skill::Average,
            _ => Skill::Expert,
        }
    })
}

pub fn load_settings(paths: &Paths) -> Settings {
    let config_file = ConfigFile::load(paths.config.clone());
    report(&config_file.problems);
    config_file.settings
}

/// Loads the translation that the window would use.
pub fn load_language(paths: &Paths, settings: &Settings) -> Languages {
    let mut languages = Languages::new(paths.locales(), languages::system_languages());
    languages.reload(&settings.window.language);
    languages
}

/// Prints on standard error. `eprintln!` would panic if that is closed.
pub fn warn(text: &str) {
    let printable_lines: Vec<_> = text.lines().map(printable).collect();
    _ = writeln!(io::stderr(), "brickout: {}", printable_lines.join("\n"));
}

pub fn report(problems: &Problems) {
    for message in problems.messages() {
        warn(&message);
    }
}

/// The requested seed, or a random one that is small enough for any JSON reader.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::rngs::SysRng.try_next_u32().unwrap_or(std::process::id()).into())
}

/// Writes one line of JSON.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
