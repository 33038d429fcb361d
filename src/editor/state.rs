//! What the editor holds while it is open.

use super::canvas::Canvas;
use super::layout::{self, Target};
use super::status::Message;
use crate::rules::brickout::editing::{BotTest, Document, History};
use crate::rules::brickout::level::Level;
use crate::store::levels::{Draft, Source};
use crate::ui::scroll::{Scroll, ScrollExtent};

/// The editor's screen.
pub struct Editor {
    pub(super) history: History,
    pub(super) canvas: Canvas,
    /// The set's file, if it has one yet.
    pub(super) source: Option<Source>,
    /// What that file holds. `None` for a recovered draft, which differs from it in unknown ways.
    pub(super) saved: Option<Document>,
    /// Names the file in which unsaved work is kept, in case of a crash.
    pub(super) draft_id: u64,
    pub(super) bot_test: Option<BotTest>,
    /// How far the row of thumbnails is scrolled.
    pub(super) strip: Scroll,
    /// What the pointer, or the cursor of the keys, is on.
    pub(super) target: Option<Target>,
    pub(super) is_dragging_level: bool,
    /// The cursor was last moved by keys, not by the mouse.
    pub(super) is_using_keys: bool,
    /// The result of the last command, shown under the grid.
    pub(super) status: Option<Message>,
}

impl Editor {
    pub(super) fn new(Draft { source, document }: Draft, draft_id: u64) -> Self {
        Self {
            history: History::new(document.clone()),
            canvas: Canvas::new(),
            source,
            saved: Some(document),
            draft_id,
            bot_test: None,
            strip: Scroll::default(),
            target: None,
            is_dragging_level: false,
            is_using_keys: false,
            status: None,
        }
    }

    /// The open level. `None` if it is damaged.
    pub(super) fn level(&self) -> Option<&Level> {
        self.history.page().level()
    }

    pub(super) fn has_changes(&self) -> bool {
        self.saved.as_ref() != Some(self.history.document())
    }

    /// The bot's test, for as long as the open level is still the one that it tested.
    pub(super) fn bot_test(&self) -> Option<&BotTest> {
        let level = self.level()?;
        let test = self.bot_test.as_ref()?;
        (level.bricks == test.level.bricks && level.bonuses == test.level.bonuses).then_some(test)
    }

    /// The index of the level in the first thumbnail.
    pub(super) fn first_shown(&self) -> usize {
        self.strip.top(self.strip_extent())
    }

    /// The thumbnails, with the empty one after the last level.
    pub(super) fn strip_extent(&self) -> ScrollExtent {
        layout::strip_extent(self.history.document().pages.len() + 1)
    }
}

pub(super) fn set_name(source: Option<&Source>) -> String {
    source.map_or("New set".into(), Source::name)
}
