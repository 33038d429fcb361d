//! End-to-end tests that run the executable as players and their scripts do.

mod commands;
mod desktop;
mod display;
mod editor;
mod home;
mod interruptions;
mod layers;
mod levels;
mod players;
mod released;
mod screenshot;
mod simulate;
mod terminal;
mod tower;
mod window;
