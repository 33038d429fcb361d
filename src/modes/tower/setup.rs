//! The screen on which the player chooses a paddle and a tier for a climb.

use super::climb::{ClimbChoices, StartClimb};
use super::feats;
use crate::art::worlds::World;
use crate::art::{perk_art, surround};
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{msg, tr};
use crate::input::{Action, Input};
use crate::rules::brickout::perks::{Perk, PerkKind};
use crate::rules::brickout::tower::{SUMMIT_WORLD, Tier};
use crate::store::progress::TowerProgress;
use crate::ui::{
    BUTTON_HEIGHT, Context, GAP, LINE, Menu, MenuEvent, Screen, ScreenFlags, Transition, View,
    gallery, page, parts,
};

const PADDLE_CARD_HEIGHT: i32 = 58;

#[derive(Clone, Copy, PartialEq)]
enum SetupButton {
    Climb,
    Back,
}

/// The row that the arrow keys move in.
#[derive(Clone, Copy, PartialEq)]
enum FocusedRow {
    Paddles,
    Tiers,
    Buttons,
}

/// The areas of the screen, from the top down.
struct SetupLayout {
    paddles: Rect,
    paddle_description: Rect,
    tiers: Rect,
    tier_rules: Rect,
    buttons: Rect,
}

impl SetupLayout {
    fn new(area: Rect) -> Self {
        let mut body = page::body(area);
        let buttons = body.cut_bottom(BUTTON_HEIGHT);
        let paddles = body.cut_top(PADDLE_CARD_HEIGHT);
        let paddle_description = body.cut_top(3 * LINE + 2 * GAP).inset(0, GAP / 2);
        let tiers = body.cut_top(BUTTON_HEIGHT);
        Self { paddles, paddle_description, tiers, tier_rules: body.inset(0, GAP / 2), buttons }
    }
}

/// The choice of a paddle and a tier. Locked ones can be selected, to see what unlocks them.
pub struct SetupScreen {
    choices: ClimbChoices,
    paddles: Menu<Perk>,
    tiers: Menu<Tier>,
    buttons: Menu<SetupButton>,
    focused_row: FocusedRow,
    on_start: StartClimb,
}

impl SetupScreen {
    /// Opens the screen, or starts the climb at once if the player has nothing to choose from yet.
    pub fn open(choices: ClimbChoices, on_start: StartClimb, cx: &mut Context) -> Transition {
        let progress = &cx.store.progress().tower;
        let all_paddles = || Perk::of_kind(PerkKind::Paddle);
        let unlocked_paddles = all_paddles().filter(|&paddle| progress.is_unlocked(paddle)).count();
        if unlocked_paddles == 1 && progress.records.highest_open_tier() == Tier::default() {
            return on_start(choices, cx);
        }
        let mut paddles = Menu::row(all_paddles().map(|paddle| (paddle.name(), paddle)));
        let mut tiers = Menu::row(Tier::ALL.map(|tier| (tier.number().to_string(), tier)));
        if let Some((paddle, tier)) = progress.last_choice {
            paddles.select(paddle);
            tiers.select(tier);
        }
        let buttons =
            Menu::row([(msg!("Climb"), SetupButton::Climb), (msg!("Back"), SetupButton::Back)]);
        let focused_row = FocusedRow::Paddles;
        Transition::push(Self { choices, paddles, tiers, buttons, focused_row, on_start })
    }

    fn paddle(&self) -> Perk {
        self.paddles.selected().unwrap_or(self.choices.paddle)
    }

    fn tier(&self) -> Tier {
        self.tiers.selected().unwrap_or_default()
    }

    fn start(&self, cx: &mut Context) -> Transition {
        let (paddle, tier) = (self.paddle(), self.tier());
        let progress = &cx.store.progress().tower;
        if !progress.is_unlocked(paddle) {
            cx.notices
                .show(msg!("The {paddle} paddle is still locked.", paddle = paddle.name()), false);
            return Transition::Stay;
        }
        if tier > progress.records.highest_open_tier() {
            cx.notices.show(msg!("Tier {tier} is still locked.", tier = tier.number()), false);
            return Transition::Stay;
        }
        cx.store.update_progress(move |progress| progress.tower.last_choice = Some((paddle, tier)));
        (self.on_start)(ClimbChoices { paddle, tier, ..self.choices.clone() }, cx)
    }

    fn move_focus(&mut self, input: &Input, layout: &SetupLayout) {
        use FocusedRow::{Buttons, Paddles, Tiers};
        self.focused_row = match (input, self.focused_row) {
            (Input::Action(Action::Down), Paddles) | (Input::Action(Action::Up), Buttons) => Tiers,
            (Input::Action(Action::Down), Tiers) | (Input::Action(Action::Up), Paddles) => Buttons,
            (Input::Action(Action::Down), Buttons) | (Input::Action(Action::Up), Tiers) => Paddles,
            (Input::Hover(place) | Input::Click(place), row) => {
                let rows =
                    [(layout.paddles, Paddles), (layout.tiers, Tiers), (layout.buttons, Buttons)];
                rows.into_iter().find(|(area, _)| area.contains(*place)).map_or(row, |(_, row)| row)
            }
            (_, row) => row,
        };
        if self.focused_row != Buttons {
            self.buttons.select(SetupButton::Climb);
        }
    }

