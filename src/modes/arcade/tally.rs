//! The tally screen, which counts up a cleared level's points and shows its medals.

use crate::art::medals;
use crate::art::medals::MedalState;
use crate::audio::Sound;
use crate::gfx::{Font, Frame};
use crate::i18n::{Message, Phrase, msg, number, tr};
use crate::input::{Action, Input};
use crate::menus::title_of;
use crate::modes::Run;
use crate::rules::brickout::Command;
use crate::rules::brickout::arcade::PlayerRun;
use crate::rules::brickout::round::{Goals, Medal};
use crate::ui::{
    BotAnswer, Context, DialogPanel, GAP, Screen, ScreenFlags, Transition, View, page,
};
use crate::words::minutes_and_seconds;

const COUNT_UP_MS_PER_LINE: u32 = 300;
const TALLY_LINE_HEIGHT: i32 = 26;
const TOTAL_ROW_HEIGHT: i32 = 30;
const TALLY_LINE_COUNT: usize = 4;
const COUNT_UP_TOTAL_MS: u32 = TALLY_LINE_COUNT as u32 * COUNT_UP_MS_PER_LINE;
/// How long the tally stays on screen during autoplay.
const AUTOPLAY_DELAY_MS: u32 = COUNT_UP_TOTAL_MS + 1500;

/// One line of the tally.
struct TallyLine {
    label: Phrase,
    /// The player's result, followed by the medal's requirement.
    result_and_goal: Message,
    /// The line's medal, and whether it was won.
    medal: Option<(Medal, bool)>,
    points: u32,
}

/// The screen that shows the points and medals earned on a cleared level.
pub struct TallyScreen {
    panel: DialogPanel,
    lines: [TallyLine; TALLY_LINE_COUNT],
    is_new_best: bool,
    elapsed_ms: u32,
}

impl TallyScreen {
    pub fn new(run: &PlayerRun, is_new_best: bool) -> Self {
        let tally = run.tally();
        let round_counts = run.round().counts();
        let medal_goals = Goals::of(run.level());
        let tally_line = |label, result_and_goal, medal: Option<Medal>, points| {
            let medal = medal.map(|medal| (medal, medal_goals.medals(round_counts).has(medal)));
            TallyLine { label, result_and_goal, medal, points }
        };
        let time_and_par = msg!(
            "{time}, par {par}",
            time = minutes_and_seconds(round_counts.ms),
            par = minutes_and_seconds(1000 * medal_goals.par_seconds)
        );
        let combo_and_goal =
            msg!("{combo}, goal {goal}", combo = round_counts.best_combo, goal = medal_goals.combo);
        let bricks = msg!("{count} brick" | "{count} bricks", count = round_counts.destroyed);
        let lines = [
            tally_line(msg!("Points"), bricks, None, tally.points),
            tally_line(msg!("Speed"), time_and_par, Some(Medal::Time), tally.speed),
            tally_line(msg!("Best combo"), combo_and_goal, Some(Medal::Combo), tally.combo),
            tally_line(
                msg!("Lives lost"),
                round_counts.lives_lost.into(),
                Some(Medal::Flawless),
                tally.flawless,
            ),
        ];
        let panel = DialogPanel::good(
            if run.level().boss.is_some() { msg!("Beaten!") } else { msg!("Cleared!") },
            title_of(run.level(), run.set()),
        );
        Self { panel, lines, is_new_best, elapsed_ms: 0 }
    }
}

impl Screen for TallyScreen {
    fn id(&self) -> &'static str {
        "TallyScreen"
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => return Transition::answer(Run::quit),
            _ if input.is_confirm() && self.elapsed_ms < COUNT_UP_TOTAL_MS => {
                self.elapsed_ms = COUNT_UP_TOTAL_MS
            }
            _ if input.is_confirm() => return Run::answer_checkpoint(Command::Continue),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.elapsed_ms += 1;
        if self.elapsed_ms <= COUNT_UP_TOTAL_MS
            && self.elapsed_ms.is_multiple_of(COUNT_UP_MS_PER_LINE)
        {
            let finished_line = &self.lines[(self.elapsed_ms / COUNT_UP_MS_PER_LINE) as usize - 1];
            let sound = if matches!(finished_line.medal, Some((_, true))) {
                Sound::Doubles
            } else {
                Sound::Points
            };
            cx.play_at_pitch(sound, 0.7 + 0.4 * self.elapsed_ms as f32 / COUNT_UP_TOTAL_MS as f32);
        }
        Transition::Stay
    }

    fn bot_answer(&self) -> Option<BotAnswer> {
        Some(BotAnswer {
            delay_ms: AUTOPLAY_DELAY_MS,
            transition: Run::answer_checkpoint(Command::Continue),
        })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let theme = view.theme;
        let content_height =
            TALLY_LINE_COUNT as i32 * TALLY_LINE_HEIGHT + 2 * TOTAL_ROW_HEIGHT + GAP / 2;
        let mut area =
            self.panel.draw(frame, view, content_height, &[(Action::Back, tr!("leave for now"))]);
        let mut total_points = 0;
        let label_width =
            Font::LABEL.widest(self.lines.iter().map(|line| line.label.translated())) + GAP;
        for (index, TallyLine { label, result_and_goal, medal, points }) in (0..).zip(&self.lines) {
            let counted_ms = self
                .elapsed_ms
                .saturating_sub(index * COUNT_UP_MS_PER_LINE)
                .min(COUNT_UP_MS_PER_LINE);
            let mut line_area = area.cut_top(TALLY_LINE_HEIGHT);
            let medal_centre = line_area.cut_left(17).moved(0, -1).centre();
            if let Some((medal, is_won)) = *medal {
                medals::large(
                    frame,
                    medal_centre,
                    medal,
                    MedalState::of(is_won && counted_ms == COUNT_UP_MS_PER_LINE),
                    theme,
                );
            }
            line_area.cut_left(GAP);
            let points =
                u64::from(*points) * u64::from(counted_ms) / u64::from(COUNT_UP_MS_PER_LINE);
            Font::LABEL.left(
                frame,
                line_area.cut_left(label_width),
                theme.text,
                label.translated(),
            );
            let text_color = if points > 0 { theme.text } else { theme.dim };
            Font::LABEL.take_right(frame, &mut line_area, GAP / 2, text_color, &number(points));
            Font::BODY.left(frame, line_area, theme.dim, &result_and_goal.translated());
            total_points += points;
        }
        frame.fill(area.cut_top(GAP / 2).cut_bottom(1), theme.line);
        let mut line_area = area.cut_top(TOTAL_ROW_HEIGHT);
        let shows_new_best = self.is_new_best && self.elapsed_ms >= COUNT_UP_TOTAL_MS;
        let (label, text_color) = if shows_new_best {
            (tr!("New best!"), theme.good)
        } else {
            (tr!("Total"), theme.text)
        };
        Font::LARGE.take_right(frame, &mut line_area, GAP, text_color, &number(total_points));
        Font::LARGE.left(frame, line_area, text_color, label);
        let prompt_area = area.moved(0, GAP / 2);
        page::action_prompt(frame, prompt_area, view, theme.accent, msg!("{button} to go on"));
    }

    fn flags(&self) -> ScreenFlags {
        let is_animating = self.elapsed_ms < COUNT_UP_TOTAL_MS;
        ScreenFlags { overlay: true, input_grace: true, is_animating, ..ScreenFlags::default() }
    }
}
