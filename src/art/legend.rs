//! Draws a legend line: a brick, a bonus or a mechanic with its name and description.

use super::{fixture_art, level_art};
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::{Phrase, msg, tr};
use crate::rules::brickout::level::{Bonus, Brick, GRID, Hue, Mechanic};
use crate::ui::{GAP, Theme};

const LEGEND_PICTURE_WIDTH: i32 = 28;

/// A brick, a bonus or a mechanic that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegendItem {
    Brick(Brick),
    Bonus(Bonus),
    Mechanic(Mechanic),
}

impl LegendItem {
    /// The legend item for a brick. All bricks of one kind share an item.
    pub fn of_brick(brick: Brick) -> Self {
        Self::Brick(match brick {
            Brick::Plain(_) => Brick::Plain(Hue::Red),
            Brick::Hard(_) => Brick::Hard(3),
            Brick::Healing(_) => Brick::Healing(3),
            other => other,
        })
    }

    /// The legend item for a bonus. All points bonuses share an item.
    pub fn of_bonus(bonus: Bonus) -> Self {
        Self::Bonus(if bonus.is_points() { Bonus::Points1000 } else { bonus })
    }

    pub fn name_and_description(self) -> (Phrase, Phrase) {
        match self {
            Self::Bonus(bonus) if bonus.is_points() => (msg!("Points"), msg!("From 200 to 10,000")),
            Self::Bonus(bonus) => (bonus.row().name, bonus.row().about),
            Self::Brick(Brick::Plain(_)) => {
                (msg!("brick" => "Plain"), msg!("One hit, in any colour"))
            }
            Self::Brick(Brick::Hard(_)) => (msg!("brick" => "Hard"), msg!("A hit for each stud")),
            Self::Brick(Brick::Hidden) => {
                (msg!("brick" => "Hidden"), msg!("Unseen at first; four hits"))
            }
            Self::Brick(Brick::Healing(_)) => {
                (msg!("brick" => "Healing"), msg!("Regains a hit every 4 s"))
            }
            Self::Brick(Brick::Bomb) => (msg!("brick" => "Bomb"), msg!("Destroys its neighbours")),
            Self::Brick(Brick::Seed) => (msg!("brick" => "Seed"), msg!("Bricks grow around it")),
            Self::Brick(Brick::Stone) => {
                (msg!("brick" => "Stone"), msg!("Only an energy ball breaks it"))
            }
            Self::Brick(Brick::Scatter) => {
                (msg!("brick" => "Scatter"), msg!("A stone that bounces wildly"))
            }
            Self::Brick(Brick::Steel) => {
                (msg!("brick" => "Steel"), msg!("Never breaks; just leave it"))
            }
            Self::Mechanic(Mechanic::Bumpers) => {
                (msg!("mechanic" => "Bumper"), msg!("Its kick cuts through 3 bricks"))
            }
            Self::Mechanic(Mechanic::Fireflies) => {
                (msg!("mechanic" => "Firefly"), msg!("Hit it, and its bonus falls"))
            }
            Self::Mechanic(Mechanic::Ice) => {
                (msg!("mechanic" => "Ice"), msg!("Falls if cut from its anchor"))
            }
            Self::Mechanic(Mechanic::Portals) => {
                (msg!("mechanic" => "Portals"), msg!("In at one, out of the other"))
            }
            Self::Mechanic(Mechanic::Gates) => {
                (msg!("mechanic" => "Switch"), msg!("Opens the gate of its colour"))
            }
            Self::Mechanic(Mechanic::Cannons) => {
                (msg!("mechanic" => "Cannon"), msg!("Fires at you until you hit it"))
            }
        }
    }

    /// The least height of a line that shows this item.
    pub fn height(self) -> i32 {
        if matches!(self, Self::Mechanic(_)) { 32 } else { 16 }
    }

    /// How long the item's effect lasts, such as "20 s", or nothing if it is not a timed bonus.
    fn duration_text(self) -> String {
        let Self::Bonus(bonus) = self else { return String::new() };
        bonus.seconds().map(|seconds| tr!("{seconds} s", seconds)).unwrap_or_default()
    }

    fn draw(self, frame: &mut Frame, mut line: Rect, name_width: i32, theme: &Theme) {
        let picture_area = line
            .cut_left(LEGEND_PICTURE_WIDTH)
            .centred(LEGEND_PICTURE_WIDTH, GRID.row_height as i32);
        let mut name_color = theme.accent;
        match self {
            Self::Brick(brick) => level_art::brick(frame, picture_area, brick, theme),
            Self::Mechanic(mechanic) => {
                fixture_art::picture(frame, picture_area.centre(), mechanic)
            }
            Self::Bonus(bonus) => {
                level_art::bonus(frame, picture_area.centre(), bonus, theme);
                name_color = theme.legible(level_art::bonus_color(bonus, theme));
            }
        }
        line.cut_left(GAP);
        let (name, description) = self.name_and_description();
        Font::LABEL.left(frame, line.cut_left(name_width), name_color, name.translated());
        Font::BODY.take_right(frame, &mut line, 0, theme.dim, &self.duration_text());
        Font::BODY.left(frame, line, theme.text, description.translated());
    }
}

/// Draws a line of `line_height` for each item, in columns that are as wide as their text.
pub fn draw(frame: &mut Frame, area: Rect, items: &[LegendItem], line_height: i32, theme: &Theme) {
    let names = items.iter().map(|item| item.name_and_description().0.translated());
    let name_width = Font::LABEL.widest(names) + GAP;
    let texts = items.iter().map(|item| {
        format!("{} {}", item.name_and_description().1.translated(), item.duration_text())
    });
    let width = LEGEND_PICTURE_WIDTH + GAP + name_width + Font::BODY.widest(texts);
    let mut free_area = area.centred(width, area.height);
    for item in items {
        item.draw(frame, free_area.cut_top(line_height), name_width, theme);
    }
}

/// Removes duplicate items, keeping the order of first appearance.
pub fn distinct(items: impl IntoIterator<Item = LegendItem>) -> Vec<LegendItem> {
    let mut unique_items = Vec::new();
    for item in items {
        if !unique_items.contains(&item) {
            unique_items.push(item);
        }
    }
    unique_items
}
