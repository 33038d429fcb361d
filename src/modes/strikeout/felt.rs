//! The felt on which the number is picked and the dice land.

use super::dice::{self, DieRotation};
use super::layout::StrikeOutLayout;
use super::throw::Throw;
use crate::art::seats;
use crate::gfx::{Color, Font, Frame, Point, Rect};
use crate::input::Action;
use crate::rules::Random;
use crate::rules::strikeout::{Roll, RollKind, SIDES, StrikeOut, StrikeOutResult, Table, Turn};
use crate::store::scores::name;
use crate::ui::{GAP, LINE, Menu, View, page, parts};
use crate::words::percent;
use std::f32::consts::PI;

const FELT_COLOR: Color = Color(0x0e5238);
const RIM_COLOR: Color = Color(0x7a4422);
const FELT_TEXT_COLOR: Color = Color(0xd8f0e0);
const GOLD: Color = Color::YELLOW;
const STRIKE_COLOR: Color = Color(0xff8088);

/// Draws the felt. With several players, the border has the colour of the player in `seat`.
fn draw_felt(frame: &mut Frame, layout: &StrikeOutLayout, table: &Table, seat: usize, view: &View) {
    let felt = layout.table.inset(5, 5);
    let color = if view.settings.access.high_contrast { Color::BLACK } else { FELT_COLOR };
    parts::bevelled_block(frame, layout.table, RIM_COLOR);
    frame.fill(felt, color);
    frame.bevel(felt, color.darker(0.6), RIM_COLOR.lighter(0.2));
    frame.outline(
        felt.inset(2, 2),
        if table.seats() > 1 { seats::color(seat) } else { color.lighter(0.12) },
    );
}

/// Draws the menu for picking a number. `chances` holds the chance of winning with each number.
pub fn draw_pick(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    table: &Table,
    number_menu: &Menu<u32>,
    chances: &[f64],
    view: &View,
) {
    let seat = table.players().len();
    let shows_odds = view.settings.strikeout.odds;
    draw_felt(frame, layout, table, seat, view);
    let (color, title) = match table.seats() {
        1 => (GOLD, "Pick a number".into()),
        _ => (seats::color(seat), format!("{} picks", name::of_numbered_player(seat))),
    };
    page::heading(frame, layout.headline, Font::LARGE, color, &title);
    number_menu.draw(frame, layout.number_menu_area(), view.theme, true);
    let pick = number_menu.selected().unwrap_or(1);
    if shows_odds {
        for ((cell, number), &chance) in number_menu.cells(layout.number_menu_area()).zip(chances) {
            let line = Rect::new(cell.x, cell.bottom() + 2, cell.width, LINE);
            let color = if number == pick { GOLD } else { FELT_TEXT_COLOR };
            Font::BODY.centre(frame, line, color, &percent(chance, 1));
        }
    }
    let range = format!("{} to {}", pick + 1, pick + SIDES);
    let target = table.rules().target;
    let words = if shows_odds {
        format!("Chances of reaching {target}. Your sum: {range}.")
    } else {
        format!("Your sum will be {range}.")
    };
    Font::BODY.centre(frame, layout.explanation.moved(0, -GAP / 2), FELT_TEXT_COLOR, &words);
}

pub fn draw_player_count_menu(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    seats: &Menu<usize>,
    view: &View,
) {
    let [row, words] = layout.player_count_areas();
    Font::LABEL.centre(frame, words, FELT_TEXT_COLOR, "Players");
    seats.draw(frame, row, view.theme, true);
}

pub fn draw_throw(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    table: &Table,
    throw: &Throw,
    shows_prompt: bool,
    view: &View,
) {
    draw_felt(frame, layout, table, throw.seat, view);
    let game = &table.players()[throw.seat];
    frame.clipped(layout.table.inset(5, 5), |frame| {
        throw.effects.draw(frame, view.theme.ball, view.theme, &view.settings.access)
    });
    let shaken = StrikeOutLayout {
        dice: layout.dice.moved(2 * throw.effects.shake(&view.settings.access), 0),
        ..*layout
    };
    let (headline, color, explanation) = match game.last_roll() {
        None => draw_sum(frame, &shaken, game, throw),
        Some(roll) => draw_roll(frame, &shaken, game, throw, roll),
    };
    if !throw.has_landed() || !view.is_on_top {
        return;
    }
    page::heading(frame, layout.headline, Font::Display(3), color, &headline);
    let explanation = match game.outcome() {
        Some(StrikeOutResult::Won) if table.turn() != Turn::Over => {
            "Target reached! The others finish the round.".into()
        }
        _ => explanation,
    };
    Font::BODY.centre(frame, layout.explanation, FELT_TEXT_COLOR, &explanation);
    match table.turn() {
        _ if !shows_prompt => {}
        Turn::Roll(seat) if table.seats() > 1 => {
            let prompt_text = format!(
                "{}: {} to roll",
                name::of_numbered_player(seat),
                view.controls.name(Action::Serve)
            );
            Font::LARGE.centre(frame, layout.prompt, seats::color(seat), &prompt_text);
        }
        Turn::Roll(_) => page::action_prompt(
            frame,
            layout.prompt,
            view,
            FELT_TEXT_COLOR,
            (Action::Serve, "roll"),
        ),
        Turn::Pick(_) => page::action_prompt(
            frame,
            layout.prompt,
            view,
            FELT_TEXT_COLOR,
            (Action::Serve, "pass on"),
        ),
        Turn::Over => {}
    }
}

