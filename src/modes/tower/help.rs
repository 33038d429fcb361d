//! Tower's page in "How to play", and its picture on the title screen.

use crate::art::medals::MedalState;
use crate::art::worlds::World;
use crate::art::{boss_art, medals, perk_art};
use crate::gfx::{Font, Frame, Rect, Sprite};
use crate::i18n::tr;
use crate::menus::tips;
use crate::rules::brickout::level::Boss;
use crate::rules::brickout::perks::Perk;
use crate::rules::brickout::round::Medal;
use crate::ui::{Theme, View, parts};

pub fn all_tips() -> [tips::Tip<'static>; 6] {
    [
        (
            draw_descending_wall,
            tr!("heading of a tip" => "Hold the line"),
            tr!("The wall comes down. At the red line, it costs a life."),
        ),
        (
            draw_perks,
            tr!("heading of a tip" => "Pick"),
            tr!("After each wall, take one perk of three. You can hold six."),
        ),
        (
            draw_fusion,
            tr!("heading of a tip" => "Fuse"),
            tr!("Some pairs of perks fuse, once either is upgraded."),
        ),
        (draw_medals, tr!("Medals"), tr!("Two medals earn a reroll, and three a second pick.")),
        (
            draw_boss,
            tr!("heading of a tip" => "Summit"),
            tr!("Beat eight walls and a boss to open the next tier."),
        ),
        (draw_calendar, tr!("Daily"), tr!("The same tower for everyone. Your first try counts.")),
    ]
}

pub fn draw(frame: &mut Frame, body: Rect, view: &View) {
    tips::draw(frame, body, view.theme, &all_tips());
}

/// Draws Tower's picture on the title screen.
pub fn draw_card(frame: &mut Frame, area: Rect, theme: &Theme) {
    let mut tower = area.centred(28, 30);
    let battlements = tower.cut_top(4);
    for index in 0..3 {
        frame.fill(battlements.column(index, 3, 4), theme.dim);
    }
    for floor in 0..5 {
        parts::bevelled_block(
            frame,
            tower.row(floor, 5, 0).inset(i32::from(floor > 0) * 3, 0),
            World::at(4 - floor).color,
        );
    }
    for (perk, (x, y)) in perks_with_ids(&["spark", "ward"]).zip([(-25, 6), (25, -3)]) {
        perk_art::tile(frame, area.centred(11, 11).moved(x, y), perk);
    }
}

fn perks_with_ids(ids: &[&str]) -> impl Iterator<Item = Perk> {
    ids.iter().filter_map(|id| Perk::with_id(id))
}

fn draw_descending_wall(frame: &mut Frame, area: Rect, theme: &Theme) {
    let mut picture = area.centred(60, 32);
    frame.fill(picture.cut_bottom(2), theme.bad);
    for row in 0..3 {
        let bricks = picture.cut_top(6);
        for column in (0..5).filter(|column| row < 2 || column % 2 == 0) {
            parts::bevelled_block(
                frame,
                bricks.column(column, 5, 1).cut_top(5),
                theme.band(row, 3),
            );
        }
    }
    Sprite::icon("arrow-down").draw(frame, picture.centre(), theme.text);
}

fn draw_fusion(frame: &mut Frame, area: Rect, _: &Theme) {
    for (perk, (size, x)) in
        perks_with_ids(&["spark", "hail", "storm"]).zip([(11, -24), (11, 24), (24, 0)])
    {
        perk_art::tile(frame, area.centred(size, size).moved(x, 0), perk);
    }
}

fn draw_boss(frame: &mut Frame, area: Rect, _: &Theme) {
    boss_art::portrait(frame, area, Boss::King);
}

fn draw_perks(frame: &mut Frame, area: Rect, _: &Theme) {
    for (index, perk) in perks_with_ids(&["twin", "net", "greed"]).enumerate() {
        perk_art::tile(frame, area.centred(68, 22).column(index, 3, 1), perk);
    }
}

fn draw_medals(frame: &mut Frame, area: Rect, theme: &Theme) {
    for (index, medal) in Medal::ALL.into_iter().enumerate() {
        medals::large(
            frame,
            area.inset(6, 0).column(index, 3, 0).centre(),
            medal,
            MedalState::Won,
            theme,
        );
    }
}

fn draw_calendar(frame: &mut Frame, area: Rect, theme: &Theme) {
    let mut sheet = area.centred(34, 36);
    parts::bevelled_block(frame, sheet.cut_top(10), theme.bad);
    frame.fill(sheet, theme.text);
    Font::LARGE.centre(frame, sheet, theme.background, "1");
}
