//! Replacing a file in one step, so that it is never seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::lock::{Lock, hidden_beside};

/// Virus scanners and indexers hold a new file for a moment, and Windows then refuses to rename it.
const RETRIES: u32 = 10;
const RETRY_DELAY: Duration = Duration::from_millis(20);

/// The caller holds the file's lock. So the temporary file can have a fixed name, by which
/// `remove_stale_files` finds it after a crash.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = hidden_beside(path, "tmp");
    _ = fs::remove_file(&temporary);
    let result =
        write_like(path, &temporary, bytes).and_then(|()| retry(|| fs::rename(&temporary, path)));
    if result.is_err() {
        _ = fs::remove_file(&temporary);
    } else if let Some(Ok(folder)) = path.parent().map(File::open) {
        // This makes the rename outlast a power cut. Windows cannot open a folder, and need not.
        _ = folder.sync_all();
    }
    result
}

/// Writes a new file with the permissions and the owner of `model`, as far as that is allowed.
fn write_like(model: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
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
    for _ in 0..RETRIES {
        if action().is_ok() {
            return Ok(());
        }
        thread::sleep(RETRY_DELAY);
    }
    action()
}

/// Deletes what a crash in the middle of saving this file has left. A live save is not disturbed.
pub fn remove_stale_files(path: &Path) {
    let [lock, claim, temporary] = ["lock", "claim", "tmp"].map(|it| hidden_beside(path, it));
    if (lock.exists() || temporary.exists())
        && let Ok(_lock) = Lock::try_at(lock)
    {
        _ = fs::remove_file(temporary);
    }
    if claim.exists() {
        drop(Lock::try_at(claim));
    }
}
