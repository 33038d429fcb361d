//! The felt on which the number is picked and the dice land.

use super::dice::{self, Pose};
use super::layout::Layout;
use super::throw::Throw;
use crate::art::seats;
use crate::gfx::{Color, Font, Frame, Point, Rect};
use crate::input::Action;
use crate::rules::Random;
use crate::rules::strikeout::{Outcome, Roll, RollKind, SIDES, StrikeOut, Table, Turn};
use crate::store::scores::name;
use crate::ui::{GAP, LINE, Menu, View, page, parts};
use crate::words::percent;
use std::f32::consts::PI;

const FELT: Color = Color(0x0e5238);
const RIM: Color = Color(0x7a4422);
const CHALK: Color = Color(0xd8f0e0);
const GOLD: Color = Color::YELLOW;
const ALARM: Color = Color(0xff8088);

/// Draws the felt. With several players, its border has the colour of the one who threw.
fn draw_felt(frame: &mut Frame, layout: &Layout, table: &Table, seat: usize, view: &View) {
    let felt = layout.table.inset(5, 5);
    let color = if view.settings.access.high_contrast { Color::BLACK } else { FELT };
    parts::bevelled_block(frame, layout.table, RIM);
    frame.fill(felt, color);
    frame.bevel(felt, color.darker(0.6), RIM.lighter(0.2));
    frame.outline(
        felt.inset(2, 2),
        if table.seats() > 1 { seats::color(seat) } else { color.lighter(0.12) },
    );
}

/// Draws the choice of a number. `chances` has the chance of winning with each.
pub fn draw_pick(
    frame: &mut Frame,
    layout: &Layout,
    table: &Table,
    numbers: &Menu<u32>,
    chances: &[f64],
    view: &View,
) {
    let (seat, shows_odds) = (table.players().len(), view.settings.strikeout.odds);
    draw_felt(frame, layout, table, seat, view);
    let (color, title) = match table.seats() {
        1 => (GOLD, "Pick a number".into()),
        _ => (seats::color(seat), format!("{} picks", name::of_numbered_player(seat))),
    };
    page::heading(frame, layout.headline, Font::LARGE, color, &title);
    numbers.draw(frame, layout.numbers(), view.theme, true);
    let pick = numbers.selected().unwrap_or(1);
    for ((cell, number), &chance) in
        numbers.cells(layout.numbers()).zip(chances).filter(|_| shows_odds)
    {
        let line = Rect::new(cell.x, cell.bottom() + 2, cell.width, LINE);
        let color = if number == pick { GOLD } else { CHALK };
        Font::BODY.centre(frame, line, color, &percent(chance, 1));
    }
    let (range, target) = (format!("{} to {}", pick + 1, pick + SIDES), table.rules().target);
    let words = if shows_odds {
        format!("Chances of reaching {target}. Your sum: {range}.")
    } else {
        format!("Your sum will be {range}.")
    };
    Font::BODY.centre(frame, layout.reason.moved(0, -GAP / 2), CHALK, &words);
}

pub fn draw_seats(frame: &mut Frame, layout: &Layout, seats: &Menu<usize>, view: &View) {
    let [row, words] = layout.seats();
    Font::LABEL.centre(frame, words, CHALK, "Players");
    seats.draw(frame, row, view.theme, true);
}

pub fn draw_throw(
    frame: &mut Frame,
    layout: &Layout,
    table: &Table,
    throw: &Throw,
    is_asking: bool,
    view: &View,
) {
    draw_felt(frame, layout, table, throw.seat, view);
    let game = &table.players()[throw.seat];
    frame.clipped(layout.table.inset(5, 5), |frame| {
        throw.effects.draw(frame, view.theme.ball, view.theme, &view.settings.access)
    });
    let shaken = Layout {
        dice: layout.dice.moved(2 * throw.effects.shake(&view.settings.access), 0),
        ..*layout
    };
    let (headline, color, reason) = match game.last_roll() {
        None => draw_sum(frame, &shaken, game, throw),
        Some(roll) => draw_roll(frame, &shaken, game, throw, roll),
    };
    if !throw.has_landed() || !view.is_on_top {
        return;
    }
    page::heading(frame, layout.headline, Font::Display(3), color, &headline);
    let reason = match game.outcome() {
        Some(Outcome::Won) if table.turn() != Turn::Over => {
            "Target reached! The others finish the round.".into()
        }
        _ => reason,
    };
    Font::BODY.centre(frame, layout.reason, CHALK, &reason);
    match table.turn() {
        _ if !is_asking => {}
        Turn::Roll(seat) if table.seats() > 1 => {
            let call = format!(
                "{}: {} to roll",
                name::of_numbered_player(seat),
                view.controls.name(Action::Serve)
            );
            Font::LARGE.centre(frame, layout.next, seats::color(seat), &call);
        }
        Turn::Roll(_) => {
            page::action_prompt(frame, layout.next, view, CHALK, (Action::Serve, "roll"))
        }
        Turn::Pick(_) => {
            page::action_prompt(frame, layout.next, view, CHALK, (Action::Serve, "pass on"))
        }
        Turn::Over => {}
    }
}

