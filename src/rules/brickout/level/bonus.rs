//! The table of bonuses, which drives the level format, the effects, the icons and the help.

use serde::{Deserialize, Serialize};

use super::Symbol;
use crate::i18n::{Message, Phrase, msg};
use crate::rules::brickout::{Bounds, Vec2};
use BonusKind::{Bad, Good, Unknown};
use Effect::{
    Ball, Collect, EndAll, Exclusive, Extend, Lasts, Life, Paddle, Points, Random, Restarts,
};
use Family::{Balls, Magnets, Speeds};

/// Whether a bonus helps or harms the player who catches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BonusKind {
    Good,
    Bad,
    Unknown,
}

/// A group of effects of which only one runs at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Balls,
    Speeds,
    Magnets,
}

/// What catching a bonus does. A lasting effect starts a timer, which the rules check with
/// `Round::has`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Points(u32),
    /// Changes the paddle's width by this number of steps.
    Paddle(i32),
    Life,
    Ball,
    /// Runs for this many seconds, added to any time that the effect has left.
    Lasts(u32),
    /// Runs like `Lasts`, and also ends the other effects of the same family.
    Exclusive(u32, Family),
    /// Runs for this many seconds, replacing any time that the effect has left.
    Restarts(u32),
    /// Adds this many seconds to every running effect except Freeze.
    Extend(u32),
    EndAll,
    /// Catches every falling good bonus twice, and removes the other falling bonuses.
    Collect,
    Random,
}

/// A bonus's row in the table.
#[derive(Debug)]
pub struct BonusRow {
    symbol: char,
    pub kind: BonusKind,
    pub effect: Effect,
    pub name: Phrase,
    pub about: Phrase,
}

macro_rules! bonuses {
    ($($bonus:ident $symbol:literal $kind:ident $effect:expr, $name:expr, $about:expr;)*) => {
        /// A kind of bonus that a destroyed brick can drop.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Bonus { $($bonus),* }

        impl Bonus {
            pub const ALL: &[Self] = &[$(Self::$bonus),*];
        }

        static ROWS: &[BonusRow] = &[
            $(BonusRow {
                symbol: $symbol, kind: $kind, effect: $effect, name: $name, about: $about
            }),*
        ];
    };
}

bonuses! {
    Points200 '0' Good Points(200),
        Phrase::untranslated("200"), msg!("Points");
    Points500 '1' Good Points(500),
        Phrase::untranslated("500"), msg!("Points");
    Points1000 '2' Good Points(1000),
        Phrase::untranslated("1000"), msg!("Points");
    Points2000 '3' Good Points(2000),
        Phrase::untranslated("2000"), msg!("Points");
    Points5000 '4' Good Points(5000),
        Phrase::untranslated("5000"), msg!("Points");
    Points10000 '5' Good Points(10_000),
        Phrase::untranslated("10000"), msg!("Points");
    GoldRush 'g' Good Lasts(20),
        msg!("bonus" => "Gold rush"), msg!("All bricks drop points");
    Wide '+' Good Paddle(1),
        msg!("bonus" => "Wide"), msg!("The paddle grows a step");
    ExtraLife 'l' Good Life,
        msg!("bonus" => "Extra life"), msg!("One more life");
    ExtraBall 'b' Good Ball,
        msg!("bonus" => "Extra ball"), msg!("One more ball in play");
    Sticky 's' Good Lasts(20),
        msg!("bonus" => "Sticky"), msg!("The paddle holds balls");
    Laser 'p' Good Lasts(5),
        msg!("bonus" => "Laser"), msg!("The paddle shoots");
    Energy 'm' Good Exclusive(5, Balls),
        msg!("bonus" => "Energy"), msg!("Cuts all but steel");
    Explosive '*' Good Exclusive(10, Balls),
        msg!("bonus" => "Fireball"), msg!("Hits blast neighbours");
    Floor 'w' Good Lasts(10),
        msg!("bonus" => "Safety net"), msg!("A floor keeps balls in");
    Slow '<' Good Exclusive(20, Speeds),
        msg!("bonus" => "Slow"), msg!("Balls at their slowest");
    Magnet '}' Good Exclusive(20, Magnets),
        msg!("bonus" => "Magnet"), msg!("Draws good bonuses in");
    MoreTime '&' Good Extend(7),
        msg!("bonus" => "More time"), msg!("Effects run longer");
    Joker 'j' Good Collect,
        msg!("bonus" => "Joker"), msg!("Collects good bonuses twice");
    Mystery '?' Unknown Random,
        msg!("bonus" => "Mystery"), msg!("Any other, good or bad");
    Narrow '-' Bad Paddle(-1),
        msg!("bonus" => "Narrow"), msg!("The paddle shrinks a step");
    Freeze 'f' Bad Restarts(1),
        msg!("bonus" => "Freeze"), msg!("The paddle cannot move");
    Fast '>' Bad Exclusive(20, Speeds),
        msg!("bonus" => "Fast"), msg!("Balls at top speed");
    Darkness 'd' Bad Lasts(20),
        msg!("bonus" => "Darkness"), msg!("The lights go out");
    Ghost '~' Bad Lasts(20),
        msg!("bonus" => "Ghost"), msg!("Keep moving, or vanish");
    Chaos 'c' Bad Lasts(10),
        msg!("bonus" => "Chaos"), msg!("Balls bounce at random");
    Weak 'W' Bad Exclusive(10, Balls),
        msg!("bonus" => "Weak"), msg!("Two hits in five fail");
    Jinx '{' Bad Exclusive(20, Magnets),
        msg!("bonus" => "Jinx"), msg!("Draws bad bonuses in");
    Cancel '!' Bad EndAll,
        msg!("bonus" => "Cancel"), msg!("Ends every effect");
}

impl Bonus {
    pub fn row(self) -> &'static BonusRow {
        &ROWS[self as usize]
    }

    /// The duration of this bonus's effect, or `None` if the effect is instant.
    pub fn seconds(self) -> Option<u32> {
        match self.row().effect {
            Lasts(seconds) | Exclusive(seconds, _) | Restarts(seconds) => Some(seconds),
            _ => None,
        }
    }

    pub fn name(self) -> Message {
        match self.row().effect {
            Points(points) => points.into(),
            _ => self.row().name.into(),
        }
    }

    pub fn is_points(self) -> bool {
        matches!(self.row().effect, Points(_))
    }

    /// Whether another bonus can add to this one's time.
    pub fn can_be_extended(self) -> bool {
        !matches!(self.row().effect, Restarts(_))
    }

    /// Whether catching this bonus ends the timer of the `running` bonus.
    pub fn replaces(self, running: Self) -> bool {
        match (self.row().effect, running.row().effect) {
            (Exclusive(_, ours), Exclusive(_, theirs)) => ours == theirs && self != running,
            (Restarts(_), _) => self == running,
            _ => false,
        }
    }
}

impl Symbol for Bonus {
    fn symbol(self) -> char {
        self.row().symbol
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|bonus| bonus.symbol() == symbol)
    }
}

/// A bonus that is falling towards the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Falling {
    pub bonus: Bonus,
    pub centre: Vec2,
}

impl Falling {
    /// The speed at which a bonus falls, in px/ms.
    pub const SPEED: f64 = 0.12;
    pub const WIDTH: f64 = 25.0;
    pub const HEIGHT: f64 = 13.0;

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, Self::WIDTH, Self::HEIGHT)
    }
}
