//! The status bars above and below the court. The bars show more when there are no side panels.

use super::combo::Combo;
use super::layout::CabinetLayout;
use super::perks::PerkDisplay;
use super::race::Race;
use super::stage::Stage;
use crate::art::level_art::GOLD;
use crate::art::medals::MedalState;
use crate::art::{level_art, medals, seats};
use crate::gfx::{Color, Font, Frame, Rect, Sprite};
use crate::i18n::{decimal, number, tr};
use crate::rules::brickout::level::{Bonus, Falling};
use crate::rules::brickout::perks::Build;
use crate::rules::brickout::round::{Medal, Round, Timer};
use crate::store::config::Access;
use crate::store::scores::name;
use crate::ui::{GAP, Theme, parts};
use crate::words::minutes_and_seconds;

/// The most lives drawn as separate hearts. More are shown as one heart and a number.
const MAX_HEARTS: u32 = 7;
const HEART_WIDTH: i32 = 13;
const ROCKET_GAUGE_WIDTH: i32 = 56;
const PAR_CLOCK_WIDTH: i32 = 32;
/// The width that an effect's timer needs in order to show its seconds too.
const TIMER_WITH_SECONDS_WIDTH: i32 = 52;
/// The par clock turns red when this many seconds are left.
const PAR_CLOCK_WARNING_SECONDS: u32 = 10;

/// A run's current points, and what they are compared with.
#[derive(Clone, Copy)]
pub struct Score<'a> {
    pub points: u64,
    pub best: Option<u64>,
    pub race: Option<&'a Race>,
}

impl Score<'_> {
    pub fn is_new_best(self) -> bool {
        self.best.is_some_and(|best| self.points > best)
    }
}

/// The data shown in the status bars and the side panels.
#[derive(Clone, Copy)]
pub struct Readouts<'a> {
    pub stage: &'a Stage,
    pub round: &'a Round,
    pub build: &'a Build,
    pub score: Score<'a>,
    pub perks: &'a PerkDisplay,
    pub combo: &'a Combo,
    pub access: &'a Access,
}

pub fn draw(
    frame: &mut Frame,
    layout: &CabinetLayout,
    has_panels: bool,
    readouts: Readouts,
    theme: &Theme,
) {
    let Readouts { stage, round, build, score, perks, combo, access } = readouts;
    let edge = if theme.has_scenery { stage.world.color.darker(0.45) } else { theme.line };
    for bar in [layout.above, layout.below] {
        frame.fill(bar, theme.background.mix(edge, 0.16));
    }
    parts::bevelled_block(frame, layout.rail, edge);
    frame.fill({ layout.rail }.cut_top(1), edge.lighter(0.3));
    if round.descent().is_some() && round.fight().is_none() {
        // Most of a tall wall is out of sight, so the rail shows how much of it is gone.
        let destroyed = f64::from(round.counts().destroyed);
        let fraction = destroyed / (destroyed + f64::from(round.bricks_left())).max(1.0);
        frame.fill(
            { layout.rail }.cut_left((f64::from(layout.rail.width) * fraction) as i32),
            theme.accent,
        );
    }
    frame.fill({ layout.below }.cut_top(1), edge.darker(0.4));

    let [mut lives, middle, mut right] =
        [0, 1, 2].map(|index| layout.above.inset(GAP, 0).column(index, 3, 0));
    if !has_panels && !build.perks().is_empty() {
        lives = lives.centred(lives.width - GAP, 26).moved(-GAP / 2, 0);
        perks.draw_row(frame, lives.cut_bottom(14), round, build, theme);
    }
    let player_color = stage.turn.map_or(theme.accent, |seat| theme.legible(seats::color(seat)));
    if let Some(seat) = stage.turn {
        lives = lives.centred(lives.width, 24);
        Font::LABEL.left(
            frame,
            lives.cut_top(11).moved(2, 0),
            player_color,
            &name::of_seat(seat).translated(),
        );
    }
    draw_lives(frame, lives, round.lives(), theme);
    Font::LARGE.centre(frame, middle.inset(-GAP, 0), player_color, &number(score.points));
    if !has_panels && (score.best.is_some() || score.race.is_some()) {
        right = right.centred(right.width, 22);
        draw_comparison(frame, right.cut_bottom(11), score, theme);
    }
    Font::LABEL.right(frame, right, theme.text, &stage.place.translated());

    let mut below = layout.below.inset(GAP, 0);
    draw_rocket_gauge(frame, below.cut_right(ROCKET_GAUGE_WIDTH), round, theme);
    below.cut_right(GAP);
    if !has_panels {
        let (time, color) = par_clock(stage, round, theme);
        medals::row(
            frame,
            below.cut_right(medals::ROW_WIDTH),
            |medal| medal_state(medal, stage, round),
            theme,
        );
        Font::LABEL.right(frame, below.cut_right(PAR_CLOCK_WIDTH).moved(-3, 0), color, &time);
        below.cut_right(GAP);
    }
    if build.extra_points(round) > 0 {
        let factor = 1.0 + f64::from(build.extra_points(round)) / 100.0;
        let text = format!("×{}", decimal(factor, 1).translated());
        Font::LABEL.right(frame, below.cut_right(36), theme.accent, &text);
    }
    let width_without_combo = below.width;
    combo.draw(frame, &mut below, theme, access);
    if has_panels || round.timers().is_empty() {
        let title = stage.title.translated();
        // The title gives way to the combo, unless both fit.
        if below.width == width_without_combo || Font::BODY.width(&title) <= below.width {
            Font::BODY.left(frame, below, theme.dim, &title);
        }
    } else {
        draw_timers(frame, below, round, theme);
    }
}