/// Draws "pick + die = sum", and returns the words that go with it.
fn draw_sum(
    frame: &mut Frame,
    layout: &Layout,
    game: &StrikeOut,
    throw: &Throw,
) -> (String, Color, String) {
    let (sum, size) = (game.strike_sum(), layout.die_size());
    let mut row = layout.dice.middle(size + 216, layout.dice.height);
    let result = if throw.has_landed() { sum.to_string() } else { "?".into() };
    page::heading(frame, row.cut_left(96), Font::Display(4), CHALK, &format!("{} +", game.pick()));
    page::heading(frame, row.cut_right(96), Font::Display(4), ALARM, &format!("= {result}"));
    draw_die(frame, layout, throw, 0, row.centre(), sum - game.pick(), dice::IVORY);
    (format!("Dodge {sum}"), ALARM, format!("Your strike-out sum is {sum}."))
}

/// Draws both dice, and returns what they scored and why.
fn draw_roll(
    frame: &mut Frame,
    layout: &Layout,
    game: &StrikeOut,
    throw: &Throw,
    Roll { faces: [a, b], kind, points }: Roll,
) -> (String, Color, String) {
    let words = match kind {
        RollKind::Strike => (
            if game.outcome().is_some() { "Struck out!" } else { "Strike!" }.into(),
            ALARM,
            format!("{a} + {b} = {}, your strike-out sum", a + b),
        ),
        RollKind::Doubles => (
            format!("Doubles +{points}"),
            GOLD,
            format!("Two {a}s: {} × {a} = {points}", points / a),
        ),
        RollKind::Product => (format!("+{points}"), CHALK, format!("{a} × {b} = {points}")),
    };
    let color = if throw.has_landed() && kind != RollKind::Product {
        dice::IVORY.mix(words.1, 0.6)
    } else {
        dice::IVORY
    };
    for ((index, face), spot) in (0..).zip([a, b]).zip(layout.two_dice()) {
        draw_die(frame, layout, throw, 2 * game.rolls() + index, spot.centre(), face, color);
    }
    words
}

/// Draws a die that bounces in from below towards `spot`. Its spin follows from `number`, so that
/// it uses none of the game's random numbers.
fn draw_die(
    frame: &mut Frame,
    layout: &Layout,
    throw: &Throw,
    number: u32,
    spot: Point,
    face: u32,
    color: Color,
) {
    let mut random = Random::new(u64::from(number) << 2 | throw.seat as u64);
    let mut vary = |low, high| (random.sign() * random.between(low, high)) as f32;
    let (left, size) = (throw.tumble_left(), layout.die_size());
    let (slowing, height) = (left * left, (left * 3.0 * PI).sin().abs() * left);
    let pose = Pose([
        vary(5.0, 9.0) * slowing,
        vary(4.0, 8.0) * slowing,
        vary(1.0, 3.0) * slowing + vary(0.0, 0.12),
    ]);
    let reach = size as f32 * slowing;
    let ground =
        Point { x: spot.x + (vary(0.1, 0.3) * reach) as i32, y: spot.y + (0.45 * reach) as i32 };
    let shadow = Point { x: ground.x + 3, y: ground.y + 4 };
    dice::draw_shadow(frame, shadow, size, pose, FELT.darker(0.5));
    let lifted = Point { x: ground.x, y: ground.y - (height * size as f32 * 0.4) as i32 };
    dice::draw(frame, lifted, size, face, pose, color);
}
