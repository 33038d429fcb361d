//! Reading with a limit, and saving so that no crash, full disk or second game can lose anything.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use atomic_write_file::AtomicWriteFile;

use super::{Problems, text};

const MEGABYTE: usize = 1 << 20;
/// A save takes milliseconds. Whoever holds the lock this long is stuck.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_LINKS: usize = 40;

/// Why a file could not be used, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is over the limit of {0} MB, so it was left alone. Shorten it or move it away.")]
    TooLarge(usize),
    #[error("it is not an ordinary file. Move it away.")]
    NotAFile,
    #[error("another Brickout is holding it. Close that one.")]
    Busy,
    #[error("{0}")]
    Content(String),
    #[error("{}", explain(.0))]
    Io(#[from] io::Error),
}

fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "the disk is full. Make some room.".into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "it or its folder is locked or read-only. \
             Close other programs that use it, or change its permissions."
                .into()
        }
        ErrorKind::IsADirectory => FileError::NotAFile.to_string(),
        _ => format!("{error}. Check the file and its folder."),
    }
}

/// A value that changes whenever the file does. A later one is greater, and a missing file has the
/// default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileStamp(Option<(Option<SystemTime>, u64, bool)>);

pub fn stamp(path: &Path) -> FileStamp {
    FileStamp(
        fs::metadata(path)
            .ok()
            .map(|about| (about.modified().ok(), about.len(), about.permissions().readonly())),
    )
}

/// The ordinary files in a folder. A folder that cannot be read has none.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file())
}

/// The file's bytes. A missing file is an empty one.
pub fn read(path: &Path, max_megabytes: usize) -> Result<Vec<u8>, FileError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened?,
    };
    let mut bytes = Vec::new();
    file.take((max_megabytes * MEGABYTE + 1) as u64).read_to_end(&mut bytes)?;
    within_limit(bytes, max_megabytes)
}

/// The file's text. A missing file is an empty one.
pub fn read_text(path: &Path, max_megabytes: usize) -> Result<String, Problems> {
    match read(path, max_megabytes) {
        Ok(bytes) => Ok(text::decode(&bytes)),
        Err(error) => Err(Problems::of_file(path, error)),
    }
}

/// Locks the file, reads it again, and replaces it in one step with what `change` makes of it.
pub fn update(
    path: &Path,
    max_megabytes: usize,
    change: impl FnOnce(Vec<u8>) -> Result<Vec<u8>, FileError>,
) -> Result<(), FileError> {
    let path = follow_links(path)?;
    // Renaming would replace even a device or a read-only file.
    match fs::metadata(&path) {
        Ok(about) if !about.is_file() => return Err(FileError::NotAFile),
        Ok(about) if about.permissions().readonly() => {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        _ => path.parent().map_or(Ok(()), fs::create_dir_all)?,
    }
    let _lock = lock(&path)?;
    let bytes = within_limit(change(read(&path, max_megabytes)?)?, max_megabytes)?;
    Ok(write(&path, &bytes)?)
}

/// Like `update`, for a text file that the player also edits. One that was not UTF-8 is saved as
/// UTF-8 with a byte-order mark, for Notepad and Excel, after a copy of the original is made.
pub fn update_text(
    path: &Path,
    max_megabytes: usize,
    change: impl FnOnce(&mut String) -> Result<(), FileError>,
) -> Result<(), FileError> {
    update(path, max_megabytes, |original| {
        let mut text = text::decode(&original);
        let is_plain_utf8 = original == text.as_bytes();
        // `ends_with` allows for a UTF-8 byte-order mark, which `decode` strips.
        let was_other_encoding = !original.ends_with(text.as_bytes());
        change(&mut text)?;
        if was_other_encoding {
            keep_original(path, &original)?;
        }
        if !is_plain_utf8 {
            text.insert_str(0, text::BOM);
        }
        Ok(text.into())
    })
}

/// Saves `original` beside the file, unless the same bytes have been kept there before.
fn keep_original(path: &Path, original: &[u8]) -> io::Result<()> {
    let is_usable = |copy: &Path| !copy.exists() || fs::read(copy).is_ok_and(|it| it == original);
    write(&numbered(path, "original", is_usable), original)
}

/// The first usable name among `NAME.TAG-1.EXT`, `NAME.TAG-2.EXT` and so on.
fn numbered(path: &Path, tag: &str, is_usable: impl Fn(&Path) -> bool) -> PathBuf {
    let extension = path.extension().unwrap_or("txt".as_ref()).display();
    let mut names = (1..).map(|number| path.with_extension(format!("{tag}-{number}.{extension}")));
    names.find(|name| is_usable(name)).unwrap_or_default()
}

/// Writes beside the file and then renames, so that it is never seen half written.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut replacement = AtomicWriteFile::open(path)?;
    replacement.write_all(bytes)?;
    replacement.commit()
}

