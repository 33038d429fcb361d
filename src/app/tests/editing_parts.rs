//! Tests of making motion, mechanics and a boss in the editor, and of passing the level on as a
//! code.

use super::editing::cell_position;
use super::harness::{TestApp, sample};
use crate::app::Start;
use crate::input::{Button, Key, RawInput};
use crate::store::levels;

/// The window position of a point in the court.
fn court_position(x: i32, y: i32) -> (i32, i32) {
    let (left, top) = cell_position(0, 0);
    (left - 14 + x, top - 7 + y)
}

impl TestApp {
    /// Steps backwards through the palette until the card names this item.
    fn take(&mut self, name: &str) -> &mut Self {
        let in_hand = format!("In hand {name}");
        self.app.handle(RawInput::Pointer(court_position(0, 0)));
        self.repeat_until(
            |game| game.text().contains(&in_hand),
            |game| {
                game.app.handle(RawInput::Wheel(1));
                game
            },
        )
    }

    fn drag_in_court(&mut self, points: &[(i32, i32)]) -> &mut Self {
        self.drag(
            Button::LeftMouse,
            &Vec::from_iter(points.iter().map(|&(x, y)| court_position(x, y))),
        )
    }

    /// Saves the set, and returns the lines of its first level's extras.
    fn saved_extras(&mut self) -> Vec<String> {
        let text = self.press_letters("S").file("Set");
        let from_heading = text.lines().skip_while(|line| !line.starts_with("Brickout level"));
        from_heading.skip(1).map(String::from).collect()
    }
}

#[test]
fn each_mechanic_is_placed_by_pointing_and_each_gesture_is_one_step_to_undo() {
    let mut game = TestApp::editing("Set", "");
    game.take("Cannon").drag_in_court(&[(50, 300)]);
    game.take("Gate").drag_in_court(&[(230, 145), (300, 100), (900, 145)]);
    game.take("Portals").drag_in_court(&[(196, 300), (100, 100), (20, -50)]);
    game.take("Anchor").drag_in_court(&[(100, 60)]);
    game.take("Nest").drag_in_court(&[(350, 40)]).press_letters("o");
    game.take("Bumper").drag_in_court(&[(120, 260)]);
    let extras = [
        "Cannon: at 56 301",
        "Gate: rows 11 to 11, columns 9 to 14, switch at 308 231",
        "Portals: at 196 301 and 14 21",
        "Anchor: row 5, column 4",
        "Nest: at 350 35 with sticky",
        "Bumper: at 126 259",
    ];
    assert_eq!(game.saved_extras(), extras);
    assert!(game.text().contains("An anchor has no brick to hold"));
    assert_eq!(game.press_letters("ZZZ").saved_extras(), extras[..4]);
}

#[test]
fn a_placed_part_is_dragged_removed_and_shifted_with_the_level() {
    let mut game = TestApp::editing("Set", "");
    game.take("Gate").drag_in_court(&[(10, 145), (40, 145)]);
    game.take("Bumper").drag_in_court(&[(196, 300)]).drag_in_court(&[(300, 300)]);
    game.drag_in_court(&[(28, 231), (98, 273)]).drag_in_court(&[(20, 147), (48, 119)]);
    game.drag_in_court(&[(84, 126), (140, 140)])
        .drag(Button::RightMouse, &[court_position(200, 305)]);
    let extras = ["Gate: rows 9 to 10, columns 2 to 5, switch at 98 273", "Bumper: at 294 301"];
    assert_eq!(game.saved_extras(), extras);
    let shifted = ["Gate: rows 9 to 10, columns 3 to 6, switch at 126 273", "Bumper: at 322 301"];
    assert_eq!(game.click_on("⇧→").saved_extras(), shifted);
}

#[test]
fn a_group_is_framed_given_a_path_that_stays_in_the_field_and_shown_moving() {
    let mut game = TestApp::editing("Set", "");
    game.drag_in_court(&[(100, 203), (150, 203)]);
    game.take("Motion").drag_in_court(&[(90, 200), (160, 220)]);
    game.drag_in_court(&[(154, 210), (182, 900)]).press_letters("jdgwwe");
    let moving = "Move: rows 15 to 16, columns 4 to 6, oval 56 by 112 in 9 s from 5";
    assert_eq!(game.saved_extras(), ["World: forest", "Speed: 2", moving]);
    let picture = |game: &mut TestApp| {
        let frame = game.frame();
        (0..frame.size().height).flat_map(|y| frame.row(y).to_vec()).collect::<Vec<_>>()
    };
    let is_moving = |game: &mut TestApp| picture(game) != picture(game.wait(500));
    assert!(is_moving(&mut game));
    assert!(!is_moving(game.press_letters("b")));
}

