//! Builds the playfield's `Stage` for a level of Arcade.

use super::Stage;
use crate::art::legend;
use crate::art::legend::LegendItem;
use crate::art::worlds::World;
use crate::i18n::msg;
use crate::menus::title_of;
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::level::{Bonus, Brick, Hue, Level, Mechanic};
use crate::rules::brickout::round::Goals;

const MAX_NEW_LEGEND_ITEMS: usize = 3;
/// The numbers of the levels whose intro card explains the pull.
const LEVELS_THAT_TEACH_THE_PULL: [u32; 2] = [2, 5];

/// The legend items for a level's mechanics, bricks and bonuses. A boss level has none.
fn legend_items(level: &Level) -> impl Iterator<Item = LegendItem> {
    let mechanics = Mechanic::ALL.into_iter().filter(|&it| level.has(it)).map(LegendItem::Mechanic);
    let bricks = level.bricks.filled().map(|(_, brick)| LegendItem::of_brick(brick));
    let bonuses = level.bonuses.filled().map(|(_, bonus)| LegendItem::of_bonus(bonus));
    let items =
        if level.boss.is_none() { Some(mechanics.chain(bricks).chain(bonuses)) } else { None };
    items.into_iter().flatten()
}

/// The `Stage` for the current level. The intro card names the level's author or, in the campaign,
/// what is new in the level.
pub fn stage_of(game: &Arcade) -> Stage {
    let run = game.current_run();
    let level = run.level();
    let mut new_items = Vec::new();
    let is_campaign = run.set().name.is_none();
    if is_campaign {
        // The plain brick and points explain themselves.
        let mut known = vec![
            LegendItem::of_brick(Brick::Plain(Hue::Red)),
            LegendItem::of_bonus(Bonus::Points200),
        ];
        known.extend(legend::distinct(
            run.set().levels[..run.level_index()].iter().flat_map(legend_items),
        ));
        new_items = legend::distinct(legend_items(level).filter(|item| !known.contains(item)));
        // A new mechanic has the card to itself.
        let has_new_mechanic = matches!(new_items.first(), Some(LegendItem::Mechanic(_)));
        new_items.truncate(if has_new_mechanic { 1 } else { MAX_NEW_LEGEND_ITEMS });
    }
    let level_place = match &run.set().levels[..] {
        [_, .., last] => msg!("Level {number}/{total}", number = level.number, total = last.number),
        _ => msg!("Level {number}", number = level.number),
    };
    let world = World::at(level.world());
    let author = (!is_campaign && !level.author.is_empty())
        .then(|| msg!("by {author}", author = level.author.as_str()));
    Stage {
        world,
        place: match run.set().campaign_boss(level) {
            Some(boss) => msg!("Boss {number}", number = boss.number()),
            None => level_place,
        },
        title: title_of(level, run.set()),
        subtitle: run.set().campaign_boss(level).map(|boss| boss.row().about.into()).or(author),
        teaches_pull: is_campaign
            && LEVELS_THAT_TEACH_THE_PULL.contains(&level.number)
            && run.round().pull_gauge().is_some(),
        lesson: None,
        new_items,
        goals: Goals::of(level),
        turn: game.seat_in_turn(),
        pause_hint: msg!("pause"),
    }
}
