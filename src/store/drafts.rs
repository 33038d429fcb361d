//! The editor's unsaved work on disk: one file for each editor, so that none overwrites another's.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use super::file::{self, FileError};
use crate::formats::Problems;
use crate::formats::levels::Draft;

/// Room for the largest set.
const MAX_MEGABYTES: usize = 32;

/// The drafts, and this program's claims on some of them. A claim ends with the program, however
/// that ends, so a draft that nobody claims has been left behind.
#[derive(Debug)]
pub struct Drafts {
    folder: PathBuf,
    claims: BTreeMap<u64, File>,
}

impl Drafts {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, claims: BTreeMap::new() }
    }

    pub fn path(&self, id: u64) -> PathBuf {
        self.folder.join(format!("draft-{id}.json"))
    }

    fn claim_path(&self, id: u64) -> PathBuf {
        self.folder.join(format!(".draft-{id}.claim"))
    }

    /// Says whether the draft is this program's now. Where claims cannot be made, it is.
    fn claim(&mut self, id: u64) -> bool {
        if self.claims.contains_key(&id) {
            return true;
        }
        let Ok(claim) =
            File::options().append(true).read(true).create(true).open(self.claim_path(id))
        else {
            return true;
        };
        let is_free = !matches!(claim.try_lock(), Err(fs::TryLockError::WouldBlock));
        self.claims.extend(is_free.then_some((id, claim)));
        is_free
    }

    pub fn keep(&mut self, id: u64, draft: &Draft) -> Result<(), FileError> {
        file::update(&self.path(id), MAX_MEGABYTES, |_| {
            self.claim(id);
            Ok(draft.to_bytes().map_err(std::io::Error::from)?)
        })
    }

    pub fn delete(&mut self, id: u64) -> Result<(), FileError> {
        file::remove_for_good(&self.path(id))?;
        self.claims.remove(&id);
        file::remove_for_good(&self.claim_path(id))
    }

    /// The newest draft that was left behind, with its id.
    pub fn find(&mut self) -> Option<(u64, Result<Draft, Problems>)> {
        let id_of = |name: &str| name.strip_prefix("draft-")?.strip_suffix(".json")?.parse().ok();
        let files = fs::read_dir(&self.folder).ok()?.flatten();
        let mut ids: Vec<_> =
            files.filter_map(|entry| id_of(entry.file_name().to_str()?)).collect();
        ids.sort_by_cached_key(|&id| file::stamp(&self.path(id)));
        let id = ids.into_iter().rfind(|&id| self.claim(id))?;
        let path = self.path(id);
        let draft = file::read(&path, MAX_MEGABYTES).map_err(Problems::of_file).and_then(|bytes| {
            Draft::from_bytes(&bytes)
                .map_err(|error| file::set_aside(&path, &error, "its levels are in it as text"))
        });
        Some((id, draft))
    }
}
