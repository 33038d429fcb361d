//! Puts the mechanic of its world into one of Tower's walls. The fixtures come down with the wall.

use crate::rules::Random;
use crate::rules::brickout::Vec2;
use crate::rules::brickout::level::{Bonus, Brick, COURT, Cells, Fixture, GRID, MAX_FIXTURES};

/// The mechanic of each world. Gates are left out, as a row of steel would hold a wall's bricks
/// back from the player while it comes down.
const MECHANICS: [AddFixtures; 5] = [bumpers, nests, anchors, portals, cannons];
/// How far below the wall's last row its first fixtures hang, in pixels.
const HEIGHT_BELOW_WALL: f64 = 56.0;
/// The bonuses that fireflies may carry.
const FIREFLY_BONUSES: [Bonus; 4] = [Bonus::ExtraBall, Bonus::Laser, Bonus::Explosive, Bonus::Wide];

/// Returns the fixtures for one gap of a wall.
type AddFixtures = fn(&Gap, &Cells<Brick>, &mut Random) -> Vec<Fixture>;

/// The empty rows under one of a wall's pictures.
pub struct Gap {
    /// The y of the middle of the gap.
    y: f64,
    /// The top row of the picture above the gap.
    picture_top_row: u32,
}

impl Gap {
    /// The gap of two rows that starts at `row`.
    pub fn between_pictures(row: u32, picture_top_row: u32) -> Self {
        Self { y: f64::from((row + 1) * GRID.row_height), picture_top_row }
    }

    /// The open court under a wall that has `rows` rows.
    pub fn below_wall(rows: u32, picture_top_row: u32) -> Self {
        Self { y: f64::from(rows * GRID.row_height) + HEIGHT_BELOW_WALL, picture_top_row }
    }

    /// The y of the middle of the next gap up.
    fn y_above_picture(&self) -> f64 {
        f64::from((self.picture_top_row - 1) * GRID.row_height)
    }

    /// A position in the right half of the gap, and its mirror image.
    fn mirrored_positions(&self, random: &mut Random) -> [Vec2; 2] {
        let from_middle = f64::from(28 * (1 + random.one_to(4)));
        [from_middle, -from_middle].map(|x| Vec2::new(COURT.centre_x() + x, self.y))
    }
}

/// The fixtures for a wall of `world` that has these gaps.
pub fn for_wall(
    world: usize,
    gaps: &[Gap],
    bricks: &Cells<Brick>,
    random: &mut Random,
) -> Vec<Fixture> {
    let fixtures = gaps.iter().flat_map(|gap| MECHANICS[world](gap, bricks, random));
    fixtures.take(MAX_FIXTURES).collect()
}

fn bumpers(gap: &Gap, _: &Cells<Brick>, random: &mut Random) -> Vec<Fixture> {
    gap.mirrored_positions(random).map(Fixture::Bumper).into()
}

/// One nest in the middle, above the picture, so that its fireflies drift down over the bricks.
fn nests(gap: &Gap, _: &Cells<Brick>, random: &mut Random) -> Vec<Fixture> {
    let y = gap.y_above_picture();
    let bonus = random.pick(&FIREFLY_BONUSES);
    Vec::from_iter(bonus.map(|bonus| Fixture::Nest(Vec2::new(COURT.centre_x(), y), bonus)))
}

/// Hangs the picture from the outermost bricks of its top row.
fn anchors(gap: &Gap, bricks: &Cells<Brick>, _: &mut Random) -> Vec<Fixture> {
    let first = bricks.to_destroy().find(|slot| slot.row >= gap.picture_top_row);
    let with_mirror_image = |slot| [slot, GRID.mirror_image(slot)];
    first.into_iter().flat_map(with_mirror_image).map(Fixture::Anchor).collect()
}

/// A pair of portals from the gap to the other side of the gap above the picture.
fn portals(gap: &Gap, _: &Cells<Brick>, random: &mut Random) -> Vec<Fixture> {
    let mut ends = gap.mirrored_positions(random);
    ends[random.one_to(2) as usize - 1].y = gap.y_above_picture();
    vec![Fixture::Portals(ends)]
}

fn cannons(gap: &Gap, _: &Cells<Brick>, random: &mut Random) -> Vec<Fixture> {
    gap.mirrored_positions(random).map(Fixture::Cannon).into()
}
