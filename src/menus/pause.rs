//! The pause screen of any game.

use super::{Help, Options};
use crate::i18n::{Message, Phrase, msg};
use crate::input::{Action, Input};
use crate::ui::{Dialog, DialogPanel, DrawPicture, Transition};

const DETAILS_PICTURE_HEIGHT: i32 = 33;

/// The ways to leave the pause screen.
#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Restart,
    /// Ends the run and shows its results.
    End,
    Quit,
}

/// What a mode shows about its run on the pause screen.
pub struct RunDetails {
    pub text: Message,
    pub draw_picture: DrawPicture,
    /// The label of a button that opens a page with more details, and what opens that page.
    pub page: (Phrase, Box<dyn Fn() -> Transition>),
}

/// Whether this input should pause a game.
pub fn should_pause(input: &Input) -> bool {
    matches!(input, Input::Action(Action::Back | Action::Pause) | Input::Interrupted)
}

/// The pause dialog, which `on_choice` must close. Options and the mode's help open on top of it.
pub fn dialog(
    mode_id: &'static str,
    details: Option<RunDetails>,
    on_choice: fn(PauseChoice) -> Transition,
) -> Dialog {
    let resume = move |_: &mut _| on_choice(PauseChoice::Resume);
    let message = details.as_ref().map(|details| details.text.clone()).unwrap_or_default();
    let mut dialog =
        Dialog::new("Paused", DialogPanel::plain(msg!("Paused"), message), msg!("resume"), resume)
            .button(msg!("Resume"), resume);
    let can_end_run = details.is_some();
    if let Some(RunDetails { draw_picture, page: (label, open_page), .. }) = details {
        dialog = dialog
            .with_picture(DETAILS_PICTURE_HEIGHT, draw_picture)
            .button(label, move |_| open_page());
    }
    dialog = dialog.button(msg!("Restart run"), move |_| {
        confirm_ending((msg!("Restart?"), msg!("Restart")), PauseChoice::Restart, on_choice)
    });
    if can_end_run {
        dialog = dialog.button(msg!("End run"), move |_| {
            confirm_ending((msg!("End run?"), msg!("End it")), PauseChoice::End, on_choice)
        });
    }
    dialog
        .button(msg!("Options"), |cx| Transition::push(Options::new(cx)))
        .button(msg!("How to play"), move |cx| Transition::push(Help::new(Some(mode_id), cx)))
        .button(msg!("Quit to title"), move |_| on_choice(PauseChoice::Quit))
        .closing_on_pause_key()
}

/// Asks the player to confirm a choice that ends the run.
fn confirm_ending(
    (title, button_label): (Phrase, Phrase),
    choice: PauseChoice,
    on_choice: fn(PauseChoice) -> Transition,
) -> Transition {
    let panel = DialogPanel::plain(title, msg!("This run ends, and cannot be continued."));
    // This dialog closes first, and then the pause screen under it.
    let confirm = move |_pause: &mut Dialog, _: &mut _| on_choice(choice);
    let dialog = Dialog::cancellable("ConfirmRestart", panel, msg!("keep it"))
        .cancel_button(msg!("Keep this run"))
        .button(button_label, move |_| Transition::answer(confirm));
    Transition::push(dialog)
}
