//! The end of a run that leaves no record.

use super::widgets::{Dialog, Panel};
use super::{Choice, Player};

pub fn dialog(panel: Panel, player: Player) -> Dialog {
    Dialog::new(panel, &[], (Choice::Quit, "title"))
        .on_any_click(Choice::PlayAgain, "play again")
        .with_input_grace()
        .auto_answer(player == Player::Bot)
}
