//! The level sets that are on this computer, with a look into the selected one.

use super::Picker;
use crate::audio::Sound;
use crate::formats::levels::{OpenedSet, SetFile};
use crate::formats::scores::Game;
use crate::formats::words::{plural, with_commas};
use crate::gfx::{Align, Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::rules::brickout::arcade::LevelSet;
use crate::screens::widgets::gallery::{self, Gallery, GalleryLayout, Item};
use crate::screens::widgets::{GAP, LINE, Menu, MenuEvent, Theme, level_art, page};
use crate::screens::{Context, Folder, LevelRequest, Reply, Request, Screen, Transition, View};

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

/// The set browser. Only the selected set is read.
pub struct Browser {
    files: Vec<SetFile>,
    opened: Option<OpenedSet>,
    gallery: Gallery<Button>,
    /// The set that is being read was chosen, not just selected.
    is_chosen: bool,
    /// It closes with the chosen file, instead of going on to that set's levels.
    only_picks: bool,
}

/// The places of the list and of the preview.
fn layout(area: Rect) -> (GalleryLayout, Rect) {
    let mut body = page::body(area);
    let (buttons, preview) =
        (body.cut_bottom(24), body.cut_bottom(THUMBNAIL.1 + 3 * LINE + 2 * GAP));
    (
        GalleryLayout { tiles: body, columns: 1, min_height: ROW_HEIGHT, buttons },
        preview.inset(0, GAP / 2).moved(0, 2),
    )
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

/// How the set has gone so far.
fn record(set: &LevelSet, view: &View) -> String {
    let table = Game::of_set(set);
    let cleared = view.progress.count(&table);
    match view.scores.iter().filter(|entry| entry.game == table).max_by_key(|entry| entry.score) {
        Some(best) => {
            format!("{cleared} cleared. High score {}, {}", with_commas(best.score), best.name)
        }
        None if cleared > 0 => format!("{cleared} cleared"),
        None => "Not played yet".into(),
    }
}

fn draw_preview(frame: &mut Frame, mut area: Rect, opened: &OpenedSet, view: &View) {
    let (OpenedSet { set, path, problems }, theme) = (opened, view.theme);
    if !set.levels.is_empty() {
        let (strip, count) =
            (area.cut_top(THUMBNAIL.1), (area.width / (THUMBNAIL.0 + GAP / 2)).max(1) as usize);
        for (index, level) in set.levels.iter().take(count).enumerate() {
            let tile = strip.column(index, count, GAP / 2);
            frame.outline(tile, theme.line);
            level_art::thumbnail(frame, tile.inset(2, 2), &level.bricks);
        }
        area.cut_top(GAP / 2);
        Font::BODY.draw(frame, area.cut_top(LINE), Align::Centre, theme.text, &credits(set));
    }
    match problems.summary(path) {
        Some(problem) => page::paragraph(frame, area, Align::Centre, theme.bad, &problem),
        None => {
            Font::BODY.draw(frame, area.cut_top(LINE), Align::Centre, theme.dim, &record(set, view))
        }
    }
}

impl Browser {
    pub fn new(cx: &mut Context) -> Self {
        cx.ask(LevelRequest::ListSets);
        Self {
            files: Vec::new(),
            opened: None,
            gallery: Gallery::new(0, buttons()),
            is_chosen: false,
            only_picks: false,
        }
    }

    pub fn only_picking(self) -> Self {
        Self { only_picks: true, ..self }
    }

    fn open_selected(&mut self, is_chosen: bool, cx: &mut Context) {
        (self.opened, self.is_chosen) = (None, is_chosen);
        if let Some(file) = self.files.get(self.gallery.selected()) {
            cx.ask(LevelRequest::OpenSet(file.path.clone()));
        }
    }
}

impl Screen for Browser {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        match self.gallery.handle(input, layout(cx.view.area).0, cx) {
            MenuEvent::Selected(Item::Tile(_)) => self.open_selected(false, cx),
            MenuEvent::Chosen(Item::Tile(index)) if self.only_picks => {
                return Transition::Pop(Some(Reply::MenuEvent(self.files[index].path.clone())));
            }
            MenuEvent::Chosen(Item::Tile(_)) => self.open_selected(true, cx),
            MenuEvent::Chosen(Item::Button(Button::Folder)) => {
                cx.ask(Request::OpenFolder(Folder::Levels))
            }
            MenuEvent::Chosen(Item::Button(Button::LookAgain)) => cx.ask(LevelRequest::ListSets),
            MenuEvent::Chosen(Item::Button(Button::Back)) => return Transition::Pop(None),
            _ if *input == Input::Action(Action::Back) => return Transition::Pop(None),
            _ => {}
        }
        Transition::Stay
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match reply {
            Reply::Sets(files) => {
                (self.gallery, self.files) = (Gallery::new(files.len(), buttons()), files);
                self.open_selected(false, cx);
            }
            Reply::Opened(opened) => {
                let set = self.opened.insert(opened.for_play()).set.clone();
                if self.is_chosen {
                    cx.play(if set.levels.is_empty() { Sound::Clank } else { Sound::Choose });
                }
                if self.is_chosen && !set.levels.is_empty() {
                    return Transition::push(Picker::new(set, &cx.view));
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let ((places, preview), theme) = (layout(view.area), view.theme);
        page::draw(
            frame,
            view,
            "Level sets",
            &gallery::hints(view, (Action::Left, "to buttons"), "choose"),
        );
        for (row, index) in self.gallery.tiles(places) {
            let (file, is_selected) = (&self.files[index], index == self.gallery.selected());
            let (face, inks) = match (is_selected, self.gallery.focused_button()) {
                (true, None) => (theme.accent, [Theme::text_color_on(theme.accent); 2]),
                (true, Some(_)) => (theme.line, [theme.text; 2]),
                (false, _) if index % 2 == 0 => (theme.panel, [theme.text, theme.dim]),
                (false, _) => (theme.background, [theme.text, theme.dim]),
            };
            frame.fill(row, face);
            let mut words = row.inset(GAP, 0);
            Font::BODY.draw(
                frame,
                words.cut_right(72),
                Align::Right,
                inks[1],
                file.origin.unwrap_or("Yours"),
            );
            Font::BODY.draw(frame, words, Align::Left, inks[0], &file.name);
        }
        match &self.opened {
            Some(opened) => draw_preview(frame, preview, opened, view),
            None => page::paragraph(
                frame,
                page::body(view.area).inset(2 * GAP, 0),
                Align::Centre,
                theme.text,
                NO_SETS,
            ),
        }
        self.gallery.draw(frame, places, buttons(), theme);
    }
}
