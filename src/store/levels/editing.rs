//! Opens a level set for the editor, and saves it without overwriting other programs' changes.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sets::{
    MAX_LEVEL_SET_MEGABYTES, SetFile, is_hidden_or_backup, list_sets, read_set_bytes,
};
use super::{read_document, write};
use crate::i18n::{Message, msg};
use crate::rules::brickout::editing::{Document, Page};
use crate::store::file::{self, FileError};
use crate::store::{Paths, Problems, text};

/// File names that Windows reserves for devices, in any folder and with any extension.
const WINDOWS_DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// The length limit for a set's file name. It leaves room for a number within the usual 255 bytes.
const MAX_FILE_NAME_BYTES: usize = 200;

/// The file that a level set in the editor was opened from or last saved to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// A hash of the file's contents, to detect whether another program has changed it since.
    fingerprint: u64,
}

impl Source {
    /// Records the path and a hash of `bytes`. If a later Rust version hashes differently, the only
    /// effect is that a recovered draft is saved as a copy.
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

/// A level set that is being edited, and its file if it has one yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub source: Option<Source>,
    pub document: Document,
}

/// The result of saving a level set from the editor.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub source: Source,
    /// Why the set was saved as a copy, or `None` if it was saved to its own file.
    pub copy_reason: Option<Message>,
    /// A notice that names the backup file, if saving changed more than the player's edits.
    pub notice: Option<Message>,
}

impl Draft {
    /// A warning for the player if LBreakoutHD would not read the whole set. That game stops at the
    /// first line that is not part of a level.
    pub fn lbreakout_warning(&self) -> Option<Message> {
        let Document { preface, pages, .. } = &self.document;
        if !preface.lines().all(|line| line.starts_with("Version:")) {
            return Some(msg!(
                "LBreakoutHD cannot read this set, as it starts with a note. Move that to the end \
                 of the file."
            ).into());
        }
        let (_, earlier_pages) = pages.split_last()?;
        let has_note = |page: &Arc<Page>| matches!(page.as_ref(), Page::Whole { notes, .. } if !notes.is_empty());
        let level = earlier_pages.iter().position(has_note)? + 1;
        Some(msg!(
            "LBreakoutHD stops at the note after level {level}. \
             Move that to the end of the file.",
            level
        ))
    }
}

/// Opens a level set for the editor. An empty or missing file gives a new set, and a file with
/// other text but no levels is an error.
pub fn open_for_editing(path: &Path) -> Result<Draft, Problems> {
    let bytes = if path.exists() { read_set_bytes(path)? } else { Vec::new() };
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
    let set_bytes = write(&draft.document).into_bytes();
    let Some(original) = &draft.source else {
        let source = save_as_new_set(paths, name, &set_bytes)?;
        return Ok(Saved { source, copy_reason: None, notice: None });
    };
    let copy_reason = match overwrite_set_file(paths, original, &set_bytes) {
        Ok(notice) => {
            return Ok(Saved {
                source: Source::new(&original.path, &set_bytes),
                copy_reason: None,
                notice,
            });
        }
        Err(busy @ FileError::Busy) => return Err(Problems::of_file(&original.path, busy)),
        Err(FileError::Content(copy_reason)) => copy_reason,
        Err(_) => msg!("{set} cannot be written", set = original.name()),
    };
    let source = save_as_new_set(paths, &format!("{} copy", original.name()), &set_bytes)?;
    Ok(Saved { source, copy_reason: Some(copy_reason), notice: None })
}

/// Overwrites a level set's own file. Returns a notice if the old contents had to be backed up.
fn overwrite_set_file(
    paths: &Paths,
    original: &Source,
    bytes: &[u8],
) -> Result<Option<Message>, FileError> {
    if is_in_system_folder(paths, &original.path) {
        return Err(FileError::Content(msg!(
            "{set} belongs to another game",
            set = original.name()
        )));
    }
    let mut backup_notice = None;
    file::update(&original.path, MAX_LEVEL_SET_MEGABYTES, |old_bytes| {
        if !old_bytes.is_empty() && Source::new(&original.path, &old_bytes) != *original {
            return Err(FileError::Content(msg!(
                "{set} was changed by another program",
                set = original.name()
            )));
        }
        let round_trips_exactly =
            write(&read_document(&text::decode(&old_bytes)).0).as_bytes() == old_bytes;
        if !round_trips_exactly && !old_bytes.trim_ascii().is_empty() {
            backup_notice = Some(file::back_up_original(&original.path, &old_bytes)?);
        }
        Ok(bytes.into())
    })?;
    Ok(backup_notice)
}

