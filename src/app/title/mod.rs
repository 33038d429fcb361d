//! The bottom of the stack: the logo, the demo and the way to everything else.

mod logo;
mod menu;
mod saved_runs;

use menu::{Item, Row};
use saved_runs::{SavedRuns, continue_run};

use crate::audio::{Cue, Sound, Track};
use crate::editor::Editor;
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::menus::{Help, Options, ScoreTable};
use crate::modes::MODES;
use crate::playfield::Demo;
use crate::rules::brickout::level::COURT;
use crate::ui::{
    Context, GAP, MenuEvent, Music, Output, Screen, ScreenFlags, Transition, View, cycle, page,
};

const MAX_HEIGHT: i32 = 520;
const MIN_MARQUEE_HEIGHT: i32 = 76;
const KEYS_HEIGHT: i32 = 20;

/// The title screen.
pub struct Title {
    /// `None` selects the first item, whichever that is as saved runs come and go.
    selected: Option<Item>,
    demo: Demo,
    ms: u32,
}

/// The parts of the cabinet, from the top down.
struct Layout {
    cabinet: Rect,
    marquee: Rect,
    demo: Rect,
    rows: Vec<Row>,
    /// The index of the row that has the focus.
    focus: usize,
    foot: Rect,
}

impl Layout {
    fn sound_button(&self) -> Rect {
        { self.marquee }.cut_top(KEYS_HEIGHT).cut_left(80)
    }

    fn fullscreen_button(&self) -> Rect {
        { self.marquee }.cut_top(KEYS_HEIGHT).cut_right(112)
    }
}

impl Title {
    pub fn new() -> Self {
        Self { selected: None, demo: Demo::new(0), ms: 0 }
    }

    fn layout(&self, view: &View) -> Layout {
        let cabinet = view.area.inset(GAP / 2, 0).middle(COURT.width as i32, MAX_HEIGHT);
        let mut room = cabinet;
        let foot = room.cut_bottom(page::BAR_HEIGHT);
        let (mut rows, mut focus) = (menu::rows(&mut room, view), 0);
        for (index, (menu, _)) in rows.iter_mut().enumerate() {
            if let Some(item) = self.selected {
                menu.select(item);
            }
            if menu.selected() == self.selected {
                focus = index;
            }
        }
        let demo = room.cut_bottom(Demo::HEIGHT.min(room.height - MIN_MARQUEE_HEIGHT));
        Layout { cabinet, marquee: room, demo, rows, focus, foot }
    }

    /// Moves the focus to the nearest item in the row above or below.
    fn change_row(&mut self, layout: &Layout, is_down: bool, cx: &mut Context) {
        let (menu, area) = &layout.rows[layout.focus];
        let from = menu.cells(*area).find(|&(_, item)| Some(item) == menu.selected());
        let x = from.map_or(0, |(cell, _)| cell.centre().x);
        let (menu, area) = &layout.rows[cycle(layout.focus, layout.rows.len(), is_down)];
        let nearest = menu.cells(*area).min_by_key(|(cell, _)| (cell.centre().x - x).abs());
        self.selected = nearest.map(|(_, item)| item);
        cx.play(Sound::Move);
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Transition {
        // Back from a game, the first item is Continue if the game was left unfinished.
        let is_game = matches!(item, Item::Continue | Item::SavedRuns | Item::Mode(_));
        self.selected = if is_game { None } else { Some(item) };
        match item {
            Item::Continue => continue_run(&cx.store.saves.runs[0].clone(), cx),
            Item::SavedRuns => Transition::push(SavedRuns::new(&cx.view())),
            Item::Mode(index) => (MODES[index].open)(cx),
            Item::Editor => Editor::open(cx.store.recent().last_set(), cx),
            Item::Scores => Transition::push(ScoreTable::of_all_games(&cx.view())),
            Item::Options => Transition::push(Options::new(cx)),
            Item::Help => Transition::push(Help::new(None, cx)),
            Item::Quit => Transition::Quit,
        }
    }

    fn draw_marquee(&self, frame: &mut Frame, layout: &Layout, view: &View) {
        let (theme, mut area) = (view.theme, layout.marquee);
        frame.tint(area.cut_top(KEYS_HEIGHT), theme.background, 0.6);
        frame.fill(area.cut_bottom(2), self.demo.world().color.darker(0.45));
        let ms = if view.settings.access.flashes { self.ms } else { 0 };
        logo::draw(frame, area.inset(GAP, GAP / 2), theme, ms);
        let sound = if view.settings.sound.enabled { "mute" } else { "sound" };
        page::hint_line(frame, layout.sound_button(), view, &[(Action::Mute, sound)]);
        let window = if view.is_fullscreen { "window" } else { "full screen" };
        page::key_line(frame, layout.fullscreen_button(), theme, &[("F11", window)]);
    }
}

impl Screen for Title {
    fn id(&self) -> &'static str {
        "Title"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let mut layout = self.layout(&cx.view());
        let mut row = layout.focus;
        match *input {
            Input::Action(Action::Back) => self.selected = Some(Item::Quit),
            Input::Action(way @ (Action::Up | Action::Down)) => {
                self.change_row(&layout, way == Action::Down, cx)
            }
            Input::Click(place) if layout.sound_button().contains(place) => cx.toggle_sound(),
            Input::Click(place) if layout.fullscreen_button().contains(place) => {
                cx.outputs.push(Output::ToggleFullscreen)
            }
            Input::Hover(place) | Input::Click(place) => {
                let is_under =
                    |(menu, area): &Row| menu.cells(*area).any(|(cell, _)| cell.contains(place));
                row = layout.rows.iter().position(is_under).unwrap_or(row);
            }
            _ => {}
        }
        let (menu, area) = &mut layout.rows[row];
        match menu.handle(input, *area, cx) {
            MenuEvent::Chosen(item) => return self.choose(item, cx),
            MenuEvent::Nothing if row == layout.focus => {}
            _ => self.selected = menu.selected(),
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ms = self.ms.wrapping_add(1);
        self.demo.tick();
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (layout, theme) = (self.layout(view), view.theme);
        self.demo.world().draw(frame, Some(layout.cabinet), Some(self.ms), theme);
        self.draw_marquee(frame, &layout, view);
        self.demo.draw(frame, layout.demo, view);
        let mut desk =
            { layout.cabinet }.cut_bottom(layout.cabinet.bottom() - layout.demo.bottom());
        frame.fill(desk.cut_top(1), self.demo.world().color.darker(0.45));
        frame.fill(desk, theme.background);
        for (index, row) in layout.rows.iter().enumerate() {
            menu::draw_row(frame, row, index == layout.focus, view);
        }
        let selected = layout.rows[layout.focus].0.selected();
        let text = selected.map(|item| menu::blurb(item, view)).unwrap_or_default();
        let bar = page::bar(frame, layout.foot, theme);
        Font::BODY.centre(frame, bar, theme.text, &text);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            moving: true,
            stops_without_focus: true,
            music: Music::Play(Cue::full(Track::Title)),
            fills_margins: true,
            ..ScreenFlags::default()
        }
    }
}
