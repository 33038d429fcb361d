//! Tests of editing with mouse, keyboard and gamepad, and of saving and recovering the work.

use std::fs;

use super::harness::{TestApp, sample};
use crate::app::Start;
use crate::gfx::{Color, Size};
use crate::input::{Button, Key, Modifiers, Pad, RawInput};
use crate::rules::brickout::level::{Level, Symbol};
use crate::store::levels::{self, Recent};

const SAMPLE_SET: &str = include_str!("../../../tests/samples/levels-1.txt");
const STEEL_SWATCH_POSITION: (i32, i32) = (584, 107);
const EXTRA_BALL_SWATCH_POSITION: (i32, i32) = (488, 169);

pub fn cell_position(row: i32, column: i32) -> (i32, i32) {
    (22 + 28 * column, 71 + 14 * row)
}

/// Lists the level's bricks and then its bonuses, each as its symbol, row and column.
pub fn describe_level(level: &Level) -> String {
    let bricks = level.bricks.filled().map(|(slot, brick)| (brick.symbol(), slot));
    let bricks_and_bonuses =
        bricks.chain(level.bonuses.filled().map(|(slot, bonus)| (bonus.symbol(), slot)));
    bricks_and_bonuses
        .map(|(symbol, slot)| format!("{symbol}{},{}", slot.row, slot.column))
        .collect::<Vec<_>>()
        .join(" ")
}

impl TestApp {
    pub fn editing(name: &str, text: &str) -> Self {
        let mut game = Self::new("", Start::Title);
        game.restart(Start::Editor(levels::open_for_editing(&game.put(name, text)).unwrap()));
        game
    }

    /// Presses each letter's key, with Ctrl held for a capital letter.
    pub fn press_letters(&mut self, letters: &str) -> &mut Self {
        for letter in letters.bytes() {
            let key = Button::Key(Key(Key::A.0 + u16::from(letter.to_ascii_lowercase() - b'a')));
            self.app.handle(RawInput::Down(
                key,
                Modifiers { control: letter.is_ascii_uppercase(), shift: false },
            ));
            self.app.handle(RawInput::Up(key));
        }
        self.wait(1)
    }

    pub fn drag(&mut self, button: Button, places: &[(i32, i32)]) -> &mut Self {
        self.app.handle(RawInput::Pointer(places[0]));
        self.app.handle(RawInput::Down(button, Modifiers::default()));
        places.iter().for_each(|&place| self.app.handle(RawInput::Pointer(place)));
        self.app.handle(RawInput::Up(button));
        self.advance(0)
    }

    fn paint(&mut self, places: &[(i32, i32)]) -> &mut Self {
        self.drag(Button::LeftMouse, places)
    }

    pub fn levels_in(&self, name: &str) -> Vec<Level> {
        levels::read(&self.file(name)).0
    }

    /// Saves the set, and lists the contents of the first level in the file `Set`.
    fn save_and_describe(&mut self) -> String {
        describe_level(&self.press_letters("S").levels_in("Set")[0])
    }

    fn draft_count(&self) -> usize {
        let save_entries = fs::read_dir(self.home.path().join("saves")).into_iter().flatten();
        save_entries
            .filter(|entry| entry.as_ref().unwrap().file_name().to_string_lossy().contains("draft"))
            .count()
    }

    fn is_editing(&self) -> bool {
        self.screen() == "Editor"
    }
}

#[test]
fn a_drag_is_one_step_and_the_right_button_erases() {
    let mut game = TestApp::editing("Set", "");
    assert_eq!(
        game.paint(&[cell_position(0, 11), cell_position(0, 12), (999, 0)]).save_and_describe(),
        "d0,11 d0,12 d0,13"
    );
    assert_eq!(
        game.drag(Button::RightMouse, &[cell_position(0, 12), cell_position(0, 13)])
            .save_and_describe(),
        "d0,11"
    );
    assert_eq!(
        ["Z", "Z", "Y"].map(|keys| game.press_letters(keys).save_and_describe()),
        ["d0,11 d0,12 d0,13", "", "d0,11 d0,12 d0,13"]
    );
    game.app.handle(RawInput::Pointer(cell_position(9, 9)));
    assert_eq!(
        game.press_letters("Y").save_and_describe(),
        "d0,11",
        "a pointer with no button down paints nothing"
    );
}

#[test]
fn each_tool_has_its_key() {
    let mut game = TestApp::editing("Set", "");
    assert_eq!(
        game.press_letters("r")
            .paint(&[cell_position(0, 0), cell_position(9, 9), cell_position(1, 1)])
            .save_and_describe(),
        "d0,0 d0,1 d1,0 d1,1"
    );
    assert_eq!(
        game.paint(&[STEEL_SWATCH_POSITION])
            .press_letters("f")
            .paint(&[cell_position(1, 1)])
            .save_and_describe(),
        "E0,0 E0,1 E1,0 E1,1"
    );
    game.paint(&[EXTRA_BALL_SWATCH_POSITION]).press_letters("bi").paint(&[cell_position(0, 0)]);
    assert_eq!(
        game.press_letters("ZZmv").paint(&[cell_position(2, 3)]).save_and_describe(),
        "E2,3 E2,10 E15,3 E15,10"
    );
    game.press_letters("Zmv")
        .paint(&[cell_position(0, 0)])
        .paint(&[EXTRA_BALL_SWATCH_POSITION])
        .paint(&[cell_position(0, 0)]);
    game.app
        .handle(RawInput::Down(Button::Key(Key::LEFT), Modifiers { shift: true, control: false }));
    assert_eq!(game.save_and_describe(), "E0,13 b0,13");
}

