//! `brickout edit`

use std::path::PathBuf;

use super::{Failure, play};
use crate::app::Start;
use crate::formats::levels::Draft;
use crate::store::{self, Paths};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level set's path or name. A file that is not there yet is made when it is saved
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, paths: Paths) -> Result<(), Failure> {
    let draft = match arguments.file.as_ref().map(|file| store::find_set(&paths, file)) {
        None => Draft::new(),
        Some(path) => store::open_for_editing(&path)
            .map_err(|problems| Failure::Message(problems.messages(&path).join("\n")))?,
    };
    play::open(paths, Start::Editor(draft), None)
}
