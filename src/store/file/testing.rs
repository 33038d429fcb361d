//! Lets a test make the writes in one folder fail, on whichever thread they happen.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::FileError;

/// The points during a write at which a test can inject a failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The point before the file is locked and read.
    Lock,
    /// The point just before the file is replaced or deleted.
    Commit,
}

type FailureHook = Arc<Mutex<dyn FnMut(&Path, Step) -> Result<(), FileError> + Send>>;

static FAILURE_HOOKS_BY_FOLDER: Mutex<BTreeMap<PathBuf, FailureHook>> = Mutex::new(BTreeMap::new());

/// Installs a hook that can make any later write under `folder` fail.
pub fn set_hook(
    folder: &Path,
    hook: impl FnMut(&Path, Step) -> Result<(), FileError> + Send + 'static,
) {
    FAILURE_HOOKS_BY_FOLDER.lock().unwrap().insert(folder.into(), Arc::new(Mutex::new(hook)));
}

pub(super) fn inject_failure(path: &Path, step: Step) -> Result<(), FileError> {
    // A hook may block, so clone the map instead of holding its mutex while the hook runs.
    let hooks = FAILURE_HOOKS_BY_FOLDER.lock().unwrap().clone();
    match hooks.iter().find(|(folder, _)| path.starts_with(folder)) {
        Some((_, hook)) => hook.lock().unwrap()(path, step),
        None => Ok(()),
    }
}
