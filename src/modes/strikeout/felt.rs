//! The felt on which the number is picked and the dice land.

use super::dice::{self, DieRotation};
use super::layout::StrikeOutLayout;
use super::throw::Throw;
use crate::art::seats;
use crate::gfx::{Align, Color, Font, Frame, Point, Rect};
use crate::i18n::{msg, percent, tr};
use crate::input::Action;
use crate::rules::Random;
use crate::rules::strikeout::{DIE_SIDES, Roll, RollKind, StrikeOut, StrikeOutResult, Table, Turn};
use crate::store::scores::name;
use crate::ui::{GAP, LINE, Menu, View, page, parts};
use std::f32::consts::PI;

const FELT_COLOR: Color = Color(0x0e5238);
const TABLE_RIM_COLOR: Color = Color(0x7a4422);
const FELT_TEXT_COLOR: Color = Color(0xd8f0e0);
const HIGHLIGHT_COLOR: Color = Color::YELLOW;
const STRIKE_COLOR: Color = Color(0xff8088);

/// Draws the felt. With several players, the border has the colour of the player in `seat`.
fn draw_felt(frame: &mut Frame, layout: &StrikeOutLayout, table: &Table, seat: usize, view: &View) {
    let felt_area = layout.table.inset(5, 5);
    let color = if view.settings.access.high_contrast { Color::BLACK } else { FELT_COLOR };
    parts::bevelled_block(frame, layout.table, TABLE_RIM_COLOR);
    frame.fill(felt_area, color);
    frame.bevel(felt_area, color.darker(0.6), TABLE_RIM_COLOR.lighter(0.2));
    frame.outline(
        felt_area.inset(2, 2),
        if table.seats() > 1 { seats::color(seat) } else { color.lighter(0.12) },
    );
}

/// Draws the menu for picking a number. `win_chances` holds the chance of winning with each number.
pub fn draw_number_picker(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    table: &Table,
    number_menu: &Menu<u32>,
    win_chances: &[f64],
    view: &View,
) {
    let picking_seat = table.players().len();
    let shows_odds = view.settings.strikeout.odds;
    draw_felt(frame, layout, table, picking_seat, view);
    let (color, title) = match table.seats() {
        1 => (HIGHLIGHT_COLOR, tr!("Pick a number").into()),
        _ => (
            seats::color(picking_seat),
            tr!("{player} picks", player = name::of_seat(picking_seat)),
        ),
    };
    page::heading(frame, layout.headline, Font::LARGE, color, &title);
    number_menu.draw(frame, layout.number_menu_area(), view.theme, true);
    let selected_number = number_menu.selected().unwrap_or(1);
    if shows_odds {
        for ((cell, number), &chance) in
            number_menu.cells(layout.number_menu_area()).zip(win_chances)
        {
            let chance_area = Rect::new(cell.x, cell.bottom() + 2, cell.width, LINE);
            let color = if number == selected_number { HIGHLIGHT_COLOR } else { FELT_TEXT_COLOR };
            Font::BODY.centre(frame, chance_area, color, &percent(chance, 1));
        }
    }
    let (low, high) = (selected_number + 1, selected_number + DIE_SIDES);
    let target = table.rules().target;
    let explanation = if shows_odds {
        tr!("Chances of reaching {target}. Your sum: {low} to {high}.", target, low, high)
    } else {
        tr!("Your sum will be {low} to {high}.", low, high)
    };
    page::paragraph(
        frame,
        layout.explanation.moved(0, -GAP / 2),
        Align::Centre,
        FELT_TEXT_COLOR,
        &explanation,
    );
}

pub fn draw_player_count_menu(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    player_count_menu: &Menu<usize>,
    view: &View,
) {
    let [menu_area, label_area] = layout.player_count_areas();
    Font::LABEL.centre(frame, label_area, FELT_TEXT_COLOR, tr!("Players"));
    player_count_menu.draw(frame, menu_area, view.theme, true);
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
    let shaken_layout = StrikeOutLayout {
        dice: layout.dice.moved(2 * throw.effects.shake(&view.settings.access), 0),
        ..*layout
    };
    let (headline, color, explanation) = match game.last_roll() {
        None => draw_strike_sum(frame, &shaken_layout, game, throw),
        Some(roll) => draw_roll(frame, &shaken_layout, game, throw, roll),
    };
    if !throw.has_landed() || !view.is_on_top {
        return;
    }
    page::heading(frame, layout.headline, Font::Display(3), color, &headline);
    let explanation = match game.outcome() {
        Some(StrikeOutResult::Won) if table.turn() != Turn::Over => {
            tr!("Target reached! The others finish the round.").into()
        }
        _ => explanation,
    };
    page::paragraph(frame, layout.explanation, Align::Centre, FELT_TEXT_COLOR, &explanation);
    match table.turn() {
        _ if !shows_prompt => {}
        Turn::Roll(seat) if table.seats() > 1 => {
            let prompt_text = tr!(
                "{player}: {button} to roll",
                player = name::of_seat(seat),
                button = view.controls.name(Action::Serve)
            );
            Font::LARGE.centre(frame, layout.prompt, seats::color(seat), &prompt_text);
        }
        Turn::Roll(_) => page::action_prompt(
            frame,
            layout.prompt,
            view,
            FELT_TEXT_COLOR,
            msg!("{button} to roll"),
        ),
        Turn::Pick(_) => page::action_prompt(
            frame,
            layout.prompt,
            view,
            FELT_TEXT_COLOR,
            msg!("{button} to pass on"),
        ),
        Turn::Over => {}
    }
}

