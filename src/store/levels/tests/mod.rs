//! Tests of the level format, and of the campaign that is written in it.

mod campaign;
mod codes;
mod extras;
mod plain;
