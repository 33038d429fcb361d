//! `config`, `scores` and `paths`, and what all commands share.

use std::fs;
use std::process::Stdio;

use crate::home::{EXECUTABLE, Home, finish};

#[test]
fn wrong_usage_exits_with_2_and_help_with_0() {
    let home = Home::new();
    for arguments in [
        "play",
        "play chess",
        "strikeout --dice 7",
        "strikeout --target 0",
        "simulate classic --seed x",
        "--what",
    ] {
        let ran = home.run(arguments);
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{arguments}");
    }
    assert!(home.run("--help").out.contains("strikeout"));
    assert_eq!(home.run("--version").out, concat!("brickout ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn config_names_a_bad_value_and_only_check_fails_for_it() {
    let home = Home::with("config.toml", "[ball]\nsize = huge\n[sound]\nvolume = 5");
    let ran = home.run("config");
    assert!(
        ran.code == Some(0) && ran.out.contains("\nsize = 8 ") && ran.out.contains("\nvolume = 5 ")
    );
    assert!(
        ran.errors.contains("config.toml, line 2: ball.size cannot be 'huge'"),
        "{}",
        ran.errors
    );
    assert_eq!(
        [home.run("config --check").code, Home::new().run("config --check").code],
        [Some(1), Some(0)]
    );
}

#[test]
fn another_config_can_be_named_but_must_exist() {
    let home = Home::with("other.toml", "sound.volume = 5");
    let with = |name| finish(home.command("config").arg("--config").arg(home.path(name)), b"");
    assert!(with("other.toml").out.contains("\nvolume = 5 "));
    assert!(with("typo.toml").code == Some(1) && with("typo.toml").errors.contains("typo.toml"));
}

#[test]
fn files_over_their_limits_are_refused_and_left_alone() {
    for (name, max_megabytes, command) in
        [("config.toml", 1, "config --check"), ("highscores.txt", 16, "scores")]
    {
        let content = "\n".repeat((max_megabytes << 20) + 1);
        let home = Home::with(name, &content);
        let ran = home.run(command);
        assert!(
            ran.code == Some(1) && ran.errors.contains(&format!("limit of {max_megabytes} MB")),
            "{}",
            ran.errors
        );
        assert!(home.read(name) == content);
    }
}

#[test]
fn scores_prints_a_table_for_each_game() {
    let home = Home::with(
        "highscores.txt",
        "strikeout\tAl\t201\nclassic\tBo\t9\t2026-01-02\tcustom\nclassic\tCy\t100\n",
    );
    let tables = "Classic\n   1.     100  -           Cy\n   2.       9  2026-01-02  Bo (custom)\n\nStrike Out\n   1.     201  -           Al\n";
    assert_eq!(home.run("scores").out, tables);
    assert_eq!(Home::new().run("scores --json").out, "[]\n");
}

#[test]
fn the_flag_comes_before_the_variable_and_that_before_a_download() {
    let home = Home::new();
    // A link, because a file that another test's fork holds open for writing could not be run.
    let download = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::hard_link(EXECUTABLE, download.path().join("brickout")).unwrap();
    fs::write(download.path().join("config.toml"), "").unwrap();
    let paths = |variable: &str| {
        finish(
            home.isolated(download.path().join("brickout"))
                .arg("paths")
                .env("BRICKOUT_HOME", variable),
            b"",
        )
        .out
    };

    assert!(paths("").contains(download.path().join("highscores.txt").to_str().unwrap()));
    assert!(paths("/elsewhere").contains("/elsewhere/highscores.txt"));
    let flagged = finish(home.command("paths").env("BRICKOUT_HOME", "/elsewhere"), b"").out;
    assert!(flagged.contains(home.path("config.toml").to_str().unwrap()));
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let home = Home::new();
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
    let ran = Home::new().run("");
    assert!(ran.code == Some(1) && ran.errors.contains("brickout strikeout"), "{}", ran.errors);
}

#[test]
fn an_escape_character_in_a_path_never_reaches_the_terminal() {
    let home = Home::new();
    let mut command = home.isolated(EXECUTABLE);
    let ran = finish(command.args(["paths", "--home"]).arg(home.path("red\x1b[31m")), b"");
    assert!(ran.out.contains("red[31m") && !ran.out.contains('\x1b'), "{}", ran.out);
}
