//! Tests of playing the game in a real window.

use std::fs;

use crate::desktop::{DISPLAY_SIZE, Desktop, PADDLE_COLOR, ScreenLogEntry, WHITE, eventually};
use crate::home::run_to_completion;

const SMALL_WALL_CONFIG: &str = "bricks.rows = 1\nbricks.columns = 3\npaddle.width = 400\n\
    ball.speed_y = 1.0\nball.speed_x_min = 0.35\n";
pub const VERTICAL_BALL_CONFIG: &str = "ball.speed_x_min = 0\nball.speed_x_max = 0\n";

#[test]
fn the_paddle_follows_the_mouse_and_the_keys_and_stops_at_the_walls() {
    let desktop = Desktop::with_game_running("", "");
    assert_eq!(desktop.window_geometry()[2..], [400, 500]);
    desktop.press_keys("Left Return");
    desktop.wait_for_screen("Classic");
    for (pointer, paddle) in
        [((123, 300), 123), ((2, 20), 30), ((250, 480), 250), ((398, 300), 370)]
    {
        desktop.move_pointer(pointer.0, pointer.1);
        desktop.wait_for_paddle_at(paddle);
        desktop.wait_for_screenshot("its height", |shot| {
            shot.centre_of(PADDLE_COLOR).is_some_and(|(_, y)| (446..456).contains(&y))
        });
    }
    desktop.xdotool("keydown Left");
    desktop.wait_for_paddle_at(30);
}

#[test]
fn a_click_in_play_is_ignored() {
    let desktop = Desktop::with_game_running(
        &format!("{VERTICAL_BALL_CONFIG}ball.speed_y = 0.02"),
        "play classic",
    );
    desktop.serve(200);
    desktop.wait_for_screenshot("the ball well on its way", |shot| {
        shot.centre_of(WHITE).is_some_and(|(_, y)| y > 215)
    });
    desktop.click(100, 60);
    desktop.wait_for_paddle_at(100);
    let shot_after_click =
        desktop.wait_for_screenshot("the ball", |shot| shot.centre_of(WHITE).is_some());
    assert!(
        shot_after_click.centre_of(WHITE).unwrap().1 > 215
            && shot_after_click.count_pixels(WHITE) < 70,
        "not served again"
    );
    assert!(desktop.screen().shows_text("Balls 2"));
}

#[test]
fn three_lost_balls_end_the_game_and_a_click_starts_another_with_a_moving_ball() {
    let desktop = Desktop::with_game_running(VERTICAL_BALL_CONFIG, "play classic");
    desktop.serve(20);
    desktop.suspend_for_a_second();
    desktop.repeat_until_screen("GameOver", || desktop.click(20, 60));
    assert!(desktop.screen().shows_text("Balls 0"));
    desktop.repeat_until(
        "a new game",
        |screen| screen.shows_text("Balls 2"),
        || desktop.click(20, 60),
    );
    assert!(desktop.home.read("highscores.txt").is_empty());
}

#[test]
fn a_cleared_wall_and_a_typed_and_pasted_name_reach_the_score_file() {
    let mut desktop = Desktop::with_game_running(SMALL_WALL_CONFIG, "play classic --seed 1");
    desktop.home.write("clip", " Ж李\n");
    desktop.start_program(
        "xclip",
        &["-quiet", "-selection", "clipboard", desktop.home.path("clip").to_str().unwrap()],
    );
    desktop.serve(200);
    desktop.wait_for_screen("NextWall");
    desktop.repeat_until_screen("Prompt", || desktop.click_label("Record my win"));
    desktop.press_keys("A d x BackSpace a ctrl+v Return");
    let score_file_text = desktop.wait_for_score_file();
    assert!(
        score_file_text.contains("\tseconds\ttier\nclassic\tAda Ж李\t3\t")
            && score_file_text.contains("\tcustom\t"),
        "{score_file_text}"
    );
    desktop.wait_for_screen("ScoreTable");
    assert!(desktop.screen().shows_text("Ada Ж李"));
    desktop.close();
    assert_eq!(desktop.home.read("highscores.txt"), score_file_text);
}

