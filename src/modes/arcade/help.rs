//! Arcade's pages in "How to play": the game, its good and bad bonuses, its bricks, and friends.

use crate::art::legend::LegendItem;
use crate::art::{help_pictures, legend, level_art, pieces};
use crate::gfx::{Frame, Rect, Sprite};
use crate::input::Action;
use crate::menus::tips;
use crate::rules::brickout::level::{Bonus, BonusKind, Brick};
use crate::ui::{GAP, HelpPage, Theme, View};

const MAX_LINE_HEIGHT: i32 = 32;

pub const PAGES: &[HelpPage] = &[
    ("Arcade", draw_tips),
    ("Good bonuses", |frame, body, view| draw_legend(frame, body, bonuses(false), view.theme)),
    ("Bad bonuses", |frame, body, view| draw_legend(frame, body, bonuses(true), view.theme)),
    ("Bricks", |frame, body, view| draw_legend(frame, body, bricks(), view.theme)),
    ("Friends", super::friends_help::draw),
];

fn draw_tips(frame: &mut Frame, body: Rect, view: &View) {
    let [steer, serve] = [Action::Left, Action::Serve].map(|action| view.controls.name(action));
    let seconds = view.settings.arcade.help_seconds;
    let aim =
        format!("{steer} steers and {serve} serves. The paddle's ends send the ball sideways.");
    let combo = "Each brick between two touches of the paddle is worth more than the last.";
    let catch = "Round bonuses help you. Those with spikes do not. The next pages have them all.";
    let star = format!(
        "Near the end, or after {seconds} s without a brick, a star falls. Catch it for homing \
            rockets."
    );
    let pull = format!(
        "Hold {} and balls bend towards the paddle. Bricks refill its gauge.",
        view.controls.serve_name_for_hold_hint()
    );
    let page: [tips::Tip; _] = [
        (help_pictures::paddle, "Aim", &aim),
        (draw_pull, "Pull", &pull),
        (help_pictures::ball, "Combo", combo),
        (draw_bonuses, "Catch", catch),
        (draw_star, "Star", &star),
    ];
    tips::draw(frame, body, view.theme, &page);
}

/// Draws the picture on Arcade's card on the title screen.
pub fn draw_card(frame: &mut Frame, area: Rect, theme: &Theme) {
    let slot = Rect::around(area.centre(), 28, 14).moved(0, -8);
    level_art::brick(frame, slot.moved(-14, 0), Brick::Bomb, theme);
    level_art::brick(frame, slot.moved(14, 0), Brick::Hard(2), theme);
    level_art::bonus(frame, slot.moved(-13, 17).centre(), Bonus::Energy, theme);
    for (right, down) in [(8, 19), (16, 13), (23, 20)] {
        pieces::ball(frame, slot.centred(5, 5).moved(right, down), theme.ball);
    }
}

fn draw_bonuses(frame: &mut Frame, area: Rect, theme: &Theme) {
    level_art::bonus(frame, area.moved(-15, -6).centre(), Bonus::ExtraLife, theme);
    level_art::bonus(frame, area.moved(15, 6).centre(), Bonus::Freeze, theme);
}

fn draw_pull(frame: &mut Frame, area: Rect, theme: &Theme) {
    pieces::paddle(frame, area.centred(30, 6).moved(14, 20), theme);
    for step in 0..7 {
        frame.fill(area.centred(2, 2).moved(step * step * 2 / 3 - 22, 16 - 5 * step), theme.dim);
    }
    pieces::ball(frame, area.centred(8, 8).moved(12, -18), theme.ball);
}

fn draw_star(frame: &mut Frame, area: Rect, theme: &Theme) {
    Sprite::icon("star").draw(frame, area.centre(), theme.legible(level_art::GOLD));
}

fn bonuses(are_bad: bool) -> Vec<LegendItem> {
    let wanted = Bonus::ALL.iter().filter(|bonus| (bonus.row().kind == BonusKind::Bad) == are_bad);
    legend::distinct(wanted.copied().map(LegendItem::of_bonus))
}

fn bricks() -> Vec<LegendItem> {
    legend::distinct(Brick::ALL.map(|(_, brick)| LegendItem::of_brick(brick)))
}

fn draw_legend(frame: &mut Frame, body: Rect, items: Vec<LegendItem>, theme: &Theme) {
    let height = MAX_LINE_HEIGHT.min(body.height / items.len() as i32);
    let mut lines = body.centred(legend::WIDTH + 3 * GAP, height * items.len() as i32);
    for item in items {
        item.draw(frame, lines.cut_top(height), theme);
    }
}
