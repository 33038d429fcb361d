//! Leaving a run and coming back to it.

use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use super::cabinet::{CLASSIC, Cabinet, STRAIGHT_DOWN, SURE_WIN, Showing};
use crate::app::{App, Start};
use crate::input::{Key, RawInput};
use crate::screens::Player;
use crate::store::Paths;
use crate::testing::seeded;

const STRIKE_OUT: Start = Start::StrikeOut(Player::Human);
const SAVE: &str = "saves/classic.json";
const NUMBERS: &[&str] = &["0", "1", "-1", "0.5", "999", "4294967295", "1e300"];

impl Cabinet {
    fn go_on_with_a_number_changed(&mut self, file: &str, which: usize, number: &str) {
        let mut lines: Vec<String> = self.file(file).lines().map(String::from).collect();
        let is_numbered =
            |line: &&mut String| line.trim_end_matches(',').ends_with(|c: char| c.is_ascii_digit());
        let mut numbered: Vec<_> = lines.iter_mut().filter(is_numbered).collect();
        let line = numbered.swap_remove(which % numbered.len());
        let old = line.trim_end_matches(',').rsplit(' ').next().unwrap().to_owned();
        *line = line.replace(&format!(" {old}"), &format!(" {number}"));
        self.put(file, &lines.concat());

        let is_set_aside = self.crash().notice().is_some();
        assert_eq!(self.press(&[Key::ENTER]).showing() != Showing::Pause, is_set_aside);
        (0..4).for_each(|_| _ = self.press(&[Key::ENTER]).wait(900).frame());
    }

    /// Starts the program again with no chance to save.
    pub fn crash(&mut self) -> &mut Self {
        self.app = App::new(Paths::inside(self.home.path()), Start::Title, 99, |_| {});
        self
    }

    fn has_save(&self) -> bool {
        self.home.path().join(SAVE).exists()
    }

    pub fn continued(&mut self) -> &mut Self {
        self.restart(Start::Title);
        assert_eq!(self.press(&[Key::ENTER]).showing(), Showing::Pause);
        self.press(&[Key::ENTER])
    }
}

#[test]
fn resuming_counts_the_player_in_with_the_ball_still_and_the_paddle_free() {
    let [mut paused, mut unbroken] =
        [(); 2].map(|()| Cabinet::new("access.high_contrast = true", CLASSIC));
    paused.click(200, 300).wait(300).app.handle(RawInput::Focus(false));
    assert_eq!(paused.showing(), Showing::Pause);
    let counting = paused.press(&[Key::ESCAPE]).frame();
    assert!(paused.wait(400).frame() == counting && paused.showing() == Showing::BallInPlay);
    paused.app.handle(RawInput::Pointer((100, 300)));
    assert!(paused.wait(1).frame() != counting);

    unbroken.click(200, 300).wait(300).app.handle(RawInput::Pointer((100, 300)));
    assert!(paused.wait(1098 + 200).frame() == unbroken.wait(200).frame());
}

#[test]
fn continue_returns_to_the_same_moment_under_the_runs_own_rules() {
    let config = "access.high_contrast = true\npaddle.width = 400\n";
    let [mut left, mut unbroken] = [(); 2].map(|()| Cabinet::new(config, CLASSIC));
    left.click(200, 300)
        .wait(9000)
        .save_config("access.high_contrast = true\nwindow.width = 640\nball.speed_y = 1");
    unbroken.click(200, 300).wait(9500);
    assert!(left.continued().wait(1499 + 20_000).frame() == unbroken.wait(20_000).frame());
}

#[test]
fn a_pause_or_a_new_wall_survives_a_crash() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    assert!(!cabinet.press(&[Key::ESCAPE, Key::ESCAPE]).has_save(), "nothing has happened yet");
    assert!(cabinet.click(200, 300).press(&[Key::ESCAPE]).crash().has_save());
    cabinet.continued().wait_for(Showing::Win).press(&[Key::ENTER]).crash();
    cabinet.continued().wait_for(Showing::Win).press(&[Key::ESCAPE]).crash();
    cabinet.continued().wait_for(Showing::Win).press(&[Key::ESCAPE, Key::ENTER]);
    assert_eq!((cabinet.scores(), cabinet.has_save()), (vec!["Player 4".into()], false));
}

#[test]
fn a_won_run_keeps_one_line_however_often_it_is_left() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    cabinet
        .win()
        .press(&[Key::ENTER, Key::ESCAPE, Key::UP, Key::ENTER])
        .write("Al")
        .press(&[Key::ENTER]);
    assert_eq!(cabinet.scores(), ["Al 2"]);
    fs::write(
        cabinet.home.path().join("highscores.txt"),
        cabinet.file("highscores.txt") + "classic\tBo\t7\t2999-01-01\n",
    )
    .unwrap();
    cabinet.continued().wait_for(Showing::Win).continued();
    assert_eq!(cabinet.scores(), ["Al 4", "Bo 7"]);
    cabinet
        .wait_for(Showing::Win)
        .press(&[Key::ENTER])
        .wait_for(Showing::Win)
        .press(&[Key::ESCAPE, Key::ENTER]);
    assert_eq!((cabinet.scores(), cabinet.has_save()), (vec!["Al 6".into(), "Bo 7".into()], false));
}