#[test]
fn strike_out_is_played_through_with_the_mouse_and_rolls_as_in_the_terminal() {
    let desktop = Desktop::with_game_running("", "play strikeout --seed 3");
    let transcript =
        crate::home::run_to_completion(&mut desktop.home.command("strikeout --seed 3"), b"1\n")
            .stdout;
    let points =
        transcript.lines().rev().find_map(|line| line.strip_prefix("Your total points: ")).unwrap();
    assert!(transcript.ends_with("YOU WIN!!\n"));

    desktop.click(70, 240);
    desktop.repeat_until(
        "a roll",
        |screen| screen.shows_text("Last rolls"),
        || desktop.click(30, 200),
    );
    desktop.click(30, 200);
    desktop.suspend_for_a_second();
    desktop.repeat_until_screen("Prompt", || desktop.click(30, 200));
    desktop.repeat_until_screen("ScoreTable", || desktop.click_label("Save"));
    let score_file_text = desktop.wait_for_score_file();
    assert!(
        score_file_text.contains(&format!("\nstrikeout\tPlayer\t{points}\t"))
            && score_file_text.contains("\tstandard\t"),
        "{score_file_text}"
    );
}

#[test]
fn two_players_take_turns_to_the_end_and_the_winner_enters_a_name() {
    let desktop = Desktop::with_game_running("strikeout.target = 60", "play strikeout --seed 3");
    desktop.click(216, 354);
    desktop.press_keys("4");
    let is_player_2_picking = |screen: &ScreenLogEntry| screen.shows_text("Player 2 picks");
    desktop.repeat_until("the second pick", is_player_2_picking, || desktop.click(30, 200));
    desktop.click_label("6");
    desktop.repeat_until_screen("Prompt", || desktop.click(30, 200));
    let saved: serde_json::Value =
        serde_json::from_str(&desktop.home.read("saves/strikeout.json")).unwrap();
    let [first_player, second_player] =
        &saved["game"]["strikeout"]["state"]["players"].as_array().unwrap()[..]
    else {
        panic!("{saved}")
    };
    assert!(
        first_player["pick"] == 4
            && second_player["pick"] == 6
            && first_player["rolls"] == second_player["rolls"],
        "{saved}"
    );
    let winning_points =
        first_player["points"].as_u64().unwrap().max(second_player["points"].as_u64().unwrap());

    desktop.press_keys("B o Return");
    let expected_score_line = format!("\nstrikeout\tBo\t{winning_points}\t");
    eventually("the score", || {
        desktop.home.read("highscores.txt").contains(&expected_score_line).then_some(())
    });
    assert!(winning_points >= 60);
}

/// Returns the highest correlation between `sound` and a part of `recorded`, where 1 is an exact
/// match.
fn best_correlation(recorded: &[f64], sound: &[f64]) -> f64 {
    let dot_product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let sound_onsets = (1..recorded.len().saturating_sub(sound.len()))
        .filter(|&at| at > 99 && recorded[at] != 0.0 && recorded[at - 99..at] == [0.0; 99]);
    let candidate_clips =
        sound_onsets.flat_map(|at| at - 8..at).map(|at| &recorded[at..at + sound.len()]);
    candidate_clips
        .map(|clip| {
            dot_product(clip, sound) / (dot_product(clip, clip) * dot_product(sound, sound)).sqrt()
        })
        .fold(0.0, f64::max)
}

