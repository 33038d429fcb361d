//! Playtesting the level that is being edited. A playtest saves no run and records no score.

use super::state::Editor;
use super::status::StatusMessage;
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::menus::pause;
use crate::playfield::{Playfield, Score, Stage, stage_of};
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::level::Level;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::Phase;
use crate::rules::seats::Party;
use crate::ui::{Context, Screen, ScreenFlags, Transition, View};
use crate::words::{minutes_and_seconds, plural};

/// The playtest screen, which returns to the editor whenever a normal run would pause or end.
pub struct Playtest {
    game: Arcade,
    playfield: Playfield,
}

impl Playtest {
    /// Starts a playtest, or returns `None` if the level has nothing to destroy.
    pub fn new(level: Level, cx: &mut Context) -> Option<Self> {
        if !level.is_playable() {
            return None;
        }
        let game = Arcade::single_level(cx.settings().arcade, &level, Party::Alone, cx.new_seed());
        let stage = Stage { pause_hint: "back to the editor", ..stage_of(&game) };
        Some(Self { playfield: Playfield::new(stage, game.round(), Vec::new()), game })
    }

    fn return_to_editor(&self) -> Transition {
        let round = self.game.round();
        let (time_played, lives_lost) =
            (minutes_and_seconds(round.counts().ms), round.counts().lives_lost);
        let work_left = match round.fight() {
            Some(fight) => format!("the boss {}", plural(fight.health, "hit")),
            None => plural(round.bricks_left(), "brick"),
        };
        let playtest_summary = match round.phase() {
            Phase::Cleared => format!("You cleared it in {time_played}. Lives lost: {lives_lost}."),
            _ => format!(
                "You played for {time_played} and left {work_left}. Lives lost: {lives_lost}."
            ),
        };
        Transition::answer(|editor: &mut Editor, _| {
            editor.status = Some(StatusMessage::Plain(playtest_summary));
            Transition::Stay
        })
    }
}

impl Screen for Playtest {
    fn id(&self) -> &'static str {
        "Playtest"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.playfield.control.handle(input, &cx.controls);
        if pause::should_pause(input) { self.return_to_editor() } else { Transition::Stay }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.playfield.tick(&mut self.game, cx);
        if self.playfield.is_over(self.game.round()) {
            self.return_to_editor()
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let score =
            Score { points: self.game.round().counts().points.into(), best: None, race: None };
        self.playfield.draw(frame, &self.game, score, view);
    }

    fn notice_area(&self, content: Rect) -> Rect {
        Playfield::court(content)
    }

    fn flags(&self) -> ScreenFlags {
        self.playfield.flags(self.game.round())
    }
}
