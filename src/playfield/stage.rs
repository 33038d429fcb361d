//! A mode's description of a round, and the intro card shown before the first serve.

use super::moving_parts::PULL_COLOR;
use crate::art::legend;
use crate::art::legend::LegendItem;
use crate::art::worlds::World;
use crate::gfx::{Font, Frame, Rect};
use crate::rules::brickout::round::{Goals, Round};
use crate::ui::{GAP, LINE, View};
use crate::words::minutes_and_seconds;

const LEGEND_ITEM_HEIGHT: i32 = 16;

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
    /// The bricks and bonuses that the card explains.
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

    /// Draws the intro card at the top of `space`, and shrinks `space` to the area below the card.
    pub fn draw_card(&self, frame: &mut Frame, space: &mut Rect, round: &Round, view: &View) {
        let theme = view.theme;
        // A card that explains new items or the pull has no room for the medal goals.
        let goals = (self.new_items.is_empty() && !self.teaches_pull).then(|| {
            let Goals { par_seconds, combo } = self.goals;
            format!(
                "Medals: clear in {}, a combo of {combo}, lose no life.",
                minutes_and_seconds(1000 * par_seconds)
            )
        });
        let lesson_lines = self
            .lesson
            .as_ref()
            .map_or(Vec::new(), |it| Font::BODY.wrap(it, space.width - 2 * GAP));
        let lines = (self.subtitle.iter().chain(&goals).count() + lesson_lines.len()) as i32
            + 2 * i32::from(self.teaches_pull);
        let height = LINE * lines + LEGEND_ITEM_HEIGHT * self.new_items.len() as i32 + GAP / 2;
        space.cut_top(GAP / 2);
        let plate = { *space }.cut_top(LINE + 3 * GAP / 2 + height);
        frame.tint(plate, theme.background, 0.7);
        frame.bevel(plate.inset(-1, 0), self.world.color.darker(0.5), self.world.color.darker(0.5));
        space.cut_top(2);
        let line = space.cut_top(LINE + GAP).inset(GAP, 0);
        let font = Font::LARGE.or_body_font(&self.title, line.width);
        font.centre(frame, line, theme.accent, &self.title);
        if let Some(subtitle) = &self.subtitle {
            Font::BODY.centre(frame, space.cut_top(LINE).inset(GAP, 0), theme.text, subtitle);
        }
        for line in lesson_lines {
            Font::BODY.centre(frame, space.cut_top(LINE), theme.good, line);
        }
        if let Some(goals) = goals {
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
            let line = space.cut_top(LEGEND_ITEM_HEIGHT).centred(legend::WIDTH, LEGEND_ITEM_HEIGHT);
            item.draw(frame, line, theme);
        }
        space.cut_top(GAP);
    }
}