#[test]
fn keys_alone_or_a_gamepad_alone_make_a_level() {
    let mut game = TestApp::editing("Set", "");
    game.press_letters("r").press(&[Key::TAB, Key::SPACE, Key::RIGHT, Key::SPACE]);
    assert_eq!(game.press(&[Key::SPACE, Key::DOWN, Key::ESCAPE]).save_and_describe(), "e4,6 e4,7");
    let mut game = TestApp::editing("Set", "");
    for pad in [Pad::A, Pad::UP, Pad::Y, Pad::A, Pad::DOWN, Pad::X, Pad::B, Pad::A] {
        game.push(Button::Pad(pad));
    }
    assert_eq!(
        (describe_level(&game.levels_in("Set")[0]), game.screen()),
        ("e3,6".into(), "Title".into())
    );
}

#[test]
fn levels_are_named_signed_copied_deleted_and_dragged_into_order() {
    let mut game = TestApp::editing("Set", SAMPLE_SET);
    game.press_letters("cn")
        .write(" Zoë's ")
        .press(&[Key::ENTER])
        .press_letters("a")
        .write("Al")
        .press(&[Key::ENTER]);
    game.press_letters("n")
        .write("never mind")
        .press(&[Key::ESCAPE, Key::PAGE_DOWN])
        .press_letters("x");
    game.paint(&[(40, 484), (110, 484), (180, 484)]).press_letters("S");
    let captions: Vec<_> =
        game.levels_in("Set").into_iter().map(|level| level.title + "/" + &level.author).collect();
    assert_eq!(captions, ["Zoë's/Al", "Café/Al", "Fuse/Brickout"]);
    assert_eq!(game.press_letters("ZZZZZS").file("Set"), SAMPLE_SET);
}

#[test]
fn one_key_plays_the_level_and_comes_back_and_nothing_of_that_is_kept() {
    let mut game = TestApp::editing("Set", SAMPLE_SET);
    assert!(game.press_letters("p").press(&[Key::SPACE]).is_in_play());
    assert_eq!(game.app.sizes().window, Size::new(784, 584));
    assert!(game.press_letters("p").is_editing());
    assert!(game.press_letters("p").press(&[Key::SPACE]).wait(4000).is_editing(), "it is cleared");
    assert!(game.press(&[Key::PAGE_DOWN]).press_letters("p").is_editing(), "it is empty");
    game.app.close();
    assert!(
        game.scores().is_empty()
            && ["saves", "progress.json"].iter().all(|name| !game.home.path().join(name).exists())
    );
}

#[test]
fn the_bot_test_runs_while_the_editor_listens_and_ends_with_an_edit() {
    let mut game = TestApp::editing("Set", SAMPLE_SET);
    let white_pixels_before = game.press(&[Key::PAGE_DOWN; 2]).count(Color::WHITE);
    assert!(game.press_letters("t").app.flags().is_animating && game.is_editing());
    assert!(
        !game.wait(3000).app.flags().is_animating
            && game.count(Color::WHITE) > white_pixels_before + 50
    );
    assert_eq!(game.paint(&[cell_position(0, 0)]).count(Color::WHITE), white_pixels_before);
}

#[test]
fn leaving_with_changes_asks_first() {
    let mut game = TestApp::editing("Set", SAMPLE_SET);
    assert!(game.paint(&[cell_position(0, 0)]).press(&[Key::ESCAPE, Key::ESCAPE]).is_editing());
    game.app.open(&[game.put("Other", SAMPLE_SET)]);
    assert!(game.is_editing() && game.notice().is_some());
    assert!(game.press_letters("p").app.confirm_close());
    assert!(!game.choose("Throw them away").app.is_running());
    assert_eq!((game.file("Set").as_str(), game.draft_count()), (SAMPLE_SET, 0));

    let mut game = TestApp::editing("Set", SAMPLE_SET);
    assert!(
        !game.paint(&[cell_position(0, 0)]).press_letters("Z").app.confirm_close()
            && game.draft_count() == 0
    );
}

#[test]
fn a_new_set_is_named_when_it_is_saved_and_never_takes_anothers_place() {
    let mut game = TestApp::new("", Start::Editor(Recent::default().new_set()));
    game.put("levels/mine.txt", SAMPLE_SET);
    assert!(
        game.paint(&[cell_position(0, 0)])
            .press_letters("N")
            .press(&[Key::ENTER, Key::ESCAPE])
            .is_editing()
    );
    game.press_letters("N").press(&[Key::ENTER]).write("Mine").press(&[Key::ENTER]);
    assert_eq!(
        (describe_level(&game.levels_in("levels/Mine 2")[0]), game.draft_count()),
        ("d0,0".into(), 0)
    );
    game.press_letters("O").press(&[Key::ENTER]).paint(&[cell_position(0, 0)]).press_letters("S");
    assert_eq!(game.levels_in("levels/mine.txt")[0].bricks.filled().count(), 15);
}

