//! The level picker, which shows a set's levels so that the player can choose where to start.

use super::party;
use super::text::score_table_id;
use crate::art::medals::MedalState;
use crate::art::worlds::World;
use crate::art::{level_art, medals, surround};
use crate::audio::Sound;
use crate::gfx::{Align, Font, Frame, Rect, Sprite};
use crate::i18n::{msg, tr};
use crate::input::{Action, Input};
use crate::menus::{SetBrowser, title_of};
use crate::modes::PlayOptions;
use crate::rules::brickout::level::{Level, LevelSet};
use crate::rules::brickout::round::{Difficulty, Medal};
use crate::rules::seats::Party;
use crate::store::config::Setting;
use crate::store::levels::OpenedSet;
use crate::ui::gallery::{self, Gallery, GalleryLayout, Item};
use crate::ui::{
    Context, GAP, LINE, Menu, MenuEvent, Screen, ScreenFlags, Transition, View, WindowShape, page,
    parts,
};
use crate::words::minutes_and_seconds;

const MIN_LEVEL_TILE_SIZE: (i32, i32) = (82, 76);
const TILE_CAPTION_HEIGHT: i32 = 15;

/// The buttons along the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PickerButton {
    Players,
    Difficulty,
    MoreSets,
    Records,
    Back,
}

/// A callback that starts a run at the level with the given index in a set.
type StartRunCallback = fn(&OpenedSet, usize, PlayOptions, &mut Context) -> Transition;

pub struct Picker {
    opened_set: OpenedSet,
    on_start: StartRunCallback,
    gallery: Gallery<PickerButton>,
}

fn buttons(set: &LevelSet, view: &View) -> Menu<PickerButton> {
    let players_label =
        if party::chosen(view) == Party::Alone { msg!("Friends") } else { msg!("Players") };
    let difficulty_label = match view.settings.arcade.difficulty {
        Difficulty::Easy => msg!("Easy"),
        Difficulty::Normal => msg!("Normal"),
        Difficulty::Hard => msg!("Hard"),
    };
    let labelled_buttons = [
        Some((players_label, PickerButton::Players)),
        Some((difficulty_label, PickerButton::Difficulty)),
        set.name.is_none().then_some((msg!("More sets"), PickerButton::MoreSets)),
        Some((msg!("Records"), PickerButton::Records)),
        Some((msg!("Back"), PickerButton::Back)),
    ];
    Menu::row(labelled_buttons.into_iter().flatten()).with_font(Font::LABEL)
}

/// The number of the level that unlocks `level`. A boss need not be beaten to unlock the next
/// level.
fn unlocking_level_number(level: &Level) -> u32 {
    if level.boss.is_some() { level.number } else { level.number - 1 }
}

impl Picker {
    /// Creates the picker with the level or boss after the furthest cleared one selected.
    pub fn new(opened_set: OpenedSet, on_start: StartRunCallback, view: &View) -> Self {
        let set = opened_set.set.clone();
        let gallery = Gallery::new(set.levels.len(), buttons(&set, view));
        let last_cleared_index =
            set.levels.iter().rposition(|level| view.store.progress().best(&set, level).is_some());
        let next_level_index = set.playable_from(last_cleared_index.map_or(0, |index| index + 1));
        let mut picker = Self { opened_set, on_start, gallery };
        picker.gallery.select(next_level_index.unwrap_or(0), picker.layout(view).0);
        picker
    }

    /// The layout of the gallery, and the area for the description of the selected item.
    fn layout(&self, view: &View) -> (GalleryLayout, Rect) {
        let mut body = page::body(view.area);
        let buttons = body.cut_bottom(24);
        let description_area = body.cut_bottom(4 * LINE + GAP).inset(0, GAP / 2);
        let tile_columns = (body.width / MIN_LEVEL_TILE_SIZE.0).max(1) as usize;
        (
            GalleryLayout {
                tiles: body,
                columns: tile_columns,
                min_height: MIN_LEVEL_TILE_SIZE.1,
                buttons,
            },
            description_area,
        )
    }

    /// The gallery with the current labels, as the party and the difficulty can change at any time.
    fn relabelled_gallery(&self, view: &View) -> Gallery<PickerButton> {
        let mut gallery = self.gallery.clone();
        gallery.relabel_buttons(buttons(&self.opened_set.set, view));
        gallery
    }

    /// Whether the level is still locked. Only campaign levels can be locked.
    fn is_locked(&self, level: &Level, view: &View) -> bool {
        self.opened_set.set.name.is_none()
            && unlocking_level_number(level) > view.store.progress().furthest(&self.opened_set.set)
    }

    fn can_start_level(&self, index: usize, view: &View) -> bool {
        self.opened_set.set.playable_from(index) == Some(index)
            && !self.is_locked(&self.opened_set.set.levels[index], view)
    }

