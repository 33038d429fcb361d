//! The undo and redo history of a document.

use super::{Document, Edit, Page};

/// A document and the index of its open page.
#[derive(Clone, Debug)]
struct DocumentSnapshot {
    document: Document,
    index: usize,
}

/// The undo history. Edits accumulate in one step until `finish` is called, so a whole drag is
/// undone at once.
#[derive(Debug)]
pub struct History {
    current: DocumentSnapshot,
    /// The snapshot from before the undo step in progress, if there is one.
    before_step: Option<DocumentSnapshot>,
    /// The before and after snapshots of each step. Steps from `applied_steps` on are undone.
    steps: Vec<[DocumentSnapshot; 2]>,
    applied_steps: usize,
}

impl History {
    pub fn new(mut document: Document) -> Self {
        if document.pages.is_empty() {
            document.pages = Document::new().pages;
        }
        Self {
            current: DocumentSnapshot { document, index: 0 },
            before_step: None,
            steps: Vec::new(),
            applied_steps: 0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.current.document
    }

    pub fn index(&self) -> usize {
        self.current.index
    }

    pub fn page(&self) -> &Page {
        &self.current.document.pages[self.current.index]
    }

    /// Opens the page at `index`, without adding an undo step.
    pub fn turn_to(&mut self, index: usize) {
        self.current.index = index.min(self.current.document.pages.len() - 1);
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.before_step.get_or_insert_with(|| self.current.clone());
        self.current.index = self.current.document.apply(edit, self.current.index);
    }

    /// Reverts the edits of the undo step in progress.
    pub fn abandon(&mut self) {
        if let Some(before) = self.before_step.take() {
            self.current = before;
        }
    }

    /// Ends the undo step in progress, and returns whether it changed the document. A step that
    /// changed nothing is discarded.
    pub fn finish(&mut self) -> bool {
        let Some(before) =
            self.before_step.take().filter(|before| before.document != self.current.document)
        else {
            return false;
        };
        self.steps.truncate(self.applied_steps);
        self.steps.push([before, self.current.clone()]);
        self.applied_steps += 1;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.applied_steps > 0
    }

    pub fn can_redo(&self) -> bool {
        self.applied_steps < self.steps.len()
    }

    /// Undoes a step, and opens the page on which it was made.
    pub fn undo(&mut self) {
        self.finish();
        if self.can_undo() {
            self.applied_steps -= 1;
            self.current = self.steps[self.applied_steps][0].clone();
        }
    }

    pub fn redo(&mut self) {
        self.finish();
        if self.can_redo() {
            self.current = self.steps[self.applied_steps][1].clone();
            self.applied_steps += 1;
        }
    }
}
