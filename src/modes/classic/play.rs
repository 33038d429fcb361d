//! Classic's implementation of `Mode`, which turns input into commands and reports the outcome.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::scene::ClassicScene;
use super::{help, preview, sounds, status_bar};
use crate::gfx::{Frame, Size};
use crate::i18n::msg;
use crate::input::Input;
use crate::menus::pause;
use crate::modes::Run;
use crate::modes::launch::PlayOptions;
use crate::modes::mode::{Heading, Mode, ModeInfo, ModeRequest, Outcome, PlayerScore};
use crate::playfield::aim_line::SERVE_PREVIEW_LENGTH_MS;
use crate::playfield::{PlayerControl, TickKind, aim_line};
use crate::rules::brickout::classic::{Bot, Classic, ClassicPhase};
use crate::rules::brickout::{Command, PaddleInput, PaddleInputs};
use crate::rules::seats::Party;
use crate::store::config::Settings;
use crate::store::history::{Ending, RunResult};
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{TableId, TableKind, TableVariants};
use crate::ui::{Context, Dialog, Music, ScreenFlags, Transition, View, WindowShape};

/// The tallest status bar accepted in a save. The limit is far above the setting's range, so
/// changing that range cannot invalidate an old save.
const MAX_STATUS_BAR_HEIGHT: u32 = 1000;

pub static INFO: ModeInfo = ModeInfo {
    id: "classic",
    screen_id: "Classic",
    title: msg!("Classic"),
    blurb: msg!("The bare original: one wall and three balls."),
    picture: help::draw_card,
    badge: |_| None,
    keeps_best: true,
    score_requirement: msg!("To enter the scores, clear a wall."),
    tables: &[TableKind {
        id: "classic",
        title: msg!("Classic"),
        variants: TableVariants::None,
        is_always_shown: true,
    }],
    help: &[(msg!("Classic"), help::draw)],
    previews: &[(preview::PREVIEW_SETTINGS_PAGES, preview::draw)],
    records: None,
    takes_party: |party| party == Party::Alone,
    open: |cx| start(PlayOptions::default(), cx),
    add_flags: |command| command,
    launch: |_, options, _| Ok(Rc::new(move |cx| start(options, cx))),
    load: |saved| {
        let saved = saved.state(|saved: &Saved| saved.status_bar <= MAX_STATUS_BAR_HEIGHT)?;
        Ok(Box::new(ClassicMode::from_saved(saved, None)))
    },
};

fn start(options: PlayOptions, cx: &mut Context) -> Transition {
    Run::start(ClassicMode::new(options.bot.is_some(), cx), options.if_saved, cx)
}

#[derive(Serialize, Deserialize)]
struct Saved {
    status_bar: u32,
    state: Classic,
}

struct ClassicMode {
    scene: ClassicScene,
    status_bar: u32,
    bot: Option<Bot>,
    control: PlayerControl,
}

impl ClassicMode {
    fn new(is_autoplay: bool, cx: &mut Context) -> Self {
        let seed = cx.new_seed();
        let state = Classic::new(cx.settings().classic_rules(), seed);
        let bot = is_autoplay.then(|| Bot::new(seed));
        Self::from_saved(Saved { status_bar: cx.settings().window.display.status_bar, state }, bot)
    }

    fn from_saved(Saved { status_bar, state }: Saved, bot: Option<Bot>) -> Self {
        Self { scene: ClassicScene::new(state), status_bar, bot, control: PlayerControl::default() }
    }

    fn paddle_inputs(&mut self, view: &View) -> PaddleInputs {
        let input = match &mut self.bot {
            Some(bot) => bot.input(&self.scene.game),
            None => self.control.input(None, self.scene.game.paddle().x, 0, view),
        };
        PaddleInput::for_each_paddle([input])
    }

    /// Builds the "You win!" dialog that offers another wall.
    fn win_dialog(&self) -> Dialog {
        let panel = self.outcome().panel(None);
        let on_next_wall = |_: &mut _| Run::answer_checkpoint(Command::Continue);
        let on_record_win = |_: &mut _| Transition::answer(Run::end_run);
        if self.is_autoplay() {
            Dialog::new("NextWall", panel, msg!("go to the title screen" => "title"), |_| {
                Transition::ToTitle
            })
            .button(msg!("Next wall"), on_next_wall)
            .with_bot_answer(|| Run::answer_checkpoint(Command::Continue))
        } else {
            let dialog = Dialog::new("NextWall", panel, msg!("record my win"), on_record_win);
            dialog
                .button(msg!("Next wall"), on_next_wall)
                .button(msg!("Record my win"), on_record_win)
        }
    }

    fn draw_prompt(&self, frame: &mut Frame, view: &View) {
        if self.control.is_counting_down() {
            aim_line::draw_path(
                frame,
                &self.scene.game.predict(SERVE_PREVIEW_LENGTH_MS),
                view.theme,
            );
        }
        let awaits_serve = self.scene.game.phase() == ClassicPhase::Ready && !self.is_autoplay();
        let pause_hint = awaits_serve.then_some(msg!("pause"));
        self.control.draw_prompt(frame, self.scene.area_below_wall(), pause_hint, None, view);
    }
}

