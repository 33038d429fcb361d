//! Arcade's pages in "How to play": the game, its good and bad bonuses, its bricks, the worlds'
//! mechanics, and friends.

use crate::art::legend::LegendItem;
use crate::art::{fixture_art, help_pictures, legend, level_art, pieces};
use crate::gfx::{Frame, Rect, Sprite};
use crate::i18n::{msg, tr};
use crate::input::Action;
use crate::menus::tips;
use crate::rules::brickout::level::{Bonus, BonusKind, Brick, Mechanic};
use crate::ui::{HelpPage, Theme, View};

const MAX_LEGEND_LINE_HEIGHT: i32 = 32;

pub const HELP_PAGES: &[HelpPage] = &[
    (msg!("Arcade"), draw_tips),
    (msg!("Good bonuses"), |frame, body, view| {
        draw_legend(frame, body, bonus_legend_items(false), view.theme)
    }),
    (msg!("Bad bonuses"), |frame, body, view| {
        draw_legend(frame, body, bonus_legend_items(true), view.theme)
    }),
    (msg!("Bricks"), |frame, body, view| {
        draw_legend(frame, body, brick_legend_items(), view.theme)
    }),
    (msg!("Worlds"), draw_mechanics),
    (msg!("Friends"), super::friends_help::draw),
];

fn draw_tips(frame: &mut Frame, body: Rect, view: &View) {
    let [steer_key, serve_key] =
        [Action::Left, Action::Serve].map(|action| view.controls.name(action));
    let seconds = view.settings.arcade.help_seconds;
    let aim_tip = tr!(
        "{steer_key} steers and {serve_key} serves. The paddle's ends send the ball sideways.",
        steer_key,
        serve_key
    );
    let combo_tip =
        tr!("Each brick between two touches of the paddle is worth more than the last.");
    let catch_tip =
        tr!("Round bonuses help you. Those with spikes do not. The next pages have them all.");
    let star_tip = tr!(
        "Near the end, or after {seconds} s without a brick, a star falls. Catch it \
            for homing rockets.",
        seconds
    );
    let pull_tip = tr!(
        "Hold {button} and balls bend towards the paddle. Bricks refill its gauge.",
        button = view.controls.serve_name_for_hold_hint()
    );
    let page_tips: [tips::Tip; _] = [
        (help_pictures::paddle, tr!("heading of a tip" => "Aim"), &aim_tip),
        (draw_pull_picture, tr!("heading of a tip" => "Pull"), &pull_tip),
        (help_pictures::ball, tr!("heading of a tip" => "Combo"), combo_tip),
        (draw_bonuses, tr!("heading of a tip" => "Catch"), catch_tip),
        (draw_star, tr!("heading of a tip" => "Star"), &star_tip),
    ];
    tips::draw(frame, body, view.theme, &page_tips);
}

fn draw_mechanics(frame: &mut Frame, body: Rect, view: &View) {
    let page_tips: [tips::Tip; _] = [
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Bumpers),
            tr!("Sunrise Bay: bumpers"),
            tr!("They kick the ball back up, and it cuts through the next three bricks."),
        ),
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Fireflies),
            tr!("Firefly Forest: fireflies"),
            tr!("They drift down from nests. Hit one, and the bonus that it carries falls."),
        ),
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Ice),
            tr!("Aurora Peaks: ice"),
            tr!("It hangs from anchors. What you cut loose falls, and smashes the bricks below."),
        ),
        (
            |frame, area, _| {
                fixture_art::picture(frame, area.moved(-17, 0).centre(), Mechanic::Portals);
                fixture_art::picture(frame, area.moved(17, 0).centre(), Mechanic::Gates);
            },
            tr!("Neon City: portals and gates"),
            tr!("A ball goes in at one portal and out of the other. A switch opens its gate."),
        ),
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Cannons),
            tr!("The King's Keep: cannons"),
            tr!("Dodge their shots. Hit one, and it turns and fires twice at the wall."),
        ),
    ];
    tips::draw(frame, body, view.theme, &page_tips);
}

/// Draws the picture on Arcade's card on the title screen.
pub fn draw_card(frame: &mut Frame, area: Rect, theme: &Theme) {
    let brick_slot = Rect::around(area.centre(), 28, 14).moved(0, -8);
    level_art::brick(frame, brick_slot.moved(-14, 0), Brick::Bomb, theme);
    level_art::brick(frame, brick_slot.moved(14, 0), Brick::Hard(2), theme);
    level_art::bonus(frame, brick_slot.moved(-13, 17).centre(), Bonus::Energy, theme);
    for (right, down) in [(8, 19), (16, 13), (23, 20)] {
        pieces::ball(frame, brick_slot.centred(5, 5).moved(right, down), theme.ball);
    }
}

fn draw_bonuses(frame: &mut Frame, area: Rect, theme: &Theme) {
    level_art::bonus(frame, area.moved(-15, -6).centre(), Bonus::ExtraLife, theme);
    level_art::bonus(frame, area.moved(15, 6).centre(), Bonus::Freeze, theme);
}

fn draw_pull_picture(frame: &mut Frame, area: Rect, theme: &Theme) {
    pieces::paddle(frame, area.centred(30, 6).moved(14, 20), theme);
    for step in 0..7 {
        frame.fill(area.centred(2, 2).moved(step * step * 2 / 3 - 22, 16 - 5 * step), theme.dim);
    }
    pieces::ball(frame, area.centred(8, 8).moved(12, -18), theme.ball);
}

fn draw_star(frame: &mut Frame, area: Rect, theme: &Theme) {
    Sprite::icon("star").draw(frame, area.centre(), theme.legible(level_art::GOLD));
}

fn bonus_legend_items(are_bad: bool) -> Vec<LegendItem> {
    let matching_bonuses =
        Bonus::ALL.iter().filter(|bonus| (bonus.row().kind == BonusKind::Bad) == are_bad);
    legend::distinct(matching_bonuses.copied().map(LegendItem::of_bonus))
}

fn brick_legend_items() -> Vec<LegendItem> {
    legend::distinct(Brick::ALL.map(|(_, brick)| LegendItem::of_brick(brick)))
}

fn draw_legend(frame: &mut Frame, body: Rect, items: Vec<LegendItem>, theme: &Theme) {
    let line_height = MAX_LEGEND_LINE_HEIGHT.min(body.height / items.len() as i32);
    let area = body.centred(body.width, line_height * items.len() as i32);
    legend::draw(frame, area, &items, line_height, theme);
}
