//! Compresses the translations, looks for SDL2 on Linux, and gives the Windows executable its
//! icon, version and manifest.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    compress_translations()?;
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") if env::var_os("CARGO_FEATURE_BUNDLED").is_none() => require_sdl(),
        Ok("windows") => add_resources()?,
        _ => {}
    }
    Ok(())
}

/// Writes `locales.rs`, which lists each `assets/locales/CODE.po` with its compressed text.
fn compress_translations() -> io::Result<()> {
    const FOLDER: &str = "assets/locales";
    const COMPRESSION_LEVEL: u8 = 6;
    println!("cargo::rerun-if-changed={FOLDER}");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let mut rows = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let file_name = entry?.file_name().to_string_lossy().into_owned();
        let Some(code) = file_name.strip_suffix(".po") else { continue };
        let text = fs::read(Path::new(FOLDER).join(&file_name))?;
        let compressed = miniz_oxide::deflate::compress_to_vec(&text, COMPRESSION_LEVEL);
        fs::write(out_dir.join(code), compressed)?;
        rows.push(format!("({code:?}, include_bytes!({code:?}))"));
    }
    rows.sort();
    fs::write(out_dir.join("locales.rs"), format!("&[{}]", rows.join(", ")))
}

fn add_resources() -> io::Result<()> {
    let (icon, manifest) = ("assets/icon.ico", "assets/packaging/brickout.manifest");
    println!("cargo::rerun-if-changed={icon}\ncargo::rerun-if-changed={manifest}");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(icon).set_manifest_file(manifest);
    resources.set("ProductName", "Brickout").set("FileDescription", "Brickout").compile()
}

/// Says what to install, before the linker fails less helpfully.
fn require_sdl() {
    if pkg_config::probe_library("sdl2").is_err() && !linker_finds_sdl() {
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
