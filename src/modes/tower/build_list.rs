//! The page that says what each perk of the current build does.

use crate::art::perk_art;
use crate::gfx::{Align, Color, Font, Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::rules::brickout::perks::{Build, Perk, PerkKind};
use crate::ui::scroll::SCROLL_BAR_WIDTH;
use crate::ui::{GAP, LINE, List, ListScreen, page};

pub const BUILD_LIST_TITLE: Phrase = msg!("Your build");

const PERK_TILE_SIZE: i32 = 33;

/// The list of a run's paddle, perks and fusions.
pub struct BuildList {
    build: Build,
    /// The paddle and then each slot. A fusion is followed by its parts.
    perks: Vec<Perk>,
}

impl BuildList {
    pub fn screen(build: &Build) -> ListScreen<Self> {
        let taken = build.paddle().into_iter().chain(build.slots());
        let perks: Vec<_> =
            taken.flat_map(|taken| [taken.perk].into_iter().chain(taken.perk.parts())).collect();
        ListScreen::new(Self { build: build.clone(), perks })
    }

    fn text(&self, perk: Perk) -> String {
        perk.text(self.build.level(perk)).translated()
    }

    /// The words at the right of a perk's name: its level, and the fusion that it is part of.
    fn note(&self, perk: Perk) -> String {
        if matches!(perk.kind(), PerkKind::Paddle | PerkKind::Fusion) {
            return perk.kind().name().translated().into();
        }
        let level =
            tr!("Level {level} of {max}", level = self.build.level(perk), max = perk.max_level());
        match perk.fusion().filter(|&fusion| self.build.has(fusion)) {
            Some(fusion) => tr!("{level}, in {fusion}", level, fusion = fusion.name()),
            None => level,
        }
    }
}

impl List for BuildList {
    const SCREEN_ID: &'static str = "BuildList";
    const TITLE: Phrase = BUILD_LIST_TITLE;
    const HAS_CHOICES: bool = false;

    fn row_count(&self) -> usize {
        self.perks.len()
    }

    /// Every row is high enough for the longest text.
    fn row_height(&self, width: i32) -> i32 {
        let text_width = width - PERK_TILE_SIZE - 3 * GAP - SCROLL_BAR_WIDTH;
        let heights =
            self.perks.iter().map(|&perk| page::paragraph_height(&self.text(perk), text_width));
        heights.fold(2 * LINE, i32::max) + LINE + GAP
    }

    fn draw_row(&self, frame: &mut Frame, area: Rect, index: usize, colors: [Color; 2]) {
        let [color, note_color] = colors;
        let perk = self.perks[index];
        let mut area = area.inset(0, GAP / 2);
        let square = area.cut_left(PERK_TILE_SIZE).centred(PERK_TILE_SIZE, PERK_TILE_SIZE);
        perk_art::tile(frame, square, perk);
        area.cut_left(GAP);
        let mut heading = area.cut_top(LINE);
        Font::LABEL.take_left(frame, &mut heading, GAP, color, perk.name().translated());
        Font::BODY.right(frame, heading, note_color, &self.note(perk));
        page::paragraph(frame, area, Align::Left, color, &self.text(perk));
    }
}
