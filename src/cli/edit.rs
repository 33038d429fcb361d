//! `brickout edit`

use std::path::PathBuf;

use super::common::Failure;
use super::play;
use crate::app::Start;
use crate::store::Paths;
use crate::store::levels::{self, Recent};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level set's path or name. A file that is not there yet is made when it is saved.
    /// Without one, the last set opens
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, paths: Paths) -> Result<(), Failure> {
    let draft = match &arguments.file {
        Some(file) => levels::open_for_editing(&levels::find_set(&paths, file).path),
        None => Ok(Recent::load(&paths).last_set()),
    };
    let start = Start::Editor(draft?);
    play::open(paths, start, None)
}
