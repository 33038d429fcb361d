//! "YOU WIN!", when another wall is on offer.

use crate::screens::widgets::{Dialog, Panel};
use crate::screens::{Choice, Player};

pub fn dialog(panel: Panel, player: Player) -> Dialog {
    let (next, record) = (("Next wall", Choice::Next), ("Record my win", Choice::RecordWin));
    match player {
        Player::Human => Dialog::new(panel, &[next, record], (Choice::RecordWin, "record my win")),
        Player::Bot => Dialog::new(panel, &[next], (Choice::Quit, "title")).auto_answer(true),
    }
    .with_input_grace()
}
