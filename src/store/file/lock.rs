//! File locks between running instances of the game. A lock is released even if its process
//! crashes.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;

use super::error::{FileError, is_busy};

/// A save that cannot take the lock within this time fails, and is tried again later.
const LOCK_TIMEOUT: Duration = Duration::from_millis(50);

/// An exclusive lock on a hidden lock file, which is deleted when the lock is dropped. The guarded
/// file cannot be locked directly, because each save replaces it.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    _lock_file_handle: Handle,
}

/// Returns the path of the hidden file `.NAME.SUFFIX` in the same folder as `path`.
pub fn hidden_sibling_path(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{suffix}", path.file_name().unwrap_or_default().display()))
}

impl Lock {
    /// Takes the lock that guards one save of the file, waiting briefly if it is held.
    pub fn for_saving(path: &Path) -> Result<Self, FileError> {
        let wait_start = Instant::now();
        loop {
            let lock_result = Self::try_acquire(hidden_sibling_path(path, "lock"));
            if !is_busy(&lock_result) || wait_start.elapsed() > LOCK_TIMEOUT {
                return lock_result;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub(super) fn try_acquire(path: PathBuf) -> Result<Self, FileError> {
        // Another user may own the lock file, so fall back to read-only, which is enough to lock
        // it.
        let open_result = File::options().append(true).read(true).create(true).open(&path);
        let lock_file = open_result.or_else(|error| File::open(&path).or(Err(error)))?;
        // Other locking errors are ignored, so that saving works on file systems without locks.
        if let Err(TryLockError::WouldBlock) = lock_file.try_lock() {
            return Err(FileError::Busy);
        }
        // The previous holder may have deleted the lock file between our opening and locking it.
        let handle = Handle::from_file(lock_file)?;
        if Handle::from_path(&path).is_ok_and(|current| current == handle) {
            Ok(Self { path, _lock_file_handle: handle })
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

/// A long-lived lock that gives one game window exclusive use of a saved run or an editor draft.
#[derive(Debug)]
pub struct FileClaim {
    pub path: PathBuf,
    _lock: Option<Lock>,
}

impl FileClaim {
    /// Claims the file, or returns `None` if another window has claimed it. If no lock file can be
    /// created, the claim is granted without a lock.
    pub fn take(path: PathBuf) -> Option<Self> {
        _ = path.parent().map(fs::create_dir_all);
        let lock = Lock::try_acquire(hidden_sibling_path(&path.with_extension(""), "claim"));
        if is_busy(&lock) { None } else { Some(Self { path, _lock: lock.ok() }) }
    }
}
