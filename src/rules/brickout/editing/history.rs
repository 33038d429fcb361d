//! A document with its past and its future.

use super::{Document, Edit, Page};

/// A document, and the page of it that is open.
#[derive(Clone, Debug)]
struct Snapshot {
    document: Document,
    index: usize,
}

/// The undo history. Edits gather into one step until `finish` closes it, so a whole drag is undone
/// at once.
#[derive(Debug)]
pub struct History {
    now: Snapshot,
    /// How things stood before the step that is being made.
    before_step: Option<Snapshot>,
    /// Each step as the snapshots before and after it. The first `done` of them are not undone.
    steps: Vec<[Snapshot; 2]>,
    done: usize,
}

impl History {
    pub fn new(mut document: Document) -> Self {
        if document.pages.is_empty() {
            document.pages = Document::new().pages;
        }
        Self { now: Snapshot { document, index: 0 }, before_step: None, steps: Vec::new(), done: 0 }
    }

    pub fn document(&self) -> &Document {
        &self.now.document
    }

    pub fn index(&self) -> usize {
        self.now.index
    }

    pub fn page(&self) -> &Page {
        &self.now.document.pages[self.now.index]
    }

    /// Opens another page. This is not an undo step.
    pub fn turn_to(&mut self, index: usize) {
        self.now.index = index.min(self.now.document.pages.len() - 1);
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.before_step.get_or_insert_with(|| self.now.clone());
        self.now.index = self.now.document.apply(edit, self.now.index);
    }

    /// Takes back the edits of the step that is being made.
    pub fn abandon(&mut self) {
        if let Some(before) = self.before_step.take() {
            self.now = before;
        }
    }

    /// Closes the step, and returns whether it changed anything. One that did not is forgotten.
    pub fn finish(&mut self) -> bool {
        let Some(before) =
            self.before_step.take().filter(|before| before.document != self.now.document)
        else {
            return false;
        };
        self.steps.truncate(self.done);
        self.steps.push([before, self.now.clone()]);
        self.done += 1;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Undoes a step, and opens the page on which it was made.
    pub fn undo(&mut self) {
        self.finish();
        if self.can_undo() {
            self.done -= 1;
            self.now = self.steps[self.done][0].clone();
        }
    }

    pub fn redo(&mut self) {
        self.finish();
        if self.can_redo() {
            self.now = self.steps[self.done][1].clone();
            self.done += 1;
        }
    }
}
