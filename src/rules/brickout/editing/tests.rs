//! Tests of the drawing tools, the undo history, the warnings and the bot test.

use proptest::prelude::*;

use super::*;
use crate::rules::brickout::Slot;
use crate::rules::brickout::level::{Bonus, Brick, Cells, Level, Symbol};
use crate::rules::brickout::round::RoundRules;
use crate::testing::{any_document, any_edit, seeded_config};

fn slot((row, column): (u32, u32)) -> Slot {
    Slot { row, column }
}

fn stroke(shape: StrokeShape, symbol: char, from: (u32, u32), to: (u32, u32)) -> Stroke {
    let brush = Bonus::from_symbol(symbol).filter(|bonus| bonus.is_points()).map(Brush::Bonus);
    let brush = brush.or(Brick::from_symbol(symbol).map(Brush::Brick)).unwrap();
    Stroke {
        from: slot(from),
        to: slot(to),
        shape,
        brush,
        erases: false,
        mirror: Mirror::default(),
    }
}

fn level_painted_with(strokes: &[Stroke]) -> Level {
    let mut level = Level::default();
    strokes.iter().for_each(|stroke| stroke.paint(&mut level));
    level
}

/// Formats the first five cells of the top three rows as text.
fn top_left_as_text<T: Symbol>(cells: &Cells<T>) -> String {
    let row = |row| {
        String::from_iter(
            (0..5).map(|column| cells.get(Slot { row, column }).map_or('.', T::symbol)),
        )
    };
    [0, 1, 2].map(row).join(" ")
}

