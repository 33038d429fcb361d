//! Tests that the window speaks each language, and that its text fits.

use std::collections::BTreeSet;

use super::harness::{SURE_WIN_CONFIG, TestApp, classic, host};
use super::language_tour::tour_details;
use super::screens::tour;
use crate::app::{App, Host, Start};
use crate::gfx::{Font, Label};
use crate::i18n::testing::{MADE_UP_MARK, catalog_of, made_up_translation, translation_files};
use crate::i18n::{Catalog, set_catalog};
use crate::input::{Device, Key, PadId};

const MADE_UP_CODE: &str = "made-up";
/// The words that stay in every language: the tours' names, files and config, and some buttons.
const UNTRANSLATED_WORDS: &str = "Ann Zo Brickout Caf Fuse Start Nothing First Light Mine copy Wall \
    levels config toml highscores txt ball bal sise size colors background classic Bonus ecff ff \
    color LB RB Ctrl Space";

/// The words of a text in the made-up language whose letters have no marks.
fn unmarked_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_ascii_alphabetic() && it != MADE_UP_MARK);
    words.filter(|word| word.len() > 1 && !word.contains(MADE_UP_MARK))
}

fn overlap(a: &Label, b: &Label) -> bool {
    // Lines that touch are as hard to read as lines that overlap.
    let is_too_near = !a.area.inset(0, -1).intersection(b.area).is_empty();
    // A heading is drawn several times, for its shadow.
    a.layer == b.layer && a.text != b.text && is_too_near
}

/// What is wrong with the text on the screen, in the language that is set.
fn faults_on_screen(game: &mut TestApp, is_made_up: bool) -> Vec<String> {
    let labels = game.labels();
    // The list of languages has each under its own name.
    let is_made_up = is_made_up && game.screen() != "LanguageList";
    let home = game.home.path().display().to_string();
    let is_known =
        |word: &str| home.contains(word) || UNTRANSLATED_WORDS.split(' ').any(|it| it == word);
    let mut faults = Vec::new();
    for (index, label @ Label { text, .. }) in labels.iter().enumerate() {
        if label.is_cut {
            faults.push(format!("cut at {} px: {text}", label.area.width));
        }
        if !Font::has_glyphs_for(text) {
            faults.push(format!("a glyph is missing: {text}"));
        }
        if let Some(other) = labels[..index].iter().find(|other| overlap(label, other)) {
            faults.push(format!("overlap: {} | {text}", other.text));
        }
        for word in unmarked_words(text).filter(|word| is_made_up && !is_known(word)) {
            faults.push(format!("{word} is not translated: {text}"));
        }
    }
    faults
}

/// Takes a tour in English, and at each stop looks at the screen in every language. That also shows
/// that no screen keeps text in the language in which it was opened.
fn check_every_language(take_tour: impl FnOnce(&mut dyn FnMut(&mut TestApp))) {
    let english = Catalog::ENGLISH.into_static();
    let mut catalogs = vec![("en".to_owned(), english)];
    let only_code = std::env::var("BRICKOUT_TEST_LANGUAGE").ok();
    for (code, text) in translation_files() {
        if only_code.as_ref().is_none_or(|it| *it == code) {
            catalogs.push((code, catalog_of(&text)));
        }
    }
    catalogs.push((MADE_UP_CODE.into(), catalog_of(&made_up_translation())));
    let (mut seen_texts, mut faults) = (BTreeSet::new(), BTreeSet::new());
    take_tour(&mut |game| {
        if !seen_texts.insert(game.text()) {
            return;
        }
        let device_in_use = game.app.cx.controls.device();
        for device in [Device::Mouse, Device::Keyboard, Device::Pad(PadId(0))] {
            game.app.cx.controls.set_device(device);
            for (code, catalog) in &catalogs {
                set_catalog(catalog);
                for fault in faults_on_screen(game, code == MADE_UP_CODE) {
                    faults.insert(format!("{code}, {}: {fault}", game.screen()));
                }
            }
        }
        game.app.cx.controls.set_device(device_in_use);
        set_catalog(english);
    });
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n").replace(MADE_UP_MARK, ""));
}

