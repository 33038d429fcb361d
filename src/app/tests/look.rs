//! Tests of how the worlds, the music and the medal goals appear to the player.

use super::harness::*;
use crate::app::Start;
use crate::art::level_art;
use crate::art::level_art::brick_color;
use crate::art::worlds::WORLDS;
use crate::audio::{Cue, Track};
use crate::gfx::{Color, Pixels, Rect, Size};
use crate::input::{Key, RawInput};
use crate::rules::brickout::level::{Bonus, BonusKind};
use crate::store::config::{Palette, Settings};
use crate::store::levels;
use crate::ui::Theme;

const WIDE_WINDOW: Size = Size { width: 960, height: 540 };
/// The index of one campaign level from each world.
const ONE_LEVEL_PER_WORLD: [usize; 5] = [5, 13, 21, 29, 37];

pub fn campaign_at(index: usize, player: Player, config: &str) -> TestApp {
    let options = player.options();
    TestApp::new(config, play_set(levels::OpenedSet::built_in(levels::campaign()), index, options))
}

fn colors_in(pixels: &Pixels, area: Rect) -> Vec<Color> {
    let pixels_in_row = |y| &pixels.row(y)[area.x as usize..area.right() as usize];
    let mut colors: Vec<_> = (area.y..area.bottom()).flat_map(pixels_in_row).copied().collect();
    colors.sort_by_key(|color| color.0);
    colors.dedup();
    colors
}

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
fn contrast_ratio(a: Color, b: Color) -> f64 {
    let [a, b] = [a, b].map(|color| {
        let [red, green, blue] = color.channels().map(|it| match f64::from(it) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn ball_paddle_and_bonuses_stand_out_from_every_pixel_of_every_backdrop() {
    for palette in [Palette::Usual, Palette::RedGreen, Palette::BlueYellow] {
        let mut settings = Settings::default();
        settings.access.palette = palette;
        let (theme, court) = (Theme::new(&settings), WIDE_WINDOW.rect().centred(392, 500));
        for (world, ms) in
            WORLDS.iter().flat_map(|world| [0, 40_000, 150_000].map(|ms| (world, ms)))
        {
            let pixels =
                Pixels::of(WIDE_WINDOW, |frame| world.draw(frame, Some(court), Some(ms), &theme));
            let backdrop_colors = colors_in(&pixels, court);
            let lowest_contrast = |piece| {
                backdrop_colors.iter().map(|&it| contrast_ratio(piece, it)).fold(21.0, f64::min)
            };
            assert!(
                lowest_contrast(theme.ball) >= 7.0,
                "{}: ball {}",
                world.name.english(),
                lowest_contrast(theme.ball)
            );
            assert!(lowest_contrast(theme.paddle) >= 4.5, "{}: paddle", world.name.english());
            for &bonus in Bonus::ALL {
                let bonus_contrast = lowest_contrast(level_art::bonus_color(bonus, &theme));
                assert!(
                    bonus_contrast >= 3.0,
                    "{}: {bonus:?} has {bonus_contrast}",
                    world.name.english()
                );
            }
        }
    }
}

#[test]
fn each_good_bonus_has_a_colour_of_its_own() {
    let theme = Theme::new(&Settings::default());
    let good_bonuses =
        Bonus::ALL.iter().filter(|it| it.row().kind == BonusKind::Good && !it.is_points());
    let bonus_colors: Vec<_> = good_bonuses
        .chain(&[Bonus::Points200])
        .map(|&it| level_art::bonus_color(it, &theme))
        .collect();
    for (index, color) in bonus_colors.iter().enumerate() {
        assert!(!bonus_colors[..index].iter().any(|other| other.blends_into(*color)), "{color}");
    }
}

#[test]
fn each_world_fills_a_wide_window_and_has_its_name_and_tune() {
    for (index, world) in ONE_LEVEL_PER_WORLD.into_iter().zip(&WORLDS) {
        let mut game = campaign_at(index, Player::Human, "");
        assert!(!game.text().contains(world.name.english()));
        game.app.set_window(WIDE_WINDOW, false);
        assert!(
            game.text().contains(world.name.english()) && game.text().contains("Beat the clock")
        );
        assert!(colors_in(&game.frame(), Rect::new(0, 0, 100, 540)).len() > 30);
        assert_eq!(game.app.music(), Some(Cue { track: world.track, layers: 0 }));
    }
}

#[test]
fn high_contrast_leaves_no_scenery_in_any_world() {
    for index in ONE_LEVEL_PER_WORLD {
        let mut game = campaign_at(index, Player::Bot, "access.high_contrast = true");
        game.app.set_window(WIDE_WINDOW, false);
        let frame = game.wait(300).frame();
        for area in [Rect::new(0, 0, 100, 540), Rect::new(290, 420, 100, 30)] {
            assert_eq!(colors_in(&frame, area), [Color::BLACK], "level {}", index + 1);
        }
    }
}

#[test]
fn the_switches_for_shake_and_flashes_change_the_picture_in_every_world() {
    for index in ONE_LEVEL_PER_WORLD {
        let configs = ["", "access.shake = false", "access.flashes = false"];
        let mut games = configs.map(|config| campaign_at(index, Player::Bot, config));
        let mut picture_differs = [false; 2];
        for _ in 0..400 {
            let [default_frame, switched_off_frames @ ..] =
                games.each_mut().map(|game| game.wait(50).frame());
            picture_differs =
                [0, 1].map(|it| picture_differs[it] || switched_off_frames[it] != default_frame);
            if picture_differs == [true; 2] {
                break;
            }
        }
        assert_eq!(picture_differs, [true; 2], "level {}", index + 1);
    }
}

#[test]
fn without_shake_the_bricks_stand_in_place_from_the_start() {
    for (config, drops_in) in [("", true), ("access.shake = false", false)] {
        let mut game = campaign_at(ONE_LEVEL_PER_WORLD[0], Player::Human, config);
        let level = &levels::campaign().levels[ONE_LEVEL_PER_WORLD[0]];
        let (_, lowest_brick) = level.bricks.filled().last().unwrap();
        let color = brick_color(lowest_brick);
        // The screen fades in for less time than the bricks take to drop.
        let brick_pixels_early = game.wait(150).count(color);
        let brick_pixels_settled = game.wait(1000).count(color);
        assert!(brick_pixels_settled > 0);
        assert_eq!(brick_pixels_early != brick_pixels_settled, drops_in);
    }
}

#[test]
fn the_music_follows_the_screen_the_focus_and_the_mute_key() {
    let mut game = TestApp::new("", Start::Title);
    let title_music = Some(Cue::full(Track::Title));
    assert_eq!([game.app.music(), game.choose("Records").app.music()], [title_music; 2]);
    game.app.handle(RawInput::Focus(false));
    assert_eq!(game.app.music(), None);
    game.app.handle(RawInput::Focus(true));
    assert_eq!(game.press(&[Key::M]).app.music(), None);
    assert!(game.file("config.toml").contains("enabled = false"));
    assert_eq!(game.press(&[Key::M, Key::ESCAPE]).app.music(), title_music);
    assert_eq!(game.choose("Classic").app.music(), None);
    assert_eq!(TestApp::new("sound.music = 0", Start::Title).app.music(), None);
    let mut game_with_m_bound = TestApp::new("controls.serve = [\"m\"]", Start::Title);
    assert_eq!(
        (game_with_m_bound.press(&[Key::M]).screen().as_str(), game_with_m_bound.notice()),
        ("Picker", None)
    );
}

#[test]
fn layers_join_with_the_combo_drop_at_a_lost_life_and_rest_at_a_pause() {
    let mut game = campaign_at(24, Player::Human, "arcade.paddle_size = 200\narcade.lives = 50");
    let music_layers = |game: &mut TestApp| game.app.music().map(|cue| cue.layers);
    game.repeat_until(|game| music_layers(game) > Some(0), |game| game.click(200, 300).wait(50));
    assert_eq!(music_layers(game.press(&[Key::ESCAPE])), None);
    assert!(music_layers(game.choose("Resume")) > Some(0));
    game.app.handle(RawInput::Pointer((0, 300)));
    game.repeat_until(|game| !game.is_in_play(), |game| game.wait(20));
    assert_eq!(game.screen(), "Arcade");
    assert_eq!(music_layers(&mut game), Some(0));
}

#[test]
fn a_stored_time_under_par_earns_its_medal() {
    let mut game = TestApp::new("", Start::Title);
    assert!(game.text().contains("Start here"));
    let results_json = r#"{"1":{"score":9000,"ms":50000},"2":{"score":9000,"ms":500000}}"#;
    game.put("progress.json", &format!(r#"{{"version":1,"sets":{{"arcade":{results_json}}}}}"#));
    game.restart(Start::Title);
    assert!(game.choose("Arcade").text().contains(" 1/120 medals"), "{}", game.text());
}

#[test]
fn a_classic_game_that_is_lost_leaves_a_best_to_beat() {
    let mut game = TestApp::new(
        &format!("{VERTICAL_BALL_CONFIG}classic.balls = 1\nclassic.stall_seconds = 0"),
        classic(),
    );
    assert!(!game.text().contains("Best"));
    for (bricks, title, best) in [(2, "Game over", "Best 2"), (4, "New best!", "Best 4")] {
        game.click(200, 300);
        game.repeat_until(
            |game| game.text().contains(&format!("Bricks {}", 100 - bricks)),
            |game| game.wait(100),
        );
        game.app.handle(RawInput::Pointer((0, 300)));
        assert!(game.wait_for("GameOver").text().contains(title));
        game.restart(classic());
        assert!(game.text().contains(best) && game.entries().is_empty(), "{}", game.text());
    }
}
