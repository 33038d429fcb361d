//! Locks between games. A lock ends with its program, however that ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;

use super::error::{FileError, is_busy};

/// A save that cannot take the lock within this time fails, and is tried again later.
const TIMEOUT: Duration = Duration::from_millis(50);

/// A lock on a hidden file, which is deleted when the lock is dropped. The file that it guards
/// cannot be locked itself, because each save replaces that.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    _handle: Handle,
}

/// `.NAME.SUFFIX`, beside the file.
pub fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{suffix}", path.file_name().unwrap_or_default().display()))
}

impl Lock {
    /// The lock that is held for the moment of a save.
    pub fn for_saving(path: &Path) -> Result<Self, FileError> {
        let start = Instant::now();
        loop {
            let lock = Self::try_at(hidden_beside(path, "lock"));
            if !is_busy(&lock) || start.elapsed() > TIMEOUT {
                return lock;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub(super) fn try_at(path: PathBuf) -> Result<Self, FileError> {
        // Another user may have made it, and reading is enough to lock it.
        let opened = File::options().append(true).read(true).create(true).open(&path);
        let file = opened.or_else(|error| File::open(&path).or(Err(error)))?;
        // A file system with no locks at all is no reason to lose the save.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(FileError::Busy);
        }
        // Its last holder may have deleted it between the opening and the locking.
        let handle = Handle::from_file(file)?;
        if Handle::from_path(&path).is_ok_and(|current| current == handle) {
            Ok(Self { path, _handle: handle })
        } else {
            Err(FileError::Busy)
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

/// A run or a draft belongs to the window that holds the claim on its file.
#[derive(Debug)]
pub struct Claim {
    pub path: PathBuf,
    _lock: Option<Lock>,
}

impl Claim {
    /// `None` if another window has it. Where nothing can be written, a claim is always granted.
    pub fn take(path: PathBuf) -> Option<Self> {
        _ = path.parent().map(fs::create_dir_all);
        let lock = Lock::try_at(hidden_beside(&path.with_extension(""), "claim"));
        if is_busy(&lock) { None } else { Some(Self { path, _lock: lock.ok() }) }
    }
}
