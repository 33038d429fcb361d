//! Lists the level sets on this computer, with a preview of the selected one.

use super::{Prompt, credits};
use crate::art::level_art;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::input::{Action, Device, Input, InputMode, TextEdit};
use crate::store::levels;
use crate::store::levels::{OpenedSet, SetFile};
use crate::store::scores::{TableId, TableVariants, name};
use crate::ui::gallery::{Gallery, GalleryLayout, Item};
use crate::ui::{
    Context, DialogPanel, GAP, LINE, Menu, MenuEvent, Screen, ScreenFlags, Transition, View,
    gallery, page, parts,
};
use crate::words::printable;

const SET_ROW_HEIGHT: i32 = 18;
const LEVEL_THUMBNAIL_SIZE: (i32, i32) = (74, 58);
const MAX_SEARCH_CHARS: usize = 30;
const NO_SETS_HELP: Phrase = msg!(
    "Any set made for LBreakout2 or LBreakoutHD plays here. None comes with Brickout: get them \
     from the LGames site, or install lbreakouthd-data on Debian or Ubuntu. Drop a set on this \
     window, paste a level from a chat, or put files in:"
);

/// The buttons along the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
enum BrowserButton {
    Search,
    Folder,
    LookAgain,
    Back,
}

/// What choosing a set does. The set has no levels if it cannot be played.
type OnSetChosen = Box<dyn Fn(&OpenedSet, &mut Context) -> Transition>;

/// The set browser. Only the selected set is read.
pub struct SetBrowser {
    set_files: Vec<SetFile>,
    search_text: String,
    /// The files whose names contain the search text.
    matching_files: Vec<SetFile>,
    selected_set: Option<OpenedSet>,
    gallery: Gallery<BrowserButton>,
    on_set_chosen: OnSetChosen,
}

/// The layout of the list, and the area of the preview.
fn layout(area: Rect) -> (GalleryLayout, Rect) {
    let mut body = page::body(area);
    body.cut_top(SET_ROW_HEIGHT + GAP / 2);
    let buttons_area = body.cut_bottom(24);
    let preview_area =
        body.cut_bottom(LEVEL_THUMBNAIL_SIZE.1 + 3 * LINE + 2 * GAP).inset(0, GAP / 2).moved(0, 2);
    (
        GalleryLayout {
            tiles: body,
            columns: 1,
            min_height: SET_ROW_HEIGHT,
            buttons: buttons_area,
        },
        preview_area,
    )
}

fn search_box_rect(area: Rect) -> Rect {
    page::body(area).cut_top(SET_ROW_HEIGHT)
}

fn buttons() -> Menu<BrowserButton> {
    let labelled_buttons = [
        (msg!("Search"), BrowserButton::Search),
        (msg!("Open folder"), BrowserButton::Folder),
        (msg!("Look again"), BrowserButton::LookAgain),
        (msg!("Back"), BrowserButton::Back),
    ];
    Menu::row(labelled_buttons).with_font(Font::LABEL)
}

/// The player's results on a set, in one line.
fn results_summary(opened: &OpenedSet, view: &View) -> String {
    let per_set_table_kind = view
        .store
        .scores
        .kinds()
        .iter()
        .find(|per_set_table_kind| per_set_table_kind.variants == TableVariants::ForEachSet);
    let score_table_id = per_set_table_kind.map(|per_set_table_kind| {
        TableId::new(per_set_table_kind.id, view.store.table_name_of(opened).as_deref())
    });
    let cleared_level_count = view.store.progress().cleared(&opened.set).count();
    match view
        .store
        .scores
        .entries
        .iter()
        .filter(|entry| Some(&entry.game) == score_table_id.as_ref())
        .max_by_key(|entry| entry.score)
    {
        Some(best) => {
            tr!(
                "{count} cleared. High score {score}, {name}",
                count = cleared_level_count,
                score = best.score,
                name = name::shown(&best.name)
            )
        }
        None if cleared_level_count > 0 => tr!("{count} cleared", count = cleared_level_count),
        None => tr!("Not played yet").into(),
    }
}

