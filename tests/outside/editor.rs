//! The level editor in the real window.

use std::fs;

use crate::desktop::{Desktop, PADDLE, eventually};
use crate::home::sample;
use crate::shot::Shot;

/// The colour of the first brush, which stands at the right of the editor.
pub const RED: u32 = 0xf03848;

/// Whether the lowest row of the grid is full of red bricks.
fn has_row(shot: &Shot) -> bool {
    shot.count(RED) > 14 * 200
}

#[test]
fn a_level_is_painted_undone_redone_saved_and_played() {
    let desktop = Desktop::playing("", "edit");
    desktop.point(20, 309);
    desktop.xdotool("mousedown 1");
    desktop.point(390, 309);
    desktop.xdotool("mouseup 1");
    desktop.see("the row", has_row);
    desktop.keys("ctrl+z");
    desktop.see("no row", |shot| shot.count(RED) < 600);
    desktop.keys("ctrl+y");
    desktop.see("the row again", has_row);

    desktop.keys("ctrl+s R o w Return");
    let saved = eventually("the file", || {
        Some(desktop.home.read("levels/Row")).filter(|text| !text.is_empty())
    });
    assert_eq!(saved.lines().nth(22), Some("dddddddddddddd"));

    // A stall ends a test play, so it may take several.
    desktop.in_play("a brick gone", || {
        desktop.reach("Playtest", || desktop.keys("p"));
        desktop.click(320, 380);
        let shot = desktop.shot();
        (shot.count(PADDLE) > 200 && shot.count(RED) < 13 * 290).then_some(())
    });
    desktop.reach("Editor", || desktop.keys("p"));
    desktop.see("the level, still whole", has_row);
}

#[test]
fn the_close_button_asks_about_changes_and_an_installed_set_is_saved_as_a_copy() {
    let mut desktop = Desktop::managed("");
    fs::create_dir_all(desktop.home.path("share/lbreakouthd/levels")).unwrap();
    desktop.home.write("share/lbreakouthd/levels/Theirs", sample("levels-1.txt"));
    desktop.launch(
        "edit Theirs",
        &[("XDG_DATA_DIRS", &desktop.home.path("share").display().to_string())],
    );
    desktop.keys("x");
    eventually("the draft", || desktop.home.path("saves").exists().then_some(()));
    desktop.tool("wmctrl", &format!("-i -c {}", desktop.window));
    desktop.wait_for("SaveFirst");
    desktop.keys("Return");
    eventually("the copy", || desktop.home.path("levels/Theirs copy").exists().then_some(()));
    desktop.keys("Return");
    assert_eq!(desktop.exit_code(), Some(0));
    assert_eq!(
        desktop.home.read("share/lbreakouthd/levels/Theirs").as_bytes(),
        sample("levels-1.txt")
    );
    assert_eq!(desktop.home.read("levels/Theirs copy").matches("Level:").count(), 2);
}

#[test]
fn a_window_that_was_dragged_larger_keeps_its_zoom_in_the_editor_and_after_it() {
    let desktop = Desktop::playing("", "");
    desktop.xdotool(&format!("windowsize {} 600 750", desktop.window));
    desktop.see_size(600, 750);
    desktop.repeat_until(
        "the editor's line",
        |screen| screen.shows("Draw your own"),
        || desktop.keys("Down"),
    );
    desktop.keys("Return");
    desktop.see_size(960, 750);
    desktop.keys("Escape");
    desktop.see_size(600, 750);
}

#[test]
fn a_level_goes_through_the_clipboard_to_another_home_where_it_is_kept_and_played() {
    let mut author = Desktop::managed("");
    author.home.write("Mine", sample("levels-1.txt"));
    author.launch(&format!("edit {}", author.home.path("Mine").display()), &[]);
    author.repeat_until("the copy", |screen| screen.shows("is copied"), || author.keys("ctrl+c"));
    let text = author.tool("xclip", "-out -selection clipboard");

    let mut friend = Desktop::playing("", "");
    friend.home.write("chat", format!("Look!\n```\n{text}```\n"));
    let chat = friend.home.path("chat");
    friend.start("xclip", &["-quiet", "-selection", "clipboard", chat.to_str().unwrap()]);
    friend.reach("KeepSet", || friend.keys("ctrl+v"));
    friend.reach("Arcade", || friend.click_on("Keep and play"));
    assert_eq!(friend.home.read("levels/Fuse"), text);
    friend.serve(200);
    friend.see_ball_move();
}
