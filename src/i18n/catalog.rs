//! One language's translations, and which catalogue the window uses.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use super::placeholders;
use super::plural_rule::PluralRule;
use super::po::{self, Entry, PoError};
use crate::words::{printable, quoted};

static ENGLISH: Catalog = Catalog::ENGLISH;

thread_local! {
    static CURRENT: Cell<&'static Catalog> = const { Cell::new(&ENGLISH) };
}

/// The translations of one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalog {
    /// The translated entries, sorted by their keys.
    entries: Vec<Entry>,
    plural_rule: Option<PluralRule>,
}

/// Sets the language in which this thread shows text.
pub fn set_catalog(catalog: &'static Catalog) {
    CURRENT.set(catalog);
}

pub(super) fn current() -> &'static Catalog {
    CURRENT.get()
}

fn key_of(entry: &Entry) -> (&str, &str) {
    (&entry.english, &entry.context)
}

impl Catalog {
    /// The catalogue that translates nothing.
    pub const ENGLISH: Self = Self { entries: Vec::new(), plural_rule: None };

    /// Reads the lines of a `.po` file. Entries that are empty or fuzzy are left out.
    pub fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, PoError> {
        let mut entries = po::read(lines)?;
        if entries.is_empty() {
            return Err((1, "it has no messages. Start from a copy of brickout.pot.".into()));
        }
        let header = entries.iter().find(|entry| entry.english.is_empty()).cloned();
        entries.retain(|entry| {
            let is_translated = entry.forms.iter().any(|form| !form.is_empty());
            is_translated && !entry.is_fuzzy && !entry.english.is_empty()
        });
        let has_plurals = entries.iter().any(|entry| entry.english_plural.is_some());
        let plural_rule = if has_plurals { Some(plural_rule_in(header)?) } else { None };
        for entry in &mut entries {
            let form_count = plural_rule.as_ref().map_or(1, |rule| rule.form_count);
            check_forms(entry, form_count).map_err(|cause| (entry.line, cause))?;
            entry.forms = entry.forms.iter().map(|form| printable(form)).collect();
        }
        entries.sort_by(|a, b| key_of(a).cmp(&key_of(b)));
        if let Some([first, second]) =
            entries.windows(2).find(|it| key_of(&it[0]) == key_of(&it[1]))
        {
            let cause = format!("line {} translates this too. Delete one of them.", first.line);
            return Err((second.line, cause));
        }
        Ok(Self { entries, plural_rule })
    }

    /// Keeps the catalogue until the program ends, so that its text lives as long as the English in
    /// the code. A catalogue that is loaded again is kept only once.
    pub fn into_static(self) -> &'static Self {
        static KEPT: Mutex<Vec<&Catalog>> = Mutex::new(Vec::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = kept.iter().find(|&&known| *known == self) {
            return same;
        }
        let catalog = Box::leak(Box::new(self));
        kept.push(catalog);
        catalog
    }

    /// The translation of a message, in its form for `count` if it has plural forms.
    pub fn translate(&self, context: &str, english: &str, count: u64) -> Option<&str> {
        let index = self.entries.binary_search_by(|it| key_of(it).cmp(&(english, context))).ok()?;
        let entry = &self.entries[index];
        let form_index = match entry.english_plural {
            Some(_) => self.plural_rule.as_ref()?.form_for(count)?,
            None => 0,
        };
        entry.forms.get(form_index).map(String::as_str)
    }
}

fn plural_rule_in(header: Option<Entry>) -> Result<PluralRule, PoError> {
    let Entry { line, forms, .. } = header.unwrap_or_default();
    let mut header_lines = forms.iter().flat_map(|form| form.lines());
    let value = header_lines.find_map(|line| line.trim_start().strip_prefix("Plural-Forms:"));
    value.and_then(PluralRule::parse).ok_or_else(|| {
        let cause = "the header has no valid Plural-Forms. Write your language's, such as \
                     \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\".";
        (line.max(1), cause.into())
    })
}

fn check_forms(entry: &Entry, form_count: usize) -> Result<(), String> {
    let is_plural = entry.english_plural.is_some();
    let filled_count = entry.forms.iter().filter(|form| !form.is_empty()).count();
    if is_plural && (filled_count != form_count || entry.forms.len() != form_count) {
        return Err(format!("Plural-Forms asks for {form_count} forms here. Give that many."));
    }
    let expected = placeholders::names_in(entry.english_plural.as_ref().unwrap_or(&entry.english));
    let braced = |name: &str| quoted(&format!("{{{name}}}"));
    for form in &entry.forms {
        let names = placeholders::names_in(form);
        if let Some(unknown) = names.iter().find(|name| !expected.contains(name)) {
            return Err(format!("{} is not in the msgid. Copy it from there.", braced(unknown)));
        }
        let mut missing_names = expected.iter().filter(|name| !names.contains(name));
        // A plural form may say its count in words, as in "one ball".
        if let Some(missing) = missing_names.nth(usize::from(is_plural)) {
            return Err(format!("{} is missing. Copy it from the msgid.", braced(missing)));
        }
    }
    Ok(())
}
