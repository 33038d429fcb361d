//! Opening a set for the editor, and saving it without harming anything.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use super::Paths;
use super::file::{self, FileError};
use super::level_sets::{self, MAX_MEGABYTES};
use crate::formats::Problems;
use crate::formats::levels::{self, Draft, Saved, SetFile, Source};
use crate::rules::brickout::editing::Document;

/// Names that Windows keeps for devices, in any folder and with any extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A release that hashes differently only makes a recovered draft save as a copy.
fn source(path: &Path, bytes: &[u8]) -> Source {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    Source { path: std::path::absolute(path).unwrap_or(path.into()), fingerprint: hasher.finish() }
}

/// A file that is empty or not there yet is a new set. One with anything but levels is refused.
pub fn open_for_editing(path: &Path) -> Result<Draft, Problems> {
    let bytes = if path.exists() { level_sets::read_set(path)? } else { Vec::new() };
    let document = match levels::read_document(&bytes) {
        _ if bytes.trim_ascii().is_empty() => Document::new(),
        (document, problems) if document.pages.is_empty() => return Err(problems),
        (document, _) => document,
    };
    Ok(Draft { source: Some(source(path, &bytes)), document })
}

/// Into its own file if that is right and possible, and else as a new set among the player's,
/// which is called `name` if the draft has no file.
pub fn save_set(paths: &Paths, draft: &Draft, name: &str) -> Result<Saved, FileError> {
    let bytes = levels::write(&draft.document).into_bytes();
    let Some(own) = &draft.source else {
        return Ok(Saved { source: save_new(paths, name, &bytes)?, copy_reason: None });
    };
    let why = match replace(paths, own, &bytes) {
        Ok(()) => return Ok(Saved { source: source(&own.path, &bytes), copy_reason: None }),
        Err(FileError::Content(why)) => why,
        Err(_) => "cannot be written".into(),
    };
    let name = SetFile::new(own.path.clone(), None).name;
    let source = save_new(paths, &format!("{name} copy"), &bytes)?;
    Ok(Saved { source, copy_reason: Some(format!("{name} {why}")) })
}

fn replace(paths: &Paths, own: &Source, bytes: &[u8]) -> Result<(), FileError> {
    if level_sets::is_installed(paths, &own.path) {
        return Err(FileError::Content("belongs to another game".into()));
    }
    file::update(&own.path, MAX_MEGABYTES, |old| {
        match old.is_empty() || source(&own.path, &old) == *own {
            true => Ok(bytes.into()),
            false => Err(FileError::Content("was changed by another program".into())),
        }
    })
}

/// Under the first name that no other set has.
fn save_new(paths: &Paths, name: &str, bytes: &[u8]) -> Result<Source, FileError> {
    let (name, taken) = (file_name(name), level_sets::list_sets(paths));
    let is_free = |name: &String| {
        let new = SetFile::new(paths.levels().join(name), None);
        taken.iter().all(|set| set.name.to_lowercase() != new.name.to_lowercase())
            && !new.path.exists()
    };
    let mut names =
        [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    let path = paths.levels().join(names.find(is_free).unwrap_or_default());
    file::update(&path, MAX_MEGABYTES, |old| {
        if old.is_empty() { Ok(bytes.into()) } else { Err(FileError::Busy) }
    })?;
    Ok(source(&path, bytes))
}

/// What was typed, less whatever would make it a path, a hidden file or a device on any system.
fn file_name(typed: &str) -> String {
    let name = typed.replace(|c: char| c.is_control() || r#"/\:*?"<>|~"#.contains(c), "_");
    let name = &name[..name
        .char_indices()
        .map(|(start, _)| start)
        .find(|&start| start > 200)
        .unwrap_or(name.len())];
    let name = name.trim_matches([' ', '.']);
    let stem =
        name.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit());
    match name {
        "" => "My levels".into(),
        _ if DEVICES.contains(&stem.to_lowercase().as_str()) => format!("_{name}"),
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_does_not_get_a_set_the_name_of_another() {
        let home = tempfile::tempdir().unwrap();
        let names = ["Mine", "mine.txt"].map(|name| {
            let source = save_new(&Paths::inside(home.path()), name, b"Level:").unwrap();
            SetFile::new(source.path, None).name
        });
        assert_eq!(names, ["Mine", "mine.txt 2"]);
    }

    #[test]
    fn a_typed_name_stays_a_plain_file_name() {
        let names = ["Zoë's 2nd", "../up", "C:\\x", " . ", "COM1.txt", "Comet"].map(file_name);
        assert_eq!(names, ["Zoë's 2nd", "_up", "C__x", "My levels", "_COM1.txt", "Comet"]);
        assert!(file_name(&"李".repeat(999)).len() < 220);
    }
}
