//! The title screen, at the bottom of the screen stack: the logo, the demo and the main menu.

mod logo;
mod menu;
mod saved_runs;

use menu::{MenuRow, TitleItem};
use saved_runs::{SavedRuns, continue_run};

use crate::audio::{Cue, Sound, Track};
use crate::editor::Editor;
use crate::gfx::{Align, Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, Input};
use crate::menus::{Help, Options};
use crate::modes::MODES;
use crate::playfield::Demo;
use crate::rules::brickout::level::COURT;
use crate::ui::{
    Context, GAP, ListScreen, MenuEvent, Music, PlatformRequest, Screen, ScreenFlags,
    StillPictures, Transition, View, cycle, page,
};

const MAX_TITLE_SCREEN_HEIGHT: i32 = 520;
const MIN_LOGO_AREA_HEIGHT: i32 = 76;
const SHORTCUT_BAR_HEIGHT: i32 = 20;

pub struct Title {
    /// The selected menu item. `None` means the item that the title recommends.
    selected_item: Option<TitleItem>,
    /// The index of the mode whose card was chosen last, even if nothing was played.
    opened_mode: Option<usize>,
    demo: Demo,
    logo: StillPictures<()>,
    /// The picture on the card of each of `MODES`, by its index.
    mode_pictures: StillPictures<usize>,
    elapsed_ms: u32,
}

/// The areas of the title screen, from the top down.
struct TitleLayout {
    content_area: Rect,
    logo_area: Rect,
    sound_button: Rect,
    fullscreen_button: Rect,
    demo: Rect,
    menu_rows: Vec<MenuRow>,
    /// The index of the row that has the focus.
    focused_row: usize,
    footer_area: Rect,
}

