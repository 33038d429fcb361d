//! Tests of racing a friend's pasted result, and the player's own best run.

use proptest::prelude::*;

use super::harness::{Player, TestApp, classic, play, play_with, sample};
use super::tower::SURE_CLIMB_CONFIG;
use crate::app::Start;
use crate::gfx::Size;
use crate::input::{Key, RawInput};
use crate::modes::PlayOptions;
use crate::store::scores::Date;
use crate::testing::seeded_config;
use crate::ui::PlatformRequest;
use crate::words::with_commas;

/// The day of the daily tower in the sample of the history.
pub const SAMPLE_DAY: Date = Date::from_ymd_opt(2026, 12, 31).unwrap();
pub const RIVAL_LINE: &str = "Brickout Tower 2026-12-31: 9,000 ◔× by Zoë (rules 1: 1000 9000)";

impl TestApp {
    /// Opens the title on a fixed date.
    pub fn on_sample_day(config: &str) -> Self {
        let mut game = Self::new(config, Start::Title);
        game.set_date_to_sample_day();
        game
    }

    pub fn set_date_to_sample_day(&mut self) -> &mut Self {
        self.app.reloader.calendar = || SAMPLE_DAY;
        self.wait(200)
    }
}

#[test]
fn a_daily_that_is_finished_in_one_home_is_raced_in_another() {
    let mut ann = TestApp::on_sample_day("");
    let line = ann.choose("Tower").choose("Daily tower").fall().copy_result_as("Ann");
    let anns_run = ann.history().remove(0).result;
    assert!(anns_run.stage > Some(1), "the day's tower must have a stage to compare");

    let mut bob = TestApp::on_sample_day("");
    let card = bob.paste(&format!("[21:04] Ann: {line} :)")).text();
    assert!(card.contains("2026-12-31. This try counts"), "{card}");
    assert!(card.contains(&format!("Ann scored {} here", with_commas(anns_run.score))));
    // Bob plays the first stage just as Ann did, and then gains on her by skipping his pick.
    bob.app.handle(RawInput::Pointer((0, 300)));
    assert!(bob.play_stage().text().contains("+0 Level"), "{}", bob.text());
    let hud = bob.choose("Skip: +5,000").wait_for("Tower").text();
    assert!(hud.contains("+5,000 You") && hud.contains("You lead Ann by 5,000."), "{hud}");

    let verdict = bob.fall().text();
    let bobs_score = bob.history()[0].result.score;
    let margin = with_commas(anns_run.score - bobs_score);
    assert!(verdict.contains(&format!("You are {margin} behind Ann.")), "{verdict}");
    let table = bob.choose("Save score").wait(500).write("Bob").press(&[Key::ENTER]).text();
    assert!(["Daily: 2026-12-31", "Bob", "Ann", "Rival"].iter().all(|it| table.contains(it)));
    assert_eq!(bob.scores(), [format!("Bob {bobs_score}")]);

    // Ann has had her try, so the chat with both lines tells her who won.
    bob.press(&[Key::ESCAPE]).choose("Records").click_on("Runs").press(&[Key::DOWN, Key::ENTER]);
    assert!(ann.paste(&line).notice().unwrap().contains("your own result"));
    let reply = ann.paste(&format!("{line}\n{}", bob.copy_result_as(""))).text();
    assert!(reply.contains(&format!("You beat Bob by {margin}!")), "{reply}");
    assert_eq!(ann.app.cx.store.progress().tower.rivals.len(), 1);
    assert!(ann.choose("Race as practice").text().contains("Bob scored"));
    assert_eq!(ann.scores(), [format!("Ann {}", anns_run.score)]);
}

