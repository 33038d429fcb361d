//! The run controller: the screen that plays a game of any mode, and pauses, saves, ends and records it.

use super::mode::{Mode, ModeRequest, Outcome, Player, PlayerScore};
use crate::gfx::Frame;
use crate::input::Input;
use crate::menus::pause::{self, PauseChoice};
use crate::menus::{Prompt, ScoreTable};
use crate::store::saves::RunInfo;
use crate::store::scores::{Entry, NewScore, NotSaved, RulesTag, ScoreFile, last_name, name};
use crate::ui::{Context, Dialog, Screen, ScreenFlags, Transition, View};

/// Makes sure that a game can be continued until it ends, and gets one line in the scores.
pub struct Run {
    mode: Box<dyn Mode>,
    player: Player,
    info: RunInfo,
    /// How many of its scores have been recorded since it was begun or continued.
    recorded_count: usize,
    /// Neither the score file nor the file of pending scores took its last score, so the saved run
    /// is kept until one does.
    is_score_unsaved: bool,
    /// The player has ended it, though the rules would let it go on.
    is_ended_by_player: bool,
}

impl Run {
    pub fn start(mode: impl Mode + 'static, player: Player, cx: &mut Context) -> Transition {
        let info = new_info(&mode, cx);
        Transition::push(Self::new(Box::new(mode), player, info))
    }

    /// Brings back a saved game, with the pause screen over it.
    pub fn continue_saved(mode: Box<dyn Mode>, info: RunInfo) -> Transition {
        let run = Self::new(mode, Player::Human, info);
        let pause = run.pause_dialog();
        Transition::Push(vec![Box::new(run), Box::new(pause)])
    }

    fn new(mode: Box<dyn Mode>, player: Player, info: RunInfo) -> Self {
        Self {
            mode,
            player,
            info,
            recorded_count: 0,
            is_score_unsaved: false,
            is_ended_by_player: false,
        }
    }

    /// Goes on from a checkpoint, such as to the next wall.
    pub fn continue_from_checkpoint(&mut self, cx: &mut Context) -> Transition {
        let request = self.mode.continue_from_checkpoint(cx);
        self.handle_request(request, cx)
    }

    /// Leaves for the title, after asking for any winner's name. The run can still be continued.
    pub fn quit(&mut self, cx: &mut Context) -> Transition {
        self.update_save(cx);
        self.ask_for_name(cx).unwrap_or(Transition::ToTitle)
    }

    /// For "Record my win" and "Restart". Ends the run for good, and asks for any winner's name or
    /// else starts a new run.
    pub fn end_run(&mut self, cx: &mut Context) -> Transition {
        self.is_ended_by_player = true;
        self.update_save(cx);
        self.ask_for_name(cx).unwrap_or_else(|| self.restart(false, cx))
    }

    pub fn play_again(&mut self, cx: &mut Context) -> Transition {
        self.restart(true, cx)
    }

    fn restart(&mut self, serves_now: bool, cx: &mut Context) -> Transition {
        self.mode.restart(serves_now, cx);
        self.info = new_info(self.mode.as_ref(), cx);
        self.recorded_count = 0;
        self.is_score_unsaved = false;
        self.is_ended_by_player = false;
        Transition::Stay
    }

    /// Saves the run, and does what the mode asks for.
    fn handle_request(&mut self, request: ModeRequest, cx: &mut Context) -> Transition {
        if !matches!(request, ModeRequest::Stay | ModeRequest::Back) {
            self.update_save(cx);
        }
        match request {
            ModeRequest::Stay | ModeRequest::Checkpoint(None) => Transition::Stay,
            ModeRequest::Checkpoint(Some(screen)) => Transition::Push(vec![screen]),
            ModeRequest::Pause => Transition::push(self.pause_dialog()),
            ModeRequest::End => self.ask_for_name(cx).unwrap_or_else(|| self.game_over()),
            ModeRequest::Back => Transition::Pop,
        }
    }