    fn start(&self, index: usize, cx: &mut Context) -> Transition {
        let can_start_level = self.can_start_level(index, &cx.view());
        cx.play(if can_start_level { Sound::Choose } else { Sound::Clank });
        if can_start_level {
            let options =
                PlayOptions { party: party::chosen(&cx.view()), ..PlayOptions::default() };
            (self.on_start)(&self.opened_set, index, options, cx)
        } else {
            Transition::Stay
        }
    }

    /// Moves the focus from the buttons back to the selected level.
    fn focus_levels(&mut self, cx: &mut Context) -> Transition {
        self.gallery.select(self.gallery.selected(), self.layout(&cx.view()).0);
        Transition::Stay
    }

    fn change_difficulty(&mut self, cx: &mut Context) {
        if let Some(setting) = Setting::find("arcade.difficulty") {
            let next_difficulty = setting.kind.step(&cx.settings().get(setting), true);
            cx.change_settings(&[(setting, next_difficulty)]);
        }
    }

    fn open_set_browser(&self, cx: &mut Context) -> Transition {
        let on_start = self.on_start;
        Transition::push(SetBrowser::new(cx, move |opened_set, cx| {
            if opened_set.set.levels.is_empty() {
                cx.play(Sound::Clank);
                return Transition::Stay;
            }
            cx.play(Sound::Choose);
            Transition::push(Self::new(opened_set.clone(), on_start, &cx.view()))
        }))
    }

    fn draw_level_tile(&self, frame: &mut Frame, mut area: Rect, index: usize, view: &View) {
        let level = &self.opened_set.set.levels[index];
        let theme = view.theme;
        let is_selected =
            index == self.gallery.selected() && self.gallery.focused_button().is_none();
        let world = World::at(level.world());
        frame.fill(area, theme.background.mix(world.color, 0.24));
        frame.outline(area, theme.background.mix(world.color, 0.55));
        if is_selected {
            parts::selection_frame(frame, area, theme.accent);
        }
        area = area.inset(2, 2);
        let caption_area = area.cut_bottom(TILE_CAPTION_HEIGHT).inset(3, 0);
        frame.fill(area, theme.background.mix(world.color, 0.05));
        level_art::portrait(frame, area, level);
        let caption_color = if is_selected { theme.accent } else { theme.text };
        let label = match self.opened_set.set.campaign_boss(level) {
            Some(_) => tr!("Boss").into(),
            None => level.number.to_string(),
        };
        Font::LABEL.left(frame, caption_area, caption_color, &label);
        if self.is_locked(level, view) {
            frame.tint(area, theme.background, 0.72);
            Sprite::icon("lock").draw(frame, { caption_area }.cut_right(7).centre(), theme.dim);
        } else if view.store.progress().best(&self.opened_set.set, level).is_some() {
            let medals_area = { caption_area }.cut_right(medals::ROW_WIDTH).moved(2, 0);
            let won_medals = view.store.progress().medals(&self.opened_set.set, level);
            medals::row(frame, medals_area, |medal| MedalState::of(won_medals.has(medal)), theme);
        }
    }

