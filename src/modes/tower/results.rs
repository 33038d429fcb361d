//! The results screen: the score, the stages climbed, the perks taken and the perks unlocked.

use super::stage::short_label;
use super::{feats, sharing};
use crate::art::{medals, perk_art};
use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Message, msg, number, tr};
use crate::input::{Action, Input};
use crate::modes::Run;
use crate::rules::brickout::Command;
use crate::rules::brickout::perks::{Perk, PerkKind, RoundGame};
use crate::rules::brickout::tower::{STAGES, Step, Tower};
use crate::store::progress::SharedResult;
use crate::ui::{
    BUTTON_HEIGHT, BotAnswer, Context, DialogPanel, GAP, LINE, Menu, MenuEvent, Screen,
    ScreenFlags, Theme, Transition, View, page, parts,
};

const SCORE_LINE_HEIGHT: i32 = 34;
const STAGE_ROW_HEIGHT: i32 = 34;
const UNLOCK_ROW_HEIGHT: i32 = 30;
const UNLOCK_TILE_SIZE: i32 = 24;
/// The most unlocks that get a row each. With more, the last row shows the rest as tiles.
const MAX_UNLOCK_ROWS: usize = 3;
const MAX_UNLOCK_TILES: usize = 8;
const AUTOPLAY_DELAY_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    SaveScore,
    ClimbAgain,
    ClimbOn,
    Copy,
}

/// The details on the results screen that do not come from the `Tower` state.
pub struct Report {
    /// The result that "Copy result" passes on.
    pub shared_result: SharedResult,
    /// The sentence on who is ahead in the race, and its colour.
    pub verdict: Option<(Message, Color)>,
    /// The line of text under the screen's title.
    pub subtitle: Message,
    /// The perks and paddles that this run has unlocked.
    pub unlocked: Vec<Perk>,
    /// The locked perk or paddle whose feat is nearest to being done.
    pub next_unlock: Option<Perk>,
    /// Whether the run has earned an entry in the scores.
    pub is_scored: bool,
}

/// The results screen, shown when the player loses or reaches the summit.
pub struct TowerResults {
    tower: Tower,
    report: Report,
    panel: DialogPanel,
    menu: Menu<Button>,
}

impl TowerResults {
    pub fn new(tower: &Tower, mut report: Report) -> Self {
        report.unlocked.sort_by_key(|perk| perk.kind() != PerkKind::Paddle);
        let is_over = tower.step() == Step::Over;
        let mut menu = Menu::empty_row().with_font(Font::LABEL);
        if report.is_scored {
            menu.push(msg!("Save score"), Button::SaveScore);
        }
        if is_over || !report.is_scored {
            menu.push(msg!("Climb again"), Button::ClimbAgain);
        }
        if !is_over {
            menu.push(msg!("Climb on"), Button::ClimbOn);
        }
        menu.push(msg!("Copy result"), Button::Copy);
        let subtitle = report.subtitle.clone();
        let panel = if tower.stage() > STAGES {
            DialogPanel::good(msg!("What a run"), subtitle)
        } else if tower.is_won() {
            DialogPanel::good(msg!("Summit!"), subtitle)
        } else if tower.has_retired() {
            DialogPanel::plain(msg!("Run ended"), subtitle)
        } else {
            DialogPanel::bad(msg!("You fell"), subtitle)
        };
        Self { tower: tower.clone(), report, panel: panel.wide(), menu }
    }

    fn content_height(&self) -> i32 {
        let unlock_rows = self.report.unlocked.len().min(MAX_UNLOCK_ROWS)
            + usize::from(self.report.next_unlock.is_some());
        SCORE_LINE_HEIGHT
            + if self.report.verdict.is_some() { LINE } else { 0 }
            + 2 * STAGE_ROW_HEIGHT
            + unlock_rows as i32 * UNLOCK_ROW_HEIGHT
            + 2 * GAP
            + BUTTON_HEIGHT
    }

