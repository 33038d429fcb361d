//! From the bytes of the file to settings that are safe to play with.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toml::Value;

use super::statements::{self, Statement, TooDeep};
use super::{Kind, SETTINGS, Setting, Settings, conflicts, sections};
use crate::store::{Problems, loose};
use crate::words::quoted;

/// Each setting under its section and name, as `loose::word` spells them.
static BY_WORDS: LazyLock<BTreeMap<[String; 2], &Setting>> = LazyLock::new(|| {
    SETTINGS
        .iter()
        .map(|setting| {
            ([setting.section(), setting.name()].map(|part| loose::word(part).into()), setting)
        })
        .collect()
});

/// Reads a config. A key that is wrong takes its value from `last_good`, and so does a missing one
/// while anything is wrong, because the file may be only half written.
pub fn read(text: &str, last_good: &Settings) -> Result<(Settings, Problems), TooDeep> {
    let mut reader =
        Reader { last_good, section: None, found: BTreeMap::new(), problems: Problems::default() };
    statements::for_each(text, |found| reader.take(found.line, found.statement, text))?;

    let Reader { mut found, mut problems, .. } = reader;
    let mut settings = if problems.is_empty() { Settings::default() } else { last_good.clone() };
    let mut lines = BTreeMap::new();
    for setting in SETTINGS {
        if let Some((line, value)) = found.remove(setting.key) {
            settings.set(setting, value);
            lines.insert(setting.key, line);
        }
    }
    conflicts::resolve(&mut settings, lines, last_good, &mut problems);
    Ok((settings, problems))
}

/// The setting that a key means in a section. A dotted key brings its own section.
pub fn setting_named(section: Option<&str>, key: &[String]) -> Option<&'static Setting> {
    let parts = match key {
        [name] => [section?, name],
        [section, name] => [section.as_str(), name],
        _ => return None,
    };
    BY_WORDS.get(&parts.map(|part| loose::word(part).into_owned())).copied()
}

/// The proper name of the section that a header means.
pub fn section_named(typed: &str) -> Option<&'static str> {
    let typed = loose::word(typed);
    sections().map(|settings| settings[0].section()).find(|name| *name == typed)
}

/// What has been read so far.
struct Reader<'a> {
    last_good: &'a Settings,
    /// `Some(None)` under a header that was not understood.
    section: Option<Option<&'static str>>,
    found: BTreeMap<&'static str, (usize, Value)>,
    problems: Problems,
}

impl Reader<'_> {
    fn take(&mut self, line: usize, statement: Statement, text: &str) {
        match statement {
            Statement::Section(name) => {
                self.section = Some(section_named(&name));
                if self.section == Some(None) {
                    self.problems.add(line, || unknown_section(&name));
                }
            }
            Statement::Value(key, value) => match setting_named(self.section.flatten(), &key) {
                Some(setting) => self.take_value(line, setting, &text[value]),
                // The unknown section has been reported, and that covers its keys.
                None if self.section == Some(None) => {}
                None => {
                    self.problems.add(line, || unknown_key(self.section.flatten(), &key.join(".")))
                }
            },
            Statement::Invalid { text: range, like_section } => {
                let fix =
                    if like_section { "a section as [name]" } else { "a setting as name = value" };
                let typed = loose::trim(&text[range]);
                self.problems.add(line, || {
                    format!(
                        "{} cannot be read. Write {fix}, or start the line with #.",
                        quoted(typed)
                    )
                });
                if like_section {
                    self.section = Some(None);
                }
            }
        }
    }

    fn take_value(&mut self, line: usize, setting: &'static Setting, typed: &str) {
        let Setting { key, kind, .. } = setting;
        let Some(value) = kind.read(typed) else {
            return self.problems.add(line, || {
                let cause = if typed.is_empty() {
                    "has no value".into()
                } else {
                    format!("cannot be {}", quoted(typed))
                };
                let whole = if matches!(kind, Kind::Whole(_)) { "a whole number, " } else { "" };
                let used = self
                    .found
                    .get(key)
                    .map_or_else(|| self.last_good.get(setting), |(_, value)| value.clone());
                format!("{key} {cause}. It takes {whole}{}. Using {used}.", kind.allowed())
            });
        };
        if let Some((earlier, _)) = self.found.insert(key, (line, value.clone())) {
            self.problems.add(line, || {
                format!(
                    "{key} is set on line {earlier} and again on line {line}. \
                     Using {value}; delete one of them."
                )
            });
        }
    }
}

fn unknown_section(typed: &str) -> String {
    let nearest = nearest(typed, sections().map(|settings| settings[0].section()), |name| name);
    let fix = nearest.map_or("Delete it.".into(), |(name, _)| format!("Did you mean [{name}]?"));
    format!("{} is not a section, so its keys are ignored. {fix}", quoted(typed))
}

fn unknown_key(section: Option<&str>, typed: &str) -> String {
    let name = typed.rsplit('.').next().unwrap_or(typed);
    // Of equally similar names the last wins, so put this section's last.
    let (here, elsewhere): (Vec<_>, Vec<_>) =
        SETTINGS.iter().partition(|setting| Some(setting.section()) == section);
    let by_name = nearest(name, elsewhere.iter().rev().chain(&here), |setting| setting.name());
    let by_key = nearest(typed, &elsewhere, |setting| setting.key);
    let fix = match [by_key, by_name].into_iter().flatten().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((setting, _)) if here.contains(setting) => format!("Did you mean {}?", setting.name()),
        Some((setting, _)) => {
            format!("Did you mean {} under [{}]?", setting.name(), setting.section())
        }
        None => "Delete it; `brickout config` lists them all.".into(),
    };
    let place = match section {
        _ if name != typed => String::new(),
        Some(section) => format!(" in [{section}]"),
        None => " outside a section".into(),
    };
    format!("{} is not a setting{place}. {fix}", quoted(typed))
}

/// The candidate whose name is most like `typed`, with its similarity. `None` if none is close.
fn nearest<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> &str,
) -> Option<(T, f64)> {
    let typed: String = loose::word(typed).chars().take(40).collect();
    let rated = candidates.into_iter().map(|candidate| {
        let likeness = strsim::jaro_winkler(&typed, &loose::word(name(&candidate)));
        (candidate, likeness)
    });
    rated.filter(|(_, likeness)| *likeness > 0.75).max_by(|a, b| a.1.total_cmp(&b.1))
}
