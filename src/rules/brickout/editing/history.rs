//! The undo and redo history of a document.

use super::{Document, Edit, Page};

/// A document and the index of its open page.
#[derive(Clone, Debug)]
struct DocumentSnapshot {
    document: Document,
    page_index: usize,
}

/// The undo history. Edits accumulate in one step until `finish_step` is called, so a whole drag is
/// undone at once.
#[derive(Debug)]
pub struct History {
    current: DocumentSnapshot,
    /// The snapshot from before the undo step in progress, if there is one.
    snapshot_before_step: Option<DocumentSnapshot>,
    /// The before and after snapshots of each step. Steps from `applied_step_count` on are undone.
    undo_steps: Vec<[DocumentSnapshot; 2]>,
    applied_step_count: usize,
}

impl History {
    pub fn new(mut document: Document) -> Self {
        if document.pages.is_empty() {
            document.pages = Document::new().pages;
        }
        Self {
            current: DocumentSnapshot { document, page_index: 0 },
            snapshot_before_step: None,
            undo_steps: Vec::new(),
            applied_step_count: 0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.current.document
    }

    pub fn page_index(&self) -> usize {
        self.current.page_index
    }

    pub fn page(&self) -> &Page {
        &self.current.document.pages[self.current.page_index]
    }

    /// Opens the page at `page_index`, without adding an undo step.
    pub fn open_page(&mut self, page_index: usize) {
        self.current.page_index = page_index.min(self.current.document.pages.len() - 1);
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.snapshot_before_step.get_or_insert_with(|| self.current.clone());
        self.current.page_index = self.current.document.apply(edit, self.current.page_index);
    }

    /// Reverts the edits of the undo step in progress.
    pub fn abandon_step(&mut self) {
        if let Some(before) = self.snapshot_before_step.take() {
            self.current = before;
        }
    }

    /// Ends the undo step in progress, and returns whether it changed the document. A step that
    /// changed nothing is discarded.
    pub fn finish_step(&mut self) -> bool {
        let Some(before) = self
            .snapshot_before_step
            .take()
            .filter(|before| before.document != self.current.document)
        else {
            return false;
        };
        self.undo_steps.truncate(self.applied_step_count);
        self.undo_steps.push([before, self.current.clone()]);
        self.applied_step_count += 1;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.applied_step_count > 0
    }

    pub fn can_redo(&self) -> bool {
        self.applied_step_count < self.undo_steps.len()
    }

    /// Undoes a step, and opens the page on which it was made.
    pub fn undo(&mut self) {
        self.finish_step();
        if self.can_undo() {
            self.applied_step_count -= 1;
            self.current = self.undo_steps[self.applied_step_count][0].clone();
        }
    }

    pub fn redo(&mut self) {
        self.finish_step();
        if self.can_redo() {
            self.current = self.undo_steps[self.applied_step_count][1].clone();
            self.applied_step_count += 1;
        }
    }
}