#[test]
fn two_clicks_make_one_pair_of_portals() {
    let mut game = TestApp::editing("Set", "");
    game.take("Portals").drag_in_court(&[(196, 300)]).drag_in_court(&[(56, 50)]);
    assert_eq!(game.saved_extras(), ["Portals: at 196 301 and 56 49"]);
}

#[test]
fn the_keys_alone_place_and_remove_a_part() {
    let mut game = TestApp::editing("Set", "");
    game.take("Portals").press(&[
        Key::SPACE,
        Key::RIGHT,
        Key::DOWN,
        Key::DOWN,
        Key::DOWN,
        Key::SPACE,
    ]);
    assert_eq!(game.saved_extras(), ["Portals: at 196 273 and 210 315"]);
    assert!(game.press(&[Key::DELETE]).saved_extras().is_empty());
}

#[test]
fn a_full_level_says_so() {
    let mut game = TestApp::editing("Set", "");
    game.take("Bumper");
    for index in 0..25 {
        game.drag_in_court(&[(28 + 28 * (index % 13), 100 + 56 * (index / 13))]);
    }
    assert!(game.text().contains("Remove one first") && game.saved_extras().len() == 24);
}

#[test]
fn a_level_that_cannot_be_finished_is_flagged_until_a_portal_or_a_gate_leads_in() {
    let mut game = TestApp::editing("Set", "");
    game.drag_in_court(&[(200, 20)]).take("Gate").drag_in_court(&[(0, 203), (390, 203)]);
    assert!(game.text().contains("all within reach"));
    assert!(game.drag_in_court(&[(196, 287), (30, 30)]).text().contains("1 brick walled in"));
    assert!(
        game.take("Boss").drag_in_court(&[(196, 100)]).text().contains("The boss is walled in")
    );
    let text = game.take("Portals").drag_in_court(&[(196, 300), (360, 30)]).text();
    assert!(text.contains("Captain Claw is within reach"), "{text}");
}

#[test]
fn a_boss_made_in_the_editor_is_fought_from_its_code_and_is_no_boss_of_the_campaign() {
    let mut game = TestApp::editing("Set", "");
    game.take("Boss").drag_in_court(&[(0, 0)]).drag_in_court(&[(30, 30), (142, 72)]);
    let boss = "Boss: snake at row 4, column 5, 45 hits, 13 s wind-up, line 70 by 0 in 14 s from 0";
    assert_eq!(game.press_letters("zhu").saved_extras(), [boss]);
    let code = levels::to_code(&game.levels_in("Set")[0]);

    let mut friend = TestApp::new("arcade.paddle_size = 392\narcade.lives = 99", Start::Title);
    friend.app.handle(RawInput::Paste(code));
    let text = friend.wait(1).choose("Keep and play").text();
    assert!(text.contains("Old Coil") && text.contains("Level 1"), "{text}");
    friend.repeat_until(|game| game.screen() != "Arcade", |game| game.click(200, 300).wait(200));
    let progress = friend.wait(2000).file("progress.json");
    assert!(progress.contains("\"medals\"") && !progress.contains("boss-2"), "{progress}");
}

#[test]
fn a_mistake_in_the_extras_is_shown_in_the_editor_and_survives_saving() {
    let text = sample("levels-2.txt").replace("Cannon: at", "Canon: at");
    let mut game = TestApp::editing("Set", &text);
    assert!(game.text().contains("'Canon: at 322 301' is kept but not used"));
    assert_eq!(game.press_letters("S").file("Set"), text);
}

#[test]
fn deleting_a_level_does_not_select_a_part_of_the_next() {
    let mut game = TestApp::editing("Set", "");
    game.drag_in_court(&[(100, 203), (150, 203)]);
    game.take("Motion").drag_in_court(&[(90, 200), (160, 220)]);
    game.drag_in_court(&[(154, 210), (182, 900)]);
    let extras = game.saved_extras();
    game.press_letters("c").press(&[Key::PAGE_UP]).drag_in_court(&[(154, 210)]);
    assert_eq!(game.press_letters("xjd").saved_extras(), extras);
}
