//! The interface of a page of the Records screen, to which modes can add their own.

use crate::gfx::{Frame, Rect};
use crate::i18n::Phrase;
use crate::input::Input;
use crate::store::history::FinishedRun;
use crate::ui::page::Hint;
use crate::ui::{Context, RivalEntries, Transition, View};

/// One page of the Records screen.
pub trait RecordsPage {
    fn title(&self) -> Phrase;

    /// Handles an input for the page in `area`. Returns `None` if the page has no use for it, so
    /// that an arrow key can move the focus out of the page.
    fn handle(&mut self, input: &Input, area: Rect, cx: &mut Context) -> Option<Transition>;

    fn draw(&self, frame: &mut Frame, area: Rect, has_focus: bool, view: &View);

    /// The hints to show while the page has the focus.
    fn hints(&self, view: &View) -> Vec<Hint<'static>>;
}

/// Opens the details of a finished run, if it is a run of the function's mode.
pub type OpenFinishedRun = fn(&FinishedRun) -> Option<Transition>;

/// What a mode adds to the Records screen.
pub struct ModeRecords {
    /// Creates the mode's own page from the finished runs of all modes.
    pub page: fn(&[FinishedRun], &View) -> Box<dyn RecordsPage>,
    pub run_details: OpenFinishedRun,
    pub rival_entries: RivalEntries,
}
