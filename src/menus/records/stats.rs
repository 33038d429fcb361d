//! The page of Records with each game's chart and totals.

use std::collections::BTreeMap;

use super::chart::Chart;
use super::page::RecordsPage;
use super::scores::{main_tables_and, tabs_of};
use super::totals::{TOTALS_HEIGHT, Totals};
use crate::gfx::{Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::input::{Action, Input};
use crate::store::history::FinishedRun;
use crate::store::scores::{TableId, TableVariants};
use crate::ui::page::Hint;
use crate::ui::{Context, GAP, TABS_HEIGHT, Tabs, Transition, View};

pub struct StatsPage {
    tabs: Tabs,
    games: Vec<(Chart, Totals)>,
}

/// The game whose chart has this table's runs. The tables of all days share one chart.
fn game_of(table: &TableId, view: &View) -> TableId {
    let kind = view.store.scores.kinds().iter().find(|kind| kind.id == table.kind());
    match kind {
        Some(kind) if kind.variants == TableVariants::ForEachDay => TableId::new(kind.id, None),
        _ => table.clone(),
    }
}

impl StatsPage {
    /// Opens the page on the game of `open_table`, or else of the latest run. Practice is left out.
    pub fn new(runs: &[FinishedRun], open_table: Option<&TableId>, view: &View) -> Self {
        let mut runs_by_game = BTreeMap::<_, Vec<_>>::new();
        for run in runs.iter().filter(|run| !run.is_practice()) {
            runs_by_game.entry(game_of(&run.game, view)).or_default().push(run);
        }
        let games = main_tables_and(runs_by_game.keys().cloned(), view);
        let open_table = open_table.or(runs.last().map(|run| &run.game));
        let open_game = open_table.map(|table| game_of(table, view));
        let chart_and_totals = |game| {
            let runs = runs_by_game.get(game).map_or(&[][..], Vec::as_slice);
            (Chart::of(runs), Totals::of(runs))
        };
        Self {
            tabs: tabs_of(&games, open_game.as_ref(), view),
            games: games.iter().map(chart_and_totals).collect(),
        }
    }
}

impl RecordsPage for StatsPage {
    fn title(&self) -> Phrase {
        msg!("Stats")
    }

    fn handle(&mut self, input: &Input, mut area: Rect, cx: &mut Context) -> Option<Transition> {
        self.tabs.handle(input, area.cut_top(TABS_HEIGHT), cx).then_some(Transition::Stay)
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, has_focus: bool, view: &View) {
        self.tabs.draw(frame, area.cut_top(TABS_HEIGHT), has_focus, view.theme);
        let (chart, totals) = &self.games[self.tabs.open_index()];
        let mut area = area.inset(0, GAP);
        totals.draw(frame, area.cut_bottom(TOTALS_HEIGHT), view.theme);
        area.cut_bottom(GAP / 2);
        chart.draw(frame, area, view.theme);
    }

    fn hints(&self, _: &View) -> Vec<Hint<'static>> {
        vec![(Action::Left, tr!("game")), (Action::Up, tr!("move"))]
    }
}
