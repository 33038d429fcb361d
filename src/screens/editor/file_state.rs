//! Between the editor and its files: saving, asking before work is left, and the draft.

use super::Message;
use crate::formats::levels::{Draft, Saved, SetFile, Source};
use crate::formats::words::plural;
use crate::rules::brickout::editing::Document;
use crate::screens::arcade::Browser;
use crate::screens::widgets::{Dialog, Panel, Prompt};
use crate::screens::{Choice, Context, LevelRequest, Reply, Transition};

const MAX_NAME_CHARS: usize = 30;

/// Why the set on the screen is being left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PendingAction {
    New,
    Open,
    Back,
    Quit,
}

/// What the editor must do about its files.
pub enum Outcome {
    Go(Transition),
    /// Show this instead of what it has.
    Load(Document),
}

const STAY: Outcome = Outcome::Go(Transition::Stay);

/// Sees to it that whatever is not in the set's file is in a draft, until the player throws it away.
pub struct FileState {
    source: Option<Source>,
    /// What the file holds. `None` for recovered work, which differs from it in unknown ways.
    saved: Option<Document>,
    draft_id: u64,
    /// What to do once the question that is up has been answered.
    pending: Option<PendingAction>,
    /// A draft that is being offered, with its id.
    found: Option<(u64, Draft)>,
    pub status: Option<Message>,
}

fn name_of(source: Option<&Source>) -> String {
    source.map_or("New set".into(), |source| SetFile::new(source.path.clone(), None).name)
}

impl FileState {
    pub fn new(draft: &Draft, cx: &mut Context) -> Self {
        cx.ask(LevelRequest::FindDraft);
        let (source, saved) = (draft.source.clone(), Some(draft.document.clone()));
        Self { source, saved, draft_id: cx.new_id(), pending: None, found: None, status: None }
    }

    pub fn name(&self) -> String {
        name_of(self.source.as_ref())
    }

    pub fn has_changes(&self, document: &Document) -> bool {
        self.saved.as_ref() != Some(document)
    }

    fn draft(&self, document: &Document) -> Draft {
        Draft { source: self.source.clone(), document: document.clone() }
    }

    pub fn keep_draft(&self, document: &Document, cx: &mut Context) {
        cx.ask(LevelRequest::KeepDraft(
            self.draft_id,
            self.has_changes(document).then(|| self.draft(document)),
        ));
    }

    pub fn save(&self, document: &Document, cx: &mut Context) -> Outcome {
        if self.source.is_none() {
            let prompt = Prompt::new(
                Panel::plain("Save", String::new()),
                "What is this set called?",
                "My levels",
                MAX_NAME_CHARS,
            );
            return Outcome::Go(Transition::push(prompt));
        }
        cx.ask(LevelRequest::SaveSet(self.draft(document), String::new()));
        STAY
    }

    pub fn leave(
        &mut self,
        pending: PendingAction,
        document: &Document,
        cx: &mut Context,
    ) -> Outcome {
        self.pending = Some(pending);
        if !self.has_changes(document) {
            return self.run_pending(cx);
        }
        let panel =
            Panel::plain("Save first?", format!("{} has changes that are not saved.", self.name()));
        let buttons = [
            ("Save", Choice::Save),
            ("Throw them away", Choice::Discard),
            ("Keep editing", Choice::Later),
        ];
        Outcome::Go(Transition::push(Dialog::new(panel, &buttons, (Choice::Later, "keep editing"))))
    }

    fn run_pending(&mut self, cx: &mut Context) -> Outcome {
        let pending = self.pending.take();
        // One who is only looking for another set may yet come back to this one.
        if pending != Some(PendingAction::Open) {
            cx.ask(LevelRequest::KeepDraft(self.draft_id, None));
        }
        match pending {
            None => STAY,
            Some(PendingAction::New) => self.load(Draft::new()),
            Some(PendingAction::Open) => {
                Outcome::Go(Transition::push(Browser::new(cx).only_picking()))
            }
            Some(PendingAction::Back) => Outcome::Go(Transition::Pop(None)),
            Some(PendingAction::Quit) => Outcome::Go(Transition::Quit),
        }
    }

    fn load(&mut self, Draft { source, document }: Draft) -> Outcome {
        (self.source, self.saved) = (source, Some(document.clone()));
        Outcome::Load(document)
    }

    pub fn reply(&mut self, reply: Reply, document: &Document, cx: &mut Context) -> Outcome {
        match (reply, self.found.take()) {
            (Reply::DraftFound(id, draft), _) => return self.offer(id, draft),
            (Reply::Chosen(Choice::Recover), Some((id, draft))) => {
                (self.source, self.saved, self.draft_id) = (draft.source, None, id);
                return Outcome::Load(draft.document);
            }
            (Reply::Chosen(Choice::Discard), Some((id, _))) => {
                cx.ask(LevelRequest::KeepDraft(id, None))
            }
            (Reply::Chosen(Choice::Discard | Choice::Next), None) => return self.run_pending(cx),
            (Reply::Chosen(Choice::Save | Choice::Retry), _) => return self.save(document, cx),
            (Reply::Typed(Some(name)), _) => {
                cx.ask(LevelRequest::SaveSet(self.draft(document), name))
            }
            (Reply::Saved(Ok(saved)), _) => return self.note_saved(saved, document, cx),
            (Reply::Saved(Err(why)), _) => {
                return Outcome::Go(Transition::push(Dialog::not_saved(why)));
            }
            (Reply::NotWritten(why), _) => self.status = Some(Message::Bad(why)),
            (Reply::MenuEvent(path), _) => cx.ask(LevelRequest::OpenForEditing(path)),
            (Reply::Editable(draft), _) => {
                cx.ask(LevelRequest::KeepDraft(self.draft_id, None));
                return self.load(draft);
            }
            _ => self.pending = None,
        }
        STAY
    }

    fn offer(&mut self, id: u64, draft: Draft) -> Outcome {
        let levels = plural(draft.document.pages.len() as u32, "level");
        let message = format!(
            "The editor was closed on unsaved work: {}, with {levels}.",
            name_of(draft.source.as_ref())
        );
        let buttons = [
            ("Go on with it", Choice::Recover),
            ("Throw it away", Choice::Discard),
            ("Not now", Choice::Later),
        ];
        self.found = Some((id, draft));
        Outcome::Go(Transition::push(
            Dialog::new(Panel::plain("A draft", message), &buttons, (Choice::Later, "not now"))
                .with_input_grace(),
        ))
    }

    fn note_saved(
        &mut self,
        Saved { source, copy_reason }: Saved,
        document: &Document,
        cx: &mut Context,
    ) -> Outcome {
        let told = format!("Saved as {}", source.path.display());
        (self.source, self.saved) = (Some(source), Some(document.clone()));
        self.keep_draft(document, cx);
        self.status = Some(Message::Good(told));
        let Some(why) = copy_reason else { return self.run_pending(cx) };
        // In a dialog, as the editor may be about to close.
        let panel = Panel::plain(
            "A copy",
            format!("{why}, so your version is now '{}' in your levels folder.", self.name()),
        );
        Outcome::Go(Transition::push(Dialog::new(
            panel,
            &[("OK", Choice::Next)],
            (Choice::Next, "go on"),
        )))
    }
}
