//! The line of text in which a result is passed to a friend:
//!
//! `Brickout Tower 2026-12-25: 74,300 ◔× by Ann (rules 1: 19000 74300)`
//!
//! Lines from earlier releases end after the marks. A tower that is not a daily is named as
//! `seed 4711, tier 1, Ace`, and `, practice` may follow either form.

mod form;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::read_all;
pub use write::write;
