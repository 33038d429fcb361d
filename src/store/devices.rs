//! Detects a graphics card from the system's device files.

use std::path::Path;

/// Whether the machine seems to have a GPU. On Linux this checks device files, because starting
/// OpenGL to ask is slow. Other systems are assumed to have one.
pub fn has_graphics_card() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"]
            .iter()
            .any(|device| Path::new(device).exists())
}
