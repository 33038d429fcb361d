//! How the player last left the window. It is kept apart from the config, which is the player's own.

use serde::{Deserialize, Serialize};

use super::config::Window;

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

/// The file. It notes the settings under which the window was placed, because a change to those
/// is the later word.
#[derive(Serialize, Deserialize)]
struct Remembered {
    settings: ([u32; 3], bool),
    window: Placement,
}

fn deciding(window: Window) -> ([u32; 3], bool) {
    ([window.width, window.height, window.scale], window.fullscreen)
}

impl Placement {
    /// A file that cannot be read means no more than a window at its usual size.
    pub fn from_bytes(bytes: &[u8], settings: Window) -> Self {
        let remembered = serde_json::from_slice::<Remembered>(bytes).ok();
        remembered
            .filter(|file| file.settings == deciding(settings))
            .map(|file| file.window)
            .unwrap_or_default()
    }

    pub fn to_bytes(self, settings: Window) -> Vec<u8> {
        serde_json::to_vec(&Remembered { settings: deciding(settings), window: self })
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::config::Settings;

    #[test]
    fn a_placement_lasts_until_the_config_asks_for_another_size() {
        let (placement, settings) = (
            Placement { size: Some([640, 800]), ..Placement::default() },
            Settings::default().window,
        );
        let bytes = placement.to_bytes(settings);
        assert_eq!(Placement::from_bytes(&bytes, Window { max_fps: 30, ..settings }), placement);
        assert_eq!(
            Placement::from_bytes(&bytes, Window { scale: 2, ..settings }),
            Placement::default()
        );
        assert_eq!(Placement::from_bytes(&bytes[1..], settings), Placement::default());
    }
}
