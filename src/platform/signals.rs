//! Closing the terminal that started the game ends it like any other quit. SDL does the same for
//! Ctrl+C and `kill`.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_HUNG_UP: AtomicBool = AtomicBool::new(false);

pub fn watch() {
    #[cfg(unix)]
    {
        extern "C" fn note(_: libc::c_int) {
            HAS_HUNG_UP.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic, which is allowed in a signal handler.
        unsafe {
            // Under `nohup` the game is meant to outlive its terminal.
            if libc::signal(libc::SIGHUP, note as *const () as libc::sighandler_t) == libc::SIG_IGN
            {
                libc::signal(libc::SIGHUP, libc::SIG_IGN);
            }
        }
    }
}

pub fn has_happened() -> bool {
    HAS_HUNG_UP.load(Ordering::Relaxed)
}
