//! The kinds of brick, and how a hit changes each kind.

use super::Symbol;

/// The colours with which levels draw pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Orange,
    Green,
    Blue,
    Yellow,
    Purple,
    Light,
    Dark,
}

/// A brick's current state. The number in `Hard` and `Healing` is the hits needed to destroy it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Plain(Hue),
    Hard(u8),
    /// A brick that is invisible until the first hit, which turns it into `Hard(3)`.
    Hidden,
    Healing(u8),
    /// A brick that destroys its neighbours shortly after it is destroyed.
    Bomb,
    /// A brick that fills the empty slots around it when it is destroyed.
    Seed,
    /// A brick that ordinary hits do not damage, but an energy ball destroys.
    Stone,
    /// A stone that reflects at a random angle.
    Scatter,
    Steel,
}

const MAX_HITS_PER_BRICK: u8 = 3;

impl Brick {
    /// Every kind of brick, with its character in a level file.
    pub const ALL: [(char, Self); 20] = [
        ('d', Self::Plain(Hue::Red)),
        ('e', Self::Plain(Hue::Orange)),
        ('f', Self::Plain(Hue::Green)),
        ('g', Self::Plain(Hue::Blue)),
        ('h', Self::Plain(Hue::Yellow)),
        ('i', Self::Plain(Hue::Purple)),
        ('j', Self::Plain(Hue::Light)),
        ('k', Self::Plain(Hue::Dark)),
        ('a', Self::Hard(1)),
        ('b', Self::Hard(2)),
        ('c', Self::Hard(3)),
        ('v', Self::Hidden),
        ('x', Self::Healing(1)),
        ('y', Self::Healing(2)),
        ('z', Self::Healing(3)),
        ('*', Self::Bomb),
        ('!', Self::Seed),
        ('#', Self::Stone),
        ('@', Self::Scatter),
        ('E', Self::Steel),
    ];

    /// Whether this brick must be destroyed to clear the level. Ordinary hits damage only these.
    pub fn is_required(self) -> bool {
        !matches!(self, Self::Stone | Self::Scatter | Self::Steel)
    }

    /// The points for destroying this brick in its current state.
    pub fn points(self) -> u32 {
        match self {
            Self::Plain(_) => 100,
            Self::Hard(hits) => 100 * u32::from(hits),
            Self::Hidden => 400,
            Self::Healing(hits) => 200 * u32::from(hits),
            Self::Bomb | Self::Seed => 200,
            Self::Stone | Self::Scatter => 1000,
            Self::Steel => 0,
        }
    }

    /// The brick that remains after one ordinary hit, or `None` if the hit destroys it.
    pub fn after_hit(self) -> Option<Self> {
        match self {
            Self::Hidden => Some(Self::Hard(MAX_HITS_PER_BRICK)),
            Self::Hard(hits @ 2..) => Some(Self::Hard(hits - 1)),
            Self::Healing(hits @ 2..) => Some(Self::Healing(hits - 1)),
            Self::Stone | Self::Scatter | Self::Steel => Some(self),
            _ => None,
        }
    }

    /// The brick after it regains one hit, or `None` if it cannot heal.
    pub fn healed(self) -> Option<Self> {
        match self {
            Self::Healing(hits @ ..MAX_HITS_PER_BRICK) => Some(Self::Healing(hits + 1)),
            _ => None,
        }
    }
}

impl Symbol for Brick {
    fn symbol(self) -> char {
        Self::ALL.iter().find(|(_, brick)| *brick == self).map_or('?', |(symbol, _)| *symbol)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        // Old level sets use these capital letters for bricks that grew during play.
        let symbol = if matches!(symbol, 'F'..='K') { symbol.to_ascii_lowercase() } else { symbol };
        Self::ALL.iter().find(|(known, _)| *known == symbol).map(|(_, brick)| *brick)
    }
}