fn draw_preview(frame: &mut Frame, mut area: Rect, opened: &OpenedSet, view: &View) {
    let OpenedSet { set, problems, .. } = opened;
    let theme = view.theme;
    if !set.levels.is_empty() {
        let thumbnail_strip = area.cut_top(LEVEL_THUMBNAIL_SIZE.1);
        let max_thumbnails = (area.width / (LEVEL_THUMBNAIL_SIZE.0 + GAP / 2)).max(1) as usize;
        for (index, level) in set.levels.iter().take(max_thumbnails).enumerate() {
            let thumbnail_area = thumbnail_strip.column(index, max_thumbnails, GAP / 2);
            frame.outline(thumbnail_area, theme.line);
            level_art::portrait(frame, thumbnail_area.inset(2, 2), level);
        }
        area.cut_top(GAP / 2);
        Font::BODY.centre(frame, area.cut_top(LINE), theme.text, &credits(set).translated());
    }
    match problems.summary() {
        Some(problem) => {
            page::paragraph(frame, area, Align::Centre, theme.bad, &problem.translated())
        }
        None => {
            Font::BODY.centre(frame, area.cut_top(LINE), theme.dim, &results_summary(opened, view))
        }
    }
}

fn draw_no_sets(frame: &mut Frame, view: &View) {
    let theme = view.theme;
    let body = page::body(view.area).inset(GAP, 0);
    let mut area = body.centred(body.width, 15 * LINE);
    Font::LARGE.centre(frame, area.cut_top(2 * LINE), theme.text, tr!("No sets yet"));
    let help = NO_SETS_HELP.translated();
    let help_area = area.cut_top(page::paragraph_height(help, area.width) + LINE);
    page::paragraph(frame, help_area, Align::Centre, theme.dim, help);
    let folder = printable(&view.store.paths.levels().to_string_lossy());
    page::paragraph(frame, area.cut_top(3 * LINE), Align::Centre, theme.accent, &folder);
}

impl SetBrowser {
    pub fn new(
        cx: &mut Context,
        on_set_chosen: impl Fn(&OpenedSet, &mut Context) -> Transition + 'static,
    ) -> Self {
        let gallery = Gallery::new(0, buttons());
        let on_set_chosen = Box::new(on_set_chosen);
        let mut browser = Self {
            set_files: Vec::new(),
            search_text: String::new(),
            matching_files: Vec::new(),
            selected_set: None,
            gallery,
            on_set_chosen,
        };
        browser.list_sets(cx);
        browser
    }

    fn list_sets(&mut self, cx: &mut Context) {
        cx.store.link_listed_sets();
        self.set_files = levels::list_sets(&cx.store.paths);
        self.search_for(self.search_text.clone());
    }

    fn search_for(&mut self, search: String) {
        self.search_text = printable(&search).trim_start().chars().take(MAX_SEARCH_CHARS).collect();
        let lowercase_search = self.search_text.trim().to_lowercase();
        self.matching_files = self
            .set_files
            .iter()
            .filter(|it| it.name.to_lowercase().contains(&lowercase_search))
            .cloned()
            .collect();
        self.gallery = Gallery::new(self.matching_files.len(), buttons());
        self.open_selected();
    }

    /// Opens a search prompt, for a player with a gamepad or an on-screen keyboard.
    fn ask_for_search(&self) -> Transition {
        let panel = DialogPanel::plain(msg!("Search"), String::new());
        let text_and_max_chars = (self.search_text.as_str(), MAX_SEARCH_CHARS);
        Transition::push(Prompt::new(
            panel,
            msg!("Type a part of the name"),
            text_and_max_chars,
            |typed| {
                Transition::answer(|browser: &mut Self, _| {
                    browser.search_for(typed);
                    Transition::Stay
                })
            },
        ))
    }

