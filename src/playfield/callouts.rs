//! The names of caught bonuses and other news, rising over the paddle.

use crate::art::{Expiring, level_art};
use crate::gfx::{Font, Frame, Point, Rect};
use crate::i18n::msg;
use crate::rules::brickout::level::{Bonus, COURT};
use crate::rules::brickout::round::{Event, Round};
use crate::ui::{GAP, Theme};

const CALLOUT_LIFETIME_MS: u32 = 1100;
const MAX_CALLOUTS: usize = 4;
/// High enough for the text font, which stands in for the lettering in Japanese and Chinese.
const CALLOUT_LINE_HEIGHT: i32 = 13;
const CALLOUT_RISE_MS_PER_PIXEL: u32 = 60;

/// What a callout announces.
#[derive(Clone, Copy, PartialEq)]
pub enum CalloutKind {
    Bonus(Bonus),
    Star,
    Medal,
    /// The wall has reached the line.
    Breach,
    BlowLanded,
}

/// One announcement, and how many times in a row it has been made.
struct Callout {
    kind: CalloutKind,
    count: u32,
    x: i32,
}

/// The callouts. Each pushes the older ones up, so that they never overlap.
#[derive(Default)]
pub struct Callouts(Expiring<Callout, CALLOUT_LIFETIME_MS>);

impl Callouts {
    pub fn add(&mut self, kind: CalloutKind, x: i32) {
        let earlier_count = self.0.take(|it| it.kind == kind).map_or(0, |same| same.count);
        self.0.push(Callout { kind, count: earlier_count + 1, x });
        self.0.keep_newest(MAX_CALLOUTS);
    }

    /// Adds the callout for an event, if the event has one.
    pub fn add_for_event(&mut self, event: Event, round: &Round) {
        let paddle_x = |seat| round.paddle(seat).x as i32;
        match event {
            Event::Caught(bonus, seat) => self.add(CalloutKind::Bonus(bonus), paddle_x(seat)),
            Event::StarCaught(seat) => self.add(CalloutKind::Star, paddle_x(seat)),
            Event::Breached => self.add(CalloutKind::Breach, COURT.centre_x() as i32),
            Event::BlowLanded => self.add(CalloutKind::BlowLanded, COURT.centre_x() as i32),
            _ => {}
        }
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    /// Draws the callouts, with the newest at the height `y`.
    pub fn draw(&self, frame: &mut Frame, y: i32, theme: &Theme) {
        let mut lowest = y;
        for (&Callout { kind, count, x }, age_ms) in self.0.iter().rev() {
            let (name, color) = match kind {
                CalloutKind::Bonus(bonus) => (bonus.name(), level_art::bonus_color(bonus, theme)),
                CalloutKind::Star => (msg!("Rockets!").into(), level_art::GOLD),
                CalloutKind::Medal => (msg!("Combo medal!").into(), level_art::GOLD),
                CalloutKind::Breach => (msg!("The wall took a life!").into(), theme.text),
                CalloutKind::BlowLanded => (msg!("The boss took a life!").into(), theme.text),
            };
            let name = name.translated();
            let text = if count > 1 { format!("{name} ×{count}") } else { name };
            let width = Font::LABEL.width(&text) + GAP;
            let x = COURT.keep_inside(x.into(), width.into()) as i32;
            let y = lowest.min(y - (age_ms / CALLOUT_RISE_MS_PER_PIXEL) as i32);
            let area = Rect::around(Point { x, y }, width, CALLOUT_LINE_HEIGHT);
            Font::LABEL.centre(frame, area, theme.legible(color), &text);
            lowest = y - CALLOUT_LINE_HEIGHT;
        }
    }
}
