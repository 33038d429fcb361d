//! Tests that scores, runs and levels keep their identity when names or positions change.

use std::fs;

use super::arcade::{CANNOT_MISS_CONFIG, SAMPLE_SET};
use super::harness::{SURE_WIN_CONFIG, TestApp, classic, sample, strikeout};
use super::strikeout::seed_with_winners;
use crate::app::Start;
use crate::input::{Button, Key};
use crate::rules::strikeout::StrikeOutRules;
use crate::store::levels::{self, find_set, list_sets};

/// The sample set with its first level moved to the end.
fn reordered_set() -> String {
    let mut document = levels::read_document(SAMPLE_SET).0;
    document.pages.rotate_left(1);
    levels::write(&document)
}

#[test]
fn a_tied_winner_who_has_not_entered_a_name_survives_a_crash() {
    let rules = StrikeOutRules { target: 30, strikes: 1, doubles_factor: 10 };
    let config = "strikeout.target = 30\nstrikeout.strikes = 1";
    let mut game = TestApp::playing_strikeout(config, seed_with_winners(rules, &[0, 1]));
    game.press(&[Key::UP]).play_to_result(Button::Key(Key::SPACE)).write("Al").press(&[Key::ENTER]);
    game.crash().restart_and_continue().wait_for("Prompt").write("Bo").press(&[Key::ENTER]);
    assert_eq!(Vec::from_iter(game.entries().into_iter().map(|it| it.name)), ["Al", "Bo"]);
}

#[test]
fn a_run_is_recorded_under_its_own_player_after_a_guest_has_won() {
    let mut game = TestApp::new(&format!("{SURE_WIN_CONFIG}strikeout.target = 1"), Start::Title);
    game.put("highscores.txt", "classic\tOwner\t1\n");
    game.restart(classic());
    game.win().crash().restart(strikeout());
    game.play_to_result(Button::Key(Key::SPACE))
        .write("Guest")
        .press(&[Key::ENTER])
        .restart(classic());
    assert_eq!(game.choose("New run, end the old").scores()[2], "Owner 2");
}

#[test]
fn a_kill_between_the_save_and_the_scores_neither_loses_nor_doubles_a_win() {
    let score_line = "classic\tAl\t2\t2026-12-25\tcustom\n";
    for lines_at_the_kill in [1, 2] {
        let mut game = TestApp::new("", Start::Title);
        game.put("highscores.txt", &score_line.repeat(lines_at_the_kill));
        game.put("saves/classic.json", &sample("saved-classic-3.json"));
        assert_eq!(game.restart_and_continue().restart_and_continue().scores(), ["Al 2", "Al 2"]);
    }
}

#[test]
fn a_run_from_version_2_keeps_its_one_line_and_its_name() {
    let mut game = TestApp::new("", Start::Title);
    game.put("highscores.txt", &sample("highscores-arcade-1.txt"));
    game.put("saves/arcade.json", &sample("saved-arcade-2.json"));
    game.restart_and_continue()
        .clear_level()
        .press(&[Key::ENTER])
        .clear_level()
        .restart(Start::Title);
    let [own_entry, guest_entry] = &game.entries()[..] else { panic!("{:?}", game.scores()) };
    assert_eq!([&own_entry.name, &guest_entry.name], ["Al", "Guest"]);
    assert_eq!(own_entry.score, 35_460);
}

#[test]
fn each_set_keeps_its_own_saved_run_even_under_the_same_name() {
    let mut game = TestApp::new("", Start::Title);
    for text in [SAMPLE_SET, &reordered_set(), SAMPLE_SET] {
        game.drop_set("Mine", text);
        game.click(200, 300).pause_and("Quit to title");
    }
    game.choose("Arcade").press(&[Key::ENTER, Key::ENTER]).restart(Start::Title);
    let run_titles = game.app.cx.store.saves.runs.iter().map(|(_, run)| run.title.to_string());
    let mut run_titles = Vec::from_iter(run_titles);
    run_titles.sort();
    assert_eq!(run_titles, ["Arcade", "Arcade: Mine", "Arcade: Mine"]);
}

