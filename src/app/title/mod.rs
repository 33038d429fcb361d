//! The bottom of the stack: the logo and the way to everything else.

mod logo;
mod saved_runs;

use saved_runs::{SavedRuns, continue_run};

use crate::editor::Editor;
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::menus::{Help, Options, ScoreTable};
use crate::modes::MODES;
use crate::modes::classic::Demo;
use crate::store::levels::Draft;
use crate::ui::{
    Context, GAP, Menu, MenuEvent, Output, Screen, ScreenFlags, Transition, View, page,
};

const MIN_MENU_WIDTH: i32 = 208;
const REPLACES_SAVE: &str = "A new game. Saving it replaces the one that waits.";

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    /// The latest saved run.
    Continue,
    SavedRuns,
    /// With its index in `MODES`.
    Mode(usize),
    Editor,
    Scores,
    Options,
    Help,
    Quit,
}

/// The lines under the modes, each with its label and its blurb.
const ITEMS: [(&str, Item, &str); 5] = [
    ("Level editor", Item::Editor, "Draw your own levels for Arcade."),
    ("High scores", Item::Scores, "Everyone who has ever won."),
    ("Options", Item::Options, "Colours, sound, controls and the rules."),
    ("How to play", Item::Help, "Every game, brick and bonus."),
    ("Quit", Item::Quit, "Close the window. Unfinished runs are kept."),
];

/// The title screen.
pub struct Title {
    /// `None` selects the first line, whichever that is as saved runs come and go.
    selected: Option<Item>,
    demo: Demo,
    ms: u32,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        Self {
            selected: None,
            demo: Demo::new(cx.settings().classic_rules(), !cx.next_seed),
            ms: 0,
        }
    }

    fn menu(&self, view: &View) -> Menu<Item> {
        let mut menu = Menu::column::<&str>([]);
        let runs = &view.store.saves.runs;
        if !runs.is_empty() {
            menu.push("Continue", Item::Continue);
        }
        if runs.len() > 1 {
            menu.push("Saved runs", Item::SavedRuns);
        }
        for (index, mode) in MODES.iter().enumerate() {
            menu.push(mode.title, Item::Mode(index));
        }
        for (label, item, _) in ITEMS {
            menu.push(label, item);
        }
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

fn fullscreen_button(mut area: Rect) -> Rect {
    area.cut_top(24).cut_right(112)
}

fn blurb(item: Item, view: &View) -> String {
    let saves = &view.store.saves;
    match item {
        Item::Continue => format!("{}: {}", saves.runs[0].1.title, saves.runs[0].1.text),
        Item::SavedRuns => format!("All {} runs that can be continued.", saves.runs.len()),
        Item::Mode(index) if saves.in_slot(MODES[index].id, "").next().is_some() => {
            REPLACES_SAVE.into()
        }
        Item::Mode(index) => MODES[index].blurb.into(),
        _ => ITEMS.iter().find(|row| row.1 == item).map_or("", |row| row.2).into(),
    }
}

impl Screen for Title {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if *input == Input::Action(Action::Back) {
            self.selected = Some(Item::Quit);
        }
        if matches!(*input, Input::Click(place) if fullscreen_button(cx.area).contains(place)) {
            cx.outputs.push(Output::ToggleFullscreen);
        }
        let mut menu = self.menu(&cx.view());
        let item = match menu.handle(input, layout(cx.area, &menu)[1], cx) {
            MenuEvent::Chosen(item) => item,
            MenuEvent::Selected(item) => {
                self.selected = Some(item);
                return Transition::Stay;
            }
            MenuEvent::Nothing => return Transition::Stay,
        };
        // Back from a game, the first line is Continue if the game was left unfinished.
        let is_game = matches!(item, Item::Continue | Item::SavedRuns | Item::Mode(_));
        self.selected = if is_game { None } else { Some(item) };
        match item {
            Item::Continue => continue_run(&cx.store.saves.runs[0].clone(), cx),
            Item::SavedRuns => Transition::push(SavedRuns::new(&cx.view())),
            Item::Mode(index) => (MODES[index].open)(cx),
            Item::Editor => Editor::open(Draft::new(), cx),
            Item::Scores => Transition::push(ScoreTable::of_all_games(&cx.view())),
            Item::Options => Transition::push(Options::new(cx)),
            Item::Help => Transition::push(Help::at("", cx)),
            Item::Quit => Transition::Quit,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.ms = self.ms.wrapping_add(1);
        self.demo.tick(cx.settings().classic_rules());
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        frame.fill(frame.rect(), view.theme.background);
        self.demo.draw(frame, view);
        let menu = self.menu(view);
        let [logo, buttons] = layout(view.area, &menu);
        logo::draw(frame, logo, view.theme, if view.settings.access.flashes { self.ms } else { 0 });
        menu.draw(frame, buttons, view.theme, true);
        let effect = if view.is_fullscreen { "window" } else { "full screen" };
        page::key_line(frame, fullscreen_button(view.area), view.theme, &[("F11", effect)]);
        let bar = page::foot(frame, view.theme);
        let text = menu.selected().map(|item| blurb(item, view)).unwrap_or_default();
        Font::BODY.centre(frame, bar, view.theme.text, &text);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { moving: true, stops_without_focus: true, ..ScreenFlags::default() }
    }
}
