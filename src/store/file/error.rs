//! Errors from reading and writing files, with messages that tell the player what to do.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::i18n::{Message, msg};

#[derive(Debug)]
pub enum FileError {
    /// The file is over this number of megabytes.
    TooLarge(usize),
    NotAFile,
    Busy,
    Content(Message),
    Io(io::Error),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        error.message()
    }
}

impl FileError {
    /// Converts the error to a `WriteError` by adding the path of the file.
    pub fn at(self, path: &Path) -> WriteError {
        WriteError { path: path.into(), cause: self }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge(limit) => msg!(
                "it is over the limit of {limit} MB, so it was left alone. Shorten it or move it \
                 away.",
                limit = *limit
            ),
            Self::NotAFile => msg!("it is not an ordinary file. Move it away.").into(),
            Self::Busy => {
                msg!("another Brickout is holding it. Wait a moment, or close that one.").into()
            }
            Self::Content(message) => message.clone(),
            Self::Io(error) => describe_io_error(error),
        }
    }
}

fn describe_io_error(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            msg!("the disk is full. Make some room.").into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!(
            "it or its folder is locked or read-only. Close other programs that use it, or change \
             its permissions."
        )
        .into(),
        ErrorKind::FileTooLarge => {
            msg!("the system limits the size of files. Raise that limit.").into()
        }
        ErrorKind::IsADirectory => FileError::NotAFile.into(),
        _ => msg!("{error}. Check the file and its folder.", error = error.to_string()),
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
