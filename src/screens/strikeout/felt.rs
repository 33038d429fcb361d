//! The felt on which the number is picked and the dice land.

use std::f32::consts::PI;

use super::dice::{self, Pose};
use super::turn::Turn;
use crate::gfx::{Align, Color, Font, Frame, Point, Rect};
use crate::input::Action;
use crate::rules::Random;
use crate::rules::strikeout::{Roll, SIDES, Verdict};
use crate::screens::View;
use crate::screens::widgets::{GAP, LINE, Menu, page, pieces};

const FELT: Color = Color(0x0e5238);
const RIM: Color = Color(0x7a4422);
const CHALK: Color = Color(0xd8f0e0);
const GOLD: Color = Color::YELLOW;
const ALARM: Color = Color(0xff8088);

/// Where the screen's parts are.
pub struct Layout {
    pub scoreboard: Rect,
    pub legend: Rect,
    table: Rect,
    /// On the felt, from the top: what happened, the dice, why, and what to do next.
    headline: Rect,
    dice: Rect,
    reason: Rect,
    next: Rect,
}

impl Layout {
    pub fn new(area: Rect) -> Self {
        let mut body = page::body(area);
        let (scoreboard, legend) = (body.cut_top(62), body.cut_bottom(48));
        let table = body.inset(0, GAP - 2);
        let mut felt = table.inset(GAP + GAP / 2, GAP);
        let line = felt.height / 7;
        let (headline, next, reason) =
            (felt.cut_top(line * 3 / 2), felt.cut_bottom(line), felt.cut_bottom(line));
        Self { scoreboard, legend, table, headline, dice: felt, reason, next }
    }

    pub fn numbers(&self) -> Rect {
        self.dice.middle(312, 48)
    }

    fn die_size(&self) -> i32 {
        (self.dice.height * 2 / 3).min(84) / 2 * 2
    }

    fn draw_felt(&self, frame: &mut Frame, view: &View) {
        let (felt, color) = (
            self.table.inset(5, 5),
            if view.settings.access.high_contrast { Color::BLACK } else { FELT },
        );
        pieces::brick(frame, self.table, RIM);
        frame.fill(felt, color);
        frame.bevel(felt, color.darker(0.6), RIM.lighter(0.2));
        frame.outline(felt.inset(4, 4), color.lighter(0.12));
    }
}

pub fn draw_pick(frame: &mut Frame, layout: &Layout, numbers: &Menu<u32>, view: &View) {
    layout.draw_felt(frame, view);
    page::heading(frame, layout.headline, Font::LARGE, GOLD, "Pick a number");
    numbers.draw(frame, layout.numbers(), view.theme, true);
    let pick = numbers.selected().unwrap_or(1);
    Font::BODY.draw(
        frame,
        layout.reason,
        Align::Centre,
        CHALK,
        "One die is added to it. That strike-out sum,",
    );
    let range = format!("from {} to {}, is the one to dodge.", pick + 1, pick + SIDES);
    Font::BODY.draw(frame, layout.reason.moved(0, LINE), Align::Centre, CHALK, &range);
}

pub fn draw_turn(frame: &mut Frame, layout: &Layout, turn: &Turn, is_asking: bool, view: &View) {
    layout.draw_felt(frame, view);
    let (headline, color, reason) = match turn.game.last_roll() {
        None => draw_sum(frame, layout, turn),
        Some(roll) => draw_roll(frame, layout, turn, roll),
    };
    if turn.has_landed() {
        page::heading(frame, layout.headline, Font::Display(3), color, &headline);
        Font::BODY.draw(frame, layout.reason, Align::Centre, CHALK, &reason);
        if is_asking && view.is_on_top && turn.game.outcome().is_none() {
            page::call_to_action(frame, layout.next, view, CHALK, (Action::Serve, "roll"));
        }
    }
}

/// Draws "pick + die = sum", and gives the words that go with it.
fn draw_sum(frame: &mut Frame, layout: &Layout, turn: &Turn) -> (String, Color, String) {
    let (sum, size) = (turn.game.strike_sum(), layout.die_size());
    let mut row = layout.dice.middle(size + 216, layout.dice.height);
    let result = if turn.has_landed() { sum.to_string() } else { "?".into() };
    page::heading(
        frame,
        row.cut_left(96),
        Font::Display(4),
        CHALK,
        &format!("{} +", turn.game.pick()),
    );
    page::heading(frame, row.cut_right(96), Font::Display(4), ALARM, &format!("= {result}"));
    draw_die(frame, layout, turn, 0, row.centre(), sum - turn.game.pick(), dice::IVORY);
    (format!("Dodge {sum}"), ALARM, format!("Your strike-out sum is {sum}."))
}

/// Draws both dice, and gives what they scored and why.
fn draw_roll(
    frame: &mut Frame,
    layout: &Layout,
    turn: &Turn,
    Roll { faces: [a, b], verdict, points }: Roll,
) -> (String, Color, String) {
    let words = match verdict {
        Verdict::Strike => {
            ("Strike!".into(), ALARM, format!("{a} + {b} = {}, your strike-out sum", a + b))
        }
        Verdict::Doubles => (
            format!("Doubles +{points}"),
            GOLD,
            format!("Two {a}s: {} × {a} = {points}", points / a),
        ),
        Verdict::Product => (format!("+{points}"), CHALK, format!("{a} × {b} = {points}")),
    };
    let color = if turn.has_landed() && verdict != Verdict::Product {
        dice::IVORY.mix(words.1, 0.6)
    } else {
        dice::IVORY
    };
    for (index, face) in [a, b].into_iter().enumerate() {
        let spot = layout
            .dice
            .middle(layout.die_size() * 3, layout.dice.height)
            .column(index, 2, 0)
            .centre();
        draw_die(frame, layout, turn, index as u32, spot, face, color);
    }
    words
}

/// A die on its way to `spot`: it comes in from below, bouncing and spinning ever less.
fn draw_die(
    frame: &mut Frame,
    layout: &Layout,
    turn: &Turn,
    index: u32,
    spot: Point,
    face: u32,
    color: Color,
) {
    let mut random = Random::new((2 * turn.game.rolls() + index).into());
    let mut vary = |low, high| (random.sign() * random.between(low, high)) as f32;
    let (left, size) = (turn.tumble_left(), layout.die_size());
    let (slowing, height) = (left * left, (left * 3.0 * PI).sin().abs() * left);
    let pose = Pose([
        vary(5.0, 9.0) * slowing,
        vary(4.0, 8.0) * slowing,
        vary(1.0, 3.0) * slowing + vary(0.0, 0.12),
    ]);
    let reach = size as f32 * slowing;
    let ground =
        Point { x: spot.x + (vary(0.1, 0.3) * reach) as i32, y: spot.y + (0.45 * reach) as i32 };
    dice::draw(
        frame,
        Point { x: ground.x + 3, y: ground.y + 4 },
        size,
        face,
        pose,
        Color::BLACK.mix(FELT, 0.45),
    );
    let lifted = Point { x: ground.x, y: ground.y - (height * size as f32 * 0.4) as i32 };
    dice::draw(frame, lifted, size, face, pose, color);
}
