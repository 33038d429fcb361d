//! The choice of who plays Arcade: one player, two together, or up to four in turns.

use super::friends_help;
use crate::i18n::{Message, msg};
use crate::rules::seats::Party;
use crate::ui::{Context, Dialog, DialogPanel, GAP, Transition, View};

const PICTURE_HEIGHT: i32 = 46;

/// The party that the player chose last.
pub fn chosen(view: &View) -> Party {
    let party = view.store.progress().last_choices.party;
    // An edited progress file could ask for more seats than there are.
    if Party::ALL.contains(&party) { party } else { Party::Alone }
}

pub fn name(party: Party) -> Message {
    match party {
        Party::Alone => msg!("Alone").into(),
        Party::Coop => msg!("Together").into(),
        Party::Turns(seats) => msg!("{count} in turn", count = seats),
    }
}

/// The dialog that asks who plays, and remembers the answer. `on_chosen` closes it.
pub fn dialog(on_chosen: fn() -> Transition) -> Dialog {
    let message =
        msg!("Together, two paddles share a court. In turns, a lost life passes the turn.");
    let panel = DialogPanel::plain(msg!("Who plays?"), message);
    let mut dialog = Dialog::cancellable("Party", panel, msg!("back")).with_picture(
        PICTURE_HEIGHT,
        Box::new(|frame, area, theme| {
            friends_help::draw_coop_paddles(frame, area.column(0, 2, GAP), theme);
            friends_help::draw_player_tiles(frame, area.column(1, 2, GAP), theme);
        }),
    );
    for party in Party::ALL {
        dialog = dialog.button(name(party), move |cx: &mut Context| {
            cx.store.update_progress(move |progress| progress.last_choices.party = party);
            on_chosen()
        });
    }
    dialog
}