#[test]
fn a_result_follows_its_level_to_another_place_or_name_and_shows_on_no_other() {
    let mut game = TestApp::playing_set(CANNOT_MISS_CONFIG, SAMPLE_SET);
    let best_score = game.clear_level().best_level_scores(Some("Mine.txt"))[0];
    game.put("Renamed", &reordered_set());
    game.put("Mine.txt", &SAMPLE_SET.replace("**", "cz"));
    assert!(best_score.is_some());
    assert_eq!(game.best_level_scores(Some("Renamed")), [None, None, best_score]);
    assert_eq!(game.best_level_scores(Some("Mine.txt"))[0], None);
}

#[test]
fn results_of_each_version_stay_with_their_levels() {
    for name in ["progress-sets-1.json", "progress-2.json"] {
        let mut game = TestApp::new("", Start::Title);
        game.put("levels/Mine", SAMPLE_SET);
        game.put("progress.json", &sample(name));
        game.crash().wait(1).put("levels/Mine", &reordered_set());
        assert_eq!(
            game.crash().wait(1).best_level_scores(Some("levels/Mine")),
            [None, None, Some(35_460)]
        );
        assert_eq!(game.best_level_scores(None)[..2], [Some(21_550), None]);
        assert!(game.file("progress.json").contains("arcade:Elsewhere"), "{name}");
    }
}

#[test]
fn sets_of_one_name_are_told_apart_and_only_true_copies_are_merged() {
    let game = TestApp::new("", Start::Title);
    let different_set = SAMPLE_SET.replace("**", "cz");
    for (name, text) in [
        ("Mine", SAMPLE_SET),
        ("Mine.txt", &different_set),
        ("Twin", SAMPLE_SET),
        ("Twin.txt", SAMPLE_SET),
    ] {
        game.put(&format!("levels/{name}"), text);
    }
    let paths = &game.app.cx.store.paths;
    let set_names = Vec::from_iter(list_sets(paths).into_iter().map(|set| set.name));
    assert_eq!(set_names, ["Mine", "Mine.txt", "Twin"]);
    assert_eq!(find_set(paths, &paths.levels().join("Mine.txt")).name, "Mine.txt");
}

#[test]
fn the_table_names_its_set_and_says_where_a_run_began_and_ended() {
    let mut game = TestApp::new(CANNOT_MISS_CONFIG, Start::Title);
    game.drop_set("Arcade", SAMPLE_SET);
    game.clear_level().press(&[Key::ENTER]).clear_level().press(&[Key::ESCAPE, Key::ENTER]);
    let text = game.wait_for("ScoreTable").text();
    assert!(text.contains("Arcade: Arcade") && text.contains(" 1-3 "), "{text}");
}

#[test]
fn a_set_that_the_editor_cannot_write_back_as_it_was_keeps_its_original() {
    let game = TestApp::new("", Start::Title);
    let paths = &game.app.cx.store.paths;
    for (name, text) in
        [("Plain", SAMPLE_SET.into()), ("Spaced", SAMPLE_SET.replace('\n', " \r\n"))]
    {
        let draft = levels::open_for_editing(&game.put(&format!("levels/{name}"), &text)).unwrap();
        let saved = levels::save_set(paths, &draft, "").unwrap();
        let original_backup =
            fs::read_to_string(paths.levels().join(format!("{name}.original-1.txt")));
        assert_eq!(saved.notice.is_some(), name == "Spaced");
        assert_eq!(original_backup.ok(), saved.notice.map(|_| text));
    }
    assert_eq!(list_sets(paths).len(), 2);
}

#[test]
fn a_new_set_does_not_get_the_table_of_one_whose_folder_was_deleted() {
    let table_of_new_file = |game: &mut TestApp, text: &str| {
        let path = game.put("levels/Mine", text);
        let opened = find_set(&game.paths, &path).open();
        game.app.cx.store.reserve_table_for(&opened).unwrap()
    };
    let mut game = TestApp::new("", Start::Title);
    let old_table = table_of_new_file(&mut game, SAMPLE_SET);
    fs::remove_dir_all(game.paths.levels()).unwrap();
    game.restart(Start::Title);
    assert_ne!(table_of_new_file(game.wait(1), &SAMPLE_SET.replace("**", "cz")), old_table);
}
