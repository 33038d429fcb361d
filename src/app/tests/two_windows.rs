//! Tests of two windows that share one home folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{SURE_WIN_CONFIG, TestApp, classic};
use crate::app::{App, Start};
use crate::input::Key;
use crate::modes;
use crate::rules::Random;
use crate::store::saves::SavedRun;

impl TestApp {
    /// Opens a second window and makes it the current app. Returns the first window's app.
    pub fn open_second(&mut self, start: Start) -> App {
        let second_window = self.another_app(start, 2);
        std::mem::replace(&mut self.app, second_window)
    }

    /// Takes a file's write lock, as another running copy of the game would.
    fn hold_lock(&self, lock_name: &str) -> File {
        let lock = File::open(self.put(lock_name, "")).unwrap();
        lock.lock().unwrap();
        lock
    }
}

#[test]
fn a_run_that_is_open_in_another_window_says_so_and_goes_on_from_where_that_left_it() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win();
    let mut first_window = game.open_second(Start::Title);
    assert_eq!(
        game.choose("Continue").notice().as_deref(),
        Some("That run is open in another window.")
    );
    std::mem::swap(&mut game.app, &mut first_window);
    game.choose("Next wall").wait_for("NextWall").app.close();
    game.app = first_window;
    assert!(
        game.choose("Continue").choose("Resume").wait_for("NextWall").text().contains("2 walls")
    );
    game.app.close();
    assert_eq!(game.scores(), ["Player 4"]);
}

#[test]
fn a_win_at_the_name_prompt_is_not_taken_for_one_that_a_crash_left() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    game.win().choose("Record my win");
    let first_window = game.open_second(classic());
    game.click(200, 300).press(&[Key::ESCAPE]).app = first_window;
    assert_eq!(game.write("Al").press(&[Key::ENTER]).scores(), ["Al 2"]);
}

#[test]
fn saves_that_meet_another_games_lock_are_made_once_it_is_gone() {
    let mut game = TestApp::new(SURE_WIN_CONFIG, classic());
    let locks = ["saves/.classic.json.lock", ".highscores.txt.lock"].map(|it| game.hold_lock(it));
    assert!(game.win().notice().unwrap().contains("another Brickout is holding it"));
    game.choose("Next wall").pause_and("Quit to title").choose("Save").wait_for("NotSaved");
    assert!(game.scores().is_empty() && !game.has_file("saves/classic.json"));
    // Unlock explicitly, because another test's child process may briefly inherit the open file.
    locks.iter().for_each(|lock| lock.unlock().unwrap());
    assert_eq!(game.wait(1100).scores(), ["Player 2"]);
    assert_eq!(game.crash().restart_and_continue().scores(), ["Player 2"]);
}

/// The state of a run, as observed from its saves and from the names that the test typed.
#[derive(Default)]
struct ObservedRun {
    save_text: String,
    /// The time played and the best score.
    ms_and_best_score: (u64, u64),
    score_table: String,
    /// Each win's score, with the name that it gets if none is typed.
    wins_with_default_names: Vec<(u64, String)>,
    typed_names: Vec<String>,
    is_save_deleted: bool,
}

struct TwoWindowPlayer {
    game: TestApp,
    other_window: App,
    random: Random,
    observed_runs: BTreeMap<u64, ObservedRun>,
    /// The id of the run last saved or continued in this window, and then in the other window.
    current_run_ids: [u64; 2],
    names_typed: u32,
}

fn run_id_of(save: &std::path::Path) -> u64 {
    SavedRun::parse(&fs::read_to_string(save).unwrap()).unwrap().0.info.id
}

impl TwoWindowPlayer {
    fn parsed_saves(&self) -> Vec<(SavedRun, String)> {
        let save_texts =
            self.game.save_files().into_iter().map(|path| fs::read_to_string(path).unwrap());
        save_texts.map(|text| (SavedRun::parse(&text).unwrap().0, text)).collect()
    }

