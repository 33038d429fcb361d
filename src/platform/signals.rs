//! The Unix signals that would otherwise end the game before it could save. SDL handles Ctrl+C and
//! `kill` itself.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_RECEIVED_SIGHUP: AtomicBool = AtomicBool::new(false);

/// Makes closing the terminal quit the game normally, and makes exceeding the file size limit an
/// ordinary write error.
pub fn install_handlers() {
    #[cfg(unix)]
    {
        extern "C" fn on_hangup(_: libc::c_int) {
            HAS_RECEIVED_SIGHUP.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic, which is allowed in a signal handler.
        unsafe {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            // Under `nohup` the game is meant to outlive its terminal.
            if libc::signal(libc::SIGHUP, on_hangup as *const () as libc::sighandler_t)
                == libc::SIG_IGN
            {
                libc::signal(libc::SIGHUP, libc::SIG_IGN);
            }
        }
    }
}

pub fn has_hung_up() -> bool {
    HAS_RECEIVED_SIGHUP.load(Ordering::Relaxed)
}
