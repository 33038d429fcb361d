//! The screen on which Classic is played: it turns input into commands, and events into sounds.

mod court;
mod effects;
mod sounds;
mod status_bar;
mod win;

pub use court::Court;

use super::pause::Pause;
use super::run::{Next, Run, result_panel};
use super::widgets::LINE;
use super::widgets::page::{self, counted};
use super::{Choice, Context, Needs, Player, Reply, Screen, Transition, View};
use crate::audio::Sound;
use crate::formats::config::Role;
use crate::formats::saved_run::SavedGame;
use crate::gfx::{Font, Frame, Size};
use crate::input::{Action, Hand, Input};
use crate::rules::brickout::classic::{Classic, Phase};
use crate::rules::brickout::{AutoPlayer, Command};

/// After a pause, a ball in play waits for three counts of this length.
const COUNT_MS: u32 = 500;
/// Meanwhile this much of its flight is shown, as a reminder of where it was going.
const PREVIEW_MS: u32 = 150;

/// One run of Classic in the window.
pub struct ClassicScreen {
    court: Court,
    status_bar: u32,
    run: Run,
    auto_player: Option<AutoPlayer>,
    hand: Hand,
    /// The button went down since the last tick.
    fire: bool,
    count_in_ms: u32,
    /// Hundredths of a tick that a slowed game is owed.
    owed: u32,
}

impl ClassicScreen {
    pub fn new(player: Player, cx: &mut Context) -> Self {
        let (settings, seed) = (cx.view.settings, cx.new_seed());
        let run = Run::new(player, settings.is_custom(Role::Classic), cx);
        let auto_player = (player == Player::BuiltIn).then(|| AutoPlayer::new(seed));
        Self {
            auto_player,
            ..Self::playing(
                Classic::new(settings.classic_rules(), seed),
                settings.window.status_bar,
                run,
            )
        }
    }

    pub fn playing(game: Classic, status_bar: u32, run: Run) -> Self {
        let court = Court::new(game);
        Self {
            court,
            status_bar,
            run,
            auto_player: None,
            hand: Hand::default(),
            fire: false,
            count_in_ms: 0,
            owed: 0,
        }
    }

    fn command(&mut self, view: &View) -> Command {
        let (game, controls) = (&self.court.game, &view.settings.controls);
        let fire = std::mem::take(&mut self.fire);
        match &mut self.auto_player {
            Some(player) => player.command(game.ball(), game.paddle(), game.rules().court),
            None => Command {
                paddle_x: self.hand.steer(
                    view.controls.steering(),
                    game.paddle().x,
                    controls.key_speed,
                    controls.key_ramp_ms,
                ),
                fire,
            },
        }
    }

    /// The ball stands still, but the paddle can already be put where it is needed.
    fn count_in(&mut self, cx: &mut Context) {
        if self.count_in_ms.is_multiple_of(COUNT_MS) {
            cx.play(Sound::Move);
        }
        self.count_in_ms -= 1;
        let command = self.command(&cx.view);
        self.court.game.move_paddle(command.paddle_x);
    }

    fn play(&mut self, cx: &mut Context) {
        self.owed += cx.view.settings.access.speed;
        if self.owed >= 100 {
            self.owed -= 100;
            let command = self.command(&cx.view);
            let events = self.court.tick(command);
            sounds::play(&events, &self.court.game, cx);
        }
        self.run.is_custom |=
            self.court.game.ball().is_some() && cx.view.settings.access.is_assisting();
    }

    fn state(&self) -> SavedGame {
        SavedGame::Classic { status_bar: self.status_bar, state: self.court.game.clone().into() }
    }

    fn draw_prompt(&self, frame: &mut Frame, view: &View) {
        let space = self.court.open_space();
        if self.count_in_ms > 0 {
            self.court.draw_path(frame, PREVIEW_MS, view.theme);
            page::heading(
                frame,
                space,
                Font::Display(6),
                view.theme.accent,
                &self.count_in_ms.div_ceil(COUNT_MS).to_string(),
            );
        } else if self.court.game.phase() == Phase::Ready && self.auto_player.is_none() {
            let mut words = space.middle(space.width, 3 * LINE);
            page::call_to_action(
                frame,
                words.cut_top(LINE),
                view,
                view.theme.text,
                (Action::Serve, "serve"),
            );
            page::hint_line(
                frame,
                words.cut_bottom(LINE),
                view,
                &[(Action::Left, "steer"), (Action::Pause, "pause")],
            );
        }
    }
}

/// A game in a sentence.
pub fn summary(game: &Classic) -> String {
    let bricks = counted(game.destroyed(), "brick");
    match game.walls_cleared() {
        0 => format!("{bricks} destroyed, {} to go.", game.bricks().left()),
        walls => format!("{} cleared, {bricks} destroyed.", counted(walls, "wall")),
    }
}

impl Screen for ClassicScreen {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Transition {
        self.fire |= input.is_go();
        match self.court.game.phase() {
            Phase::Ready | Phase::InPlay if Pause::is_called_for(input) => {
                self.run.pause(&self.state(), cx)
            }
            // A result that is a moment away stops the game as well as a pause would.
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if self.count_in_ms > 0 {
            self.count_in(cx);
        } else {
            self.play(cx);
        }
        match self.court.game.phase() {
            Phase::Ready | Phase::InPlay => Transition::Stay,
            _ if !self.court.effects.is_quiet() => Transition::Stay,
            Phase::Cleared if self.court.game.rules().run.next_wall => {
                self.run.update_save(&self.state(), cx);
                Transition::push(win::dialog(result_panel(&self.state()), self.run.player))
            }
            Phase::Cleared | Phase::Over => self.run.finish(&self.state(), cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match reply {
            Reply::Chosen(Choice::Resume) if self.court.game.ball().is_some() => {
                self.count_in_ms = 3 * COUNT_MS
            }
            Reply::Chosen(Choice::NextWall) => {
                let mut events = Vec::new();
                self.court.game.next_wall(&mut events);
                sounds::play(&events, &self.court.game, cx);
                self.run.update_save(&self.state(), cx);
            }
            other => match self.run.reply(other, &self.state(), cx) {
                Next::Go(transition) => return transition,
                Next::NewGame { at_once } => {
                    *self = Self { fire: at_once, ..Self::new(self.run.player, cx) }
                }
            },
        }
        Transition::Stay
    }

    fn closing(&mut self, cx: &mut Context) {
        self.run.closing(&self.state(), cx);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        frame.fill(self.court.area(), view.theme.background);
        if view.is_on_top {
            self.draw_prompt(frame, view);
        }
        self.court.draw(frame, view.theme, &view.settings.access);
        status_bar::draw(
            frame,
            frame.rect().cut_bottom(self.status_bar as i32),
            &self.court.game,
            view,
        );
    }

    fn needs(&self) -> Needs {
        let (game, court) = (&self.court.game, self.court.game.rules().court);
        let holds_pointer = game.phase() == Phase::InPlay && self.auto_player.is_none();
        Needs {
            moving: true,
            holds_pointer,
            size: Some(Size::new(court.width, court.height + self.status_bar)),
            ..Needs::default()
        }
    }
}
