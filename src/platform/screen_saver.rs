//! Suspends and resumes the screen saver.

use std::ffi::{c_int, c_void};

use sdl2::sys;
use sdl2::video::Window;

pub fn set_suspended(window: &Window, is_suspended: bool) {
    let video = window.subsystem();
    if is_suspended {
        video.disable_screen_saver();
    } else if !video.is_screen_saver_enabled() {
        video.enable_screen_saver();
        if video.current_video_driver() == "x11" {
            resume_on_x11(window);
        }
    }
}

/// `SDL_SysWMinfo` as it is on X11. The `sdl2` crate hides its fields.
#[repr(C)]
struct X11WindowInfo {
    version: sys::SDL_version,
    subsystem: c_int,
    display: *mut c_void,
    padding: [u64; 7],
}

/// On a desktop with no screen saver on D-Bus, SDL suspends X11's own and never resumes it.
fn resume_on_x11(window: &Window) {
    type SuspendScreenSaverFn = unsafe extern "C" fn(display: *mut c_void, suspend: c_int);
    // SAFETY: `X11WindowInfo` has the size and layout that SDL fills in, and all zeros is valid.
    // The function has this signature in every libXss, which SDL keeps loaded.
    unsafe {
        let mut info: X11WindowInfo = std::mem::zeroed();
        sys::SDL_GetVersion(&mut info.version);
        let xss_library = sys::SDL_LoadObject(c"libXss.so.1".as_ptr());
        if xss_library.is_null() {
            return;
        }
        let suspend_symbol = sys::SDL_LoadFunction(xss_library, c"XScreenSaverSuspend".as_ptr());
        if let Some(suspend) =
            std::mem::transmute::<*mut c_void, Option<SuspendScreenSaverFn>>(suspend_symbol)
            && sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast())
                == sys::SDL_bool::SDL_TRUE
        {
            suspend(info.display, 0);
        }
        sys::SDL_UnloadObject(xss_library);
    }
}
