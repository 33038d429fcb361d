//! Size-limited reads, and atomic saves that survive a crash, a full disk or a second running game.

mod error;
mod lock;
mod replace;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use error::{FileError, WriteError};
pub use lock::FileClaim;
use lock::Lock;
use replace::{replace, retry};

use super::{Problems, text};
use crate::i18n::{Message, Phrase, msg};

const BYTES_PER_MEGABYTE: usize = 1 << 20;
const MAX_SYMLINK_DEPTH: usize = 40;

/// A file's modification time, size and read-only flag, used to detect changes. Stamps are ordered
/// by time, and a missing file has the default stamp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileStamp(Option<(Option<SystemTime>, u64, bool)>);

impl FileStamp {
    /// Takes the file's current stamp, and returns whether that differs from this one.
    pub fn refresh(&mut self, path: &Path) -> bool {
        let current = stamp(path);
        std::mem::replace(self, current) != current
    }
}

pub fn stamp(path: &Path) -> FileStamp {
    FileStamp(fs::metadata(path).ok().map(|metadata| {
        (metadata.modified().ok(), metadata.len(), metadata.permissions().readonly())
    }))
}

/// Lists the regular files in a folder. An unreadable folder gives an empty list.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let dir_entries = fs::read_dir(folder).into_iter().flatten().flatten();
    dir_entries.map(|entry| entry.path()).filter(|path| path.is_file())
}

/// Reads a file's bytes, up to a size limit. A missing file is read as empty.
pub fn read(path: &Path, max_megabytes: usize) -> Result<Vec<u8>, FileError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened?,
    };
    let mut bytes = Vec::new();
    file.take((max_megabytes * BYTES_PER_MEGABYTE + 1) as u64).read_to_end(&mut bytes)?;
    check_size_limit(bytes, max_megabytes)
}

/// Reads a file and decodes it as text. A missing file is read as empty.
pub fn read_text(path: &Path, max_megabytes: usize) -> Result<String, Problems> {
    match read(path, max_megabytes) {
        Ok(bytes) => Ok(text::decode(&bytes)),
        Err(error) => Err(Problems::of_file(path, error)),
    }
}

/// Locks the file, passes its contents to `change`, and atomically replaces it with the result.
pub fn update(
    path: &Path,
    max_megabytes: usize,
    change: impl FnOnce(Vec<u8>) -> Result<Vec<u8>, FileError>,
) -> Result<(), FileError> {
    let path = follow_links(path)?;
    // Check the target first, because a rename would replace even a device or a read-only file.
    match fs::metadata(&path) {
        Ok(metadata) if !metadata.is_file() => return Err(FileError::NotAFile),
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        _ => path.parent().map_or(Ok(()), fs::create_dir_all)?,
    }
    #[cfg(test)]
    testing::inject_failure(&path, testing::Step::Lock)?;
    let _lock = Lock::for_saving(&path)?;
    let bytes = check_size_limit(change(read(&path, max_megabytes)?)?, max_megabytes)?;
    #[cfg(test)]
    testing::inject_failure(&path, testing::Step::Commit)?;
    Ok(replace(&path, &bytes)?)
}

/// Replaces a file that only this window writes.
pub fn write(path: &Path, max_megabytes: usize, text: String) -> Result<(), FileError> {
    update(path, max_megabytes, |_| Ok(text.into()))
}

/// Writes `content` to the file only if the file is missing or empty.
pub fn create(path: &Path, max_megabytes: usize, content: &[u8]) -> Result<(), FileError> {
    update(path, max_megabytes, |old| Ok(if old.is_empty() { content.into() } else { old }))
}

/// Whether a save kept or reformatted the lines that the player wrote by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandEdits {
    Kept,
    Rewritten,
}

/// Like `update`, for a text file that the player also edits. A file that was not UTF-8 is saved as
/// UTF-8 with a byte-order mark, for Notepad and Excel. If the encoding or the player's lines
/// change, the original is backed up first and a notice for the player is returned.
pub fn update_text(
    path: &Path,
    max_megabytes: usize,
    change: impl FnOnce(&mut String) -> Result<HandEdits, FileError>,
) -> Result<Option<Message>, FileError> {
    let mut backup_notice = None;
    update(path, max_megabytes, |original| {
        let (mut text, _) = text::decode_with_guessed_encoding(&original, text::NO_REGION_HINT);
        let is_plain_utf8 = original == text.as_bytes();
        // `ends_with` allows for a UTF-8 byte-order mark, which `decode` strips.
        let was_other_encoding = !original.ends_with(text.as_bytes());
        if change(&mut text)? == HandEdits::Rewritten || was_other_encoding {
            backup_notice = Some(back_up_original(path, &original)?);
        }
        if !is_plain_utf8 {
            text.insert_str(0, text::BOM);
        }
        Ok(text.into())
    })?;
    Ok(backup_notice)
}

