//! A tour of every screen, for the checks that must hold on all of them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::arcade::{CANNOT_MISS, SET};
use super::harness::{STRAIGHT_DOWN, SURE_WIN, TestApp, classic, play, sample, strikeout};
use super::players::SHORT_TURNS;
use crate::app::Start;
use crate::input::{Key, RawInput};
use crate::modes::Player;
use crate::rules::seats::Party;
use crate::store::levels;

/// Opens each screen in turn and calls `visit` once it is at rest. `config` is added to the
/// settings that make the games short.
pub fn tour(config: &str, mut visit: impl FnMut(&mut TestApp)) {
    let mut show = |game: &mut TestApp| visit(game.wait(200));
    tour_menus(config, &mut show);
    tour_classic_and_dice(config, &mut show);
    tour_arcade(config, &mut show);
    tour_tower(config, &mut show);
    tour_editor(config, &mut show);
}

type Show<'a> = &'a mut dyn FnMut(&mut TestApp);

/// Shows each page of a screen that turns its pages with the right arrow.
fn show_pages(game: &mut TestApp, show: Show) {
    let first_page = game.text();
    show(game);
    for _ in 0..30 {
        if game.press(&[Key::RIGHT]).text() == first_page {
            return;
        }
        show(game);
    }
    panic!("the pages of {} do not go round", game.screen());
}

fn tour_menus(config: &str, show: Show) {
    let mut game = TestApp::new(config, Start::Title);
    game.put("highscores.txt", &sample("highscores-2.txt"));
    show(&mut game);
    for item in ["Scores", "Options", "Help"] {
        show_pages(game.choose(item).wait(200), show);
        game.press(&[Key::ESCAPE]);
    }
}

fn tour_classic_and_dice(config: &str, show: Show) {
    let mut game = TestApp::new(&format!("{SURE_WIN}{config}"), classic());
    show(&mut game);
    show(game.press(&[Key::ESCAPE]));
    show(game.choose("Restart run"));
    show(game.press(&[Key::ESCAPE; 2]).press(&[Key::SPACE]).wait_for("NextWall"));
    game.crash();
    show(game.choose("Classic"));
    game.choose("Continue it").choose("Resume").wait_for("NextWall");
    show(game.refuse_writes_to("highscores.txt").choose("Record my win").wait(500));
    show(game.press(&[Key::ENTER]).wait(500));
    show(game.allow_writes().choose("Try again"));

    let mut game = TestApp::new(&format!("{STRAIGHT_DOWN}classic.balls = 1\n{config}"), classic());
    game.click(0, 300).restart(strikeout());
    show(&mut game);
    show(game.press(&[Key::ENTER]).wait(1200));
    show(game.pause_and("Quit to title").choose("Saved runs"));
    show(game.choose("Classic").choose("Resume").click(0, 300).wait_for("GameOver"));
}

fn tour_arcade(config: &str, show: Show) {
    let mut game = TestApp::new(&format!("{CANNOT_MISS}{config}"), Start::Title);
    game.put("levels/Wall", &sample("levels-wall.txt"));
    show(game.choose("Arcade"));
    show(game.click_on("More sets"));
    game.app.handle(RawInput::Paste(SET.into()));
    show(&mut game);
    show(game.choose("Just play").wait(1000));
    show(game.clear_level());
    show(game.press(&[Key::ENTER]).clear_level().press(&[Key::ENTER]));

    let mut game = TestApp::with_party(
        &format!("{SHORT_TURNS}{config}"),
        Party::Turns(2),
        &sample("levels-wall.txt"),
    );
    show(&mut game);
    show(game.press(&[Key::ENTER; 3]).wait(300).press(&[Key::ENTER]).wait_for("Standings"));
}

fn tour_tower(config: &str, show: Show) {
    let mut game = TestApp::new(&format!("{CANNOT_MISS}{config}"), Start::Title);
    show(game.choose("Tower"));
    show(game.choose("Perks"));
    game.restart(play("tower", Player::Human));
    show(game.wait(1000));
    show(game.play_stage());
    show(TestApp::new(config, play("tower", Player::Human)).fall());
}

fn tour_editor(config: &str, show: Show) {
    let mut game = TestApp::new(config, Start::Title);
    game.choose("Editor").wait(500).letters("k").press(&[Key::SPACE]);
    show(&mut game);
    show(game.letters("p").wait(1000));
    show(game.press(&[Key::ESCAPE; 2]));
    show(game.crash().choose("Editor"));

    // Change the file while the editor has it open, so that the editor saves a copy.
    let mut game = TestApp::new(config, Start::Title);
    game.restart(Start::Editor(levels::open_for_editing(&game.put("levels/Mine", SET)).unwrap()));
    game.put("levels/Mine", &SET.replace("Fuse", "Other"));
    show(game.letters("S"));
}

/// Collects the ids of all screens and dialogs from the source files in `folder`.
fn ids_in(folder: &Path) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            let code: String = fs::read_to_string(path).unwrap().split_whitespace().collect();
            for start in ["fnid(&self)->&'staticstr{\"", "Dialog::new(\"", "screen_id:\""] {
                let after_starts = code.split(start).skip(1);
                ids.extend(after_starts.map(|rest| rest.split('"').next().unwrap().to_string()));
            }
        } else if !path.ends_with("tests") {
            ids.extend(ids_in(&path));
        }
    }
    ids
}

#[test]
fn every_screen_can_be_drawn_in_the_smallest_window() {
    let mut seen = BTreeSet::new();
    tour("window.width = 320\nwindow.height = 400\n", |game| {
        let size = game.frame().size();
        for label in game.labels() {
            let is_inside =
                (0..size.width).contains(&label.x) && (0..size.height).contains(&label.y);
            assert!(is_inside || game.screen() == "Ending", "{}: {label:?}", game.screen());
        }
        seen.insert(game.screen());
    });
    let all = ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(all.len() > 25, "the ids were not found");
    assert_eq!(Vec::from_iter(all.difference(&seen)), [""; 0], "the tour leaves out screens");
}

#[test]
fn a_notice_covers_no_other_text_on_any_screen() {
    tour("", |game| {
        let notice =
            "This notice is long enough to need a second line in a window of the usual size.";
        game.app.cx.notices.show(notice, true);
        let (_, banner) = game.wait(1).app.notice().unwrap();
        for label in game.labels() {
            let is_covered = banner.inset(0, -3).contains((label.x, label.y));
            let is_part_of_notice = label.text == "!" || notice.contains(&label.text);
            assert!(!is_covered || is_part_of_notice, "{}: {label:?}", game.screen());
        }
        game.app.cx.notices.dismiss();
    });
}