    fn pause_dialog(&self) -> Dialog {
        pause::dialog(self.mode.info().title, |choice| match choice {
            PauseChoice::Restart => Transition::answer(Self::end_run),
            PauseChoice::Quit => Transition::answer(Self::quit),
            PauseChoice::Resume => Transition::answer(|run: &mut Self, _| {
                run.mode.resume();
                Transition::Stay
            }),
        })
    }

    /// The end of a run that has no score to record.
    fn game_over(&self) -> Transition {
        let dialog = Dialog::new(self.mode.outcome().panel(), "title", |_| Transition::ToTitle)
            .on_any_click("play again", |_| Transition::answer(Self::play_again))
            .with_input_grace();
        Transition::push(dialog.auto_answer(self.player == Player::Bot))
    }

    fn is_over(&self) -> bool {
        self.is_ended_by_player || self.mode.outcome().has_ended
    }

    /// The scores that have earned an entry and do not have it yet.
    fn unrecorded_scores(&self, cx: &Context) -> Vec<PlayerScore> {
        let counts_losses = !cx.settings().scores.winners_only;
        let earns_entry = |score: &PlayerScore| {
            self.player == Player::Human && (score.is_win || (counts_losses && score.score > 0))
        };
        self.mode
            .outcome()
            .scores
            .into_iter()
            .filter(earns_entry)
            .skip(self.recorded_count)
            .collect()
    }

    /// Saves the run, or deletes its save once it is over and no score depends on it.
    fn update_save(&self, cx: &mut Context) {
        if self.is_score_unsaved {
            return;
        }
        let id = self.mode.info().id;
        let owes_score = self.recorded_count == 0 && !self.unrecorded_scores(cx).is_empty();
        let result = if self.is_over() && !owes_score {
            cx.store.saves.delete(id, self.info.id)
        } else if self.player == Player::Human && self.mode.outcome().has_begun {
            self.record_wins_in_old_save(cx);
            cx.store.saves.save(id, self.mode.save(self.info.clone()))
        } else {
            return;
        };
        if let Err(problems) = result {
            cx.notices.report(&problems);
        }
    }

    /// Before another run's save is overwritten, records any win that a crash left in it.
    fn record_wins_in_old_save(&self, cx: &mut Context) {
        let mode = self.mode.info();
        let Some(saved) = cx.store.saves.on_disk(mode.id) else { return };
        if saved.info.id == self.info.id {
            return;
        }
        let Ok(game) = (mode.load)(&saved) else { return };
        let mut old = Self::new(game, Player::Human, saved.info);
        let Outcome { table, scores, .. } = old.mode.outcome();
        for score in scores.into_iter().filter(|score| score.is_win) {
            let in_memory = cx.store.scores.memory_only.iter().map(|unsaved| &unsaved.entry);
            let is_this_win = |entry: &Entry| entry.game == table && entry.score >= score.score;
            let is_recorded = in_memory.chain(&old.info.recorded_entry).any(is_this_win);
            if !is_recorded {
                old.record_under_default_name(score, cx);
            }
        }
    }

    /// The prompt for the next score that needs a name, if there is one.
    fn ask_for_name(&self, cx: &Context) -> Option<Transition> {
        let score = *self.unrecorded_scores(cx).first()?;
        let request = match score.player_index {
            Some(seat) => format!("{}, please type your name", name::of_numbered_player(seat)),
            None => "Please type your name".into(),
        };
        let panel = self.mode.outcome().panel();
        let offer = self.suggested_name(score, cx).unwrap_or_default();
        // The stack pops the prompt, and then calls the answer on this `Run` below it.
        let on_name_entered = move |typed| {
            Transition::answer(move |run: &mut Self, cx| run.submit_name(score, typed, cx))
        };
        let prompt = Prompt::new(panel, &request, (offer, name::MAX_CHARS), on_name_entered);
        Some(Transition::push(prompt.for_score(&self.default_name(score, cx))))
    }

    /// The name to offer: this run's earlier name, or the last one used. `None` with several players.
    fn suggested_name<'a>(&'a self, score: PlayerScore, cx: &'a Context) -> Option<&'a str> {
        let own = self.info.recorded_entry.as_ref().map(|line| line.name.as_str());
        if score.player_index.is_some() {
            None
        } else {
            own.or_else(|| last_name(&cx.store.scores.entries))
        }
    }

