//! From the bytes of the file to settings that are safe to play with.

use std::collections::BTreeMap;

use toml::Value;

use super::statement::{Statement, Under};
use super::{Kind, SETTINGS, Setting, Settings, conflicts, document, sections};
use crate::store::{Problems, loose, text};
use crate::words::quoted;

/// Reads a config. A key that is wrong takes its value from `last_good`, and so does a missing one
/// while anything is wrong, because the file may be only half written.
pub fn read(text: &str, last_good: &Settings) -> (Settings, Problems) {
    let (found, problems) = Default::default();
    let mut reader = Reader { last_good, under: Under::NoHeader, found, problems };
    let mut lines = text::lines(text).peekable();
    document::for_each(text, |statement, place| {
        while lines.next_if(|line| line.end() < place.start).is_some() {}
        reader.take(lines.peek().map_or(1, |line| line.number), statement, &text[place]);
    });

    let Reader { mut found, mut problems, .. } = reader;
    let mut settings = if problems.is_empty() { Settings::default() } else { last_good.clone() };
    let mut lines = BTreeMap::new();
    for setting in SETTINGS {
        if let Some((line, value)) = found.remove(setting.key) {
            settings.set(setting, value);
            lines.insert(setting.key, line);
        }
    }
    let sideways_line = lines.get("ball.speed_x_max").copied().unwrap_or(1);
    conflicts::resolve(&mut settings, lines, last_good, &mut problems);
    if !settings.classic_rules().can_reach_every_column() {
        let message = "with ball.speed_x_max at 0 the ball never leaves the middle, so Classic \
            cannot be won. Raise it, or set paddle.bounce to \"aim\".";
        problems.add(sideways_line, || message.into());
    }
    (settings, problems)
}

/// What has been read so far.
struct Reader<'a> {
    last_good: &'a Settings,
    under: Under,
    found: BTreeMap<&'static str, (usize, Value)>,
    problems: Problems,
}

impl Reader<'_> {
    /// `typed` is the text at the statement's place.
    fn take(&mut self, line: usize, statement: Statement, typed: &str) {
        self.under.follow(&statement);
        let under = self.under;
        if let Statement::Value(key) | Statement::InlineTable(key) = &statement
            && let Some(setting) = under.setting(key)
        {
            return self.take_value(line, setting, typed);
        }
        match statement {
            Statement::Section(name) if under == Under::UnknownHeader => {
                self.problems.add(line, || unknown_section(&name))
            }
            // The report of an unknown section covers its keys.
            Statement::Value(key) if under != Under::UnknownHeader => {
                self.problems.add(line, || unknown_key(under.section(), &key.join(".")))
            }
            Statement::Invalid { like_section } => self.problems.add(line, || {
                let form =
                    if like_section { "a section as [name]" } else { "a setting as name = value" };
                let typed = quoted(loose::trim(typed));
                format!("{typed} cannot be read. Write {form}, or start the line with #.")
            }),
            Statement::Section(_) | Statement::Value(_) | Statement::InlineTable(_) => {}
        }
    }

    fn take_value(&mut self, line: usize, setting: &'static Setting, typed: &str) {
        let Setting { key, kind, .. } = setting;
        let Some(value) = kind.read(typed) else {
            return self.problems.add(line, || {
                let cause = if typed.is_empty() {
                    "has no value".into()
                } else if let Some((item, item_kind)) = kind.first_bad_item(typed) {
                    format!("cannot hold {}, which is not {item_kind}", quoted(item))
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
