//! The pause screen of any game.

use super::{Help, Options};
use crate::input::{Action, Input};
use crate::ui::{Dialog, Panel, Transition};

/// The ways to leave the pause screen.
#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Restart,
    Quit,
}

/// Whether this input should pause a game.
pub fn should_pause(input: &Input) -> bool {
    matches!(input, Input::Action(Action::Back | Action::Pause) | Input::Interrupted)
}

/// The pause dialog, which `on_choice` must close. Options and the mode's help open on top of it.
pub fn dialog(mode_id: &'static str, on_choice: fn(PauseChoice) -> Transition) -> Dialog {
    let resume = move |_: &mut _| on_choice(PauseChoice::Resume);
    Dialog::new("Paused", Panel::plain("Paused", String::new()), "resume", resume)
        .button("Resume", resume)
        .button("Restart run", move |_| Transition::push(confirm_restart(on_choice)))
        .button("Options", |cx| Transition::push(Options::new(cx)))
        .button("How to play", move |cx| Transition::push(Help::new(Some(mode_id), cx)))
        .button("Quit to title", move |_| on_choice(PauseChoice::Quit))
        .closing_on_pause_key()
}

fn confirm_restart(on_choice: fn(PauseChoice) -> Transition) -> Dialog {
    let panel = Panel::plain("Restart?", "This run ends, and cannot be continued.".into());
    // This dialog closes first, and then the pause screen under it.
    let restart = move |_pause: &mut Dialog, _: &mut _| on_choice(PauseChoice::Restart);
    Dialog::new("ConfirmRestart", panel, "keep it", |_| Transition::Pop)
        .button("Keep this run", |_| Transition::Pop)
        .button("Restart", move |_| Transition::answer(restart))
}