    fn check_saves(&mut self) {
        let mut saved_run_ids = BTreeSet::new();
        for (saved, text) in self.parsed_saves() {
            assert!(saved_run_ids.insert(saved.info.id), "a run has two saves");
            let run = self.observed_runs.entry(saved.info.id).or_default();
            assert!(!run.is_save_deleted, "a run that had ended is back");
            if run.save_text == text {
                continue;
            }
            let outcome = (modes::find(&saved.mode).unwrap().load)(&saved).unwrap().outcome();
            let best_score = outcome.scores.iter().map(|it| it.score).max().unwrap_or(0);
            let ms_and_best_score = (saved.info.ms.unwrap(), best_score);
            assert!(
                ms_and_best_score.0 >= run.ms_and_best_score.0
                    && best_score >= run.ms_and_best_score.1,
                "a save went backwards"
            );
            let wins = outcome.scores.iter().filter(|it| it.is_win).map(|win| {
                let numbered_name = win.player_index.map(|index| format!("Player {}", index + 1));
                let first_winner_name =
                    run.wins_with_default_names.first().map(|(_, name)| name.clone());
                let name = numbered_name.or(first_winner_name).or(saved.info.player.clone());
                (win.score, name.unwrap_or("Player".into()))
            });
            run.wins_with_default_names = wins.collect();
            run.score_table = outcome.table.as_str().into();
            run.ms_and_best_score = ms_and_best_score;
            run.save_text = text;
            self.current_run_ids[0] = saved.info.id;
        }
        for (id, run) in &mut self.observed_runs {
            run.is_save_deleted = !saved_run_ids.contains(id);
        }
    }

    fn continue_latest(&mut self) {
        let Some((path, _)) = self.game.wait(200).app.cx.store.saves.runs.first() else { return };
        let id = run_id_of(path);
        if self.game.choose("Continue").screen() == "Paused" {
            self.current_run_ids[0] = id;
        }
    }

    /// Drops the sample set on the window, which continues the set's saved run if there is one.
    fn drop_set(&mut self) {
        let runs = &self.game.wait(200).app.cx.store.saves.runs;
        let arcade_run_id =
            runs.iter().find(|(_, run)| run.mode == "arcade").map(|(path, _)| run_id_of(path));
        if self.game.drop_set("Mine", SAMPLE_SET).screen() == "Paused" {
            self.current_run_ids[0] = arcade_run_id.unwrap();
        }
    }

    fn type_name(&mut self) {
        self.names_typed += 1;
        let name = format!("Name {}", self.names_typed);
        let run = self.observed_runs.get_mut(&self.current_run_ids[0]).unwrap();
        let has_several_players = self.game.text().contains(", please type");
        if !has_several_players {
            run.typed_names.clear();
        }
        run.typed_names.push(name.clone());
        self.game.write(&name).press(&[Key::ENTER]);
    }

    /// Closes the window, pausing first so that the run's final state appears in a save.
    fn close_window(&mut self) {
        if ["Classic", "Arcade", "StrikeOut"].contains(&self.game.screen().as_str()) {
            self.game.press(&[Key::ESCAPE]).wait(3000);
            self.check_saves();
        }
        self.game.app.close();
        self.kill_window();
    }

    fn kill_window(&mut self) {
        self.game.app = self.game.another_app(Start::Title, self.random.one_to(1 << 30).into());
    }

