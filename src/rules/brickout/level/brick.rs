//! The kinds of brick, and what a hit makes of each.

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

/// A brick as it is now. A number is the hits that it still takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Plain(Hue),
    Hard(u8),
    /// Unseen until the first hit, after which it is `Hard(3)`.
    Hidden,
    Healing(u8),
    /// Destroys its neighbours soon after it goes.
    Bomb,
    /// Fills the empty slots around it when it goes.
    Seed,
    /// Only an energy ball destroys it.
    Stone,
    /// A stone that reflects at a random angle.
    Bumper,
    Steel,
}

const MAX_HITS: u8 = 3;

impl Brick {
    /// Every kind with its character.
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
        ('@', Self::Bumper),
        ('E', Self::Steel),
    ];

    /// Whether it must be destroyed to clear the level. Only such bricks are damaged by a plain hit.
    pub fn is_required(self) -> bool {
        !matches!(self, Self::Stone | Self::Bumper | Self::Steel)
    }

    /// The points for destroying it as it is now.
    pub fn points(self) -> u32 {
        match self {
            Self::Plain(_) => 100,
            Self::Hard(hits) => 100 * u32::from(hits),
            Self::Hidden => 400,
            Self::Healing(hits) => 200 * u32::from(hits),
            Self::Bomb | Self::Seed => 200,
            Self::Stone | Self::Bumper => 1000,
            Self::Steel => 0,
        }
    }

    /// What is left of it after one plain hit.
    pub fn after_hit(self) -> Option<Self> {
        match self {
            Self::Hidden => Some(Self::Hard(MAX_HITS)),
            Self::Hard(hits @ 2..) => Some(Self::Hard(hits - 1)),
            Self::Healing(hits @ 2..) => Some(Self::Healing(hits - 1)),
            Self::Stone | Self::Bumper | Self::Steel => Some(self),
            _ => None,
        }
    }

    /// What it will become if it is left alone, if it changes at all.
    pub fn healed(self) -> Option<Self> {
        match self {
            Self::Healing(hits @ ..MAX_HITS) => Some(Self::Healing(hits + 1)),
            _ => None,
        }
    }
}

impl Symbol for Brick {
    fn symbol(self) -> char {
        Self::ALL.iter().find(|(_, brick)| *brick == self).map_or('?', |(symbol, _)| *symbol)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        // Old sets have these capitals, for bricks that had grown.
        let symbol = if matches!(symbol, 'F'..='K') { symbol.to_ascii_lowercase() } else { symbol };
        Self::ALL.iter().find(|(known, _)| *known == symbol).map(|(_, brick)| *brick)
    }
}
