//! Brickout: a retro arcade. `docs/design.md` is the map of this code.

#![warn(
    clippy::expect_used,
    clippy::panic,
    clippy::print_stderr,
    clippy::print_stdout,
    clippy::unwrap_used
)]

mod app;
mod audio;
mod cli;
mod formats;
mod gfx;
mod input;
mod platform;
mod rules;
mod screens;
mod store;
#[cfg(test)]
mod testing;

fn main() -> std::process::ExitCode {
    cli::run()
}
