//! Draws a legend line: a brick, a bonus or a mechanic with its name and description.

use super::{fixture_art, level_art};
use crate::gfx::{Font, Frame, Rect};
use crate::rules::brickout::level::{Bonus, Brick, GRID, Hue, Mechanic};
use crate::ui::{GAP, Theme};

const LEGEND_PICTURE_WIDTH: i32 = 28;
const LEGEND_NAME_WIDTH: i32 = 84;
/// The width that a legend line needs to show its text in full, in pixels.
pub const WIDTH: i32 = 306;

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

    pub fn name_and_description(self) -> (&'static str, &'static str) {
        match self {
            Self::Bonus(bonus) if bonus.is_points() => ("Points", "From 200 to 10,000"),
            Self::Bonus(bonus) => (bonus.row().name, bonus.row().about),
            Self::Brick(Brick::Plain(_)) => ("Plain", "One hit, in any colour"),
            Self::Brick(Brick::Hard(_)) => ("Hard", "A hit for each stud"),
            Self::Brick(Brick::Hidden) => ("Hidden", "Unseen at first; four hits"),
            Self::Brick(Brick::Healing(_)) => ("Healing", "Regains a hit every 4 s"),
            Self::Brick(Brick::Bomb) => ("Bomb", "Destroys its neighbours"),
            Self::Brick(Brick::Seed) => ("Seed", "Bricks grow around it"),
            Self::Brick(Brick::Stone) => ("Stone", "Only an energy ball breaks it"),
            Self::Brick(Brick::Scatter) => ("Scatter", "A stone that bounces wildly"),
            Self::Brick(Brick::Steel) => ("Steel", "Never breaks; just leave it"),
            Self::Mechanic(Mechanic::Bumpers) => ("Bumper", "Its kick cuts through 3 bricks"),
            Self::Mechanic(Mechanic::Fireflies) => ("Firefly", "Hit it, and its bonus falls"),
            Self::Mechanic(Mechanic::Ice) => ("Ice", "Falls if cut from its anchor"),
            Self::Mechanic(Mechanic::Portals) => ("Portals", "In at one, out of the other"),
            Self::Mechanic(Mechanic::Gates) => ("Switch", "Opens the gate of its colour"),
            Self::Mechanic(Mechanic::Cannons) => ("Cannon", "Fires at you until you hit it"),
        }
    }

    /// The least height of a line that shows this item.
    pub fn height(self) -> i32 {
        if matches!(self, Self::Mechanic(_)) { 32 } else { 16 }
    }

    pub fn draw(self, frame: &mut Frame, mut line: Rect, theme: &Theme) {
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
                let duration_text = bonus.seconds().map(|seconds| format!("{seconds} s"));
                Font::BODY.right(frame, line, theme.dim, &duration_text.unwrap_or_default());
            }
        }
        line.cut_left(GAP);
        let (name, description) = self.name_and_description();
        Font::LABEL.left(frame, line.cut_left(LEGEND_NAME_WIDTH), name_color, name);
        Font::BODY.left(frame, line, theme.text, description);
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
