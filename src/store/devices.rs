//! What the system's device files say about the machine.

use std::path::Path;

/// Looks at the device files, because starting OpenGL to ask would cost the time that this is meant
/// to save.
pub fn has_graphics_card() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"]
            .iter()
            .any(|device| Path::new(device).exists())
}
