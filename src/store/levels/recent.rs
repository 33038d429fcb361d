//! `editor.json`: who last signed a level, and which set was last open.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::editing::{Draft, open_for_editing};
use crate::rules::brickout::editing::Document;
use crate::rules::brickout::level::Level;
use crate::store::writes::{Subject, Write};
use crate::store::{Paths, file, versioned};

const VERSION: u32 = 1;
const MAX_MEGABYTES: usize = 1;

/// What the editor remembers. It holds no work, so a file that cannot be read gets no message.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recent {
    pub author: String,
    pub set: Option<PathBuf>,
}

impl Recent {
    pub fn load(paths: &Paths) -> Self {
        let text = file::read_text(&paths.editor(), MAX_MEGABYTES).unwrap_or_default();
        versioned::parse(VERSION, &text).unwrap_or_default()
    }

    pub(in crate::store) fn to_write(&self, paths: &Paths) -> Write {
        let recent = self.clone();
        Write::of_file(Subject::EditorState, &paths.editor(), move |path| {
            file::update(path, MAX_MEGABYTES, |_| Ok(versioned::to_text(VERSION, &recent)?.into()))
        })
    }

    /// A new set, signed by the last author.
    pub fn new_set(&self) -> Draft {
        let level = Level { author: super::caption(&self.author), ..Level::default() };
        Draft { source: None, document: Document::of([level]) }
    }

    /// The last set if it is still there, and otherwise a new one.
    pub fn last_set(&self) -> Draft {
        let last = self.set.as_deref().filter(|path| path.is_file());
        last.and_then(|path| open_for_editing(path).ok()).unwrap_or_else(|| self.new_set())
    }
}