#[test]
fn the_text_of_every_screen_is_translated_and_fits() {
    check_every_language(|visit| tour("", visit));
}

#[test]
fn the_text_of_every_item_and_card_is_translated_and_fits() {
    check_every_language(tour_details);
}

const ITALIAN: &str = "msgctxt \"the name of your language\"\nmsgid \"English\"\n\
    msgstr \"Italiano\"\n\nmsgid \"Quit\"\nmsgstr \"Esci\"\n";

#[test]
fn the_first_of_the_systems_languages_that_is_available_is_used() {
    for (system_languages, config, own_name) in [
        ("de-AT", "", "Deutsch"),
        ("fi-FI pt-PT de", "", "Português (Brasil)"),
        ("zh-Hans-CN", "", "简体中文"),
        ("en-GB de", "", "English"),
        ("C de-DE", "", "English"),
        ("fi", "", "English"),
        ("de", "window.language = 'RU'", "Русский"),
    ] {
        let game = TestApp::new(config, Start::Title);
        let system_languages = system_languages.split(' ').map(String::from).collect();
        let app =
            App::new(game.paths.clone(), Start::Title, 1, Host { system_languages, ..host() });
        assert_eq!(app.cx.store.languages.loaded_name("auto"), own_name);
        assert!(app.cx.notices.shown(false).is_none());
    }
}

#[test]
fn a_language_that_is_chosen_in_options_shows_at_once_and_is_saved() {
    let mut game = TestApp::new("", classic());
    game.pause_and("Options").choose("Language").choose("Deutsch");
    assert_eq!(game.screen(), "Options");
    assert!(game.text().contains("Sprache"));
    assert!(game.file("config.toml").contains("language = \"de\""));
    assert!(!game.press(&[Key::ESCAPE]).text().contains("Resume"));
    game.save_config("window.language = 'en'").choose("Options").select("Language");
    assert!(game.press(&[Key::RIGHT]).text().contains("Español"));
}

#[test]
fn a_file_beside_the_config_adds_or_replaces_a_language_while_the_game_runs() {
    for (code, file) in [("it", "locales/it.po"), ("de", "locales/DE.po.txt")] {
        let mut game = TestApp::new(&format!("window.language = '{code}'"), Start::Title);
        game.put(file, ITALIAN);
        assert!(game.wait(500).text().contains("Help Esci"));
        game.put(file, &ITALIAN.replace("Esci", "Chiudi"));
        assert!(game.wait(500).text().contains("Help Chiudi"));
        assert!(game.choose("Options").choose("Language").text().contains("Italiano"));
        assert_eq!(game.notice(), None);
    }
}

#[test]
fn a_broken_or_missing_translation_gives_a_message_and_english() {
    let mut game = TestApp::new("window.language = 'it'", Start::Title);
    assert!(game.notice().unwrap().starts_with("it.po: there is no such translation."));
    game.put("locales/it.po", &ITALIAN.replace("Esci\"", "Esci"));
    assert!(game.wait(500).notice().unwrap().starts_with("it.po, line 6: the text must stand"));
    assert!(game.text().contains("Help Quit"));
}

#[test]
fn the_players_files_are_the_same_in_every_language() {
    let files = ["en", "ru"].map(|code| {
        let mut game =
            TestApp::new(&format!("{SURE_WIN_CONFIG}window.language = '{code}'"), classic());
        game.win().press(&[Key::ESCAPE]).wait(600).press(&[Key::ENTER]).wait_for("ScoreTable");
        ["highscores.txt", "progress.json"].map(|name| game.file(name))
    });
    assert_eq!(files[0], files[1]);
    assert!(files[0][0].contains("\tPlayer\t"));
}
