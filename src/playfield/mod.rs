//! The playfield shared by Arcade and Tower: the input, drawing and sound of one round.

pub mod aim_line;
mod boss;
mod bursts;
mod callouts;
mod combo;
mod control;
mod demo;
mod descent;
mod fixtures;
mod hud;
mod layout;
mod level_stage;
mod moving_parts;
mod paddles;
mod panels;
mod perks;
mod points;
mod race;
mod scene;
mod shots;
mod sounds;
mod stage;
mod strikes;
mod text_space;

pub use boss::BOSS_BARS_HEIGHT;
pub use control::{PlayerControl, TickKind};
pub use demo::Demo;
use hud::Readouts;
pub use hud::{Score, draw_lives};
use layout::CabinetLayout;
pub use level_stage::stage_of;
pub use race::{Opponent, Race, verdict_on};
use scene::CourtScene;
use sounds::Sounds;
pub use stage::Stage;

use crate::audio::{Sound, Track};
use crate::gfx::{Frame, Rect};
use crate::input::{Controls, Input};
use crate::menus::pause;
use crate::playfield::aim_line::{AIM_LINE_LENGTH_MS, SERVE_PREVIEW_LENGTH_MS};
use crate::rules::brickout::bot::{Bot, Skill};
use crate::rules::brickout::level::COURT;
use crate::rules::brickout::perks::RoundGame;
use crate::rules::brickout::round::{Event, Phase, Round};
use crate::rules::brickout::{Command, PaddleInput, PaddleInputs};
use crate::ui::{Context, Music, ScreenFlags, View};

/// The game's speed while the last brick is being hit, in percent.
const LAST_BRICK_SLOW_MOTION_PERCENT: u32 = 35;
/// How long before the last brick is hit the slow motion begins.
const LAST_BRICK_SLOW_MOTION_LEAD_MS: u32 = 110;

/// One round on the screen. The mode owns and saves the game state; nothing here is saved.
pub struct Playfield {
    pub control: PlayerControl,
    /// One bot for each paddle. Empty if people are playing.
    pub bots: Vec<Bot>,
    /// Whether the player's turn is over, so that play is frozen and only visual effects continue.
    pub is_turn_over: bool,
    stage: Stage,
    scene: CourtScene,
    sounds: Sounds,
}

impl Playfield {
    pub fn new(stage: Stage, round: &Round, bots: Vec<Bot>) -> Self {
        let track = if round.fight().is_some() { Track::Boss } else { stage.world.track };
        let scene = CourtScene::new(stage.world, round);
        let sounds = Sounds::new(track);
        Self { control: PlayerControl::default(), bots, is_turn_over: false, stage, scene, sounds }
    }

    fn inputs(&mut self, round: &Round, view: &View) -> PaddleInputs {
        let court_left = CabinetLayout::new(view.area).court.x;
        let inputs = PaddleInput::for_each_paddle(round.seats().map(|paddle| {
            let seat = self.stage.seat_of(paddle, round);
            match self.bots.get_mut(paddle) {
                Some(bot) => bot.input(round),
                None => self.control.input(seat, round.paddle(paddle).x, court_left, view),
            }
        }));
        self.control.end_tick();
        inputs
    }

    /// Handles a player's input, and returns whether the game should pause.
    pub fn handle(&mut self, input: &Input, round: &Round, controls: &Controls) -> bool {
        self.control.handle(input, controls);
        // There is no need to pause once the round has ended: its result screen is about to open.
        pause::should_pause(input) && !round.has_ended()
    }

    /// Whether a ball is moving. False during the countdown after a pause.
    pub fn is_in_play(&self, round: &Round) -> bool {
        round.phase() == Phase::InPlay && !self.control.is_counting_down()
    }

    /// Starts the countdown after a pause, if a ball is in play.
    pub fn resume(&mut self, round: &Round) {
        if round.phase() == Phase::InPlay {
            self.control.start_countdown();
        }
    }

    pub fn is_autoplay(&self) -> bool {
        !self.bots.is_empty()
    }

    /// The bots' skill, if bots play.
    pub fn skill(&self) -> Option<Skill> {
        self.bots.first().map(|bot| bot.skill)
    }

