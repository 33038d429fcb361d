//! How a level of Arcade is put on the playfield.

use super::text::title_of;
use crate::audio::Track;
use crate::modes::playfield::Stage;
use crate::rules::brickout::arcade::{Arcade, Goals, Level};
use crate::ui::legend::{self, LegendItem};
use crate::ui::worlds::World;

const MAX_NEW_ITEMS: usize = 3;

fn items(level: &Level) -> impl Iterator<Item = LegendItem> {
    let bricks = level.bricks.filled().map(|(_, brick)| LegendItem::of_brick(brick));
    bricks.chain(level.bonuses.filled().map(|(_, bonus)| LegendItem::of_bonus(bonus)))
}

/// Its card names the author or, in the campaign, the bricks and bonuses that are new in the level.
pub fn stage_of(game: &Arcade) -> Stage {
    let (level, mut new_items) = (game.level(), Vec::new());
    let is_campaign = game.set().name.is_none();
    if is_campaign {
        let known = legend::distinct(game.set().levels[..game.index()].iter().flat_map(items));
        new_items = legend::distinct(items(level).filter(|item| !known.contains(item)));
        new_items.truncate(MAX_NEW_ITEMS);
    }
    let of_last = match &game.set().levels[..] {
        [_, .., last] => format!("/{}", last.number),
        _ => String::new(),
    };
    let world = World::at(level.world());
    let is_finale = is_campaign && game.index() + 1 == game.set().levels.len();
    Stage {
        world,
        track: if is_finale { Track::Boss } else { world.track },
        place: format!("Level {}{of_last}", level.number),
        title: title_of(level),
        subtitle: (!is_campaign && !level.author.is_empty())
            .then(|| format!("by {}", level.author)),
        new_items,
        goals: Goals::of(level),
        pause_hint: "pause",
    }
}
