//! Finds and loads translations: the built-in ones, and the player's own `locales/CODE.po`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::config::AUTOMATIC_LANGUAGE;
use super::file::{self, FileStamp};
use super::{Problems, text};
use crate::i18n::{Catalog, LanguageCode, Message, OWN_NAME, msg};

const MAX_TRANSLATION_MEGABYTES: usize = 4;

/// The code and the compressed text of each file in `assets/locales`. `build.rs` writes this list.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Where a language's translation is.
#[derive(Clone, Debug, PartialEq)]
enum Source {
    English,
    BuiltIn(&'static [u8]),
    File(PathBuf, FileStamp),
    /// The config names a language for which there is no translation.
    Missing(LanguageCode),
}

/// The available languages, and the translation that is in use.
pub struct Languages {
    pub catalog: &'static Catalog,
    pub problems: Problems,
    /// The languages that the system asks for, the preferred one first.
    pub system_languages: Vec<String>,
    folder: PathBuf,
    loaded_source: Source,
}

impl Languages {
    /// Starts in English. `reload` then loads the translation.
    pub fn new(folder: PathBuf, system_languages: Vec<String>) -> Self {
        Self {
            catalog: Catalog::ENGLISH.into_static(),
            problems: Problems::default(),
            system_languages,
            folder,
            loaded_source: Source::English,
        }
    }

    /// Loads the translation for this value of `window.language`, unless it is loaded and its file
    /// has not changed. Returns whether anything was loaded.
    pub fn reload(&mut self, setting: &str) -> bool {
        let source = self.source_for(setting);
        if source == self.loaded_source {
            return false;
        }
        let (catalog, problems) =
            self.load(&source).unwrap_or_else(|problems| (Catalog::ENGLISH, problems));
        self.catalog = catalog.into_static();
        self.problems = problems;
        self.loaded_source = source;
        true
    }

    pub fn codes(&self) -> Vec<LanguageCode> {
        self.sources().into_keys().collect()
    }

    /// Each language with its own name, or with its code if it gives none. This reads every file.
    pub fn names(&self) -> Vec<(LanguageCode, String)> {
        let with_name = |(code, source): (LanguageCode, Source)| {
            let name = match self.load(&source) {
                Ok((catalog, _)) => name_in(&catalog, &code),
                Err(_) => code.to_string(),
            };
            (code, name)
        };
        self.sources().into_iter().map(with_name).collect()
    }

    /// The own name of the language that this value of `window.language` has loaded.
    pub fn loaded_name(&self, setting: &str) -> String {
        name_in(self.catalog, &LanguageCode::parse(setting).unwrap_or_else(LanguageCode::english))
    }

    fn sources(&self) -> BTreeMap<LanguageCode, Source> {
        let mut sources = BTreeMap::new();
        sources.insert(LanguageCode::english(), Source::English);
        for &(code, compressed_text) in BUILT_IN {
            sources.extend(LanguageCode::parse(code).zip(Some(Source::BuiltIn(compressed_text))));
        }
        for path in file::list(&self.folder) {
            if let Some(code) = code_in_file_name(&path) {
                sources.insert(code, Source::File(path.clone(), file::stamp(&path)));
            }
        }
        sources
    }

    fn source_for(&self, setting: &str) -> Source {
        let sources = self.sources();
        let codes = Vec::from_iter(sources.keys().cloned());
        let nearest_source = |code: &LanguageCode| Some(sources[code.nearest_in(&codes)?].clone());
        if let Some(code) = LanguageCode::parse(setting) {
            return nearest_source(&code).unwrap_or(Source::Missing(code));
        }
        // The locales "C" and "POSIX" are no language codes, and ask for untranslated text.
        let asked_for = self.system_languages.iter().map_while(|name| LanguageCode::parse(name));
        let mut wanted_codes = asked_for.chain([LanguageCode::english()]);
        wanted_codes.find_map(|code| nearest_source(&code)).unwrap_or(Source::English)
    }

    /// Reads a translation. `Ok` also holds any warning, and `Err` says why it cannot be used.
    fn load(&self, source: &Source) -> Result<(Catalog, Problems), Problems> {
        let (path, bytes) = match source {
            Source::English => return Ok((Catalog::ENGLISH, Problems::default())),
            Source::Missing(code) => return Err(self.missing_translation(code)),
            Source::BuiltIn(compressed_text) => {
                let bytes = miniz_oxide::inflate::decompress_to_vec(compressed_text);
                (Path::new("assets/locales"), bytes.unwrap_or_default())
            }
            Source::File(path, _) => {
                let bytes = file::read(path, MAX_TRANSLATION_MEGABYTES);
                (path.as_path(), bytes.map_err(|error| Problems::of_file(path, error))?)
            }
        };
        let (text, guessed_encoding) =
            text::decode_with_guessed_encoding(&bytes, text::NO_REGION_HINT);
        let mut problems = Problems::default().in_file(path);
        match Catalog::parse(text::lines(&text).map(|line| line.text)) {
            Ok(catalog) => {
                if let Some(guess) = guessed_encoding {
                    problems.add_for_whole_file(text::guessed_encoding_note(guess));
                }
                Ok((catalog, problems))
            }
            Err((line, cause)) => {
                problems.add(line, || cause.into());
                Err(problems)
            }
        }
    }

    fn missing_translation(&self, code: &LanguageCode) -> Problems {
        let codes = self.codes();
        let choices = [AUTOMATIC_LANGUAGE].into_iter().chain(codes.iter().map(|it| it.as_str()));
        let message = msg!(
            "there is no such translation. Add it, or set window.language to {choices}.",
            choices = Message::one_of(&Vec::from_iter(choices)),
        );
        Problems::of_file(&self.folder.join(format!("{code}.po")), message)
    }
}

/// The languages that the system asks for, the preferred one first.
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The code in a name such as `de.po`, or `de.po.txt` as Notepad saves it.
fn code_in_file_name(path: &Path) -> Option<LanguageCode> {
    let name = path.file_name()?.to_str()?.to_lowercase();
    let code = name.trim_end_matches(".txt").strip_suffix(".po")?;
    if code.contains('.') { None } else { LanguageCode::parse(code) }
}

fn name_in(catalog: &Catalog, code: &LanguageCode) -> String {
    match OWN_NAME.translation_in(catalog) {
        Some(name) => name.into(),
        None if *code == LanguageCode::english() => OWN_NAME.english().into(),
        None => code.to_string(),
    }
}
