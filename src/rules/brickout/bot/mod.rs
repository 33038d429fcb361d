//! The bots, which see what a person sees and send the same commands.

pub(super) mod hand;
mod round_bot;
mod skill;

pub use round_bot::Bot;
pub use skill::Skill;
