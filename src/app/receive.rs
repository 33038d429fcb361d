//! Levels that are pasted or dropped on the game: they play, and the player may keep them.

use std::path::Path;

use super::{App, Start};
use crate::modes::arcade::credits;
use crate::modes::{self, PlayOptions};
use crate::store::Problems;
use crate::store::levels::Received;
use crate::ui::{Context, Dialog, Panel, Transition};

impl App {
    /// Plays a file that was dropped on the window.
    pub fn open(&mut self, file: &Path) {
        self.receive(Received::dropped(&self.cx.store.paths, file));
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.receive(Received::pasted(&self.cx.store.paths, text));
    }

    /// Whatever was open is saved as if it were closed.
    fn receive(&mut self, received: Result<Received, Problems>) {
        self.is_dirty = true;
        if self.stack.depth_of_unsaved_work().is_some() {
            return self.cx.notices.show("Save your levels first, then try that again.", true);
        }
        let received = match received {
            Ok(received) => received,
            Err(problems) => return self.cx.notices.report(&problems),
        };
        self.cx.notices.report(&received.opened.problems);
        self.close_down_to(1);
        let options = PlayOptions {
            levels: Some((received.opened.set.clone(), 0)),
            ..PlayOptions::default()
        };
        self.start(Start::Play(&modes::arcade::INFO, options));
        if received.is_new() {
            self.call_top(|_, _| Transition::push(offer_to_keep(received)));
        }
    }
}

fn offer_to_keep(received: Received) -> Dialog {
    let set = &received.opened.set;
    let text = format!(
        "{}: {}. If you keep it, it is under Arcade, More sets.",
        set.title(),
        credits(set)
    );
    let keep = move |cx: &mut Context| {
        let Err(problems) = received.keep() else { return Transition::Pop };
        cx.notices.report(&problems);
        Transition::Stay
    };
    Dialog::new(Panel::plain("Keep it?", text), "just play", |_| Transition::Pop)
        .button("Keep and play", keep)
        .button("Just play", |_| Transition::Pop)
}
