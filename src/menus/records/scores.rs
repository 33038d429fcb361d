//! The page of Records with the score tables.

use std::collections::BTreeSet;

use super::page::RecordsPage;
use crate::gfx::{Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::input::{Action, Input};
use crate::menus::scores::{ScoreList, rival_entries};
use crate::store::scores::TableId;
use crate::ui::page::Hint;
use crate::ui::{Context, TABS_HEIGHT, Tabs, Transition, View};

pub struct ScoresPage {
    tables: Vec<TableId>,
    tabs: Tabs,
    list: ScoreList,
}

/// Each mode's main table, and then the `others`, each once.
pub fn main_tables_and(others: impl Iterator<Item = TableId>, view: &View) -> Vec<TableId> {
    let main_kinds = view.store.scores.kinds().iter().filter(|kind| kind.is_always_shown);
    let mut tables: Vec<_> = main_kinds.map(|kind| TableId::new(kind.id, None)).collect();
    let other_tables: BTreeSet<_> = others.filter(|table| !tables.contains(table)).collect();
    tables.extend(other_tables);
    tables
}

/// The tabs for these tables, with that of `open_table` open.
pub fn tabs_of(tables: &[TableId], open_table: Option<&TableId>, view: &View) -> Tabs {
    let titles = tables.iter().map(|table| table.title(view.store.scores.kinds())).collect();
    Tabs::new(titles, tables.iter().position(|table| Some(table) == open_table).unwrap_or(0))
}

impl ScoresPage {
    pub fn new(open_table: Option<TableId>, view: &View) -> Self {
        let own_tables = view.store.scores.entries.iter().map(|entry| entry.game.clone());
        let rival_tables = rival_entries(view).map(|entry| entry.game);
        let tables =
            main_tables_and(own_tables.chain(rival_tables).chain(open_table.clone()), view);
        let tabs = tabs_of(&tables, open_table.as_ref(), view);
        let list = ScoreList::of(&tables[tabs.open_index()], view);
        Self { tables, tabs, list }
    }
}

impl RecordsPage for ScoresPage {
    fn title(&self) -> Phrase {
        msg!("Scores")
    }

    fn handle(&mut self, input: &Input, mut area: Rect, cx: &mut Context) -> Option<Transition> {
        if self.tabs.handle(input, area.cut_top(TABS_HEIGHT), cx) {
            self.list = ScoreList::of(&self.tables[self.tabs.open_index()], &cx.view());
            return Some(Transition::Stay);
        }
        self.list.handle(input, area, &cx.view()).then_some(Transition::Stay)
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, has_focus: bool, view: &View) {
        self.tabs.draw(frame, area.cut_top(TABS_HEIGHT), has_focus, view.theme);
        self.list.draw(frame, area, "", view);
    }

    fn hints(&self, _: &View) -> Vec<Hint<'static>> {
        vec![(Action::Left, tr!("game")), (Action::Up, tr!("move"))]
    }
}
