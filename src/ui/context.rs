//! A screen gets a `Context` while it handles input or time, and a `View` while it draws.

use std::path::PathBuf;

use super::Theme;
use super::notices::Notices;
use crate::audio::{Sound, Voice};
use crate::gfx::{Frame, Rect, Size};
use crate::i18n::{Message, Phrase, msg, set_catalog};
use crate::input::Controls;
use crate::rules::brickout::{Command, Game};
use crate::store::config::{Page, Setting, Settings, Value};
use crate::store::progress::Progress;
use crate::store::scores::{Date, Entry};
use crate::store::{Problems, Report, Store};

/// A page of "How to play": its title, and how its body is drawn.
pub type HelpPage = (Phrase, fn(&mut Frame, Rect, &View));
/// A picture in Options: the pages that it is on, and how it is drawn.
pub type Preview = (&'static [Page], fn(&mut Frame, Rect, &View));
/// Lists the results of the player's rivals, which the score tables show but never store.
pub type RivalEntries = fn(&Progress) -> Vec<Entry>;

/// The pages that game modes add to the menus, so that the menus need not depend on any mode.
pub struct ModePages {
    /// Each help page with the id of its mode.
    pub help: Vec<(&'static str, HelpPage)>,
    pub previews: Vec<Preview>,
    pub rival_entries: Vec<RivalEntries>,
}

/// A request that only the platform layer can carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    Play(Voice),
    Copy(String),
    /// Asks for the clipboard, which comes as `Input::Paste`.
    Paste,
    OpenFolder(PathBuf),
    ToggleFullscreen,
}

/// The state and services that all screens share.
pub struct Context {
    pub store: Store,
    pub controls: Controls,
    pub notices: Notices,
    pub theme: Theme,
    pub pages: ModePages,
    /// The size of the window, before any zoom.
    pub window: Size,
    pub is_fullscreen: bool,
    /// The part of the content below any notice at its top.
    pub area: Rect,
    /// Requests for the platform, which takes them after each frame's input and ticks.
    pub outputs: Vec<PlatformRequest>,
    /// Today's date. The value changes only between frames, so drawing and input handling agree.
    pub today: Date,
    pub next_seed: u64,
    pub next_id: u64,
    /// If a test sets this, every command given to a game is recorded here for replay.
    #[cfg(test)]
    pub commands: Option<Vec<Command>>,
}

/// The read-only part of the context.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub settings: &'a Settings,
    pub store: &'a Store,
    pub controls: &'a Controls,
    pub theme: &'a Theme,
    pub pages: &'a ModePages,
    pub area: Rect,
    pub is_fullscreen: bool,
    pub today: Date,
    pub has_notice: bool,
    /// False while the screen is drawn under a dialog, where its own hints would mislead.
    pub is_on_top: bool,
}

impl Context {
    pub fn view(&self) -> View<'_> {
        let &Self { ref store, ref controls, ref theme, ref pages, area, is_fullscreen, .. } = self;
        let settings = self.settings();
        View {
            settings,
            store,
            controls,
            theme,
            pages,
            area,
            is_fullscreen,
            today: self.today,
            has_notice: self.notices.shown(false).is_some(),
            is_on_top: true,
        }
    }

    /// Gives a command to a game that the player is watching, and returns what happened.
    pub fn apply<G: Game + ?Sized>(&mut self, game: &mut G, command: Command) -> Vec<G::Event> {
        #[cfg(test)]
        if let Some(commands) = &mut self.commands {
            commands.push(command);
        }
        game.apply(command)
    }

    pub fn settings(&self) -> &Settings {
        &self.store.config.settings
    }

    pub fn change_settings(&mut self, changes: &[(&'static Setting, Value)]) {
        self.store.change_settings(changes);
        self.apply_settings();
    }

    /// Updates the language, the theme, the bindings and the notice about problems in their files.
    pub fn apply_settings(&mut self) {
        self.apply_language();
        let Store { config, sounds, languages, .. } = &self.store;
        self.theme = Theme::new(&config.settings);
        self.controls.bindings.clone_from(&config.settings.controls.bindings);
        let problems = [&config.problems, &languages.problems, &sounds.problems];
        self.notices.set_persistent(problems.into_iter().find_map(Problems::summary));
    }

    /// Loads the translation if the setting or its file has changed, and returns whether it has.
    pub fn apply_language(&mut self) -> bool {
        let has_changed = self.store.reload_language();
        set_catalog(self.store.languages.catalog);
        if has_changed {
            self.notices.log(&self.store.languages.problems);
        }
        has_changed
    }

    /// Tells the player what the store has to report, and returns whether there was anything.
    pub fn show_store_reports(&mut self) -> bool {
        let reports = self.store.take_reports();
        for report in &reports {
            match report {
                Report::Problem(problems) => self.notices.report(problems),
                Report::Notice(text) => self.notices.announce(text.clone()),
            }
        }
        !reports.is_empty()
    }

    /// Opens a folder in the file manager, and shows its path in case there is no file manager.
    pub fn open_folder(&mut self, folder: PathBuf) {
        self.notices.show(msg!("The folder is {folder}", folder = Message::path(&folder)), false);
        self.outputs.push(PlatformRequest::OpenFolder(folder));
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_at_pitch(sound, 1.0);
    }

    /// Plays a sound at `pitch`, where 1 is as recorded and 2 is an octave higher.
    pub fn play_at_pitch(&mut self, sound: Sound, pitch: f32) {
        let gain = self.settings().sound.gain();
        if gain > 0.0
            && let Some(clip) = self.store.sounds.clip(sound)
        {
            self.outputs.push(PlatformRequest::Play(Voice { clip, pitch, gain }));
        }
    }

    /// Turns the sound on or off, and says so in a notice.
    pub fn toggle_sound(&mut self) {
        let Some(setting) = Setting::find("sound.enabled") else { return };
        let is_sound_on = !self.settings().sound.enabled;
        let notice = if is_sound_on { msg!("The sound is on.") } else { msg!("The sound is off.") };
        self.change_settings(&[(setting, is_sound_on.into())]);
        self.notices.show(notice, false);
    }

    /// The seed for a new game. Seeds count up, so `--seed` fixes every game that follows.
    pub fn new_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    /// The id for a new run or draft.
    pub fn new_id(&mut self) -> u64 {
        self.next_id = self.next_id.wrapping_add(1);
        self.next_id
    }
}
