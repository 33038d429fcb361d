//! A tour of every screen, for the checks that must hold on all of them.

use super::arcade::{CANNOT_MISS, SET};
use super::harness::{STRAIGHT_DOWN, SURE_WIN, TestApp, classic, play, sample, strikeout};
use super::players::SHORT_TURNS;
use crate::app::Start;
use crate::gfx::Size;
use crate::input::{Key, RawInput};
use crate::modes::Player;
use crate::rules::seats::Party;

/// Opens each screen in turn and calls `visit` once it is at rest. `config` is added to the settings
/// that make the games short.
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
    show(game.press(&[Key::ESCAPE; 2]).press(&[Key::SPACE]).wait_for("You win!"));
    game.crash();
    show(game.choose("Classic"));
    game.choose("Continue it").choose("Resume").wait_for("You win!");
    show(game.refuse_writes_to("highscores.txt").choose("Record my win").wait(500));
    show(game.press(&[Key::ENTER]).wait(500));
    show(game.allow_writes().choose("Try again"));

    let mut game = TestApp::new(&format!("{STRAIGHT_DOWN}classic.balls = 1\n{config}"), classic());
    game.click(0, 300).restart(strikeout());
    show(&mut game);
    show(game.press(&[Key::ENTER]).wait(1200));
    show(game.pause_and("Quit to title").choose("Saved runs"));
    show(game.choose("Classic").choose("Resume").click(0, 300).wait_for("Game over"));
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
}

#[test]
fn dump_screens() {
    let Ok(folder) = std::env::var("DUMP") else { return };
    let mut number = 0;
    tour("", |game| {
        number += 1;
        for (tag, size) in [("n", Size::new(400, 500)), ("w", Size::new(888, 500))] {
            game.app.set_window(size, false);
            let frame = game.frame();
            let Size { width, height } = frame.size();
            let mut bytes = format!("P6 {width} {height} 255 ").into_bytes();
            bytes.extend((0..height).flat_map(|y| frame.row(y)).flat_map(|c| c.channels()));
            std::fs::write(format!("{folder}/{number:02}{tag}.ppm"), bytes).unwrap();
            std::fs::write(
                format!("{folder}/{number:02}{tag}.txt"),
                format!("{} {}", game.screen(), game.text()),
            )
            .unwrap();
        }
        game.app.set_window(Size::new(400, 500), false);
    });
}
