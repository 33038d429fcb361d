//! The page in "How to play" about playing and sharing with friends.

use crate::art::{level_art, pieces, seats};
use crate::gfx::{Font, Frame, Rect};
use crate::i18n::tr;
use crate::input::Action;
use crate::menus::{RIVAL_COLOR, tips};
use crate::store::levels;
use crate::ui::{Theme, View, parts};

pub fn draw(frame: &mut Frame, body: Rect, view: &View) {
    let coop_tip = tr!("Two paddles on one court. In Arcade, choose \"Friends\". In \
        Tower, choose \"Climb together\".");
    let turns_tip =
        tr!("Two to four play Arcade, each for a score of their own. A lost life passes the turn.");
    let share_tip = tr!(
        "Copy a level in the editor, and send the text. {keys} in any menu plays it.",
        keys = view.controls.name(Action::Paste)
    );
    let race_tip = tr!("After a run of Tower, choose \"Copy result\" and send the line. Whoever \
        pastes it races you on the same tower.");
    let page_tips: [tips::Tip; _] = [
        (draw_coop_paddles, tr!("Together"), coop_tip),
        (draw_player_tiles, tr!("In turns"), turns_tip),
        (draw_race, tr!("Race"), race_tip),
        (draw_sample_level, tr!("Share"), &share_tip),
    ];
    tips::draw(frame, body, view.theme, &page_tips);
}

pub fn draw_coop_paddles(frame: &mut Frame, area: Rect, theme: &Theme) {
    pieces::ball(frame, area.centred(8, 8).moved(4, -10), theme.ball);
    for seat in 0..2 {
        pieces::colored_paddle(
            frame,
            area.centred(64, 8).moved(0, 14).column(seat, 2, 4),
            seats::color(seat),
            theme,
        );
    }
}

pub fn draw_player_tiles(frame: &mut Frame, area: Rect, _: &Theme) {
    for seat in 0..4 {
        let player_tile = seats::card_area(area.centred(56, 46), seat, 4);
        let color = seats::color(seat);
        parts::bevelled_block(frame, player_tile, color);
        Font::LABEL.centre(
            frame,
            player_tile,
            Theme::text_color_on(color),
            &(seat + 1).to_string(),
        );
    }
}

fn draw_race(frame: &mut Frame, area: Rect, theme: &Theme) {
    for (index, (fraction, color)) in
        [(0.85, theme.good), (0.6, RIVAL_COLOR)].into_iter().enumerate()
    {
        parts::meter(frame, area.centred(56, 22).row(index, 2, 6), fraction, color, theme);
    }
}

fn draw_sample_level(frame: &mut Frame, area: Rect, _: &Theme) {
    if let Some(heart_level) = levels::campaign().levels.get(2) {
        level_art::portrait(frame, area.inset(4, 4), heart_level);
    }
}
