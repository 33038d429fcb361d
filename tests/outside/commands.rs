//! Tests of the `config`, `scores`, `records` and `paths` commands, and of behaviour common to all
//! commands.

use std::fs;
use std::process::Stdio;

use crate::home::{GAME_EXECUTABLE, TempHome, json_lines, read_sample, run_to_completion};

#[test]
fn wrong_usage_exits_with_2_and_help_with_0() {
    let home = TempHome::new();
    for arguments in [
        "play",
        "play chess",
        "strikeout --dice 7",
        "strikeout --target 0",
        "simulate classic --seed x",
        "--what",
    ] {
        let output = home.run(arguments);
        assert_eq!((output.code, output.stdout.as_str()), (Some(2), ""), "{arguments}");
    }
    assert!(home.run("--help").stdout.contains("strikeout"));
    assert_eq!(home.run("--version").stdout, concat!("brickout ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn config_names_a_bad_value_and_only_check_fails_for_it() {
    let home = TempHome::with_file("config.toml", "[ball]\nsize = huge\n[sound]\nvolume = 5");
    let output = home.run("config");
    assert!(
        output.code == Some(0)
            && output.stdout.contains("\nsize = 8 ")
            && output.stdout.contains("\nvolume = 5 ")
    );
    assert!(
        output.stderr.contains("config.toml, line 2: ball.size cannot be 'huge'"),
        "{}",
        output.stderr
    );
    assert_eq!(
        [home.run("config --check").code, TempHome::new().run("config --check").code],
        [Some(1), Some(0)]
    );
}

#[test]
fn another_config_can_be_named_but_must_exist() {
    let home = TempHome::with_file("other.toml", "sound.volume = 5");
    let run_with_config =
        |name| run_to_completion(home.command("config").arg("--config").arg(home.path(name)), b"");
    assert!(run_with_config("other.toml").stdout.contains("\nvolume = 5 "));
    assert!(
        run_with_config("typo.toml").code == Some(1)
            && run_with_config("typo.toml").stderr.contains("typo.toml")
    );
}

#[test]
fn files_over_their_limits_are_refused_and_left_alone() {
    for (name, max_megabytes, command) in
        [("config.toml", 1, "config --check"), ("highscores.txt", 16, "scores")]
    {
        let oversized_text = "\n".repeat((max_megabytes << 20) + 1);
        let home = TempHome::with_file(name, &oversized_text);
        let output = home.run(command);
        assert!(
            output.code == Some(1)
                && output.stderr.contains(&format!("limit of {max_megabytes} MB")),
            "{}",
            output.stderr
        );
        assert!(home.read(name) == oversized_text);
    }
}

#[test]
fn scores_prints_a_table_for_each_game() {
    let home = TempHome::with_file(
        "highscores.txt",
        "strikeout\tAl\t201\nclassic\tBo\t9\t2026-01-02\tcustom\nclassic\tCy\t100\n",
    );
    let expected_output = "Classic\n   1.     100  -           Cy\n   \
        2.       9  2026-01-02  Bo (custom)\n\n\
        Strike Out\n   1.     201  -           Al\n";
    assert_eq!(home.run("scores").stdout, expected_output);
    assert_eq!(TempHome::new().run("scores --json").stdout, "[]\n");
}

#[test]
fn the_home_flag_overrides_the_variable_which_overrides_the_download_folder() {
    let home = TempHome::new();
    // Hard-link the executable: a copy could not be run while another test's fork held it open.
    let download_folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::hard_link(GAME_EXECUTABLE, download_folder.path().join("brickout")).unwrap();
    fs::write(download_folder.path().join("config.toml"), "").unwrap();
    let paths_output_with_home = |variable: &str| {
        run_to_completion(
            home.isolated_command(download_folder.path().join("brickout"))
                .arg("paths")
                .env("BRICKOUT_HOME", variable),
            b"",
        )
        .stdout
    };

    assert!(
        paths_output_with_home("")
            .contains(download_folder.path().join("highscores.txt").to_str().unwrap())
    );
    assert!(paths_output_with_home("/elsewhere").contains("/elsewhere/highscores.txt"));
    let output_with_flag =
        run_to_completion(home.command("paths").env("BRICKOUT_HOME", "/elsewhere"), b"").stdout;
    assert!(output_with_flag.contains(home.path("config.toml").to_str().unwrap()));
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let home = TempHome::new();
    let mut child = home
        .command("simulate classic --games 100 --trace")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn no_display_is_an_error_that_points_to_the_terminal_game() {
    let output = TempHome::new().run("");
    assert!(
        output.code == Some(1) && output.stderr.contains("brickout strikeout"),
        "{}",
        output.stderr
    );
}

#[test]
fn an_escape_character_in_a_path_never_reaches_the_terminal() {
    let home = TempHome::new();
    let mut command = home.isolated_command(GAME_EXECUTABLE);
    let output =
        run_to_completion(command.args(["paths", "--home"]).arg(home.path("red\x1b[31m")), b"");
    assert!(
        output.stdout.contains("red[31m") && !output.stdout.contains('\x1b'),
        "{}",
        output.stdout
    );
}

#[test]
fn records_prints_each_finished_run_and_names_a_damaged_line() {
    assert_eq!(TempHome::new().run("records --json").stdout, "[]\n");
    let history = [read_sample("history-1.jsonl"), b"oops".into()].concat();
    let home = TempHome::with_file("history.jsonl", history);
    let output = home.run("records --json");
    assert!(output.code == Some(0) && output.stderr.contains("history.jsonl, line 4: "));
    let runs = json_lines(&output).remove(0);
    assert_eq!(
        runs[1],
        serde_json::json!({
            "game": "daily:2026-12-31", "date": "2026-12-31", "seed": 20261231, "tier": 1,
            "paddle": "carnival", "perks": ["brink"], "stage": 2, "score": 74300,
            "outcome": "lost", "custom": false, "practice": false
        })
    );
    assert!(runs[0]["seed"].is_null() && runs[0]["game"] == "classic");
    assert_eq!(
        home.run("records").stdout.lines().last(),
        Some("2026-12-31    1362430  won    Tower (stage 9, seed 1, tier 1, Ace, custom)")
    );
}
