//! Draws a boss: its entrance, body, health bar, wind-up and death.

use super::moving_parts::{brick_area, court_area};
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::level_art::{FIRE, GOLD, brick_color};
use crate::art::{blow_art, boss_art, pieces};
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::tr;
use crate::rules::Random;
use crate::rules::brickout::Slot;
use crate::rules::brickout::round::{Event, Fight, Round, WindUp};
use crate::store::config::Access;
use crate::ui::{GAP, Theme, parts};

const ANGER_COLOR: Color = Color(0xff1818);
const HEALTH_BAR_HEIGHT: i32 = 13;
const WIND_UP_BAR_HEIGHT: i32 = 17;
/// The height at the top of the court that a boss's two bars cover.
pub const BOSS_BARS_HEIGHT: i32 = HEALTH_BAR_HEIGHT + WIND_UP_BAR_HEIGHT;
const BOSS_ENTRANCE_MS: u32 = 900;
/// The length of the boss's death animation.
const BOSS_DEATH_MS: u32 = 960;
/// The time between blasts in the death animation.
const DEATH_BURST_INTERVAL_MS: u32 = 80;
/// How long a boss flinches after a hit.
const FLINCH_MS: u32 = 120;
/// The shortest time between two flinches, which keeps the body from flickering under rapid hits.
const MIN_FLINCH_INTERVAL_MS: u32 = 400;

/// The timing of a boss's entrance, flinches and death.
pub struct BossAnimation {
    /// The time left in the entrance animation.
    entrance_left_ms: u32,
    /// The time since the death animation began.
    death_ms: u32,
    since_flinch_ms: u32,
}

impl BossAnimation {
    pub fn new(has_entrance: bool) -> Self {
        let entrance_left_ms = if has_entrance { BOSS_ENTRANCE_MS } else { 0 };
        Self { entrance_left_ms, death_ms: 0, since_flinch_ms: MIN_FLINCH_INTERVAL_MS }
    }

    /// Advances the animation by one millisecond. Returns whether the boss just landed or a blast
    /// just went off.
    pub fn tick(&mut self, round: &Round, events: &[Event], effects: &mut Effects) -> bool {
        let Some((fight, body)) = round.fight().zip(round.weak_point()) else { return false };
        let body = pieces::pixels(body);
        self.since_flinch_ms = self.since_flinch_ms.saturating_add(1);
        if self.since_flinch_ms >= MIN_FLINCH_INTERVAL_MS && events.contains(&Event::BossHit) {
            self.since_flinch_ms = 0;
        }
        let has_landed = self.entrance_left_ms == 1;
        self.entrance_left_ms = self.entrance_left_ms.saturating_sub(1);
        if has_landed {
            effects.start_shake(1.0);
            effects.burst(body, BurstKind::Wave, BurstColor::Fixed(GOLD));
        }
        if fight.health > 0 || self.death_ms == BOSS_DEATH_MS {
            return has_landed;
        }
        self.death_ms += 1;
        if !self.death_ms.is_multiple_of(DEATH_BURST_INTERVAL_MS) {
            return false;
        }
        let mut random = Random::new(self.death_ms.into());
        let [right, down] = [body.width, body.height]
            .map(|length| (random.between(-0.5, 0.5) * f64::from(length)) as i32);
        effects.burst(
            body.centred(24, 24).moved(right, down),
            BurstKind::Wave,
            BurstColor::Fixed(FIRE),
        );
        effects.start_shake(0.7);
        for (slot, brick) in
            round.bricks().filled().filter(|&(slot, _)| burst_time_ms(slot, round) == self.death_ms)
        {
            let color = if round.is_weak_point(slot) { GOLD } else { brick_color(brick) };
            effects.burst(brick_area(round, slot), BurstKind::Shatter, BurstColor::Fixed(color));
        }
        if self.death_ms == BOSS_DEATH_MS {
            effects.burst(body.inset(-30, -30), BurstKind::Wave, BurstColor::Fixed(GOLD));
        }
        true
    }

    pub fn is_dying(&self) -> bool {
        (1..BOSS_DEATH_MS).contains(&self.death_ms)
    }

    /// Whether the death animation has already destroyed the brick in `slot`.
    pub fn has_burst(&self, slot: Slot, round: &Round) -> bool {
        self.death_ms >= burst_time_ms(slot, round)
    }

