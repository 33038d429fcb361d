//! The page that says what each perk of the current build does.

use crate::art::perk_art;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::perks::{Build, Perk, PerkKind};
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View, page,
};

pub const BUILD_LIST_TITLE: &str = "Your build";
const PERK_ROW_HEIGHT: i32 = 3 * LINE + GAP;
const PERK_TILE_SIZE: i32 = 33;

/// The list of a run's paddle, perks and fusions.
pub struct BuildList {
    build: Build,
    /// The paddle and then each slot. A fusion is followed by its parts.
    perks: Vec<Perk>,
    list: Gallery<()>,
}

fn layout(area: Rect) -> GalleryLayout {
    let mut tiles = page::body(area);
    let buttons = tiles.cut_bottom(BUTTON_HEIGHT);
    tiles.cut_bottom(GAP);
    GalleryLayout { tiles, columns: 1, min_height: PERK_ROW_HEIGHT, buttons }
}

fn buttons() -> Menu<()> {
    Menu::row([("Back", ())])
}

impl BuildList {
    pub fn new(build: &Build) -> Self {
        let taken = build.paddle().into_iter().chain(build.slots());
        let perks: Vec<_> =
            taken.flat_map(|taken| [taken.perk].into_iter().chain(taken.perk.parts())).collect();
        Self { build: build.clone(), list: Gallery::new(perks.len(), buttons()), perks }
    }

    /// The words at the right of a perk's name: its level, and the fusion that it is part of.
    fn note(&self, perk: Perk) -> String {
        if matches!(perk.kind(), PerkKind::Paddle | PerkKind::Fusion) {
            return perk.kind().name().into();
        }
        let level = format!("Level {} of {}", self.build.level(perk), perk.max_level());
        match perk.fusion().filter(|&fusion| self.build.has(fusion)) {
            Some(fusion) => format!("{level}, in {}", fusion.name()),
            None => level,
        }
    }
}

impl Screen for BuildList {
    fn id(&self) -> &'static str {
        "BuildList"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let event = self.list.handle(input, layout(cx.area), cx);
        if event == MenuEvent::Chosen(Item::Button(())) || *input == Input::Action(Action::Back) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let layout = layout(view.area);
        page::draw(frame, view, BUILD_LIST_TITLE, &gallery::browsing_hints(view));
        for (row, index) in self.list.tiles(layout) {
            let perk = self.perks[index];
            let (inside, [color, note_color]) =
                self.list.draw_list_row(frame, row, index, view.theme);
            let mut inside = inside.centred(inside.width, 3 * LINE);
            let square = inside.cut_left(PERK_TILE_SIZE).centred(PERK_TILE_SIZE, PERK_TILE_SIZE);
            perk_art::tile(frame, square, perk, false);
            inside.cut_left(GAP);
            let heading = inside.cut_top(LINE);
            Font::LABEL.left(frame, heading, color, perk.name());
            Font::BODY.right(frame, heading, note_color, &self.note(perk));
            page::paragraph(frame, inside, Align::Left, color, &perk.text(self.build.level(perk)));
        }
        self.list.draw(frame, layout, buttons(), view.theme);
    }
}
