//! Brickout: a retro arcade. `docs/design.md` is the map of this code.

mod audio;
mod formats;
mod gfx;
mod rules;
#[cfg(test)]
mod testing;

fn main() {}
