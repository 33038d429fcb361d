//! A set that was pasted or dropped on the game, and keeping it among the player's own.

use std::path::Path;

use super::editing::{free_path, save_at};
use super::sets::{OpenedSet, SetFile, find_set, list_sets, read_set};
use super::{clipboard, write};
use crate::rules::brickout::editing::Document;
use crate::store::{Paths, Problems, hash};

/// A set to play. It has the name that it would be kept under, so its scores fit either way.
#[derive(Clone)]
pub struct Received {
    pub opened: OpenedSet,
    /// What its file would hold. `None` if the player has the set already.
    new_file: Option<Vec<u8>>,
}

impl Received {
    pub fn dropped(paths: &Paths, path: &Path) -> Result<Self, Problems> {
        let file = find_set(paths, path);
        let mut received = Self::new(paths, &file.name, read_set(path)?);
        received.opened.problems = received.opened.problems.in_file(path);
        received.if_playable()
    }

    pub fn pasted(paths: &Paths, text: &str) -> Result<Self, Problems> {
        let clipboard::Pasted { levels, problems, .. } = clipboard::from_text(text)?;
        let title = levels[0].title.clone();
        let text = write(&Document::of(levels));
        // Levels without a title must not all share one score table.
        let name = if title.is_empty() {
            format!("Pasted {:.4}", hash::stable_hash(text.as_bytes()))
        } else {
            title
        };
        let mut received = Self::new(paths, &name, text.into()).if_playable()?;
        received.opened.problems = problems;
        Ok(received)
    }

    fn new(paths: &Paths, name: &str, bytes: Vec<u8>) -> Self {
        let is_copy = |set: &SetFile| read_set(&set.path).is_ok_and(|known| known == bytes);
        if let Some(known) = list_sets(paths).into_iter().find(is_copy) {
            return Self { opened: known.with_bytes(Ok(&bytes)).for_play(), new_file: None };
        }
        let opened = SetFile::new(free_path(paths, name), None).with_bytes(Ok(&bytes)).for_play();
        Self { opened, new_file: Some(bytes) }
    }

    fn if_playable(self) -> Result<Self, Problems> {
        if self.opened.set.levels.is_empty() { Err(self.opened.problems) } else { Ok(self) }
    }

    pub fn is_new(&self) -> bool {
        self.new_file.is_some()
    }

    pub fn keep(&self) -> Result<(), Problems> {
        self.new_file.as_ref().map_or(Ok(()), |bytes| save_at(&self.opened.path, bytes))
    }
}
