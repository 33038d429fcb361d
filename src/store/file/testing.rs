//! Lets a test make the writes in one folder fail, on whichever thread they happen.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::FileError;

/// The moments at which a write can be made to fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Before the file is locked and read.
    Lock,
    /// Just before the file is replaced or deleted.
    Commit,
}

type Hook = Arc<Mutex<dyn FnMut(&Path, Step) -> Result<(), FileError> + Send>>;

static HOOKS: Mutex<BTreeMap<PathBuf, Hook>> = Mutex::new(BTreeMap::new());

/// From now on, `hook` decides whether each write under `folder` goes ahead.
pub fn set_hook(
    folder: &Path,
    hook: impl FnMut(&Path, Step) -> Result<(), FileError> + Send + 'static,
) {
    HOOKS.lock().unwrap().insert(folder.into(), Arc::new(Mutex::new(hook)));
}

pub(super) fn inject_failure(path: &Path, step: Step) -> Result<(), FileError> {
    // A hook may wait, so the list is not locked while it runs.
    let hooks = HOOKS.lock().unwrap().clone();
    match hooks.iter().find(|(folder, _)| path.starts_with(folder)) {
        Some((_, hook)) => hook.lock().unwrap()(path, step),
        None => Ok(()),
    }
}
