//! Tests of sharing levels: copying, pasting, dropping, keeping and searching.

use proptest::prelude::*;
use proptest::sample::select;

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::editing::{cell_position, describe_level};
use super::harness::{TestApp, sample};
use crate::app::Start;
use crate::input::{Button, Key, RawInput};
use crate::rules::brickout::level::Level;
use crate::store::levels::{self, clipboard};
use crate::testing::{any_document, any_level, seeded_config};
use crate::ui::PlatformRequest;

impl TestApp {
    fn point_at(&mut self, row: i32, column: i32) {
        // Move twice, because the first pointer event only reports the pointer's initial position.
        for place in [(0, 0), cell_position(row, column)] {
            self.app.handle(RawInput::Pointer(place));
        }
    }

    /// Presses Ctrl+C, and returns what is on the clipboard.
    fn copy(&mut self) -> String {
        let copied_text =
            |output| if let PlatformRequest::Copy(text) = output { Some(text) } else { None };
        self.press_letters("C").app.cx.outputs.drain(..).find_map(copied_text).unwrap()
    }

    /// Presses Ctrl+V with `text` on the clipboard.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        assert!(
            self.press_letters("V").app.cx.outputs.drain(..).any(|it| it == PlatformRequest::Paste)
        );
        self.app.handle(RawInput::Paste(text.into()));
        self.wait(1)
    }

    /// Saves the open set, which is called Mine, and reads its file.
    fn saved_levels(&mut self) -> Vec<Level> {
        self.press_letters("S").levels_in("Mine")
    }
}

/// Variants of `text` as chat and mail programs might alter it.
fn mangled_by_chat_apps(text: &str) -> [String; 10] {
    let wrap_each_line = |before: &str, after: &str| {
        text.lines().map(|line| format!("{before}{line}{after}")).collect()
    };
    [
        format!("Ada: try this one\n```text\n{text}```\nand tell me"),
        format!("```{}```", text.trim()),
        wrap_each_line("    ", "\r\n"),
        wrap_each_line("> ", "\n"),
        wrap_each_line(">> \u{a0}", "\n"),
        wrap_each_line("", "\n\n"),
        text.replace("...", "…").replace('1', "１"),
        text.replace('.', ".\u{200b}"),
        format!("[9:41] Bo: Try this level:\n[9:41] Bo: {text}"),
        wrap_each_line("[9:41] Bo: ", "\n").replacen("41", "40", 3),
    ]
}

#[test]
fn a_level_copied_in_one_home_is_pasted_kept_and_played_in_another() {
    let copied_level = TestApp::editing("Mine", SAMPLE_SET).copy();
    let mut friends_game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    assert!(
        friends_game
            .paste(&mangled_by_chat_apps(&copied_level)[0])
            .text()
            .contains("Fuse: 1 level by Brickout")
    );
    friends_game.choose("Keep and play").clear_level().press(&[Key::ENTER]).wait_for("Ending");
    assert_eq!(levels::read(&friends_game.file("levels/Fuse")).0, levels::read(SAMPLE_SET).0[..1]);

    friends_game.restart(Start::Title);
    assert_eq!(
        friends_game.paste(&copied_level).screen(),
        "Arcade",
        "it is not offered a second time"
    );
    friends_game.paste(&copied_level.replace("**", "*d")).choose("Keep and play");
    assert!(
        friends_game.has_file("levels/Fuse 2") && friends_game.file("levels/Fuse") == copied_level
    );
}

#[test]
fn a_dropped_set_is_kept_byte_for_byte_or_not_at_all() {
    let mut game = TestApp::new("", Start::Title);
    assert!(!game.drop_set("Theirs.txt", SAMPLE_SET).has_file("levels/Theirs"));
    game.app.open(&[game.home.path().join("Theirs.txt")]);
    assert!(
        game.choose("Keep and play").file("levels/Theirs") == SAMPLE_SET
            && game.screen() == "Arcade"
    );
}

#[test]
fn sets_that_are_dropped_together_are_all_kept_and_a_saved_run_goes_on() {
    let mut game = TestApp::new("", Start::Title);
    let files = [
        game.put("One", SAMPLE_SET),
        game.put("Junk", "junk"),
        game.put("Two", &sample("levels-wall.txt")),
    ];
    game.app.open(&files);
    game.choose("Keep and play").press(&[Key::ENTER]).wait(100).pause_and("Quit to title");
    assert!(
        game.has_file("levels/One") && game.has_file("levels/Two") && !game.has_file("levels/Junk")
    );
    game.app.open(&files[..1]);
    assert!(game.choose("Resume").is_in_play());
}

#[test]
fn ctrl_v_pastes_even_where_that_key_is_bound_to_something() {
    let mut game = TestApp::new("controls.left = [v]", Start::Title);
    assert_eq!(game.paste(SAMPLE_SET).screen(), "KeepSet");
}

#[test]
fn other_text_gets_a_message_and_changes_nothing() {
    let mut game = TestApp::new("", Start::Title);
    assert_eq!(game.paste("milk, eggs").screen(), "Title");
    assert!(game.notice().unwrap().starts_with("The clipboard has no Tower result and no"));
    assert!(game.paste(SAMPLE_SET).notice().is_none());
    let mut game = TestApp::editing("Mine", SAMPLE_SET);
    assert!(game.paste(&SAMPLE_SET[..200]).text().contains("The pasted text, line"));
    assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Title", "there is nothing to save");
}

