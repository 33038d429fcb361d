//! `window.json` on disk.

use super::{Paths, file};
use crate::formats::config::Window;
use crate::formats::placement::Placement;

const MAX_MEGABYTES: usize = 1;

pub fn load_placement(paths: &Paths, settings: Window) -> Placement {
    Placement::from_bytes(
        &file::read(&paths.placement(), MAX_MEGABYTES).unwrap_or_default(),
        settings,
    )
}

/// Writes nothing for a window that is as it was. A size is not worth a message if it fails.
pub fn save_placement(paths: &Paths, settings: Window, placement: Placement) {
    if placement != load_placement(paths, settings) {
        _ = file::update(&paths.placement(), MAX_MEGABYTES, |_| Ok(placement.to_bytes(settings)));
    }
}
