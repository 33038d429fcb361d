//! Copying and pasting a level, or an area of one.

use super::state::Editor;
use super::status::Message;
use crate::rules::brickout::editing::Edit;
use crate::store::levels::clipboard::{self, Pasted};
use crate::ui::{Context, Output};
use crate::words::plural;

impl Editor {
    pub(super) fn copy(&mut self, cx: &mut Context) {
        let Some(level) = self.level() else {
            self.status = Some(Message::Bad("A damaged level cannot be copied.".into()));
            return;
        };
        cx.outputs.push(Output::Copy(clipboard::to_text(level, self.canvas.selection)));
        let told = match self.canvas.selection {
            Some(_) => "The area is copied. Point at a place, and paste it there.",
            None => {
                "The level is copied. In a chat, put it in a code block; a friend pastes it into the game."
            }
        };
        self.status = Some(Message::Good(told.into()));
    }

    /// The edit that pastes this text. The status says what became of it.
    pub(super) fn edit_for_pasted(&mut self, text: &str) -> Option<Edit> {
        let Pasted { mut levels, area, problems } = match clipboard::from_text(text) {
            Ok(pasted) => pasted,
            Err(problems) => {
                self.status = problems.summary().map(Message::Bad);
                return None;
            }
        };
        let Some(from) = area else {
            let told = format!("{} pasted.", plural(levels.len() as u32, "level"));
            self.status = Some(problems.summary().map_or(Message::Good(told), Message::Bad));
            return Some(Edit::Insert(levels));
        };
        self.status = Some(match self.level() {
            Some(_) => Message::Good("The area is pasted.".into()),
            None => Message::Bad("Nothing can be pasted into a damaged level.".into()),
        });
        Some(Edit::Stamp {
            source: levels.pop()?.into(),
            from,
            to: from.moved_to(self.canvas.cursor),
        })
    }
}
