//! The frame of the Records screen: its row of pages, the open page and the Back button.

use super::page::{ModeRecords, RecordsPage};
use super::runs::RunsPage;
use super::scores::ScoresPage;
use super::stats::StatsPage;
use crate::audio::Sound;
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::{Action, Device, Input};
use crate::store::scores::TableId;
use crate::ui::{
    Context, GAP, Menu, MenuEvent, Screen, TABS_HEIGHT, Transition, View, cycle, page, parts,
};

/// The parts of the screen that can have the focus, from the top down.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Titles,
    Page,
    Back,
}

const PARTS: [Part; 3] = [Part::Titles, Part::Page, Part::Back];

pub struct Records {
    pages: Vec<Box<dyn RecordsPage>>,
    titles: Menu<usize>,
    back_button: Menu<()>,
    focus: Part,
}

/// The area of each of `PARTS`.
fn layout(area: Rect) -> [Rect; 3] {
    let mut body = page::body(area);
    let titles = body.cut_top(TABS_HEIGHT + GAP).cut_top(TABS_HEIGHT);
    let back_button = parts::centred_button_rect(body.cut_bottom(TABS_HEIGHT));
    [titles, body, back_button]
}

impl Records {
    /// Reads the history, and opens the screen on `table` or else on that of the latest score.
    pub fn open(table: Option<TableId>, modes: &[&ModeRecords], cx: &mut Context) -> Transition {
        let history = cx.store.load_history();
        cx.notices.report(&history.problems);
        let view = cx.view();
        let stats = StatsPage::new(&history.runs, table.as_ref(), &view);
        let latest_score = view.store.scores.entries.iter().max_by_key(|entry| entry.date);
        let table = table.or(latest_score.map(|entry| entry.game.clone()));
        let mode_pages = modes.iter().map(|mode| (mode.page)(&history.runs, &view));
        let mode_pages: Vec<_> = mode_pages.collect();
        let mut pages: Vec<Box<dyn RecordsPage>> = vec![
            Box::new(ScoresPage::new(table, &view)),
            Box::new(RunsPage::new(
                history.runs,
                modes.iter().map(|mode| mode.run_details).collect(),
            )),
            Box::new(stats),
        ];
        pages.extend(mode_pages);
        let titles = Menu::row(pages.iter().map(|page| page.title()).zip(0..));
        let back_button = Menu::back_button().with_font(Font::LABEL);
        Transition::push(Self { pages, titles, back_button, focus: Part::Titles })
    }

    fn page_index(&self) -> usize {
        self.titles.selected().unwrap_or(0)
    }

    fn move_focus(&mut self, is_down: bool, cx: &mut Context) {
        self.focus = PARTS[cycle(self.focus as usize, PARTS.len(), is_down)];
        cx.play(Sound::Move);
    }

    /// Draws the titles as buttons. That of the open page is marked even without the focus.
    fn draw_titles(&self, frame: &mut Frame, area: Rect, view: &View) {
        let has_focus = self.focus == Part::Titles;
        self.titles.draw(frame, area, view.theme, has_focus);
        if !has_focus && let Some((button, _)) = self.titles.cells(area).nth(self.page_index()) {
            parts::selection_frame(frame, button, view.theme.accent);
        }
    }
}

impl Screen for Records {
    fn id(&self) -> &'static str {
        "Records"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let areas @ [titles_area, page_area, back_area] = layout(cx.area);
        if let Input::Hover(position) | Input::Click(position) = *input
            && let Some(index) = areas.iter().position(|area| area.contains(position))
        {
            self.focus = PARTS[index];
        }
        if matches!(input, Input::Wheel(_) | Input::Action(Action::PageUp | Action::PageDown)) {
            self.focus = Part::Page;
        }
        let page_index = self.page_index();
        if self.focus == Part::Page
            && let Some(transition) = self.pages[page_index].handle(input, page_area, cx)
        {
            return transition;
        }
        match (input, self.focus) {
            (Input::Action(Action::Back), _) => return Transition::Pop,
            (Input::Action(Action::Up), _) => self.move_focus(false, cx),
            (Input::Action(Action::Down), _) | (Input::Action(Action::Confirm), Part::Titles) => {
                self.move_focus(true, cx)
            }
            _ if self.titles.handle_as_tabs(input, titles_area, cx) => self.focus = Part::Titles,
            (_, Part::Back)
                if self.back_button.handle(input, back_area, cx) == MenuEvent::Chosen(()) =>
            {
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let [titles_area, page_area, back_area] = layout(view.area);
        let open_page = &self.pages[self.page_index()];
        let mut hints = match self.focus {
            Part::Titles => vec![(Action::Left, tr!("page")), (Action::Up, tr!("move"))],
            Part::Page => open_page.hints(view),
            Part::Back => vec![(Action::Up, tr!("move"))],
        };
        if view.controls.device() == Device::Mouse {
            // Say what a click in the page does before the pointer gets there.
            hints = open_page.hints(view);
            hints.retain(|&(action, _)| action == Action::Confirm);
        }
        hints.push((Action::Back, tr!("back")));
        page::draw(frame, view, tr!("Records"), &hints);
        self.draw_titles(frame, titles_area, view);
        open_page.draw(frame, page_area, self.focus == Part::Page, view);
        self.back_button.draw(frame, back_area, view.theme, self.focus == Part::Back);
    }
}
