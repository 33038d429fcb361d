//! A mode's description of a round, and the intro card shown before the first serve.

use super::moving_parts::PULL_COLOR;
use crate::art::legend;
use crate::art::legend::LegendItem;
use crate::art::worlds::World;
use crate::gfx::{Color, Font, Frame, Rect};
use crate::rules::brickout::level::COURT;
use crate::rules::brickout::round::{Goals, Round};
use crate::ui::{GAP, LINE, View};
use crate::words::minutes_and_seconds;

/// The world, labels and medal goals of one round.
pub struct Stage {
    pub world: &'static World,

    /// The label for the player's position in the run, such as "Level 3/35".
    pub place: String,
    pub title: String,
    /// A line under the title on the card, such as the author.
    pub subtitle: Option<String>,
    /// Advice for the start of a run, which the card shows under the subtitle.
    pub lesson: Option<String>,
    /// Whether the intro card explains how to pull the ball towards the paddle.
    pub teaches_pull: bool,
    /// The mechanics, bricks and bonuses that the card explains.
    pub new_items: Vec<LegendItem>,
    pub goals: Goals,
    /// The seat of the current player, if several players take turns.
    pub turn: Option<usize>,
    /// The hint text for the pause button, such as "pause".
    pub pause_hint: &'static str,
}

impl Stage {
    /// The seat of the player who steers this paddle. `None` for someone who plays alone.
    pub fn seat_of(&self, paddle: usize, round: &Round) -> Option<usize> {
        if round.is_coop() { Some(paddle) } else { self.turn }
    }

    /// The line about the medals. A card that explains something else has no room for it.
    fn goals_line(&self) -> Option<String> {
        let Goals { par_seconds, combo } = self.goals;
        let par = minutes_and_seconds(1000 * par_seconds);
        (self.new_items.is_empty() && !self.teaches_pull && self.lesson.is_none())
            .then(|| format!("Medals: clear in {par}, a combo of {combo}, lose no life."))
    }

    fn lesson_lines(&self) -> Vec<&str> {
        let width = COURT.width as i32 - 2 * GAP;
        self.lesson.as_ref().map_or(Vec::new(), |lesson| Font::BODY.wrap(lesson, width))
    }

    /// The height of the intro card, with its margins.
    pub fn card_height(&self, race_lines: &[(String, Color)]) -> i32 {
        let single_lines =
            self.subtitle.iter().chain(&self.goals_line()).count() + race_lines.len();
        let lines = single_lines + self.lesson_lines().len() + 2 * usize::from(self.teaches_pull);
        let legend_height: i32 = self.new_items.iter().map(|item| item.height()).sum();
        LINE * (1 + lines as i32) + legend_height + 5 * GAP / 2
    }

    pub fn draw_card(
        &self,
        frame: &mut Frame,
        mut space: Rect,
        round: &Round,
        race_lines: &[(String, Color)],
        view: &View,
    ) {
        let theme = view.theme;
        space.cut_top(GAP / 2);
        let plate = space;
        frame.tint(plate, theme.background, 0.88);
        frame.bevel(plate.inset(-1, 0), self.world.color.darker(0.5), self.world.color.darker(0.5));
        space.cut_top(2);
        let line = space.cut_top(LINE + GAP).inset(GAP, 0);
        let font = Font::LARGE.or_body_font(&self.title, line.width);
        font.centre(frame, line, theme.accent, &self.title);
        if let Some(subtitle) = &self.subtitle {
            Font::BODY.centre(frame, space.cut_top(LINE).inset(GAP, 0), theme.text, subtitle);
        }
        for (line, color) in race_lines {
            Font::BODY.centre(frame, space.cut_top(LINE).inset(GAP, 0), *color, line);
        }
        for line in self.lesson_lines() {
            Font::BODY.centre(frame, space.cut_top(LINE), theme.good, line);
        }
        if let Some(goals) = self.goals_line() {
            Font::BODY.centre(frame, space.cut_top(LINE), theme.dim, &goals);
        }
        if self.teaches_pull {
            let is_alone = self.seat_of(0, round).is_none();
            let button = if is_alone {
                view.controls.serve_name_for_hold_hint()
            } else {
                "your button".into()
            };
            let hold = format!("Hold {button} to pull the ball");
            Font::LABEL.centre(frame, space.cut_top(LINE), theme.legible(PULL_COLOR), &hold);
            Font::BODY.centre(
                frame,
                space.cut_top(LINE),
                theme.text,
                "It bends towards the paddle. Bricks refill the gauge.",
            );
        }
        for item in &self.new_items {
            let line = space.cut_top(item.height()).centred(legend::WIDTH, item.height());
            item.draw(frame, line, theme);
        }
    }
}
