//! Brickout: a retro arcade. `docs/design.md` is the map of this code.

#![warn(
    clippy::expect_used,
    clippy::panic,
    clippy::print_stderr,
    clippy::print_stdout,
    clippy::undocumented_unsafe_blocks,
    clippy::unwrap_used
)]

mod app;
mod art;
mod audio;
mod cli;
mod editor;
mod gfx;
mod i18n;
mod input;
mod menus;
mod modes;
mod platform;
mod playfield;
mod rules;
mod store;
#[cfg(test)]
mod testing;
mod ui;
mod words;

fn main() -> std::process::ExitCode {
    cli::run()
}