/// Deletes a file whose name will never be used again, and so its lock too.
pub fn remove_for_good(path: &Path) -> Result<(), FileError> {
    _ = fs::remove_file(lock_path(path));
    if path.exists() {
        fs::remove_file(path)?;
    }
    Ok(())
}

/// Reads and parses a file that only the game writes. One that `parse` refuses is renamed, so that
/// the next save does not wipe it out. `fix` tells the player what to do about that.
pub fn read_or_set_aside<T>(
    path: &Path,
    max_megabytes: usize,
    fix: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Problems> {
    parse(&read_text(path, max_megabytes)?).map_err(|error| {
        let aside = numbered(path, "set-aside", |name| !name.exists());
        let name = aside.file_name().unwrap_or_default().display();
        match fs::rename(path, &aside) {
            Ok(()) => {
                Problems::of_file(path, format!("{error}. It was set aside as {name}; {fix}."))
            }
            Err(_) => Problems::of_file(path, format!("{error}. It cannot be used; {fix}.")),
        }
    })
}

/// Whether a save could put a new file at `path`.
pub fn can_replace(path: &Path) -> bool {
    AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard).is_ok()
}

fn within_limit(bytes: Vec<u8>, max_megabytes: usize) -> Result<Vec<u8>, FileError> {
    if bytes.len() > max_megabytes * MEGABYTE {
        Err(FileError::TooLarge(max_megabytes))
    } else {
        Ok(bytes)
    }
}

/// The file that a link stands for, even one that is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()))
}

/// Takes the lock for a file. It is on a second file, since the real one is about to be replaced.
fn lock(path: &Path) -> Result<File, FileError> {
    let path = lock_path(path);
    // Another user may have made it, and reading is enough to lock it.
    let lock = File::options()
        .append(true)
        .read(true)
        .create(true)
        .open(&path)
        .or_else(|error| File::open(&path).or(Err(error)))?;
    let start = Instant::now();
    // A file system with no locks at all is no reason to lose the save.
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if start.elapsed() > LOCK_TIMEOUT {
            return Err(FileError::Busy);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(lock)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add_x(path: &Path) -> Result<(), FileError> {
        update(path, 1, |bytes| Ok([bytes, b"x".to_vec()].concat()))
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_a_link_even_if_it_led_nowhere() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("synced/real", &link).unwrap();
        (0..2).for_each(|_| add_x(&link).unwrap());
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("synced/real")).unwrap(), b"xx");
    }

    #[test]
    fn a_converted_file_is_saved_as_utf8_and_its_original_is_kept_once() {
        for original in text::tests::resaved("Zoë\n") {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("scores.txt");
            fs::write(&path, &original).unwrap();
            for line in ["李", "明"] {
                let add = |text: &mut String| {
                    text::push_line(text, line);
                    Ok(())
                };
                update_text(&path, 1, add).unwrap();
            }
            let saved = fs::read_to_string(&path).unwrap();
            let was_utf8 = str::from_utf8(&original).is_ok_and(|text| text.contains("Zoë"));
            assert_eq!(saved.replace(['\r', '\n', '\u{feff}'], ""), "Zoë李明");
            assert_eq!(saved.starts_with(text::BOM), !original.starts_with("Zoë".as_bytes()));
            let kept =
                |number| fs::read(folder.path().join(format!("scores.original-{number}.txt")));
            assert_eq!(kept(1).ok(), (!was_utf8).then_some(original));
            assert!(kept(2).is_err());
        }
    }

    #[test]
    fn a_file_that_cannot_be_taken_whole_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        for size in [MEGABYTE, MEGABYTE + 1] {
            fs::write(&path, vec![b'a'; size]).unwrap();
            assert_eq!(read(&path, 1).is_ok(), size == MEGABYTE);
            assert!(matches!(add_x(&path), Err(FileError::TooLarge(1))));
            assert_eq!(fs::read(&path).unwrap().len(), size);
        }
        assert!(matches!(add_x(folder.path()), Err(FileError::NotAFile)));
    }
}