    fn take_random_action(&mut self) {
        let action_roll = self.random.one_to(20);
        let game = self.game.wait(500);
        match (game.screen().as_str(), action_roll) {
            (_, 1..=4) => {}
            (_, 5) => self.kill_window(),
            (_, 6) => {
                self.check_saves();
                self.close_window()
            }
            ("Title", ..=12) => self.continue_latest(),
            ("Title", 13..=15) => _ = game.choose("Classic"),
            ("Title", 16..=17) => _ = game.choose("Strike Out").press(&[Key::UP]),
            ("Title", _) => self.drop_set(),
            ("SavedRunFound", ..=13) => _ = game.choose("New run, keep both"),
            ("SavedRunFound", _) => _ = game.choose("New run, end the old"),
            ("Paused", ..=14) => _ = game.choose("Resume").wait(1500),
            ("Paused", 15..=18) => _ = game.choose("Quit to title"),
            ("Paused", _) => _ = game.choose("Restart run").choose("Restart"),
            ("Prompt", _) => {
                self.check_saves();
                self.type_name()
            }
            (_, ..=10) => _ = game.press(&[Key::ESCAPE]),
            _ => _ = game.press(&[Key::ENTER]).wait(2000),
        }
        self.check_saves();
        if action_roll <= 4 {
            std::mem::swap(&mut self.game.app, &mut self.other_window);
            self.current_run_ids.swap(0, 1);
        }
    }

    /// Closes both windows, and opens and closes each saved run so that its wins are recorded.
    fn close_all_runs(&mut self) {
        self.close_window();
        self.check_saves();
        std::mem::swap(&mut self.game.app, &mut self.other_window);
        self.close_window();
        for index in (0..self.parsed_saves().len()).rev() {
            // Closing a run saves it as the newest, so always open the oldest run next.
            let saved_run_count = self.game.app.cx.store.saves.runs.len();
            if saved_run_count > 1 {
                self.game.choose("Saved runs").press(&vec![Key::DOWN; saved_run_count - 1]);
            }
            assert_eq!(self.game.press(&[Key::ENTER]).screen(), "Paused", "{index}");
            self.close_window();
        }
    }

    /// Checks that each won run has one entry in the history once it is finished, and none before.
    fn check_history(&mut self) {
        self.check_saves();
        let history = self.game.history();
        assert_eq!(BTreeSet::from_iter(history.iter().map(|run| run.id)).len(), history.len());
        for (id, run) in &self.observed_runs {
            let entry = history.iter().find(|entry| entry.id == *id);
            match (run.is_save_deleted, run.wins_with_default_names.first()) {
                (true, Some((score, _))) => assert_eq!(entry.unwrap().result.score, *score),
                (false, _) => assert_eq!(entry, None),
                // A new run may have replaced this one, which was then never finished.
                (true, None) => {}
            }
        }
    }

    fn expected_score_lines(&self) -> Vec<String> {
        let mut score_lines = Vec::new();
        for run in self.observed_runs.values() {
            for (index, (score, default_name)) in run.wins_with_default_names.iter().enumerate() {
                let name = run.typed_names.get(index).unwrap_or(default_name);
                score_lines.push(format!("{} {name} {score}", run.score_table));
            }
        }
        score_lines.sort();
        score_lines
    }
}

#[test]
fn through_random_play_no_save_goes_backwards_and_each_win_and_finished_run_is_recorded_once() {
    let config = format!(
        "{SURE_WIN_CONFIG}{CANNOT_MISS_CONFIG}strikeout = {{ target = 1, doubles_factor = 1 }}"
    );
    let mut total_wins = 0;
    for seed in 0..12 {
        let game = TestApp::new(&config, Start::Title);
        let other_window = game.another_app(Start::Title, 2);
        let random = Random::new(seed);
        let mut player = TwoWindowPlayer {
            game,
            other_window,
            random,
            observed_runs: BTreeMap::new(),
            current_run_ids: [0; 2],
            names_typed: 0,
        };
        for _ in 0..250 {
            player.take_random_action();
        }
        player.close_all_runs();
        player.check_history();
        let entries = player.game.entries().into_iter();
        let mut score_lines = Vec::from_iter(
            entries.map(|it| format!("{} {} {}", it.game.as_str(), it.name, it.score)),
        );
        score_lines.sort();
        assert_eq!(score_lines, player.expected_score_lines(), "seed {seed}");
        total_wins += score_lines.len();
    }
    assert!(total_wins > 50, "only {total_wins} wins were tried");
}
