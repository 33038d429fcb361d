//! The run controller: the screen that plays a game of any mode, and pauses, saves, ends and
//! records it.

mod autoplay;
mod recording;
mod start;
mod storage;

use autoplay::AutoAnswered;
use storage::RunStorage;
pub use storage::summary;

use super::join::Join;
use super::mode::{Mode, ModeRequest};
use crate::gfx::{Frame, Rect};
use crate::i18n::msg;
use crate::input::{Input, Seats};
use crate::menus::pause::{self, PauseChoice};
use crate::rules::brickout::Command;
use crate::rules::seats::Party;
use crate::ui::{Context, Dialog, Screen, ScreenFlags, Transition, View};

/// The screen that runs a game of any mode, with its dialogs and high score entry.
pub struct Run {
    mode: Box<dyn Mode>,
    storage: RunStorage,
}

impl Run {
    /// Opens a screen of the game. A bot answers it by itself.
    fn open_screen(&self, screen: Box<dyn Screen>) -> Transition {
        Transition::Push(vec![if self.mode.is_autoplay() {
            AutoAnswered::wrap(screen)
        } else {
            screen
        }])
    }

    /// Closes the screen of a checkpoint, and gives the player's command to the game.
    pub fn answer_checkpoint(command: Command) -> Transition {
        Transition::answer(move |run: &mut Self, cx| {
            let request = run.mode.answer_checkpoint(command, cx);
            run.handle_request(request, cx)
        })
    }

    /// Opens the pause dialog from a screen between rounds, which reappears after the pause.
    pub fn pause(&mut self, cx: &mut Context) -> Transition {
        self.handle_request(ModeRequest::Pause, cx)
    }

    /// Returns to the title screen, after asking for any winner's name. The run can be continued
    /// later.
    pub fn quit(&mut self, cx: &mut Context) -> Transition {
        self.save(cx);
        self.ask_for_name(cx).unwrap_or(Transition::ToTitle)
    }

    /// Ends the run permanently, for "Record my win" and "Restart". Shows the scores next, or
    /// starts a new run if there is no score to record.
    pub fn end_run(&mut self, cx: &mut Context) -> Transition {
        self.storage.is_ended_by_player = true;
        self.save(cx);
        self.name_prompt_or_score_table(cx).unwrap_or_else(|| self.restart(false, cx))
    }

    /// Ends the run and starts another. Any score is recorded under the player's last name, and
    /// only a player who has never given a name is asked for one.
    pub fn record_and_play_again(&mut self, cx: &mut Context) -> Transition {
        if self.storage.info.player.is_none() {
            return self.end_run(cx);
        }
        self.storage.is_ended_by_player = true;
        self.storage.record_under_default_names(self.mode.as_ref(), cx);
        self.save(cx);
        self.restart(false, cx)
    }

    pub fn play_again(&mut self, cx: &mut Context) -> Transition {
        self.restart(true, cx)
    }

    fn restart(&mut self, serves_now: bool, cx: &mut Context) -> Transition {
        let old_slot = self.mode.slot();
        self.mode.restart(serves_now, cx);
        let mut file = self.storage.file.take();
        if file.is_some() && self.mode.slot() != old_slot {
            file = Some(cx.store.saves.claim_for_new_run(self.mode.info().id, &self.mode.slot()));
        }
        let player = self.storage.info.player.take();
        self.storage = RunStorage::new(self.mode.as_ref(), file, cx);
        // Keep this player's name, even if someone else has since won in another window.
        self.storage.info.player = player;
        Transition::Stay
    }

    /// Empties the seats so that the players join again, as controllers may change between games.
    fn clear_seats(&self, cx: &mut Context) {
        let party = self.mode.party();
        let needs_seats = party != Party::Alone && !self.mode.is_autoplay();
        cx.controls.seats = Seats::empty(if needs_seats { party.seats() } else { 0 });
    }

