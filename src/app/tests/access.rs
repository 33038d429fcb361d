//! Tests of accessibility settings, key bindings and the title screen's demo.

use super::harness::{TestApp, VERTICAL_BALL_CONFIG, classic};
use crate::app::Start;
use crate::gfx::Color;
use crate::input::{Button, Key, Pad, RawInput};
use crate::store::config::Settings;
use crate::ui::Theme;

#[test]
fn at_half_speed_the_same_game_takes_twice_as_long() {
    let [mut half_speed, mut full_speed] =
        ["access.speed = 50", ""].map(|config| TestApp::new(config, classic()));
    assert!(
        half_speed.click(200, 300).wait(1999).frame()
            == full_speed.click(200, 300).wait(999).frame()
    );
}

#[test]
fn an_assist_marks_the_run_even_if_it_is_used_only_for_a_while() {
    for (assist, is_custom) in [
        ("speed = 90", true),
        ("aim_line = on", true),
        ("patterns = on", false),
        ("shake = off", false),
    ] {
        let mut game = TestApp::new("", classic());
        game.click(200, 300)
            .save_config(&format!("access.{assist}"))
            .save_config("# none")
            .press(&[Key::ESCAPE]);
        assert!(
            game.file("saves/classic.json").contains(&format!("\"is_custom\": {is_custom}")),
            "{assist}"
        );
    }
}

#[test]
fn the_aiming_line_lies_along_the_balls_path() {
    let frame = TestApp::new(&format!("{VERTICAL_BALL_CONFIG}access.aim_line = true"), classic())
        .click(50, 300)
        .frame();
    let aim_line_color = Theme::new(&Settings::default()).dim;
    let aim_dot_xs: Vec<_> = (210..470)
        .filter_map(|y| frame.row(y).iter().position(|&pixel| pixel == aim_line_color))
        .collect();
    assert!(aim_dot_xs.len() > 40 && aim_dot_xs.iter().all(|&x| x == 199), "{aim_dot_xs:?}");
}

#[test]
fn shake_and_flashes_can_be_turned_off() {
    // A lost ball shakes the wall, which brings bricks to rows of pixels that had none.
    let wall_shakes = |config: &str| {
        let mut game = TestApp::new(&format!("{VERTICAL_BALL_CONFIG}{config}"), classic());
        let top_band_color = game.app.cx.theme.band(0, 10);
        let wall_top_y = |game: &mut TestApp| {
            let frame = game.frame();
            (0..frame.size().height).find(|&y| frame.row(y).contains(&top_band_color))
        };
        let resting_top_y = wall_top_y(game.wait(200));
        game.click(50, 300).wait(10).repeat_until(|game| !game.is_in_play(), |game| game.wait(1));
        (0..30).any(|_| wall_top_y(game.wait(10)) != resting_top_y)
    };
    assert_eq!(["", "access.shake = false"].map(wall_shakes), [true, false]);
    // A breaking brick flashes, which briefly adds light pixels to the frame.
    let brick_flashes = |config: &str| {
        let mut game = TestApp::new(&format!("{VERTICAL_BALL_CONFIG}{config}"), classic());
        let count_light_pixels = |game: &mut TestApp| {
            let frame = game.frame();
            let all_pixels = (0..frame.size().height).flat_map(|y| frame.row(y));
            all_pixels.filter(|pixel| pixel.channels().iter().all(|&channel| channel > 140)).count()
        };
        let light_pixels_before = count_light_pixels(game.click(200, 300).wait(100));
        (0..250).any(|_| count_light_pixels(game.wait(10)) > light_pixels_before + 400)
    };
    assert_eq!(["", "access.flashes = false"].map(brick_flashes), [true, false]);
}

#[test]
fn with_patterns_the_bands_differ_even_in_one_colour() {
    let frame =
        TestApp::new("access.patterns = true\nbricks.colors = red, red, red, red, red", classic())
            .frame();
    let band_pixels = [0, 1, 2, 3, 4]
        .map(|band| (0..14).flat_map(|y| frame.row(60 + 28 * band + y)).collect::<Vec<_>>());
    assert!((0..5).all(|band| !band_pixels[..band].contains(&band_pixels[band])));
}

#[test]
fn the_colour_blind_palettes_differ_in_brightness_from_band_to_band() {
    for palette in ["red-green", "blue-yellow"] {
        let frame = TestApp::new(&format!("access.palette = {palette}"), classic()).frame();
        let band_brightnesses =
            [0, 1, 2, 3, 4].map(|band| frame.row(66 + 28 * band)[20]).map(Color::brightness);
        assert!(
            band_brightnesses.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 60),
            "{band_brightnesses:?}"
        );
    }
}

#[test]
fn a_button_pressed_in_options_is_bound_and_leaves_its_old_action() {
    let mut game = TestApp::in_options("[controls]\n", "Controls").with_focus_on("Left");
    game.press(&[Key::ENTER, Key::D, Key::ENTER])
        .push(Button::Pad(Pad::X))
        .press(&[Key::ENTER, Key::ESCAPE]);
    assert_eq!(
        game.file("config.toml"),
        "[controls]\nleft = [\"d\", \"pad_x\"]\nright = [\"right\", \"pad_right\"]\n"
    );
    assert_eq!(game.screen(), "Options", "Esc only cancelled the binding");
    assert_eq!(
        game.press(&[Key::DELETE, Key::DOWN, Key::DELETE]).app.cx.settings(),
        &Settings::default()
    );
}

#[test]
fn a_gamepad_cannot_bind_away_its_way_through_the_menus() {
    let mut game = TestApp::in_options("", "Controls").with_focus_on("Left");
    for pad in [Pad::A, Pad::A, Pad::A, Pad::B] {
        game.push(Button::Pad(pad));
    }
    assert_eq!(game.app.cx.settings(), &Settings::default());
    assert_eq!(game.push(Button::Pad(Pad::B)).screen(), "Title");
}

#[test]
fn the_key_that_opens_a_value_does_not_type_over_it_while_it_is_held() {
    let mut game = TestApp::in_options("", "Basics").with_focus_on("Volume");
    let space_down = || RawInput::Down(Button::Key(Key::SPACE), Default::default());
    game.app.handle(space_down());
    let frame_when_opened = game.frame();
    game.app.handle(space_down());
    assert!(game.write(" ").frame() == frame_when_opened);
}

#[test]
fn the_demo_plays_in_silence_and_rests_without_focus() {
    let mut game = TestApp::new("access.flashes = false", Start::Title);
    let (early_frame, late_frame) = (game.wait(1000).frame(), game.wait(9000).frame());
    assert!(early_frame != late_frame && game.sounds_played() == 0);
    game.app.handle(RawInput::Focus(false));
    assert!(game.wait(1000).frame() == late_frame && !game.app.is_dirty());
    game.app.handle(RawInput::Focus(true));
    assert!(game.wait(1000).frame() != late_frame);
}
