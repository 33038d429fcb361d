//! Shows who is ahead in a race against a rival or against the player's own best run.

use crate::gfx::{Color, Font, Frame, Rect};
use crate::i18n::{Message, Phrase, msg, number, tr};
use crate::menus::RIVAL_COLOR;
use crate::rules::brickout::tower::{Lead, STAGES, Standing};
use crate::store::scores::Date;
use crate::ui::{GAP, LINE, Theme, parts};

const STAGE_BOX_HEIGHT: i32 = 11;
pub const RACE_PANEL_HEIGHT: i32 = 4 * LINE + STAGE_BOX_HEIGHT + GAP;

pub enum Opponent {
    /// A friend. `caveat` is a sentence on why their score may not be comparable.
    Rival { name: Message, caveat: Option<Phrase> },
    /// The player's own run of this date.
    OwnRun { date: Date, is_same_tower: bool },
}

/// A race as it stands now.
pub struct Race {
    pub opponent: Opponent,
    /// The score with which the opponent's run ended.
    pub final_score: u64,
    pub standing: Standing,
}

fn color_of(lead: Lead, theme: &Theme) -> Color {
    match lead {
        Lead::Ahead(_) => theme.good,
        Lead::Level => theme.text,
        Lead::Behind(_) => theme.bad,
    }
}

/// Draws a name and a number at the right of `line`. A long name is cut, and never the number.
fn draw_name_and_number(
    frame: &mut Frame,
    mut line: Rect,
    color: Color,
    [name, points]: [&str; 2],
) {
    Font::LABEL.take_right(frame, &mut line, GAP / 2, color, points);
    Font::LABEL.or_body_font(name, line.width).right(frame, line, color, name);
}

/// A sentence on the player's lead over `name`. `is_over` says whether the race is decided.
pub fn verdict_on(lead: Lead, name: Message, is_over: bool) -> Message {
    match lead {
        Lead::Ahead(points) if is_over => msg!("You beat {name} by {points}!", name, points),
        Lead::Ahead(points) => msg!("You lead {name} by {points}.", name, points),
        Lead::Level => msg!("You are level with {name}.", name),
        Lead::Behind(points) => msg!("You are {points} behind {name}.", name, points),
    }
}

/// Like `verdict_on`, for a race against the player's own best run.
fn verdict_on_own_best(lead: Lead, is_over: bool) -> Message {
    match lead {
        Lead::Ahead(points) if is_over => msg!("You beat your best by {points}!", points),
        Lead::Ahead(points) => msg!("You lead your best by {points}.", points),
        Lead::Level => msg!("You are level with your best.").into(),
        Lead::Behind(points) => msg!("You are {points} behind your best.", points),
    }
}

impl Race {
    pub fn rival_name(&self) -> Option<&Message> {
        match &self.opponent {
            Opponent::Rival { name, .. } => Some(name),
            Opponent::OwnRun { .. } => None,
        }
    }

    /// Draws who is ahead and by how much or, until someone is, a rival's final score.
    pub fn draw_line(&self, frame: &mut Frame, line: Rect, theme: &Theme) {
        let rival_name = self.rival_name().map(Message::translated);
        let (name, sign, points) = match (self.standing.lead, rival_name.as_deref()) {
            (Some(Lead::Ahead(points)), _) => (tr!("You"), "+", points),
            (Some(Lead::Level), _) => (tr!("a tie in a race" => "Level"), "+", 0),
            (Some(Lead::Behind(points)), Some(rival)) => (rival, "+", points),
            (Some(Lead::Behind(points)), None) => (tr!("You"), "-", points),
            (None, Some(rival)) => (rival, "", self.final_score),
            (None, None) => return,
        };
        let color = self.standing.lead.map_or(theme.legible(RIVAL_COLOR), |it| color_of(it, theme));
        draw_name_and_number(frame, line, color, [name, &format!("{sign}{}", number(points))]);
    }

    /// A sentence on who is ahead, with its colour. `is_over` says whether the race is decided.
    pub fn verdict(&self, is_over: bool, theme: &Theme) -> Option<(Message, Color)> {
        let lead = self.standing.lead?;
        let verdict = match self.rival_name() {
            Some(name) => verdict_on(lead, name.clone(), is_over),
            None => verdict_on_own_best(lead, is_over),
        };
        Some((verdict, color_of(lead, theme)))
    }

    /// The lines for the card before a stage: who is ahead or, until someone is, who the rival is.
    pub fn card_lines(&self, theme: &Theme) -> Vec<(Message, Color)> {
        let Opponent::Rival { name, caveat } = &self.opponent else {
            return Vec::from_iter(self.verdict(false, theme));
        };
        if let Some(verdict) = self.verdict(false, theme) {
            return vec![verdict];
        }
        let challenge = msg!(
            "{name} scored {score} here. Beat it!",
            name = name.clone(),
            score = self.final_score
        );
        let lines = [challenge].into_iter().chain(caveat.map(Message::from));
        lines.map(|line| (line, theme.legible(RIVAL_COLOR))).collect()
    }

    pub fn panel_heading(&self) -> &'static str {
        match self.opponent {
            Opponent::Rival { .. } => tr!("Rival"),
            Opponent::OwnRun { is_same_tower: true, .. } => tr!("Your best here"),
            Opponent::OwnRun { is_same_tower: false, .. } => tr!("Your best run"),
        }
    }

    /// Draws the side panel: the opponent, a box for each stage, the lead and the next target.
    pub fn draw_panel(&self, frame: &mut Frame, mut area: Rect, theme: &Theme) {
        let (name, name_color) = match &self.opponent {
            Opponent::Rival { name, .. } => (name.clone(), theme.legible(RIVAL_COLOR)),
            Opponent::OwnRun { date, .. } => (Message::from(*date), theme.text),
        };
        Font::BODY.centre(frame, area.cut_top(LINE), name_color, &name.translated());
        let stage_target = self.standing.stage_target.map_or("-".into(), number);
        for (label, score) in
            [(tr!("Stage end"), stage_target), (tr!("Run end"), number(self.final_score))]
        {
            let mut line = area.cut_top(LINE);
            Font::LABEL.take_right(frame, &mut line, 2, theme.text, &score);
            Font::BODY.left(frame, line, theme.dim, label);
        }
        let boxes = area.cut_top(STAGE_BOX_HEIGHT + GAP).inset(0, GAP / 2);
        self.draw_stage_boxes(frame, boxes, theme);
        match self.standing.lead {
            Some(_) => self.draw_line(frame, area, theme),
            None => Font::BODY.right(frame, area, theme.dim, tr!("Clear a wall first")),
        }
    }

    /// Draws a box for each of the latest stages, with an arrow for who was ahead at its end.
    fn draw_stage_boxes(&self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let leads = &self.standing.stage_leads;
        let latest_leads = &leads[leads.len().saturating_sub(STAGES as usize)..];
        for index in 0..STAGES as usize {
            let stage_box = area.column(index, STAGES as usize, 1);
            parts::card(frame, stage_box, theme);
            let Some(&lead) = latest_leads.get(index) else { continue };
            let arrow = match lead {
                Lead::Ahead(_) => "▲",
                Lead::Level => "=",
                Lead::Behind(_) => "▼",
            };
            Font::LABEL.centre(frame, stage_box, color_of(lead, theme), arrow);
        }
    }
}