/// Writes `original` to a backup file beside `path`, reusing an identical backup if there is one.
/// Returns a notice that tells the player the backup's name.
pub fn back_up_original(path: &Path, original: &[u8]) -> Result<Message, FileError> {
    let is_free_or_identical =
        |backup: &Path| !backup.exists() || fs::read(backup).is_ok_and(|it| it == original);
    let backup = first_usable_numbered_path(path, "original", is_free_or_identical);
    let _lock = Lock::for_saving(&backup)?;
    replace(&backup, original)?;
    let [name, backup] =
        [path, &backup].map(|it| Message::path(it.file_name().unwrap_or_default()));
    Ok(msg!(
        "{name} had to be rewritten. Your original is kept beside it as {backup}.",
        name,
        backup
    ))
}

/// Whether the path names a backup made by `back_up_original`.
pub fn is_backup(path: &Path) -> bool {
    let inner_extension =
        Path::new(path.file_stem().unwrap_or_default()).extension().unwrap_or_default();
    inner_extension
        .to_string_lossy()
        .strip_prefix("original-")
        .is_some_and(|it| it.parse::<u32>().is_ok())
}

/// The first usable name among `NAME.TAG-1.EXT`, `NAME.TAG-2.EXT` and so on.
fn first_usable_numbered_path(
    path: &Path,
    tag: &str,
    is_usable: impl Fn(&Path) -> bool,
) -> PathBuf {
    let extension = path.extension().unwrap_or("txt".as_ref()).display();
    let mut numbered_paths =
        (1..).map(|number| path.with_extension(format!("{tag}-{number}.{extension}")));
    numbered_paths.find(|name| is_usable(name)).unwrap_or_default()
}

/// Deletes a file, if it is there.
pub fn remove(path: &Path) -> Result<(), FileError> {
    if path.exists() {
        #[cfg(test)]
        testing::inject_failure(path, testing::Step::Commit)?;
        retry(|| fs::remove_file(path))?;
    }
    Ok(())
}

/// Deletes the lock files and temporary files left by a crash, for the given `files` and for every
/// file in `folders`. Other folders are not scanned, as they may hold other programs' locks.
pub fn remove_stale_files(files: &[PathBuf], folders: &[PathBuf]) {
    for path in files.iter().flat_map(|path| follow_links(path)) {
        replace::remove_stale_files(&path);
    }
    for hidden_file in folders.iter().flat_map(|folder| list(folder)) {
        let stem = hidden_file.file_stem().unwrap_or_default().to_string_lossy();
        if let Some(name) = stem.strip_prefix('.') {
            replace::remove_stale_files(&hidden_file.with_file_name(name));
        }
    }
}

/// Reads and parses a file that only the game writes. If `parse` fails, the file is renamed so that
/// the next save does not overwrite it. `fix` is the advice to add to the error message.
pub fn read_or_rename_damaged<T>(
    path: &Path,
    max_megabytes: usize,
    fix: Phrase,
    parse: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<T, Problems> {
    parse(&read_text(path, max_megabytes)?).map_err(|error| {
        let set_aside_path = first_usable_numbered_path(path, "set-aside", |name| !name.exists());
        let name = Message::path(set_aside_path.file_name().unwrap_or_default());
        match fs::rename(path, &set_aside_path) {
            Ok(()) => Problems::of_file(
                path,
                msg!("{error}. It was set aside as {name}; {fix}.", error, name, fix),
            ),
            Err(_) => {
                Problems::of_file(path, msg!("{error}. It cannot be used; {fix}.", error, fix))
            }
        }
    })
}

/// Whether a save could put a new file at `path`.
pub fn can_replace(path: &Path) -> bool {
    let probe_path = lock::hidden_sibling_path(path, &std::process::id().to_string());
    File::create(&probe_path).and_then(|_| fs::remove_file(&probe_path)).is_ok()
}

fn check_size_limit(bytes: Vec<u8>, max_megabytes: usize) -> Result<Vec<u8>, FileError> {
    if bytes.len() > max_megabytes * BYTES_PER_MEGABYTE {
        Err(FileError::TooLarge(max_megabytes))
    } else {
        Ok(bytes)
    }
}

/// Follows symbolic links to the final path, even if no file exists there yet.
fn follow_links(path: &Path) -> Result<PathBuf, FileError> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINK_DEPTH {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(FileError::Content(
        msg!("its links go round in a circle. Check the file and its folder.").into(),
    ))
}
