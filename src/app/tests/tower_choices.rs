//! Tests of what a player chooses and unlocks in Tower: paddles, tiers, perks and fusions.

use super::harness::*;
use super::tower::SURE_CLIMB_CONFIG;
use crate::app::Start;
use crate::gfx::Font;
use crate::input::Key;
use crate::modes::PlayOptions;
use crate::rules::brickout::perks::{Perk, PerkKind, Record, RoundGame};
use crate::rules::brickout::tower::{Step, Tier, Tower};

/// The progress of a player who has unlocked the Glove and the first three tiers.
pub const GLOVE_AND_TIER_3_PROGRESS: &str = r#"{"version": 3, "sets": {}, "tower":
    {"records": {"values": {"walls_cleared": 5, "highest_tier_won": 2}}}}"#;

/// Starts with a full build at its top levels, so that the only card on offer completes a fusion.
pub fn start_before_fusion() -> Start {
    let perks = "hammer,hammer,ward,juggler,calm,calm,cushion,cushion,rush,rush,rush";
    play_with("tower", &format!("--perks {perks}"), PlayOptions::default())
}

impl TestApp {
    pub fn saved_tower(&self) -> Tower {
        self.saved_state("tower")
    }

    fn tower_record(&self, record: Record) -> u64 {
        self.app.cx.store.progress().tower.records.get(record)
    }
}

#[test]
fn only_an_unlocked_paddle_and_tier_can_be_climbed_and_the_choice_is_remembered() {
    let mut game = TestApp::new("", Start::Title);
    game.put("progress.json", GLOVE_AND_TIER_3_PROGRESS);
    game.crash().choose("Tower").choose("Climb").click_on("Gunboat");
    assert!(game.text().contains("Reach stage 8"));
    assert_eq!(game.press(&[Key::ENTER]).screen(), "TowerSetup");
    game.press(&[Key::LEFT, Key::DOWN, Key::RIGHT, Key::RIGHT, Key::RIGHT]);
    assert_eq!(game.press(&[Key::ENTER]).notice().as_deref(), Some("Tier 4 is still locked."));
    game.press(&[Key::LEFT, Key::ENTER, Key::SPACE]).wait(50);
    let tower = game.saved_tower();
    assert_eq!((tower.paddle(), tower.tier()), (Perk::with_id("glove"), Tier::Armoured));
    let text = game.crash().choose("Tower").choose("Climb").press(&[Key::ENTER]).text();
    assert!(text.contains("Tier 3") && text.contains("Glove:"), "{text}");
}

#[test]
fn a_fusion_is_hinted_celebrated_saved_and_listed() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, start_before_fusion());
    let pick_text = game.play_stage().text();
    assert!(pick_text.contains("Fuses with Hammer!") && !pick_text.contains("Reroll"));
    assert!(game.press(&[Key::ENTER]).wait(1000).text().contains("Quake"));
    assert!(game.saved_tower().build().has(Perk::with_id("quake").unwrap()));
    let list = game.crash().choose("Tower").choose("Perks").choose("Fusions").text();
    assert!(list.contains("Fusions 1/") && list.contains("Quake") && !list.contains("Storm"));
}

#[test]
fn a_reroll_survives_a_kill_and_a_skip_pays() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, play("tower", Player::Human));
    let first_offer = game.play_stage().saved_tower().offer();
    game.click_on("Reroll (3 left)").crash().choose("Tower").choose("Continue").wait_for("Pick");
    let rerolled = game.saved_tower();
    assert!(rerolled.offer().iter().all(|perk| !first_offer.contains(perk)));
    assert!(game.wait(500).text().contains("Reroll (2 left)"));
    assert_eq!(game.click_on("Skip: +5,000").saved_tower().score(), rerolled.score() + 5000);
}

#[test]
fn the_pause_shows_the_seed_and_ends_a_run_and_playing_again_keeps_a_typed_seed() {
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, Start::Title);
    game.put("highscores.txt", "game\tname\tscore\nclassic\tAda\t5\n");
    game.crash()
        .choose("Tower")
        .choose("Race a friend")
        .choose("Type a seed")
        .write("4711")
        .press(&[Key::ENTER]);
    game.press(&[Key::SPACE]).pause_and("Restart run").choose("Restart");
    assert!(game.play_stage().press(&[Key::ESCAPE]).text().contains("Seed 4711. Tier 1"));
    game.choose("End run").choose("End it").wait_for("TowerResults").wait(500);
    assert!(game.choose("Climb again").text().contains("Seed 4711") && game.screen() == "Tower");
    let entries = game.entries();
    assert_eq!((entries[1].name.as_str(), entries[1].to, entries.len()), ("Ada", Some(1), 2));
    assert_eq!(game.tower_record(Record::WallsCleared), 1);
}