    /// Draws a row for each perk that the run has unlocked, and one for the next feat.
    fn draw_unlocks(&self, frame: &mut Frame, mut area: Rect, view: &View) {
        let theme = view.theme;
        let unlocked = &self.report.unlocked;
        let mut next_row = || {
            let mut row = area.cut_top(UNLOCK_ROW_HEIGHT).centred(area.width, UNLOCK_TILE_SIZE);
            let square = row.cut_left(UNLOCK_TILE_SIZE);
            row.cut_left(GAP);
            let mut text_area = row.centred(row.width, 2 * LINE - 2);
            (square, text_area.cut_top(LINE - 2), text_area)
        };
        let named_count =
            if unlocked.len() > MAX_UNLOCK_ROWS { MAX_UNLOCK_ROWS - 1 } else { unlocked.len() };
        let (named, others) = unlocked.split_at(named_count);
        for &perk in named {
            let (square, heading, line) = next_row();
            perk_art::tile(frame, square, perk);
            let title = match perk.kind() {
                PerkKind::Paddle => tr!("New paddle: {paddle}", paddle = perk.name()),
                _ => tr!("New perk: {perk}", perk = perk.name()),
            };
            Font::LABEL.left(frame, heading, theme.good, &title);
            Font::BODY.left(frame, line, theme.text, &feats::achievement(perk));
        }
        if !others.is_empty() {
            let (square, heading, _) = next_row();
            let mut row = Rect { width: heading.right() - square.x, ..square };
            for &perk in others.iter().take(MAX_UNLOCK_TILES) {
                perk_art::tile(frame, row.cut_left(UNLOCK_TILE_SIZE), perk);
                row.cut_left(GAP / 2);
            }
            row.cut_left(GAP / 2);
            Font::LABEL.left(
                frame,
                row,
                theme.good,
                &tr!("{count} more new", count = others.len()),
            );
        }
        if let Some(perk) = self.report.next_unlock {
            let (square, heading, line) = next_row();
            perk_art::locked_tile(frame, square, theme);
            Font::LABEL.left(
                frame,
                heading,
                theme.dim,
                &tr!("Next to unlock: {perk}", perk = perk.name()),
            );
            feats::draw_task(frame, line, perk, &view.store.progress().tower.records, theme);
        }
    }

    /// Draws a box for each of the most recent stages, with a dot for each medal won there.
    fn draw_stages(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let medals = self.tower.medals();
        let first = self.tower.stage().saturating_sub(STAGES);
        for index in 0..STAGES {
            let mut cell = area.inset(0, GAP / 2).column(index as usize, STAGES as usize, 2);
            let stage = first + index + 1;
            let won = medals.get((first + index) as usize);
            parts::card(frame, cell, theme);
            let color = match won {
                Some(_) => theme.good,
                None if stage == self.tower.stage() => theme.bad,
                None => theme.line,
            };
            frame.outline(cell, color);
            let dots = cell.cut_bottom(9).moved(0, -1);
            Font::BODY.centre(frame, cell.moved(0, 1), color, &short_label(stage));
            medals::dots(frame, dots, won.map_or(0, |it| it.count()), theme);
        }
    }
}

impl Screen for TowerResults {
    fn id(&self) -> &'static str {
        "TowerResults"
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let buttons = self.panel.content(cx.area, self.content_height()).cut_bottom(BUTTON_HEIGHT);
        match self.menu.handle(input, buttons, cx) {
            MenuEvent::Chosen(Button::SaveScore) => return Transition::answer(Run::end_run),
            MenuEvent::Chosen(Button::ClimbAgain) => {
                return Transition::answer(Run::record_and_play_again);
            }
            MenuEvent::Chosen(Button::ClimbOn) => return Run::answer_checkpoint(Command::Continue),
            MenuEvent::Chosen(Button::Copy) => {
                return sharing::copy(&self.report.shared_result, cx);
            }
            _ if *input == Input::Action(Action::Back) => return Transition::answer(Run::quit),
            _ => {}
        }
        Transition::Stay
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer {
            delay_ms: AUTOPLAY_DELAY_MS,
            transition: Transition::answer(Run::play_again),
        })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let mut area = self.panel.draw(
            frame,
            view,
            self.content_height(),
            &[(Action::Back, tr!("go to the title screen" => "title"))],
        );
        page::heading(
            frame,
            area.cut_top(SCORE_LINE_HEIGHT).moved(0, -4),
            Font::Display(3),
            theme.accent,
            &number(self.tower.score()),
        );
        if let Some((verdict, color)) = &self.report.verdict {
            Font::BODY.centre(
                frame,
                area.cut_top(LINE).moved(0, -2),
                *color,
                &verdict.translated(),
            );
        }
        self.draw_stages(frame, area.cut_top(STAGE_ROW_HEIGHT), theme);
        let build_area = area.cut_top(STAGE_ROW_HEIGHT + GAP).inset(0, GAP / 2);
        perk_art::build_row(frame, build_area, self.tower.build(), None, theme);
        self.draw_unlocks(frame, area, view);
        self.menu.draw(frame, area.cut_bottom(BUTTON_HEIGHT), theme, true);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags { overlay: true, input_grace: true, ..ScreenFlags::default() }
    }
}
