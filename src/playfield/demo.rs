//! The silent demo game that a bot plays on the title screen. The demo levels have a low steel
//! ceiling, so that all of the play fits between the logo and the menu.

use super::scene::CourtScene;
use crate::art::worlds::World;
use crate::gfx::{Frame, Rect};
use crate::rules::brickout::Game;
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::{COURT, GRID};
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::RoundRules;
use crate::rules::seats::Party;
use crate::store::levels;
use crate::ui::View;

/// The highest grid row in which the title's demo has breakable bricks. A steel row lies above it.
const DEMO_TOP_BRICK_ROW: u32 = 11;
/// The demo moves to the next level soon after only this many bricks are left.
const BRICKS_LEFT_TO_END_DEMO: u32 = 6;
/// How long the demo stays on a level that is nearly cleared or has ended.
const DELAY_BEFORE_NEXT_DEMO_MS: u32 = 1500;

/// The title screen's demo game, which plays one level from each world in turn.
pub struct Demo {
    number: usize,
    game: Arcade,
    scene: CourtScene,
    bot: Bot,
    ms_since_nearly_cleared: u32,
}

impl Demo {
    pub const HEIGHT: i32 = (COURT.height - DEMO_TOP_BRICK_ROW * GRID.row_height) as i32 - 4;

    pub fn new(number: usize) -> Self {
        let levels = levels::demo();
        let rules =
            RoundRules { ball_speed: 0.32, lives: 99, pull: false, ..RoundRules::default() };
        let level = &levels[number % levels.len()];
        let game = Arcade::single_level(rules, level, Party::Alone, number as u64);
        let scene = CourtScene::new(World::at(number), game.round());
        Self {
            number,
            game,
            scene,
            bot: Bot::new(Skill::Expert, number as u64),
            ms_since_nearly_cleared: 0,
        }
    }

    pub fn world(&self) -> &'static World {
        World::at(self.number)
    }

    pub fn tick(&mut self) {
        let events = self.game.apply(self.bot.command(self.game.round()));
        let round = self.game.round();
        self.scene.tick(round, &events);
        self.ms_since_nearly_cleared +=
            u32::from(round.bricks_left() <= BRICKS_LEFT_TO_END_DEMO || round.has_ended());
        if self.ms_since_nearly_cleared > DELAY_BEFORE_NEXT_DEMO_MS {
            *self = Self::new(self.number + 1);
        }
    }

    /// Draws as much of the court as fits in `area`, from the floor up.
    pub fn draw(&self, frame: &mut Frame, area: Rect, view: &View) {
        let (width, height) = (COURT.width as i32, COURT.height as i32);
        let court =
            Rect::new(area.centre().x - width / 2, area.bottom() + 4 - height, width, height);
        frame.clipped(area, |frame| {
            frame.within(court, |frame| {
                self.scene.draw_behind(frame, self.game.round(), view);
                self.scene.draw_wall(frame, self.game.round(), view);
                self.scene.draw_pieces(frame, self.game.round(), |_| None, view);
            });
        });
    }
}
