//! The choice of one perk from three, after a wall.

use crate::art::medals::MedalState;
use crate::art::{medals, perk_art};
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::modes::Run;
use crate::rules::brickout::Command;
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::Medal;
use crate::rules::brickout::tower::Tower;
use crate::ui::{
    AutoplayDelay, Context, GAP, LINE, Menu, MenuEvent, Panel, Screen, ScreenFlags, Transition,
    View, parts,
};

const CARD_HEIGHT: i32 = 58;
const MEDALS_HEIGHT: i32 = 30;
const BUILD_HEIGHT: i32 = 35;
const CONTENT_HEIGHT: i32 = MEDALS_HEIGHT + 3 * CARD_HEIGHT + BUILD_HEIGHT;
/// How long the screen stays open before a bot picks its perk.
const AUTOPLAY_DELAY_MS: u32 = 1800;

/// The screen on which the player picks a perk between two walls.
pub struct Pick {
    tower: Tower,
    panel: Panel,
    offer: Vec<Perk>,
    /// The menu of perk cards. Each item is an index into `offer`.
    menu: Menu<usize>,
    /// Picks the selected card after a delay during autoplay.
    autoplay_delay: AutoplayDelay,
}

impl Pick {
    /// During autoplay, `bots_choice` is the index of the perk that is picked after a short delay.
    pub fn new(tower: &Tower, bots_choice: Option<usize>) -> Self {
        let message = match tower.picks() {
            (2, 0) => "All three medals! You get two picks.",
            (2, _) => "Your second pick.",
            _ => "All three medals would earn a second pick.",
        };
        let offer = tower.offer();
        let mut menu =
            Menu::column(offer.iter().zip(0..).map(|(perk, index)| (perk.name(), index)));
        if let Some(index) = bots_choice {
            menu.select(index);
        }
        let panel = Panel::good("Pick one", message.into()).wide();
        Self {
            tower: tower.clone(),
            panel,
            offer,
            menu,
            autoplay_delay: AutoplayDelay::new(bots_choice.is_some(), AUTOPLAY_DELAY_MS),
        }
    }

    fn draw_medals(&self, frame: &mut Frame, area: Rect, view: &View) {
        let goals = self.tower.goals();
        let counts = self.tower.round().counts();
        for (index, medal) in Medal::ALL.into_iter().enumerate() {
            let mut cell = area.column(index, 3, 0);
            let is_won = goals.medals(counts).has(medal);
            let label = match medal {
                Medal::Time if is_won => "In time".into(),
                Medal::Time => format!("{} s too slow", counts.ms / 1000 + 1 - goals.par_seconds),
                Medal::Combo if is_won => format!("Combo of {}", counts.best_combo),
                Medal::Combo => format!("Combo {} short", goals.combo - counts.best_combo),
                Medal::Flawless if is_won => "No life lost".into(),
                Medal::Flawless => "A life lost".into(),
            };
            medals::large(
                frame,
                cell.cut_left(18).centre(),
                medal,
                MedalState::of(is_won),
                view.theme,
            );
            cell.cut_left(GAP - 2);
            Font::BODY.left(
                frame,
                cell,
                if is_won { view.theme.text } else { view.theme.dim },
                &label,
            );
        }
    }

    fn draw_card(&self, frame: &mut Frame, card: Rect, index: usize, view: &View) {
        let perk = self.offer[index];
        let theme = view.theme;
        let color = theme.legible(perk_art::color(perk));
        parts::card(frame, card, theme);
        if self.menu.selected() == Some(index) {
            frame.focus = Some(card);
            frame.tint(card, color, 0.18);
            frame.outline(card, theme.accent);
            frame.outline(card.inset(1, 1), theme.accent);
        }
        let mut inside = card.centred(card.width - 2 * GAP, 36);
        perk_art::tile(frame, inside.cut_left(36), perk, false);
        inside.cut_left(GAP);
        let heading = inside.cut_top(LINE + GAP - 2);
        let level = self.tower.build().level(perk) + 1;
        Font::LARGE.left(frame, heading, color, &perk_art::name(perk, level));
        let kind = if level > 1 { "Stronger".into() } else { format!("{:?}", perk.kind()) };
        Font::LABEL.right(frame, heading, theme.dim, &kind);
        Font::BODY.left(frame, inside, theme.text, &perk.text(level));
    }
}

/// The areas for the medals, the perk cards and the perks already taken.
fn layout(mut content: Rect) -> [Rect; 3] {
    let medals = content.cut_top(MEDALS_HEIGHT).moved(0, -GAP + 2);
    let build = content.cut_bottom(BUILD_HEIGHT).cut_bottom(BUILD_HEIGHT - GAP);
    [medals, content, build]
}

impl Screen for Pick {
    fn id(&self) -> &'static str {
        "Pick"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let [_, cards, _] = layout(self.panel.content(cx.area, CONTENT_HEIGHT));
        match self.menu.handle(input, cards, cx) {
            MenuEvent::Chosen(index) => Run::answer_checkpoint(Command::Pick(index)),
            _ if *input == Input::Action(Action::Back) => Transition::answer(Run::pause),
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        match self.menu.selected() {
            Some(index) if self.autoplay_delay.tick() => {
                Run::answer_checkpoint(Command::Pick(index))
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hints = [(Action::Confirm, "take it"), (Action::Back, "pause")];
        let [medals, cards, mut build] =
            layout(self.panel.draw(frame, view, CONTENT_HEIGHT, &hints));
        self.draw_medals(frame, medals, view);
        for (card, index) in self.menu.cells(cards) {
            self.draw_card(frame, card, index, view);
        }
        Font::LABEL.left(frame, build.cut_left(80), view.theme.dim, "Your perks");
        perk_art::row(frame, build, self.tower.build(), view.theme);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            overlay: true,
            input_grace: true,
            is_animating: self.autoplay_delay.is_running(),
            ..ScreenFlags::default()
        }
    }
}