#[test]
fn the_recorded_audio_holds_the_bounce() {
    let mut desktop = Desktop::with_window_manager("ball.speed_x_min = 0.4");
    let recording_path = desktop.home.path("heard.raw");
    desktop.launch(
        "play classic",
        &[("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", recording_path.to_str().unwrap())],
    );
    let mut wav =
        hound::WavReader::open(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/bounce.wav")).unwrap();
    let bounce_samples: Vec<f64> =
        wav.samples::<i16>().map(|sample| sample.unwrap().into()).collect();
    let recorded_samples = || -> Vec<f64> {
        // The sdl2-compat library records in stereo, and logs `channels=2` when it does.
        let channels = if desktop.home.read("errors").contains("channels=2") { 2 } else { 1 };
        fs::read(&recording_path)
            .unwrap_or_default()
            .as_chunks()
            .0
            .iter()
            .step_by(channels)
            .map(|&pair| i16::from_le_bytes(pair).into())
            .collect()
    };

    eventually("the recording", || (!recorded_samples().is_empty()).then_some(()));
    assert_eq!(best_correlation(&recorded_samples(), &bounce_samples), 0.0);
    desktop.serve(200);
    desktop.poll_while_playing("the bounce off the side wall", || {
        (best_correlation(&recorded_samples(), &bounce_samples) > 0.99).then_some(())
    });
}

#[test]
fn a_saved_colour_shows_and_a_mistake_is_named_until_it_is_fixed() {
    let desktop = Desktop::with_game_running("", "play classic");
    let top_is_clear = |shot: &crate::screenshot::Screenshot| {
        shot.pixels[..400 * 50].iter().all(|&pixel| pixel == shot.pixels[0])
    };
    desktop.home.write("config.toml", "[paddle]\ncolor = #0f0\n");
    desktop.wait_for_screenshot("a green paddle", |shot| {
        shot.count_pixels(0x00ff00) > 300 && top_is_clear(shot)
    });
    desktop.home.write("config.toml", "[paddle]\ncolr = #00f\n");
    desktop.wait_for_screenshot("the message, and the last good colour", |shot| {
        shot.count_pixels(0x00ff00) > 300 && !top_is_clear(shot)
    });
    assert!(
        desktop
            .home
            .read("errors")
            .contains("line 2: 'colr' is not a setting in [paddle]. Did you mean color?")
    );
    desktop.home.write("config.toml", "[paddle]\ncolor = #00f\n");
    desktop.wait_for_screenshot("a blue paddle and no message", |shot| {
        shot.count_pixels(0x0000ff) > 300 && top_is_clear(shot)
    });
}

#[test]
fn the_first_start_leaves_a_commented_config_and_an_empty_score_file() {
    let mut desktop = Desktop::with_window_manager("");
    fs::remove_file(desktop.home.path("config.toml")).unwrap();
    desktop.launch("", &[]);
    desktop.close();
    assert_eq!(desktop.home.read("config.toml"), desktop.home.run("config").stdout);
    assert_eq!(fs::read(desktop.home.path("highscores.txt")).unwrap(), b"");
}

#[test]
fn the_renderer_that_a_graphics_card_would_use_shows_the_same_picture() {
    let mut desktop = Desktop::with_window_manager("");
    desktop.launch("play classic", &[]);
    let default_renderer_shot =
        desktop.wait_for_screenshot("the court", |shot| shot.centre_of(PADDLE_COLOR).is_some());
    desktop.close();
    desktop.launch("play classic", &[("SDL_RENDER_DRIVER", "opengl")]);
    // Skip the rows with the control hints, whose text changes if the game pauses and is resumed.
    let hint_pixel_range = 400 * 280..400 * 360;
    desktop.wait_for_screenshot("the same court", |shot| {
        shot.pixels[..hint_pixel_range.start]
            == default_renderer_shot.pixels[..hint_pixel_range.start]
            && shot.pixels[hint_pixel_range.end..]
                == default_renderer_shot.pixels[hint_pixel_range.end..]
    });
    desktop.move_pointer(100, 300);
    desktop.wait_for_paddle_at(100);
    desktop.press_keys("F11");
    desktop.wait_for_redraw_at_size(DISPLAY_SIZE.0, DISPLAY_SIZE.1);
    desktop.move_pointer(777, 300);
    desktop.wait_for_paddle_at(777);
}

#[test]
fn the_window_speaks_the_systems_language_and_the_terminal_speaks_english() {
    let mut desktop = Desktop::with_window_manager("");
    let variables = [("LANG", "de_DE.UTF-8")];
    desktop.launch("", &variables);
    assert!(desktop.screen().shows_text("Optionen"));
    let output = run_to_completion(desktop.home.command("perks").envs(variables), b"");
    assert_eq!(output.stdout, desktop.home.run("perks").stdout);
}
