//! Draws the fixtures, and the fireflies and the ice that come from them.

use super::pieces;
use crate::gfx::{Color, Frame, Point, Rect, Sprite, Stamp};
use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::{Area, Fixture, Mechanic, Motion};
use crate::ui::parts;

pub const ICE_COLOR: Color = Color(0x70c8ff);
pub const TURNED_CANNON_COLOR: Color = Color(0x68e888);
const HOSTILE_CANNON_COLOR: Color = Color(0xff5060);
const FIREFLY_GLOW: Color = Color(0xe0ff60);
const OUTLINE: Color = Color(0x100818);
/// The colours that tell one pair of portals, or one gate and its switch, from the others.
const PAIR_COLORS: [u32; 4] = [0x30e8ff, 0xff50d8, 0xb0ff40, 0xffb030];

const BUMPER_PALETTE: [u32; 8] =
    [0x280810, 0xa01838, 0xf03858, 0xff9890, 0xffe8c8, 0xd88818, 0xffc830, 0xfff0a0];
const NEST_PALETTE: [u32; 8] =
    [0x140c08, 0x684020, 0xa87038, 0xd8a860, 0xa8d030, 0xf0ff90, 0x288030, 0x58c838];
const FIREFLY_PALETTE: [u32; 8] =
    [0x0c1408, 0x483020, 0x785030, 0xb08050, 0xb8e830, 0xf8ffb0, 0x88b8c8, 0xd8f0f0];
const CANNON_BASE_PALETTE: [u32; 5] = [0x140c10, 0x583828, 0x906040, 0xc09060, 0xffd838];
const ANCHOR_PALETTE: [u32; 4] = [0x281800, 0xd88818, 0xffc830, 0xfff0a0];

const FIREFLY_WING_BEAT_MS: u32 = 220;
const PORTAL_TURN_MS: u32 = 1400;
const WIRE_DOT_SPACING: f64 = 9.0;

/// The state in which a fixture is drawn. The default is a fixture at rest.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// The fixture's index among those of its kind, which chooses the colour of a pair.
    pub pair: usize,
    /// The clock of the animations.
    pub ms: u32,
    /// Whether a ball has just hit the fixture, or a cannon is about to fire.
    pub is_lit: bool,
    /// Whether a gate is open or a cannon is turned.
    pub is_switched: bool,
    /// The point at which a cannon aims, or `None` for straight down.
    pub target: Option<Vec2>,
}

impl Look {
    /// The look at rest of the fixture that follows the `earlier` ones in a level.
    pub fn after<'a>(earlier: impl Iterator<Item = &'a Fixture>, fixture: &Fixture) -> Self {
        let pair = earlier.filter(|it| it.mechanic() == fixture.mechanic()).count();
        // Gates start with another colour than portals, as the two often share a level.
        let is_gate = fixture.mechanic() == Mechanic::Gates;
        Self { pair: pair + 2 * usize::from(is_gate), ..Self::default() }
    }

    fn pair_color(self) -> Color {
        Color(PAIR_COLORS[self.pair % PAIR_COLORS.len()])
    }
}

/// The colour of a mechanic's bursts and of its name.
pub fn color_of(mechanic: Mechanic) -> Color {
    match mechanic {
        Mechanic::Bumpers => Color(0xffc830),
        Mechanic::Fireflies => FIREFLY_GLOW,
        Mechanic::Ice => ICE_COLOR,
        Mechanic::Portals => Color(PAIR_COLORS[0]),
        Mechanic::Gates => Color(PAIR_COLORS[2]),
        Mechanic::Cannons => TURNED_CANNON_COLOR,
    }
}

/// Draws a fixture where `motion` has taken it.
pub fn fixture(frame: &mut Frame, fixture: &Fixture, look: Look, motion: &Motion) {
    let pixel = |drawn_at| pieces::pixel(motion.position(drawn_at));
    match *fixture {
        Fixture::Bumper(at) => bumper(frame, pixel(at), look),
        Fixture::Nest(at, _) => Stamp::new("nest", &NEST_PALETTE).draw(frame, pixel(at)),
        Fixture::Anchor(slot) => anchor(frame, pieces::pixels(motion.bounds(slot))),
        Fixture::Portals(ends) => {
            for end in ends {
                portal(frame, pixel(end), look);
            }
        }
        Fixture::Gate { bars, switch } => gate(frame, bars, motion.position(switch), look, motion),
        Fixture::Cannon(at) => cannon(frame, motion.position(at), look),
    }
}

