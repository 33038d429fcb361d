//! Tests of failed writes, slow writes and the process being killed between writes.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{Player, SURE_WIN_CONFIG, TestApp, play};
use crate::app::Start;
use crate::input::{Key, RawInput};
use crate::rules::Random;
use crate::store::FileError;
use crate::store::history::FinishedRun;
use crate::store::testing::{Step, set_hook};

fn disk_full_error() -> FileError {
    io::Error::from(ErrorKind::StorageFull).into()
}

impl TestApp {
    pub fn allow_writes(&mut self) -> &mut Self {
        set_hook(self.home.path(), |_, _| Ok(()));
        self
    }

    pub fn refuse_writes_to(&mut self, name: &'static str) -> &mut Self {
        set_hook(self.home.path(), move |path, _| {
            if path.ends_with(name) { Err(disk_full_error()) } else { Ok(()) }
        });
        self
    }

    /// Makes every write fail after the next `count`, which leaves the files as a kill would.
    pub fn refuse_writes_after(&mut self, mut count: u32) -> &mut Self {
        set_hook(self.home.path(), move |_, step| {
            if step == Step::Commit {
                count = count.checked_sub(1).ok_or_else(disk_full_error)?;
            }
            Ok(())
        });
        self
    }

    /// Makes each kind of file fail always, sometimes or never, at random. All writes fail once
    /// `writes_before_kill` have succeeded.
    fn fail_at_random(&mut self, random: &mut Random, mut writes_before_kill: u32) {
        let failure_chances =
            ["saves", "highscores.txt", "unsaved", "progress.json", "history.jsonl"]
                .map(|name| (name, random.pick(&[0.0, 0.0, 0.5, 1.0]).unwrap()));
        let mut random = Random::new(random.one_to(u32::MAX).into());
        set_hook(self.home.path(), move |path, step| {
            let file_chance =
                failure_chances.iter().find(|(name, _)| path.iter().any(|part| part == *name));
            if writes_before_kill > 0
                && !random.chance(file_chance.map_or(0.0, |(_, chance)| *chance))
            {
                writes_before_kill -= u32::from(step == Step::Commit);
                return Ok(());
            }
            Err(match random.one_to(3) {
                1 => FileError::Busy,
                2 => io::Error::from(ErrorKind::PermissionDenied).into(),
                _ => disk_full_error(),
            })
        });
    }

    fn fast_forward(&mut self, ms: u64) -> &mut Self {
        (0..ms / 100).fold(self, |game, _| game.advance(100))
    }

    /// The contents of the saves, the progress file, the scores and the history, without the random
    /// run ids.
    fn everything_stored(&self) -> BTreeSet<String> {
        let saves = self.save_files().into_iter().map(|path| {
            let mut save: Value = fs::read_to_string(path).unwrap().parse().unwrap();
            save["id"].take();
            save.to_string()
        });
        let mut scores: Vec<_> = self.file("highscores.txt").lines().map(String::from).collect();
        scores.sort();
        let progress = self.file("progress.json");
        let finished_runs = self.history().into_iter();
        let mut history =
            Vec::from_iter(finished_runs.map(|run| format!("{:?}", FinishedRun { id: 0, ..run })));
        history.sort();
        saves.chain([progress, scores.join("\n"), history.join("\n")]).collect()
    }
}

/// A simulated player who starts, continues, wins and leaves runs at random. Each set is played in
/// only one run, so its score table must never have two entries.
struct RandomPlayer {
    game: TestApp,
    random: Random,
    plays_other_modes: bool,
    /// The number of the open set, from 1 to `sets_opened`.
    open_set_number: u32,
    sets_opened: u32,
    /// The sets whose score the game has shown as saved.
    sets_shown_as_saved: BTreeSet<u32>,
}

impl RandomPlayer {
    fn new(seed: u64, plays_other_modes: bool) -> Self {
        let mut game =
            TestApp::new(&format!("{SURE_WIN_CONFIG}{CANNOT_MISS_CONFIG}"), Start::Title);
        game.paths.fallback_dir = Some(game.home.path().join("user"));
        game.restart(Start::Title);
        Self {
            game,
            random: Random::new(seed),
            plays_other_modes,
            open_set_number: 0,
            sets_opened: 0,
            sets_shown_as_saved: BTreeSet::new(),
        }
    }

    fn has_saved_run(&self, set: u32) -> bool {
        let title = format!("Arcade: Set {set}");
        self.game.app.cx.store.saves.runs.iter().any(|(_, run)| run.title.to_string() == title)
    }

    /// Pastes either a set with a saved run, which continues that run, or a new set.
    fn open_set(&mut self) {
        self.open_set_number = self.sets_opened + 1 - self.random.one_to(3).min(self.sets_opened);
        if !self.has_saved_run(self.open_set_number) {
            self.sets_opened += 1;
            self.open_set_number = self.sets_opened;
        }
        // Bonuses in the empty top row make the set differ from the others.
        let bonus_row = format!("{:014b}", self.open_set_number).replace('0', ".");
        let set_text = SAMPLE_SET.replace("Fuse", &format!("Set {}", self.open_set_number));
        let set_text =
            set_text.replacen("Bonus:\n..............", &format!("Bonus:\n{bonus_row}"), 1);
        self.game.app.handle(RawInput::Paste(set_text));
        self.game.press(&[Key::ESCAPE]);
    }

