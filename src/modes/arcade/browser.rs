//! The level sets that are on this computer, with a look into the selected one.

use super::text::table_of;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::arcade::LevelSet;
use crate::rules::seats::Party;
use crate::store::levels::{self, OpenedSet, SetFile};
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{Context, GAP, LINE, Menu, MenuEvent, Screen, Transition, View};
use crate::ui::{level_art, page};
use crate::words::{plural, with_commas};

const ROW_HEIGHT: i32 = 18;
const THUMBNAIL: (i32, i32) = (74, 58);
const MAX_AUTHORS: usize = 3;
const NO_SETS: &str = "No sets yet. Put some in your levels folder, or drop one on this window. \
    Any set made for LBreakout2 or LBreakoutHD plays here.";

/// The buttons along the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    Folder,
    LookAgain,
    Back,
}

/// What choosing a set does. The set has no levels if it cannot be played.
type OnChoose = Box<dyn Fn(&OpenedSet, &mut Context) -> Transition>;

/// The set browser. Only the selected set is read.
pub struct Browser {
    files: Vec<SetFile>,
    opened: Option<OpenedSet>,
    gallery: Gallery<Button>,
    on_choose: OnChoose,
}

/// The layout of the list, and the area of the preview.
fn layout(area: Rect) -> (GalleryLayout, Rect) {
    let mut body = page::body(area);
    let buttons = body.cut_bottom(24);
    let preview = body.cut_bottom(THUMBNAIL.1 + 3 * LINE + 2 * GAP).inset(0, GAP / 2).moved(0, 2);
    (GalleryLayout { tiles: body, columns: 1, min_height: ROW_HEIGHT, buttons }, preview)
}

fn buttons() -> Menu<Button> {
    let labelled = [
        ("Open folder", Button::Folder),
        ("Look again", Button::LookAgain),
        ("Back", Button::Back),
    ];
    Menu::row(labelled).with_font(Font::LABEL)
}

/// "12 levels by Ana, Bo"
fn credits(set: &LevelSet) -> String {
    let mut authors = Vec::new();
    for author in set.levels.iter().map(|level| level.author.as_str()) {
        if !author.is_empty() && !authors.contains(&author) && authors.len() <= MAX_AUTHORS {
            authors.push(author);
        }
    }
    let by = if authors.is_empty() { "" } else { " by " };
    let others = if authors.len() > MAX_AUTHORS { " and others" } else { "" };
    authors.truncate(MAX_AUTHORS);
    format!("{}{by}{}{others}", plural(set.levels.len() as u32, "level"), authors.join(", "))
}

/// The player's results on a set, in one line.
fn results(set: &LevelSet, view: &View) -> String {
    let table = table_of(set, Party::Alone);
    let cleared = view.store.progress.cleared(set).count();
    match view
        .store
        .scores
        .entries
        .iter()
        .filter(|entry| entry.game == table)
        .max_by_key(|entry| entry.score)
    {
        Some(best) => {
            format!("{cleared} cleared. High score {}, {}", with_commas(best.score), best.name)
        }
        None if cleared > 0 => format!("{cleared} cleared"),
        None => "Not played yet".into(),
    }
}

fn draw_preview(frame: &mut Frame, mut area: Rect, opened: &OpenedSet, view: &View) {
    let (OpenedSet { set, problems, .. }, theme) = (opened, view.theme);
    if !set.levels.is_empty() {
        let strip = area.cut_top(THUMBNAIL.1);
        let count = (area.width / (THUMBNAIL.0 + GAP / 2)).max(1) as usize;
        for (index, level) in set.levels.iter().take(count).enumerate() {
            let tile = strip.column(index, count, GAP / 2);
            frame.outline(tile, theme.line);
            level_art::thumbnail(frame, tile.inset(2, 2), &level.bricks);
        }
        area.cut_top(GAP / 2);
        Font::BODY.centre(frame, area.cut_top(LINE), theme.text, &credits(set));
    }
    match problems.summary() {
        Some(problem) => page::paragraph(frame, area, Align::Centre, theme.bad, &problem),
        None => Font::BODY.centre(frame, area.cut_top(LINE), theme.dim, &results(set, view)),
    }
}

impl Browser {
    pub fn new(
        cx: &mut Context,
        on_choose: impl Fn(&OpenedSet, &mut Context) -> Transition + 'static,
    ) -> Self {
        let gallery = Gallery::new(0, buttons());
        let on_choose = Box::new(on_choose);
        let mut browser = Self { files: Vec::new(), opened: None, gallery, on_choose };
        browser.list_sets(cx);
        browser
    }

    fn list_sets(&mut self, cx: &mut Context) {
        cx.store.progress.adopt_for_listed_sets(&cx.store.paths);
        self.files = levels::list_sets(&cx.store.paths);
        self.gallery = Gallery::new(self.files.len(), buttons());
        self.open_selected();
    }

    fn open_selected(&mut self) {
        let file = self.files.get(self.gallery.selected());
        self.opened = file.map(|file| file.open().for_play());
    }
}

impl Screen for Browser {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, layout(cx.area).0, cx) {
            MenuEvent::Selected(Item::Tile(_)) => self.open_selected(),
            MenuEvent::Chosen(Item::Tile(_)) => {
                // The file may have changed since it was selected.
                self.open_selected();
                return self
                    .opened
                    .as_ref()
                    .map_or(Transition::Stay, |it| (self.on_choose)(it, cx));
            }
            MenuEvent::Chosen(Item::Button(Button::Folder)) => {
                cx.open_folder(levels::make_own_folder(&cx.store.paths))
            }
            MenuEvent::Chosen(Item::Button(Button::LookAgain)) => self.list_sets(cx),
            MenuEvent::Chosen(Item::Button(Button::Back)) => return Transition::Pop,
            _ if *input == Input::Action(Action::Back) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let ((places, preview), theme) = (layout(view.area), view.theme);
        let hints = gallery::hints(view, (Action::Left, "to buttons"), "choose");
        page::draw(frame, view, "Level sets", &hints);
        for (row, index) in self.gallery.tiles(places) {
            let file = &self.files[index];
            let (mut words, inks) = self.gallery.draw_list_row(frame, row, index, theme);
            let origin = file.origin.unwrap_or("Yours");
            Font::BODY.right(frame, words.cut_right(72), inks[1], origin);
            Font::BODY.left(frame, words, inks[0], &file.name);
        }
        match &self.opened {
            Some(opened) => draw_preview(frame, preview, opened, view),
            None => {
                let body = page::body(view.area).inset(2 * GAP, 0);
                page::paragraph(frame, body, Align::Centre, theme.text, NO_SETS)
            }
        }
        self.gallery.draw(frame, places, buttons(), theme);
    }
}
