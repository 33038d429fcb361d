//! What a screen may see, and what it may ask for.

use std::path::{Path, PathBuf};

use super::widgets::Theme;
use crate::audio::Sound;
use crate::formats::config::{Setting, Settings, Value};
use crate::formats::levels::Draft;
use crate::formats::progress::{Best, Progress};
use crate::formats::saved_run::SavedRun;
use crate::formats::scores::{Entry, Game, NewScore};
use crate::gfx::{Rect, Size};
use crate::input::Controls;

/// The read-only world around a screen.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub controls: &'a Controls,
    /// In the order of the file.
    pub scores: &'a [Entry],
    /// The latest first.
    pub saved_runs: &'a [SavedRun],
    pub progress: &'a Progress,
    pub score_problem: Option<&'a str>,
    pub config_path: &'a Path,
    /// The size of the window, before any zoom.
    pub window: Size,
    /// The part of the picture that no notice covers.
    pub area: Rect,
    /// False while the screen is drawn under a dialog, where its own hints would mislead.
    pub is_on_top: bool,
}

impl View<'_> {
    /// Whether a run of this game waits under Continue.
    pub fn has_saved_run(&self, kind: Game) -> bool {
        self.saved_runs.iter().any(|run| run.game.kind() == kind)
    }
}

/// Something that only the app can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// At this pitch, where 1 is as recorded.
    Play(Sound, f32),
    /// Adds the entry under today's date. The answer is `Reply::Recorded`.
    Record(NewScore),
    /// Tries again to write an entry that `Record` could not. The answer is the same.
    RecordAgain(Entry),
    SaveRun(SavedRun),
    ForgetRun(Game, u64),
    Change(Vec<(&'static Setting, Value)>),
    Levels(LevelRequest),
    OpenFolder(Folder),
    Copy(String),
}

/// Something to do with a level set.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelRequest {
    /// The answer is `Reply::Sets`.
    ListSets,
    /// The answer is `Reply::Opened`.
    OpenSet(PathBuf),
    /// The level of this number in this game's set has been cleared.
    NoteCleared(Game, u32, Best),
    /// The answer is `Reply::Editable`. A failure goes to the banner instead.
    OpenForEditing(PathBuf),
    /// With the name for a set that has no file yet. The answer is `Reply::Saved`.
    SaveSet(Draft, String),
    /// Under this id. `None` deletes it.
    KeepDraft(u64, Option<Draft>),
    /// The answer is `Reply::DraftFound`, if one is.
    FindDraft,
}

impl From<LevelRequest> for Request {
    fn from(request: LevelRequest) -> Self {
        Self::Levels(request)
    }
}

/// The folders that a player can be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Folder {
    Config,
    Levels,
}

/// A `View`, and the means to ask for things.
pub struct Context<'a> {
    pub view: View<'a>,
    pub requests: &'a mut Vec<Request>,
    pub next_seed: &'a mut u64,
    pub next_id: &'a mut u64,
}

impl Context<'_> {
    pub fn ask(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    pub fn play(&mut self, sound: Sound) {
        self.ask(Request::Play(sound, 1.0));
    }

    /// The seed for a new game. They count up, so `--seed` fixes every game that follows.
    pub fn new_seed(&mut self) -> u64 {
        std::mem::replace(self.next_seed, self.next_seed.wrapping_add(1))
    }

    /// For a run or a draft.
    pub fn new_id(&mut self) -> u64 {
        std::mem::replace(self.next_id, self.next_id.wrapping_add(1))
    }
}
