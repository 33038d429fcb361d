//! Tests of the whole app without a window: screen transitions and saved files.

mod access;
mod arcade;
mod bosses;
mod continuing;
mod editing;
mod editing_parts;
mod failures;
mod files;
mod flow;
pub mod harness;
mod history;
mod identity;
mod lightness;
mod look;
pub mod players;
mod random_walk;
mod records;
mod replay;
mod rivals;
mod screens;
mod sharing;
mod starting;
mod strikeout;
mod timing;
mod tower;
mod tower_choices;
mod two_windows;
