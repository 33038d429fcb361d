//! Arcade's pages in "How to play": the game, its good and bad bonuses, its bricks, the worlds'
//! mechanics, and friends.

use crate::art::legend::LegendItem;
use crate::art::{fixture_art, help_pictures, legend, level_art, pieces};
use crate::gfx::{Frame, Rect, Sprite};
use crate::input::Action;
use crate::menus::tips;
use crate::rules::brickout::level::{Bonus, BonusKind, Brick, Mechanic};
use crate::ui::{GAP, HelpPage, Theme, View};

const MAX_LEGEND_LINE_HEIGHT: i32 = 32;

pub const HELP_PAGES: &[HelpPage] = &[
    ("Arcade", draw_tips),
    ("Good bonuses", |frame, body, view| {
        draw_legend(frame, body, bonus_legend_items(false), view.theme)
    }),
    ("Bad bonuses", |frame, body, view| {
        draw_legend(frame, body, bonus_legend_items(true), view.theme)
    }),
    ("Bricks", |frame, body, view| draw_legend(frame, body, brick_legend_items(), view.theme)),
    ("Worlds", draw_mechanics),
    ("Friends", super::friends_help::draw),
];

fn draw_tips(frame: &mut Frame, body: Rect, view: &View) {
    let [steer_key, serve_key] =
        [Action::Left, Action::Serve].map(|action| view.controls.name(action));
    let star_delay_seconds = view.settings.arcade.help_seconds;
    let aim_tip = format!(
        "{steer_key} steers and {serve_key} serves. The paddle's ends send the ball sideways."
    );
    let combo_tip = "Each brick between two touches of the paddle is worth more than the last.";
    let catch_tip =
        "Round bonuses help you. Those with spikes do not. The next pages have them all.";
    let star_tip = format!(
        "Near the end, or after {star_delay_seconds} s without a brick, a star falls. Catch it \
            for homing rockets."
    );
    let pull_tip = format!(
        "Hold {} and balls bend towards the paddle. Bricks refill its gauge.",
        view.controls.serve_name_for_hold_hint()
    );
    let page_tips: [tips::Tip; _] = [
        (help_pictures::paddle, "Aim", &aim_tip),
        (draw_pull_picture, "Pull", &pull_tip),
        (help_pictures::ball, "Combo", combo_tip),
        (draw_bonuses, "Catch", catch_tip),
        (draw_star, "Star", &star_tip),
    ];
    tips::draw(frame, body, view.theme, &page_tips);
}

fn draw_mechanics(frame: &mut Frame, body: Rect, view: &View) {
    let page_tips: [tips::Tip; _] = [
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Bumpers),
            "Sunrise Bay: bumpers",
            "They kick the ball back up, and it cuts through the next three bricks.",
        ),
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Fireflies),
            "Firefly Forest: fireflies",
            "They drift down from nests. Hit one, and the bonus that it carries falls.",
        ),
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Ice),
            "Aurora Peaks: ice",
            "It hangs from anchors. What you cut loose falls, and smashes the bricks below.",
        ),
        (
            |frame, area, _| {
                fixture_art::picture(frame, area.moved(-17, 0).centre(), Mechanic::Portals);
                fixture_art::picture(frame, area.moved(17, 0).centre(), Mechanic::Gates);
            },
            "Neon City: portals and gates",
            "A ball goes in at one portal and out of the other. A switch opens its gate.",
        ),
        (
            |frame, area, _| fixture_art::picture(frame, area.centre(), Mechanic::Cannons),
            "The King's Keep: cannons",
            "Dodge their shots. Hit one, and it turns and fires twice at the wall.",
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
    let mut legend_area = body.centred(legend::WIDTH + 3 * GAP, line_height * items.len() as i32);
    for item in items {
        item.draw(frame, legend_area.cut_top(line_height), theme);
    }
}