#[test]
fn a_crash_leaves_a_draft_that_is_offered_until_it_is_taken_or_thrown_away() {
    let mut game = TestApp::editing("Set", "");
    game.paint(&[cell_position(1, 1)])
        .crash()
        .choose("Editor")
        .wait(500)
        .press(&[Key::ESCAPE, Key::ESCAPE]);
    assert_eq!(
        game.press(&[Key::ENTER]).wait(500).press(&[Key::ENTER]).save_and_describe(),
        "d1,1"
    );
    assert!(game.draft_count() == 0 && game.paint(&[cell_position(2, 2)]).draft_count() > 0);
    assert!(game.crash().choose("Editor").wait(500).choose("Throw it away").is_editing());
    assert_eq!((describe_level(&game.levels_in("Set")[0]), game.draft_count()), ("d1,1".into(), 0));
}

#[test]
fn a_version_1_draft_is_still_offered() {
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/draft-7.json", &sample("draft-1.json"));
    game.choose("Editor").wait(500).press(&[Key::ENTER]).press_letters("S").press(&[Key::ENTER]);
    assert_eq!(game.file("levels/My levels"), SAMPLE_SET);
}

#[test]
fn a_set_that_is_read_only_or_was_changed_meanwhile_is_saved_as_a_copy() {
    for is_read_only in [true, false] {
        let mut game = TestApp::editing("Set", SAMPLE_SET);
        let text_on_disk =
            if is_read_only { SAMPLE_SET.into() } else { SAMPLE_SET.replace("Fuse", "Theirs") };
        let path = game.put("Set", &text_on_disk);
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(path, permissions).unwrap();
        game.press_letters("xS").press(&[Key::ENTER]).press_letters("xS");
        assert_eq!((game.file("Set"), game.levels_in("levels/Set copy").len()), (text_on_disk, 1));
    }
}

#[test]
fn work_that_cannot_be_saved_stays_on_the_screen_and_in_the_draft() {
    let mut game = TestApp::new("", Start::Editor(Recent::default().new_set()));
    game.put("levels", "a file in the way");
    game.paint(&[cell_position(0, 0)]).press(&[Key::ESCAPE, Key::ENTER, Key::ENTER, Key::ESCAPE]);
    assert!(game.is_editing() && game.draft_count() > 0 && game.app.confirm_close());
}

#[test]
fn a_damaged_level_is_saved_as_it_was_and_another_kind_of_file_is_refused() {
    let damaged_set = SAMPLE_SET.replacen("**", "*Q", 1);
    let mut game = TestApp::editing("Set", &damaged_set);
    game.paint(&[cell_position(0, 0)]).press_letters("npt").frame();
    game.press(&[Key::PAGE_DOWN])
        .press_letters("n")
        .write("Changed")
        .press(&[Key::ENTER])
        .press_letters("S");
    assert_eq!(game.file("Set"), damaged_set.replace("Nothing", "Changed"));
    assert!(levels::open_for_editing(&game.put("notes", "Dear diary")).is_err());
}

#[test]
fn the_draft_of_an_editor_that_is_still_open_is_not_offered_to_another() {
    let mut game = TestApp::editing("Set", "");
    game.paint(&[cell_position(1, 1)]);
    let open_second_editor =
        |game: &TestApp| game.another_app(Start::Editor(Recent::default().new_set()), 1);
    assert_eq!(open_second_editor(&game).screen_id(), "Editor");
    assert_eq!(open_second_editor(game.crash()).screen_id(), "RestoreDraft");
}

#[test]
fn the_second_half_of_a_double_click_on_a_dialog_paints_nothing() {
    let mut game = TestApp::editing("Set", "");
    game.paint(&[cell_position(0, 0)]).press(&[Key::ESCAPE]).wait(400).click_on("Keep editing");
    assert_eq!(game.paint(&[cell_position(16, 11)]).save_and_describe(), "d0,0");
    assert_eq!(game.wait(400).paint(&[cell_position(16, 11)]).save_and_describe(), "d0,0 d16,11");
}

#[test]
fn a_sweep_with_a_bonus_and_its_mirror_leave_none_on_empty_cells() {
    let mut game = TestApp::editing("Set", "");
    game.paint(&[cell_position(0, 1)])
        .paint(&[cell_position(1, 1)])
        .paint(&[EXTRA_BALL_SWATCH_POSITION])
        .press_letters("m");
    assert_eq!(
        game.paint(&[cell_position(0, 0), cell_position(0, 2)])
            .paint(&[cell_position(1, 1)])
            .save_and_describe(),
        "d0,1 d1,1 b0,1 b1,1"
    );
}
