//! Stores the level editor's unsaved work. Each editor window has its own draft file.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Draft, Source, read_document, write};
use crate::i18n::msg;
use crate::store::file::{self, FileClaim};
use crate::store::writes::{Write, WriteKind};
use crate::store::{Problems, versioned};

const DRAFT_FORMAT_VERSION: u32 = 1;
/// The size limit for a draft file, which is enough for the largest level set.
const MAX_DRAFT_MEGABYTES: usize = 32;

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
    drafts_folder: PathBuf,
    /// The locks by draft id. The writer thread locks a new draft just before first writing it.
    locks_by_draft_id: BTreeMap<u64, Arc<OnceLock<Option<FileClaim>>>>,
}

impl Drafts {
    pub fn new(drafts_folder: PathBuf) -> Self {
        Self { drafts_folder, locks_by_draft_id: BTreeMap::new() }
    }

    fn draft_path(&self, id: u64) -> PathBuf {
        self.drafts_folder.join(format!("draft-{id}.json"))
    }

    /// Tries to lock a draft for this process, and returns whether this process now holds it.
    fn try_lock_draft(&mut self, id: u64) -> bool {
        if self.locks_by_draft_id.contains_key(&id) {
            return true;
        }
        let Some(claim) = FileClaim::take(self.draft_path(id)) else { return false };
        self.locks_by_draft_id.insert(id, Arc::new(Some(claim).into()));
        true
    }

    pub(in crate::store) fn save(&mut self, id: u64, draft: Draft) -> Write {
        let draft_lock = self.locks_by_draft_id.entry(id).or_default().clone();
        Write::of_file(WriteKind::Draft, &self.draft_path(id), move |path| {
            draft_lock.get_or_init(|| FileClaim::take(path.into()));
            // JSON cannot hold a non-Unicode path, so save the draft without its path in that case.
            let source = draft.source.clone().filter(|source| source.path.to_str().is_some());
            let stored_draft = StoredDraft { source, text: write(&draft.document) };
            let text = versioned::to_text(DRAFT_FORMAT_VERSION, &stored_draft)?;
            file::write(path, MAX_DRAFT_MEGABYTES, text)
        })
    }

    pub(in crate::store) fn delete(&mut self, id: u64) -> Write {
        let draft_lock = self.locks_by_draft_id.remove(&id);
        Write::of_file(WriteKind::Draft, &self.draft_path(id), move |path| {
            // Keep the lock until the file is deleted, so that no other window offers to restore
            // it.
            let _held_lock = &draft_lock;
            file::remove(path)
        })
    }

    /// Claims and reads the newest draft that no other window has open, and returns it with its id.
    pub fn find_abandoned(&mut self) -> Result<Option<(u64, Draft)>, Problems> {
        let draft_id_of = |path: PathBuf| {
            path.file_name()?.to_str()?.strip_prefix("draft-")?.strip_suffix(".json")?.parse().ok()
        };
        let mut draft_ids: Vec<_> =
            file::list(&self.drafts_folder).filter_map(draft_id_of).collect();
        draft_ids.sort_by_cached_key(|&id| file::stamp(&self.draft_path(id)));
        let Some(id) = draft_ids.into_iter().rfind(|&id| self.try_lock_draft(id)) else {
            return Ok(None);
        };
        let parse_draft = |text: &str| versioned::parse(DRAFT_FORMAT_VERSION, text);
        let recovery_advice = msg!("its levels are in it as text");
        let StoredDraft { source, text } = file::read_or_rename_damaged(
            &self.draft_path(id),
            MAX_DRAFT_MEGABYTES,
            recovery_advice,
            parse_draft,
        )?;
        Ok(Some((id, Draft { source, document: read_document(&text).0 })))
    }
}
