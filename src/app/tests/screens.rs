//! A tour of every screen, for the checks that must hold on all of them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{
    Player, SURE_WIN_CONFIG, TestApp, VERTICAL_BALL_CONFIG, classic, play, sample, strikeout,
};
use super::players::SHORT_TURNS_CONFIG;
use super::rivals::RIVAL_LINE;
use super::tower_choices::{GLOVE_AND_TIER_3_PROGRESS, start_before_fusion};
use crate::app::Start;
use crate::input::{Key, RawInput};
use crate::rules::seats::Party;
use crate::store::levels;

/// Opens each screen in turn and calls `visit` once it is at rest. `config` is added to the
/// settings that make the games short.
pub fn tour(config: &str, mut visit: impl FnMut(&mut TestApp)) {
    let mut visit_at_rest = |game: &mut TestApp| visit(game.wait(200));
    tour_menus(config, &mut visit_at_rest);
    tour_classic_and_dice(config, &mut visit_at_rest);
    tour_arcade(config, &mut visit_at_rest);
    tour_tower(config, &mut visit_at_rest);
    tour_editor(config, &mut visit_at_rest);
}

pub type ScreenVisitor<'a> = &'a mut dyn FnMut(&mut TestApp);

/// Visits each page of a screen that turns its pages with the right arrow.
fn visit_pages(game: &mut TestApp, visit: ScreenVisitor) {
    let first_page = game.text();
    visit(game);
    for _ in 0..30 {
        if game.press(&[Key::RIGHT]).text() == first_page {
            return;
        }
        visit(game);
    }
    panic!("the pages of {} do not go round", game.screen());
}

fn tour_menus(config: &str, visit: ScreenVisitor) {
    let mut game = TestApp::new(config, Start::Title);
    game.put("highscores.txt", &sample("highscores-2.txt"));
    visit(&mut game);
    for item in ["Records", "Options", "Help"] {
        visit_pages(game.choose(item).wait(200), visit);
        game.press(&[Key::ESCAPE]);
    }
    visit(game.choose("Options").choose("Language"));

    let mut game = TestApp::in_records(config);
    visit_pages(game.wait(200), visit);
    visit(game.press(&[Key::RIGHT, Key::DOWN, Key::ENTER]));
    visit(game.paste(RIVAL_LINE));
    game.press(&[Key::SPACE]).pause_and("Restart run").choose("Restart");
    visit(game.paste(RIVAL_LINE));
    visit_pages(game.choose("Back").choose("Records").wait(200), visit);
}

fn tour_classic_and_dice(config: &str, visit: ScreenVisitor) {
    let mut game = TestApp::new(&format!("{SURE_WIN_CONFIG}{config}"), classic());
    visit(&mut game);
    visit(game.press(&[Key::ESCAPE]));
    visit(game.choose("Restart run"));
    visit(game.press(&[Key::ESCAPE; 2]).press(&[Key::SPACE]).wait_for("NextWall"));
    game.crash();
    visit(game.choose("Classic"));
    game.choose("Continue it").choose("Resume").wait_for("NextWall");
    visit(game.refuse_writes_to("highscores.txt").choose("Record my win").wait(500));
    visit(game.press(&[Key::ENTER]).wait(500));
    visit(game.allow_writes().choose("Try again"));

    let mut game =
        TestApp::new(&format!("{VERTICAL_BALL_CONFIG}classic.balls = 1\n{config}"), classic());
    game.click(0, 300).restart(strikeout());
    visit(&mut game);
    visit(game.press(&[Key::ENTER]).wait(1200));
    visit(game.pause_and("Quit to title").choose("Saved runs"));
    visit(game.choose("Classic").choose("Resume").click(0, 300).wait_for("GameOver"));
}

fn tour_arcade(config: &str, visit: ScreenVisitor) {
    let mut game = TestApp::new(&format!("{CANNOT_MISS_CONFIG}{config}"), Start::Title);
    game.put("levels/Wall", &sample("levels-wall.txt"));
    visit(game.choose("Arcade"));
    visit(game.click_on("Friends"));
    visit(game.press(&[Key::ESCAPE]).click_on("More sets"));
    game.app.handle(RawInput::Paste(SAMPLE_SET.into()));
    visit(&mut game);
    visit(game.choose("Just play").wait(1000));
    visit(game.clear_level());
    visit(game.press(&[Key::ENTER]).clear_level().press(&[Key::ENTER]));

    let mut game = TestApp::with_party(
        &format!("{SHORT_TURNS_CONFIG}{config}"),
        Party::Turns(2),
        &sample("levels-wall.txt"),
    );
    visit(&mut game);
    visit(game.press(&[Key::ENTER; 3]).wait(300).press(&[Key::ENTER]).wait_for("Standings"));
}

