//! `editor.json`: the author name and the level set that were last used in the editor.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::editing::{Draft, open_for_editing};
use crate::rules::brickout::editing::Document;
use crate::rules::brickout::level::Level;
use crate::store::writes::{Write, WriteKind};
use crate::store::{Paths, file, versioned};

const EDITOR_STATE_FORMAT_VERSION: u32 = 1;
const MAX_EDITOR_STATE_MEGABYTES: usize = 1;

/// The editor's last author name and level set. If the file is unreadable, defaults are used
/// silently.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recent {
    pub author: String,
    pub set: Option<PathBuf>,
}

impl Recent {
    pub fn load(paths: &Paths) -> Self {
        let text = file::read_text(&paths.editor(), MAX_EDITOR_STATE_MEGABYTES).unwrap_or_default();
        versioned::parse(EDITOR_STATE_FORMAT_VERSION, &text).unwrap_or_default()
    }

    pub(in crate::store) fn to_write(&self, paths: &Paths) -> Write {
        let editor_state = self.clone();
        Write::of_file(WriteKind::EditorState, &paths.editor(), move |path| {
            let text = versioned::to_text(EDITOR_STATE_FORMAT_VERSION, &editor_state)?;
            file::write(path, MAX_EDITOR_STATE_MEGABYTES, text)
        })
    }

    /// Returns a new level set with one empty level, credited to the last author.
    pub fn new_set(&self) -> Draft {
        let level = Level { author: super::caption(&self.author), ..Level::default() };
        Draft { source: None, document: Document::of([level]) }
    }

    /// Opens the level set that was last edited, or a new one if that set cannot be opened.
    pub fn last_set(&self) -> Draft {
        let last_set_path = self.set.as_deref().filter(|path| path.is_file());
        last_set_path.and_then(|path| open_for_editing(path).ok()).unwrap_or_else(|| self.new_set())
    }
}
