//! The arcade without its window: signals and time go in; pixels, sounds and wishes come out.

mod notices;
mod stack;
#[cfg(test)]
pub mod tests;
mod world;

use std::path::{Path, PathBuf};
use std::time::Duration;

use stack::Stack;
use world::World;

use crate::audio::Voice;
use crate::formats::config::Window;
use crate::formats::levels::{Draft, OpenedSet};
use crate::formats::placement::Placement;
use crate::gfx::{Frame, Size};
use crate::input::{Input, RawInput};
use crate::screens::{
    ArcadeScreen, ClassicScreen, Context, Editor, Player, Reply, Screen, ScreenFlags,
    StrikeOutScreen, Title, Transition,
};
use crate::store::{self, Paths};

/// A longer gap between frames is a stall, which pauses the game instead of being caught up.
const MAX_FRAME_GAP: Duration = Duration::from_millis(250);

/// The screen to open on.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Title,
    Classic(Player),
    /// At the level with this index.
    Arcade(Player, OpenedSet, usize),
    StrikeOut(Player),
    Editor(Draft),
}

/// How large the window is before any zoom, and the picture that fills it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sizes {
    pub window: Size,
    pub picture: Size,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Play(Voice),
    Copy(String),
    OpenFolder(PathBuf),
}

/// The state stack and the world around it.
pub struct App {
    stack: Stack,
    world: World,
    /// Time that has passed but is less than a tick.
    leftover: Duration,
    /// The picture has changed since it was last drawn.
    is_dirty: bool,
}

impl App {
    /// `warn` is given each problem in full, beside the short form that the window shows.
    pub fn new(paths: Paths, start: Start, seed: u64, warn: fn(&str)) -> Self {
        let mut world = World::open(paths, seed, warn);
        let title = Title::new(&world.context(Sizes::default()));
        let mut app =
            Self { stack: Stack::new(title), world, leftover: Duration::ZERO, is_dirty: true };
        app.start(start);
        app.stack.skip_fade_in();
        app
    }

    fn start(&mut self, start: Start) {
        if let Start::Arcade(_, opened, _) = &start {
            self.world.announce(&opened.path, &opened.problems);
        }
        self.tell_top(|_, cx| match start {
            Start::Title => Transition::Stay,
            Start::Classic(player) => Transition::push(ClassicScreen::new(player, cx)),
            Start::Arcade(player, opened, index) => {
                ArcadeScreen::new(player, opened.set, index, cx)
                    .map_or(Transition::Stay, Transition::push)
            }
            Start::Editor(draft) => Transition::push(Editor::new(draft, cx)),
            Start::StrikeOut(player) => Transition::push(StrikeOutScreen::new(player, cx)),
        });
    }

    pub fn handle(&mut self, signal: RawInput) {
        self.is_dirty = true;
        let input = self.world.controls.take(signal, self.flags().input_mode);
        self.pass_on(input);
    }

    /// Plays a file that was dropped on the window. Whatever was open is saved as if it were closed.
    pub fn open(&mut self, file: &Path) {
        self.is_dirty = true;
        if self.stack.depth_of_unsaved_work().is_some() {
            return self
                .world
                .notices
                .announce("Save your levels first, then drop the file again.".into(), true);
        }
        let opened = store::open_set(file).for_play();
        if opened.set.levels.is_empty() {
            return self.world.announce(&opened.path, &opened.problems);
        }
        self.close_down_to(1);
        self.start(Start::Arcade(Player::Human, opened, 0));
    }

    fn pass_on(&mut self, input: Option<Input>) {
        if let Some(input) = input.filter(|input| !self.stack.should_ignore(input)) {
            self.is_dirty = true;
            let (depth, input_mode) = (self.stack.depth(), self.flags().input_mode);
            self.tell_top(|screen, cx| screen.handle(&input, cx));
            if self.flags().input_mode != input_mode {
                self.world.controls.ignore_held();
            }
            if matches!(input, Input::Click(_)) && self.stack.depth() != depth {
                self.stack.note_click_changed_screen();
            }
        }
    }

    /// Lets real time pass. It reaches the top screen in whole milliseconds, however it was cut.
    pub fn advance(&mut self, elapsed: Duration) {
        self.is_dirty |= self.is_moving();
        self.is_dirty |= self.world.advance(elapsed, !self.flags().grabs_pointer);
        self.stack.age(elapsed);
        let repeat = self.world.controls.advance(elapsed, self.flags().input_mode);
        self.pass_on(repeat);
        if elapsed > MAX_FRAME_GAP && self.flags().moving {
            return self.pass_on(Some(Input::Interrupted));
        }
        self.leftover += elapsed;
        let ticks = self.leftover.as_millis() as u64;
        self.leftover -= Duration::from_millis(ticks);
        for _ in 0..ticks {
            if !self.flags().moving {
                break;
            }
            self.tell_top(|screen, cx| screen.tick(cx));
        }
    }

    /// Tells the top screen something, and carries out all that follows from its answer.
    fn tell_top(&mut self, tell: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let mut reply = self.tell_once(tell);
        while let Some(answer) = reply {
            reply = self.tell_once(|screen, cx| screen.reply(answer, cx));
        }
    }

    /// Gives the reply that the screen now on top is owed.
    fn tell_once(
        &mut self,
        tell: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition,
    ) -> Option<Reply> {
        let mut cx = self.world.context(self.sizes());
        let transition = tell(self.stack.top()?, &mut cx);
        let answer = self.world.carry_out_requests();
        if !matches!(transition, Transition::Stay) {
            self.world.controls.ignore_held();
        }
        self.stack.apply(transition).or(answer)
    }

    /// For the window's close button. A screen with unsaved work comes to the top and asks.
    pub fn confirm_close(&mut self) -> bool {
        let Some(depth) = self.stack.depth_of_unsaved_work() else { return false };
        self.close_down_to(depth);
        self.pass_on(Some(Input::Close));
        true
    }

    pub fn close(&mut self) {
        self.close_down_to(0);
        self.world.close();
    }

    /// Closes screens from the top down, so that each can save what it must.
    fn close_down_to(&mut self, kept: usize) {
        for depth in (kept..self.stack.depth()).rev() {
            self.tell_top(|screen, cx| {
                screen.closing(cx);
                Transition::Stay
            });
            self.stack.cut_to(depth);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let sizes = self.sizes();
        frame.begin(sizes.picture);
        let view = self.world.context(sizes).view;
        self.stack.draw(frame, view);
        let mut above = frame.rect();
        above.cut_bottom(view.area.height);
        self.world.draw_notice(frame, above);
        self.is_dirty = false;
    }

    pub fn is_running(&self) -> bool {
        self.stack.depth() > 0
    }

    /// Whether the picture changes without input.
    pub fn is_moving(&self) -> bool {
        self.flags().moving || self.stack.is_fading_in()
    }

    pub fn is_dirty(&self) -> bool {
        self.is_dirty || self.is_moving()
    }

    pub fn flags(&self) -> ScreenFlags {
        let flags = self.stack.flags();
        ScreenFlags {
            moving: flags.moving && (self.world.controls.has_focus() || !flags.stops_without_focus),
            ..flags
        }
    }

    pub fn sizes(&self) -> Sizes {
        self.stack.sizes(self.world.settings().window.size())
    }

    pub fn window(&self) -> Window {
        self.world.settings().window
    }

    /// How the player last left the window.
    pub fn placement(&self) -> Placement {
        store::load_placement(&self.world.paths, self.window())
    }

    pub fn remember(&self, placement: Placement) {
        store::save_placement(&self.world.paths, self.window(), placement);
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.world.outputs)
    }
}
