//! Replaces a file atomically, so that it is never seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::lock::{Lock, hidden_sibling_path};

/// How often to retry a rename or a deletion. Windows refuses both while a virus scanner or an
/// indexer has the file open.
const MAX_FILE_RETRIES: u32 = 10;
const FILE_RETRY_DELAY: Duration = Duration::from_millis(20);

/// Replaces a file atomically by renaming a temporary file over it. The caller must hold the file's
/// lock, because the temporary file has a fixed name so that it can be found after a crash.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary_path = hidden_sibling_path(path, "tmp");
    _ = fs::remove_file(&temporary_path);
    let replace_result = write_with_metadata_of(path, &temporary_path, bytes)
        .and_then(|()| retry(|| fs::rename(&temporary_path, path)));
    if replace_result.is_err() {
        _ = fs::remove_file(&temporary_path);
    } else if let Some(Ok(folder)) = path.parent().map(File::open) {
        // Syncing the folder makes the rename survive a power cut. Windows does not need this.
        _ = folder.sync_all();
    }
    replace_result
}

/// Writes a new file with the permissions and the owner of `model`, as far as that is allowed.
fn write_with_metadata_of(model: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    if let Ok(metadata) = fs::metadata(model) {
        _ = file.set_permissions(metadata.permissions());
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(&file, Some(metadata.uid()), Some(metadata.gid()));
        }
    }
    file.write_all(bytes)?;
    file.sync_all()
}

pub fn retry(mut action: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..MAX_FILE_RETRIES {
        if action().is_ok() {
            return Ok(());
        }
        thread::sleep(FILE_RETRY_DELAY);
    }
    action()
}

/// Deletes the lock and temporary files that a crash left for this file, unless they are in use.
pub fn remove_stale_files(path: &Path) {
    let [lock_path, claim_path, temporary_path] =
        ["lock", "claim", "tmp"].map(|it| hidden_sibling_path(path, it));
    if (lock_path.exists() || temporary_path.exists())
        && let Ok(_lock) = Lock::try_acquire(lock_path)
    {
        _ = fs::remove_file(temporary_path);
    }
    if claim_path.exists() {
        drop(Lock::try_acquire(claim_path));
    }
}
