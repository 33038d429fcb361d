//! The purposes for which Tower draws random numbers. Each has its own stream of the seed, so that
//! how a stage is played cannot change the walls or the offers.

pub const ORDER: u32 = 0;
pub const WALL: u32 = 1;
/// The stream of a stage's first offer. Its later offers use the numbers that follow.
pub const FIRST_OFFER: u32 = 2;
