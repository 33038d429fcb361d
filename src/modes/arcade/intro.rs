//! The card that introduces a level before its first serve.

use super::text::title_of;
use crate::gfx::{Font, Frame, Rect};
use crate::rules::brickout::arcade::{Arcade, Level};
use crate::ui::legend::{self, LegendItem};
use crate::ui::{GAP, LINE, Theme};

const MAX_NEW_ITEMS: usize = 3;
const NEW_ITEM_HEIGHT: i32 = 16;

/// A level's title with its author or, in the campaign, with the bricks and bonuses that are new in it.
pub struct Intro {
    title: String,
    author: Option<String>,
    new_items: Vec<LegendItem>,
}

fn items(level: &Level) -> impl Iterator<Item = LegendItem> {
    let bricks = level.bricks.filled().map(|(_, brick)| LegendItem::of_brick(brick));
    bricks.chain(level.bonuses.filled().map(|(_, bonus)| LegendItem::of_bonus(bonus)))
}

impl Intro {
    pub fn new(game: &Arcade) -> Self {
        let (level, mut new_items) = (game.level(), Vec::new());
        let is_campaign = game.set().name.is_none();
        if is_campaign {
            let known = legend::distinct(game.set().levels[..game.index()].iter().flat_map(items));
            new_items = legend::distinct(items(level).filter(|item| !known.contains(item)));
            new_items.truncate(MAX_NEW_ITEMS);
        }
        let author =
            (!is_campaign && !level.author.is_empty()).then(|| format!("by {}", level.author));
        Self { title: title_of(level), author, new_items }
    }

    /// Draws at the top of `space`, and removes the room that it used from `space`.
    pub fn draw(&self, frame: &mut Frame, space: &mut Rect, theme: &Theme) {
        let line = space.cut_top(LINE + GAP).inset(GAP, 0);
        let font = Font::LARGE.or_body_font(&self.title, line.width);
        font.centre(frame, line, theme.accent, &self.title);
        if let Some(author) = &self.author {
            Font::BODY.centre(frame, space.cut_top(LINE).inset(GAP, 0), theme.dim, author);
        }
        for item in &self.new_items {
            let line = space.cut_top(NEW_ITEM_HEIGHT).middle(legend::WIDTH, NEW_ITEM_HEIGHT);
            item.draw(frame, line, theme);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::brickout::arcade::{Bonus, Brick};
    use crate::store::levels::campaign;

    #[test]
    fn the_campaign_introduces_every_kind_and_bonus() {
        let intro =
            |index| Intro::new(&Arcade::new(Default::default(), campaign(), index, 0).unwrap());
        let introduced: Vec<_> =
            (0..campaign().levels.len()).flat_map(|index| intro(index).new_items).collect();
        let bricks = Brick::ALL.map(|(_, brick)| LegendItem::of_brick(brick));
        for item in Bonus::ALL.iter().copied().map(LegendItem::of_bonus).chain(bricks) {
            assert!(introduced.contains(&item), "{item:?}");
        }
    }
}