#[test]
fn a_seed_from_the_command_line_is_the_towers_seed() {
    let options = PlayOptions { given_seed: Some(4711), ..PlayOptions::default() };
    assert!(TestApp::new("", play_with("tower", "", options)).text().contains("Seed 4711."));
}

#[test]
fn the_build_can_be_read_from_the_pause_and_from_a_pick() {
    let start = play_with("tower", "--perks spark,hail,spark", PlayOptions::default());
    let mut game = TestApp::new(SURE_CLIMB_CONFIG, start);
    let text = game.press(&[Key::SPACE]).pause_and("Your build").text();
    assert!(text.contains("Level 2 of 3, in Storm") && text.contains("44% of broken"), "{text}");
    game.press(&[Key::ESCAPE, Key::ESCAPE]).play_stage();
    assert_eq!(game.click_on("Your build").screen(), "BuildList");
    assert_eq!(game.press(&[Key::ESCAPE]).screen(), "Pick");
}

#[test]
fn a_player_of_the_last_release_keeps_the_perks_that_were_open() {
    let mut game = TestApp::new("", Start::Title);
    game.put("progress.json", r#"{"version": 2, "sets": {}, "tower": {"perks_found": 3}}"#);
    let progress = &game.crash().app.cx.store.progress().tower;
    let first_twelve = "twin drill spark bomber gunner broad net grip spare thin rush greed";
    let is_unlocked = |id| progress.is_unlocked(Perk::with_id(id).unwrap());
    assert!(first_twelve.split(' ').chain(["nest", "cushion", "swarm"]).all(is_unlocked));
    assert!(!is_unlocked("rocket"));
}

#[test]
fn a_run_saved_by_the_last_release_keeps_its_score_and_perks_and_climbs_the_new_walls() {
    for (file, stage, score) in
        [("saved-tower-pick-3.json", 2, 69_020), ("saved-tower-summit-3.json", 9, 596_546)]
    {
        let mut game = TestApp::new("", Start::Title);
        game.put("saves/tower.json", &sample(file));
        let saved = game.saved_tower();
        assert_eq!((saved.stage(), saved.score()), (stage, score));
        assert!(saved.build().slots().count() > 6 && saved.step() != Step::Playing);
        game.crash().choose("Tower").choose("Continue");
        if stage == 9 {
            game.wait_for("TowerResults").wait(500).choose("Climb on");
        }
        let is_on_next_wall = |game: &mut TestApp| game.saved_tower().stage() > stage;
        game.repeat_until(is_on_next_wall, |game| game.wait(700).press(&[Key::ENTER]));
        let continued = game.saved_tower();
        assert!(continued.round().descent().is_some() && continued.score() == score);
        let is_kept = |perk: Perk| continued.build().level(perk) >= saved.build().level(perk);
        assert!(Perk::all().iter().copied().all(is_kept));
    }
}

#[test]
fn the_samples_of_a_climb_with_fusions_its_records_and_a_score_with_a_tier_open_whole() {
    let mut game = TestApp::new("", Start::Title);
    game.put("saves/tower.json", &sample("saved-tower-4.json"));
    game.put("progress.json", &sample("progress-3.json"));
    game.put("highscores.txt", &sample("highscores-3.txt"));
    let text = game.crash().choose("Tower").choose("Continue").wait(1600).text();
    assert!(text.contains("1,665,320") && text.contains("Stage 10"), "{text}");
    assert_eq!(game.notice(), None);
    let saved = game.saved_tower();
    let slots: Vec<_> = saved.build().slots().map(|taken| taken.perk.id()).collect();
    assert_eq!(slots, ["greed", "bomber", "storm", "hive", "broadside", "quake"]);
    assert_eq!(game.tower_record(Record::LongestCombo), 117);
    assert_eq!(game.entries()[0].tier, Some(1));
}

#[test]
fn every_card_fits_on_two_lines_and_every_perk_has_a_picture_of_its_own() {
    const CARD_TEXT_WIDTH: i32 = 276;
    let mut pictures = Vec::new();
    for &perk in Perk::all() {
        for text in
            (2..=perk.max_level()).map(|level| perk.upgrade_text(level)).chain([perk.text(1)])
        {
            let is_on_card = !matches!(perk.kind(), PerkKind::Paddle | PerkKind::Fusion);
            assert!(
                !is_on_card || Font::BODY.wrap(&text.to_string(), CARD_TEXT_WIDTH).len() <= 2,
                "{text}"
            );
        }
        let dots: Vec<_> =
            crate::gfx::Sprite::icon(&format!("perk-{}", perk.id())).dots().collect();
        assert!(!dots.is_empty() && !pictures.contains(&dots), "{perk:?}");
        pictures.push(dots);
    }
}
