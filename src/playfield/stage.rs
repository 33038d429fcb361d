//! A mode's description of a round, and the intro card shown before the first serve.

use super::moving_parts::PULL_COLOR;
use crate::art::legend;
use crate::art::legend::LegendItem;
use crate::art::worlds::World;
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg, tr};
use crate::rules::brickout::level::COURT;
use crate::rules::brickout::round::{Goals, Round};
use crate::ui::{GAP, LINE, View};
use crate::words::minutes_and_seconds;

/// An author's name may be very long, so no text on the card gets more lines than this.
const MAX_LINES_PER_PARAGRAPH: usize = 3;

/// The world, labels and medal goals of one round.
pub struct Stage {
    pub world: &'static World,

    /// The label for the player's position in the run, such as "Level 3/35".
    pub place: Message,
    pub title: Message,
    /// A line under the title on the card, such as the author.
    pub subtitle: Option<Message>,
    /// Advice for the start of a run, which the card shows under the subtitle.
    pub lesson: Option<Message>,
    /// Whether the intro card explains how to pull the ball towards the paddle.
    pub teaches_pull: bool,
    /// The mechanics, bricks and bonuses that the card explains.
    pub new_items: Vec<LegendItem>,
    pub goals: Goals,
    /// The seat of the current player, if several players take turns.
    pub turn: Option<usize>,
    /// The hint text for the pause button, such as "pause".
    pub pause_hint: Phrase,
}

impl Stage {
    /// The seat of the player who steers this paddle. `None` for someone who plays alone.
    pub fn seat_of(&self, paddle: usize, round: &Round) -> Option<usize> {
        if round.is_coop() { Some(paddle) } else { self.turn }
    }

    /// The line about the medals. A card that explains something else has no room for it.
    fn goals_line(&self) -> Option<Message> {
        let Goals { par_seconds, combo } = self.goals;
        let par = minutes_and_seconds(1000 * par_seconds);
        (self.new_items.is_empty() && !self.teaches_pull && self.lesson.is_none())
            .then(|| msg!("Medals: clear in {par}, a combo of {combo}, lose no life.", par, combo))
    }

    /// The lines under the card's title, each short enough to fit.
    fn lines(&self, round: &Round, race_lines: &[(Message, Color)], view: &View) -> Vec<CardLine> {
        let theme = view.theme;
        let mut paragraphs = Vec::from_iter(self.subtitle.clone().map(|it| (it, theme.text)));
        paragraphs.extend_from_slice(race_lines);
        paragraphs.extend(self.lesson.clone().map(|lesson| (lesson, theme.good)));
        paragraphs.extend(self.goals_line().map(|goals| (goals, theme.dim)));
        let mut lines = Vec::new();
        for (paragraph, color) in paragraphs {
            lines.extend(wrapped(Font::BODY, color, &paragraph.translated()));
        }
        if self.teaches_pull {
            let hold = match self.seat_of(0, round) {
                Some(_) => tr!("Hold your button to pull the ball").into(),
                None => tr!(
                    "Hold {button} to pull the ball",
                    button = view.controls.serve_name_for_hold_hint(),
                ),
            };
            lines.extend(wrapped(Font::LABEL, theme.legible(PULL_COLOR), &hold));
            let effect = tr!("It bends towards the paddle. Bricks refill the gauge.");
            lines.extend(wrapped(Font::BODY, theme.text, effect));
        }
        lines
    }

    fn legend_line_height(&self) -> i32 {
        self.new_items.iter().map(|item| item.height()).max().unwrap_or(0)
    }

    /// The height of the intro card, with its margins.
    pub fn card_height(&self, round: &Round, race_lines: &[(Message, Color)], view: &View) -> i32 {
        let line_count = 1 + self.lines(round, race_lines, view).len() as i32;
        LINE * line_count + self.legend_line_height() * self.new_items.len() as i32 + 5 * GAP / 2
    }

    pub fn draw_card(
        &self,
        frame: &mut Frame,
        mut space: Rect,
        round: &Round,
        race_lines: &[(Message, Color)],
        view: &View,
    ) {
        let theme = view.theme;
        space.cut_top(GAP / 2);
        let plate = space;
        frame.tint(plate, theme.background, 0.88);
        frame.bevel(plate.inset(-1, 0), self.world.color.darker(0.5), self.world.color.darker(0.5));
        space.cut_top(2);
        let line = space.cut_top(LINE + GAP).inset(GAP, 0);
        let title = self.title.translated();
        Font::LARGE.or_body_font(&title, line.width).centre(frame, line, theme.accent, &title);
        for (font, color, text) in self.lines(round, race_lines, view) {
            font.centre(frame, space.cut_top(LINE), color, &text);
        }
        legend::draw(frame, space, &self.new_items, self.legend_line_height(), theme);
    }
}

type CardLine = (Font, Color, String);

fn wrapped(font: Font, color: Color, text: &str) -> Vec<CardLine> {
    let lines = font.wrap_into(text, COURT.width as i32 - 2 * GAP, MAX_LINES_PER_PARAGRAPH);
    lines.into_iter().map(|line| (font, color, line.into())).collect()
}
