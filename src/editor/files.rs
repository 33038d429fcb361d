//! Opening, saving and closing a level set. Unsaved work is kept in a draft file until the player
//! discards it.

use std::path::Path;

use super::commands::PendingAction;
use super::state::{Editor, display_name_of_set};
use super::status::StatusMessage;
use crate::i18n::{Message, msg, tr};
use crate::input::Seats;
use crate::menus::{Prompt, SetBrowser};
use crate::rules::brickout::editing::{Document, History};
use crate::store::levels::{self, Draft, Saved};
use crate::ui::scroll::Scroll;
use crate::ui::{Context, Dialog, DialogPanel, Screen, Transition};

const MAX_SET_NAME_CHARS: usize = 30;

impl Editor {
    /// Opens the editor, and offers any work that a crash left behind.
    pub fn open(draft: Draft, cx: &mut Context) -> Transition {
        // A pad that kept its seat from an earlier game would not stop a playtest when unplugged.
        cx.controls.seats = Seats::empty(0);
        let editor = Self::new(draft, cx.new_id());
        editor.remember_set(cx);
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(editor)];
        match cx.store.drafts.find_abandoned() {
            Ok(Some((id, draft))) => screens.push(Box::new(restore_draft_dialog(id, draft))),
            Ok(None) => {}
            Err(problems) => cx.notices.report(&problems),
        }
        Transition::Push(screens)
    }

    /// Remembers the open set, if it has a file, so that the editor opens it next time.
    fn remember_set(&self, cx: &mut Context) {
        if let Some(source) = &self.source {
            cx.store.update_recent(|recent| recent.set = Some(source.path.clone()));
        }
    }

    fn draft(&self) -> Draft {
        Draft { source: self.source.clone(), document: self.history.document().clone() }
    }

    /// Saves the draft, or deletes the draft if there are no unsaved changes.
    pub(super) fn update_draft(&mut self, cx: &mut Context) {
        if self.has_unsaved_changes() {
            cx.store.save_draft(self.draft_id, self.draft());
        } else {
            cx.store.delete_draft(self.draft_id);
        }
    }

    fn load_draft(&mut self, Draft { source, document }: Draft) {
        self.source = source;
        self.saved_document = Some(document.clone());
        self.history = History::new(document);
        self.placing.selected = None;
        self.thumbnail_scroll = Scroll::default();
    }

    /// Saves the set, asking for a name if it has none yet, and then runs `pending_action`.
    pub(super) fn save(
        &mut self,
        pending_action: Option<PendingAction>,
        cx: &mut Context,
    ) -> Transition {
        if self.source.is_some() {
            return self.save_as("", pending_action, cx);
        }
        let on_name_entered = move |name: String| {
            Transition::answer(move |editor: &mut Self, cx| {
                editor.save_as(&name, pending_action, cx)
            })
        };
        let panel = DialogPanel::plain(msg!("Save"), String::new());
        let default_name_and_limit = (tr!("My levels"), MAX_SET_NAME_CHARS);
        Transition::push(Prompt::new(
            panel,
            msg!("What is this set called?"),
            default_name_and_limit,
            on_name_entered,
        ))
    }

    fn save_as(
        &mut self,
        name: &str,
        pending_action: Option<PendingAction>,
        cx: &mut Context,
    ) -> Transition {
        let Saved { source, copy_reason, notice } =
            match levels::save_set(&cx.store.paths, &self.draft(), name) {
                Ok(saved) => saved,
                Err(problems) => {
                    let retry_save = move |_: &mut _| {
                        Transition::answer(move |editor: &mut Self, cx| {
                            editor.save(pending_action, cx)
                        })
                    };
                    let failure_reason = cx.notices.log(&problems);
                    return Transition::push(Dialog::not_saved(failure_reason, retry_save, |_| {
                        Transition::Pop
                    }));
                }
            };
        let notices: Vec<_> =
            [notice, self.draft().lbreakout_warning()].into_iter().flatten().collect();
        if !notices.is_empty() {
            cx.notices.announce(Message::sentences(notices));
        }
        if self.source.is_none() || copy_reason.is_some() {
            cx.store.unlink_file(&source.path);
        }
        let name = source.name();
        self.status =
            Some(StatusMessage::Good(msg!("Saved as {file}", file = Message::path(&source.path))));
        self.source = Some(source);
        self.remember_set(cx);
        self.saved_document = Some(self.history.document().clone());
        self.update_draft(cx);
        let Some(reason) = copy_reason else { return self.run_pending_action(pending_action, cx) };
        // Use a dialog rather than the status line, because the editor may be about to close.
        let copy_explanation =
            msg!("{reason}, so your version is now '{name}' in your levels folder.", reason, name);
        let on_acknowledged = move |_: &mut _| {
            Transition::answer(move |editor: &mut Self, cx| {
                editor.run_pending_action(pending_action, cx)
            })
        };
        Transition::push(
            Dialog::new(
                "CopyMade",
                DialogPanel::plain(msg!("A copy"), copy_explanation),
                msg!("go on"),
                on_acknowledged,
            )
            .button(msg!("OK"), on_acknowledged),
        )
    }

    /// Closes the open set and runs `action`, first offering to save any changes.
    pub(super) fn leave(&mut self, action: PendingAction, cx: &mut Context) -> Transition {
        let pending_action = Some(action);
        if !self.has_unsaved_changes() {
            return self.run_pending_action(pending_action, cx);
        }
        let unsaved_warning = msg!(
            "{set} has changes that are not saved.",
            set = display_name_of_set(self.source.as_ref())
        );
        let save_and_leave = move |editor: &mut Self, cx: &mut _| editor.save(pending_action, cx);
        let discard_and_leave =
            move |editor: &mut Self, cx: &mut _| editor.run_pending_action(pending_action, cx);
        let dialog = Dialog::cancellable(
            "SaveFirst",
            DialogPanel::plain(msg!("Save first?"), unsaved_warning),
            msg!("keep editing"),
        )
        .button(msg!("Save"), move |_| Transition::answer(save_and_leave))
        .button(msg!("Throw them away"), move |_| Transition::answer(discard_and_leave))
        .cancel_button(msg!("Keep editing"));
        Transition::push(dialog)
    }

    /// Runs the action that the player asked for, now that the changes are saved or discarded.
    fn run_pending_action(
        &mut self,
        action: Option<PendingAction>,
        cx: &mut Context,
    ) -> Transition {
        let transition = match action {
            None => return Transition::Stay,
            // The draft stays for now, as the player may come back without choosing a set.
            Some(PendingAction::Open) => {
                return Transition::push(SetBrowser::new(cx, |opened, _| {
                    let path = opened.file.clone().unwrap_or_default();
                    Transition::answer(move |editor: &mut Self, cx| editor.open_file(&path, cx))
                }));
            }
            Some(PendingAction::New) => {
                self.load_draft(cx.store.recent().new_set());
                Transition::Stay
            }
            Some(PendingAction::Campaign) => {
                let document = Document::of(levels::campaign().levels.clone());
                self.load_draft(Draft { source: None, document });
                let message = msg!("This is a copy of the campaign, with its bosses.");
                self.status = Some(StatusMessage::Plain(message.into()));
                Transition::Stay
            }
            Some(PendingAction::Back) => Transition::Pop,
            Some(PendingAction::Quit) => Transition::Quit,
        };
        cx.store.delete_draft(self.draft_id);
        transition
    }

    fn open_file(&mut self, path: &Path, cx: &mut Context) -> Transition {
        match levels::open_for_editing(path) {
            Ok(draft) => {
                self.load_draft(draft);
                self.remember_set(cx);
                self.update_draft(cx);
            }
            Err(problems) => cx.notices.report(&problems),
        }
        Transition::Stay
    }
}

fn restore_draft_dialog(id: u64, draft: Draft) -> Dialog {
    let set_name = display_name_of_set(draft.source.as_ref());
    let text = msg!(
        "The editor was closed on unsaved work: {set}, with {count} level."
            | "The editor was closed on unsaved work: {set}, with {count} levels.",
        count = draft.document.pages.len(),
        set = set_name
    );
    let restore_draft = move |editor: &mut Editor, _: &mut _| {
        *editor = Editor { saved_document: None, ..Editor::new(draft, id) };
        Transition::Stay
    };
    let discard_draft = move |_: &mut Editor, cx: &mut Context| {
        cx.store.delete_draft(id);
        Transition::Stay
    };
    Dialog::cancellable("RestoreDraft", DialogPanel::plain(msg!("A draft"), text), msg!("not now"))
        .button(msg!("Go on with it"), move |_| Transition::answer(restore_draft.clone()))
        .button(msg!("Throw it away"), move |_| Transition::answer(discard_draft))
        .cancel_button(msg!("Not now"))
        .with_input_grace()
}
