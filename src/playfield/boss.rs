//! Draws a boss: its entrance, face, health bar, attacks and death.

use super::moving_parts::{ICE_COLOR, brick_area, court_area};
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::level_art::{FIRE, GOLD, brick_color};
use crate::art::{boss_art, pieces};
use crate::gfx::{Color, Font, Frame, Rect, Sprite};
use crate::rules::Random;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::Attack;
use crate::rules::brickout::round::{Event, Fight, Round, Strike};
use crate::store::config::Access;
use crate::ui::{GAP, Theme, parts};

const BOSS_ENTRANCE_MS: u32 = 900;
/// The length of the boss's death animation.
const BOSS_DEATH_MS: u32 = 960;
/// The time between blasts in the death animation.
const DEATH_BURST_INTERVAL_MS: u32 = 80;
/// How long an attack's projectile is in flight, at the end of the warning period.
const PROJECTILE_FLIGHT_MS: u32 = 420;
/// How long a boss flinches after a hit.
const FLINCH_MS: u32 = 120;
/// The shortest time between two flinches, which keeps the face from flickering under rapid hits.
const MIN_FLINCH_INTERVAL_MS: u32 = 400;

/// The timing of a boss's entrance, flinches and death.
pub struct BossAnimation {
    /// The time left in the entrance animation.
    entrance_left_ms: u32,
    /// The time since the death animation began.
    death_ms: u32,
    since_flinch_ms: u32,
}

pub fn attack_color(attack: Attack) -> Color {
    if attack == Attack::Stun { ICE_COLOR } else { Color(0xff5060) }
}

impl BossAnimation {
    pub fn new(has_entrance: bool) -> Self {
        let entrance_left_ms = if has_entrance { BOSS_ENTRANCE_MS } else { 0 };
        Self { entrance_left_ms, death_ms: 0, since_flinch_ms: MIN_FLINCH_INTERVAL_MS }
    }

    /// Advances the animation by one millisecond. Returns whether the boss just landed or a blast
    /// just went off.
    pub fn tick(&mut self, round: &Round, events: &[Event], effects: &mut Effects) -> bool {
        let Some((fight, face)) = round.fight().zip(round.weak_point()) else { return false };
        let face = pieces::pixels(face);
        self.since_flinch_ms = self.since_flinch_ms.saturating_add(1);
        if self.since_flinch_ms >= MIN_FLINCH_INTERVAL_MS && events.contains(&Event::BossHit) {
            self.since_flinch_ms = 0;
        }
        let has_landed = self.entrance_left_ms == 1;
        self.entrance_left_ms = self.entrance_left_ms.saturating_sub(1);
        if has_landed {
            effects.start_shake(1.0);
            effects.burst(face, BurstKind::Wave, BurstColor::Fixed(GOLD));
        }
        if fight.health > 0 || self.death_ms == BOSS_DEATH_MS {
            return has_landed;
        }
        self.death_ms += 1;
        if !self.death_ms.is_multiple_of(DEATH_BURST_INTERVAL_MS) {
            return false;
        }
        let mut random = Random::new(self.death_ms.into());
        let [right, down] = [face.width, face.height]
            .map(|length| (random.between(-0.5, 0.5) * f64::from(length)) as i32);
        effects.burst(
            face.centred(24, 24).moved(right, down),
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
            effects.burst(face.inset(-30, -30), BurstKind::Wave, BurstColor::Fixed(GOLD));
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

    pub fn draw(&self, frame: &mut Frame, round: &Round, theme: &Theme, access: &Access) {
        let Some((fight, face)) = round.fight().zip(round.weak_point()) else { return };
        let mut face = pieces::pixels(face);
        let floor = pieces::pixels(round.paddle(0).bounds()).bottom();
        for strike in &fight.strikes {
            draw_strike(frame, strike, face, floor);
        }
        let is_hurt = self.since_flinch_ms < FLINCH_MS || self.is_dying();
        if access.shake {
            let to_fall = (self.entrance_left_ms as f32 / BOSS_ENTRANCE_MS as f32).sqrt();
            let tremble = if self.since_flinch_ms % 40 < 20 { -2 } else { 2 };
            let is_shaking = is_hurt || !fight.strikes.is_empty();
            face = face.moved(
                if is_shaking { tremble } else { 0 },
                -(to_fall * face.bottom() as f32) as i32,
            );
        }
        let tint = match self.death_ms {
            0 if is_hurt && access.flashes => (Color::WHITE, 0.7),
            0 => (Color(0xff1818), 0.16 * fight.phase_index() as f32),
            ms => (GOLD, ms as f32 / BOSS_DEATH_MS as f32),
        };
        if self.death_ms < BOSS_DEATH_MS {
            boss_art::face(frame, face, fight.boss, tint);
        }
        draw_health(
            frame,
            fight,
            1.0 - self.entrance_left_ms as f32 / BOSS_ENTRANCE_MS as f32,
            theme,
        );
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
    let mut bar = court_area().cut_top(13);
    frame.fill(bar, theme.background);
    bar = bar.inset(GAP / 2, 3);
    let name = fight.boss.row().name;
    Font::LABEL.left(frame, bar.cut_left(Font::LABEL.width(name) + GAP), theme.text, name);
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

/// Draws an attack: its projectile, and a warning column that fills until the attack lands.
fn draw_strike(frame: &mut Frame, strike: &Strike, face: Rect, floor: i32) {
    let color = attack_color(strike.attack);
    let mut column = pieces::pixels(strike.bounds()).cut_top(floor).cut_bottom(120);
    frame.tint(column, color, 0.16);
    frame.outline(column, color.darker(0.3));
    Font::LARGE.centre(frame, column.cut_top(22), color, "!");
    let elapsed = Strike::WARNING_MS.saturating_sub(strike.left_ms) as i32;
    frame.tint(column.cut_bottom(column.height * elapsed / Strike::WARNING_MS as i32), color, 0.35);
    for (ago_ms, size) in [(60, 6), (30, 10), (0, 16)] {
        let Some(flown) = PROJECTILE_FLIGHT_MS.checked_sub(strike.left_ms + ago_ms) else {
            continue;
        };
        let between =
            |from: i32, to: i32| from + (to - from) * flown as i32 / PROJECTILE_FLIGHT_MS as i32;
        let place =
            (between(face.centre().x, strike.x as i32), between(face.bottom(), floor - 8)).into();
        frame.disc(Rect::around(place, size, size), color.darker(0.2));
        if ago_ms == 0 {
            Sprite::icon(if strike.attack == Attack::Stun { "f" } else { "-" }).draw(
                frame,
                place,
                Color::BLACK,
            );
        }
    }
}
