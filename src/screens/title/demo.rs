//! The built-in player at play behind the title's menu, dim and silent.

use crate::formats::config::Access;
use crate::gfx::Frame;
use crate::rules::brickout::AutoPlayer;
use crate::rules::brickout::classic::{Classic, ClassicRules, Phase};
use crate::screens::View;
use crate::screens::classic::Court;

/// How much of its colour the demo keeps.
const STRENGTH: f32 = 0.17;

/// One game after another, by the rules in force.
pub struct Demo {
    court: Court,
    player: AutoPlayer,
    seed: u64,
}

impl Demo {
    pub fn new(rules: ClassicRules, seed: u64) -> Self {
        Self { court: Court::new(Classic::new(rules, seed)), player: AutoPlayer::new(seed), seed }
    }

    pub fn tick(&mut self, rules: ClassicRules) {
        let game = &self.court.game;
        let has_ended =
            matches!(game.phase(), Phase::Cleared | Phase::Over) && self.court.effects.is_quiet();
        if has_ended || *game.rules() != rules {
            *self = Self::new(rules, self.seed.wrapping_add(1));
        } else {
            self.court.tick(self.player.command(game.ball(), game.paddle(), rules.court));
        }
    }

    pub fn draw(&self, frame: &mut Frame, view: &View) {
        let calm = Access { aim_line: false, shake: false, flashes: false, ..view.settings.access };
        if !calm.high_contrast {
            frame.clipped(self.court.area(), |frame| {
                self.court.draw(frame, &view.theme.faded(STRENGTH), &calm)
            });
        }
    }
}
