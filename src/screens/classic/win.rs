//! "YOU WIN!", when another wall is on offer.

use crate::screens::widgets::{Dialog, Panel};
use crate::screens::{Choice, Player};

pub fn dialog(panel: Panel, player: Player) -> Dialog {
    let (next, record) = (("Next wall", Choice::Next), ("Record my win", Choice::RecordWin));
    match player {
        Player::Person => Dialog::new(panel, &[next, record], (Choice::RecordWin, "record my win")),
        Player::BuiltIn => {
            Dialog::new(panel, &[next], (Choice::Quit, "title")).answering_itself(true)
        }
    }
    .showing_a_result()
}
