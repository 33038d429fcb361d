//! The panels beside the court in a wide window. The left ones show the best score, medals and
//! perks; the right ones show the bricks left, the race and the active effects.

use super::hud;
use super::hud::{Readouts, Score};
use super::perks::{PERK_LINE_HEIGHT, shown_perks};
use super::race::RACE_PANEL_HEIGHT;
use super::stage::Stage;
use crate::art::{level_art, medals};
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{number, tr};
use crate::rules::brickout::level::Falling;
use crate::rules::brickout::round::{Medal, Round};
use crate::ui::{GAP, LINE, Theme, parts};

const PANEL_HEADING_HEIGHT: i32 = 17;
const LARGE_NUMBER_HEIGHT: i32 = 24;
const MEDAL_GOAL_ROW_HEIGHT: i32 = 30;
const EFFECT_ROW_HEIGHT: i32 = 22;

/// A column of panels, filled from the top.
struct Column<'a> {
    free_area: Rect,
    color: Color,
    theme: &'a Theme,
}

impl Column<'_> {
    /// Draws the next panel's frame and heading, and returns the area for its content.
    fn panel(&mut self, frame: &mut Frame, heading: &str, height: i32) -> Rect {
        let mut area = self.free_area.cut_top(PANEL_HEADING_HEIGHT + height + GAP);
        self.free_area.cut_top(GAP);
        frame.tint(area.moved(3, 3), Color::BLACK, 0.35);
        frame.tint(area, self.theme.background, 0.88);
        frame.outline(area, self.color.darker(0.45));
        let top = area.cut_top(PANEL_HEADING_HEIGHT);
        frame.fill(top, self.color.darker(0.45));
        frame.bevel(top, self.color.darker(0.15), self.color.darker(0.65));
        Font::LABEL.centre(frame, top, Color::WHITE, heading);
        area.inset(GAP - 2, GAP / 2)
    }
}

pub fn draw(frame: &mut Frame, [left, right]: [Rect; 2], readouts: Readouts, theme: &Theme) {
    let Readouts { stage, round, build, score, perks, .. } = readouts;
    let color = if theme.has_scenery { stage.world.color } else { theme.dim };
    let [mut left, mut right] = [left, right].map(|free_area| Column { free_area, color, theme });
    // A race is target enough for a player who has no record yet.
    if score.best.is_some() || score.race.is_none() {
        draw_best(frame, &mut left, score);
    }
    let area = left.panel(frame, tr!("Medals"), 3 * MEDAL_GOAL_ROW_HEIGHT);
    draw_goals(frame, area, stage, round, theme);
    if !build.perks().is_empty() {
        let area =
            left.panel(frame, tr!("Perks"), PERK_LINE_HEIGHT * shown_perks(build).len() as i32);
        perks.draw_list(frame, area, round, build, theme);
    }
    let mut area = right.panel(frame, stage.world.name.translated(), LARGE_NUMBER_HEIGHT);
    let (label, remaining) = round
        .fight()
        .map_or((tr!("Bricks"), round.bricks_left()), |it| (tr!("Hits to go"), it.health));
    Font::LARGE.take_right(frame, &mut area, GAP / 2, theme.text, &remaining.to_string());
    Font::LABEL.left(frame, area, theme.dim, label);
    if let Some(race) = score.race {
        let area = right.panel(frame, race.panel_heading(), RACE_PANEL_HEIGHT);
        race.draw_panel(frame, area, theme);
    }
    let height = EFFECT_ROW_HEIGHT * round.timers().len().max(1) as i32;
    let area = right.panel(frame, tr!("Effects"), height);
    draw_effects(frame, area, round, theme);
}

fn draw_best(frame: &mut Frame, column: &mut Column, score: Score) {
    let theme = column.theme;
    let heading = match score.race {
        _ if score.is_new_best() => tr!("New best!"),
        Some(_) => tr!("Your record"),
        None => tr!("Score to beat"),
    };
    let mut area = column.panel(frame, heading, LARGE_NUMBER_HEIGHT);
    let Some(best) = score.best else {
        return Font::BODY.centre(frame, area, theme.dim, tr!("Set the first!"));
    };
    parts::meter(
        frame,
        area.cut_bottom(3),
        score.points as f64 / best.max(1) as f64,
        theme.good,
        theme,
    );
    let color = if score.is_new_best() { theme.good } else { theme.text };
    Font::LARGE.centre(frame, area.moved(0, -1), color, &number(best.max(score.points)));
}

fn draw_goals(frame: &mut Frame, mut area: Rect, stage: &Stage, round: &Round, theme: &Theme) {
    let counts = round.counts();
    let won = stage.goals.medals(counts);
    for medal in Medal::ALL {
        let (name, (state, color)) = match medal {
            Medal::Time if won.time => (tr!("Beat the clock"), hud::par_clock(stage, round, theme)),
            Medal::Time => (tr!("Beat the clock"), (tr!("Missed").into(), theme.dim)),
            Medal::Combo if won.combo => {
                (tr!("Make a combo"), (format!("{}!", counts.best_combo), theme.good))
            }
            Medal::Combo => (
                tr!("Make a combo"),
                (format!("{}/{}", counts.best_combo, stage.goals.combo), theme.text),
            ),
            Medal::Flawless if won.flawless => {
                (tr!("Lose no life"), (tr!("None lost").into(), theme.text))
            }
            Medal::Flawless => (tr!("Lose no life"), (tr!("Missed").into(), theme.dim)),
        };
        let mut line = area.cut_top(MEDAL_GOAL_ROW_HEIGHT);
        medals::large(
            frame,
            line.cut_left(17).moved(0, -1).centre(),
            medal,
            hud::medal_state(medal, stage, round),
            theme,
        );
        line.cut_left(GAP - 2);
        let mut text_area = line.inset(0, 2);
        Font::BODY.left(frame, text_area.cut_top(LINE), theme.dim, name);
        Font::LABEL.left(frame, text_area, color, &state);
    }
}

fn draw_effects(frame: &mut Frame, mut area: Rect, round: &Round, theme: &Theme) {
    if round.timers().is_empty() {
        Font::BODY.centre(frame, area, theme.dim, tr!("Catch a bonus"));
    }
    for timer in round.timers() {
        let mut line = area.cut_top(EFFECT_ROW_HEIGHT).inset(0, 3);
        level_art::bonus(frame, line.cut_left(Falling::WIDTH as i32).centre(), timer.bonus, theme);
        line.cut_left(GAP - 2);
        let seconds = hud::draw_time_left(frame, line.cut_bottom(3), timer, theme);
        Font::LABEL.take_right(frame, &mut line, 2, theme.dim, &seconds);
        Font::LABEL.left(frame, line, theme.text, &timer.bonus.name().translated());
    }
}