    pub fn draw(&self, frame: &mut Frame, round: &Round, access: &Access) {
        let Some((fight, body)) = round.fight().zip(round.weak_point()) else { return };
        let mut body = pieces::pixels(body);
        let is_hurt = self.since_flinch_ms < FLINCH_MS || self.is_dying();
        if access.shake {
            let to_fall = (self.entrance_left_ms as f32 / BOSS_ENTRANCE_MS as f32).sqrt();
            let tremble = if self.since_flinch_ms % 40 < 20 { -2 } else { 2 };
            let is_shaking = is_hurt || !fight.strikes.is_empty();
            body = body.moved(
                if is_shaking { tremble } else { 0 },
                -(to_fall * body.bottom() as f32) as i32,
            );
        }
        let tint = match self.death_ms {
            0 if is_hurt && access.flashes => (Color::WHITE, 0.7),
            0 => (ANGER_COLOR, 0.08 * fight.phase_index() as f32 + 0.3 * wind_up_progress(fight)),
            ms => (GOLD, ms as f32 / BOSS_DEATH_MS as f32),
        };
        if self.death_ms < BOSS_DEATH_MS {
            boss_art::body(frame, body, fight.boss, tint);
        }
    }

    /// Draws the health bar and the wind-up.
    pub fn draw_bars(&self, frame: &mut Frame, round: &Round, theme: &Theme) {
        let Some(fight) = round.fight() else { return };
        if fight.health > 0 {
            draw_wind_up(frame, fight, theme);
        }
        let filled = 1.0 - self.entrance_left_ms as f32 / BOSS_ENTRANCE_MS as f32;
        draw_health(frame, fight, filled, theme);
    }
}

/// The time in the boss's death at which a brick bursts. The weak point goes last.
fn burst_time_ms(slot: Slot, round: &Round) -> u32 {
    let steps = BOSS_DEATH_MS / DEATH_BURST_INTERVAL_MS;
    DEATH_BURST_INTERVAL_MS
        * if round.is_weak_point(slot) { steps } else { 1 + (slot.row + slot.column) % (steps - 1) }
}

/// Draws the boss's health bar, one segment for each point. `filled` rises from 0 to 1 during the
/// entrance.
fn draw_health(frame: &mut Frame, fight: &Fight, filled: f32, theme: &Theme) {
    let mut bar = court_area().cut_top(HEALTH_BAR_HEIGHT);
    frame.fill(bar, theme.background);
    bar = bar.inset(GAP / 2, 3);
    let name = fight.boss.row().name;
    Font::LABEL.take_left(frame, &mut bar, GAP, theme.text, name.translated());
    let count = (fight.full_health as usize).min(bar.width as usize / 3);
    let health =
        (fight.health as f32 * filled * count as f32 / fight.full_health as f32).ceil() as usize;
    for index in 0..count {
        parts::bevelled_block(
            frame,
            bar.column(index, count, 1),
            if index < health { theme.bad } else { theme.panel },
        );
    }
}

/// How far the boss has wound up for its blow, from 0 to 1.
fn wind_up_progress(fight: &Fight) -> f32 {
    let Some(wind_up) = fight.wind_up else { return 0.0 };
    wind_up.left_ms().map_or(0.0, |ms| 1.0 - ms as f32 / wind_up.duration_ms as f32)
}

/// Draws the bar under the health bar that counts down to the boss's blow, with a pip for each hit
/// that it takes to stop it.
fn draw_wind_up(frame: &mut Frame, fight: &Fight, theme: &Theme) {
    let Some(wind_up) = fight.wind_up else { return };
    let Some(left_ms) = wind_up.left_ms() else { return };
    let progress = wind_up_progress(fight);
    let bar = court_area().moved(0, HEALTH_BAR_HEIGHT).cut_top(WIND_UP_BAR_HEIGHT);
    frame.fill(bar, theme.bad.darker(0.8));
    frame.fill(Rect { width: (bar.width as f32 * progress) as i32, ..bar }, theme.bad.darker(0.4));
    frame.outline(bar, theme.bad);
    let mut line = bar.inset(GAP / 2, 3);
    let countdown =
        tr!("{blow} in {seconds}", blow = fight.boss.row().blow, seconds = left_ms.div_ceil(1000));
    Font::LABEL.take_left(frame, &mut line, GAP, Color::WHITE, &countdown);
    let pips = line.cut_right(9 * WindUp::DAMAGE_TO_STOP as i32);
    for index in 0..WindUp::DAMAGE_TO_STOP {
        let pip = pips.column(index as usize, WindUp::DAMAGE_TO_STOP as usize, 2);
        frame.fill(pip, if index < wind_up.damage { GOLD } else { Color::BLACK });
        frame.outline(pip, GOLD);
    }
    line.cut_right(GAP);
    Font::LABEL.right(frame, line, GOLD, tr!("Hit back, or lose a life"));
}

/// Draws the blow that a boss is winding up for, behind everything that moves.
pub fn draw_blow(frame: &mut Frame, round: &Round, access: &Access) {
    let Some(fight) = round.fight().filter(|fight| wind_up_progress(fight) > 0.0) else { return };
    let ms = if access.shake { round.counts().ms } else { 0 };
    blow_art::draw(frame, court_area(), fight.boss, wind_up_progress(fight), ms);
}
