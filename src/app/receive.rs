//! Plays levels that are pasted or dropped on the window, and offers to keep them.

use std::path::PathBuf;

use super::App;
use crate::menus::credits;
use crate::modes::{self, IfSaved, PlayOptions};
use crate::store::Problems;
use crate::store::levels::Received;
use crate::ui::{Context, Dialog, DialogPanel, Transition};

impl App {
    /// Plays the first of the files that were dropped on the window.
    pub fn open(&mut self, files: &[PathBuf]) {
        self.play_received(
            files.iter().map(|file| Received::dropped(&self.cx.store.paths, file)).collect(),
        );
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.play_received(vec![Received::pasted(&self.cx.store.paths, text)]);
    }

    /// Plays the first valid set among `results`, after saving and closing the open screens.
    fn play_received(&mut self, results: Vec<Result<Received, Problems>>) {
        self.is_dirty = true;
        if self.screen_stack.depth_of_unsaved_work().is_some() {
            return self.cx.notices.show("Save your levels first, then try that again.", true);
        }
        // Dismiss any notice left from an earlier paste or drop.
        self.cx.notices.dismiss();
        for result in &results {
            self.cx
                .notices
                .report(result.as_ref().map_or_else(|problems| problems, |it| &it.opened.problems));
        }
        let mut valid_sets: Vec<_> = results.into_iter().flatten().collect();
        let Some(first_set) = valid_sets.first() else { return };
        self.close_down_to(1);
        self.call_top_screen(|_, cx| play_or_continue_set(first_set, cx));
        valid_sets.retain(Received::is_new);
        if !valid_sets.is_empty() {
            self.call_top_screen(|_, _| Transition::push(offer_to_keep(valid_sets)));
        }
    }
}

/// Continues the set's latest saved run, or else starts a new run.
fn play_or_continue_set(received: &Received, cx: &mut Context) -> Transition {
    let options = PlayOptions { if_saved: IfSaved::Continue, ..PlayOptions::default() };
    modes::play_set(&received.opened, 0, options, cx)
}

fn offer_to_keep(sets: Vec<Received>) -> Dialog {
    let description = match &sets[..] {
        [only] => format!("{}: {}", only.opened.set.title(), credits(&only.opened.set)),
        _ => format!("{} new sets", sets.len()),
    };
    let keep_sets = move |cx: &mut Context| {
        let Err(problems) = sets.iter().try_for_each(|set| cx.store.keep_set(set)) else {
            return Transition::Pop;
        };
        cx.notices.report(&problems);
        Transition::Stay
    };
    let dialog_text = format!("{description}. What you keep is under Arcade, More sets.");
    Dialog::new("KeepSet", DialogPanel::plain("Keep it?", dialog_text), "just play", |_| {
        Transition::Pop
    })
    .button("Keep and play", keep_sets)
    .button("Just play", |_| Transition::Pop)
}