    fn world(&self) -> &'static World {
        World::at(self.opened_set.set.levels.get(self.gallery.selected()).map_or(0, Level::world))
    }

    /// Draws the name of the selected level's world, the party if there is one, and the medal count
    /// of the whole set.
    fn draw_status_line(&self, frame: &mut Frame, mut line: Rect, view: &View) {
        let world = self.world();
        let theme = view.theme;
        Font::LABEL.take_left(
            frame,
            &mut line,
            GAP,
            theme.legible(world.color),
            world.name.translated(),
        );
        let won = view.store.progress().medal_count(&self.opened_set.set);
        let total = Medal::ALL.len() * self.opened_set.set.levels.len();
        let medal_count_text = tr!("{won}/{total} medal" | "{won}/{total} medals", total, won);
        Font::LABEL.take_right(frame, &mut line, 0, theme.text, &medal_count_text);
        medals::small(frame, line.cut_right(20).centre(), Medal::Combo, MedalState::Won, theme);
        if party::chosen(view) != Party::Alone {
            let party_name = party::name(party::chosen(view)).translated();
            parts::badge(frame, line.centre(), theme.good, &party_name);
        }
    }

    /// A heading and a description of the focused button or level.
    fn focus_description(&self, view: &View) -> [String; 2] {
        let rules = view.settings.arcade;
        match (
            self.gallery.focused_button(),
            self.opened_set.set.levels.get(self.gallery.selected()),
        ) {
            (Some(PickerButton::Players), _) => [
                tr!("Choose who plays").into(),
                tr!("Alone, two together, or up to four in turns.").into(),
            ],
            (Some(PickerButton::Difficulty), _) => {
                let lives = rules.first_lives();
                let description = match rules.difficulty {
                    Difficulty::Easy => {
                        tr!("Lives: {lives}; wide paddle, slow ball. Counts as custom.", lives)
                    }
                    Difficulty::Normal => tr!("Lives: {lives}; the usual paddle and ball.", lives),
                    Difficulty::Hard => {
                        tr!("Lives: {lives}; narrow paddle, fast ball. Counts as custom.", lives)
                    }
                };
                [tr!("Change the difficulty").into(), description]
            }
            (Some(PickerButton::MoreSets), _) => [
                tr!("Other people's levels").into(),
                tr!("Your own sets, and those of the LBreakout games.").into(),
            ],
            (Some(PickerButton::Records), _) => [
                tr!("Records").into(),
                tr!("The best runs through these levels, and all of yours.").into(),
            ],
            (Some(PickerButton::Back), _) | (None, None) => Default::default(),
            (None, Some(level)) => {
                let level_status = match view.store.progress().best(&self.opened_set.set, level) {
                    _ if self.is_locked(level, view) => {
                        tr!(
                            "Clear level {level} to open it.",
                            level = unlocking_level_number(level)
                        )
                    }
                    _ if !level.is_playable() => tr!("It has nothing to destroy.").into(),
                    Some(best) => {
                        tr!(
                            "Best {count} point, fastest {time}"
                                | "Best {count} points, fastest {time}",
                            count = best.score,
                            time = minutes_and_seconds(best.ms)
                        )
                    }
                    None => tr!("Not cleared yet").into(),
                };
                let title = title_of(level, &self.opened_set.set);
                if self.opened_set.set.name.is_some() && !level.author.is_empty() {
                    [
                        tr!("{title}, by {author}", title, author = level.author.as_str()),
                        level_status,
                    ]
                } else {
                    [title.translated(), level_status]
                }
            }
        }
    }
}

impl Screen for Picker {
    fn id(&self) -> &'static str {
        "Picker"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.gallery = self.relabelled_gallery(&cx.view());
        match self.gallery.handle(input, self.layout(&cx.view()).0, cx) {
            MenuEvent::Chosen(Item::Tile(index)) => return self.start(index, cx),
            MenuEvent::Chosen(Item::Button(PickerButton::Players)) => {
                return Transition::push(party::dialog(|| Transition::answer(Self::focus_levels)));
            }
            MenuEvent::Chosen(Item::Button(PickerButton::Difficulty)) => self.change_difficulty(cx),
            MenuEvent::Chosen(Item::Button(PickerButton::MoreSets)) => {
                return self.open_set_browser(cx);
            }
            MenuEvent::Chosen(Item::Button(PickerButton::Records)) => {
                let set_name = cx.store.table_name_of(&self.opened_set);
                let table = score_table_id(set_name.as_deref(), party::chosen(&cx.view()));
                return Transition::OpenRecords(Some(table));
            }
            MenuEvent::Chosen(Item::Button(PickerButton::Back)) => return Transition::Pop,
            _ if *input == Input::Action(Action::Back) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (gallery_layout, mut description_area) = self.layout(view);
        let theme = view.theme;
        let is_on_buttons = self.gallery.focused_button().is_some();
        let confirm_hint = match party::chosen(view) {
            _ if is_on_buttons => tr!("choose"),
            Party::Alone => tr!("play"),
            Party::Coop => tr!("play together"),
            Party::Turns(_) => tr!("play in turns"),
        };
        let mut hints = gallery::hints(view, (Action::Up, tr!("move")), confirm_hint);
        let can_choose = is_on_buttons || self.can_start_level(self.gallery.selected(), view);
        hints.retain(|&(action, _)| can_choose || action != Action::Confirm);
        let title = match &self.opened_set.set.name {
            Some(name) if name.eq_ignore_ascii_case("campaign") => tr!("A set: Campaign").into(),
            _ => self.opened_set.set.title().translated(),
        };
        surround::draw(frame, self.world(), theme);
        page::draw(frame, view, &title, &hints);
        self.draw_status_line(frame, description_area.cut_top(LINE), view);
        for (area, index) in self.gallery.tiles(gallery_layout) {
            self.draw_level_tile(frame, area, index, view);
        }
        self.relabelled_gallery(view).draw(frame, gallery_layout, theme);
        let [heading, description] = self.focus_description(view);
        Font::BODY.centre(frame, description_area.cut_top(LINE), theme.accent, &heading);
        let height = page::paragraph_height(&description, description_area.width);
        page::paragraph(
            frame,
            description_area.cut_top(height),
            Align::Centre,
            theme.dim,
            &description,
        );
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            fills_margins: true,
            window_shape: WindowShape::Wide,
            ..ScreenFlags::default()
        }
    }
}
