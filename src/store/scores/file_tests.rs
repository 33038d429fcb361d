//! Tests of saving scores with killed processes, concurrent writers and unwritable files.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use super::fallback::FallbackScoreFile;
use super::*;
use crate::app::tests::harness::sample;
use crate::modes::tables;
use crate::store::testing::{Step, set_hook};
use crate::store::{FileError, Paths};
use crate::testing::{at_most, open_store};

/// The environment variable that tells a child test process which folder to write scores into.
const CHILD_WRITER_FOLDER_VAR: &str = "BRICKOUT_TEST_WRITE_INTO";

fn classic_entry(name: &str, score: u64) -> Entry {
    Entry::new(TableId::default_table(), name.into(), score)
}

fn load_score_file(paths: &Paths) -> ScoreFile {
    ScoreFile::load(paths, tables())
}

fn entries_on_disk(paths: &Paths) -> Vec<Entry> {
    read(&fs::read_to_string(paths.scores()).unwrap(), &tables()).0
}

fn new_score(entry: Entry) -> NewScore {
    NewScore::new(entry, None)
}

fn add_score(paths: &Paths, score: NewScore) -> Result<Option<String>, String> {
    match ScoresOnDisk::new(paths, tables()).add(&[score]) {
        Ok(notice) => Ok(notice.map(|notice| notice.to_string())),
        Err(error) => Err(error.cause.message().to_string()),
    }
}

/// Opens and closes the store, as a window does.
fn open_and_close_store(paths: &Paths) {
    let mut store = open_store(paths);
    store.prepare();
    store.close();
}

fn paths_with_fallback_dir(folder: &Path) -> Paths {
    Paths { fallback_dir: Some(folder.join("user")), ..Paths::inside(folder) }
}

/// In a child writer process, adds `count` scores and exits. In the main test, does nothing.
fn run_as_child_writer_if_requested(count: u64) {
    if let Some(folder) = env::var_os(CHILD_WRITER_FOLDER_VAR) {
        let paths = Paths::inside(Path::new(&folder));
        for score in 0..count {
            let entry = classic_entry(&std::process::id().to_string(), score);
            assert!(at_most(10_000).any(|()| add_score(&paths, new_score(entry.clone())).is_ok()));
        }
        std::process::exit(0);
    }
}

