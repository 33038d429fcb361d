//! Console access for the windowed Windows executable, which starts without a console so that a
//! double-click opens none. On other systems, and in the console executable, this does nothing.

use std::io::{self, IsTerminal, Write};

/// Makes printing reach the terminal that started the program. Returns whether that was needed.
pub fn attach_to_terminal() -> bool {
    system::attach_to_parent()
}

/// A console window that the program opened. Dropping this waits for Enter, so that the player can
/// read the output.
pub struct OwnConsole;

/// Opens a console for reading typed answers. A shell does not wait for a windowed program, so in
/// the parent's console both would read the keys.
pub fn open_own() -> Option<OwnConsole> {
    (io::stdin().is_terminal() && io::stdout().is_terminal() && system::move_to_new_console())
        .then(|| OwnConsole)
}

impl Drop for OwnConsole {
    fn drop(&mut self) {
        _ = writeln!(io::stderr(), "\nPress Enter to close this window.");
        _ = io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
mod system {
    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
    const STDIO_HANDLE_IDS: [i32; 3] = [-10, -11, -12];

    // SAFETY: these take no pointers to memory, and fail harmlessly.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AllocConsole() -> i32;
        safe fn AttachConsole(process: u32) -> i32;
        safe fn FreeConsole() -> i32;
        safe fn SetStdHandle(which: i32, handle: usize) -> i32;
    }

    /// Attaches to the parent's console, and fails if the program already has one. Output that is
    /// redirected to a pipe or a file stays redirected.
    pub fn attach_to_parent() -> bool {
        AttachConsole(ATTACH_PARENT_PROCESS) != 0
    }

    pub fn move_to_new_console() -> bool {
        FreeConsole();
        // A new console takes over only the handles that are not set.
        for which in STDIO_HANDLE_IDS {
            SetStdHandle(which, 0);
        }
        AllocConsole() != 0
    }
}

#[cfg(not(windows))]
mod system {
    pub fn attach_to_parent() -> bool {
        false
    }

    pub fn move_to_new_console() -> bool {
        false
    }
}