    /// Draws the card of a paddle or a tier, with a frame if it is the chosen one.
    fn draw_card(
        &self,
        frame: &mut Frame,
        card: Rect,
        row: FocusedRow,
        is_chosen: bool,
        view: &View,
    ) {
        parts::card(frame, card, view.theme);
        if is_chosen {
            let has_focus = self.focused_row == row;
            parts::selection_frame(
                frame,
                card,
                if has_focus { view.theme.accent } else { view.theme.text },
            );
        }
    }

    fn draw_paddles(
        &self,
        frame: &mut Frame,
        layout: &SetupLayout,
        progress: &TowerProgress,
        view: &View,
    ) {
        let theme = view.theme;
        for (card, paddle) in self.paddles.cells(layout.paddles) {
            self.draw_card(frame, card, FocusedRow::Paddles, paddle == self.paddle(), view);
            perk_art::captioned_tile(frame, card, paddle, progress.is_unlocked(paddle), theme);
        }
        let mut text_area = layout.paddle_description;
        let paddle = self.paddle();
        if progress.is_unlocked(paddle) {
            page::paragraph(
                frame,
                text_area,
                Align::Centre,
                theme.text,
                &paddle.text(1).translated(),
            );
        } else {
            text_area = text_area.centred(text_area.width, 2 * LINE);
            Font::LABEL.left(
                frame,
                text_area.cut_top(LINE),
                theme.accent,
                &feats::locked_heading(paddle),
            );
            feats::draw_task(frame, text_area, paddle, &progress.records, theme);
        }
    }

    fn draw_tiers(&self, frame: &mut Frame, layout: &SetupLayout, highest_open: Tier, view: &View) {
        let theme = view.theme;
        let chosen = self.tier();
        for (card, tier) in self.tiers.cells(layout.tiers) {
            self.draw_card(frame, card, FocusedRow::Tiers, tier == chosen, view);
            let color = match tier.cmp(&highest_open) {
                std::cmp::Ordering::Less => theme.good,
                std::cmp::Ordering::Equal => theme.text,
                std::cmp::Ordering::Greater => theme.line,
            };
            Font::LARGE.centre(frame, card, color, &tier.number().to_string());
        }
        let mut rules_area = layout.tier_rules;
        let heading = if chosen > highest_open {
            tr!(
                "Win on tier {previous} to unlock tier {tier}",
                previous = chosen.number() - 1,
                tier = chosen.number()
            )
        } else if chosen == Tier::default() {
            tr!("Tier 1: a win unlocks the next tier").into()
        } else {
            tr!(
                "Tier {tier}: {percent}% more points",
                tier = chosen.number(),
                percent = chosen.extra_points_percent()
            )
        };
        Font::LABEL.centre(frame, rules_area.cut_top(LINE + GAP / 2), theme.accent, &heading);
        let line_height = (rules_area.height / Tier::ALL.len() as i32).min(LINE + GAP);
        let name_width = Font::LABEL.widest(Tier::ALL.map(|tier| tier.name().translated())) + GAP;
        for tier in Tier::ALL {
            let mut line = rules_area.cut_top(line_height);
            let applies = chosen.has(tier);
            let name_color = if applies { theme.accent } else { theme.dim };
            Font::LABEL.left(
                frame,
                line.cut_left(name_width),
                name_color,
                tier.name().translated(),
            );
            Font::BODY.left(
                frame,
                line,
                if applies { theme.text } else { theme.dim },
                &tier.rule().translated(),
            );
        }
    }
}

impl Screen for SetupScreen {
    fn id(&self) -> &'static str {
        "TowerSetup"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let layout = SetupLayout::new(cx.area);
        self.move_focus(input, &layout);
        match (input, self.focused_row) {
            (Input::Action(Action::Back), _) => return Transition::Pop,
            (Input::Action(Action::Confirm), _) | (_, FocusedRow::Buttons) => {
                match self.buttons.handle(input, layout.buttons, cx) {
                    MenuEvent::Chosen(SetupButton::Climb) => return self.start(cx),
                    MenuEvent::Chosen(SetupButton::Back) => return Transition::Pop,
                    _ => {}
                }
            }
            (_, FocusedRow::Paddles) => _ = self.paddles.handle_as_tabs(input, layout.paddles, cx),
            (_, FocusedRow::Tiers) => _ = self.tiers.handle_as_tabs(input, layout.tiers, cx),
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let layout = SetupLayout::new(view.area);
        let progress = &view.store.progress().tower;
        surround::draw(frame, World::at(SUMMIT_WORLD), view.theme);
        let hints = gallery::hints(view, (Action::Left, tr!("choose")), tr!("climb"));
        page::draw(frame, view, tr!("Paddle and tier"), &hints);
        self.draw_paddles(frame, &layout, progress, view);
        self.draw_tiers(frame, &layout, progress.records.highest_open_tier(), view);
        self.buttons.draw(frame, layout.buttons, view.theme, true);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { fills_margins: true, ..ScreenFlags::default() }
    }
}
