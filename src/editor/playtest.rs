//! Playtesting the level that is being edited. A playtest saves no run and records no score.

use super::state::Editor;
use super::status::StatusMessage;
use crate::gfx::{Frame, Rect};
use crate::i18n::msg;
use crate::input::Input;
use crate::menus::pause;
use crate::playfield::{Playfield, Score, Stage, stage_of};
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::level::Level;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::seats::Party;
use crate::ui::{Context, Screen, ScreenFlags, Transition, View};
use crate::words::minutes_and_seconds;

/// The playtest screen, which returns to the editor whenever a normal run would pause or end.
pub struct Playtest {
    game: Arcade,
    playfield: Playfield,
}

impl Playtest {
    pub fn new(level: &Level, cx: &mut Context) -> Self {
        let game = Arcade::single_level(cx.settings().arcade, level, Party::Alone, cx.new_seed());
        let stage = Stage { pause_hint: msg!("back to the editor"), ..stage_of(&game) };
        Self { playfield: Playfield::new(stage, game.round(), Vec::new()), game }
    }

    fn return_to_editor(&self) -> Transition {
        let round = self.game.round();
        let time = minutes_and_seconds(round.counts().ms);
        let result = match round.fight() {
            _ if round.is_cleared() => msg!("You cleared it in {time}.", time),
            Some(fight) => msg!(
                "You played for {time} and left the boss {count} hit."
                    | "You played for {time} and left the boss {count} hits.",
                count = fight.health,
                time,
            ),
            None => msg!(
                "You played for {time} and left {count} brick."
                    | "You played for {time} and left {count} bricks.",
                count = round.bricks_left(),
                time,
            ),
        };
        let playtest_summary =
            result.then(msg!("Lives lost: {count}.", count = round.counts().lives_lost));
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