#[test]
fn a_selected_area_is_pasted_at_the_cursor_of_another_set_and_undone_in_one_step() {
    let mut wall_editor = TestApp::editing("Mine", &sample("levels-wall.txt"));
    let copied_area = wall_editor
        .press_letters("s")
        .drag(Button::LeftMouse, &[cell_position(2, 1), cell_position(1, 0)])
        .copy();
    assert_eq!(wall_editor.press(&[Key::DELETE]).saved_levels()[0].bricks.filled().count(), 138);

    let mut game = TestApp::editing("Mine", "");
    game.point_at(17, 5);
    assert_eq!(
        describe_level(&game.paste(&mangled_by_chat_apps(&copied_area)[3]).saved_levels()[0]),
        "d17,5 d17,6"
    );
    assert_eq!(describe_level(&game.press_letters("Z").saved_levels()[0]), "");
}

#[test]
fn pasted_levels_take_the_place_of_a_blank_one_and_otherwise_follow() {
    let mut game = TestApp::editing("Mine", "");
    let saved_titles =
        |game: &mut TestApp| Vec::from_iter(game.saved_levels().into_iter().map(|it| it.title));
    assert_eq!(saved_titles(game.paste(SAMPLE_SET)), ["Fuse", "Nothing", "Café"]);
    assert_eq!(
        saved_titles(game.paste(&sample("levels-wall.txt"))),
        ["Fuse", "Wall", "Nothing", "Café"]
    );
}

#[test]
fn the_campaign_opens_as_a_copy_and_the_editor_remembers_its_author_and_its_set() {
    let mut game = TestApp::new("", Start::Title);
    game.click_on("Editor").press_letters("ka").write("Ada").press(&[Key::ENTER]);
    game.press_letters("S").write("Remix").press(&[Key::ENTER]);
    let (saved_levels, campaign) = (levels::read(&game.file("levels/Remix")).0, levels::campaign());
    assert!(saved_levels.len() == 40 && saved_levels[0].fixtures == campaign.levels[0].fixtures);
    game.restart(Start::Title);
    assert!(game.click_on("Editor").text().contains("Remix"));
    let text = game.press_letters("N").text();
    assert!(text.contains("New set") && text.contains("Ada"));
}

#[test]
fn the_first_version_of_what_the_editor_remembers_is_still_read() {
    let mut game = TestApp::new("", Start::Title);
    game.put("editor.json", &sample("editor-1.json"));
    assert!(game.click_on("Editor").text().contains("Zoë"));
}

#[test]
fn the_browser_says_where_sets_go_and_finds_one_by_part_of_its_name() {
    let mut game = TestApp::new("", Start::Title);
    let text = game.choose("Arcade").click_on("More sets").text();
    assert!(text.contains("LGames") && text.contains("/levels"), "{text}");
    for name in ["Alps", "Moon", "Blue Moon"] {
        game.put(&format!("levels/{name}"), SAMPLE_SET);
    }
    // M is a letter here, and not the mute key.
    let text =
        game.click_on("Look again").press_letters("m").write("mOx").press(&[Key::BACKSPACE]).text();
    assert!(text.contains("2 of 3") && !text.contains("Alps") && game.notice().is_none(), "{text}");
    assert_eq!(game.press(&[Key::DOWN, Key::ENTER]).screen(), "Picker");
    game.find("Moon");
    assert!(game.press(&[Key::ESCAPE; 2]).text().contains("3 of 3"));
    assert!(game.click_on("Search").write("alp").press(&[Key::ENTER]).text().contains("1 of 3"));
    assert_eq!(game.write(&sample("levels-wall.txt")).screen(), "KeepSet");
}

prop_compose! {
    /// Generates the text of a level set with random parts removed and junk inserted.
    fn any_damaged_set_text()(
        document in any_document(),
        cuts in prop::collection::vec(
            (
                0..2000_usize,
                0..40_usize,
                select(&["", "\n", "Level:\n", "> ", "```", "\0", "é", "\r"]),
            ),
            0..3,
        ),
        area in (0..20_u32, 0..20_u32, 0..16_u32, any::<u64>()),
        tail in select(&[0, 1, 2]),
        junk: String,
    ) -> String {
        let mut text: Vec<char> = levels::write(&document).chars().collect();
        for (start, length, insert) in cuts {
            text.splice(start.min(text.len())..(start + length).min(text.len()), insert.chars());
        }
        let (top, bottom, left, right) = area;
        let area_note =
            format!("Area: rows {top} to {bottom}, columns {left} to {}", right >> (right % 64));
        String::from_iter(text) + ["", &area_note, &junk][tail]
    }
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn no_pasted_text_damages_the_open_set(
        text in any_damaged_set_text(),
        row in 0..18,
        column in 0..14,
    ) {
        let mut game = TestApp::editing("Mine", SAMPLE_SET);
        let levels_before = game.saved_levels();
        game.point_at(row, column);
        let levels_after = game.paste(&text).saved_levels();
        prop_assert!(levels::read(&game.file("Mine")).1.is_empty());
        // Of the existing levels only the open one may change, and only if an area was pasted.
        let is_area_paste = clipboard::from_text(&text).is_ok_and(|it| it.area.is_some());
        let titles_and_contents = |levels: &[Level]| {
            Vec::from_iter(levels.iter().map(|it| (it.title.clone(), describe_level(it))))
        };
        prop_assert!(is_area_paste || levels_after[0] == levels_before[0]);
        prop_assert_eq!(
            titles_and_contents(&levels_after[levels_after.len() - 2..]),
            titles_and_contents(&levels_before[1..])
        );
        prop_assert_eq!(game.press_letters("Z").saved_levels(), levels_before);
    }

    #[test]
    fn any_level_comes_through_any_chat(level in any_level()) {
        let level = Level { number: 1, title: "Zoë's".into(), author: "李".into(), ..level };
        for text in mangled_by_chat_apps(&clipboard::to_text(&level, None)) {
            let pasted = clipboard::from_text(&text).unwrap();
            prop_assert_eq!(&pasted.levels, std::slice::from_ref(&level));
        }
    }
}
