//! The bot's game behind the title's menu, dim and silent.

use super::scene::Scene;
use crate::gfx::Frame;
use crate::rules::brickout::classic::{Bot, Classic, ClassicRules, Phase};
use crate::store::config::Access;
use crate::ui::View;

/// How much of its colour the demo keeps.
const STRENGTH: f32 = 0.17;

/// The demo. It plays one game after another, by the rules in force.
pub struct Demo {
    scene: Scene,
    player: Bot,
    seed: u64,
}

impl Demo {
    pub fn new(rules: ClassicRules, seed: u64) -> Self {
        Self { scene: Scene::new(Classic::new(rules, seed)), player: Bot::new(seed), seed }
    }

    pub fn tick(&mut self, rules: ClassicRules) {
        let game = &self.scene.game;
        let has_ended = matches!(game.phase(), Phase::Cleared | Phase::Over)
            && self.scene.effects.are_bursts_finished();
        if has_ended || *game.rules() != rules {
            *self = Self::new(rules, self.seed.wrapping_add(1));
        } else {
            self.scene.tick(self.player.command(game));
        }
    }

    pub fn draw(&self, frame: &mut Frame, view: &View) {
        let calm = Access { aim_line: false, shake: false, flashes: false, ..view.settings.access };
        if !calm.high_contrast {
            frame.clipped(self.scene.area(), |frame| {
                self.scene.draw(frame, &view.theme.faded(STRENGTH), &calm)
            });
        }
    }
}
