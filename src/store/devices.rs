//! What the system's device files say about the machine.

use std::path::Path;

/// Asked of the files, because asking OpenGL would already cost what the answer is meant to save.
pub fn has_graphics_card() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"]
            .iter()
            .any(|device| Path::new(device).exists())
}