/// Whether the file is in a system package's folder, where an update would overwrite it.
fn is_in_system_folder(paths: &Paths, path: &Path) -> bool {
    let Ok(path) = fs::canonicalize(path) else { return false };
    let system_folders = paths.other_game_folders.iter().filter(|other| other.is_system);
    let mut canonical_folders =
        system_folders.filter_map(|other| fs::canonicalize(&other.path).ok());
    canonical_folders.any(|folder| path.parent() == Some(&folder))
}

fn save_as_new_set(paths: &Paths, name: &str, bytes: &[u8]) -> Result<Source, Problems> {
    let path = unused_set_path(paths, name);
    create_set_file(&path, bytes)?;
    Ok(Source::new(&path, bytes))
}

/// Returns an unused path for a new level set, adding a number to the name if it is taken.
pub(super) fn unused_set_path(paths: &Paths, name: &str) -> PathBuf {
    let name = safe_file_name(name);
    let taken_names: Vec<_> = list_sets(paths).iter().map(|set| set.name.to_lowercase()).collect();
    let is_path_unused = |path: &PathBuf| {
        !path.exists()
            && !taken_names.contains(&SetFile::new(path.clone(), None).name.to_lowercase())
    };
    let candidate_names =
        [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    candidate_names.map(|name| paths.levels().join(name)).find(is_path_unused).unwrap_or_default()
}

/// Creates a level set file. Fails if a file with different contents has appeared at the path.
pub(super) fn create_set_file(path: &Path, bytes: &[u8]) -> Result<(), Problems> {
    let fill_if_empty = |old: Vec<u8>| {
        if old.is_empty() || old == bytes { Ok(bytes.into()) } else { Err(FileError::Busy) }
    };
    file::update(path, MAX_LEVEL_SET_MEGABYTES, fill_if_empty)
        .map_err(|error| Problems::of_file(path.parent().unwrap_or(path), error))
}

/// Turns a typed name into a file name that is not a path, a hidden file or a device on any system.
fn safe_file_name(typed: &str) -> String {
    let name = typed.replace(|c: char| c.is_control() || r#"/\:*?"<>|~"#.contains(c), "_");
    let truncation_offset =
        (MAX_FILE_NAME_BYTES..name.len()).find(|&end| name.is_char_boundary(end));
    let name = name[..truncation_offset.unwrap_or(name.len())].trim_matches([' ', '.']);
    let stem =
        name.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit());
    match name {
        "" => "My levels".into(),
        _ if WINDOWS_DEVICE_NAMES.contains(&stem.to_lowercase().as_str()) => format!("_{name}"),
        _ if is_hidden_or_backup(Path::new(name)) => name.replace('.', "_"),
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_differs_only_by_txt_gets_a_number() {
        let home = tempfile::tempdir().unwrap();
        let saved_set_names = ["Mine", "mine.txt"].map(|name| {
            let source = save_as_new_set(&Paths::inside(home.path()), name, b"Level:").unwrap();
            source.name()
        });
        assert_eq!(saved_set_names, ["Mine", "mine.txt 2"]);
    }

    #[test]
    fn a_typed_name_stays_a_plain_file_name() {
        let safe_names =
            ["Zoë's 2nd", "../up", "C:\\x", " . ", "COM1.txt", "Comet"].map(safe_file_name);
        assert_eq!(safe_names, ["Zoë's 2nd", "_up", "C__x", "My levels", "_COM1.txt", "Comet"]);
        assert_eq!(safe_file_name("Old.original-2.txt"), "Old_original-2_txt");
        assert!(safe_file_name(&"李".repeat(999)).len() < 220);
    }
}
