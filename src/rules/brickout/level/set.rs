//! Levels, and sets of levels.

use serde::{Deserialize, Serialize};

use super::{Area, Bonus, Boss, Brick, Cells, Fixture, Group, MAX_FIXTURES, Mechanic};
use crate::i18n::{Message, msg};
use crate::rules::brickout::Slot;

pub const LEVELS_PER_WORLD: u32 = 7;
pub const WORLD_COUNT: usize = 5;
/// The most extra ball speed that a level file can ask for, in percent.
pub const MAX_LEVEL_SPEED: u32 = 100;

/// A level's definition, before any play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The level's position in its file, counted from 1. A damaged level leaves a gap in the
    /// numbers. A boss of the campaign has the same number as the level before it.
    pub number: u32,
    pub title: String,
    pub author: String,
    pub bricks: Cells<Brick>,
    pub bonuses: Cells<Bonus>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixtures: Vec<Fixture>,
    /// The groups that move. In a level with a boss, the first group is the boss's body.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    /// Extra ball speed on this level, in percent.
    #[serde(default)]
    pub extra_speed: u32,
    /// The index of the world whose scenery the level has, or `None` to go by the level's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen_world: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<Boss>,
    /// The hits that the boss takes. Only a level from an old save has a boss without them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss_health: Option<u32>,
    /// How many seconds the player has to stop each blow of the boss. With 0 it strikes none.
    #[serde(default)]
    pub boss_wind_up_seconds: u32,
    /// How fast the whole wall comes down, in pixels per second. Only Tower's walls do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub descent_speed: Option<f64>,
}

impl Level {
    /// The index of this level's world, counted from 0.
    pub fn world(&self) -> usize {
        let by_number = (self.number.saturating_sub(1) / LEVELS_PER_WORLD) as usize;
        self.chosen_world.unwrap_or(by_number) % WORLD_COUNT
    }

    pub fn has(&self, mechanic: Mechanic) -> bool {
        self.fixtures.iter().any(|fixture| fixture.mechanic() == mechanic)
    }

    /// The names of what the level has beyond the LBreakout format. Scripts rely on them.
    pub fn features(&self) -> Vec<&'static str> {
        let has_motion = self.groups.len() > usize::from(self.boss.is_some());
        let mechanics = Mechanic::ALL.map(|mechanic| (mechanic.id(), self.has(mechanic)));
        let settings = [
            ("boss", self.boss.is_some()),
            ("world", self.chosen_world.is_some()),
            ("speed", self.extra_speed > 0),
        ];
        let all = [("motion", has_motion)].into_iter().chain(mechanics).chain(settings);
        all.filter(|&(_, is_there)| is_there).map(|(name, _)| name).collect()
    }

    /// Gives the level a boss in place of any that it has. `body` is where the boss is and how it
    /// moves.
    pub fn set_boss(&mut self, boss: Boss, body: Group, health: u32, wind_up_seconds: u32) {
        self.remove_boss();
        self.groups.insert(0, body);
        self.boss = Some(boss);
        self.boss_health = Some(health);
        self.boss_wind_up_seconds = wind_up_seconds;
    }

    pub fn remove_boss(&mut self) {
        if self.boss_body().is_some() {
            self.groups.remove(0);
        }
        self.boss = None;
        self.boss_health = None;
        self.boss_wind_up_seconds = 0;
    }

    /// The slots that the boss's body fills, if there is a boss.
    pub fn boss_body(&self) -> Option<Area> {
        self.boss.and(self.groups.first()).map(Group::area)
    }

    /// The bricks with which a round starts. A gate's bars and a boss's body are steel to a ball,
    /// and replace whatever was drawn under them.
    pub fn bricks_in_play(&self) -> Cells<Brick> {
        let mut bricks = self.bricks.clone();
        let steel_areas = self.fixtures.iter().filter_map(Fixture::bars).chain(self.boss_body());
        for slot in steel_areas.flat_map(Area::slots) {
            bricks.set(slot, Some(Brick::Steel));
        }
        bricks
    }

    /// Copies the area `from` of `source`, empty slots too, to the area `to` of this level.
    pub fn copy_area(&mut self, source: &Self, from: Area, to: Area) {
        for (from, to) in from.slots().zip(to.slots()) {
            self.bricks.set(to, source.bricks.get(from));
            self.bonuses.set(to, source.bonuses.get(from));
        }
    }

    /// Whether a level that was read from a save is safe to start.
    pub fn is_valid(&self) -> bool {
        self.groups.iter().all(Group::is_valid)
            && self.fixtures.len() <= MAX_FIXTURES
            && self.fixtures.iter().all(Fixture::is_valid)
            && self.boss_health != Some(0)
    }

    /// Whether the level has a boss or a brick that must be destroyed.
    pub fn is_playable(&self) -> bool {
        self.boss.is_some() || self.bricks_in_play().to_destroy().next().is_some()
    }
}

/// The levels of one file, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelSet {
    /// The set's name, or `None` for the campaign.
    pub name: Option<String>,
    pub levels: Vec<Level>,
}

impl LevelSet {
    /// The index of the first level from `index` on that has something to destroy.
    pub fn playable_from(&self, index: usize) -> Option<usize> {
        (index..self.levels.len()).find(|&index| self.levels[index].is_playable())
    }

    /// The boss of `level` if this set is the campaign, whose bosses have no level number of their
    /// own.
    pub fn campaign_boss(&self, level: &Level) -> Option<Boss> {
        if self.name.is_none() { level.boss } else { None }
    }

    pub fn title(&self) -> Message {
        self.name.as_deref().map_or(msg!("Campaign").into(), Message::from)
    }
}

impl Cells<Brick> {
    /// The slots of the bricks that must be destroyed.
    pub fn to_destroy(&self) -> impl DoubleEndedIterator<Item = Slot> {
        self.filled().filter(|(_, brick)| brick.is_required()).map(|(slot, _)| slot)
    }
}
