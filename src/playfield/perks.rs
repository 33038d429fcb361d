//! Draws the player's perks: tiles that light up when a perk triggers, lightning bolts and beams.

use crate::art::level_art::ENERGY;
use crate::art::{Expiring, perk_art, pieces};
use crate::gfx::{Font, Frame, Rect};
use crate::rules::Random;
use crate::rules::brickout::perks::{Build, Perk, TakenPerk};
use crate::rules::brickout::round::{Event, Round};
use crate::rules::brickout::{Bounds, Vec2};
use crate::ui::{GAP, Theme, parts};

/// How long a perk's tile stays lit. Long enough to stay under three flashes a second.
const TILE_HIGHLIGHT_MS: u32 = 400;
const LIGHTNING_VISIBLE_MS: u32 = 180;
const BEAM_VISIBLE_MS: u32 = 260;
const MAX_LIGHTNING_BOLTS: usize = 12;
const PERK_TILE_SIZE: i32 = 11;
pub const PERK_LINE_HEIGHT: i32 = 16;

/// The recently triggered perks, bolts and beams.
#[derive(Default)]
pub struct PerkDisplay {
    lit: Expiring<&'static str, TILE_HIGHLIGHT_MS>,
    bolts: Expiring<[Vec2; 2], LIGHTNING_VISIBLE_MS>,
    beams: Expiring<Bounds, BEAM_VISIBLE_MS>,
}

/// The perks that get a tile: the paddle, and what each slot holds.
pub fn shown_perks(build: &Build) -> Vec<&TakenPerk> {
    build.paddle().into_iter().chain(build.slots()).collect()
}

impl PerkDisplay {
    pub fn tick(&mut self, round: &Round, events: &[Event]) {
        self.lit.tick();
        self.bolts.tick();
        self.beams.tick();
        for event in events {
            match *event {
                Event::PerkWorked(perk) => {
                    self.lit.take(|&lit| lit == perk);
                    self.lit.push(perk);
                }
                Event::Swept(beam) => self.beams.push(beam),
                Event::Zapped(from, to) if self.bolts.iter().len() < MAX_LIGHTNING_BOLTS => {
                    self.bolts.push([from, round.brick_bounds(to).centre()]);
                }
                _ => {}
            }
        }
    }

    pub fn draw_bolts_and_beams(&self, frame: &mut Frame) {
        for (&beam, age_ms) in self.beams.iter() {
            let left_ms = BEAM_VISIBLE_MS - age_ms;
            let area = pieces::pixels(beam);
            let thickness = (area.height as u32 * left_ms).div_ceil(BEAM_VISIBLE_MS) as i32;
            frame.tint(area.centred(area.width, thickness), ENERGY, 0.6);
            frame.fill(area.centred(area.width, 1), ENERGY.lighter(0.6));
        }
        for (&[from, to], age_ms) in self.bolts.iter() {
            let left_ms = LIGHTNING_VISIBLE_MS - age_ms;
            let steps = ((to - from).length() / 3.0) as u32 + 1;
            let mut random = Random::new(from.x as u64);
            let mut jitter = 0.0;
            for step in 0..=steps {
                jitter = 0.7 * jitter + random.between(-2.5, 2.5);
                let place = from.towards(to, f64::from(step) / f64::from(steps))
                    + Vec2::new(jitter, -jitter);
                frame.tint(
                    pieces::pixels(Bounds::around(place, 3.0, 3.0)),
                    ENERGY,
                    1.5 * left_ms as f32 / LIGHTNING_VISIBLE_MS as f32,
                );
            }
        }
    }

    fn draw_tile(&self, frame: &mut Frame, square: Rect, perk: Perk) {
        let has_worked = |perk: Perk| self.lit.contains(&perk.id());
        perk_art::tile_with_light(
            frame,
            square,
            perk,
            has_worked(perk) || perk.parts().any(has_worked),
        );
    }

    /// Draws the perks' tiles in a row, each above its gauge. Tiles overlap if space is short.
    pub fn draw_row(
        &self,
        frame: &mut Frame,
        area: Rect,
        round: &Round,
        build: &Build,
        theme: &Theme,
    ) {
        let perks = shown_perks(build);
        let step = (PERK_TILE_SIZE + 1).min(area.width / perks.len().max(1) as i32);
        for (index, taken) in (0..).zip(perks) {
            let square = Rect::new(area.x + index * step, area.y, PERK_TILE_SIZE, PERK_TILE_SIZE);
            self.draw_tile(frame, square, taken.perk);
            if let Some(gauge) = taken.gauge(round) {
                parts::meter(
                    frame,
                    Rect { y: square.bottom() + 1, height: 2, ..square },
                    gauge,
                    theme.text,
                    theme,
                );
            }
        }
    }

    /// Draws one line for each perk, with its name and its gauge.
    pub fn draw_list(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        round: &Round,
        build: &Build,
        theme: &Theme,
    ) {
        for taken in shown_perks(build).into_iter().take((area.height / PERK_LINE_HEIGHT) as usize)
        {
            let perk = taken.perk;
            let mut line = area.cut_top(PERK_LINE_HEIGHT);
            self.draw_tile(
                frame,
                line.cut_left(PERK_TILE_SIZE).centred(PERK_TILE_SIZE, PERK_TILE_SIZE),
                perk,
            );
            line.cut_left(GAP - 2);
            if let Some(gauge) = taken.gauge(round) {
                parts::meter(
                    frame,
                    line.cut_right(24).centred(24, 3),
                    gauge,
                    perk_art::color(perk),
                    theme,
                );
            }
            Font::LABEL.left(frame, line, theme.text, &perk_art::name(perk, taken.level));
        }
    }
}
