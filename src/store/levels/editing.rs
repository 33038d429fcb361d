//! Opening a set for the editor, and saving it without harming anything.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sets::{MAX_MEGABYTES, SetFile, is_hidden_or_backup, list_sets, read_set};
use super::{read_document, write};
use crate::rules::brickout::editing::{Document, Page};
use crate::store::file::{self, FileError};
use crate::store::{Paths, Problems, text};

/// Names that Windows keeps for devices, in any folder and with any extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// File systems allow 255, and a number may be added.
const MAX_FILE_NAME_BYTES: usize = 200;

/// The file that a document belongs in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// A hash of the bytes that it had, to tell whether another program has changed it since.
    fingerprint: u64,
}

impl Source {
    /// If a later Rust hashes differently, a recovered draft is merely saved as a copy.
    fn new(path: &Path, bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let path = std::path::absolute(path).unwrap_or(path.into());
        Self { path, fingerprint: hasher.finish() }
    }

    pub fn name(&self) -> String {
        SetFile::new(self.path.clone(), None).name
    }
}

/// A set that is being edited, and its file if it has one yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub source: Option<Source>,
    pub document: Document,
}

/// Where a draft was saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub source: Source,
    /// Why it could not go into its own file, if it went into a copy.
    pub copy_reason: Option<String>,
    /// Says where the original is kept, if the save changed more of it than the player's edits.
    pub notice: Option<String>,
}

impl Draft {
    /// A warning for the player if LBreakoutHD would not read the whole set. That game stops at the
    /// first line that is not part of a level.
    pub fn lbreakout_warning(&self) -> Option<String> {
        let Document { preface, pages } = &self.document;
        if !preface.lines().all(|line| line.starts_with("Version:")) {
            return Some("LBreakoutHD cannot read this set, as it starts with a note. Move that to the end of the file.".into());
        }
        let (_, earlier_pages) = pages.split_last()?;
        let has_note = |page: &Arc<Page>| matches!(page.as_ref(), Page::Whole { notes, .. } if !notes.is_empty());
        let number = earlier_pages.iter().position(has_note)? + 1;
        Some(format!(
            "LBreakoutHD stops at the note after level {number}. Move that to the end of the file."
        ))
    }
}

/// A file that is empty or not there yet is a new set. One with anything but levels is refused.
pub fn open_for_editing(path: &Path) -> Result<Draft, Problems> {
    let bytes = if path.exists() { read_set(path)? } else { Vec::new() };
    let document = match read_document(&text::decode(&bytes)) {
        _ if bytes.trim_ascii().is_empty() => Document::new(),
        (document, problems) if document.pages.is_empty() => return Err(problems.in_file(path)),
        (document, _) => document,
    };
    Ok(Draft { source: Some(Source::new(path, &bytes)), document })
}

/// Saves into the draft's own file if that is safe, and otherwise as a copy among the player's
/// sets. A draft with no file becomes a new set called `name`.
pub fn save_set(paths: &Paths, draft: &Draft, name: &str) -> Result<Saved, Problems> {
    let bytes = write(&draft.document).into_bytes();
    let Some(own) = &draft.source else {
        let source = save_new(paths, name, &bytes)?;
        return Ok(Saved { source, copy_reason: None, notice: None });
    };
    let reason = match replace(paths, own, &bytes) {
        Ok(notice) => {
            return Ok(Saved { source: Source::new(&own.path, &bytes), copy_reason: None, notice });
        }
        Err(busy @ FileError::Busy) => return Err(Problems::of_file(&own.path, busy)),
        Err(FileError::Content(reason)) => reason,
        Err(_) => "cannot be written".into(),
    };
    let source = save_new(paths, &format!("{} copy", own.name()), &bytes)?;
    Ok(Saved { source, copy_reason: Some(format!("{} {reason}", own.name())), notice: None })
}

/// Returns the notice for `Saved`.
fn replace(paths: &Paths, own: &Source, bytes: &[u8]) -> Result<Option<String>, FileError> {
    if is_installed(paths, &own.path) {
        return Err(FileError::Content("belongs to another game".into()));
    }
    let mut notice = None;
    file::update(&own.path, MAX_MEGABYTES, |old| {
        if !old.is_empty() && Source::new(&own.path, &old) != *own {
            return Err(FileError::Content("was changed by another program".into()));
        }
        let is_written_back_whole = write(&read_document(&text::decode(&old)).0).as_bytes() == old;
        if !is_written_back_whole && !old.trim_ascii().is_empty() {
            notice = Some(file::keep_original(&own.path, &old)?);
        }
        Ok(bytes.into())
    })?;
    Ok(notice)
}

/// Whether a package put the file there, and would put it back at its next update.
fn is_installed(paths: &Paths, path: &Path) -> bool {
    let Ok(path) = fs::canonicalize(path) else { return false };
    let system = paths.other_levels.iter().filter(|other| other.is_system);
    let mut folders = system.filter_map(|other| fs::canonicalize(&other.path).ok());
    folders.any(|folder| path.parent() == Some(&folder))
}

fn save_new(paths: &Paths, name: &str, bytes: &[u8]) -> Result<Source, Problems> {
    let path = free_path(paths, name);
    save_at(&path, bytes)?;
    Ok(Source::new(&path, bytes))
}

/// The place for a new set: this name, with a number if another set has it.
pub(super) fn free_path(paths: &Paths, name: &str) -> PathBuf {
    let name = file_name(name);
    let taken: Vec<_> = list_sets(paths).iter().map(|set| set.name.to_lowercase()).collect();
    let is_free = |path: &PathBuf| {
        !path.exists() && !taken.contains(&SetFile::new(path.clone(), None).name.to_lowercase())
    };
    let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.map(|name| paths.levels().join(name)).find(is_free).unwrap_or_default()
}

/// Makes a new file, and never replaces a different one that has come meanwhile.
pub(super) fn save_at(path: &Path, bytes: &[u8]) -> Result<(), Problems> {
    let create = |old: Vec<u8>| {
        if old.is_empty() || old == bytes { Ok(bytes.into()) } else { Err(FileError::Busy) }
    };
    file::update(path, MAX_MEGABYTES, create)
        .map_err(|error| Problems::of_file(path.parent().unwrap_or(path), error))
}

/// The typed name without anything that would make it a path, a hidden file or a device on any system.
fn file_name(typed: &str) -> String {
    let name = typed.replace(|c: char| c.is_control() || r#"/\:*?"<>|~"#.contains(c), "_");
    let end = (MAX_FILE_NAME_BYTES..name.len()).find(|&end| name.is_char_boundary(end));
    let name = name[..end.unwrap_or(name.len())].trim_matches([' ', '.']);
    let stem =
        name.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit());
    match name {
        "" => "My levels".into(),
        _ if DEVICES.contains(&stem.to_lowercase().as_str()) => format!("_{name}"),
        _ if is_hidden_or_backup(Path::new(name)) => name.replace('.', "_"),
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
            source.name()
        });
        assert_eq!(names, ["Mine", "mine.txt 2"]);
    }

    #[test]
    fn a_typed_name_stays_a_plain_file_name() {
        let names = ["Zoë's 2nd", "../up", "C:\\x", " . ", "COM1.txt", "Comet"].map(file_name);
        assert_eq!(names, ["Zoë's 2nd", "_up", "C__x", "My levels", "_COM1.txt", "Comet"]);
        assert_eq!(file_name("Old.original-2.txt"), "Old_original-2_txt");
        assert!(file_name(&"李".repeat(999)).len() < 220);
    }
}
