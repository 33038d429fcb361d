//! JSON files that start with the version of their format.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};

#[derive(Serialize)]
struct VersionedJson<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A JSON file's version field. It is parsed first, so that a newer file is not reported as
/// damaged.
#[derive(Deserialize)]
struct VersionHeader {
    version: u32,
}

pub fn to_text(version: u32, content: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&VersionedJson { version, content })?)
}

/// Like `to_text`, for a file that has one record on each line.
pub fn to_line(version: u32, content: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(&VersionedJson { version, content })?)
}

pub fn version_of(text: &str) -> Result<u32, Message> {
    Ok(serde_json::from_str::<VersionHeader>(text).map_err(invalid_json)?.version)
}

/// Parses a versioned JSON file. The error says whether the file is damaged or too new.
pub fn parse<T: DeserializeOwned>(newest_version: u32, text: &str) -> Result<T, Message> {
    if version_of(text)? > newest_version {
        return Err(msg!("it is from a newer Brickout").into());
    }
    serde_json::from_str(text).map_err(invalid_json)
}

pub fn damaged(cause: impl Into<Message>) -> Message {
    msg!("it is damaged ({cause})", cause = cause.into())
}

pub fn invalid_json(error: serde_json::Error) -> Message {
    damaged(error.to_string())
}
