//! The choice of one perk from three, after a wall.

use super::build_list::{BUILD_LIST_TITLE, BuildList};
use crate::art::medals::MedalState;
use crate::art::perk_art::FUSION_COLOR;
use crate::art::{medals, perk_art};
use crate::audio::Sound;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{msg, tr};
use crate::input::{Action, Input};
use crate::modes::Run;
use crate::rules::brickout::Command;
use crate::rules::brickout::perks::{PERK_SLOTS, Perk, RoundGame};
use crate::rules::brickout::round::Medal;
use crate::rules::brickout::tower::Tower;
use crate::ui::gallery::{Gallery, GalleryLayout, Item};
use crate::ui::{
    BUTTON_HEIGHT, BotAnswer, Context, DialogPanel, GAP, LINE, Menu, MenuEvent, Screen,
    ScreenFlags, Transition, View, page, parts,
};

/// The height of a card and its gap, without its text.
const CARD_FRAME_HEIGHT: i32 = 38;
/// The width of a card's text in a panel of full width.
const CARD_TEXT_WIDTH: i32 = 276;
const CARD_TILE_SIZE: i32 = 36;
const MEDALS_ROW_HEIGHT: i32 = 2 * LINE;
const BUILD_ROW_HEIGHT: i32 = 43;
/// How long the screen stays before a bot takes its card.
const AUTOPLAY_DELAY_MS: u32 = 1800;

/// The screen between two walls.
pub struct Pick {
    tower: Tower,
    panel: DialogPanel,
    offer: Vec<Perk>,
    cards: Gallery<Button>,
    /// The card that a bot takes after a moment, if a bot plays.
    bots_choice: Option<usize>,
}

/// The areas of the screen's content.
struct PickLayout {
    medals: Rect,
    cards: GalleryLayout,
    build: Rect,
}

impl PickLayout {
    fn new(mut content: Rect, card_height: i32) -> Self {
        let medals = content.cut_top(MEDALS_ROW_HEIGHT).moved(0, -GAP + 2);
        let build = content.cut_bottom(BUILD_ROW_HEIGHT).cut_bottom(BUILD_ROW_HEIGHT - GAP - 2);
        let buttons = content.cut_bottom(BUTTON_HEIGHT);
        let cards = GalleryLayout { tiles: content, columns: 1, min_height: card_height, buttons };
        Self { medals, cards, build }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Reroll,
    Skip,
    ShowBuild,
}

fn buttons(tower: &Tower) -> Menu<Button> {
    let reroll = (msg!("Reroll ({count} left)", count = tower.rerolls_left()), Button::Reroll);
    let skip = (msg!("Skip: +{points}", points = tower.skip_points()), Button::Skip);
    let show_build = (BUILD_LIST_TITLE.into(), Button::ShowBuild);
    let buttons = tower.can_reroll().then_some(reroll).into_iter().chain([skip, show_build]);
    Menu::row(buttons).with_font(Font::LABEL)
}

impl Pick {
    pub fn new(tower: &Tower, bots_choice: Option<usize>) -> Self {
        let message = match tower.picks() {
            (2, 0) => msg!("All three medals! You get two picks."),
            (2, _) => msg!("Your second pick."),
            _ if tower.has_earned_reroll() => {
                msg!("Two medals earn a reroll. Three earn a second pick.")
            }
            _ if tower.build().slots().count() >= PERK_SLOTS => {
                msg!("Your slots are full: upgrade a perk, or fuse one.")
            }
            _ => msg!("Two medals would earn a reroll, and three a second pick."),
        };
        let offer = tower.offer();
        Self {
            tower: tower.clone(),
            panel: DialogPanel::good(msg!("Pick one"), message).wide(),
            cards: Gallery::new(offer.len(), buttons(tower)),
            offer,
            bots_choice,
        }
    }

    fn card_text(&self, perk: Perk) -> String {
        let level = self.tower.build().level(perk) + 1;
        if level > 1 { perk.upgrade_text(level) } else { perk.text(level) }.translated()
    }

    /// The height of each card, which has room for the longest text on offer.
    fn card_height(&self) -> i32 {
        let height_of =
            |&perk: &Perk| page::paragraph_height(&self.card_text(perk), CARD_TEXT_WIDTH);
        CARD_FRAME_HEIGHT + self.offer.iter().map(height_of).fold(2 * LINE, i32::max)
    }

    fn content_height(&self) -> i32 {
        MEDALS_ROW_HEIGHT
            + self.offer.len() as i32 * self.card_height()
            + BUTTON_HEIGHT
            + BUILD_ROW_HEIGHT
    }

    /// The index of the card that has the focus, unless a button has it.
    fn selected_card(&self) -> Option<usize> {
        let is_on_cards = self.cards.focused_button().is_none();
        self.bots_choice.or(is_on_cards.then_some(self.cards.selected()))
    }

    /// The perk in the build that `perk` can fuse with, now or after an upgrade.
    fn held_partner(&self, perk: Perk) -> Option<Perk> {
        perk.partner().filter(|&partner| self.tower.build().has(partner))
    }

