//! The results screen: the score, the stages climbed, the perks taken and the perks unlocked.

use super::daily::{line_to_paste, result_of};
use crate::art::level_art::GOLD;
use crate::art::perk_art;
use crate::gfx::{Font, Frame, Rect};
use crate::input::{Action, Input};
use crate::modes::{Player, Run};
use crate::rules::brickout::Command;
use crate::rules::brickout::perks::{Perk, RoundGame};
use crate::rules::brickout::round::Phase;
use crate::rules::brickout::tower::{STAGES, Tower};
use crate::ui::{
    AutoplayDelay, BUTTON_HEIGHT, Context, GAP, Menu, MenuEvent, Panel, PlatformRequest, Screen,
    ScreenFlags, Theme, Transition, View, page, parts,
};
use crate::words::with_commas;

const SCORE_HEIGHT: i32 = 34;
const ROW_HEIGHT: i32 = 34;
const PERK_HEIGHT: i32 = 26;
const AUTOPLAY_DELAY_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Finish,
    ClimbOn,
    Copy,
}

/// The details on the results screen that do not come from the `Tower` state.
pub struct Report {
    /// The date or the seed, and the word "practice" if the result cannot be compared with others.
    pub tower_label: String,
    /// The line of text under the screen's title.
    pub subtitle: String,
    /// The perks that this run has unlocked.
    pub found: Vec<Perk>,
    /// The perk that will be unlocked next, if any is still locked.
    pub next_unlock: Option<Perk>,
    /// Whether the first button saves the score, rather than starting a new run.
    pub is_scored: bool,
}

/// The results screen, shown when the player loses or reaches the summit.
pub struct TowerResults {
    tower: Tower,
    report: Report,
    panel: Panel,
    menu: Menu<Button>,
    autoplay_delay: AutoplayDelay,
}

impl TowerResults {
    pub fn new(tower: &Tower, report: Report, player: Player) -> Self {
        let is_over = tower.round().phase() == Phase::Over;
        let finish = if report.is_scored { "Save score" } else { "Play again" };
        let mut menu = Menu::row([(finish, Button::Finish)]).with_font(Font::LABEL);
        if !is_over {
            menu.push("Climb on", Button::ClimbOn);
        }
        menu.push("Copy result", Button::Copy);
        let panel = match (tower.is_won(), is_over) {
            (true, false) => Panel::good("Summit!", report.subtitle.clone()),
            (true, true) => Panel::good("What a run", report.subtitle.clone()),
            (false, _) => Panel::bad("You fell", report.subtitle.clone()),
        };
        let autoplay_delay = AutoplayDelay::new(player == Player::Bot, AUTOPLAY_DELAY_MS);
        Self { tower: tower.clone(), report, panel: panel.wide(), menu, autoplay_delay }
    }

    fn content_height(&self) -> i32 {
        let perks = self.report.found.len() as i32 + i32::from(self.report.next_unlock.is_some());
        SCORE_HEIGHT + 2 * ROW_HEIGHT + perks * PERK_HEIGHT + GAP + BUTTON_HEIGHT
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
            let dots = cell.cut_bottom(9).centred(16, 4).moved(0, -1);
            let label =
                if stage.is_multiple_of(STAGES) { "Boss".into() } else { stage.to_string() };
            Font::BODY.centre(frame, cell.moved(0, 1), color, &label);
            for dot in 0..won.map_or(0, |it| it.count()) {
                frame.fill(dots.column(dot, 3, 2), theme.legible(GOLD));
            }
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
            MenuEvent::Chosen(Button::Finish) => return Transition::answer(Run::end_run),
            MenuEvent::Chosen(Button::ClimbOn) => return Run::answer_checkpoint(Command::Continue),
            MenuEvent::Chosen(Button::Copy) => {
                cx.outputs.push(PlatformRequest::Copy(line_to_paste(
                    &self.report.tower_label,
                    &result_of(&self.tower),
                )));
                cx.notices.show("Copied. Paste it to a friend.", false);
            }
            _ if *input == Input::Action(Action::Back) => return Transition::answer(Run::quit),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        if self.autoplay_delay.tick() {
            Transition::answer(Run::play_again)
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let mut area =
            self.panel.draw(frame, view, self.content_height(), &[(Action::Back, "title")]);
        page::heading(
            frame,
            area.cut_top(SCORE_HEIGHT).moved(0, -4),
            Font::Display(3),
            theme.accent,
            &with_commas(self.tower.score()),
        );
        self.draw_stages(frame, area.cut_top(ROW_HEIGHT), theme);
        perk_art::row(frame, area.cut_top(ROW_HEIGHT).inset(0, 3), self.tower.build(), theme);
        let found =
            self.report.found.iter().map(|&perk| (perk, "Unlocked for later runs", theme.good));
        for (perk, label, color) in
            found.chain(self.report.next_unlock.map(|perk| (perk, "Next to unlock", theme.dim)))
        {
            let mut line = area.cut_top(PERK_HEIGHT).inset(0, 2);
            perk_art::tile(frame, line.cut_left(line.height), perk, false);
            line.cut_left(GAP);
            Font::LABEL.left(frame, line.cut_top(9), color, &format!("{label}: {}", perk.name()));
            Font::BODY.left(frame, line, theme.text, &perk.text(1));
        }
        self.menu.draw(frame, area.cut_bottom(BUTTON_HEIGHT), theme, true);
    }

    fn flags(&self) -> ScreenFlags {
        ScreenFlags {
            overlay: true,
            input_grace: true,
            is_animating: self.autoplay_delay.is_running(),
            ..ScreenFlags::default()
        }
    }
}
