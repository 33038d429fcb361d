//! The run controller: the screen that plays a game of any mode, and pauses, saves, ends and records it.

use super::mode::{Mode, Outcome, Player, SeatScore, Step};
use crate::gfx::Frame;
use crate::input::Input;
use crate::menus::pause::{self, PauseChoice};
use crate::menus::{Prompt, ScoreTable};
use crate::store::saves::RunInfo;
use crate::store::scores::{Entry, NewScore, NotSaved, Rules, ScoreFile, last_name, name};
use crate::ui::{Context, Dialog, Screen, ScreenFlags, Transition, View};

/// Makes sure that a game can be continued until it ends, and gets one line in the scores.
pub struct Run {
    mode: Box<dyn Mode>,
    player: Player,
    info: RunInfo,
    /// How many of its scores have been signed since it was begun or continued.
    signed: usize,
    /// No file would take its last score, so the save is that score's only lasting trace.
    is_score_unsaved: bool,
    /// The player has ended it, though the rules would let it go on.
    is_given_up: bool,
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
        Self { mode, player, info, signed: 0, is_score_unsaved: false, is_given_up: false }
    }

    /// Goes on from a checkpoint, such as to the next wall.
    pub fn next(&mut self, cx: &mut Context) -> Transition {
        let step = self.mode.next(cx);
        self.follow(step, cx)
    }

    /// Leaves for the title, after asking for any winner's name. The run can still be continued.
    pub fn quit(&mut self, cx: &mut Context) -> Transition {
        self.update_save(cx);
        self.ask_for_name(cx).unwrap_or(Transition::ToTitle)
    }

    /// Ends the run for good, and asks for any winner's name or else starts a new one.
    pub fn give_up(&mut self, cx: &mut Context) -> Transition {
        self.is_given_up = true;
        self.update_save(cx);
        self.ask_for_name(cx).unwrap_or_else(|| self.restart(false, cx))
    }

    pub fn play_again(&mut self, cx: &mut Context) -> Transition {
        self.restart(true, cx)
    }

    fn restart(&mut self, at_once: bool, cx: &mut Context) -> Transition {
        self.mode.restart(at_once, cx);
        self.info = new_info(self.mode.as_ref(), cx);
        self.signed = 0;
        self.is_score_unsaved = false;
        self.is_given_up = false;
        Transition::Stay
    }

    fn follow(&mut self, step: Step, cx: &mut Context) -> Transition {
        if !matches!(step, Step::Stay | Step::Back) {
            self.update_save(cx);
        }
        match step {
            Step::Stay | Step::Checkpoint(None) => Transition::Stay,
            Step::Checkpoint(Some(screen)) => Transition::Push(vec![screen]),
            Step::Pause => Transition::push(self.pause_dialog()),
            Step::End => self.ask_for_name(cx).unwrap_or_else(|| self.game_over()),
            Step::Back => Transition::Pop,
        }
    }

    fn pause_dialog(&self) -> Dialog {
        pause::dialog(self.mode.info().title, |choice| match choice {
            PauseChoice::Restart => Transition::answer(Self::give_up),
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
        self.is_given_up || self.mode.outcome().has_ended
    }

    /// The scores that have earned a line and have not been signed yet.
    fn unsigned_scores(&self, cx: &Context) -> Vec<SeatScore> {
        let counts_losses = !cx.settings().scores.winners_only;
        let earns_line = |score: &SeatScore| {
            self.player == Player::Human && (score.is_win || (counts_losses && score.score > 0))
        };
        self.mode.outcome().scores.into_iter().filter(earns_line).skip(self.signed).collect()
    }

    /// Saves the run, or deletes its save once it is over and no score depends on it.
    fn update_save(&self, cx: &mut Context) {
        let id = self.mode.info().id;
        let result = if self.is_score_unsaved {
            Ok(())
        } else if self.is_over() && (self.signed > 0 || self.unsigned_scores(cx).is_empty()) {
            cx.store.saves.delete(id, self.info.id)
        } else if self.player == Player::Human && self.mode.outcome().has_begun {
            self.rescue_replaced_win(cx);
            cx.store.saves.save(id, self.mode.save(self.info.clone()))
        } else {
            Ok(())
        };
        if let Err(problems) = result {
            cx.notices.report(&problems);
        }
    }

    /// After a crash, the save that this run is about to replace can be the only trace of a win.
    fn rescue_replaced_win(&self, cx: &mut Context) {
        let mode = self.mode.info();
        let Some(saved) = cx.store.saves.on_disk(mode.id) else { return };
        if saved.info.id == self.info.id {
            return;
        }
        let Ok(game) = (mode.load)(&saved) else { return };
        let mut old = Self::new(game, Player::Human, saved.info);
        let Outcome { table, scores, .. } = old.mode.outcome();
        for score in scores.into_iter().filter(|score| score.is_win) {
            let in_memory = cx.store.scores.unsaved.iter().map(|unsaved| &unsaved.entry);
            let mut known = in_memory.chain(&old.info.line);
            if !known.any(|entry| entry.game == table && entry.score >= score.score) {
                old.record_unsigned(score, cx);
            }
        }
    }

    /// The prompt for the next score that needs a name, if there is one.
    fn ask_for_name(&self, cx: &Context) -> Option<Transition> {
        let score = *self.unsigned_scores(cx).first()?;
        let request = match score.seat {
            Some(seat) => format!("{}, please type your name", name::of_seat(seat)),
            None => "Please type your name".into(),
        };
        let panel = self.mode.outcome().panel();
        let offer = self.known_name(score, cx).unwrap_or_default();
        let prompt = Prompt::new(panel, &request, (offer, name::MAX_CHARS), move |typed| {
            Transition::answer(move |run: &mut Self, cx| run.sign(score, typed, cx))
        });
        Some(Transition::push(prompt.for_score(&self.default_name(score, cx))))
    }

    /// The name on the run's own line, or else the last one used. Among friends it could be anyone's.
    fn known_name<'a>(&'a self, score: SeatScore, cx: &'a Context) -> Option<&'a str> {
        let own = self.info.line.as_ref().map(|line| line.name.as_str());
        if score.seat.is_some() {
            None
        } else {
            own.or_else(|| last_name(&cx.store.scores.entries))
        }
    }

    fn default_name(&self, score: SeatScore, cx: &Context) -> String {
        score.seat.map_or_else(|| name::for_unsigned(self.known_name(score, cx)), name::of_seat)
    }

    /// Records a score under the name that was typed.
    fn sign(&mut self, score: SeatScore, typed: Option<String>, cx: &mut Context) -> Transition {
        let mut name = name::from_typed(&typed.unwrap_or_default());
        if name.is_empty() {
            name = self.default_name(score, cx);
        }
        let result = self.record(score, name, cx);
        self.after_recording(result, cx)
    }

    /// Records a score when nobody is there to type a name.
    fn record_unsigned(&mut self, score: SeatScore, cx: &mut Context) {
        if let Err(error) = self.record(score, self.default_name(score, cx), cx) {
            cx.notices.log(&error.problems);
        }
    }

    fn record(&mut self, score: SeatScore, name: String, cx: &mut Context) -> Result<(), NotSaved> {
        let entry = Entry {
            game: self.mode.outcome().table,
            name,
            score: score.score,
            date: Some(ScoreFile::today()),
            rules: Some(Rules::custom_if(self.info.is_custom)),
        };
        let replacing = self.info.line.replace(entry.clone()).filter(|_| score.seat.is_none());
        self.signed += 1;
        cx.store.scores.record(NewScore { entry, replacing })
    }

    fn after_recording(&mut self, result: Result<(), NotSaved>, cx: &mut Context) -> Transition {
        self.is_score_unsaved = !cx.store.scores.unsaved.is_empty();
        self.update_save(cx);
        let Err(NotSaved { problems, is_pending }) = result else { return self.show_scores(cx) };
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
            |_| Transition::answer(Self::show_scores),
        );
        Transition::push(dialog.with_input_grace())
    }

    /// Asks the next winner of a tie for a name, or else shows the table with the new line.
    fn show_scores(&mut self, cx: &mut Context) -> Transition {
        if let Some(prompt) = self.ask_for_name(cx) {
            return prompt;
        }
        let Some(line) = &self.info.line else { return Transition::ToTitle };
        let play_again: fn() -> Transition = || Transition::answer(Self::play_again);
        Transition::push(ScoreTable::marking(
            line,
            self.is_over().then_some(play_again),
            &cx.view(),
        ))
    }
}

fn new_info(mode: &dyn Mode, cx: &mut Context) -> RunInfo {
    RunInfo { id: cx.new_id(), is_custom: (mode.info().is_custom)(cx.settings()), line: None }
}

impl Screen for Run {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let step = self.mode.handle(input, cx);
        self.follow(step, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        let step = self.mode.tick(cx);
        // An assist marks the score for good, even if it is turned off again.
        self.info.is_custom |= self.mode.is_in_play() && cx.settings().access.is_assisting();
        self.follow(step, cx)
    }

    fn closing(&mut self, cx: &mut Context) {
        self.update_save(cx);
        for score in self.unsigned_scores(cx) {
            self.record_unsigned(score, cx);
            self.is_score_unsaved = !cx.store.scores.unsaved.is_empty();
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