    fn draw_medals(&self, frame: &mut Frame, area: Rect, view: &View) {
        let goals = self.tower.goals();
        let counts = self.tower.round().counts();
        for (index, medal) in Medal::ALL.into_iter().enumerate() {
            let mut cell = area.column(index, 3, 0);
            let is_won = goals.medals(counts).has(medal);
            let label = match medal {
                Medal::Time if is_won => tr!("In time").into(),
                Medal::Time => {
                    tr!("{seconds} s too slow", seconds = counts.ms / 1000 + 1 - goals.par_seconds)
                }
                Medal::Combo if is_won => tr!("Combo of {count}", count = counts.best_combo),
                Medal::Combo => tr!("Combo {count} short", count = goals.combo - counts.best_combo),
                Medal::Flawless if is_won => tr!("No life lost").into(),
                Medal::Flawless => tr!("A life lost").into(),
            };
            medals::large(
                frame,
                cell.cut_left(18).centre(),
                medal,
                MedalState::of(is_won),
                view.theme,
            );
            cell.cut_left(GAP - 2);
            page::paragraph(
                frame,
                cell,
                Align::Left,
                if is_won { view.theme.text } else { view.theme.dim },
                &label,
            );
        }
    }

    /// The words in a card's corner, which say how the perk fits the build.
    fn card_note(&self, perk: Perk, view: &View) -> String {
        let build = self.tower.build();
        let level = build.level(perk) + 1;
        let records = &view.store.progress().tower.records;
        let known_fusion = perk.fusion().filter(|&fusion| records.has_found(fusion));
        let completes_fusion = build.fusion_completed_by(perk).is_some();
        match (perk.partner(), known_fusion) {
            (_, Some(fusion)) if completes_fusion => {
                tr!("Fuses into {fusion}!", fusion = fusion.name())
            }
            (Some(partner), _) if completes_fusion => {
                tr!("Fuses with {perk}!", perk = partner.name())
            }
            (_, Some(fusion)) if build.has(fusion) => {
                tr!("Level {level}, in {fusion}", level, fusion = fusion.name())
            }
            _ if level > 1 => tr!("Level {level} of {max}", level, max = perk.max_level()),
            (Some(partner), _) if build.has(partner) || known_fusion.is_some() => {
                tr!("Pairs with {perk}", perk = partner.name())
            }
            _ => perk.kind().name().translated().into(),
        }
    }

    fn draw_card(&self, frame: &mut Frame, card: Rect, index: usize, view: &View) {
        let theme = view.theme;
        let perk = self.offer[index];
        let color = theme.legible(perk_art::color(perk));
        let completes_fusion = self.tower.build().fusion_completed_by(perk).is_some();
        parts::card(frame, card, theme);
        if completes_fusion {
            frame.tint(card, perk_art::FUSION_FACE_COLOR, 0.45);
        }
        if self.selected_card() == Some(index) {
            frame.focus = Some(card);
            frame.tint(card, color, 0.14);
            parts::selection_frame(frame, card, theme.accent);
        }
        let mut inside = card.inset(GAP, GAP - 2);
        let square = inside.cut_left(CARD_TILE_SIZE).centred(CARD_TILE_SIZE, CARD_TILE_SIZE);
        perk_art::tile(frame, square, perk);
        inside.cut_left(GAP);
        let mut heading = inside.cut_top(LINE + GAP / 2);
        let is_towards_fusion =
            self.held_partner(perk).is_some() && !self.tower.build().is_fused(perk);
        let note_color = if is_towards_fusion { theme.legible(FUSION_COLOR) } else { theme.dim };
        Font::LABEL.take_right(
            frame,
            &mut heading,
            GAP / 2,
            note_color,
            &self.card_note(perk, view),
        );
        Font::LARGE.left(frame, heading, color, perk.name().translated());
        page::paragraph(frame, inside, Align::Left, theme.text, &self.card_text(perk));
    }
}

impl Screen for Pick {
    fn id(&self) -> &'static str {
        "Pick"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout =
            PickLayout::new(self.panel.content(cx.area, self.content_height()), self.card_height());
        match self.cards.handle(input, layout.cards, cx) {
            MenuEvent::Chosen(Item::Tile(index)) => {
                cx.play(Sound::Good);
                Run::answer_checkpoint(Command::Pick(index))
            }
            MenuEvent::Chosen(Item::Button(button)) => match button {
                Button::Reroll => Run::answer_checkpoint(Command::Reroll),
                Button::Skip => Run::answer_checkpoint(Command::Skip),
                Button::ShowBuild => Transition::push(BuildList::screen(self.tower.build())),
            },
            _ if *input == Input::Action(Action::Back) => Transition::answer(Run::pause),
            _ => Transition::Stay,
        }
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer {
            delay_ms: AUTOPLAY_DELAY_MS,
            transition: Run::answer_checkpoint(Command::Pick(self.bots_choice?)),
        })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = [(Action::Confirm, tr!("choose")), (Action::Back, tr!("pause"))];
        let layout = PickLayout::new(
            self.panel.draw(frame, view, self.content_height(), &hints),
            self.card_height(),
        );
        self.draw_medals(frame, layout.medals, view);
        for (mut card, index) in self.cards.tiles(layout.cards) {
            self.draw_card(frame, card.cut_top(layout.cards.min_height - GAP / 2), index, view);
        }
        self.cards.draw(frame, layout.cards, view.theme);
        let selected = self.selected_card().map(|index| self.offer[index]);
        let affected = selected.map(|perk| self.held_partner(perk).unwrap_or(perk));
        perk_art::build_row(frame, layout.build, self.tower.build(), affected, view.theme);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { overlay: true, input_grace: true, ..ScreenFlags::default() }
    }
}
