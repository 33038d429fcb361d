//! Says what to install when SDL2 is missing, before the linker fails less helpfully.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let uses_system_sdl = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux");
    if uses_system_sdl && pkg_config::probe_library("sdl2").is_err() && !linker_finds_sdl() {
        for line in [
            "SDL2 is not installed. Run scripts/play, or install it yourself:",
            "  Debian, Ubuntu:  sudo apt-get install libsdl2-dev",
            "  Fedora:          sudo dnf install SDL2-devel",
            "  Arch:            sudo pacman -S sdl2-compat",
        ] {
            println!("cargo::error={line}");
        }
    }
}

/// Covers a machine that has the library but no pkg-config.
fn linker_finds_sdl() -> bool {
    Command::new("cc")
        .arg("-print-file-name=libSDL2.so")
        .output()
        .is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_absolute())
}
