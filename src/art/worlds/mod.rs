//! The five worlds: each has a name, a colour, a tune, a border and scenery with a few moving
//! things in it.

mod animator;
mod bay;
mod canvas;
mod city;
mod forest;
mod keep;
mod noise;
mod peaks;
mod world;

pub use canvas::BORDER;
pub use world::World;

pub static WORLDS: [World; 5] = [bay::WORLD, forest::WORLD, peaks::WORLD, city::WORLD, keep::WORLD];

impl World {
    /// The world at `index`, wrapping around after the last world.
    pub fn at(index: usize) -> &'static Self {
        &WORLDS[index % WORLDS.len()]
    }
}
