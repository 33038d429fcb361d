//! Tests of the level editor in a real window.

use std::fs;

use crate::desktop::{Desktop, PADDLE_COLOR, eventually};
use crate::home::read_sample;
use crate::screenshot::Screenshot;

/// The colour of the editor's first brush, which is shown on the right of the editor.
pub const BRUSH_RED: u32 = 0xf03848;

/// Whether the screenshot has enough red pixels for a full row of red bricks.
fn has_full_red_row(shot: &Screenshot) -> bool {
    shot.count_pixels(BRUSH_RED) > 14 * 200
}

#[test]
fn a_level_is_painted_undone_redone_saved_and_played() {
    let desktop = Desktop::with_game_running("", "edit");
    desktop.move_pointer(20, 309);
    desktop.xdotool("mousedown 1");
    desktop.move_pointer(390, 309);
    desktop.xdotool("mouseup 1");
    desktop.wait_for_screenshot("the row", has_full_red_row);
    desktop.press_keys("ctrl+z");
    desktop.wait_for_screenshot("no row", |shot| shot.count_pixels(BRUSH_RED) < 600);
    desktop.press_keys("ctrl+y");
    desktop.wait_for_screenshot("the row again", has_full_red_row);

    desktop.press_keys("ctrl+s R o w Return");
    let saved_set_text = eventually("the file", || {
        Some(desktop.home.read("levels/Row")).filter(|text| !text.is_empty())
    });
    assert_eq!(saved_set_text.lines().nth(22), Some("dddddddddddddd"));

    // A stall on a busy machine ends the playtest, so it may have to be restarted several times.
    desktop.poll_while_playing("a brick gone", || {
        desktop.repeat_until_screen("Playtest", || desktop.press_keys("p"));
        desktop.click(320, 380);
        let shot = desktop.screenshot();
        (shot.count_pixels(PADDLE_COLOR) > 200 && shot.count_pixels(BRUSH_RED) < 13 * 290)
            .then_some(())
    });
    desktop.repeat_until_screen("Editor", || desktop.press_keys("p"));
    desktop.wait_for_screenshot("the level, still whole", has_full_red_row);
}

#[test]
fn the_close_button_asks_about_changes_and_an_installed_set_is_saved_as_a_copy() {
    let mut desktop = Desktop::with_window_manager("");
    fs::create_dir_all(desktop.home.path("share/lbreakouthd/levels")).unwrap();
    desktop.home.write("share/lbreakouthd/levels/Theirs", read_sample("levels-1.txt"));
    desktop.launch(
        "edit Theirs",
        &[("XDG_DATA_DIRS", &desktop.home.path("share").display().to_string())],
    );
    desktop.press_keys("x");
    eventually("the draft", || desktop.home.path("saves").exists().then_some(()));
    desktop.run_tool("wmctrl", &format!("-i -c {}", desktop.window_id));
    desktop.wait_for_screen("SaveFirst");
    desktop.press_keys("Return");
    eventually("the copy", || desktop.home.path("levels/Theirs copy").exists().then_some(()));
    desktop.press_keys("Return");
    assert_eq!(desktop.exit_code(), Some(0));
    assert_eq!(
        desktop.home.read("share/lbreakouthd/levels/Theirs").as_bytes(),
        read_sample("levels-1.txt")
    );
    assert_eq!(desktop.home.read("levels/Theirs copy").matches("Level:").count(), 2);
}

#[test]
fn a_window_that_was_dragged_larger_keeps_its_zoom_in_the_editor_and_after_it() {
    let desktop = Desktop::with_game_running("", "");
    desktop.xdotool(&format!("windowsize {} 600 750", desktop.window_id));
    desktop.wait_for_window_size(600, 750);
    desktop.press_keys("Left");
    desktop.repeat_until(
        "the editor's line",
        |screen| screen.shows_text("Draw your own"),
        || desktop.press_keys("Down"),
    );
    desktop.press_keys("Return");
    desktop.wait_for_window_size(1176, 876);
    desktop.press_keys("Escape");
    desktop.wait_for_window_size(600, 750);
}

#[test]
fn a_level_goes_through_the_clipboard_to_another_home_where_it_is_kept_and_played() {
    let mut author_desktop = Desktop::with_window_manager("");
    author_desktop.home.write("Mine", read_sample("levels-1.txt"));
    author_desktop.launch(&format!("edit {}", author_desktop.home.path("Mine").display()), &[]);
    author_desktop.repeat_until(
        "the copy",
        |screen| screen.shows_text("is copied"),
        || author_desktop.press_keys("ctrl+c"),
    );
    let copied_level = author_desktop.run_tool("xclip", "-out -selection clipboard");

    let mut friend_desktop = Desktop::with_game_running("", "");
    friend_desktop.home.write("chat", format!("Look!\n```\n{copied_level}```\n"));
    let chat_file = friend_desktop.home.path("chat");
    friend_desktop.start_program(
        "xclip",
        &["-quiet", "-selection", "clipboard", chat_file.to_str().unwrap()],
    );
    friend_desktop.repeat_until_screen("KeepSet", || friend_desktop.press_keys("ctrl+v"));
    friend_desktop.repeat_until_screen("Arcade", || friend_desktop.click_label("Keep and play"));
    assert_eq!(friend_desktop.home.read("levels/Fuse"), copied_level);
    friend_desktop.serve(200);
    friend_desktop.wait_for_ball_to_move();
}