#[test]
fn a_line_of_other_rules_or_of_an_older_release_says_so_and_gives_a_score_to_beat() {
    for (line, expected_texts) in [
        (
            "Brickout Tower 2026-12-25: 212,400 ●◑●◑◔●×",
            ["Practice on the tower of 2026-12-25", "212,400 Friend", "an older Brickout"],
        ),
        (
            "Brickout Tower seed 7, tier 2, Glove: 50 × by Al (rules 99: 50)",
            ["Seed 7. Tier 2", "Glove: ", "other Tower rules"],
        ),
    ] {
        let text = TestApp::on_sample_day("").paste(line).text();
        assert!(expected_texts.iter().all(|it| text.contains(it)), "{text}");
    }
}

#[test]
fn a_rival_joins_a_saved_first_try_and_waits_for_a_day_that_has_not_come() {
    let mut game = TestApp::on_sample_day("");
    game.choose("Tower").choose("Daily tower").press(&[Key::SPACE]).pause_and("Quit to title");
    assert!(game.paste(RIVAL_LINE).screen() == "Paused" && game.text().contains("9,000 Zoë"));
    game.choose("Quit to title").paste(&RIVAL_LINE.replace("2026-12-31", "2027-01-01"));
    assert!(game.screen() == "Title" && game.notice().unwrap().contains("opens on that day"));
    game.crash().app.reloader.calendar = || SAMPLE_DAY.succ_opt().unwrap();
    game.wait(200).choose("Tower").choose("Daily tower");
    assert!(game.text().contains("This try counts") && game.text().contains("Zoë scored"));
}

#[test]
fn the_lobby_asks_for_the_clipboard_and_says_what_is_wrong_with_it() {
    let mut game = TestApp::on_sample_day("");
    game.choose("Tower").choose("Race a friend").choose("Paste their result");
    assert!(game.app.cx.outputs.contains(&PlatformRequest::Paste));
    assert!(game.paste("hello").notice().unwrap().contains("no Tower result"));
    assert!(
        game.paste(&RIVAL_LINE[..RIVAL_LINE.len() - 3]).notice().unwrap().contains("cut short")
    );
    assert_eq!((game.paste(RIVAL_LINE).screen().as_str(), game.notice()), ("Tower", None));
}

#[test]
fn without_a_rival_a_climb_races_the_best_run_and_prefers_one_on_the_same_tower() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, Start::Title);
    let best_run = sample("history-1.jsonl").lines().last().unwrap().to_owned();
    let run_on_seed_5 =
        best_run.replace("\"seed\":1,", "\"seed\":5,").replace("1362430", "1100000");
    game.put("history.jsonl", &format!("{best_run}\n{run_on_seed_5}"));
    for (seed, final_score) in [(5, "1,100,000"), (6, "1,362,430")] {
        game.restart(play_with(
            "tower",
            "",
            PlayOptions { given_seed: Some(seed), ..PlayOptions::default() },
        ));
        game.app.set_window(Size::new(888, 500), false);
        let text = game.text();
        assert!(["Your best ", "18,220", final_score].iter().all(|it| text.contains(it)), "{text}");
    }
    game.play_stage()
        .repeat_until(|it| it.screen() == "Tower", |it| it.press(&[Key::ENTER]).wait(500));
    let text = game.crash().choose("Continue").choose("Resume").text();
    let lead = game.saved_tower().score().cast_signed() - 18_220;
    assert!(
        lead > 0 && text.contains(&format!("You lead your best by {}.", with_commas(lead as u64))),
        "{text}"
    );
}

#[test]
fn a_result_says_practice_even_if_the_assist_was_turned_off_before_the_end() {
    let mut game = TestApp::on_sample_day("access.aim_line = true");
    game.choose("Tower").choose("Climb").press(&[Key::SPACE]).wait(100).save_config("");
    assert!(game.fall().copy_result_as("Al").contains(", practice: "));
}

#[test]
fn the_samples_of_a_race_and_of_its_progress_open_whole() {
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/tower.json", &sample("saved-tower-6.json"));
    assert!(game.crash().choose("Continue").choose("Resume").text().contains("your best"));
    game.put("progress.json", &sample("progress-5.json"));
    assert!(game.crash().choose("Continue").choose("Resume").text().contains("Zoë"));
    assert!(game.pause_and("Quit to title").wait(500).text().contains("save as Sam"));
    assert_eq!((game.history().len(), game.notice()), (1, None));
}

