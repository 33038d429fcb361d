//! A round of Arcade's rules as it is steered, seen and heard, whatever becomes of it afterwards.

mod boss;
mod callouts;
mod combo;
mod hud;
mod layout;
mod panels;
mod perks;
mod pieces;
mod points;
mod scene;
mod sounds;
mod stage;

use hud::Readouts;
pub use hud::Score;
use layout::Layout;
pub use scene::Scene;
use sounds::Sounds;
pub use stage::Stage;

use crate::audio::Sound;
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::menus::pause;
use crate::modes::court::{PREVIEW_MS, PlayerControl, TickKind};
use crate::modes::mode::Player;
use crate::rules::brickout::Command;
use crate::rules::brickout::arcade::{Bot, COURT, Event, Phase, Round};
use crate::ui::{Context, Music, ScreenFlags, View};

/// The speed of the game around its last brick, in percent, and how long before the hit that begins.
const FINALE_SPEED: u32 = 35;
const FINALE_LEAD_MS: u32 = 110;

/// One round on the screen. Its owner keeps the `Round`, which is all that is saved.
pub struct Playfield {
    pub control: PlayerControl,
    pub bot: Option<Bot>,
    stage: Stage,
    scene: Scene,
    sounds: Sounds,
}

impl Playfield {
    pub fn new(stage: Stage, round: &Round, bot: Option<Bot>) -> Self {
        let (scene, sounds) = (Scene::new(stage.world, round), Sounds::new(stage.track));
        Self { control: PlayerControl::default(), bot, stage, scene, sounds }
    }

    fn command(&mut self, round: &Round, view: &View) -> Command {
        match &mut self.bot {
            Some(bot) => bot.command(round),
            None => self.control.command(round.paddle().x, Layout::new(view.area).court.x, view),
        }
    }

    /// Follows an input, and returns whether it should pause the game.
    pub fn handle(&mut self, input: &Input, round: &Round) -> bool {
        self.control.handle(input);
        // After the round a result is a moment away, and stops the game as a pause would.
        !round.has_ended() && pause::is_called_for(input)
    }

    /// After a pause, counts the player back in.
    pub fn resume(&mut self, round: &Round) {
        if round.phase() == Phase::InPlay {
            self.control.start_countdown();
        }
    }

    pub fn player(&self) -> Player {
        if self.bot.is_some() { Player::Bot } else { Player::Human }
    }

    /// Lets a millisecond pass, and returns what happened in it.
    pub fn tick(&mut self, round: &mut Round, cx: &mut Context) -> Vec<Event> {
        let mut events = Vec::new();
        let is_finale = round.phase() == Phase::Cleared || round.is_about_to_clear(FINALE_LEAD_MS);
        match self.control.tick(if is_finale { FINALE_SPEED } else { 100 }, cx) {
            TickKind::Wait => {}
            TickKind::Steer => round.move_paddle(self.command(round, &cx.view()).paddle_x),
            TickKind::Play => {
                let had_medal = self.stage.goals.medals(round.counts()).combo;
                round.tick(self.command(round, &cx.view()), &mut events);
                if self.scene.tick(round, &events) {
                    cx.play_at_pitch(Sound::Blast, 0.7);
                }
                self.sounds.tick(round, &events, cx);
                if self.stage.goals.medals(round.counts()).combo && !had_medal {
                    self.scene.announce_medal(round);
                    cx.play(Sound::Life);
                }
            }
        }
        events
    }

    /// Whether the round has ended and its effects have faded.
    pub fn is_over(&self, round: &Round) -> bool {
        round.has_ended() && self.scene.are_bursts_finished()
    }

    pub fn draw(&self, frame: &mut Frame, round: &Round, score: Score, view: &View) {
        let layout = Layout::new(view.area);
        self.stage.world.draw(frame, Some(layout.cabinet()), Some(self.scene.ms()), view.theme);
        let sides = layout.panels(frame.picture());
        let readouts = Readouts { stage: &self.stage, round, score, perks: &self.scene.perks };
        hud::draw(frame, &layout, sides.is_some(), readouts, view.theme);
        if let Some(sides) = sides {
            frame.with_margins(|frame, _| panels::draw(frame, sides, readouts, view.theme));
        }
        frame.within(layout.court, |frame| {
            self.scene.draw_behind(frame, view);
            if view.is_on_top {
                self.draw_prompt(frame, round, view);
            }
            self.scene.draw_pieces(frame, round, view);
        });
    }

    fn draw_prompt(&self, frame: &mut Frame, round: &Round, view: &View) {
        let waits = round.phase() == Phase::Ready;
        if !waits && !self.control.is_counting_down() {
            return;
        }
        let mut space = Scene::open_space(round);
        if waits && round.counts().ms == 0 {
            self.stage.draw_card(frame, &mut space, view);
        }
        if self.control.is_counting_down() {
            Scene::draw_paths(frame, round, PREVIEW_MS, view.theme);
        }
        let pause_hint = (waits && self.bot.is_none()).then_some(self.stage.pause_hint);
        self.control.draw_prompt(frame, space, pause_hint, view);
    }

    pub fn court(content: Rect) -> Rect {
        Layout::new(content).court
    }

    pub fn flags(&self, round: &Round) -> ScreenFlags {
        let grabs_pointer = round.phase() == Phase::InPlay && self.bot.is_none();
        ScreenFlags {
            moving: true,
            grab_width: grabs_pointer.then_some(COURT.width as i32),
            min_size: Some(layout::MIN_SIZE),
            music: if round.phase() == Phase::Over {
                Music::Silent
            } else {
                Music::Play(self.sounds.cue)
            },
            fills_margins: true,
            ..ScreenFlags::default()
        }
    }
}