/// Draws "pick + die = sum", and returns the headline, its colour and the explanation.
fn draw_strike_sum(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    game: &StrikeOut,
    throw: &Throw,
) -> (String, Color, String) {
    let sum = game.strike_sum();
    let die_size = layout.die_size();
    let mut equation_row = layout.dice.centred(die_size + 216, layout.dice.height);
    let sum_text = if throw.has_landed() { sum.to_string() } else { "?".into() };
    page::heading(
        frame,
        equation_row.cut_left(96),
        Font::Display(4),
        FELT_TEXT_COLOR,
        &format!("{} +", game.pick()),
    );
    page::heading(
        frame,
        equation_row.cut_right(96),
        Font::Display(4),
        STRIKE_COLOR,
        &format!("= {sum_text}"),
    );
    draw_die(frame, layout, throw, 0, equation_row.centre(), sum - game.pick(), dice::DIE_COLOR);
    (tr!("Dodge {sum}", sum), STRIKE_COLOR, tr!("Your strike-out sum is {sum}.", sum))
}

/// Draws both dice, and returns the roll's headline, its colour and the explanation.
fn draw_roll(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    game: &StrikeOut,
    throw: &Throw,
    Roll { faces: [a, b], kind, points }: Roll,
) -> (String, Color, String) {
    let roll_caption = match kind {
        RollKind::Strike => (
            if game.outcome().is_some() { tr!("Struck out!") } else { tr!("Strike!") }.into(),
            STRIKE_COLOR,
            tr!("{a} + {b} = {sum}, your strike-out sum", a, b, sum = a + b),
        ),
        RollKind::Doubles => (
            tr!("Doubles +{points}", points),
            HIGHLIGHT_COLOR,
            tr!("Two {face}s: {factor} × {face} = {points}", face = a, factor = points / a, points),
        ),
        RollKind::Product => {
            (format!("+{points}"), FELT_TEXT_COLOR, format!("{a} × {b} = {points}"))
        }
    };
    let dice_color = if throw.has_landed() && kind != RollKind::Product {
        dice::DIE_COLOR.mix(roll_caption.1, 0.6)
    } else {
        dice::DIE_COLOR
    };
    for ((index, face), die_area) in (0..).zip([a, b]).zip(layout.dice_areas()) {
        draw_die(
            frame,
            layout,
            throw,
            2 * game.rolls() + index,
            die_area.centre(),
            face,
            dice_color,
        );
    }
    roll_caption
}

/// Draws a die that bounces in from below towards `landing_point`. The spin is seeded by
/// `spin_seed`, so drawing never consumes the game's random numbers.
fn draw_die(
    frame: &mut Frame,
    layout: &StrikeOutLayout,
    throw: &Throw,
    spin_seed: u32,
    landing_point: Point,
    face: u32,
    color: Color,
) {
    let mut random = Random::new(u64::from(spin_seed) << 2 | throw.seat as u64);
    let mut random_signed = |low, high| (random.sign() * random.between(low, high)) as f32;
    let tumble_left = throw.tumble_fraction_left();
    let die_size = layout.die_size();
    let eased_tumble_left = tumble_left * tumble_left;
    let bounce_height = (tumble_left * 3.0 * PI).sin().abs() * tumble_left;
    let rotation = DieRotation([
        random_signed(5.0, 9.0) * eased_tumble_left,
        random_signed(4.0, 8.0) * eased_tumble_left,
        random_signed(1.0, 3.0) * eased_tumble_left + random_signed(0.0, 0.12),
    ]);
    let slide_distance = die_size as f32 * eased_tumble_left;
    let ground_position = Point {
        x: landing_point.x + (random_signed(0.1, 0.3) * slide_distance) as i32,
        y: landing_point.y + (0.45 * slide_distance) as i32,
    };
    let shadow_centre = Point { x: ground_position.x + 3, y: ground_position.y + 4 };
    dice::draw_shadow(frame, shadow_centre, die_size, rotation, FELT_COLOR.darker(0.5));
    let airborne_centre = Point {
        x: ground_position.x,
        y: ground_position.y - (bounce_height * die_size as f32 * 0.4) as i32,
    };
    dice::draw(frame, airborne_centre, die_size, face, rotation, color);
}
