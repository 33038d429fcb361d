//! Colours and their names.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::{Phrase, msg};

/// An opaque colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub u32);

impl Color {
    pub const WHITE: Self = Self(0xffffff);
    pub const BLACK: Self = Self(0x000000);
    pub const RED: Self = Self(0xf03848);
    pub const ORANGE: Self = Self(0xff8c28);
    pub const YELLOW: Self = Self(0xffd830);
    pub const GREEN: Self = Self(0x40d058);
    pub const CYAN: Self = Self(0x28d0f0);

    /// The named colours, in rainbow order.
    pub const NAMED: &[(Phrase, Self)] = &[
        (msg!("colour" => "white"), Self::WHITE),
        (msg!("colour" => "red"), Self::RED),
        (msg!("colour" => "orange"), Self::ORANGE),
        (msg!("colour" => "gold"), Self(0xf0b820)),
        (msg!("colour" => "yellow"), Self::YELLOW),
        (msg!("colour" => "lime"), Self(0xa0f030)),
        (msg!("colour" => "green"), Self::GREEN),
        (msg!("colour" => "teal"), Self(0x109890)),
        (msg!("colour" => "cyan"), Self::CYAN),
        (msg!("colour" => "blue"), Self(0x3060f8)),
        (msg!("colour" => "violet"), Self(0xb888f8)),
        (msg!("colour" => "purple"), Self(0x9040e0)),
        (msg!("colour" => "magenta"), Self(0xf038d8)),
        (msg!("colour" => "pink"), Self(0xff90c0)),
        (msg!("colour" => "brown"), Self(0x985828)),
        (msg!("colour" => "olive"), Self(0x788018)),
        (msg!("colour" => "maroon"), Self(0x701020)),
        (msg!("colour" => "navy"), Self(0x101c68)),
        (msg!("colour" => "black"), Self::BLACK),
        (msg!("colour" => "grey"), Self(0x808080)),
        (msg!("colour" => "silver"), Self(0xc0c0c0)),
    ];

    pub fn name(self) -> Option<Phrase> {
        Self::NAMED.iter().find(|(_, color)| *color == self).map(|&(name, _)| name)
    }

    pub fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Reads a name, `#rgb` or `#rrggbb`, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase().replace("gray", "grey");
        let Some(digits) = text.strip_prefix('#') else {
            return Self::NAMED
                .iter()
                .find(|(name, _)| name.english() == text)
                .map(|&(_, color)| color);
        };
        let digits: Vec<u32> =
            digits.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        match digits.len() {
            3 => Some(Self(digits.iter().fold(0, |sum, digit| (sum << 8) | (digit * 0x11)))),
            6 => Some(Self(digits.iter().fold(0, |sum, digit| (sum << 4) | digit))),
            _ => None,
        }
    }

    /// The colour `fraction` of the way from this one to `other`.
    pub fn mix(self, other: Self, fraction: f32) -> Self {
        self.mix_256ths(other, Self::in_256ths(fraction))
    }

    pub fn in_256ths(fraction: f32) -> u32 {
        (fraction.clamp(0.0, 1.0) * 256.0) as u32
    }

    /// A faster `mix` whose fraction is in 256ths. Red and blue share one multiplication.
    pub fn mix_256ths(self, other: Self, fraction: u32) -> Self {
        let mix_channels = |mask: u32| {
            (((self.0 & mask) * (256 - fraction) + (other.0 & mask) * fraction) >> 8) & mask
        };
        Self(mix_channels(0xff00ff) | mix_channels(0x00ff00))
    }

    /// Multiplies each channel by the same channel of `filter`.
    pub fn times(self, filter: Self) -> Self {
        let (own_channels, filter) = (self.channels(), filter.channels());
        Self::from_channels(
            [0, 1, 2].map(|it| (u16::from(own_channels[it]) * u16::from(filter[it]) / 255) as u8),
        )
    }

    pub fn lighter(self, fraction: f32) -> Self {
        self.mix(Self::WHITE, fraction)
    }

    pub fn darker(self, fraction: f32) -> Self {
        self.mix(Self::BLACK, fraction)
    }

    /// The perceived brightness, from 0 to 255.
    pub fn brightness(self) -> u32 {
        let [red, green, blue] = self.channels().map(u32::from);
        (3 * red + 6 * green + blue) / 10
    }

    pub fn is_light(self) -> bool {
        self.brightness() > 120
    }

    /// Whether a small shape of this colour would be hard to see against `other`.
    pub fn blends_into(self, other: Self) -> bool {
        self.channels().into_iter().zip(other.channels()).all(|(a, b)| a.abs_diff(b) < 32)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => out.write_str(name.english()),
            None => write!(out, "#{:06x}", self.0),
        }
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("{text} is not a colour"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_hex_are_read_in_any_case() {
        let parsed_colors =
            ["Red", "#F80", "#12aBcD", "GRAY", "#12", "#+12345", "reddish"].map(Color::parse);
        let expected_colors = [Color::RED, Color(0xff8800), Color(0x12abcd), Color(0x808080)];
        assert_eq!(parsed_colors[..4], expected_colors.map(Some));
        assert_eq!(parsed_colors[4..], [None; 3]);
    }

    #[test]
    fn mixing_runs_from_one_colour_to_the_other() {
        let mixed_colors =
            [0.0, 0.5, 1.0].map(|fraction| Color(0xff0020).mix(Color(0x00ff40), fraction));
        assert_eq!(mixed_colors, [Color(0xff0020), Color(0x7f7f30), Color(0x00ff40)]);
    }
}
