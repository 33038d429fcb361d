//! The editor's unsaved work on disk: one file for each editor, so that none overwrites another's.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Draft, Source, read_document, write};
use crate::store::file::{self, Claim};
use crate::store::writes::{Subject, Write};
use crate::store::{Problems, versioned};

const VERSION: u32 = 1;
/// Room for the largest set.
const MAX_MEGABYTES: usize = 32;

/// A draft as it is stored.
#[derive(Serialize, Deserialize)]
struct Stored {
    source: Option<Source>,
    text: String,
}

/// The drafts, and this program's claims on some of them. One that nobody claims was left behind.
#[derive(Debug)]
pub struct Drafts {
    folder: PathBuf,
    /// The claim on a new draft is taken by the writer thread, just before it first writes the file.
    claims: BTreeMap<u64, Arc<OnceLock<Option<Claim>>>>,
}

impl Drafts {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, claims: BTreeMap::new() }
    }

    fn path(&self, id: u64) -> PathBuf {
        self.folder.join(format!("draft-{id}.json"))
    }

    /// Returns whether the draft is this program's now.
    fn claim(&mut self, id: u64) -> bool {
        if self.claims.contains_key(&id) {
            return true;
        }
        let Some(claim) = Claim::take(self.path(id)) else { return false };
        self.claims.insert(id, Arc::new(Some(claim).into()));
        true
    }

    pub(in crate::store) fn save(&mut self, id: u64, draft: Draft) -> Write {
        let claim = self.claims.entry(id).or_default().clone();
        Write::of_file(Subject::Draft, &self.path(id), move |path| {
            claim.get_or_init(|| Claim::take(path.into()));
            // JSON cannot hold a path that is not Unicode, and the work matters more than its path.
            let source = draft.source.clone().filter(|source| source.path.to_str().is_some());
            let stored = Stored { source, text: write(&draft.document) };
            file::update(path, MAX_MEGABYTES, |_| Ok(versioned::to_text(VERSION, &stored)?.into()))
        })
    }

    pub(in crate::store) fn delete(&mut self, id: u64) -> Write {
        let claim = self.claims.remove(&id);
        Write::of_file(Subject::Draft, &self.path(id), move |path| {
            // The write holds the claim, so that nobody is offered the draft before it is gone.
            let _held = &claim;
            file::remove(path)
        })
    }

    /// The newest draft that was left behind, with its id.
    pub fn find_abandoned(&mut self) -> Result<Option<(u64, Draft)>, Problems> {
        let id_of = |path: PathBuf| {
            path.file_name()?.to_str()?.strip_prefix("draft-")?.strip_suffix(".json")?.parse().ok()
        };
        let mut ids: Vec<_> = file::list(&self.folder).filter_map(id_of).collect();
        ids.sort_by_cached_key(|&id| file::stamp(&self.path(id)));
        let Some(id) = ids.into_iter().rfind(|&id| self.claim(id)) else { return Ok(None) };
        let parse = |text: &str| versioned::parse(VERSION, text);
        let fix = "its levels are in it as text";
        let Stored { source, text } =
            file::read_or_set_aside(&self.path(id), MAX_MEGABYTES, fix, parse)?;
        Ok(Some((id, Draft { source, document: read_document(&text).0 })))
    }
}