    /// Advances the game by one millisecond, and returns the events that occurred.
    pub fn tick(&mut self, game: &mut dyn RoundGame, cx: &mut Context) -> Vec<Event> {
        let round = game.round();
        let is_slow_motion =
            round.is_cleared() || round.is_about_to_clear(LAST_BRICK_SLOW_MOTION_LEAD_MS);
        match self
            .control
            .tick(if is_slow_motion { LAST_BRICK_SLOW_MOTION_PERCENT } else { 100 }, cx)
        {
            TickKind::Wait => {}
            _ if self.is_turn_over => _ = self.scene.tick(round, &[]),
            TickKind::Steer => {
                let inputs = self.inputs(round, &cx.view());
                cx.apply(game, Command::Steer(inputs));
            }
            TickKind::Play => return self.play_tick(game, cx),
        }
        Vec::new()
    }

    fn play_tick(&mut self, game: &mut dyn RoundGame, cx: &mut Context) -> Vec<Event> {
        let had_combo_medal = self.stage.goals.medals(game.round().counts()).combo;
        let inputs = self.inputs(game.round(), &cx.view());
        let events = cx.apply(game, Command::Tick(inputs));
        let round = game.round();
        if self.scene.tick(round, &events) {
            cx.play_at_pitch(Sound::Blast, 0.7);
        }
        self.sounds.tick(round, &events, cx);
        if self.stage.goals.medals(round.counts()).combo && !had_combo_medal {
            self.scene.announce_medal(round);
            cx.play(Sound::Life);
        }
        events
    }

    /// Whether the round or the turn has ended and its effects have faded.
    pub fn is_over(&self, round: &Round) -> bool {
        (round.has_ended() || self.is_turn_over) && self.scene.are_bursts_finished()
    }

    pub fn draw(&self, frame: &mut Frame, game: &dyn RoundGame, score: Score, view: &View) {
        let round = game.round();
        let layout = CabinetLayout::new(view.area);
        self.stage.world.draw(frame, Some(layout.cabinet()), Some(self.scene.ms()), view.theme);
        let panel_areas = layout.panels(frame.picture());
        let readouts = Readouts {
            stage: &self.stage,
            round,
            build: game.build(),
            score,
            perks: &self.scene.perks,
            combo: &self.scene.combo,
            access: &view.settings.access,
        };
        hud::draw(frame, &layout, panel_areas.is_some(), readouts, view.theme);
        if let Some(panel_areas) = panel_areas {
            frame.with_margins(|frame, _| panels::draw(frame, panel_areas, readouts, view.theme));
        }
        frame.within(layout.court, |frame| {
            self.scene.draw_behind(frame, round, view);
            self.scene.draw_wall(frame, round, view);
            if view.is_on_top && !self.is_turn_over {
                self.draw_prompt(frame, round, score.race, view);
            }
            if view.settings.access.aim_line {
                CourtScene::draw_paths(frame, round, AIM_LINE_LENGTH_MS, view.theme);
            }
            self.scene.draw_pieces(frame, round, |paddle| self.stage.seat_of(paddle, round), view);
        });
    }

    fn draw_prompt(&self, frame: &mut Frame, round: &Round, race: Option<&Race>, view: &View) {
        let awaits_serve = round.phase() == Phase::Ready;
        if !awaits_serve && !self.control.is_counting_down() {
            return;
        }
        let has_card = awaits_serve && round.counts().ms == 0;
        let race_lines = race.map(|race| race.card_lines(view.theme)).unwrap_or_default();
        let card_height =
            if has_card { self.stage.card_height(round, &race_lines, view) } else { 0 };
        let [card_area, space] =
            text_space::for_card_and_prompt(round, card_height, view.has_notice);
        if has_card {
            self.stage.draw_card(frame, card_area, round, &race_lines, view);
            if self.stage.lesson.is_some() {
                descent::explain_line(frame, round, view.theme);
            }
        }
        if self.control.is_counting_down() {
            CourtScene::draw_paths(frame, round, SERVE_PREVIEW_LENGTH_MS, view.theme);
        }
        let pause_hint = (awaits_serve && !self.is_autoplay()).then_some(self.stage.pause_hint);
        self.control.draw_prompt(
            frame,
            space,
            pause_hint,
            self.stage.seat_of(round.server(), round),
            view,
        );
    }

    pub fn court(content: Rect) -> Rect {
        CabinetLayout::new(content).court
    }

    pub fn flags(&self, round: &Round) -> ScreenFlags {
        let grabs_pointer = round.phase() == Phase::InPlay && !self.is_autoplay();
        ScreenFlags {
            is_animating: true,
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