    fn default_name(&self, score: PlayerScore, cx: &Context) -> String {
        score.player_index.map_or_else(
            || name::or_default(self.suggested_name(score, cx)),
            name::of_numbered_player,
        )
    }

    /// Records a score under the name that was typed.
    fn submit_name(
        &mut self,
        score: PlayerScore,
        typed: Option<String>,
        cx: &mut Context,
    ) -> Transition {
        let mut name = name::from_typed(&typed.unwrap_or_default());
        if name.is_empty() {
            name = self.default_name(score, cx);
        }
        let result = self.record(score, name, cx);
        self.after_recording(result, cx)
    }

    /// Records a score when nobody is there to type a name.
    fn record_under_default_name(&mut self, score: PlayerScore, cx: &mut Context) {
        if let Err(error) = self.record(score, self.default_name(score, cx), cx) {
            cx.notices.log(&error.problems);
        }
    }

    fn record(
        &mut self,
        score: PlayerScore,
        name: String,
        cx: &mut Context,
    ) -> Result<(), NotSaved> {
        let entry = Entry {
            game: self.mode.outcome().table,
            name,
            score: score.score,
            date: Some(ScoreFile::today()),
            rules: Some(RulesTag::custom_if(self.info.is_custom)),
        };
        let previous = self.info.recorded_entry.replace(entry.clone());
        // A lone player's run replaces its earlier entry. With several players, each adds one.
        let replacing = if score.player_index.is_none() { previous } else { None };
        self.recorded_count += 1;
        cx.store.scores.record(NewScore { entry, replacing })
    }

    fn after_recording(&mut self, result: Result<(), NotSaved>, cx: &mut Context) -> Transition {
        self.is_score_unsaved = !cx.store.scores.memory_only.is_empty();
        self.update_save(cx);
        let Err(NotSaved { problems, is_pending }) = result else {
            return self.prompt_next_or_show_scores(cx);
        };
        let fate = if is_pending {
            "is kept aside and will be added later"
        } else {
            "will be tried again when you quit"
        };
        let reason = format!("{} Your score {fate}.", cx.notices.log(&problems));
        let retry =
            |run: &mut Self, cx: &mut Context| run.after_recording(cx.store.scores.flush(), cx);
        let dialog = Dialog::not_saved(
            reason,
            move |_| Transition::answer(retry),
            |_| Transition::answer(Self::prompt_next_or_show_scores),
        );
        Transition::push(dialog.with_input_grace())
    }

    /// Asks the next winner of a tie for a name, or else shows the table with the new line.
    fn prompt_next_or_show_scores(&mut self, cx: &mut Context) -> Transition {
        if let Some(prompt) = self.ask_for_name(cx) {
            return prompt;
        }
        let Some(line) = &self.info.recorded_entry else { return Transition::ToTitle };
        let play_again: fn() -> Transition = || Transition::answer(Self::play_again);
        Transition::push(ScoreTable::marking(
            line,
            self.is_over().then_some(play_again),
            &cx.view(),
        ))
    }
}

fn new_info(mode: &dyn Mode, cx: &mut Context) -> RunInfo {
    RunInfo {
        id: cx.new_id(),
        is_custom: (mode.info().is_custom)(cx.settings()),
        recorded_entry: None,
    }
}

impl Screen for Run {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let request = self.mode.handle(input, cx);
        self.handle_request(request, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        let request = self.mode.tick(cx);
        // An assist marks the score for good, even if it is turned off again.
        self.info.is_custom |= self.mode.is_in_play() && cx.settings().access.is_assisting();
        self.handle_request(request, cx)
    }

    fn closing(&mut self, cx: &mut Context) {
        self.update_save(cx);
        for score in self.unrecorded_scores(cx) {
            self.record_under_default_name(score, cx);
            self.is_score_unsaved = !cx.store.scores.memory_only.is_empty();
            self.update_save(cx);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.mode.draw(frame, view);
    }

    fn flags(&self) -> ScreenFlags {
        self.mode.flags()
    }

    fn name(&self) -> &str {
        self.mode.info().title
    }
}
