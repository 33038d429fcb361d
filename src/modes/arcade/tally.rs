//! What a level has earned, counted up line by line, with its medals.

use crate::art::medals;
use crate::art::medals::MedalState;
use crate::audio::Sound;
use crate::gfx::{Font, Frame};
use crate::input::{Action, Input};
use crate::menus::title_of;
use crate::modes::{Player, Run};
use crate::rules::brickout::Command;
use crate::rules::brickout::arcade::PlayerRun;
use crate::rules::brickout::round::{Goals, Medal};
use crate::ui::{BotWait, Context, GAP, Panel, Screen, ScreenFlags, Transition, View, page};
use crate::words::{clock, plural, with_commas};

const LINE_MS: u32 = 300;
const LINE_HEIGHT: i32 = 26;
const TOTAL_HEIGHT: i32 = 30;
const LINES: usize = 4;
const COUNTED_MS: u32 = LINES as u32 * LINE_MS;
/// How long the bot lets it stand.
const BOT_WAIT_MS: u32 = COUNTED_MS + 1500;

/// One line of the tally.
struct Line {
    label: &'static str,
    /// What the player did, and what the medal asks for.
    result: String,
    /// The line's medal, and whether it was won.
    medal: Option<(Medal, bool)>,
    points: u32,
}

/// The screen between two levels.
pub struct TallyScreen {
    panel: Panel,
    lines: [Line; LINES],
    is_new_best: bool,
    bot_wait: BotWait,
    ms: u32,
}

impl TallyScreen {
    pub fn new(run: &PlayerRun, is_new_best: bool, player: Player) -> Self {
        let (tally, counts) = (run.tally(), run.round().counts());
        let goals = Goals::of(run.level());
        let line = |label, result, medal: Option<Medal>, points| {
            let medal = medal.map(|medal| (medal, goals.medals(counts).has(medal)));
            Line { label, result, medal, points }
        };
        let time = format!("{}, par {}", clock(counts.ms), clock(1000 * goals.par_seconds));
        let combo = format!("{}, goal {}", counts.best_combo, goals.combo);
        let lines = [
            line("Points", plural(counts.destroyed, "brick"), None, tally.points),
            line("Speed", time, Some(Medal::Time), tally.speed),
            line("Best combo", combo, Some(Medal::Combo), tally.combo),
            line(
                "Lives lost",
                counts.lives_lost.to_string(),
                Some(Medal::Flawless),
                tally.flawless,
            ),
        ];
        let panel = Panel::good(
            if run.level().boss.is_some() { "Beaten!" } else { "Cleared!" },
            title_of(run.level()),
        );
        Self {
            panel,
            lines,
            is_new_best,
            bot_wait: BotWait::new(player == Player::Bot, BOT_WAIT_MS),
            ms: 0,
        }
    }
}

impl Screen for TallyScreen {
    fn id(&self) -> &'static str {
        "TallyScreen"
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => return Transition::answer(Run::quit),
            _ if input.is_confirm() && self.ms < COUNTED_MS => self.ms = COUNTED_MS,
            _ if input.is_confirm() => return Run::answer_checkpoint(Command::Continue),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.ms += 1;
        if self.ms <= COUNTED_MS && self.ms.is_multiple_of(LINE_MS) {
            let line = &self.lines[(self.ms / LINE_MS) as usize - 1];
            let sound =
                if matches!(line.medal, Some((_, true))) { Sound::Doubles } else { Sound::Points };
            cx.play_at_pitch(sound, 0.7 + 0.4 * self.ms as f32 / COUNTED_MS as f32);
        }
        if self.bot_wait.tick() {
            Run::answer_checkpoint(Command::Continue)
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (theme, height) = (view.theme, LINES as i32 * LINE_HEIGHT + 2 * TOTAL_HEIGHT + GAP / 2);
        let mut area = self.panel.draw(frame, view, height, &[(Action::Back, "leave for now")]);
        let mut total = 0;
        for (index, Line { label, result, medal, points }) in (0..).zip(&self.lines) {
            let counted_ms = self.ms.saturating_sub(index * LINE_MS).min(LINE_MS);
            let mut line = area.cut_top(LINE_HEIGHT);
            let place = line.cut_left(17).moved(0, -1).centre();
            if let Some((medal, is_won)) = *medal {
                medals::large(
                    frame,
                    place,
                    medal,
                    MedalState::of(is_won && counted_ms == LINE_MS),
                    theme,
                );
            }
            line.cut_left(GAP);
            let points = u64::from(*points) * u64::from(counted_ms) / u64::from(LINE_MS);
            Font::LABEL.left(frame, line.cut_left(84), theme.text, label);
            Font::BODY.left(frame, line, theme.dim, result);
            let color = if points > 0 { theme.text } else { theme.dim };
            Font::LABEL.right(frame, line, color, &with_commas(points));
            total += points;
        }
        frame.fill(area.cut_top(GAP / 2).cut_bottom(1), theme.line);
        let line = area.cut_top(TOTAL_HEIGHT);
        let shows_new_best = self.is_new_best && self.ms >= COUNTED_MS;
        let (label, color) =
            if shows_new_best { ("New best!", theme.good) } else { ("Total", theme.text) };
        Font::LARGE.left(frame, line, color, label);
        Font::LARGE.right(frame, line, color, &with_commas(total));
        let prompt = area.moved(0, GAP / 2);
        page::action_prompt(frame, prompt, view, theme.accent, (Action::Serve, "go on"));
    }

    fn flags(&self) -> ScreenFlags {
        let moving = self.ms < COUNTED_MS || self.bot_wait.is_running();
        ScreenFlags { overlay: true, input_grace: true, moving, ..ScreenFlags::default() }
    }
}
