//! `window.json`: how the player last left the window. It is kept out of the config, which only the
//! player changes.

use serde::{Deserialize, Serialize};

use super::config::WindowSettings;
use super::{Paths, file};

const MAX_MEGABYTES: usize = 1;

/// What the player did to the window with the mouse or F11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    /// The size that it was dragged to.
    pub size: Option<[u32; 2]>,
    pub is_maximized: bool,
    /// Set if F11 has overruled the config.
    pub fullscreen: Option<bool>,
}

/// The file. It notes the settings under which the window was placed, because a later change to
/// those overrules it.
#[derive(Serialize, Deserialize)]
struct Stored {
    settings: ([u32; 3], bool),
    window: Placement,
}

fn size_settings(window: WindowSettings) -> ([u32; 3], bool) {
    ([window.width, window.height, window.scale], window.fullscreen)
}

impl Placement {
    /// A file that cannot be read only means a window of the default size.
    pub fn load(paths: &Paths, settings: WindowSettings) -> Self {
        let bytes = file::read(&paths.placement(), MAX_MEGABYTES).unwrap_or_default();
        match serde_json::from_slice::<Stored>(&bytes) {
            Ok(stored) if stored.settings == size_settings(settings) => stored.window,
            _ => Self::default(),
        }
    }

    /// Writes nothing if the window is as it was. A failure is not worth a message.
    pub fn save(self, paths: &Paths, settings: WindowSettings) {
        let stored = Stored { settings: size_settings(settings), window: self };
        if self != Self::load(paths, settings)
            && let Ok(bytes) = serde_json::to_vec(&stored)
        {
            _ = file::update(&paths.placement(), MAX_MEGABYTES, |_| Ok(bytes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::config::Settings;

    #[test]
    fn a_placement_lasts_until_the_config_asks_for_another_size() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::inside(home.path());
        let placement = Placement { size: Some([640, 800]), ..Placement::default() };
        let settings = Settings::default().window;
        placement.save(&paths, settings);
        assert_eq!(Placement::load(&paths, WindowSettings { max_fps: 30, ..settings }), placement);
        assert_eq!(Placement::load(&paths, WindowSettings { scale: 2, ..settings }).size, None);
        std::fs::write(paths.placement(), "{\"sett").unwrap();
        assert_eq!(Placement::load(&paths, settings), Placement::default());
    }
}
