//! Level sets, in the text format that the LBreakout games use.

mod draft;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

pub use draft::{Draft, Saved, Source};
pub use read::{caption, read, read_document, with_tidy_captions};
pub use write::write;

use super::{Problems, loose};
use crate::formats::words::printable;
use crate::rules::brickout::arcade::LevelSet;

const CAMPAIGN: &[u8] = include_bytes!("../../../assets/campaign.txt");

/// The built-in set.
pub fn campaign() -> Arc<LevelSet> {
    static SET: LazyLock<Arc<LevelSet>> =
        LazyLock::new(|| LevelSet { name: None, levels: read(CAMPAIGN).0 }.into());
    SET.clone()
}

/// A file that may hold a set.
#[derive(Clone, Debug, PartialEq)]
pub struct SetFile {
    /// What it goes by in the browser and the scores.
    pub name: String,
    pub path: PathBuf,
    /// The game in whose folder it lies, unless it is the player's own.
    pub origin: Option<&'static str>,
}

impl SetFile {
    pub fn new(path: PathBuf, origin: Option<&'static str>) -> Self {
        // Most sets have no extension and some have dots in their names, but Notepad adds this one.
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let stem = if is_text { path.file_stem() } else { path.file_name() };
        let name = printable(&stem.unwrap_or_default().to_string_lossy());
        let name =
            Some(loose::trim(&name)).filter(|name| !name.is_empty()).unwrap_or("Unnamed").into();
        Self { name, path, origin }
    }
}

/// What came of reading a file.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenedSet {
    pub set: Arc<LevelSet>,
    pub path: PathBuf,
    pub problems: Problems,
}

impl OpenedSet {
    /// The same, unless its levels are all empty: then it has none, and says why.
    pub fn for_play(self) -> Self {
        if self.set.levels.is_empty() || self.set.playable_from(0).is_some() {
            return self;
        }
        let problems = Problems::of_file("none of its levels has a brick to destroy. Add some.");
        Self { set: LevelSet { name: None, levels: Vec::new() }.into(), problems, ..self }
    }
}
