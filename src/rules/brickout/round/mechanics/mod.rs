//! The worlds' mechanics, each in a file of its own. `fixtures` finds what a ball has met, and
//! calls the others.

mod bumpers;
mod cannons;
mod fireflies;
mod fixtures;
mod gates;
mod ice;
mod portals;