/// Starts a child process that reruns the calling test and writes scores into `folder`.
fn spawn_score_writer(folder: &Path) -> Child {
    let test_name = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--exact", &test_name])
        .env(CHILD_WRITER_FOLDER_VAR, folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

#[test]
fn eight_writers_at_once_lose_nothing() {
    run_as_child_writer_if_requested(25);
    let folder = tempfile::tempdir().unwrap();
    let mut writer_processes = [(); 8].map(|()| spawn_score_writer(folder.path()));
    assert!(writer_processes.iter_mut().all(|writer| writer.wait().unwrap().success()));

    let scores = load_score_file(&Paths::inside(folder.path()));
    assert_eq!((scores.entries.len(), scores.problems.is_empty()), (200, true));
    for writer in writer_processes {
        assert!(
            (0..25).all(|score| scores
                .entries
                .contains(&classic_entry(&writer.id().to_string(), score)))
        );
    }
}

#[test]
fn a_writer_killed_in_mid_save_leaves_the_old_entries_whole() {
    run_as_child_writer_if_requested(10_000);
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::inside(folder.path());
    let old_scores_text =
        format!("game\tname\tscore\n{}", "classic\tAn old hand\t100\n".repeat(20_000));
    fs::write(paths.scores(), &old_scores_text).unwrap();
    let is_saving = || folder.path().join(".highscores.txt.tmp").exists();

    let was_killed_mid_save = (0..50).any(|_| {
        let mut writer = spawn_score_writer(folder.path());
        let deadline = Instant::now() + Duration::from_secs(30);
        while !is_saving() && writer.try_wait().unwrap().is_none() && Instant::now() < deadline {}
        writer.kill().unwrap();
        writer.wait().unwrap();
        is_saving()
    });

    assert!(was_killed_mid_save);
    assert!(fs::read_to_string(paths.scores()).unwrap().starts_with(&old_scores_text));
    let scores = load_score_file(&paths);
    assert!(scores.problems.is_empty() && scores.entries.len() >= 20_000);
    add_score(&paths, new_score(classic_entry("Next", 1))).expect("the lock died with its holder");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

fn set_read_only(path: &Path, read_only: bool) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn an_unwritable_score_goes_to_the_fallback_file_and_is_moved_later() {
    let folder = tempfile::tempdir().unwrap();
    let paths = paths_with_fallback_dir(folder.path());
    add_score(&paths, new_score(classic_entry("Al", 1))).unwrap();
    set_read_only(&paths.scores(), true);
    add_score(&paths, new_score(classic_entry("Bo", 2))).unwrap();
    add_score(&paths, NewScore::new(classic_entry("Al", 3), Some(classic_entry("Al", 1)))).unwrap();

    let expected_entries = [classic_entry("Al", 3), classic_entry("Bo", 2)];
    assert_eq!(
        (load_score_file(&paths).entries, entries_on_disk(&paths)),
        (expected_entries.to_vec(), vec![classic_entry("Al", 1)])
    );
    set_read_only(&paths.scores(), false);
    open_and_close_store(&paths);
    assert_eq!(entries_on_disk(&paths), expected_entries);
    assert_eq!(load_score_file(&paths).entries, expected_entries);
}

#[test]
fn a_kill_at_any_step_of_the_move_leaves_each_waiting_score_once() {
    for mut writes_before_kill in 0..=3_u32 {
        let folder = tempfile::tempdir().unwrap();
        let paths = paths_with_fallback_dir(folder.path());
        let repeated_entry = classic_entry("Al", 1);
        add_score(&paths, new_score(repeated_entry.clone())).unwrap();
        let fallback_file = FallbackScoreFile(paths.waiting_scores().unwrap());
        fallback_file
            .update(|scores| {
                scores
                    .extend([new_score(repeated_entry.clone()), new_score(repeated_entry.clone())])
            })
            .unwrap();
        set_hook(folder.path(), move |_, step| {
            writes_before_kill = writes_before_kill
                .checked_sub((step == Step::Commit).into())
                .ok_or(FileError::Busy)?;
            Ok(())
        });
        _ = ScoresOnDisk::new(&paths, tables()).move_waiting_scores();

        set_hook(folder.path(), |_, _| Ok(()));
        assert_eq!(load_score_file(&paths).entries.len(), 3);
        open_and_close_store(&paths);
        assert_eq!((entries_on_disk(&paths).len(), fallback_file.read().len()), (3, 0));
    }
}

#[test]
fn waiting_scores_of_each_version_are_still_taken_in() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths { fallback_dir: Some(folder.path().into()), ..Paths::inside(folder.path()) };
    fs::create_dir(folder.path().join("unsaved")).unwrap();
    fs::write(paths.old_waiting_scores().unwrap(), sample("unsaved-1.jsonl")).unwrap();
    let newer_scores = sample("unsaved-2.jsonl") + &sample("unsaved-3.jsonl");
    fs::write(paths.waiting_scores().unwrap(), newer_scores).unwrap();
    open_and_close_store(&paths);
    let expected_rows = "tier\nclassic\tAl\t180\t2026-12-25\tcustom\t\t\t\t\n\
        arcade:Mine\tBo\t35460\t2026-12-25\tcustom\t1\t3\t12\t\n\
        tower\tCy\t1665320\t2026-12-31\tstandard\t1\t10\t160\t1\n";
    assert!(fs::read_to_string(paths.scores()).unwrap().ends_with(expected_rows));
}

#[test]
fn each_home_has_its_own_fallback_file_however_its_path_is_spelled() {
    let folder = tempfile::tempdir().unwrap();
    let paths_for_home = |name| Paths {
        fallback_dir: Some(folder.path().join("user")),
        ..Paths::inside(&folder.path().join(name))
    };
    for (name, other) in [("Åsa", "Östen"), ("Zoë", "Zoé"), ("a-b", "a/b")] {
        fs::create_dir_all(paths_for_home(name).scores()).unwrap();
        add_score(&paths_for_home(name), new_score(classic_entry("Al", 1))).unwrap();
        assert_eq!(load_score_file(&paths_for_home(other)).entries, []);
    }
    assert_eq!(load_score_file(&paths_for_home("user/../a-b/")).entries, [classic_entry("Al", 1)]);
}

#[test]
fn a_file_of_too_many_lines_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::inside(folder.path());
    let too_many_lines = "a\n".repeat(disk::MAX_SCORE_FILE_LINES + 1);
    fs::write(paths.scores(), &too_many_lines).unwrap();
    let scores = load_score_file(&paths);
    assert!(!scores.is_readable && scores.problems.to_string().contains("over 600000 lines"));
    assert!(add_score(&paths, new_score(classic_entry("Al", 1))).is_err());
    assert!(fs::read_to_string(paths.scores()).unwrap() == too_many_lines);
}

#[test]
fn a_guessed_encoding_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::inside(folder.path());
    fs::write(paths.scores(), b"\xdf\xed 12\n").unwrap();
    let encoding_note = load_score_file(&paths).problems.summary().unwrap();
    assert!(
        encoding_note.to_string().contains("it was read as windows-")
            && encoding_note.to_string().contains("UTF-8"),
        "{encoding_note}"
    );
}