    fn draw_search(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let search_box = search_box_rect(view.area);
        parts::card(frame, search_box, theme);
        let mut text_area = search_box.inset(GAP, 0);
        let match_count_text = tr!(
            "{count} of {total}",
            count = self.matching_files.len(),
            total = self.set_files.len()
        );
        Font::BODY.take_right(frame, &mut text_area, GAP, theme.dim, &match_count_text);
        if self.search_text.is_empty() {
            let placeholder = if view.controls.device().is_pad() {
                tr!("All sets")
            } else {
                tr!("Type to search")
            };
            Font::BODY.left(frame, text_area, theme.dim, placeholder);
        } else {
            Font::BODY.left(frame, text_area, theme.accent, &format!("{}_", self.search_text));
        }
    }

    fn open_selected(&mut self) {
        let file = self.matching_files.get(self.gallery.selected());
        self.selected_set = file.map(|file| file.open().for_play());
    }
}

impl Screen for SetBrowser {
    fn id(&self) -> &'static str {
        "SetBrowser"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, layout(cx.area).0, cx) {
            MenuEvent::Selected(Item::Tile(_)) => self.open_selected(),
            MenuEvent::Chosen(Item::Tile(_)) => {
                // The file may have changed since it was selected.
                self.open_selected();
                return self
                    .selected_set
                    .as_ref()
                    .map_or(Transition::Stay, |it| (self.on_set_chosen)(it, cx));
            }
            MenuEvent::Chosen(Item::Button(BrowserButton::Search)) => {
                return self.ask_for_search();
            }
            MenuEvent::Chosen(Item::Button(BrowserButton::Folder)) => {
                cx.open_folder(levels::make_own_folder(&cx.store.paths))
            }
            MenuEvent::Chosen(Item::Button(BrowserButton::LookAgain)) => self.list_sets(cx),
            MenuEvent::Chosen(Item::Button(BrowserButton::Back)) => return Transition::Pop,
            _ => match input {
                Input::Click(position) if search_box_rect(cx.area).contains(*position) => {
                    return self.ask_for_search();
                }
                Input::Action(Action::Back) if self.search_text.is_empty() => {
                    return Transition::Pop;
                }
                Input::Action(Action::Back) => self.search_for(String::new()),
                Input::Edit(TextEdit::Insert(text)) if !self.set_files.is_empty() => {
                    self.search_for(self.search_text.clone() + text)
                }
                Input::Edit(TextEdit::Delete(_)) if self.search_text.pop().is_some() => {
                    self.search_for(self.search_text.clone())
                }
                _ => {}
            },
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (list_layout, preview_area) = layout(view.area);
        let theme = view.theme;
        let mut hints = gallery::hints(view, (Action::Left, tr!("to buttons")), tr!("choose"));
        // Other devices show one more hint, which leaves no room for the paste hint.
        if view.controls.device() == Device::Mouse {
            hints.push((Action::Paste, tr!("paste a level")));
        }
        page::draw(frame, view, tr!("Level sets"), &hints);
        for (row, index) in self.gallery.tiles(list_layout) {
            let file = &self.matching_files[index];
            let (mut text_area, text_colors) = self.gallery.draw_list_row(frame, row, index, theme);
            let origin_label = file.origin.unwrap_or(tr!("Yours"));
            Font::BODY.take_right(frame, &mut text_area, GAP, text_colors[1], origin_label);
            Font::BODY.left(frame, text_area, text_colors[0], &file.name);
        }
        match &self.selected_set {
            Some(opened) => draw_preview(frame, preview_area, opened, view),
            None if self.set_files.is_empty() => draw_no_sets(frame, view),
            None => Font::BODY.centre(
                frame,
                list_layout.tiles,
                theme.text,
                tr!("No set has that in its name."),
            ),
        }
        if !self.set_files.is_empty() {
            self.draw_search(frame, view);
        }
        self.gallery.draw(frame, list_layout, theme);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { input_mode: InputMode::Search, ..ScreenFlags::default() }
    }
}
