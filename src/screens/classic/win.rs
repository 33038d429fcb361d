//! "YOU WIN!", when another wall is on offer.

use crate::screens::ending::Standing;
use crate::screens::widgets::Dialog;
use crate::screens::{Choice, Player};

pub fn dialog(standing: &Standing) -> Dialog {
    let (next, record) = (("Next wall", Choice::NextWall), ("Record my win", Choice::RecordWin));
    match standing.player {
        Player::Person => {
            Dialog::new(standing.panel(), &[next, record], (Choice::RecordWin, "record my win"))
        }
        Player::BuiltIn => {
            Dialog::new(standing.panel(), &[next], (Choice::Quit, "title")).answering_itself(true)
        }
    }
    .showing_a_result()
}
