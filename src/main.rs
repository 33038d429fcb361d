//! Brickout: a retro arcade. `docs/design.md` is the map of this code.

mod rules;
#[cfg(test)]
mod testing;

fn main() {}
