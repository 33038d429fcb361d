//! Opens what is pasted or dropped on the window: levels to play and keep, or a result to race.

use std::path::PathBuf;

use super::App;
use crate::i18n::{Phrase, msg};
use crate::menus::credits;
use crate::modes::{self, IfSaved, PlayOptions, tower};
use crate::store::Problems;
use crate::store::levels::{Received, clipboard};
use crate::ui::{Context, Dialog, DialogPanel, Transition};

const NOTHING_TO_PASTE_MESSAGE: Phrase =
    msg!("The clipboard has no Tower result and no levels. Copy your friend's text first.");

impl App {
    /// Plays the first of the files that were dropped on the window.
    pub fn open(&mut self, files: &[PathBuf]) {
        self.play_received(
            files.iter().map(|file| Received::dropped(&self.cx.store.paths, file)).collect(),
        );
    }

    pub(super) fn paste(&mut self, text: &str) {
        // A level's title may look like a result line, so valid levels come first.
        let level_problems = match Received::pasted(&self.cx.store.paths, text) {
            Ok(levels) => return self.play_received(vec![Ok(levels)]),
            Err(problems) => problems,
        };
        let result_lines = tower::read_results(text);
        let results = Vec::from_iter(result_lines.iter().flatten().cloned());
        if !results.is_empty() {
            if self.prepare_to_receive() {
                let rivals = tower::rivals_among(&results, &self.cx.store);
                if rivals.first().is_some_and(|rival| tower::can_be_raced(rival, self.cx.today)) {
                    self.close_down_to(1);
                }
                self.call_top_screen(|_, cx| tower::race(&rivals, cx));
            }
        } else if let Some(Err(error)) = result_lines.first() {
            self.cx.notices.show(error.message(), true);
        } else if clipboard::found_no_level(&level_problems) {
            self.cx.notices.show(NOTHING_TO_PASTE_MESSAGE, true);
        } else {
            self.play_received(vec![Err(level_problems)]);
        }
    }

    /// Dismisses any notice from an earlier paste or drop. Returns false, and says why, if the open
    /// screens cannot be closed.
    fn prepare_to_receive(&mut self) -> bool {
        self.is_dirty = true;
        self.cx.notices.dismiss();
        let has_unsaved_work = self.screen_stack.depth_of_unsaved_work().is_some();
        if has_unsaved_work {
            self.cx.notices.show(msg!("Save your levels first, then try that again."), true);
        }
        !has_unsaved_work
    }

    /// Plays the first valid set among `results`, after saving and closing the open screens.
    fn play_received(&mut self, results: Vec<Result<Received, Problems>>) {
        if !self.prepare_to_receive() {
            return;
        }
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
        [only] => msg!(
            "{set}: {credits}.",
            set = only.opened.set.title(),
            credits = credits(&only.opened.set)
        ),
        _ => msg!("{count} new set." | "{count} new sets.", count = sets.len()),
    };
    let keep_sets = move |cx: &mut Context| {
        let Err(problems) = sets.iter().try_for_each(|set| cx.store.keep_set(set)) else {
            return Transition::Pop;
        };
        cx.notices.report(&problems);
        Transition::Stay
    };
    let dialog_text = description.then(msg!("What you keep is under Arcade, More sets."));
    Dialog::cancellable(
        "KeepSet",
        DialogPanel::plain(msg!("Keep it?"), dialog_text),
        msg!("just play"),
    )
    .button(msg!("Keep and play"), keep_sets)
    .cancel_button(msg!("Just play"))
}