    /// The join screen, if a player who has to steer now has no controller.
    fn join_screen(&self, cx: &Context) -> Option<Join> {
        let seats = &cx.controls.seats;
        seats.first_empty()?;
        let party = self.mode.party();
        let can_take_turn =
            self.mode.seat_in_turn().is_some_and(|it| seats.controller(it).is_some());
        if party == Party::Alone || can_take_turn || self.mode.outcome().has_ended {
            return None;
        }
        Some(Join::new(party, !self.mode.outcome().has_begun, |are_all_there| {
            Transition::answer(move |run: &mut Self, cx| match are_all_there {
                true => run.resume(cx),
                false if run.mode.outcome().has_begun => run.pause(cx),
                false => Transition::Pop,
            })
        }))
    }

    /// Stops the game and opens the join screen if a player has no controller, such as after a
    /// gamepad is unplugged.
    fn wait_for_players(&mut self, cx: &mut Context) -> Option<Transition> {
        // Ignore input briefly, so that a click meant for the game does not take the seat.
        let join = self.join_screen(cx)?.with_input_grace(self.mode.is_in_play());
        Some(self.handle_request(ModeRequest::checkpoint(join), cx))
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        self.mode.resume();
        self.join_screen(cx).map_or(Transition::Stay, Transition::push)
    }

    /// Carries out the mode's request, saving the run first unless the request is `Stay` or
    /// `Back`.
    fn handle_request(&mut self, request: ModeRequest, cx: &mut Context) -> Transition {
        if !matches!(request, ModeRequest::Stay | ModeRequest::Back) {
            self.save(cx);
        }
        match request {
            ModeRequest::Stay | ModeRequest::Checkpoint(None) => Transition::Stay,
            ModeRequest::Checkpoint(Some(screen)) => self.open_screen(screen),
            ModeRequest::Pause => Transition::push(self.pause_dialog()),
            ModeRequest::End => {
                self.name_prompt_or_score_table(cx).unwrap_or_else(|| self.open_game_over_dialog())
            }
            ModeRequest::Back => Transition::Pop,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.storage.save(self.mode.as_ref(), cx);
    }

    fn pause_dialog(&self) -> Dialog {
        pause::dialog(self.mode.info().id, self.mode.details(), |choice| match choice {
            PauseChoice::End => Self::answer_checkpoint(Command::Resign),
            PauseChoice::Restart => Transition::answer(Self::end_run),
            PauseChoice::Quit => Transition::answer(Self::quit),
            PauseChoice::Resume => Transition::answer(Self::resume),
        })
    }

    /// Opens the game-over dialog for a run that has no score to record.
    fn open_game_over_dialog(&self) -> Transition {
        let mut outcome = self.mode.outcome();
        if !outcome.scores.iter().any(|it| it.is_win) {
            outcome.summary = outcome.summary.then(self.mode.info().score_requirement);
        }
        let dialog = Dialog::new(
            "GameOver",
            outcome.panel(self.storage.info.best),
            msg!("go to the title screen" => "title"),
            |_| Transition::ToTitle,
        )
        .on_any_click(msg!("{button} to play again"), |_| Transition::answer(Self::play_again))
        .with_bot_answer(|| Transition::answer(Self::play_again))
        .with_input_grace();
        self.open_screen(Box::new(dialog))
    }
}

impl Screen for Run {
    fn id(&self) -> &'static str {
        let mode = self.mode.info();
        mode.screen_id
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        if let Some(join) = self.wait_for_players(cx) {
            return join;
        }
        let request = self.mode.handle(input, cx);
        self.handle_request(request, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if let Some(join) = self.wait_for_players(cx) {
            return join;
        }
        let request = self.mode.tick(cx);
        if self.mode.is_in_play() {
            let info = &mut self.storage.info;
            info.ms = info.ms.map(|ms| ms.saturating_add(1));
            // Using an assist marks the score as custom permanently, even if the assist is turned
            // off later.
            info.is_custom |= cx.settings().access.is_assisting();
        }
        self.handle_request(request, cx)
    }

    fn closing(&mut self, cx: &mut Context) {
        self.save(cx);
        self.storage.record_under_default_names(self.mode.as_ref(), cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.mode.draw(frame, view, self.storage.info.best);
    }

    fn flags(&self) -> ScreenFlags {
        self.mode.flags()
    }

    fn notice_area(&self, content: Rect) -> Rect {
        self.mode.notice_area(content)
    }
}