/// The key and the hint for the sound and for full screen, which a click switches too.
fn shortcuts(view: &View) -> [(String, &'static str); 2] {
    let sound_hint = if view.settings.sound.enabled { tr!("mute") } else { tr!("sound") };
    let fullscreen_hint = if view.is_fullscreen { tr!("window") } else { tr!("full screen") };
    [(view.controls.name(Action::Mute), sound_hint), ("F11".into(), fullscreen_hint)]
}

impl Title {
    pub fn new() -> Self {
        Self {
            selected_item: None,
            opened_mode: None,
            demo: Demo::new(0),
            logo: StillPictures::new(|frame, area, (), theme| logo::draw(frame, area, theme)),
            mode_pictures: StillPictures::new(|frame, area, index: usize, theme| {
                (MODES[index].picture)(frame, area, theme)
            }),
            elapsed_ms: 0,
        }
    }

    fn layout(&self, view: &View) -> TitleLayout {
        let content_area =
            view.area.inset(GAP / 2, 0).centred(COURT.width as i32, MAX_TITLE_SCREEN_HEIGHT);
        let mut free_area = content_area;
        let footer_area = free_area.cut_bottom(menu::description_bar_height(content_area.width));
        let mut menu_rows = menu::lay_out_rows(&mut free_area, view);
        let selected_item =
            self.selected_item.unwrap_or_else(|| menu::recommended_item(self.opened_mode, view));
        let mut focused_row = 0;
        for (index, (menu, _)) in menu_rows.iter_mut().enumerate() {
            menu.select(selected_item);
            if menu.selected() == Some(selected_item) {
                focused_row = index;
            }
        }
        let demo_area =
            free_area.cut_bottom(Demo::HEIGHT.min(free_area.height - MIN_LOGO_AREA_HEIGHT));
        let mut shortcut_bar = { free_area }.cut_top(SHORTCUT_BAR_HEIGHT);
        let [sound_width, fullscreen_width] =
            shortcuts(view).map(|hint| page::key_hints_width(&[hint]) + GAP / 2);
        TitleLayout {
            content_area,
            logo_area: free_area,
            sound_button: shortcut_bar.cut_left(sound_width),
            fullscreen_button: shortcut_bar.cut_right(fullscreen_width),
            demo: demo_area,
            menu_rows,
            focused_row,
            footer_area,
        }
    }

    /// Moves the focus to the nearest item in the row above or below.
    fn change_row(&mut self, layout: &TitleLayout, is_down: bool, cx: &mut Context) {
        let (menu, area) = &layout.menu_rows[layout.focused_row];
        let selected_cell = menu.cells(*area).find(|&(_, item)| Some(item) == menu.selected());
        let selected_centre_x = selected_cell.map_or(0, |(cell, _)| cell.centre().x);
        let (menu, area) =
            &layout.menu_rows[cycle(layout.focused_row, layout.menu_rows.len(), is_down)];
        let nearest_cell =
            menu.cells(*area).min_by_key(|(cell, _)| (cell.centre().x - selected_centre_x).abs());
        self.selected_item = nearest_cell.map(|(_, item)| item);
        cx.play(Sound::Move);
    }

    fn choose(&mut self, item: TitleItem, cx: &mut Context) -> Transition {
        // Clear the selection for games, so that Continue is selected on return from an unfinished
        // one.
        let starts_game =
            matches!(item, TitleItem::Continue | TitleItem::SavedRuns | TitleItem::Mode(_));
        self.selected_item = if starts_game { None } else { Some(item) };
        match item {
            TitleItem::Continue => continue_run(&cx.store.saves.runs[0].clone(), cx),
            TitleItem::SavedRuns => {
                Transition::push(ListScreen::new(SavedRuns(cx.store.saves.runs.clone())))
            }
            TitleItem::Mode(index) => {
                self.opened_mode = Some(index);
                (MODES[index].open)(cx)
            }
            TitleItem::Editor => Editor::open(cx.store.recent().last_set(), cx),
            TitleItem::Records => Transition::OpenRecords(None),
            TitleItem::Options => Transition::push(Options::new(cx)),
            TitleItem::Help => Transition::push(Help::new(None, cx)),
            TitleItem::Quit => Transition::Quit,
        }
    }

    fn draw_logo_area(&self, frame: &mut Frame, layout: &TitleLayout, view: &View) {
        let theme = view.theme;
        let mut logo_area = layout.logo_area;
        frame.tint(logo_area.cut_top(SHORTCUT_BAR_HEIGHT), theme.background, 0.6);
        frame.fill(logo_area.cut_bottom(2), self.demo.world().color.darker(0.45));
        self.logo.draw(frame, logo_area, (), theme);
        if view.settings.access.flashes {
            logo::draw_gleam(frame, logo_area, self.elapsed_ms);
        }
        let buttons = [layout.sound_button, layout.fullscreen_button];
        for (button, hint) in buttons.into_iter().zip(shortcuts(view)) {
            page::draw_key_hints(frame, button, theme, &[hint]);
        }
    }
}

impl Screen for Title {
    fn id(&self) -> &'static str {
        "Title"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let mut layout = self.layout(&cx.view());
        let mut target_row = layout.focused_row;
        match *input {
            Input::Action(Action::Back) => self.selected_item = Some(TitleItem::Quit),
            Input::Action(direction @ (Action::Up | Action::Down)) => {
                self.change_row(&layout, direction == Action::Down, cx)
            }
            Input::Click(place) if layout.sound_button.contains(place) => cx.toggle_sound(),
            Input::Click(place) if layout.fullscreen_button.contains(place) => {
                cx.outputs.push(PlatformRequest::ToggleFullscreen)
            }
            Input::Hover(place) | Input::Click(place) => {
                let is_under_pointer = |(menu, area): &MenuRow| {
                    menu.cells(*area).any(|(cell, _)| cell.contains(place))
                };
                target_row =
                    layout.menu_rows.iter().position(is_under_pointer).unwrap_or(target_row);
            }
            _ => {}
        }
        let (menu, area) = &mut layout.menu_rows[target_row];
        match menu.handle(input, *area, cx) {
            MenuEvent::Chosen(item) => return self.choose(item, cx),
            MenuEvent::Nothing if target_row == layout.focused_row => {}
            _ => self.selected_item = menu.selected(),
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.elapsed_ms = self.elapsed_ms.wrapping_add(1);
        self.demo.tick();
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let layout = self.layout(view);
        let theme = view.theme;
        self.demo.world().draw(frame, Some(layout.content_area), Some(self.elapsed_ms), theme);
        self.draw_logo_area(frame, &layout, view);
        self.demo.draw(frame, layout.demo, view);
        let mut menu_area =
            { layout.content_area }.cut_bottom(layout.content_area.bottom() - layout.demo.bottom());
        frame.fill(menu_area.cut_top(1), self.demo.world().color.darker(0.45));
        frame.fill(menu_area, theme.background);
        for (index, row) in layout.menu_rows.iter().enumerate() {
            menu::draw_row(frame, row, index == layout.focused_row, &self.mode_pictures, view);
        }
        let selected_item = layout.menu_rows[layout.focused_row].0.selected();
        let item_description =
            selected_item.map(|item| menu::item_description(item, view)).unwrap_or_default();
        let footer_bar = page::bar(frame, layout.footer_area, theme);
        page::paragraph(
            frame,
            footer_bar,
            Align::Centre,
            theme.text,
            &item_description.translated(),
        );
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            is_animating: true,
            stops_without_focus: true,
            music: Music::Play(Cue::full(Track::Title)),
            fills_margins: true,
            ..ScreenFlags::default()
        }
    }
}
