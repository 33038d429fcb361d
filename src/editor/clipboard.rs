//! Copying and pasting a level, or an area of one.

use super::state::Editor;
use super::status::StatusMessage;
use crate::i18n::msg;
use crate::input::shortcut_label;
use crate::rules::brickout::editing::Edit;
use crate::store::levels;
use crate::store::levels::clipboard::{self, Pasted};
use crate::ui::{Context, PlatformRequest};

impl Editor {
    pub(super) fn copy_to_clipboard(&mut self, cx: &mut Context) {
        let Some(level) = self.level() else {
            self.status =
                Some(StatusMessage::Bad(msg!("A damaged level cannot be copied.").into()));
            return;
        };
        cx.outputs.push(PlatformRequest::Copy(clipboard::to_text(level, self.tools.selection)));
        let copied_message = match self.tools.selection {
            Some(_) => msg!("The area is copied. Point at a place, and paste it there."),
            None => {
                msg!(
                    "The level is copied. In a chat, put it in a code block; a friend pastes it \
                    into the game."
                )
            }
        };
        self.status = Some(StatusMessage::Good(copied_message.into()));
    }

    pub(super) fn copy_code(&mut self, cx: &mut Context) {
        let Some(level) = self.level() else { return self.copy_to_clipboard(cx) };
        let code = levels::to_code(level);
        let message = msg!(
            "The level's code is copied: one line of {length} characters. A friend pastes it into \
             the game with {keys}.",
            length = code.len(),
            keys = shortcut_label("Ctrl+V"),
        );
        cx.outputs.push(PlatformRequest::Copy(code));
        self.status = Some(StatusMessage::Good(message));
    }

    /// Returns the edit that pastes this text, and reports success or failure in the status line.
    pub(super) fn edit_for_pasted(&mut self, text: &str) -> Option<Edit> {
        let Pasted { mut levels, area, problems } = match clipboard::from_text(text) {
            Ok(pasted) => pasted,
            Err(problems) => {
                self.status = problems.summary().map(StatusMessage::Bad);
                return None;
            }
        };
        let Some(copied_area) = area else {
            let message =
                msg!("{count} level pasted." | "{count} levels pasted.", count = levels.len());
            self.status =
                Some(problems.summary().map_or(StatusMessage::Good(message), StatusMessage::Bad));
            return Some(Edit::Insert(levels));
        };
        self.status = Some(match self.level() {
            Some(_) => StatusMessage::Good(msg!("The area is pasted.").into()),
            None => StatusMessage::Bad(msg!("Nothing can be pasted into a damaged level.").into()),
        });
        Some(Edit::Stamp {
            source: levels.pop()?.into(),
            from: copied_area,
            to: copied_area.moved_to(self.tools.cursor),
        })
    }
}
