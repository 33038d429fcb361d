//! Errors from reading and writing files, with messages that tell the player what to do.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is over the limit of {0} MB, so it was left alone. Shorten it or move it away.")]
    TooLarge(usize),
    #[error("it is not an ordinary file. Move it away.")]
    NotAFile,
    #[error("another Brickout is holding it. Wait a moment, or close that one.")]
    Busy,
    #[error("{0}")]
    Content(String),
    #[error("{}", describe_io_error(.0))]
    Io(#[from] io::Error),
}

fn describe_io_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "the disk is full. Make some room.".into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "it or its folder is locked or read-only. \
             Close other programs that use it, or change its permissions."
                .into()
        }
        ErrorKind::FileTooLarge => "the system limits the size of files. Raise that limit.".into(),
        ErrorKind::IsADirectory => FileError::NotAFile.to_string(),
        _ => format!("{error}. Check the file and its folder."),
    }
}

impl FileError {
    /// Converts the error to a `WriteError` by adding the path of the file.
    pub fn at(self, path: &Path) -> WriteError {
        WriteError { path: path.into(), cause: self }
    }
}

/// A failed write: the file's path and the cause.
#[derive(Debug)]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: FileError,
}

/// Whether the operation failed because another instance of the game holds the file's lock.
pub fn is_busy<T>(result: &Result<T, FileError>) -> bool {
    matches!(result, Err(FileError::Busy))
}
