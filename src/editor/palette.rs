//! What the editor can have in hand, and how each is named and pictured.

use crate::art::legend::LegendItem;
use crate::art::{boss_art, fixture_art, level_art};
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{msg, tr};
use crate::rules::brickout::editing::{Brush, PartKind};
use crate::rules::brickout::level::{Bonus, Boss, Brick, Hue, Mechanic};
use crate::ui::Theme;

/// An item of the palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swatch {
    Brush(Brush),
    Part(PartKind),
}

/// A section of the palette.
pub struct Section {
    pub heading: &'static str,
    pub swatches: Vec<Swatch>,
    pub columns: usize,
    pub row_height: i32,
}

pub fn sections() -> [Section; 3] {
    let bricks = Brick::ALL.map(|(_, brick)| Swatch::Brush(Brush::Brick(brick))).into();
    let bonuses = Bonus::ALL.iter().map(|&bonus| Swatch::Brush(Brush::Bonus(bonus))).collect();
    let parts = PartKind::all().map(Swatch::Part).collect();
    [
        Section { heading: tr!("Bricks"), swatches: bricks, columns: 7, row_height: 20 },
        Section { heading: tr!("Bonuses"), swatches: bonuses, columns: 7, row_height: 20 },
        Section { heading: tr!("Mechanics"), swatches: parts, columns: 4, row_height: 34 },
    ]
}

impl Swatch {
    pub fn name_and_description(self) -> (&'static str, String) {
        let (name, description) = match self {
            Self::Brush(Brush::Brick(brick)) => LegendItem::Brick(brick).name_and_description(),
            Self::Brush(Brush::Bonus(bonus)) => {
                let (name, description) = LegendItem::Bonus(bonus).name_and_description();
                let Some(seconds) = bonus.seconds() else {
                    return (name.translated(), description.translated().into());
                };
                return (
                    name.translated(),
                    tr!("{effect}, {seconds} s", effect = description, seconds),
                );
            }
            Self::Part(PartKind::Fixture(Mechanic::Fireflies)) => {
                (msg!("mechanic" => "Nest"), msg!("Its fireflies carry a bonus"))
            }
            Self::Part(PartKind::Fixture(Mechanic::Ice)) => {
                (msg!("mechanic" => "Anchor"), msg!("Joined bricks hang from it as ice"))
            }
            Self::Part(PartKind::Fixture(Mechanic::Gates)) => {
                (msg!("mechanic" => "Gate"), msg!("Steel, until its switch is hit"))
            }
            Self::Part(PartKind::Fixture(mechanic)) => {
                LegendItem::Mechanic(mechanic).name_and_description()
            }
            Self::Part(PartKind::Group) => {
                (msg!("mechanic" => "Motion"), msg!("What is in its frame moves"))
            }
            Self::Part(PartKind::Boss) => (msg!("Boss"), msg!("The level's bricks are its armour")),
        };
        (name.translated(), description.translated().into())
    }

    /// Draws the swatch's picture in the middle of `area`.
    pub fn draw(self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let cell = area.centred(28, 14);
        match self {
            // A hidden brick gets an outline, as the author must see it.
            Self::Brush(Brush::Brick(Brick::Hidden)) => {
                frame.outline(cell.inset(1, 1), theme.dim);
                Font::LABEL.centre(frame, cell, theme.dim, "4");
            }
            Self::Brush(Brush::Brick(brick)) => level_art::brick(frame, cell, brick, theme),
            Self::Brush(Brush::Bonus(bonus)) => {
                level_art::bonus(frame, cell.centre(), bonus, theme)
            }
            Self::Part(PartKind::Fixture(mechanic)) => {
                fixture_art::picture(frame, area.centre(), mechanic)
            }
            Self::Part(PartKind::Group) => {
                level_art::brick(frame, cell.moved(0, -6), Brick::Plain(Hue::Blue), theme);
                Font::LABEL.centre(frame, cell.moved(0, 9), theme.accent, "◀ ▶");
            }
            Self::Part(PartKind::Boss) => boss_art::portrait(frame, cell, Boss::King),
        }
    }
}

/// The mouse gesture that places a part of this kind, and what it does.
pub fn placing_hint(kind: PartKind) -> (&'static str, &'static str) {
    match kind {
        PartKind::Fixture(Mechanic::Portals) => {
            (tr!("input" => "Click"), tr!("each of the two ends"))
        }
        PartKind::Fixture(Mechanic::Gates) => {
            (tr!("input" => "Drag"), tr!("over the gate's cells"))
        }
        PartKind::Fixture(Mechanic::Ice) => (tr!("input" => "Click"), tr!("a brick")),
        PartKind::Fixture(_) | PartKind::Boss => (tr!("input" => "Click"), tr!("place")),
        PartKind::Group => (tr!("input" => "Drag"), tr!("a frame around what should move")),
    }
}
