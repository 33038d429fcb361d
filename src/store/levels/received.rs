//! Imports a level set that was pasted or dropped onto the game window.

use std::path::{Path, PathBuf};

use super::editing::{create_set_file, unused_set_path};
use super::sets::{OpenedSet, SetFile, list_sets, read_set_bytes};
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
    bytes_to_save: Option<Vec<u8>>,
}

impl Received {
    pub fn dropped(paths: &Paths, path: &Path) -> Result<Self, Problems> {
        let set_name = SetFile::new(path.into(), None).name;
        let mut received = Self::new(paths, &set_name, read_set_bytes(path)?, Some(path));
        received.opened.problems = received.opened.problems.in_file(path);
        received.if_playable()
    }

    pub fn pasted(paths: &Paths, text: &str) -> Result<Self, Problems> {
        let clipboard::Pasted { levels, problems, .. } = clipboard::from_text(text)?;
        let first_level_title = levels[0].title.clone();
        let text = write(&Document::of(levels));
        let set_name = if first_level_title.is_empty() {
            format!("Pasted {:.4}", hash::stable_hash(text.as_bytes()))
        } else {
            first_level_title
        };
        let mut received = Self::new(paths, &set_name, text.into(), None).if_playable()?;
        received.opened.problems = problems;
        Ok(received)
    }

    /// Opens a level set from its bytes. `origin` is the file that they came from, if there is one.
    fn new(paths: &Paths, name: &str, bytes: Vec<u8>, origin: Option<&Path>) -> Self {
        let has_same_bytes =
            |set: &SetFile| read_set_bytes(&set.path).is_ok_and(|known| known == bytes);
        if let Some(known) = list_sets(paths).into_iter().find(has_same_bytes) {
            let opened_set = known.open_from_bytes(Ok(&bytes)).for_play();
            return Self { opened: opened_set, path: known.path, bytes_to_save: None };
        }
        let path = unused_set_path(paths, name);
        let mut opened_set =
            SetFile::new(path.clone(), None).open_from_bytes(Ok(&bytes)).for_play();
        opened_set.file = origin.map(PathBuf::from);
        Self { opened: opened_set, path, bytes_to_save: Some(bytes) }
    }

    fn if_playable(self) -> Result<Self, Problems> {
        if self.opened.set.levels.is_empty() { Err(self.opened.problems) } else { Ok(self) }
    }

    pub fn is_new(&self) -> bool {
        self.bytes_to_save.is_some()
    }

    /// Saves the set if it is new, and returns its path.
    pub(in crate::store) fn keep(&self) -> Result<&Path, Problems> {
        if let Some(bytes) = &self.bytes_to_save {
            create_set_file(&self.path, bytes)?;
        }
        Ok(&self.path)
    }
}
