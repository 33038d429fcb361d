//! Starts runs for the title screen, the command line, dropped files and pasted levels. A saved
//! run that has cleared anything is never replaced without asking the player.

use std::path::{Path, PathBuf};

use super::Run;
use super::storage::RunStorage;
use crate::i18n::msg;
use crate::modes::launch::IfSaved;
use crate::modes::mode::{Mode, ModeInfo};
use crate::store::saves::{OPEN_IN_OTHER_WINDOW, RunSummary, SaveFile};
use crate::ui::{Context, Dialog, DialogPanel, Screen, Transition};

impl Run {
    /// Opens a new game, or the saved run of the same kind if `if_saved` says so.
    pub fn start(game: impl Mode, if_saved: IfSaved, cx: &mut Context) -> Transition {
        if game.is_autoplay() {
            return Transition::push(Self::new(game, None, cx));
        }
        cx.store.reload();
        let mode = game.info();
        let slot = game.slot();
        let saved: Vec<_> = cx.store.saves.in_slot(mode.id, &slot).cloned().collect();
        let is_free = |path: &Path| cx.store.saves.claim(path).is_some();

        let file = match (if_saved, saved.first()) {
            (IfSaved::Continue, Some((path, _))) if is_free(path) => {
                return Self::continue_saved(mode, path, cx);
            }
            (IfSaved::OnlyTry { .. }, Some((path, _))) => {
                return Self::continue_saved(mode, path, cx);
            }
            (IfSaved::OnlyTry { file_number }, None) => {
                cx.store.saves.claim_numbered(mode.id, file_number)
            }
            _ => Some(cx.store.saves.claim_for_new_run(mode.id, &slot)),
        };
        if file.is_none() {
            cx.notices.show(OPEN_IN_OTHER_WINDOW, false);
            return Transition::Stay;
        }

        let saved_run_with_progress =
            saved.into_iter().find(|(path, summary)| summary.has_cleared && is_free(path));
        let run = Self::new(game, file, cx);
        let on_top: Option<Box<dyn Screen>> = match saved_run_with_progress {
            Some((path, summary)) => Some(Box::new(ask_about_saved_run(path, &summary))),
            None => run.join_screen(cx).map(|join| Box::new(join) as _),
        };
        Transition::Push([Box::new(run) as _].into_iter().chain(on_top).collect())
    }

    fn new(game: impl Mode, file: Option<SaveFile>, cx: &mut Context) -> Self {
        let run = Self { storage: RunStorage::new(&game, file, cx), mode: Box::new(game) };
        run.clear_seats(cx);
        run
    }

    /// Restores a saved run, and opens it paused unless it is between two rounds.
    pub fn continue_saved(mode: &ModeInfo, path: &Path, cx: &mut Context) -> Transition {
        let Some(run) = Self::open(mode, path, cx) else { return Transition::Stay };
        run.clear_seats(cx);
        let pause = run.pause_after_continuing().map(|dialog| Box::new(dialog) as _);
        Transition::Push([Box::new(run) as _].into_iter().chain(pause).collect())
    }

    fn pause_after_continuing(&self) -> Option<Dialog> {
        if self.mode.is_between_rounds() { None } else { Some(self.pause_dialog()) }
    }

    /// Claims and restores a saved run. On failure, shows the reason and returns `None`.
    fn open(mode: &ModeInfo, path: &Path, cx: &mut Context) -> Option<Self> {
        match RunStorage::open(mode, path, cx) {
            Ok((storage, mode)) => Some(Self { mode, storage }),
            Err(reason) => {
                cx.notices.show(reason, false);
                None
            }
        }
    }

    /// Discards this new run and continues the saved run at `path` instead.
    fn switch_to_saved(&mut self, path: &Path, cx: &mut Context) -> Transition {
        let Some(saved) = Self::open(self.mode.info(), path, cx) else { return Transition::Pop };
        *self = saved;
        self.clear_seats(cx);
        self.pause_after_continuing().map_or(Transition::Stay, Transition::push)
    }

    /// Ends the saved run at `path`, records any win that a crash left unrecorded, and starts this
    /// run.
    fn replace_saved(&mut self, path: &Path, cx: &mut Context) -> Transition {
        if let Some(Self { mode, mut storage }) = Self::open(self.mode.info(), path, cx) {
            storage.is_ended_by_player = true;
            storage.record_under_default_names(mode.as_ref(), cx);
            storage.save(mode.as_ref(), cx);
            self.storage.file = storage.file;
        }
        self.resume(cx)
    }
}

fn ask_about_saved_run(path: PathBuf, summary: &RunSummary) -> Dialog {
    let answer = |action: fn(&mut Run, &Path, &mut Context) -> Transition| {
        let path = path.clone();
        move |_: &mut Context| {
            let path = path.clone();
            Transition::answer(move |run: &mut Run, cx| action(run, &path, cx))
        }
    };
    let panel = DialogPanel::plain(msg!("Saved run"), summary.line());
    Dialog::new("SavedRunFound", panel, msg!("back"), answer(|_, _, _| Transition::Pop))
        .button(msg!("Continue it"), answer(Run::switch_to_saved))
        .button(msg!("New run, keep both"), answer(|run, _, cx| run.resume(cx)))
        .button(msg!("New run, end the old"), answer(Run::replace_saved))
}