fn tour_tower(config: &str, visit: ScreenVisitor) {
    let mut game = TestApp::new(&format!("{CANNOT_MISS_CONFIG}{config}"), Start::Title);
    game.put("progress.json", GLOVE_AND_TIER_3_PROGRESS);
    visit(game.crash().choose("Tower"));
    visit(game.choose("Race a friend"));
    visit(game.choose("Back").choose("Perks"));
    visit(game.choose("Fusions"));
    visit(game.choose("Back").choose("Climb"));
    game.restart(start_before_fusion());
    visit(game.play_stage().press(&[Key::ENTER]).wait(2000));
    visit(game.press(&[Key::ENTER]).wait(500).press(&[Key::ESCAPE]));
    visit(game.choose("Your build"));
    let mut game = TestApp::new(&format!("{CANNOT_MISS_CONFIG}{config}"), Start::Title);
    game.restart(play("tower", Player::Human));
    visit(game.wait(1000));
    visit(game.play_stage());
    visit(TestApp::new(config, play("tower", Player::Human)).fall());
}

fn tour_editor(config: &str, visit: ScreenVisitor) {
    let mut game = TestApp::new(config, Start::Title);
    game.choose("Editor").wait(500).press_letters("k").press(&[Key::SPACE]);
    visit(&mut game);
    visit(game.press_letters("p").wait(1000));
    visit(game.press(&[Key::ESCAPE; 2]));
    visit(game.crash().choose("Editor"));

    // Change the file while the editor has it open, so that the editor saves a copy.
    let mut game = TestApp::new(config, Start::Title);
    game.restart(Start::Editor(
        levels::open_for_editing(&game.put("levels/Mine", SAMPLE_SET)).unwrap(),
    ));
    game.put("levels/Mine", &SAMPLE_SET.replace("Fuse", "Other"));
    visit(game.press_letters("S"));
}

/// Collects the ids of all screens and dialogs from the source files in `folder`.
fn screen_ids_in(folder: &Path) -> BTreeSet<String> {
    let mut screen_ids = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            let code_without_spaces: String =
                fs::read_to_string(path).unwrap().split_whitespace().collect();
            for id_prefix in
                ["fnid(&self)->&'staticstr{\"", "Dialog::new(\"", "cancellable(\"", "screen_id:\""]
            {
                let texts_after_prefix = code_without_spaces.split(id_prefix).skip(1);
                screen_ids.extend(
                    texts_after_prefix.map(|rest| rest.split('"').next().unwrap().to_string()),
                );
            }
        } else if !path.ends_with("tests") {
            screen_ids.extend(screen_ids_in(&path));
        }
    }
    screen_ids
}

#[test]
fn every_screen_can_be_drawn_in_the_smallest_window() {
    let mut seen_screens = BTreeSet::new();
    tour("window.width = 320\nwindow.height = 400\n", |game| {
        let size = game.frame().size();
        for label in game.labels() {
            let is_label_on_screen =
                (0..size.width).contains(&label.x) && (0..size.height).contains(&label.y);
            assert!(
                is_label_on_screen || game.screen() == "Ending",
                "{}: {label:?}",
                game.screen()
            );
        }
        seen_screens.insert(game.screen());
    });
    let all_screen_ids = screen_ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(all_screen_ids.len() > 25, "the ids were not found");
    assert_eq!(
        Vec::from_iter(all_screen_ids.difference(&seen_screens)),
        [""; 0],
        "the tour leaves out screens"
    );
}

#[test]
fn a_notice_covers_no_other_text_on_any_screen() {
    tour("", |game| {
        let notice =
            "This notice is long enough to need a second line in a window of the usual size.";
        game.app.cx.notices.show(notice, true);
        let (_, banner) = game.wait(1).app.notice().unwrap();
        for label in game.labels() {
            let is_under_banner = banner.inset(0, -3).contains((label.x, label.y));
            let is_part_of_notice = label.text == "!" || notice.contains(&label.text);
            assert!(!is_under_banner || is_part_of_notice, "{}: {label:?}", game.screen());
        }
        game.app.cx.notices.dismiss();
    });
}
