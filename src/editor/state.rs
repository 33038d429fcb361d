//! The editor's state.

use super::drawing_tools::DrawingTools;
use super::layout::{self, EditorLayout, PointerTarget};
use super::palette::Swatch;
use super::placing::PlacingTool;
use super::status::StatusMessage;
use crate::gfx::Rect;
use crate::i18n::{Message, msg};
use crate::rules::brickout::editing::{BotTest, Document, History, Part, PartKind};
use crate::rules::brickout::level::Level;
use crate::store::levels::{Draft, Source};
use crate::ui::scroll::{Scroll, ScrollExtent};

/// The level editor screen.
pub struct Editor {
    pub(super) history: History,
    pub(super) tools: DrawingTools,
    pub(super) placing: PlacingTool,
    /// How long the preview of the level's motion has run.
    pub(super) preview_ms: u32,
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
            placing: PlacingTool::new(),
            preview_ms: 0,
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
        let Level { title, author, .. } = bot_test.level.clone();
        (Level { title, author, ..level.clone() } == bot_test.level).then_some(bot_test)
    }

    pub(super) fn in_hand(&self) -> Swatch {
        self.placing.kind.map_or(Swatch::Brush(self.tools.brush), Swatch::Part)
    }

    pub(super) fn take_in_hand(&mut self, swatch: Swatch) {
        match swatch {
            Swatch::Brush(brush) => {
                self.placing.kind = None;
                self.tools.set_brush(brush);
            }
            Swatch::Part(kind) => {
                self.placing.kind = Some(kind);
                self.tools.selection = None;
            }
        }
        // A level has only one boss, so taking the boss in hand selects it.
        let has_boss = self.level().is_some_and(|level| level.boss.is_some());
        let takes_boss = has_boss && swatch == Swatch::Part(PartKind::Boss);
        self.placing.selected = takes_boss.then_some(Part::Group(0));
    }

    /// Whether a stroke or a drag has begun and not ended.
    pub(super) fn is_mid_gesture(&self) -> bool {
        self.tools.is_mid_stroke() || self.placing.is_dragging()
    }

    /// Whether the level's groups are shown moving, as they are while motion or the boss is in
    /// hand.
    pub(super) fn is_previewing(&self) -> bool {
        self.placing.kind.is_some_and(PartKind::has_route)
            && self.level().is_some_and(|level| !level.groups.is_empty())
    }

    pub(super) fn layout(&self, area: Rect) -> EditorLayout {
        let selected = self.placing.selected.zip(self.level());
        EditorLayout::new(area, selected.and_then(|(part, level)| part.kind(level)))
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

pub(super) fn display_name_of_set(source: Option<&Source>) -> Message {
    source.map_or(msg!("New set").into(), |source| source.name().into())
}
