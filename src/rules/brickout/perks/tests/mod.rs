//! Tests of the perks' effects, of builds, and of what the cards say.

mod builds;
mod effects;
mod scene;
