//! The bottom of the stack: the logo and the way to everything else.

mod demo;
mod logo;

use demo::Demo;

use super::arcade::Picker;
use super::help::Help;
use super::options::Options;
use super::run::{self, Run};
use super::scores::ScoreTable;
use super::widgets::{GAP, Menu, MenuEvent, page};
use super::{
    ArcadeScreen, ClassicScreen, Context, Editor, Pause, Player, Screen, ScreenFlags,
    StrikeOutScreen, Transition, View,
};
use crate::formats::levels::{self, Draft};
use crate::formats::saved_run::{SavedGame, SavedRun};
use crate::formats::scores::Game;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};

const MIN_MENU_WIDTH: i32 = 208;
const REPLACES_SAVE: &str = "A new game. Saving it replaces the one that waits.";

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    /// With its place among the saved runs.
    Continue(usize),
    Classic,
    Arcade,
    StrikeOut,
    Editor,
    Scores,
    Options,
    Help,
    Quit,
}

const ITEMS: [(&str, Item, &str); 8] = [
    ("Classic", Item::Classic, "One paddle, one ball, one wall to bring down."),
    ("Arcade", Item::Arcade, "A campaign of bonuses, bombs and a hundred balls."),
    ("Strike Out", Item::StrikeOut, "Two dice, one sum to dodge, up to four players."),
    ("Level editor", Item::Editor, "Draw your own levels for Arcade."),
    ("High scores", Item::Scores, "Everyone who has ever won."),
    ("Options", Item::Options, "Colours, sound, controls and the rules."),
    ("How to play", Item::Help, "Every game, brick and bonus."),
    ("Quit", Item::Quit, "Close the window. Unfinished runs are kept."),
];

/// The title screen.
pub struct Title {
    /// `None` is the first line, which changes as saved runs come and go.
    selected: Option<Item>,
    demo: Demo,
    ms: u32,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        Self {
            selected: None,
            demo: Demo::new(cx.view.settings.classic_rules(), !*cx.next_seed),
            ms: 0,
        }
    }

    fn menu(&self, view: &View) -> Menu<Item> {
        let label = |run: &SavedRun| {
            if view.saved_runs.len() == 1 {
                "Continue".into()
            } else {
                format!("Continue {}", run.game.kind().title())
            }
        };
        let saved = view
            .saved_runs
            .iter()
            .enumerate()
            .map(|(index, run)| (label(run), Item::Continue(index)));
        let mut menu =
            Menu::column(saved.chain(ITEMS.map(|(label, item, _)| (label.into(), item))));
        if let Some(item) = self.selected {
            menu.select(item);
        }
        menu
    }
}

/// The places of the logo and the menu.
fn layout(area: Rect, menu: &Menu<Item>) -> [Rect; 2] {
    let mut sheet = page::sheet(area);
    sheet.cut_bottom(sheet.height / 11);
    let buttons = sheet.cut_bottom(menu.height().min(sheet.height * 7 / 10));
    [
        sheet.inset(-GAP, GAP).moved(0, sheet.height / 12),
        buttons.middle(menu.width().max(MIN_MENU_WIDTH), buttons.height),
    ]
}

fn blurb(item: Item, view: &View) -> Option<String> {
    match item {
        Item::Continue(index) => {
            let game = &view.saved_runs.get(index)?.game;
            Some(format!("{}: {}", game.table().title(), run::summary(game)))
        }
        Item::Classic if view.has_saved_run(Game::Classic) => Some(REPLACES_SAVE.into()),
        Item::Arcade if view.has_saved_run(Game::Arcade(None)) => Some(REPLACES_SAVE.into()),
        Item::StrikeOut if view.has_saved_run(Game::StrikeOut) => Some(REPLACES_SAVE.into()),
        _ => ITEMS.iter().find(|row| row.1 == item).map(|row| row.2.into()),
    }
}

fn continued(saved: &SavedRun) -> Transition {
    let run = Run::continuing(saved);
    let screen: Box<dyn Screen> = match saved.game.clone() {
        SavedGame::Classic { status_bar, state } => {
            Box::new(ClassicScreen::playing(*state, status_bar, run))
        }
        SavedGame::StrikeOut { state } => Box::new(StrikeOutScreen::playing(state, run)),
        SavedGame::Arcade { state } => Box::new(ArcadeScreen::playing(*state, run)),
    };
    Transition::PushPaused(screen, Pause::new(saved.game.kind()))
}

impl Screen for Title {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if *input == Input::Action(Action::Back) {
            self.selected = Some(Item::Quit);
        }
        let mut menu = self.menu(&cx.view);
        let item = match menu.handle(input, layout(cx.view.area, &menu)[1], cx) {
            MenuEvent::Chosen(item) => item,
            MenuEvent::Selected(item) => {
                self.selected = Some(item);
                return Transition::Stay;
            }
            MenuEvent::Nothing => return Transition::Stay,
        };
        // Back from a game, the first line is Continue if the game was left unfinished.
        self.selected = Some(item).filter(|item| {
            matches!(item, Item::Editor | Item::Scores | Item::Options | Item::Help)
        });
        match item {
            Item::Continue(index) => {
                cx.view.saved_runs.get(index).map_or(Transition::Stay, continued)
            }
            Item::Classic => Transition::push(ClassicScreen::new(Player::Human, cx)),
            Item::Arcade => Transition::push(Picker::new(levels::campaign(), &cx.view)),
            Item::StrikeOut => Transition::push(StrikeOutScreen::new(Player::Human, cx)),
            Item::Editor => Transition::push(Editor::new(Draft::new(), cx)),
            Item::Scores => Transition::push(ScoreTable::of_all_games(&cx.view)),
            Item::Options => Transition::push(Options::new(&cx.view)),
            Item::Help => Transition::push(Help::on(&Game::Classic)),
            Item::Quit => Transition::Quit,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.ms = self.ms.wrapping_add(1);
        self.demo.tick(cx.view.settings.classic_rules());
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        frame.fill(frame.rect(), view.theme.background);
        self.demo.draw(frame, view);
        let menu = self.menu(view);
        let [logo, buttons] = layout(view.area, &menu);
        logo::draw(frame, logo, view.theme, if view.settings.access.flashes { self.ms } else { 0 });
        menu.draw(frame, buttons, view.theme, true);
        let bar = page::foot(frame, view.theme);
        Font::BODY.draw(
            frame,
            bar,
            Align::Centre,
            view.theme.text,
            &menu.selected().and_then(|item| blurb(item, view)).unwrap_or_default(),
        );
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { moving: true, stops_without_focus: true, ..ScreenFlags::default() }
    }
}
