//! Records a run's high scores: asks for each name, writes the entry and retries on failure.

use super::Run;
use crate::i18n::msg;
use crate::menus::{Prompt, ScoreTable};
use crate::modes::mode::PlayerScore;
use crate::store::NotSaved;
use crate::store::scores::name;
use crate::ui::{Context, Dialog, Transition};

impl Run {
    /// Opens the name prompt for the next unrecorded score, if there is one.
    pub(super) fn ask_for_name(&self, cx: &Context) -> Option<Transition> {
        let score = *self.storage.unrecorded_scores(self.mode.as_ref(), cx).first()?;
        let outcome = self.mode.outcome();
        let (request, known_name) = match score.player_index {
            Some(seat) => (
                msg!("{player}, please type your name", player = name::of_seat(seat)),
                self.storage.entered_name(score),
            ),
            None => {
                let request = if outcome.table.is_coop() {
                    msg!("Please type your team's name")
                } else {
                    msg!("Please type your name")
                };
                let last = cx.store.player_name(&outcome.table, cx.today);
                (request.into(), self.storage.info.player.as_deref().or(last))
            }
        };
        let default = known_name.map_or_else(|| self.storage.default_name(score), name::from_typed);
        let hint = msg!("save as {name}", name = name::shown(&default));
        // The stack pops the prompt, and then calls the answer on this `Run` below it.
        let on_name_entered = move |typed: String| {
            let typed = name::from_typed(&typed);
            let name = if typed.is_empty() { default.clone() } else { typed };
            Transition::answer(move |run: &mut Self, cx| run.submit_name(score, name, cx))
        };
        let panel = outcome.panel(self.storage.info.best.filter(|&best| score.score > best));
        let prompt = Prompt::new(
            panel,
            request,
            (known_name.unwrap_or_default(), name::MAX_CHARS),
            on_name_entered,
        );
        Some(Transition::push(prompt.for_score(hint)))
    }

    fn submit_name(&mut self, score: PlayerScore, name: String, cx: &mut Context) -> Transition {
        let result = self.storage.record(self.mode.as_ref(), score, name, cx);
        self.after_recording(result, cx)
    }

    fn retry_recording(&mut self, cx: &mut Context) -> Transition {
        let result = self.storage.retry_recording(cx);
        self.after_recording(result, cx)
    }

    fn after_recording(&mut self, result: Result<(), NotSaved>, cx: &mut Context) -> Transition {
        let show_next_screen = |run: &mut Self, cx: &mut Context| {
            run.name_prompt_or_score_table(cx).unwrap_or(Transition::ToTitle)
        };
        let Err(NotSaved { problems, is_kept_aside }) = result else {
            return show_next_screen(self, cx);
        };
        let what_happens_next = if is_kept_aside {
            msg!("Your score is kept aside and will be added later.")
        } else {
            msg!("Your score will be tried again every second.")
        };
        let reason = cx.notices.log(&problems).then(what_happens_next);
        let retry = |_: &mut _| Transition::answer(Self::retry_recording);
        let dialog =
            Dialog::not_saved(reason, retry, move |_| Transition::answer(show_next_screen));
        Transition::push(dialog.with_input_grace())
    }

    /// Asks the next winner for a name, or else shows the score table with the run's newest entry.
    /// Returns `None` if the run has earned no entry.
    pub(super) fn name_prompt_or_score_table(&self, cx: &Context) -> Option<Transition> {
        if let Some(prompt) = self.ask_for_name(cx) {
            return Some(prompt);
        }
        let (_, entry) = self.storage.info.entries.last()?;
        let play_again: fn() -> Transition = || Transition::answer(Self::play_again);
        let on_click = self.storage.has_ended(self.mode.as_ref()).then_some(play_again);
        Some(Transition::push(ScoreTable::with_new_entry(entry, on_click, &cx.view())))
    }
}
