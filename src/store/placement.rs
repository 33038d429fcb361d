//! `window.json`: the window's last size and position. These are kept out of the config file, which
//! only the player changes.

use serde::{Deserialize, Serialize};

use super::config::WindowSettings;
use super::writes::{Write, WriteKind};
use super::{Paths, file};

const PLACEMENT_FORMAT_VERSION: u32 = 2;
const MAX_PLACEMENT_MEGABYTES: usize = 1;

/// The window's size, position and full-screen state, as the player last left them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    /// The window's size, if the player has resized it.
    pub size: Option<[u16; 2]>,
    /// The window's centre in desktop coordinates, which also identifies its display.
    pub centre: Option<(i32, i32)>,
    /// The thickness of the window's frame, saved because it is unknown until the window is shown.
    pub borders: Option<Borders>,
    pub is_maximized: bool,
    /// The full-screen state, if the player has overridden the config's value with F11.
    pub fullscreen: Option<bool>,
}

/// How thick the desktop's frame around the window is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Borders {
    pub top: u16,
    pub left: u16,
    pub bottom: u16,
    pub right: u16,
}

/// The contents of `window.json`. It includes the window settings at the time of saving, because
/// the saved size is discarded if those settings change.
#[derive(Serialize, Deserialize)]
struct StoredPlacement {
    /// The file format version. Files of version 1 lack this field.
    version: Option<u32>,
    settings: ([u32; 3], bool),
    window: Placement,
}

fn window_size_settings(window: WindowSettings) -> ([u32; 3], bool) {
    ([window.width, window.height, window.scale], window.fullscreen)
}

impl Placement {
    /// Loads the saved window placement, or returns the default if the file cannot be read.
    pub fn load(paths: &Paths, settings: WindowSettings) -> Self {
        let text = file::read_text(&paths.placement(), MAX_PLACEMENT_MEGABYTES).unwrap_or_default();
        let Ok(stored_placement) = serde_json::from_str::<StoredPlacement>(&text) else {
            return Self::default();
        };
        let mut current_settings = settings;
        // When `window.json` was at version 1, the default of `window.scale` was 1 rather than 0.
        // The stored size is compared with that old default, so that it is not forgotten.
        if stored_placement.version.is_none() {
            current_settings.scale = current_settings.scale.max(1);
        }
        if stored_placement.settings == window_size_settings(current_settings) {
            return stored_placement.window;
        }
        Self {
            centre: stored_placement.window.centre,
            borders: stored_placement.window.borders,
            ..Self::default()
        }
    }

    /// Returns the write that saves this placement, or `None` if it equals the saved one.
    pub(super) fn to_write(self, paths: &Paths, settings: WindowSettings) -> Option<Write> {
        if self == Self::load(paths, settings) {
            return None;
        }
        let stored_placement = StoredPlacement {
            version: Some(PLACEMENT_FORMAT_VERSION),
            settings: window_size_settings(settings),
            window: self,
        };
        Some(Write::of_file(WriteKind::Window, &paths.placement(), move |path| {
            let text = serde_json::to_string(&stored_placement).map_err(std::io::Error::from)?;
            file::write(path, MAX_PLACEMENT_MEGABYTES, text)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::config::Settings;

    #[test]
    fn the_samples_of_both_versions_are_read() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::inside(home.path());
        let load_placement = |text: &str| {
            std::fs::write(paths.placement(), text).unwrap();
            let placement = Placement::load(&paths, Settings::default().window.display);
            (placement.size, placement.centre, placement.fullscreen)
        };
        let window_size = Some([640, 800]);
        assert_eq!(
            load_placement(include_str!("../../tests/samples/window-1.json")),
            (window_size, None, None)
        );
        assert_eq!(
            load_placement(include_str!("../../tests/samples/window-2.json")),
            (window_size, Some((2400, 520)), Some(true))
        );
    }

    #[test]
    fn a_placement_lasts_until_the_config_asks_for_another_size() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::inside(home.path());
        let placement = Placement { size: Some([640, 800]), ..Placement::default() };
        let settings = Settings::default().window.display;
        let mut store = crate::testing::open_store(&paths);
        store.save_placement(placement);
        store.close();
        assert_eq!(Placement::load(&paths, WindowSettings { max_fps: 30, ..settings }), placement);
        assert_eq!(Placement::load(&paths, WindowSettings { scale: 2, ..settings }).size, None);
        std::fs::write(paths.placement(), "{\"sett").unwrap();
        assert_eq!(Placement::load(&paths, settings), Placement::default());
    }
}
