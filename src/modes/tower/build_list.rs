//! The page that says what each perk of the current build does.

use crate::art::perk_art;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::input::{Action, Input};
use crate::rules::brickout::perks::{Build, Perk, PerkKind};
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::scroll::SCROLL_BAR_WIDTH;
use crate::ui::{Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View, page};

pub const BUILD_LIST_TITLE: Phrase = msg!("Your build");

const PERK_TILE_SIZE: i32 = 33;

/// The list of a run's paddle, perks and fusions.
pub struct BuildList {
    build: Build,
    /// The paddle and then each slot. A fusion is followed by its parts.
    perks: Vec<Perk>,
    list: Gallery<()>,
}

impl BuildList {
    pub fn new(build: &Build) -> Self {
        let taken = build.paddle().into_iter().chain(build.slots());
        let perks: Vec<_> =
            taken.flat_map(|taken| [taken.perk].into_iter().chain(taken.perk.parts())).collect();
        Self { build: build.clone(), list: Gallery::new(perks.len(), Menu::back_button()), perks }
    }

    /// Lays the list out with rows that are high enough for its longest text.
    fn layout(&self, area: Rect) -> GalleryLayout {
        let body = page::body(area);
        let text_width = body.width - PERK_TILE_SIZE - 3 * GAP - SCROLL_BAR_WIDTH;
        let heights =
            self.perks.iter().map(|&perk| page::paragraph_height(&self.text(perk), text_width));
        GalleryLayout::list_with_back_button(body, heights.fold(2 * LINE, i32::max) + LINE + GAP)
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

impl Screen for BuildList {
    fn id(&self) -> &'static str {
        "BuildList"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let event = self.list.handle(input, self.layout(cx.area), cx);
        if event == MenuEvent::Chosen(Item::Button(())) || *input == Input::Action(Action::Back) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let layout = self.layout(view.area);
        page::draw(frame, view, BUILD_LIST_TITLE.translated(), &gallery::browsing_hints(view));
        for (row, index) in self.list.tiles(layout) {
            let perk = self.perks[index];
            let (inside, [color, note_color]) =
                self.list.draw_list_row(frame, row, index, view.theme);
            let mut inside = inside.centred(inside.width, layout.min_height - GAP);
            let square = inside.cut_left(PERK_TILE_SIZE).centred(PERK_TILE_SIZE, PERK_TILE_SIZE);
            perk_art::tile(frame, square, perk);
            inside.cut_left(GAP);
            let mut heading = inside.cut_top(LINE);
            Font::LABEL.take_left(frame, &mut heading, GAP, color, perk.name().translated());
            Font::BODY.right(frame, heading, note_color, &self.note(perk));
            page::paragraph(frame, inside, Align::Left, color, &self.text(perk));
        }
        self.list.draw(frame, layout, view.theme);
    }
}