/// Text that is a result line, nearly one, or nothing like one.
fn any_pasted_text() -> impl Strategy<Value = String> {
    let hostile =
        r#"(?s)(=1\+1|\.\./|\t|\n|\r|"|'|\x00|\x1b\[2J|\u{202e}|\{0\}|%s|Level:|\)|.){0,9}"#;
    let tower = r"2026-12-3[01]|0000-01-01|-262143-01-01|\+9999-12-31|seed [0-9]{1,20}(, tier [0-9], (Ace|Glove))?";
    let number = r"0|[0-9]{1,7}|18446744073709551615";
    let line = (tower, number, "[○◔◑●×]{0,40}", hostile, prop::collection::vec(number, 0..12))
        .prop_map(|(tower, score, marks, name, stages)| {
            format!(
                "Brickout Tower {tower}: {score} {marks} by {name} (rules 1: {} {score})",
                stages.join(" ")
            )
        });
    let changed_line =
        (line.clone(), any::<prop::sample::Index>(), hostile).prop_map(|(line, at, inserted)| {
            let mut characters = Vec::from_iter(line.chars());
            let index = at.index(characters.len());
            characters.splice(index..=index, inserted.chars());
            String::from_iter(characters)
        });
    prop_oneof![3 => line, 2 => changed_line, 1 => any::<String>()]
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn no_pasted_text_panics_enters_the_scores_or_is_more_than_text(text in any_pasted_text()) {
        let mut game = TestApp::on_sample_day("");
        let untouched_files = ["highscores.txt", "config.toml"];
        let files_before = untouched_files.map(|name| game.file(name));
        game.paste(&text).frame();
        game.app.set_window(Size::new(888, 500), false);
        let mut shown_text = game.text();
        game.app.set_window(Size::default(), false);
        if game.screen() == "Tower" {
            game.press(&[Key::SPACE]).pause_and("End run").choose("End it").wait_for("TowerResults");
            shown_text += &game.text();
        }
        let rivals = game.app.cx.store.progress().tower.rivals.clone();
        let is_only_sound = |output: &PlatformRequest| matches!(output, PlatformRequest::Play(_));
        prop_assert!(game.app.cx.outputs.iter().all(is_only_sound));

        game.restart(Start::Title);
        game.set_date_to_sample_day().choose("Records").press(&[Key::DOWN, Key::LEFT]);
        shown_text += &game.text();
        shown_text += &game.click_on("Daily").text();
        prop_assert!(!shown_text.contains(|it: char| it.is_control() || it == '\u{202e}'), "{:?}", shown_text);
        prop_assert_eq!(&game.app.cx.store.progress().tower.rivals, &rivals);
        prop_assert_eq!(untouched_files.map(|name| game.file(name)), files_before);
        for file in std::fs::read_dir(game.home.path()).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            let own_files = ["progress.json", "history.jsonl", "saves"];
            prop_assert!(untouched_files.iter().chain(&own_files).any(|it| *it == name), "{}", name);
        }
    }
}

#[test]
fn pasting_ones_own_result_of_a_seed_makes_no_rival_and_closes_no_screen() {
    let mut game = TestApp::new("", play("tower", Player::Human));
    let line = game.fall().copy_result_as("Ann");
    game.restart(classic());
    game.click(200, 300).press(&[Key::ESCAPE]).wait(200).paste(&line);
    assert!(game.notice().unwrap().contains("your own result"));
    assert_eq!(game.screen(), "Paused");
    assert!(game.app.cx.store.progress().tower.rivals.is_empty());
}

#[test]
fn the_bots_climb_of_the_daily_tower_is_practice() {
    let options = Player::Bot.options();
    let text = TestApp::new("", play_with("tower", "--daily", options)).wait(50).text();
    assert!(text.contains("Practice on the tower"), "{text}");
}