/// Draws the picture that stands for a mechanic in the help and in the editor, 28 pixels square.
pub fn picture(frame: &mut Frame, centre: Point, mechanic: Mechanic) {
    let look = Look::default();
    match mechanic {
        Mechanic::Bumpers => bumper(frame, centre, look),
        Mechanic::Fireflies => firefly(frame, centre, 0),
        Mechanic::Ice => {
            let upper = Rect::around(centre, 28, 14).moved(0, -7);
            falling_ice(frame, upper.centre());
            falling_ice(frame, upper.moved(0, 14).centre());
            Stamp::new("ice-anchor", &ANCHOR_PALETTE).draw(frame, upper.centre());
        }
        Mechanic::Portals => portal(frame, centre, look),
        Mechanic::Gates => switch(frame, centre, Look { pair: 2, ..look }),
        Mechanic::Cannons => {
            let position = Vec2::new(centre.x.into(), centre.y.into());
            let target = Some(position + Vec2::new(1.0, 1.0));
            cannon(frame, position, Look { target, ..look })
        }
    }
}

fn bumper(frame: &mut Frame, centre: Point, look: Look) {
    let light = if look.is_lit { 0.5 } else { 0.0 };
    let palette = BUMPER_PALETTE.map(|color| Color(color).mix(Color(0xfff0a0), light).0);
    Stamp::new("bumper", &palette).draw(frame, centre);
}

pub fn firefly(frame: &mut Frame, centre: Point, age_ms: u32) {
    let tail = Rect::around(centre, 30, 30).moved(0, 3);
    frame.ring(tail, tail.width, FIREFLY_GLOW, 0.13);
    frame.ring(tail.inset(5, 5), tail.width, FIREFLY_GLOW, 0.2);
    let are_wings_up = age_ms % FIREFLY_WING_BEAT_MS < FIREFLY_WING_BEAT_MS / 2;
    let name = if are_wings_up { "firefly-up" } else { "firefly-down" };
    Stamp::new(name, &FIREFLY_PALETTE).draw(frame, centre);
}

/// Covers a brick with ice, through which its colour still shows. Icicles hang from the lowest
/// ones.
pub fn glaze(frame: &mut Frame, brick: Rect, has_icicles: bool) {
    frame.tint(brick, Color(0x90d8ff), 0.2);
    frame.bevel(brick, Color(0xe0f8ff), Color(0x58a8e8));
    Sprite::icon("glaze").draw(frame, brick.centre(), Color(0xe8faff));
    if has_icicles {
        let centre = Point { y: brick.bottom() + 2, ..brick.centre() };
        Sprite::icon("icicles").draw(frame, centre, Color(0xa8e0ff));
    }
}

pub fn falling_ice(frame: &mut Frame, centre: Point) {
    let area = Rect::around(centre, 26, 13);
    parts::bevelled_block(frame, area, ICE_COLOR.darker(0.15));
    glaze(frame, area, false);
}

/// Draws an anchor on its brick, with a short chain above it.
fn anchor(frame: &mut Frame, brick: Rect) {
    for (link, opacity) in [(1, 1.0), (2, 0.7), (3, 0.4)] {
        let area = Rect::new(brick.centre().x - 2, brick.y - 5 * link, 4, 4);
        frame.ring(area.inset(-1, -1), 2, Color(ANCHOR_PALETTE[2]), opacity);
    }
    frame.fill(brick.inset(1, 1), Color(0x183060));
    frame.outline(brick, Color(ANCHOR_PALETTE[2]));
    Stamp::new("ice-anchor", &ANCHOR_PALETTE).draw(frame, brick.centre());
}

