//! Tests that scores, runs and levels keep their identity when names or positions change.

use std::fs;

use super::arcade::{CANNOT_MISS, SET};
use super::harness::{SURE_WIN, TestApp, classic, sample, strikeout};
use super::strikeout::seed_where;
use crate::app::Start;
use crate::input::{Button, Key};
use crate::rules::strikeout::StrikeOutRules;
use crate::store::levels::{self, find_set, list_sets};

/// The sample set with its first level moved to the end.
fn reordered_set() -> String {
    let mut document = levels::read_document(SET).0;
    document.pages.rotate_left(1);
    levels::write(&document)
}

#[test]
fn a_tied_winner_who_has_not_entered_a_name_survives_a_crash() {
    let rules = StrikeOutRules { target: 30, strikes: 1, doubles_factor: 10 };
    let config = "strikeout.target = 30\nstrikeout.strikes = 1";
    let mut game = TestApp::at_table(config, seed_where(rules, &[0, 1]));
    game.press(&[Key::UP]).play_out(Button::Key(Key::SPACE)).write("Al").press(&[Key::ENTER]);
    game.crash().continued().wait_for("Prompt").write("Bo").press(&[Key::ENTER]);
    assert_eq!(Vec::from_iter(game.entries().into_iter().map(|it| it.name)), ["Al", "Bo"]);
}

#[test]
fn a_run_is_recorded_under_its_own_player_after_a_guest_has_won() {
    let mut game = TestApp::new(&format!("{SURE_WIN}strikeout.target = 1"), Start::Title);
    game.put("highscores.txt", "classic\tOwner\t1\n");
    game.restart(classic());
    game.win().crash().restart(strikeout());
    game.play_out(Button::Key(Key::SPACE)).write("Guest").press(&[Key::ENTER]).restart(classic());
    assert_eq!(game.choose("New run, end the old").scores()[2], "Owner 2");
}

#[test]
fn a_kill_between_the_save_and_the_scores_neither_loses_nor_doubles_a_win() {
    let score_line = "classic\tAl\t2\t2026-12-25\tcustom\n";
    for lines_at_the_kill in [1, 2] {
        let mut game = TestApp::new("", Start::Title);
        game.put("highscores.txt", &score_line.repeat(lines_at_the_kill));
        game.put("saves/classic.json", &sample("saved-classic-3.json"));
        assert_eq!(game.continued().continued().scores(), ["Al 2", "Al 2"]);
    }
}

#[test]
fn a_run_from_version_2_keeps_its_one_line_and_its_name() {
    let mut game = TestApp::new("", Start::Title);
    game.put("highscores.txt", &sample("highscores-arcade-1.txt"));
    game.put("saves/arcade.json", &sample("saved-arcade-2.json"));
    game.continued().clear_level().press(&[Key::ENTER]).clear_level().restart(Start::Title);
    let [own, guest] = &game.entries()[..] else { panic!("{:?}", game.scores()) };
    assert_eq!([&own.name, &guest.name], ["Al", "Guest"]);
    assert_eq!(own.score, 35_460);
}

#[test]
fn each_set_keeps_its_own_saved_run_even_under_the_same_name() {
    let mut game = TestApp::new("", Start::Title);
    for text in [SET, &reordered_set(), SET] {
        game.drop_set("Mine", text);
        game.click(200, 300).pause_and("Quit to title");
    }
    game.choose("Arcade").press(&[Key::ENTER, Key::ENTER]).restart(Start::Title);
    let titles = game.app.cx.store.saves.runs.iter().map(|(_, run)| run.title.as_str());
    let mut titles = Vec::from_iter(titles);
    titles.sort();
    assert_eq!(titles, ["Arcade", "Arcade: Mine", "Arcade: Mine"]);
}

#[test]
fn a_result_follows_its_level_to_another_place_or_name_and_shows_on_no_other() {
    let mut game = TestApp::on_set(CANNOT_MISS, SET);
    let best = game.clear_level().bests(Some("Mine.txt"))[0];
    game.put("Renamed", &reordered_set());
    game.put("Mine.txt", &SET.replace("**", "cz"));
    assert!(best.is_some());
    assert_eq!(game.bests(Some("Renamed")), [None, None, best]);
    assert_eq!(game.bests(Some("Mine.txt"))[0], None);
}

#[test]
fn results_of_each_version_stay_with_their_levels() {
    for name in ["progress-sets-1.json", "progress-2.json"] {
        let mut game = TestApp::new("", Start::Title);
        game.put("levels/Mine", SET);
        game.put("progress.json", &sample(name));
        game.crash().wait(1).put("levels/Mine", &reordered_set());
        assert_eq!(game.crash().wait(1).bests(Some("levels/Mine")), [None, None, Some(35_460)]);
        assert_eq!(game.bests(None)[..2], [Some(21_550), None]);
        assert!(game.file("progress.json").contains("arcade:Elsewhere"), "{name}");
    }
}

#[test]
fn sets_of_one_name_are_told_apart_and_only_true_copies_are_merged() {
    let game = TestApp::new("", Start::Title);
    let other = SET.replace("**", "cz");
    for (name, text) in [("Mine", SET), ("Mine.txt", &other), ("Twin", SET), ("Twin.txt", SET)] {
        game.put(&format!("levels/{name}"), text);
    }
    let paths = &game.app.cx.store.paths;
    let names = Vec::from_iter(list_sets(paths).into_iter().map(|set| set.name));
    assert_eq!(names, ["Mine", "Mine.txt", "Twin"]);
    assert_eq!(find_set(paths, &paths.levels().join("Mine.txt")).name, "Mine.txt");
}

#[test]
fn the_table_names_its_set_and_says_where_a_run_began_and_ended() {
    let mut game = TestApp::new(CANNOT_MISS, Start::Title);
    game.drop_set("Arcade", SET);
    game.clear_level().press(&[Key::ENTER]).clear_level().press(&[Key::ESCAPE, Key::ENTER]);
    let text = game.wait_for("ScoreTable").text();
    assert!(text.contains("Arcade: Arcade") && text.contains(" 1-3 "), "{text}");
}

#[test]
fn a_set_that_the_editor_cannot_write_back_as_it_was_keeps_its_original() {
    let game = TestApp::new("", Start::Title);
    let paths = &game.app.cx.store.paths;
    for (name, text) in [("Plain", SET.into()), ("Spaced", SET.replace('\n', " \r\n"))] {
        let draft = levels::open_for_editing(&game.put(&format!("levels/{name}"), &text)).unwrap();
        let saved = levels::save_set(paths, &draft, "").unwrap();
        let original = fs::read_to_string(paths.levels().join(format!("{name}.original-1.txt")));
        assert_eq!(saved.notice.is_some(), name == "Spaced");
        assert_eq!(original.ok(), saved.notice.map(|_| text));
    }
    assert_eq!(list_sets(paths).len(), 2);
}
