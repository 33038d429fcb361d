//! The screen that lists every perk, locked or unlocked.

use crate::art::perk_art;
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::perks::Perk;
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View, page, parts,
};
use crate::words::plural;

const TILE_SIZE: i32 = 36;

/// A gallery of all the perks, with a description of the selected one.
pub struct PerkList(Gallery<()>);

fn buttons() -> Menu<()> {
    Menu::row([("Back", ())])
}

/// The areas for the gallery and for the selected perk's description.
fn layout(area: Rect) -> (GalleryLayout, Rect) {
    let mut tiles = page::body(area);
    let buttons = parts::centred_button_rect(tiles.cut_bottom(BUTTON_HEIGHT));
    let description = tiles.cut_bottom(2 * LINE + 2 * GAP).inset(0, GAP);
    (GalleryLayout { tiles, columns: 5, min_height: TILE_SIZE + 24, buttons }, description)
}

impl PerkList {
    pub fn new() -> Self {
        Self(Gallery::new(Perk::all().len(), buttons()))
    }
}

impl Screen for PerkList {
    fn id(&self) -> &'static str {
        "PerkList"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let event = self.0.handle(input, layout(cx.area).0, cx);
        let is_back =
            event == MenuEvent::Chosen(Item::Button(())) || *input == Input::Action(Action::Back);
        if is_back { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (gallery_layout, mut description) = layout(view.area);
        let theme = view.theme;
        let unlocked_count = view.store.progress().tower.open_perks();
        let mut hints = gallery::hints(view, (Action::Up, "move"), "");
        hints.retain(|&(action, _)| action != Action::Confirm);
        page::draw(frame, view, &format!("Perks {unlocked_count}/{}", Perk::all().len()), &hints);
        for (mut area, index) in self.0.tiles(gallery_layout) {
            parts::card(frame, area, theme);
            if index == self.0.selected() {
                frame.outline(area, theme.accent);
            }
            let caption = area.cut_bottom(LINE);
            if index < unlocked_count {
                perk_art::tile(
                    frame,
                    area.centred(TILE_SIZE, TILE_SIZE).moved(0, 2),
                    Perk::all()[index],
                    false,
                );
                Font::BODY.centre(
                    frame,
                    caption.moved(0, -1),
                    theme.text,
                    Perk::all()[index].name(),
                );
            } else {
                Font::Display(3).centre(frame, area.moved(0, LINE / 2), theme.line, "?");
            }
        }
        self.0.draw(frame, gallery_layout, buttons(), theme);
        let perk = Perk::all()[self.0.selected()];
        let (heading, line) = if self.0.selected() < unlocked_count {
            (
                format!(
                    "{}: {:?}, {}",
                    perk.name(),
                    perk.kind(),
                    plural(perk.max_level(), "level")
                ),
                perk.text(1),
            )
        } else {
            (
                "Still locked".into(),
                "Each run unlocks one at its first wall and one at its fourth.".into(),
            )
        };
        Font::LABEL.centre(frame, description.cut_top(LINE), theme.accent, &heading);
        Font::BODY.centre(frame, description, theme.text, &line);
    }
}
