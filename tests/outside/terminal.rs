//! Tests of the Strike Out dice game in the terminal.

use crate::home::{CommandOutput, TempHome, read_sample, run_to_completion};

fn play_strikeout(arguments: &str, input: &[u8]) -> CommandOutput {
    run_to_completion(&mut TempHome::new().command(&format!("strikeout {arguments}")), input)
}

#[test]
fn a_loss_and_a_win_match_their_transcripts_exactly() {
    for (arguments, input, transcript) in [
        ("--dice 2,5,2,1,6,6,2,3,6,2,2,5,2", "5\n", "strikeout-loss.txt"),
        ("--dice 4,3,4,3,3,5,6,6,2,5,6,1,2,2,2 --target 100", "8\n0\n2\n", "strikeout-win.txt"),
    ] {
        let output = play_strikeout(arguments, input.as_bytes());
        assert_eq!(
            (output.code, output.stdout.into_bytes(), output.stderr.as_str()),
            (Some(0), read_sample(transcript), "")
        );
    }
}

#[test]
fn anything_but_one_to_six_is_asked_again() {
    let overlong_line = "1".repeat(10_000);
    let input = [
        b"six\n\n3.5\n-1\n99999999999999999999\n\xff\xfe\n",
        overlong_line.as_bytes(),
        b"\n  4 \r\n",
    ]
    .concat();
    let output = play_strikeout("--dice 1,6,6 --target 1", &input);
    assert_eq!((output.code, output.stdout.matches("Error: Bad input\n").count()), (Some(0), 7));
    assert!(output.stdout.contains("(1-6):   4 \nThe STRIKE-OUT SUM is 5\n"));
}

#[test]
fn the_end_of_the_input_or_of_the_dice_is_an_error() {
    for (arguments, input, cause) in [("", "7\n", "input ended"), ("--dice 1,2", "1\n", "ran out")]
    {
        let output = play_strikeout(arguments, input.as_bytes());
        assert!(output.code == Some(1) && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn a_seed_fixes_the_game_the_config_sets_its_rules_and_nothing_is_recorded() {
    assert_eq!(play_strikeout("--seed 7", b"3").stdout, play_strikeout("--seed 7", b"3").stdout);
    assert_ne!(play_strikeout("--seed 7", b"3").stdout, play_strikeout("--seed 8", b"3").stdout);
    let home = TempHome::with_file("config.toml", "[strikeout]\ntarget = 12");
    assert!(
        run_to_completion(&mut home.command("strikeout --dice 1,3,4"), b"1\n")
            .stdout
            .ends_with("YOU WIN!!\n")
    );
    assert!(!home.path("highscores.txt").exists());
}
