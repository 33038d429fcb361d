//! The screen that shows a score table after an entry was added to it.

use super::ScoreList;
use crate::gfx::{Frame, Rect};
use crate::i18n::{msg, tr};
use crate::input::{Action, Input};
use crate::store::scores::Entry;
use crate::ui::{
    BUTTON_HEIGHT, Context, Screen, ScreenFlags, TABS_HEIGHT, Tabs, Transition, View, page,
};

pub struct ScoreTable {
    title: Tabs,
    list: ScoreList,
    /// What a click does after a finished run, or `None` if the run can be continued.
    on_play_again: Option<fn() -> Transition>,
}

/// The areas of the table's title, its list and the prompt.
fn layout(area: Rect) -> [Rect; 3] {
    let mut body = page::body(area);
    let title_area = body.cut_top(TABS_HEIGHT);
    let prompt_area = body.cut_bottom(BUTTON_HEIGHT);
    [title_area, body, prompt_area]
}

impl ScoreTable {
    pub fn with_new_entry(
        entry: &Entry,
        on_play_again: Option<fn() -> Transition>,
        view: &View,
    ) -> Self {
        Self {
            title: Tabs::new(vec![entry.game.title(view.store.scores.kinds())], 0),
            list: ScoreList::with_new_entry(entry, layout(view.area)[1], view),
            on_play_again,
        }
    }
}

impl Screen for ScoreTable {
    fn id(&self) -> &'static str {
        "ScoreTable"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if self.list.handle(input, layout(cx.area)[1], &cx.view()) {
            Transition::Stay
        } else if input.is_confirm() {
            self.on_play_again.map_or(Transition::ToTitle, |play_again| play_again())
        } else if *input == Input::Action(Action::Back) {
            Transition::ToTitle
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let [title_area, list_area, prompt_area] = layout(view.area);
        let scroll_hint =
            self.list.can_scroll(list_area, view).then_some((Action::Down, tr!("scroll")));
        let hints = Vec::from_iter(
            scroll_hint
                .into_iter()
                .chain([(Action::Back, tr!("go to the title screen" => "title"))]),
        );
        page::draw(frame, view, tr!("High scores"), &hints);
        self.title.draw(frame, title_area, false, view.theme);
        let (note, prompt) = match self.on_play_again {
            Some(_) => ("", msg!("{button} to play again")),
            None => (tr!("The run is saved. Continue is on the title."), msg!("{button} to leave")),
        };
        self.list.draw(frame, list_area, note, view);
        page::action_prompt(frame, prompt_area, view, view.theme.accent, prompt);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { input_grace: true, ..ScreenFlags::default() }
    }
}
