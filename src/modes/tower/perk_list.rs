//! The pages that list all perks, paddles and fusions, and the feats that unlock them.

use super::feats;
use super::fusion::recipe_of;
use crate::art::perk_art;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg, tr};
use crate::input::{Action, Input};
use crate::rules::brickout::perks::{Perk, PerkKind};
use crate::store::progress::TowerProgress;
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View, page, parts,
};

/// One of the list's pages.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Perks,
    Paddles,
    Fusions,
}

impl Section {
    const ALL: [Self; 3] = [Self::Perks, Self::Paddles, Self::Fusions];

    fn title(self) -> Phrase {
        match self {
            Self::Perks => msg!("Perks"),
            Self::Paddles => msg!("Paddles"),
            Self::Fusions => msg!("Fusions"),
        }
    }

    fn perks(self) -> Vec<Perk> {
        match self {
            Self::Perks => Perk::cards().collect(),
            Self::Paddles => Perk::of_kind(PerkKind::Paddle).collect(),
            Self::Fusions => Perk::of_kind(PerkKind::Fusion).collect(),
        }
    }

    /// The buttons under this section: one for each other section, and Back, which is `None`.
    fn buttons(self) -> Menu<Option<Self>> {
        let others = Self::ALL.into_iter().filter(|&other| other != self);
        Menu::row(others.map(|other| (other.title(), Some(other))).chain([(msg!("Back"), None)]))
    }
}

/// The list of perks.
pub struct PerkList {
    section: Section,
    perks: Vec<Perk>,
    gallery: Gallery<Option<Section>>,
}

/// The areas of the gallery and of the description of the selected perk.
fn layout(area: Rect) -> (GalleryLayout, Rect) {
    let mut tiles = page::body(area);
    let buttons = tiles.cut_bottom(BUTTON_HEIGHT);
    let description = tiles.cut_bottom(5 * LINE + GAP).inset(0, GAP / 2);
    (
        GalleryLayout {
            tiles,
            columns: 5,
            min_height: perk_art::CAPTIONED_TILE_SIZE + 24,
            buttons,
        },
        description,
    )
}

/// Whether the player has unlocked the perk or, for a fusion, has made it once.
fn is_known(perk: Perk, progress: &TowerProgress) -> bool {
    match perk.kind() {
        PerkKind::Fusion => progress.records.has_found(perk),
        _ => progress.is_unlocked(perk),
    }
}

impl PerkList {
    pub fn new() -> Self {
        Self::of_section(Section::Perks)
    }

    fn of_section(section: Section) -> Self {
        let perks = section.perks();
        Self { section, gallery: Gallery::new(perks.len(), section.buttons()), perks }
    }

    fn draw_tile(&self, frame: &mut Frame, card: Rect, index: usize, view: &View) {
        let theme = view.theme;
        let perk = self.perks[index];
        parts::card(frame, card, theme);
        if index == self.gallery.selected() {
            parts::selection_frame(frame, card, theme.accent);
        }
        let is_known = is_known(perk, &view.store.progress().tower);
        if perk.kind() == PerkKind::Fusion && !is_known {
            Font::Display(3).centre(frame, card, theme.line, "?");
        } else {
            perk_art::captioned_tile(frame, card, perk, is_known, theme);
        }
    }
}

fn draw_description(frame: &mut Frame, mut area: Rect, perk: Perk, view: &View) {
    let theme = view.theme;
    let progress = &view.store.progress().tower;
    let with_name = |note: Message| tr!("{perk}: {note}", perk = perk.name(), note);
    let (heading, text) = match (perk.kind(), is_known(perk, progress)) {
        (PerkKind::Fusion, true) => (with_name(recipe_of(perk)), perk.text(1)),
        (PerkKind::Fusion, false) => {
            let part = perk.parts().next().map_or(Phrase::EMPTY, Perk::name);
            let hint = msg!("Hold {perk} and its partner perk, and upgrade either.", perk = part);
            (tr!("Not found yet").into(), hint)
        }
        (_, false) => (feats::locked_heading(perk), perk.text(1)),
        (kind, true) => (with_name(kind.name().into()), perk.text_of_all_levels()),
    };
    let text = text.translated();
    Font::LABEL.left(frame, area.cut_top(LINE), theme.accent, &heading);
    if !progress.is_unlocked(perk) {
        feats::draw_task(frame, area.cut_top(LINE), perk, &progress.records, theme);
        return page::paragraph(frame, area, Align::Left, theme.dim, &text);
    }
    page::paragraph(frame, area, Align::Left, theme.text, &text);
}

impl Screen for PerkList {
    fn id(&self) -> &'static str {
        "PerkList"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, layout(cx.area).0, cx) {
            MenuEvent::Chosen(Item::Button(Some(section))) => *self = Self::of_section(section),
            MenuEvent::Chosen(Item::Button(None)) => return Transition::Pop,
            _ if *input == Input::Action(Action::Back) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (gallery_layout, description) = layout(view.area);
        let progress = &view.store.progress().tower;
        let known_count = self.perks.iter().filter(|&&perk| is_known(perk, progress)).count();
        let title =
            format!("{} {known_count}/{}", self.section.title().translated(), self.perks.len());
        page::draw(frame, view, &title, &gallery::browsing_hints(view));
        for (card, index) in self.gallery.tiles(gallery_layout) {
            self.draw_tile(frame, card, index, view);
        }
        self.gallery.draw(frame, gallery_layout, view.theme);
        draw_description(frame, description, self.perks[self.gallery.selected()], view);
    }
}
