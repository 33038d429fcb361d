//! A tour of the text that the tour of screens leaves out: each item's description, each level's
//! card, the side panels and the error messages.

use std::collections::BTreeMap;

use serde_json::json;

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{Player, TestApp, classic, play_with, sample, strikeout};
use super::look::campaign_at;
use super::rivals::RIVAL_LINE;
use super::screens::ScreenVisitor;
use crate::app::Start;
use crate::gfx::Size;
use crate::input::{Key, RawInput};
use crate::modes::PlayOptions;
use crate::rules::brickout::perks::{Perk, PerkKind, Record};
use crate::rules::seats::Party;
use crate::store::config::{PAGES, SETTINGS};
use crate::store::levels;

/// The picture of a window that has widened for play.
const WIDE_PICTURE: Size = Size { width: 888, height: 500 };

pub fn tour_details(visit: ScreenVisitor) {
    tour_options(visit);
    tour_arcade(visit);
    tour_tower(visit);
    tour_perks(visit);
    tour_dice(visit);
    tour_editor(visit);
    tour_errors(visit);
}

fn visit_after_each_press(game: &mut TestApp, key: Key, count: usize, visit: ScreenVisitor) {
    for _ in 0..count {
        visit(game.press(&[key]));
    }
}

fn visit_hovering_over_each_label(game: &mut TestApp, visit: ScreenVisitor) {
    for label in game.wait(200).labels() {
        game.app.handle(RawInput::Pointer((label.x, label.y)));
        visit(game);
    }
}

fn visit_narrow_and_wide(game: &mut TestApp, visit: ScreenVisitor) {
    for picture in [WIDE_PICTURE, Size::default()] {
        game.app.set_window(picture, false);
        visit(game);
    }
}

fn tour_options(visit: ScreenVisitor) {
    let mut game = TestApp::new("", Start::Title);
    visit_hovering_over_each_label(&mut game, visit);
    game.click_on("Options");
    for _ in PAGES {
        visit_hovering_over_each_label(&mut game, visit);
        game.press(&[Key::PAGE_DOWN]);
    }
    for setting in SETTINGS.iter().filter(|setting| setting.section() != "window") {
        let page_index = PAGES.iter().position(|(page, _)| *page == setting.page).unwrap();
        game.press(&[Key::ESCAPE]).choose("Options").press(&vec![Key::RIGHT; page_index]);
        visit_after_each_press(game.select(setting.label.english()), Key::RIGHT, 2, visit);
        game.press(&[Key::DELETE]);
    }
    visit(game.press(&[Key::PAGE_DOWN; 2]).choose("Left"));
    visit(game.press(&[Key::SPACE]));
    visit(game.choose("Mouse speed").write("0").press(&[Key::ENTER]));
}

fn tour_arcade(visit: ScreenVisitor) {
    let mut game = TestApp::new("", Start::Title);
    visit(game.choose("Arcade").click_on("More sets").wait(200));
    visit_hovering_over_each_label(game.press(&[Key::ESCAPE]), visit);
    for difficulty in ["Normal", "Hard"] {
        visit(game.click_on(difficulty));
    }
    game.click_on("Friends").wait(200).choose("Together").wait(200);
    visit_after_each_press(&mut game, Key::RIGHT, levels::campaign().levels.len(), visit);
    for (index, level) in levels::campaign().levels.iter().enumerate() {
        visit_narrow_and_wide(campaign_at(index, Player::Human, "").wait(1000), visit);
        if level.boss.is_some() || level.number % 7 == 3 {
            let mut game = campaign_at(index, Player::Bot, "");
            for _ in 0..20 {
                visit_narrow_and_wide(
                    game.advance(250).advance(250).advance(250).advance(250),
                    visit,
                );
            }
        }
    }
    let mut game = TestApp::with_party("", Party::Coop, &sample("levels-wall.txt"));
    visit(game.wait(200));
    visit(game.click(0, 0).press(&[Key::ENTER]));
    visit(game.press(&[Key::ENTER]).wait(1000));
}

