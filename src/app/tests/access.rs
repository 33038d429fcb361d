//! Assists, bindings, and the title's demo.

use super::cabinet::{CLASSIC, Cabinet, STRAIGHT_DOWN, Showing};
use crate::app::Start;
use crate::formats::config::Settings;
use crate::gfx::Color;
use crate::input::{Button, Key, Pad, RawInput};
use crate::screens::widgets::Theme;

#[test]
fn at_half_speed_the_same_game_takes_twice_as_long() {
    let [mut slow, mut usual] =
        ["access.speed = 50", ""].map(|config| Cabinet::new(config, CLASSIC));
    assert!(slow.click(200, 300).wait(1999).frame() == usual.click(200, 300).wait(999).frame());
}

#[test]
fn an_assist_marks_the_run_even_if_it_is_used_only_for_a_while() {
    for (assist, is_custom) in [
        ("speed = 90", true),
        ("aim_line = on", true),
        ("patterns = on", false),
        ("shake = off", false),
    ] {
        let mut cabinet = Cabinet::new("", CLASSIC);
        cabinet
            .click(200, 300)
            .save_config(&format!("access.{assist}"))
            .save_config("# none")
            .press(&[Key::ESCAPE]);
        assert!(
            cabinet.file("saves/classic.json").contains(&format!("\"is_custom\": {is_custom}")),
            "{assist}"
        );
    }
}

#[test]
fn the_aiming_line_lies_along_the_balls_path() {
    let frame = Cabinet::new(&format!("{STRAIGHT_DOWN}access.aim_line = true"), CLASSIC)
        .click(50, 300)
        .frame();
    let dim = Theme::new(&Settings::default()).dim;
    let dots: Vec<_> =
        (210..470).filter_map(|y| frame.row(y).iter().position(|&pixel| pixel == dim)).collect();
    assert!(dots.len() > 40 && dots.iter().all(|&x| x == 199), "{dots:?}");
}

#[test]
fn shake_and_flashes_can_be_turned_off() {
    let wall_top = |config: &str| {
        let mut cabinet = Cabinet::new(&format!("{STRAIGHT_DOWN}{config}"), CLASSIC);
        let still = cabinet.wait(1).frame().row(60).to_vec();
        cabinet.click(50, 300).wait(1300);
        (0..30).any(|_| cabinet.wait(10).frame().row(60) != still)
    };
    assert_eq!(["", "access.shake = false"].map(wall_top), [true, false]);
    let broken_brick = |config: &str| {
        let mut cabinet = Cabinet::new(&format!("{STRAIGHT_DOWN}{config}"), CLASSIC);
        cabinet.click(200, 300).wait(2380).frame().row(190)[162..238]
            .iter()
            .all(|pixel| pixel.is_light())
    };
    assert_eq!(["", "access.flashes = false"].map(broken_brick), [true, false]);
}

#[test]
fn with_patterns_the_bands_differ_even_in_one_colour() {
    let frame =
        Cabinet::new("access.patterns = true\nbricks.colors = red, red, red, red, red", CLASSIC)
            .frame();
    let bands = [0, 1, 2, 3, 4]
        .map(|band| (0..14).flat_map(|y| frame.row(60 + 28 * band + y)).collect::<Vec<_>>());
    assert!((0..5).all(|band| !bands[..band].contains(&bands[band])));
}

#[test]
fn the_colour_blind_palettes_differ_in_brightness_from_band_to_band() {
    for palette in ["red-green", "blue-yellow"] {
        let frame = Cabinet::new(&format!("access.palette = {palette}"), CLASSIC).frame();
        let bands =
            [0, 1, 2, 3, 4].map(|band| frame.row(66 + 28 * band)[20]).map(Color::brightness);
        assert!(bands.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 60), "{bands:?}");
    }
}

#[test]
fn a_button_pressed_in_options_is_bound_and_leaves_its_old_action() {
    let mut cabinet = Cabinet::in_options("[controls]\n", "controls", 1);
    cabinet
        .press(&[Key::ENTER, Key::D, Key::ENTER])
        .push(Button::Pad(Pad::X))
        .press(&[Key::ENTER, Key::ESCAPE]);
    assert_eq!(
        cabinet.file("config.toml"),
        "[controls]\nleft = [\"d\", \"pad_x\"]\nright = [\"right\", \"pad_right\"]\n"
    );
    assert_eq!(cabinet.showing(), Showing::Page, "Esc only cancelled the binding");
    assert_eq!(
        cabinet.press(&[Key::DELETE, Key::DOWN, Key::DELETE]).app.world.settings(),
        &Settings::default()
    );
}

#[test]
fn a_gamepad_cannot_bind_away_its_way_through_the_menus() {
    let mut cabinet = Cabinet::in_options("", "controls", 1);
    for pad in [Pad::A, Pad::A, Pad::A, Pad::B] {
        cabinet.push(Button::Pad(pad));
    }
    assert_eq!(cabinet.app.world.settings(), &Settings::default());
    assert_eq!(cabinet.push(Button::Pad(Pad::B)).showing(), Showing::Title);
}

#[test]
fn the_key_that_opens_a_value_does_not_type_over_it_while_it_is_held() {
    let mut cabinet = Cabinet::in_options("", "sound", 1);
    let space = || RawInput::Down(Button::Key(Key::SPACE), Default::default());
    cabinet.app.handle(space());
    let opened = cabinet.frame();
    cabinet.app.handle(space());
    assert!(cabinet.write(" ").frame() == opened);
}

#[test]
fn the_demo_plays_in_silence_and_rests_without_focus() {
    let mut cabinet = Cabinet::new("access.flashes = false", Start::Title);
    let (early, late) = (cabinet.wait(1000).frame(), cabinet.wait(9000).frame());
    assert!(early != late && cabinet.sounds_played() == 0);
    cabinet.app.handle(RawInput::Focus(false));
    assert!(cabinet.wait(1000).frame() == late && !cabinet.app.is_dirty());
    cabinet.app.handle(RawInput::Focus(true));
    assert!(cabinet.wait(1000).frame() != late);
}
