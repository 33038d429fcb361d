//! The screen that shows two perks becoming a fusion.

use std::f32::consts::TAU;

use crate::art::perk_art::{self, FUSION_COLOR};
use crate::audio::Sound;
use crate::gfx::{Align, Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg, tr};
use crate::input::{Action, Input};
use crate::rules::brickout::perks::Perk;
use crate::ui::{
    BotAnswer, Context, DialogPanel, GAP, LINE, Screen, ScreenFlags, Transition, View, page,
};

/// The two parts fly together for this long, and the sparks then fly for this long.
const PARTS_APPROACH_MS: u32 = 600;
const FUSION_SPARKS_MS: u32 = 900;
const AUTOPLAY_DELAY_MS: u32 = 3000;
const ANIMATION_HEIGHT: i32 = 104;
const FUSION_NAME_HEIGHT: i32 = 30;
const CONTENT_HEIGHT: i32 = ANIMATION_HEIGHT + FUSION_NAME_HEIGHT + 5 * LINE + GAP;
const PART_TILE_SIZE: i32 = 36;
const FUSION_TILE_SIZE: i32 = 66;
/// How far from the middle each part starts, in pixels.
const PART_START_DISTANCE: f32 = 120.0;
const SPARK_RAY_COUNT: u32 = 16;

/// The celebration of a fusion.
pub struct FusionScreen {
    fusion: Perk,
    panel: DialogPanel,
    elapsed_ms: u32,
}

/// The names of a fusion's two parts, such as "Spark + Hail".
pub fn recipe_of(fusion: Perk) -> Message {
    let names = fusion.parts().map(|part| part.name().into());
    Phrase::untranslated("{a} + {b}").with(Vec::from_iter(["a", "b"].into_iter().zip(names)))
}

impl FusionScreen {
    pub fn new(fusion: Perk) -> Self {
        Self {
            fusion,
            panel: DialogPanel::plain(msg!("Fusion!"), recipe_of(fusion)).wide(),
            elapsed_ms: 0,
        }
    }

    fn draw_parts_approaching(&self, frame: &mut Frame, area: Rect) {
        let progress = self.elapsed_ms as f32 / PARTS_APPROACH_MS as f32;
        let distance = (PART_START_DISTANCE * (1.0 - progress.powi(3))) as i32;
        for (part, side) in self.fusion.parts().zip([-1, 1]) {
            let square = area.centred(PART_TILE_SIZE, PART_TILE_SIZE).moved(side * distance, 0);
            perk_art::tile(frame, square, part);
        }
    }

    /// Draws the fusion's tile in a crown of rays, which shoot outwards and then stay.
    fn draw_fusion(&self, frame: &mut Frame, area: Rect) {
        let progress = (self.elapsed_ms - PARTS_APPROACH_MS).min(FUSION_SPARKS_MS) as f32
            / FUSION_SPARKS_MS as f32;
        let spread = 1.0 - (1.0 - progress).powi(3);
        for ray in 0..SPARK_RAY_COUNT {
            let (sine, cosine) = (TAU * ray as f32 / SPARK_RAY_COUNT as f32).sin_cos();
            for (step, size) in [(0.7, 6), (0.85, 4), (1.0, 2)] {
                let reach = step * spread * if ray % 2 == 0 { 1.0 } else { 0.8 };
                let spark = area.centred(size, size);
                let (x, y) = (cosine * reach * 110.0, sine * reach * 56.0);
                frame.fill(spark.moved(x as i32, y as i32), FUSION_COLOR);
            }
        }
        let ring_size = (300.0 * spread) as i32;
        let ring = Rect::around(area.centre(), ring_size, ring_size);
        frame.ring(ring, 8, FUSION_COLOR, 1.0 - progress);
        let square = area.centred(FUSION_TILE_SIZE, FUSION_TILE_SIZE);
        perk_art::tile(frame, square, self.fusion);
    }
}

impl Screen for FusionScreen {
    fn id(&self) -> &'static str {
        "Fusion"
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        let is_dismissed = input.is_confirm() || *input == Input::Action(Action::Back);
        if is_dismissed && self.elapsed_ms >= PARTS_APPROACH_MS {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if self.elapsed_ms == 0 {
            cx.play(Sound::Fusion);
        }
        self.elapsed_ms = self.elapsed_ms.saturating_add(1);
        Transition::Stay
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer { delay_ms: AUTOPLAY_DELAY_MS, transition: Transition::Pop })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let mut area =
            self.panel.draw(frame, view, CONTENT_HEIGHT, &[(Action::Confirm, tr!("go on"))]);
        let animation = area.cut_top(ANIMATION_HEIGHT);
        if self.elapsed_ms < PARTS_APPROACH_MS {
            return self.draw_parts_approaching(frame, animation);
        }
        self.draw_fusion(frame, animation);
        area.cut_top(GAP);
        let name_color = theme.legible(FUSION_COLOR);
        page::heading(
            frame,
            area.cut_top(FUSION_NAME_HEIGHT),
            Font::Display(3),
            name_color,
            self.fusion.name().translated(),
        );
        let note = tr!("Both perks keep working, and now share one slot.");
        let note_area = area.cut_bottom(page::paragraph_height(note, area.width));
        page::paragraph(frame, note_area, Align::Centre, theme.dim, note);
        page::paragraph(frame, area, Align::Centre, theme.text, &self.fusion.text(1).translated());
    }

    fn flags(&self) -> ScreenFlags {
        let is_animating = self.elapsed_ms < PARTS_APPROACH_MS + FUSION_SPARKS_MS;
        ScreenFlags { overlay: true, is_animating, ..ScreenFlags::default() }
    }
}
