//! The editor's state.

use super::canvas::DrawingTools;
use super::layout::{self, PointerTarget};
use super::status::StatusMessage;
use crate::rules::brickout::editing::{BotTest, Document, History};
use crate::rules::brickout::level::Level;
use crate::store::levels::{Draft, Source};
use crate::ui::scroll::{Scroll, ScrollExtent};

/// The level editor screen.
pub struct Editor {
    pub(super) history: History,
    pub(super) tools: DrawingTools,
    /// The set's file, if it has one yet.
    pub(super) source: Option<Source>,
    /// The document as last saved, or `None` after a draft is recovered and the file's contents
    /// are unknown.
    pub(super) saved_document: Option<Document>,
    /// The id of the draft file that keeps unsaved work in case of a crash.
    pub(super) draft_id: u64,
    pub(super) bot_test: Option<BotTest>,
    /// How far the row of thumbnails is scrolled.
    pub(super) thumbnail_scroll: Scroll,
    /// The element under the mouse pointer or the keyboard cursor.
    pub(super) pointer_target: Option<PointerTarget>,
    pub(super) is_dragging_level: bool,
    /// Whether the cursor was last moved with the keyboard rather than the mouse.
    pub(super) is_using_keyboard: bool,
    /// The result of the last command, shown under the grid.
    pub(super) status: Option<StatusMessage>,
}

impl Editor {
    pub(super) fn new(Draft { source, document }: Draft, draft_id: u64) -> Self {
        Self {
            history: History::new(document.clone()),
            tools: DrawingTools::new(),
            source,
            saved_document: Some(document),
            draft_id,
            bot_test: None,
            thumbnail_scroll: Scroll::default(),
            pointer_target: None,
            is_dragging_level: false,
            is_using_keyboard: false,
            status: None,
        }
    }

    /// The open level, or `None` if it is damaged.
    pub(super) fn level(&self) -> Option<&Level> {
        self.history.page().level()
    }

    pub(super) fn has_unsaved_changes(&self) -> bool {
        self.saved_document.as_ref() != Some(self.history.document())
    }

    /// The bot test, or `None` if the open level differs from the level that was tested.
    pub(super) fn bot_test(&self) -> Option<&BotTest> {
        let level = self.level()?;
        let bot_test = self.bot_test.as_ref()?;
        (level.bricks == bot_test.level.bricks && level.bonuses == bot_test.level.bonuses)
            .then_some(bot_test)
    }

    /// The index of the level in the first thumbnail.
    pub(super) fn first_thumbnail_index(&self) -> usize {
        self.thumbnail_scroll.top(self.thumbnail_scroll_extent())
    }

    /// The scroll extent of the thumbnail row, including the empty thumbnail after the last level.
    pub(super) fn thumbnail_scroll_extent(&self) -> ScrollExtent {
        layout::thumbnail_scroll_extent(self.history.document().pages.len() + 1)
    }
}

pub(super) fn display_name_of_set(source: Option<&Source>) -> String {
    source.map_or("New set".into(), Source::name)
}