#[test]
fn the_original_is_kept_when_a_save_rewrites_what_the_player_wrote() {
    for (text, is_kept) in [
        ("Al\nBo\n", true),
        ("Al 7\nBo 8\n", true),
        ("name\tscore\nAl    7\n", true),
        ("name\tscore\nAl\t7\n", false),
        ("# Only a note\n", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let paths = Paths::inside(folder.path());
        fs::write(paths.scores(), text).unwrap();
        let backup_notice =
            add_score(&paths, NewScore::new(classic_entry("Al", 9), Some(classic_entry("Al", 7))))
                .unwrap();
        let backup_text = fs::read_to_string(folder.path().join("highscores.original-1.txt"));
        assert_eq!(backup_text.ok().as_deref(), is_kept.then_some(text));
        assert_eq!(backup_notice.is_some(), is_kept);
        assert_eq!(
            add_score(&paths, NewScore::new(classic_entry("Al", 12), Some(classic_entry("Al", 9)))),
            Ok(None)
        );
    }
}

#[test]
fn scores_stuck_in_the_fallback_file_block_only_their_replacements() {
    let folder = tempfile::tempdir().unwrap();
    let paths = paths_with_fallback_dir(folder.path());
    let fallback_file = FallbackScoreFile(paths.waiting_scores().unwrap());
    fallback_file.update(|scores| scores.push(new_score(classic_entry("Al", 1)))).unwrap();
    set_read_only(&fallback_file.0, true);
    add_score(&paths, new_score(classic_entry("Bo", 2))).unwrap();
    assert!(
        add_score(&paths, NewScore::new(classic_entry("Al", 5), Some(classic_entry("Al", 1))))
            .is_err()
    );
    assert_eq!(entries_on_disk(&paths), [classic_entry("Bo", 2)]);
    assert_eq!(load_score_file(&paths).entries, [classic_entry("Bo", 2), classic_entry("Al", 1)]);
}

#[test]
fn the_users_score_file_starts_as_a_copy_of_a_read_only_downloads() {
    let folder = tempfile::tempdir().unwrap();
    let shipped_path = folder.path().join("shipped.txt");
    fs::write(&shipped_path, "classic\tAl\t1\n").unwrap();
    let paths =
        Paths { shipped_scores: Some(shipped_path), ..Paths::inside(&folder.path().join("user")) };
    open_and_close_store(&paths);
    assert_eq!(entries_on_disk(&paths), [classic_entry("Al", 1)]);
}