fn titles_and_open_page(history: &History) -> String {
    let titles: Vec<_> =
        history.document().levels().into_iter().map(|level| level.title + &level.author).collect();
    format!("{} at {}", titles.join(","), history.page_index())
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_a_box_can_be_drawn_from_any_corner() {
    assert_eq!(
        top_left_as_text(
            &level_painted_with(&[stroke(StrokeShape::Line, 'd', (2, 4), (0, 0))]).bricks
        ),
        "d.... .dd.. ...dd"
    );
    assert_eq!(
        top_left_as_text(
            &level_painted_with(&[stroke(StrokeShape::Box, 'E', (2, 1), (1, 3))]).bricks
        ),
        "..... .EEE. .EEE."
    );
}

#[test]
fn a_fill_stops_at_other_bricks_and_does_not_leak_through_corners() {
    let level = level_painted_with(&[
        stroke(StrokeShape::Line, 'E', (2, 0), (0, 2)),
        stroke(StrokeShape::Flood, 'd', (0, 0), (0, 0)),
    ]);
    assert_eq!(top_left_as_text(&level.bricks), "ddE.. dE... E....");
}

#[test]
fn bonuses_are_swept_onto_bricks_and_go_with_them() {
    let (brick_stroke, bonus_stroke) = (
        stroke(StrokeShape::Line, 'd', (0, 1), (0, 3)),
        stroke(StrokeShape::Box, '1', (0, 0), (2, 4)),
    );
    let erase_stroke =
        |symbol, place| Stroke { erases: true, ..stroke(StrokeShape::Line, symbol, place, place) };
    let level = level_painted_with(&[
        brick_stroke,
        bonus_stroke,
        stroke(StrokeShape::Line, '2', (2, 0), (2, 0)),
        erase_stroke('1', (0, 1)),
        erase_stroke('d', (0, 2)),
    ]);
    assert_eq!(
        [top_left_as_text(&level.bricks), top_left_as_text(&level.bonuses)],
        [".d.d. ..... .....", "...1. ..... 2...."]
    );
}

#[test]
fn a_mirror_paints_the_images_too() {
    let mirrored_level = |mirror| {
        level_painted_with(&[Stroke { mirror, ..stroke(StrokeShape::Line, 'd', (1, 2), (1, 2)) }])
    };
    let painted_slots = |mirror| Vec::from_iter(mirrored_level(mirror).bricks.to_destroy());
    assert_eq!(painted_slots(Mirror { across: true, down: false }), [(1, 2), (1, 11)].map(slot));
    assert_eq!(painted_slots(Mirror { across: false, down: true }), [(1, 2), (16, 2)].map(slot));
    assert_eq!(
        painted_slots(Mirror { across: true, down: true }),
        [(1, 2), (1, 11), (16, 2), (16, 11)].map(slot)
    );
}

#[test]
fn a_shift_takes_the_bonuses_along_and_wraps_round() {
    let mut history = History::new(Document::new());
    for symbol in ['d', '5'] {
        history.edit(&Edit::Paint(stroke(StrokeShape::Line, symbol, (17, 2), (17, 2))));
    }
    history.edit(&Edit::Shift(-1, 1));
    let level = history.page().level().unwrap();
    assert_eq!(
        [top_left_as_text(&level.bricks), top_left_as_text(&level.bonuses)],
        [".d... ..... .....", ".5... ..... ....."]
    );
}

#[test]
fn levels_are_added_copied_moved_signed_and_deleted() {
    let mut history = History::new(Document::new());
    for (edit, expected_titles) in [
        (Edit::Title("A".into()), "A at 0"),
        (Edit::Add, "A, at 1"),
        (Edit::Author("x".into()), "Ax,x at 1"),
        (Edit::Author("y".into()), "Ax,y at 1"),
        (Edit::Title("B".into()), "Ax,By at 1"),
        (Edit::Duplicate, "Ax,By,By at 2"),
        (Edit::MoveTo(0), "By,Ax,By at 0"),
        (Edit::MoveTo(9), "Ax,By,By at 2"),
        (Edit::Delete, "Ax,By at 1"),
        (Edit::Delete, "Ax at 0"),
        (Edit::Delete, "x at 0"),
    ] {
        history.edit(&edit);
        assert_eq!(titles_and_open_page(&history), expected_titles);
    }
}

#[test]
fn undo_reverts_a_whole_step_on_its_page_and_a_new_edit_clears_redo() {
    let mut history = History::new(Document::new());
    [Edit::Title("A".into()), Edit::Add].iter().for_each(|edit| history.edit(edit));
    history.finish_step();
    history.edit(&Edit::Title("B".into()));
    history.finish_step();
    history.edit(&Edit::Title("B".into()));
    assert!(!history.finish_step(), "it changed nothing");
    history.open_page(0);
    let titles_after_each = [History::undo, History::undo, History::redo]
        .map(|go| (go(&mut history), titles_and_open_page(&history)).1);
    assert_eq!(titles_after_each, ["A, at 1", " at 0", "A, at 1"]);
    history.edit(&Edit::Delete);
    history.abandon_step();
    assert!(!history.finish_step() && history.can_redo());
    history.edit(&Edit::Delete);
    assert!(history.finish_step() && !history.can_redo());
}

#[test]
fn warnings_report_empty_levels_walled_in_bricks_and_stray_bonuses() {
    let one_cell_stroke = |symbol, place| stroke(StrokeShape::Line, symbol, place, place);
    assert_eq!(
        Warnings::of(&level_painted_with(&[one_cell_stroke('E', (0, 0))])),
        Warnings { is_empty: true, ..Warnings::default() }
    );
    let level = level_painted_with(&[
        stroke(StrokeShape::Box, 'E', (0, 0), (1, 1)),
        one_cell_stroke('d', (0, 0)),
        one_cell_stroke('!', (9, 9)),
        one_cell_stroke('1', (1, 1)),
        one_cell_stroke('1', (8, 8)),
        one_cell_stroke('1', (5, 5)),
    ]);
    let stray_bonuses = [(1, 1), (5, 5)].map(slot).into();
    assert_eq!(
        Warnings::of(&level),
        Warnings { walled_in: vec![slot((0, 0))], stray_bonuses, ..Warnings::default() }
    );
}

#[test]
fn a_bot_test_finds_the_bricks_that_go_last_however_it_is_cut_up() {
    let level = level_painted_with(&[
        stroke(StrokeShape::Line, '*', (17, 0), (17, 13)),
        stroke(StrokeShape::Line, 'c', (0, 0), (0, 0)),
    ]);
    let [uninterrupted_result, sliced_result] = [usize::MAX, 700].map(|step_budget| {
        let mut bot_test = BotTest::new(RoundRules::default(), &level);
        for _ in crate::testing::at_most(3_600_000) {
            if bot_test.is_done() {
                break;
            }
            bot_test.advance(step_budget);
        }
        (bot_test.win_times_ms, bot_test.last_brick_counts)
    });
    assert!(
        uninterrupted_result == sliced_result
            && uninterrupted_result.0.len() == 20
            && uninterrupted_result.0[0] < uninterrupted_result.0[19]
    );
    assert_eq!(
        [(0, 0), (17, 6)].map(|place| uninterrupted_result.1.get(slot(place))),
        [Some(20), None]
    );
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn any_run_of_edits_is_undone_to_the_start_and_redone_to_the_end(
        start_document in any_document(),
        edits in prop::collection::vec((any_edit(), 0..6_u8, 0..5_usize), 0..40),
    ) {
        let mut history = History::new(start_document.clone());
        for (edit, follow_up, page) in &edits {
            history.edit(edit);
            match follow_up {
                0 => {}
                1 => history.abandon_step(),
                2 => history.undo(),
                _ => _ = (history.finish_step(), history.open_page(*page)),
            }
        }
        edits.iter().for_each(|_| history.redo());
        let final_document = history.document().clone();
        edits.iter().for_each(|_| history.undo());
        prop_assert_eq!(history.document(), &start_document);
        edits.iter().for_each(|_| history.redo());
        prop_assert_eq!(history.document(), &final_document);
    }
}
