//! A fuzz test that sends random clicks, keys, gamepad input, pastes and resizes to every screen.

use std::collections::BTreeSet;
use std::time::Duration;

use super::arcade::SAMPLE_SET;
use super::harness::{Player, TestApp, play, play_with, sample};
use super::players::SHORT_TURNS_CONFIG;
use super::rivals::RIVAL_LINE;
use super::tower_choices::{GLOVE_AND_TIER_3_PROGRESS, start_before_fusion};
use crate::app::Start;
use crate::gfx::{Frame, Pixels, Size};
use crate::input::{Button, Key, Modifiers, Pad, PadEvent, PadId, RawInput, TextEdit};
use crate::modes::PlayOptions;
use crate::rules::Random;
use crate::rules::seats::Party;

const RANDOM_INPUT_COUNT: u32 = 20_000;
/// A config with games that are won quickly, so that the walk reaches their end screens.
const QUICK_WIN_CONFIG: &str = "bricks.rows = 1\nbricks.columns = 2\npaddle.width = 400\n\
    ball.speed_y = 1.0\n\
    arcade.ball_speed = 1.0\narcade.paddle_size = 300\narcade.help_seconds = 1\n\
    arcade.lives = 1\nstrikeout.target = 20\n";
const COMMON_KEYS: [Key; 8] =
    [Key::ENTER, Key::ENTER, Key::SPACE, Key::ESCAPE, Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN];
const BRICK_GAME_SCREENS: [&str; 3] = ["Classic", "Arcade", "Tower"];

fn random_position(random: &mut Random) -> (i32, i32) {
    (random.one_to(940) as i32 - 80, random.one_to(680) as i32 - 50)
}

fn send_random_input(game: &mut TestApp, random: &mut Random) {
    let pad = PadId(random.one_to(2));
    match random.one_to(40) {
        1..=14 => {
            let drawn_texts = game.labels();
            if let Some(label) =
                drawn_texts.get(random.one_to(drawn_texts.len().max(1) as u32) as usize - 1)
            {
                game.click(label.x, label.y);
            }
        }
        15..=17 => {
            game.app.handle(RawInput::Pointer(random_position(random)));
            game.push(random.pick(&[Button::LeftMouse, Button::RightMouse]).unwrap());
        }
        18..=29 => _ = game.press(&[random.pick(&COMMON_KEYS).unwrap()]),
        30..=32 => {
            let key = Button::Key(Key(random.one_to(100) as u16));
            game.app.handle(RawInput::Down(
                key,
                Modifiers { shift: random.chance(0.2), control: random.chance(0.3) },
            ));
            game.app.handle(RawInput::Up(key));
        }
        33..=34 => {
            let button = Pad(random.one_to(15) as u8 - 1);
            let stick_event = PadEvent::Stick(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            let unplug_or_recentre =
                if random.chance(0.3) { PadEvent::Unplugged } else { PadEvent::Stick(0.0, 0.0) };
            for event in
                [PadEvent::Down(button), PadEvent::Up(button), stick_event, unplug_or_recentre]
            {
                game.app.handle(RawInput::Pad(pad, event));
            }
        }
        35 => game.app.handle(RawInput::Wheel(random.one_to(7) as i32 - 4)),
        36..=37 => {
            let typed_text =
                random.pick(&["7", "Zoë", "李", "-1e99", "=1+1", "\t\"", " "]).unwrap();
            game.app.handle(RawInput::Edit(TextEdit::Insert(typed_text.into())));
        }
        38 if random.chance(0.15) => {
            game.app.handle(RawInput::Paste(random.pick(&[SAMPLE_SET, RIVAL_LINE]).unwrap().into()))
        }
        _ => {
            game.app
                .set_window(Size::new(random.one_to(1300), random.one_to(800)), random.chance(0.2));
            let size = game.app.picture_size.at_least(game.app.sizes().content);
            Pixels::of(size, |frame| game.app.draw(frame));
        }
    }
}

/// Restarts the app, every second time on a screen that random input would rarely reach.
fn restart_on_rare_screen(game: &mut TestApp, round: u32) {
    // Close first, because that writes what the walk has changed in Options, such as the language.
    game.app.close();
    game.put("config.toml", QUICK_WIN_CONFIG);
    game.restart(Start::Title);
    match round % 18 {
        1 => _ = game.click_on("Tower").click_on("Perks"),
        3 => _ = game.click_on("Editor").press_letters("k"),
        5 => _ = game.drop_set("Short", SAMPLE_SET),
        7 => game.restart(play("tower", Player::Human)),
        9 => {
            game.put("config.toml", SHORT_TURNS_CONFIG);
            let options = PlayOptions { party: Party::Turns(3), ..PlayOptions::default() };
            game.restart(play_with("arcade", "", options));
            game.press(&[Key::ENTER; 5]);
        }
        11 => {
            game.put("progress.json", GLOVE_AND_TIER_3_PROGRESS);
            game.crash().click_on("Tower").click_on("Climb");
        }
        13 => game.restart(start_before_fusion()),
        15 => {
            game.put("history.jsonl", &sample("history-1.jsonl"));
            game.click_on("Records").click_on("Runs");
        }
        17 => {
            *game = TestApp::on_sample_day(QUICK_WIN_CONFIG);
            game.paste(RIVAL_LINE).press(&[Key::SPACE]).pause_and("Restart run").choose("Restart");
            game.paste(RIVAL_LINE);
        }
        _ => {}
    }
}

#[test]
fn twenty_thousand_random_inputs_reach_every_screen_and_none_panics() {
    let (mut game, mut random) = (TestApp::new(QUICK_WIN_CONFIG, Start::Title), Random::new(1));
    let (mut seen_screens, mut frame) = (BTreeSet::new(), Frame::default());
    for index in 1..=RANDOM_INPUT_COUNT {
        send_random_input(&mut game, &mut random);
        let frame_count = if BRICK_GAME_SCREENS.contains(&game.screen().as_str()) { 8 } else { 1 };
        for _ in 0..frame_count {
            game.app.advance(Duration::from_millis(150));
        }
        game.app.draw(&mut frame);
        game.app.cx.outputs.clear();
        seen_screens.insert(game.screen());
        // Restart regularly, so that the walk is not stuck on one screen or with settings it
        // changed.
        if !game.app.is_running() || index % 100 == 0 {
            restart_on_rare_screen(&mut game, index / 100);
            seen_screens.insert(game.screen());
        }
    }
    let expected_screens = "Title SavedRuns Help Options ScoreTable Prompt Paused Classic Picker \
        SetBrowser Arcade TallyScreen Ending Join Standings Lobby PerkList Tower Pick \
            TowerResults TowerSetup Fusion Editor Playtest StrikeOut KeepSet Party Records \
            ClimbDetails RaceFriend DailyComparison LanguageList";
    let missed_screens: Vec<_> =
        expected_screens.split(' ').filter(|&it| !seen_screens.contains(it)).collect();
    assert!(
        missed_screens.is_empty(),
        "it never saw {missed_screens:?}, but only {seen_screens:?}"
    );
}