/// Draws "pick + die = sum", and returns the headline, its colour and the explanation.
fn draw_sum(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    game: &StrikeOut,
    throw: &Throw,
) -> (String, Color, String) {
    let sum = game.strike_sum();
    let size = layout.die_size();
    let mut row = layout.dice.centred(size + 216, layout.dice.height);
    let result = if throw.has_landed() { sum.to_string() } else { "?".into() };
    page::heading(
        frame,
        row.cut_left(96),
        Font::Display(4),
        FELT_TEXT_COLOR,
        &format!("{} +", game.pick()),
    );
    page::heading(frame, row.cut_right(96), Font::Display(4), STRIKE_COLOR, &format!("= {result}"));
    draw_die(frame, layout, throw, 0, row.centre(), sum - game.pick(), dice::IVORY);
    (format!("Dodge {sum}"), STRIKE_COLOR, format!("Your strike-out sum is {sum}."))
}

/// Draws both dice, and returns the roll's headline, its colour and the explanation.
fn draw_roll(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    game: &StrikeOut,
    throw: &Throw,
    Roll { faces: [a, b], kind, points }: Roll,
) -> (String, Color, String) {
    let words = match kind {
        RollKind::Strike => (
            if game.outcome().is_some() { "Struck out!" } else { "Strike!" }.into(),
            STRIKE_COLOR,
            format!("{a} + {b} = {}, your strike-out sum", a + b),
        ),
        RollKind::Doubles => (
            format!("Doubles +{points}"),
            GOLD,
            format!("Two {a}s: {} × {a} = {points}", points / a),
        ),
        RollKind::Product => {
            (format!("+{points}"), FELT_TEXT_COLOR, format!("{a} × {b} = {points}"))
        }
    };
    let color = if throw.has_landed() && kind != RollKind::Product {
        dice::IVORY.mix(words.1, 0.6)
    } else {
        dice::IVORY
    };
    for ((index, face), spot) in (0..).zip([a, b]).zip(layout.dice_areas()) {
        draw_die(frame, layout, throw, 2 * game.rolls() + index, spot.centre(), face, color);
    }
    words
}

/// Draws a die that bounces in from below towards `spot`. The spin is seeded by `number`, so
/// drawing never consumes the game's random numbers.
fn draw_die(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    throw: &Throw,
    number: u32,
    spot: Point,
    face: u32,
    color: Color,
) {
    let mut random = Random::new(u64::from(number) << 2 | throw.seat as u64);
    let mut random_signed = |low, high| (random.sign() * random.between(low, high)) as f32;
    let tumble_left = throw.tumble_fraction_left();
    let size = layout.die_size();
    let slowing = tumble_left * tumble_left;
    let height = (tumble_left * 3.0 * PI).sin().abs() * tumble_left;
    let rotation = DieRotation([
        random_signed(5.0, 9.0) * slowing,
        random_signed(4.0, 8.0) * slowing,
        random_signed(1.0, 3.0) * slowing + random_signed(0.0, 0.12),
    ]);
    let reach = size as f32 * slowing;
    let ground = Point {
        x: spot.x + (random_signed(0.1, 0.3) * reach) as i32,
        y: spot.y + (0.45 * reach) as i32,
    };
    let shadow = Point { x: ground.x + 3, y: ground.y + 4 };
    dice::draw_shadow(frame, shadow, size, rotation, FELT_COLOR.darker(0.5));
    let lifted = Point { x: ground.x, y: ground.y - (height * size as f32 * 0.4) as i32 };
    dice::draw(frame, lifted, size, face, rotation, color);
}
