//! What is seen of a boss: its entrance, its face, its health, its attacks and its end.

use super::moving_parts::{ICE, brick_area, court_area};
use crate::art::effects::{BurstColor, BurstKind, Effects};
use crate::art::level_art::{FIRE, GOLD, brick_color};
use crate::art::{boss_art, pieces};
use crate::gfx::{Color, Font, Frame, Rect, Sprite};
use crate::rules::Random;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::Attack;
use crate::rules::brickout::round::{Fight, Round, Strike};
use crate::store::config::Access;
use crate::ui::{GAP, Theme, parts};

const ENTRANCE_MS: u32 = 900;
/// It comes apart for so long, with a blast at each step.
const DEATH_MS: u32 = 960;
const DEATH_STEP_MS: u32 = 80;
/// How long an attack flies at the end of its warning.
const FLIGHT_MS: u32 = 420;
/// It winces while its recovery has more than this left.
const WINCE_UNTIL_MS: u32 = 330;

/// The timing of a boss's entrance and death.
#[derive(Default)]
pub struct BossShow {
    /// Counts down.
    entrance_ms: u32,
    death_ms: u32,
}

pub fn attack_color(attack: Attack) -> Color {
    if attack == Attack::Stun { ICE } else { Color(0xff5060) }
}

impl BossShow {
    pub fn new(has_entrance: bool) -> Self {
        Self { entrance_ms: if has_entrance { ENTRANCE_MS } else { 0 }, death_ms: 0 }
    }

    /// Lets a millisecond pass. Returns whether something has just crashed or burst.
    pub fn tick(&mut self, round: &Round, effects: &mut Effects) -> bool {
        let Some((fight, face)) = round.fight().zip(round.weak_point()) else { return false };
        let (face, has_landed) = (pieces::pixels(face), self.entrance_ms == 1);
        self.entrance_ms = self.entrance_ms.saturating_sub(1);
        if has_landed {
            effects.start_shake(1.0);
            effects.burst(face, BurstKind::Wave, BurstColor::Fixed(GOLD));
        }
        if fight.health > 0 || self.death_ms == DEATH_MS {
            return has_landed;
        }
        self.death_ms += 1;
        if !self.death_ms.is_multiple_of(DEATH_STEP_MS) {
            return false;
        }
        let mut random = Random::new(self.death_ms.into());
        let [right, down] = [face.width, face.height]
            .map(|length| (random.between(-0.5, 0.5) * f64::from(length)) as i32);
        effects.burst(
            face.middle(24, 24).moved(right, down),
            BurstKind::Wave,
            BurstColor::Fixed(FIRE),
        );
        effects.start_shake(0.7);
        for (slot, brick) in
            round.bricks().filled().filter(|&(slot, _)| bursts_at(slot, round) == self.death_ms)
        {
            let color = if round.is_weak_point(slot) { GOLD } else { brick_color(brick) };
            effects.burst(brick_area(round, slot), BurstKind::Shatter, BurstColor::Fixed(color));
        }
        if self.death_ms == DEATH_MS {
            effects.burst(face.inset(-30, -30), BurstKind::Wave, BurstColor::Fixed(GOLD));
        }
        true
    }

    pub fn is_dying(&self) -> bool {
        (1..DEATH_MS).contains(&self.death_ms)
    }

    /// Whether the boss's death has taken this brick along yet.
    pub fn has_burst(&self, slot: Slot, round: &Round) -> bool {
        self.death_ms >= bursts_at(slot, round)
    }

    pub fn draw(&self, frame: &mut Frame, round: &Round, theme: &Theme, access: &Access) {
        let Some((fight, face)) = round.fight().zip(round.weak_point()) else { return };
        let mut face = pieces::pixels(face);
        let floor = pieces::pixels(round.paddle(0).bounds()).bottom();
        for strike in &fight.strikes {
            draw_strike(frame, strike, face, floor);
        }
        let is_hurt = fight.recovery_ms > WINCE_UNTIL_MS;
        if access.shake {
            let to_fall = (self.entrance_ms as f32 / ENTRANCE_MS as f32).sqrt();
            let tremble = (fight.recovery_ms + self.death_ms) as i32 / 20 % 2 * 4 - 2;
            let is_shaking = is_hurt || !fight.strikes.is_empty();
            face = face.moved(
                if is_shaking { tremble } else { 0 },
                -(to_fall * face.bottom() as f32) as i32,
            );
        }
        let tint = match self.death_ms {
            0 if is_hurt && access.flashes => (Color::WHITE, 0.7),
            0 => (Color(0xff1818), 0.16 * fight.phase_index() as f32),
            ms => (GOLD, ms as f32 / DEATH_MS as f32),
        };
        if self.death_ms < DEATH_MS {
            boss_art::face(frame, face, fight.boss, tint);
        }
        draw_health(frame, fight, 1.0 - self.entrance_ms as f32 / ENTRANCE_MS as f32, theme);
    }
}

/// The time in the boss's death at which a brick bursts. The weak point goes last.
fn bursts_at(slot: Slot, round: &Round) -> u32 {
    let steps = DEATH_MS / DEATH_STEP_MS;
    DEATH_STEP_MS
        * if round.is_weak_point(slot) { steps } else { 1 + (slot.row + slot.column) % (steps - 1) }
}

/// A segment for each point of health. The bar fills during the entrance.
fn draw_health(frame: &mut Frame, fight: &Fight, filled: f32, theme: &Theme) {
    let mut bar = court_area().cut_top(13);
    frame.tint(bar, theme.background, 0.75);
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

/// The column that an attack will land in, which fills as the time runs out, and the shot itself.
fn draw_strike(frame: &mut Frame, strike: &Strike, face: Rect, floor: i32) {
    let color = attack_color(strike.attack);
    let mut column = pieces::pixels(strike.bounds()).cut_top(floor).cut_bottom(120);
    frame.tint(column, color, 0.16);
    frame.outline(column, color.darker(0.3));
    Font::LARGE.centre(frame, column.cut_top(22), color, "!");
    let elapsed = Strike::WARNING_MS.saturating_sub(strike.left_ms) as i32;
    frame.tint(column.cut_bottom(column.height * elapsed / Strike::WARNING_MS as i32), color, 0.35);
    for (ago_ms, size) in [(60, 6), (30, 10), (0, 16)] {
        let Some(flown) = FLIGHT_MS.checked_sub(strike.left_ms + ago_ms) else { continue };
        let between = |from: i32, to: i32| from + (to - from) * flown as i32 / FLIGHT_MS as i32;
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
