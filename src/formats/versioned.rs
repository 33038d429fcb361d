//! JSON files that start with the version of their format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text_file::TextFile;

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    rest: T,
}

/// It is read first, so that a newer file is not taken for a damaged one.
#[derive(Deserialize)]
struct Start {
    version: u32,
}

pub fn to_bytes(version: u32, rest: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&Versioned { version, rest })
}

/// The error says what is wrong with the file.
pub fn from_bytes<T: DeserializeOwned>(newest: u32, bytes: &[u8]) -> Result<T, String> {
    let text = TextFile::decode(bytes).text;
    if serde_json::from_str::<Start>(&text).map_err(damaged)?.version > newest {
        return Err("it is from a newer Brickout".into());
    }
    serde_json::from_str(&text).map_err(damaged)
}

pub fn damaged(cause: impl std::fmt::Display) -> String {
    format!("it is damaged ({cause})")
}