#[test]
fn a_lost_or_restarted_run_is_forgotten_but_another_that_waits_is_not() {
    let mut cabinet = Cabinet::new(&format!("{STRAIGHT_DOWN}classic.balls = 1"), CLASSIC);
    cabinet.click(0, 300).restart(CLASSIC);
    assert!(cabinet.click(0, 300).wait_for(Showing::BadNews).has_save());
    assert!(!cabinet.continued().click(0, 300).wait_for(Showing::BadNews).has_save());
    cabinet.click(0, 300).press(&[Key::ESCAPE, Key::DOWN, Key::ENTER]);
    assert!(
        cabinet.press(&[Key::ENTER]).has_save(),
        "Restart asks first, and offers to keep the run"
    );
    assert!(!cabinet.press(&[Key::ENTER, Key::DOWN, Key::ENTER]).has_save());
}

#[test]
fn each_game_has_a_run_of_its_own_and_the_latest_comes_first() {
    let mut cabinet = Cabinet::new("", CLASSIC);
    cabinet.click(200, 300).restart(STRIKE_OUT);
    let table = cabinet.press(&[Key::ENTER]).wait(700).press(&[Key::ENTER]).wait(1200).frame();
    cabinet.press(&[Key::ESCAPE, Key::UP, Key::ENTER]).press(&[Key::ENTER, Key::ENTER]);
    assert!(cabinet.frame() == table);
    cabinet.press(&[Key::ESCAPE, Key::UP, Key::ENTER]).press(&[Key::DOWN, Key::ENTER, Key::ENTER]);
    assert_eq!(cabinet.showing(), Showing::BallInPlay);
}

#[test]
fn a_win_that_no_score_file_would_take_stays_in_its_save() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    let scores = cabinet.home.path().join("highscores.txt");
    fs::remove_file(&scores).and_then(|()| fs::create_dir(&scores)).unwrap();
    cabinet
        .win()
        .press(&[Key::ESCAPE, Key::ENTER])
        .wait_for(Showing::BadNews)
        .restart(Start::Title);
    fs::remove_dir(&scores).unwrap();
    cabinet.continued().wait_for(Showing::Win).press(&[Key::ESCAPE, Key::ENTER]);
    assert_eq!(cabinet.scores(), ["Player 2"]);
}

#[test]
fn a_win_left_by_a_crash_is_recorded_before_a_new_run_replaces_it() {
    let mut cabinet = Cabinet::new(SURE_WIN, CLASSIC);
    cabinet.win().crash().restart(CLASSIC);
    assert_eq!(cabinet.click(200, 300).press(&[Key::ESCAPE]).scores(), ["Player 2"]);
}

#[test]
fn a_run_that_ends_leaves_the_save_of_another_window_alone() {
    let mut cabinet = Cabinet::new("", CLASSIC);
    cabinet.click(200, 300).press(&[Key::ESCAPE]);
    let other = App::new(Paths::inside(cabinet.home.path()), CLASSIC, 1, |_| {});
    let first = std::mem::replace(&mut cabinet.app, other);
    cabinet.click(200, 300).app.close();
    cabinet.app = first;
    assert!(cabinet.press(&[Key::DOWN, Key::ENTER]).has_save());
}

#[test]
fn a_game_closed_just_after_its_last_roll_is_recorded_and_not_kept() {
    let mut cabinet = Cabinet::new("strikeout.target = 1", STRIKE_OUT);
    cabinet.press(&[Key::RIGHT, Key::ENTER]).wait(700).press(&[Key::ENTER]).restart(Start::Title);
    assert!(
        cabinet.scores().len() == 1 && !cabinet.home.path().join("saves/strikeout.json").exists()
    );
}

#[test]
fn a_damaged_save_is_set_aside_with_a_message() {
    let mut cabinet = Cabinet::new("", CLASSIC);
    cabinet.click(200, 300).restart(Start::Title);
    for number in [1, 2] {
        fs::write(cabinet.home.path().join(SAVE), format!("{{\"version\": {number}")).unwrap();
        let aside = format!("classic.set-aside-{number}.json");
        assert!(cabinet.crash().notice().unwrap().contains(&aside) && !cabinet.has_save());
        assert!(cabinet.file(&format!("saves/{aside}")).ends_with(&number.to_string()));
    }
    assert_eq!(cabinet.press(&[Key::ENTER]).showing(), Showing::Court);
}

#[test]
fn the_first_saves_are_still_continued() {
    for (game, sample, score) in [
        ("classic", include_str!("../../../tests/samples/saved-classic-1.json"), "Player 16"),
        ("strikeout", include_str!("../../../tests/samples/saved-strikeout-1.json"), "Player 203"),
    ] {
        let mut cabinet = Cabinet::new("", Start::Title);
        cabinet.put(&format!("saves/{game}.json"), sample);
        cabinet.continued();
        while !cabinet.wait(700).app.flags().result {
            cabinet.press(&[Key::SPACE]);
        }
        cabinet.restart(Start::Title);
        assert_eq!(cabinet.scores(), [score]);
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn a_save_with_any_number_changed_is_set_aside_or_can_be_played(
        (start, name) in select(vec![(CLASSIC, SAVE), (STRIKE_OUT, "saves/strikeout.json")]),
        which in 0..1000_usize,
        number in select(NUMBERS),
    ) {
        let mut cabinet = Cabinet::new("access.aim_line = true", start);
        cabinet.press(&[Key::ENTER; 3]).wait(700).restart(Start::Title);
        cabinet.go_on_with_a_number_changed(name, which, number);
    }

    #[test]
    fn and_so_is_one_of_arcade(which in 0..1000_usize, number in select(NUMBERS)) {
        let mut cabinet = Cabinet::new("access.aim_line = true", Start::Title);
        cabinet
            .put("saves/arcade.json", include_str!("../../../tests/samples/saved-arcade-1.json"));
        cabinet.go_on_with_a_number_changed("saves/arcade.json", which, number);
    }
}