/// Draws how the score compares with a rival's or else with the best.
fn draw_comparison(frame: &mut Frame, line: Rect, score: Score, theme: &Theme) {
    match (score.race, score.best) {
        (Some(race), _) if race.rival_name().is_some() => race.draw_line(frame, line, theme),
        _ if score.is_new_best() => Font::LABEL.right(frame, line, theme.good, tr!("New best!")),
        (Some(race), _) if race.standing.lead.is_some() => race.draw_line(frame, line, theme),
        (_, Some(best)) => {
            Font::LABEL.right(frame, line, theme.dim, &tr!("Best {score}", score = best))
        }
        (_, None) => {}
    }
}

pub fn medal_state(medal: Medal, stage: &Stage, round: &Round) -> MedalState {
    let is_on_course = stage.goals.medals(round.counts()).has(medal);
    match medal {
        _ if round.has_ended() => MedalState::of(is_on_course && round.is_cleared()),
        Medal::Combo if is_on_course => MedalState::Won,
        Medal::Time | Medal::Flawless if !is_on_course => MedalState::Missed,
        _ => MedalState::InReach,
    }
}

/// The time that is left until par, and its colour.
pub fn par_clock(stage: &Stage, round: &Round, theme: &Theme) -> (String, Color) {
    let seconds = stage.goals.par_seconds.saturating_sub(round.counts().ms / 1000);
    let color = match seconds {
        0 => theme.dim,
        1..=PAR_CLOCK_WARNING_SECONDS => theme.bad,
        _ => theme.text,
    };
    (minutes_and_seconds(1000 * seconds), color)
}

pub fn draw_lives(frame: &mut Frame, mut area: Rect, lives: u32, theme: &Theme) {
    let shows_count = lives > MAX_HEARTS.min((area.width / HEART_WIDTH) as u32);
    for _ in 0..if shows_count { 1 } else { lives } {
        level_art::bonus_icon(Bonus::ExtraLife).draw(
            frame,
            area.cut_left(HEART_WIDTH).centre(),
            theme.bad,
        );
    }
    if shows_count {
        Font::LABEL.left(frame, area.moved(2, 0), theme.text, &format!("×{lives}"));
    }
}

/// Draws a bar for an effect's remaining time, and returns the remaining seconds as text.
pub fn draw_time_left(frame: &mut Frame, area: Rect, timer: &Timer, theme: &Theme) -> String {
    let color = theme.legible(level_art::bonus_color(timer.bonus, theme));
    let fraction = f64::from(timer.left_ms) / f64::from(timer.full_ms.max(1));
    parts::meter(frame, area, fraction, color, theme);
    timer.left_ms.div_ceil(1000).min(999).to_string()
}

fn draw_timers(frame: &mut Frame, mut bar: Rect, round: &Round, theme: &Theme) {
    let width = TIMER_WITH_SECONDS_WIDTH.min(bar.width / round.timers().len().max(1) as i32);
    for timer in round.timers() {
        let mut cell = bar.cut_left(width).centred(width, 19);
        let mut icon = cell.cut_left(Falling::WIDTH as i32);
        let seconds = draw_time_left(frame, icon.cut_bottom(3), timer, theme);
        level_art::bonus(frame, icon.moved(0, -1).centre(), timer.bonus, theme);
        if width == TIMER_WITH_SECONDS_WIDTH {
            Font::LABEL.left(frame, cell.moved(4, -2), theme.text, &seconds);
        }
    }
}

/// Draws the rocket salvos that are left or, if there are none, the progress to the next star.
fn draw_rocket_gauge(frame: &mut Frame, mut area: Rect, round: &Round, theme: &Theme) {
    let gold = theme.legible(GOLD);
    let star = if round.rockets().star.is_some() { gold } else { theme.line.mix(gold, 0.5) };
    if round.rockets().salvos == 0 {
        Sprite::icon("spark").draw(frame, area.cut_right(9).centre(), star);
        let meter = area.inset(3, 0).centred(area.width, 3);
        parts::meter(frame, meter, round.star_gauge(), star, theme);
    }
    for _ in 0..round.rockets().salvos.min(ROCKET_GAUGE_WIDTH as u32 / 9) {
        Sprite::icon("rocket").draw(frame, area.cut_right(9).centre(), gold);
    }
}
