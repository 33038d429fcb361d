//! A set that is being edited, and the copy of it that outlives a crash.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{read_document, write};
use crate::formats::versioned;
use crate::rules::brickout::editing::Document;

const VERSION: u32 = 1;

/// The file that a document belongs in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// Of the bytes that it had, to tell whether something else has changed it since.
    pub fingerprint: u64,
}

/// A document and its file, if it has one yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub source: Option<Source>,
    pub document: Document,
}

/// A draft as it is stored.
#[derive(Serialize, Deserialize)]
struct Stored {
    source: Option<Source>,
    text: String,
}

impl Draft {
    pub fn new() -> Self {
        Self { source: None, document: Document::new() }
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        // JSON cannot hold a path that is not Unicode, and the work matters more than its place.
        let source = self.source.clone().filter(|source| source.path.to_str().is_some());
        versioned::to_bytes(VERSION, &Stored { source, text: write(&self.document) })
    }

    /// The error says what is wrong with the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let Stored { source, text } = versioned::from_bytes(VERSION, bytes)?;
        Ok(Self { source, document: read_document(text.as_bytes()).0 })
    }
}

/// Where a draft was saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub source: Source,
    /// What kept it from going into its own file.
    pub copy_reason: Option<String>,
}
