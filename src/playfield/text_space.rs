//! Finds room in the court for the intro card and the prompt, where they hide as little as
//! possible.

use super::boss::BOSS_BARS_HEIGHT;
use super::moving_parts::{brick_area, court_area};
use crate::art::pieces;
use crate::gfx::Rect;
use crate::rules::brickout::level::GRID;
use crate::rules::brickout::round::Round;
use crate::ui::LINE;

/// The height at the bottom of the court that is left to the paddle and the serve's aiming line.
const PADDLE_ZONE_HEIGHT: i32 = 72;
/// The card of a level with few rows of bricks starts no higher than this.
const HIGHEST_CARD_UNDER_BRICKS: i32 = 216;
/// The height at the top of the court that a notice may cover.
const NOTICE_ZONE_HEIGHT: i32 = 4 * LINE;
const PROMPT_HEIGHT: i32 = 3 * LINE;
/// A hidden fixture is as bad as this many hidden bricks, because bricks can be guessed at.
const BRICKS_PER_HIDDEN_FIXTURE: usize = 20;
const FIXTURE_SIZE: i32 = 30;

/// The areas for an intro card of this height and for the prompt. Pass 0 if there is no card.
pub fn for_card_and_prompt(round: &Round, card_height: i32, has_notice: bool) -> [Rect; 2] {
    let bricks: Vec<_> = round.bricks().filled().map(|(slot, _)| brick_area(round, slot)).collect();
    let fixtures = fixture_areas(round);
    let mut space = court_area();
    space.cut_bottom(PADDLE_ZONE_HEIGHT);
    if fixtures.is_empty() {
        let wall_bottom =
            bricks.iter().map(|it| it.bottom()).fold(HIGHEST_CARD_UNDER_BRICKS, i32::max);
        space.cut_top(wall_bottom.min(GRID.bottom() as i32));
        return [space.cut_top(card_height), space];
    }
    if has_notice {
        space.cut_top(NOTICE_ZONE_HEIGHT);
    } else if round.fight().is_some() {
        space.cut_top(BOSS_BARS_HEIGHT);
    }
    let prompt = space.cut_bottom(PROMPT_HEIGHT).moved(0, LINE / 2);
    let cost = |card: &Rect| {
        let count_hidden =
            |areas: &[Rect]| areas.iter().filter(|it| !it.intersection(*card).is_empty()).count();
        count_hidden(&bricks) + BRICKS_PER_HIDDEN_FIXTURE * count_hidden(&fixtures)
    };
    let tops_from_lowest = (space.y..=space.bottom() - card_height).rev().step_by(2);
    let cards = tops_from_lowest.map(|y| Rect { y, height: card_height, ..space });
    [cards.min_by_key(cost).unwrap_or(space), prompt]
}

/// The areas of the fixtures in the field.
fn fixture_areas(round: &Round) -> Vec<Rect> {
    let drawn_at = round.fixtures().all.iter().flat_map(|in_play| in_play.fixture.positions());
    let centres = drawn_at.filter_map(|&position| round.position_in_field(position));
    let round_parts = centres.map(|at| Rect::around(pieces::pixel(at), FIXTURE_SIZE, FIXTURE_SIZE));
    let anchors = round.fixtures().anchors().map(|slot| brick_area(round, slot));
    round_parts.chain(anchors).collect()
}
