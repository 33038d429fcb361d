//! Stores the level editor's unsaved work. Each editor window has its own draft file.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Draft, Source, read_document, write};
use crate::store::file::{self, FileClaim};
use crate::store::writes::{Write, WriteKind};
use crate::store::{Problems, versioned};

const VERSION: u32 = 1;
/// The size limit for a draft file, which is enough for the largest level set.
const MAX_MEGABYTES: usize = 32;

/// The JSON contents of a draft file.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    source: Option<Source>,
    text: String,
}

/// The folder of editor drafts, and this process's locks on them. A draft that no process has
/// locked was abandoned and can be restored.
#[derive(Debug)]
pub struct Drafts {
    folder: PathBuf,
    /// The locks by draft id. The writer thread locks a new draft just before first writing it.
    claims: BTreeMap<u64, Arc<OnceLock<Option<FileClaim>>>>,
}

impl Drafts {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, claims: BTreeMap::new() }
    }

    fn path(&self, id: u64) -> PathBuf {
        self.folder.join(format!("draft-{id}.json"))
    }

    /// Tries to lock a draft for this process, and returns whether this process now holds it.
    fn claim(&mut self, id: u64) -> bool {
        if self.claims.contains_key(&id) {
            return true;
        }
        let Some(claim) = FileClaim::take(self.path(id)) else { return false };
        self.claims.insert(id, Arc::new(Some(claim).into()));
        true
    }

    pub(in crate::store) fn save(&mut self, id: u64, draft: Draft) -> Write {
        let claim = self.claims.entry(id).or_default().clone();
        Write::of_file(WriteKind::Draft, &self.path(id), move |path| {
            claim.get_or_init(|| FileClaim::take(path.into()));
            // JSON cannot hold a non-Unicode path, so save the draft without its path in that case.
            let source = draft.source.clone().filter(|source| source.path.to_str().is_some());
            let stored = StoredDraft { source, text: write(&draft.document) };
            file::update(path, MAX_MEGABYTES, |_| Ok(versioned::to_text(VERSION, &stored)?.into()))
        })
    }

    pub(in crate::store) fn delete(&mut self, id: u64) -> Write {
        let claim = self.claims.remove(&id);
        Write::of_file(WriteKind::Draft, &self.path(id), move |path| {
            // Keep the lock until the file is deleted, so that no other window offers to restore
            // it.
            let _held = &claim;
            file::remove(path)
        })
    }

    /// Claims and reads the newest draft that no other window has open, and returns it with its id.
    pub fn find_abandoned(&mut self) -> Result<Option<(u64, Draft)>, Problems> {
        let id_of = |path: PathBuf| {
            path.file_name()?.to_str()?.strip_prefix("draft-")?.strip_suffix(".json")?.parse().ok()
        };
        let mut ids: Vec<_> = file::list(&self.folder).filter_map(id_of).collect();
        ids.sort_by_cached_key(|&id| file::stamp(&self.path(id)));
        let Some(id) = ids.into_iter().rfind(|&id| self.claim(id)) else { return Ok(None) };
        let parse = |text: &str| versioned::parse(VERSION, text);
        let fix = "its levels are in it as text";
        let StoredDraft { source, text } =
            file::read_or_rename_damaged(&self.path(id), MAX_MEGABYTES, fix, parse)?;
        Ok(Some((id, Draft { source, document: read_document(&text).0 })))
    }
}
