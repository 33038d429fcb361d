//! Imports a level set that was pasted or dropped onto the game window.

use std::path::{Path, PathBuf};

use super::editing::{create_set_file, unused_set_path};
use super::sets::{OpenedSet, SetFile, list_sets, read_set};
use super::{clipboard, write};
use crate::rules::brickout::editing::Document;
use crate::store::{Paths, Problems, hash};

/// A pasted or dropped level set, which can be played and then saved to the player's folder.
#[derive(Clone)]
pub struct Received {
    pub opened: OpenedSet,
    /// The path of the player's existing copy of the set, or the path that it would be saved to.
    path: PathBuf,
    /// The contents of the file to save, or `None` if the player already has this set.
    new_file: Option<Vec<u8>>,
}

impl Received {
    pub fn dropped(paths: &Paths, path: &Path) -> Result<Self, Problems> {
        let name = SetFile::new(path.into(), None).name;
        let mut received = Self::new(paths, &name, read_set(path)?, Some(path));
        received.opened.problems = received.opened.problems.in_file(path);
        received.if_playable()
    }

    pub fn pasted(paths: &Paths, text: &str) -> Result<Self, Problems> {
        let clipboard::Pasted { levels, problems, .. } = clipboard::from_text(text)?;
        let title = levels[0].title.clone();
        let text = write(&Document::of(levels));
        let name = if title.is_empty() {
            format!("Pasted {:.4}", hash::stable_hash(text.as_bytes()))
        } else {
            title
        };
        let mut received = Self::new(paths, &name, text.into(), None).if_playable()?;
        received.opened.problems = problems;
        Ok(received)
    }

    /// Opens a level set from its bytes. `origin` is the file that they came from, if there is one.
    fn new(paths: &Paths, name: &str, bytes: Vec<u8>, origin: Option<&Path>) -> Self {
        let is_copy = |set: &SetFile| read_set(&set.path).is_ok_and(|known| known == bytes);
        if let Some(known) = list_sets(paths).into_iter().find(is_copy) {
            let opened = known.open_from_bytes(Ok(&bytes)).for_play();
            return Self { opened, path: known.path, new_file: None };
        }
        let path = unused_set_path(paths, name);
        let mut opened = SetFile::new(path.clone(), None).open_from_bytes(Ok(&bytes)).for_play();
        opened.file = origin.map(PathBuf::from);
        Self { opened, path, new_file: Some(bytes) }
    }

    fn if_playable(self) -> Result<Self, Problems> {
        if self.opened.set.levels.is_empty() { Err(self.opened.problems) } else { Ok(self) }
    }

    pub fn is_new(&self) -> bool {
        self.new_file.is_some()
    }

    /// Saves the set if it is new, and returns its path.
    pub(in crate::store) fn keep(&self) -> Result<&Path, Problems> {
        if let Some(bytes) = &self.new_file {
            create_set_file(&self.path, bytes)?;
        }
        Ok(&self.path)
    }
}