fn tour_tower(visit: ScreenVisitor) {
    let mut game = TestApp::on_sample_day(CANNOT_MISS_CONFIG);
    visit_hovering_over_each_label(game.choose("Tower"), visit);
    visit(game.click_on("Race a friend").wait(200).choose("Type a seed").wait(200));
    visit_narrow_and_wide(game.press(&[Key::ESCAPE]).paste(RIVAL_LINE).wait(1000), visit);
    visit(game.fall());
    visit(game.choose("Copy result").wait(200));
    for paddle in Perk::of_kind(PerkKind::Paddle) {
        let flags = format!("--paddle {} --tier 7", paddle.id());
        visit(TestApp::new("", play_with("tower", &flags, PlayOptions::default())).wait(1000));
    }
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    game.choose("Tower").choose("Climb");
    for _ in 0..3 {
        visit_narrow_and_wide(game.wait(1000), visit);
        visit(game.play_stage());
        game.repeat_until(
            |game| game.screen() == "Tower",
            |game| game.wait(700).press(&[Key::ENTER]),
        );
    }
    visit(game.pause_and("End run").wait(200));
    visit(game.choose("End it").wait_for("TowerResults"));
}

fn tour_perks(visit: ScreenVisitor) {
    for progress in ["", &progress_with_everything_unlocked()] {
        let mut game = TestApp::new("", Start::Title);
        game.put("progress.json", progress);
        game.crash().choose("Tower").choose("Perks").wait(200);
        for next_section in ["Paddles", "Fusions", "Back"] {
            visit(&mut game);
            visit_after_each_press(&mut game, Key::RIGHT, Perk::cards().count(), visit);
            game.click_on(next_section);
        }
        if !progress.is_empty() {
            visit_after_each_press(game.choose("Climb").wait(200), Key::RIGHT, 5, visit);
            visit_after_each_press(game.press(&[Key::DOWN]), Key::RIGHT, 8, visit);
        }
    }
    let perks = Vec::from_iter(Perk::cards().chain(Perk::of_kind(PerkKind::Fusion)).map(Perk::id));
    for build in perks.chunks(5) {
        let flags = format!("--perks {}", build.join(","));
        let mut game = TestApp::new("", play_with("tower", &flags, PlayOptions::default()));
        visit_narrow_and_wide(game.wait(1000), visit);
        visit(game.pause_and("Your build").wait(200));
    }
}

fn progress_with_everything_unlocked() -> String {
    let records = Perk::all().iter().filter_map(|perk| Some(perk.feat()?.record));
    let mut values = BTreeMap::from_iter(records.map(|record| (record, 99_999_999)));
    values.insert(Record::HighestTierWon, 6);
    let fusions = Vec::from_iter(Perk::of_kind(PerkKind::Fusion));
    let tower = json!({"records": {"values": values, "fusions": fusions}});
    json!({"version": 5, "sets": {}, "tower": tower}).to_string()
}

fn tour_dice(visit: ScreenVisitor) {
    for player_count in [1, 2, 4] {
        let mut game = TestApp::new("strikeout.target = 60", strikeout());
        game.press(&vec![Key::UP; player_count - 1]);
        for _ in 0..60 {
            visit(&mut game);
            if game.screen() != "StrikeOut" {
                break;
            }
            game.press(&[Key::ENTER]).wait(1200);
        }
    }
}

fn tour_editor(visit: ScreenVisitor) {
    let mut game = TestApp::new("", Start::Title);
    game.choose("Editor").wait(500);
    visit(&mut game);
    let palette = (410..630).step_by(30).flat_map(|x| (60..330).step_by(20).map(move |y| (x, y)));
    for (x, y) in palette {
        visit(game.click(x, y));
        visit(game.click(200, 150));
    }
    visit_hovering_over_each_label(&mut game, visit);
    for key in ["n", "a", "S"] {
        visit(game.press_letters(key).wait(200));
        game.press(&[Key::ESCAPE]);
    }
    for key in ["s", "q", "x", "t", "p"] {
        visit(game.press_letters(key));
    }
}

fn tour_errors(visit: ScreenVisitor) {
    for config in ["ball.size = 0", "ball.sise = 9", "[bal]", "?", "ball.color = black"] {
        visit(&mut TestApp::new(config, classic()));
    }
    let mut game = TestApp::new("", Start::Title);
    game.put("highscores.txt", "classic\tAnn\t1\nclassic\tAnn\t?\n");
    visit(game.wait(500).choose("Records").wait(200));
    for text in ["?", "Brickout Tower ?", &SAMPLE_SET.replace("Bonus:", "?")] {
        visit(game.paste(text));
    }
}
