//! Translations for tests: those in `assets/locales`, and a made-up one.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Catalog, po};

/// The combining cedilla, which the made-up language puts under every letter. It takes no room.
pub const MADE_UP_MARK: char = '\u{327}';

pub fn locales_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales")
}

pub fn template() -> String {
    fs::read_to_string(locales_folder().join("brickout.pot")).unwrap()
}

/// The code and the text of each translation in `assets/locales`.
pub fn translation_files() -> Vec<(String, String)> {
    let paths = fs::read_dir(locales_folder()).unwrap().map(|entry| entry.unwrap().path());
    let mut files = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "po")) {
        let code = path.file_stem().unwrap().to_str().unwrap().to_owned();
        files.push((code, fs::read_to_string(path).unwrap()));
    }
    files.sort();
    files
}

#[track_caller]
pub fn catalog_of(text: &str) -> &'static Catalog {
    Catalog::parse(text.lines()).unwrap().into_static()
}

/// Translates the whole template by marking each letter, so that untranslated text stands out.
pub fn made_up_translation() -> String {
    let mut text = String::from("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n!=1;\"\n");
    for entry in po::read(template().lines()).unwrap().into_iter().skip(1) {
        text += &format!("msgctxt {}\n", quoted(&entry.context));
        text += &format!("msgid {}\n", quoted(&entry.english));
        let singular = quoted(&marked(&entry.english));
        text += &match entry.english_plural {
            None => format!("msgstr {singular}\n"),
            Some(plural) => format!(
                "msgid_plural {}\nmsgstr[0] {singular}\nmsgstr[1] {}\n",
                quoted(&plural),
                quoted(&marked(&plural)),
            ),
        };
    }
    text
}

/// A string as it stands in a `.po` file.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn marked(text: &str) -> String {
    let mut marked_text = String::new();
    let mut is_in_placeholder = false;
    for character in text.chars() {
        is_in_placeholder = character == '{' || (is_in_placeholder && character != '}');
        marked_text.push(character);
        if character.is_ascii_alphabetic() && !is_in_placeholder {
            marked_text.push(MADE_UP_MARK);
        }
    }
    marked_text
}
