//! The bottom of the stack: the logo and the way to everything else.

use super::help::Help;
use super::options::Options;
use super::scores::ScoreTable;
use super::widgets::{GAP, LINE, Menu, Picked, logo, page};
use super::{ClassicScreen, Context, Needs, Player, Screen, StrikeOutScreen, Transition, View};
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};

const MENU_WIDTH: i32 = 208;

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Classic,
    StrikeOut,
    Scores,
    Options,
    Help,
    Quit,
}

const ITEMS: [(&str, Item, &str); 6] = [
    ("Classic", Item::Classic, "One paddle, one ball, one wall to bring down."),
    ("Strike Out", Item::StrikeOut, "Two dice, and one sum you must not roll."),
    ("High scores", Item::Scores, "Everyone who has ever won."),
    ("Options", Item::Options, "Colours, sound, controls and the rules."),
    ("How to play", Item::Help, "Both games in half a minute."),
    ("Quit", Item::Quit, "Leave the arcade."),
];

/// The title screen.
pub struct Title {
    menu: Menu<Item>,
    ms: u32,
}

impl Title {
    pub fn new() -> Self {
        Self { menu: Menu::column(ITEMS.map(|(label, item, _)| (label, item))), ms: 0 }
    }

    /// The places of the logo, the menu and the line about the selected item.
    fn layout(&self, area: Rect) -> [Rect; 3] {
        let mut sheet = page::sheet(area);
        let logo = sheet.cut_top(sheet.height * 3 / 10);
        let mut below = sheet.middle(sheet.width, self.menu.height() + 4 * GAP + LINE);
        let blurb = below.cut_bottom(4 * GAP + LINE);
        [logo.moved(0, GAP).inset(-GAP, GAP), below.middle(MENU_WIDTH, below.height), blurb]
    }
}

impl Screen for Title {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if *input == Input::Action(Action::Back) {
            self.menu.select(Item::Quit);
        }
        let [_, menu, _] = self.layout(cx.view.area);
        let Picked::Chosen(item) = self.menu.handle(input, menu, cx) else {
            return Transition::Stay;
        };
        match item {
            Item::Classic => Transition::push(ClassicScreen::new(Player::Person, cx)),
            Item::StrikeOut => Transition::push(StrikeOutScreen::new(Player::Person, cx)),
            Item::Scores => Transition::push(ScoreTable::of_all_games(&cx.view)),
            Item::Options => Transition::push(Options::new()),
            Item::Help => Transition::push(Help::new()),
            Item::Quit => Transition::Quit,
        }
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ms = self.ms.wrapping_add(1);
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        page::draw_bare(frame, view, &[(Action::Confirm, "choose")]);
        let [logo, menu, blurb] = self.layout(view.area);
        logo::draw(frame, logo, &view.settings.bricks.colors, self.ms);
        self.menu.draw(frame, menu, view.theme, true);
        if let Some((.., text)) =
            ITEMS.iter().find(|(_, item, _)| Some(*item) == self.menu.selected())
        {
            Font::BODY.draw(frame, blurb, Align::Centre, view.theme.dim, text);
        }
    }

    fn needs(&self) -> Needs {
        Needs { moving: true, ..Needs::default() }
    }
}
