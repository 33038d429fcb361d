//! A level's extras: all that it has beyond the LBreakout format, as lines of text.
//!
//! LBreakoutHD stops reading at the first line between levels that it does not know, so the extras
//! of all levels stand after the last one, each under a heading that names its level.

mod blocks;
mod form;
mod from_level;
mod to_level;

pub use blocks::{Block, Heading, apply_blocks, write_blocks};
pub use form::{ExtraLine, is_note};
pub use from_level::lines_of;
pub use to_level::apply_line;