impl Mode for ClassicMode {
    fn info(&self) -> &'static ModeInfo {
        &INFO
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest {
        self.control.handle(input, &cx.controls);
        // In the other phases a result dialog is about to open, so pausing is unnecessary.
        let can_pause =
            matches!(self.scene.game.phase(), ClassicPhase::Ready | ClassicPhase::InPlay);
        if can_pause && pause::should_pause(input) { ModeRequest::Pause } else { ModeRequest::Stay }
    }

    fn tick(&mut self, cx: &mut Context) -> ModeRequest {
        match self.control.tick(100, cx) {
            TickKind::Wait => {}
            TickKind::Steer => {
                let paddle_inputs = self.paddle_inputs(&cx.view());
                cx.apply(&mut self.scene.game, Command::Steer(paddle_inputs));
            }
            TickKind::Play => {
                let paddle_inputs = self.paddle_inputs(&cx.view());
                let events = cx.apply(&mut self.scene.game, Command::Tick(paddle_inputs));
                self.scene.tick(&events);
                sounds::play(&events, &self.scene.game, cx);
            }
        }
        match self.scene.game.phase() {
            ClassicPhase::Ready | ClassicPhase::InPlay => ModeRequest::Stay,
            // Let the particle bursts finish before opening a dialog.
            _ if !self.scene.effects.are_bursts_finished() => ModeRequest::Stay,
            ClassicPhase::Over => ModeRequest::End,
            ClassicPhase::Cleared if self.scene.game.has_ended() => ModeRequest::End,
            ClassicPhase::Cleared => ModeRequest::checkpoint(self.win_dialog().with_input_grace()),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>) {
        frame.fill(self.scene.area(), view.theme.background);
        if view.is_on_top {
            self.draw_prompt(frame, view);
        }
        self.scene.draw(frame, view.theme, &view.settings.access);
        let status_bar_area = frame.rect().cut_bottom(self.status_bar as i32);
        status_bar::draw(frame, status_bar_area, &self.scene.game, best, view);
    }

    fn flags(&self) -> ScreenFlags {
        let court = self.scene.game.rules().court;
        ScreenFlags {
            is_animating: true,
            music: Music::Silent,
            grab_width: (self.scene.game.phase() == ClassicPhase::InPlay && !self.is_autoplay())
                .then_some(court.width as i32),
            size: Some(Size::new(court.width, court.height + self.status_bar)),
            window_shape: WindowShape::Configured,
            ..ScreenFlags::default()
        }
    }

    fn is_autoplay(&self) -> bool {
        self.bot.is_some()
    }

    fn is_in_play(&self) -> bool {
        self.scene.game.phase() == ClassicPhase::InPlay && !self.control.is_counting_down()
    }

    fn resume(&mut self) {
        if self.scene.game.phase() == ClassicPhase::InPlay {
            self.control.start_countdown();
        }
    }

    fn answer_checkpoint(&mut self, command: Command, cx: &mut Context) -> ModeRequest {
        let events = cx.apply(&mut self.scene.game, command);
        sounds::play(&events, &self.scene.game, cx);
        ModeRequest::Checkpoint(None)
    }

    fn restart(&mut self, serves_now: bool, cx: &mut Context) {
        *self = Self::new(self.is_autoplay(), cx);
        if serves_now {
            self.control.fire(&cx.controls);
        }
    }

    fn outcome(&self) -> Outcome {
        let game = &self.scene.game;

        Outcome {
            has_begun: game.has_begun(),
            has_cleared: game.is_won(),
            has_ended: game.has_ended(),
            table: TableId::new(INFO.id, None),
            scores: vec![PlayerScore {
                player_index: None,
                score: game.destroyed().into(),
                is_win: game.is_won(),
                levels: None,
                tier: None,
            }],
            heading: Heading::of(game.is_won(), game.has_ended()),
            summary: match game.walls_cleared() {
                0 => msg!(
                    "{count} brick destroyed, {left} to go."
                        | "{count} bricks destroyed, {left} to go.",
                    count = game.destroyed(),
                    left = game.bricks().left()
                ),
                walls => {
                    let walls =
                        msg!("{count} wall cleared" | "{count} walls cleared", count = walls);
                    msg!(
                        "{walls}, {count} brick destroyed." | "{walls}, {count} bricks destroyed.",
                        count = game.destroyed(),
                        walls
                    )
                }
            },
        }
    }

    fn result(&self) -> RunResult {
        let game = &self.scene.game;
        let is_between_walls = game.phase() == ClassicPhase::Cleared;
        RunResult {
            score: game.destroyed().into(),
            ending: Ending::of(game.is_won(), game.has_ended()),
            stage: Some(game.walls_cleared() + u32::from(!is_between_walls)),
            climb: None,
        }
    }

    fn is_custom(&self, settings: &Settings) -> bool {
        let mut default_settings = Settings::default();
        // The `next_wall` setting makes the game no easier, so it does not count as custom.
        default_settings.classic.next_wall = settings.classic.next_wall;
        settings.classic_rules() != default_settings.classic_rules()
            || self.status_bar != default_settings.window.display.status_bar
    }

    fn save(&self, info: RunInfo) -> SavedRun {
        let state = self.scene.game.clone();
        SavedRun::new(info, INFO.id, Saved { status_bar: self.status_bar, state })
    }
}
