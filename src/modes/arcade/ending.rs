//! The ending screen of a set: fireworks, the score and scrolling thumbnails of the levels.

use super::text::run_summary;
use crate::art::level_art;
use crate::art::worlds::World;
use crate::audio::{Cue, Sound, Track};
use crate::gfx::{Align, Font, Frame, Point, Rect};
use crate::i18n::{Phrase, msg, number, tr};
use crate::input::{Action, Input};
use crate::menus::title_of;
use crate::modes::Run;
use crate::rules::Random;
use crate::rules::brickout::arcade::PlayerRun;
use crate::ui::{
    BotAnswer, Context, GAP, LINE, Music, Screen, ScreenFlags, Theme, Transition, View, page, parts,
};

const CAMPAIGN_ENDING_TEXT: Phrase = msg!(
    "The Brick King is down, and not one wall is left standing in his realm. Take a bow. Then try \
     a harder difficulty, or other people's levels under More sets."
);
/// The time between fireworks, long enough to stay under three flashes a second.
const FIREWORK_INTERVAL_MS: u32 = 450;
const FIREWORK_LIFETIME_MS: u32 = 1700;
const SPARKS_PER_FIREWORK: u32 = 36;
/// After this many fireworks, the rest are silent.
const AUDIBLE_FIREWORKS: u32 = 8;
const THUMBNAIL_WIDTH: i32 = 116;
const SCROLL_MS_PER_PIXEL: u32 = 16;
/// How long the ending stays on screen during autoplay.
const AUTOPLAY_DELAY_MS: u32 = 8000;

/// The screen after a set's last level.
pub struct Ending {
    run: PlayerRun,
    elapsed_ms: u32,
}

impl Ending {
    pub fn new(run: PlayerRun) -> Self {
        Self { run, elapsed_ms: 0 }
    }

    /// Scrolls the levels from right to left. If they all fit, they stand still in the middle.
    fn draw_level_thumbnails(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let levels = &self.run.set().levels;
        let strip_width = THUMBNAIL_WIDTH * levels.len() as i32;
        let (scroll_offset, visible_count) = if strip_width > area.width {
            ((self.elapsed_ms / SCROLL_MS_PER_PIXEL) as i32, area.width / THUMBNAIL_WIDTH + 2)
        } else {
            ((strip_width - area.width) / 2, levels.len() as i32)
        };
        let first_visible = scroll_offset.max(0) / THUMBNAIL_WIDTH;
        for strip_index in first_visible..first_visible + visible_count {
            let level = &levels[strip_index as usize % levels.len()];
            let x = area.x + strip_index * THUMBNAIL_WIDTH - scroll_offset;
            let mut tile = Rect { x, width: THUMBNAIL_WIDTH, ..area }.inset(GAP / 2, 0);
            let caption_area = tile.cut_bottom(LINE + GAP / 2);
            Font::BODY.centre(
                frame,
                caption_area,
                theme.dim,
                &title_of(level, self.run.set()).translated(),
            );
            parts::card(frame, tile, theme);
            level_art::portrait(frame, tile.inset(2, 2), level);
        }
    }
}

/// Draws a firework. Spark positions are computed from `firework_index` and `age_ms`, so no state
/// is kept.
fn draw_firework(frame: &mut Frame, sky: Rect, firework_index: u32, age_ms: u32, theme: &Theme) {
    let mut random = Random::new(firework_index.into());
    let [x, y] = [(sky.x, sky.width), (sky.y, sky.height)]
        .map(|(start, length)| f64::from(start) + random.between(0.1, 0.9) * f64::from(length));
    let color = theme.band(firework_index % 5, 5);
    let burst_radius = random.between(45.0, 80.0);
    for spark in 0..SPARKS_PER_FIREWORK {
        let (direction_y, direction_x) =
            (std::f64::consts::TAU * f64::from(spark) / f64::from(SPARKS_PER_FIREWORK)).sin_cos();
        let spark_speed = random.between(0.55, 1.0);
        for trail_step in 0..4 {
            let life_fraction =
                f64::from(age_ms.saturating_sub(35 * trail_step)) / f64::from(FIREWORK_LIFETIME_MS);
            let distance = burst_radius * spark_speed * (1.0 - (1.0 - life_fraction).powi(3));
            let spark_position = Point {
                x: (x + direction_x * distance) as i32,
                y: (y + direction_y * distance + 36.0 * life_fraction * life_fraction) as i32,
            };
            let opacity = (1.0 - life_fraction * life_fraction) as f32 / (trail_step + 1) as f32;
            frame.tint(Rect::around(spark_position, 2, 2), color, opacity);
        }
    }
}