fn portal(frame: &mut Frame, centre: Point, look: Look) {
    let color = look.pair_color().lighter(if look.is_lit { 0.5 } else { 0.0 });
    let square = Rect::around(centre, 28, 28);
    frame.ring(square.inset(-3, -3), 4, color, 0.25);
    frame.disc(square, OUTLINE);
    frame.ring(square, 3, color, 1.0);
    frame.ring(square.inset(3, 3), 3, color, 0.3);
    // Two arms of sparks spiral inwards.
    let turn = (look.ms % PORTAL_TURN_MS) as f32 / PORTAL_TURN_MS as f32;
    for spark in 0..10 {
        let (arm, step) = ((spark % 2) as f32, (spark / 2) as f32);
        let angle = std::f32::consts::TAU * (turn + arm / 2.0 + step / 9.0);
        let radius = 9.0 - 1.7 * step;
        let offset = [angle.cos(), angle.sin()].map(|length| (length * radius).round() as i32);
        frame
            .fill(Rect::around(centre, 2, 2).moved(offset[0], offset[1]), color.darker(0.1 * step));
    }
}

/// Draws a gate's bars, its switch, and the dotted wire that joins them.
fn gate(frame: &mut Frame, bars: Area, switch_at: Vec2, look: Look, motion: &Motion) {
    let color = look.pair_color();
    let slots = bars.slots().map(|slot| motion.bounds(slot));
    if !look.is_switched {
        let to_switch = slots.map(|bounds| bounds.vector_to(switch_at));
        let wire = to_switch.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(Vec2::ZERO);
        let dots = (wire.length() / WIRE_DOT_SPACING) as i32;
        for dot in 1..=dots {
            let place = switch_at - wire.scaled(f64::from(dot) / f64::from(dots + 1));
            frame.tint(Rect::around(pieces::pixel(place), 2, 2), color, 0.55);
        }
    }
    for slot in bars.slots() {
        let area = pieces::pixels(motion.bounds(slot));
        if look.is_switched {
            frame.tint(area.centred(2, 2), color, 0.5);
        } else {
            frame.fill(area, color.darker(0.8));
            Sprite::icon("bars").draw(frame, area.centre(), color);
        }
    }
    switch(frame, pieces::pixel(switch_at), look);
}

fn switch(frame: &mut Frame, centre: Point, look: Look) {
    let color = look.pair_color();
    let square = Rect::around(centre, 26, 26);
    if look.is_switched {
        frame.ring(square.inset(3, 3), 1, color, 0.45);
        return Sprite::icon("power").draw(frame, centre, color.darker(0.55));
    }
    frame.disc(square.inset(-1, -1), OUTLINE);
    frame.disc(square, Color(0x606888));
    frame.disc(square.inset(1, 1).moved(0, -1), Color(0xa8b4d0));
    frame.disc(square.inset(3, 3), OUTLINE);
    frame.disc(square.inset(4, 4), color);
    Sprite::icon("power").draw(frame, centre, OUTLINE);
}

/// Draws a cannon, whose band is red while it aims at the paddle and green while it is turned.
fn cannon(frame: &mut Frame, position: Vec2, look: Look) {
    let aim = look.target.map_or(Vec2::DOWN, |target| target - position);
    let direction = if aim.length() > 0.0 { aim.with_length(1.0) } else { Vec2::DOWN };
    let band = if look.is_switched { TURNED_CANNON_COLOR } else { HOSTILE_CANNON_COLOR };
    let along_barrel = |pixels: i32, size| {
        Rect::around(pieces::pixel(position + direction.scaled(pixels.into())), size, size)
    };
    Stamp::new("cannon-base", &CANNON_BASE_PALETTE).draw(frame, pieces::pixel(position));
    for (size, color) in [(14, OUTLINE), (12, Color(0x6c7898)), (6, Color(0xb8c4e0))] {
        for pixels in [0, 3, 6, 9, 12] {
            frame.disc(along_barrel(pixels, if pixels == 0 { size + 3 } else { size }), color);
        }
    }
    frame.disc(along_barrel(14, 14), OUTLINE);
    frame.disc(along_barrel(14, 12), band);
    frame.disc(along_barrel(15, 6), if look.is_lit { Color(0xfff0a0) } else { OUTLINE });
    if look.is_lit {
        frame.ring(along_barrel(15, 22), 5, band, 0.4);
    }
}