    fn take_random_action(&mut self) {
        let action_roll = self.random.one_to(10);
        let game = self.game.fast_forward(600);
        match (game.screen().as_str(), action_roll) {
            ("Title", 1..=2) if self.plays_other_modes => _ = game.choose("Classic"),
            ("Title", 3) if self.plays_other_modes => {
                _ = game.choose("Tower").choose("Daily tower")
            }
            ("Title", _) => self.open_set(),
            ("SavedRunFound", ..=5) => _ = game.choose("Continue it"),
            ("SavedRunFound", _) => _ = game.choose("New run, end the old"),
            ("Paused", ..=5) => _ = game.choose("Resume"),
            ("Paused", _) => _ = game.choose("Quit to title"),
            ("Prompt", _) => {
                if game.write("Ann").press(&[Key::ENTER]).screen() == "NotSaved" {
                    game.fast_forward(600).choose("Later");
                } else {
                    self.sets_shown_as_saved.insert(self.open_set_number);
                }
            }
            ("ScoreTable" | "GameOver" | "Lobby", _) | (_, ..=3) => _ = game.press(&[Key::ESCAPE]),
            _ => _ = game.press(&[Key::ENTER]).fast_forward(3000),
        }
    }
}

#[test]
fn once_failures_have_cleared_a_normal_exit_stores_the_same_as_without_them() {
    for seed in 0..6 {
        let [mut without_failures, mut with_failures] =
            [(); 2].map(|()| RandomPlayer::new(seed, true));
        let mut failure_random = Random::new(!seed);
        for _ in 0..3 {
            for _ in 0..50 {
                if failure_random.chance(0.2) {
                    with_failures.game.fail_at_random(&mut failure_random, u32::MAX);
                }
                without_failures.take_random_action();
                with_failures.take_random_action();
            }
            without_failures.game.restart(Start::Title);
            with_failures.game.allow_writes().restart(Start::Title);
            assert_eq!(
                with_failures.game.everything_stored(),
                without_failures.game.everything_stored(),
                "seed {seed}"
            );
        }
        assert!(
            without_failures.game.entries().len() >= 3,
            "seed {seed} won too little to show anything"
        );
    }
}

#[test]
fn kills_among_failures_double_no_score_or_run_and_lose_no_score_that_was_shown_as_saved() {
    let mut total_score_lines = 0;
    let mut total_finished_runs = 0;
    for seed in 0..12 {
        let (mut player, mut failure_random) = (RandomPlayer::new(seed, false), Random::new(!seed));
        for _ in 0..12 {
            let writes_before_kill = failure_random.one_to(14);
            player.game.fail_at_random(&mut failure_random, writes_before_kill);
            for _ in 0..15 {
                player.take_random_action();
            }
            player.game.crash();
        }
        player.game.allow_writes().restart(Start::Title);
        let score_tables: Vec<_> =
            player.game.entries().into_iter().map(|entry| entry.game).collect();
        assert_eq!(
            BTreeSet::from_iter(&score_tables).len(),
            score_tables.len(),
            "seed {seed}: {score_tables:?}"
        );
        for set in player.sets_shown_as_saved {
            assert!(
                score_tables.iter().any(|table| table.variant() == Some(&format!("Set {set}"))),
                "seed {seed}"
            );
        }
        let finished_tables = Vec::from_iter(player.game.history().into_iter().map(|run| run.game));
        assert_eq!(
            BTreeSet::from_iter(&finished_tables).len(),
            finished_tables.len(),
            "seed {seed}"
        );
        total_finished_runs += finished_tables.len();
        total_score_lines += score_tables.len();
    }
    assert!(total_score_lines > 60, "only {total_score_lines} wins were tried");
    assert!(total_finished_runs > 20, "only {total_finished_runs} runs were finished");
}

#[test]
fn a_failed_write_is_reported_once_and_made_as_soon_as_it_can_be() {
    let mut game = TestApp::playing_set(CANNOT_MISS_CONFIG, SAMPLE_SET);
    game.refuse_writes_after(0).clear_level().press(&[Key::M]).wait(8000);
    assert!(game.notice().unwrap().contains("is not saved yet, as the disk is full"));
    assert_eq!(game.wait(8000).notice(), None);
    assert!(game.allow_writes().wait(1000).notice().unwrap().contains("Saving works again"));
    assert!(
        game.has_file("saves/arcade.json") && game.best_level_scores(Some("Mine.txt"))[0].is_some()
    );
    assert!(game.file("config.toml").contains("enabled = false"));
}

#[test]
fn play_and_drawing_go_on_while_the_disk_does_not_answer() {
    let tower = TestApp::new("", play("tower", Player::Human));
    for mut game in [tower, TestApp::editing("Mine", SAMPLE_SET)] {
        let (unblock_sender, unblock_receiver) = mpsc::channel::<()>();
        let (thread_id_sender, writer_thread_ids) = mpsc::channel();
        let home = game.home.path().to_owned();
        game.wait(500).app.handle(RawInput::Pointer((200, 200)));
        // A write on the test's own thread does not block, so it fails the assertions instead of
        // hanging.
        let test_thread_id = thread::current().id();
        set_hook(&home, move |_, _| {
            _ = thread_id_sender.send(thread::current().id());
            if thread::current().id() != test_thread_id {
                _ = unblock_receiver.recv();
            }
            Ok(())
        });
        for _ in 0..3 {
            game.tap_without_waiting(Key::SPACE).tap_without_waiting(Key::RIGHT);
            game.app.advance(Duration::from_millis(100));
        }
        assert_ne!(writer_thread_ids.recv().unwrap(), test_thread_id);
        assert_eq!(game.save_files().len(), 0);
        drop(unblock_sender);
        assert_eq!(game.wait(2).save_files().len(), 1);
        assert!(writer_thread_ids.try_iter().all(|id| id != test_thread_id));
    }
}