impl Screen for Ending {
    fn id(&self) -> &'static str {
        "Ending"
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => Transition::answer(Run::quit),
            _ if input.is_confirm() => Transition::answer(Run::end_run),
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if self.elapsed_ms == 0 {
            cx.play_at_pitch(Sound::Win, 0.75);
        } else if self.elapsed_ms.is_multiple_of(FIREWORK_INTERVAL_MS)
            && self.elapsed_ms / FIREWORK_INTERVAL_MS <= AUDIBLE_FIREWORKS
        {
            cx.play_at_pitch(Sound::Blast, 1.4);
        }
        self.elapsed_ms = self.elapsed_ms.saturating_add(1);
        Transition::Stay
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer {
            delay_ms: AUTOPLAY_DELAY_MS,
            transition: Transition::answer(Run::play_again),
        })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let mut area = view.area.centred(view.area.width, 440);
        World::at(self.run.level().world()).draw(
            frame,
            Some(frame.rect().inset(GAP / 2, 0)),
            Some(self.elapsed_ms),
            theme,
        );
        area = area.inset(GAP / 2, 0);
        let sky_area = area.cut_top(150);
        let newest_firework = self.elapsed_ms / FIREWORK_INTERVAL_MS;
        for number in (0..=newest_firework)
            .rev()
            .take((FIREWORK_LIFETIME_MS / FIREWORK_INTERVAL_MS) as usize + 1)
        {
            let age_ms = self.elapsed_ms - number * FIREWORK_INTERVAL_MS;
            if age_ms < FIREWORK_LIFETIME_MS && view.settings.access.flashes {
                draw_firework(frame, sky_area, number, age_ms, theme);
            }
        }
        page::heading(frame, sky_area, Font::Display(6), theme.accent, tr!("The end"));
        let ending_text = match &self.run.set().name {
            None => CAMPAIGN_ENDING_TEXT.translated().into(),
            Some(name) => tr!("That was the last level of {set}.", set = name.as_str()),
        };
        let paragraph_area = area.cut_top(4 * LINE).centred(340, 4 * LINE);
        page::paragraph(frame, paragraph_area, Align::Centre, theme.text, &ending_text);
        page::heading(
            frame,
            area.cut_top(2 * LINE + GAP),
            Font::Display(4),
            theme.good,
            &number(self.run.score()),
        );
        let medal_count = view.store.progress().medal_count(self.run.set()) as u32;
        let result_text = run_summary(&self.run)
            .then(msg!("{count} medal." | "{count} medals.", count = medal_count))
            .translated();
        page::paragraph(frame, area.cut_top(2 * LINE), Align::Centre, theme.text, &result_text);
        let thumbnail_row = area.cut_top(98);
        frame.clipped(thumbnail_row, |frame| {
            self.draw_level_thumbnails(frame, thumbnail_row, theme)
        });
        page::action_prompt(frame, area, view, theme.accent, msg!("{button} to sign it"));
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            input_grace: true,
            fills_margins: true,
            music: Music::Play(Cue::full(Track::Title)),
            is_animating: true,
            stops_without_focus: true,
            ..ScreenFlags::default()
        }
    }
}
