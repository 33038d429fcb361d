//! All that lies around the screens: the player's files, the devices' state, and the notices.

mod levels;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::notices::Notices;
use super::{Output, Sizes};
use crate::audio::{Sound, Voice};
use crate::formats::Problems;
use crate::formats::config::{Role, Settings};
use crate::formats::saved_run::SavedRun;
use crate::formats::scores::{Entry, NewScore};
use crate::gfx::{Frame, Rect};
use crate::input::Controls;
use crate::screens::widgets::Theme;
use crate::screens::{Context, Folder, Reply, Request, View};
use crate::store::{
    self, ConfigFile, Drafts, FileError, Paths, ProgressFile, Saves, ScoreFile, Sounds,
};

/// How often the files are looked at. A change to the config needs two looks.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Lends screens their view, and carries out their requests.
pub struct World {
    pub paths: Paths,
    pub controls: Controls,
    pub notices: Notices,
    pub outputs: Vec<Output>,
    config: ConfigFile,
    scores: ScoreFile,
    saves: Saves,
    progress: ProgressFile,
    drafts: Drafts,
    sounds: Sounds,
    /// These two follow from the files; `refresh` keeps them so.
    theme: Theme,
    score_problem: Option<String>,
    requests: Vec<Request>,
    next_seed: u64,
    next_id: u64,
    since_poll: Duration,
    has_made_files: bool,
    warn: fn(&str),
}

impl World {
    pub fn open(paths: Paths, seed: u64, warn: fn(&str)) -> Self {
        let (config, scores) = (ConfigFile::load(paths.config.clone()), ScoreFile::load(&paths));
        let (saves, unusable_saves) = Saves::load(paths.saves());
        let (progress, unusable_progress) = ProgressFile::load(paths.progress());
        config.problems.report(&config.path, warn);
        let mut world = Self {
            controls: Controls::default(),
            notices: Notices::default(),
            outputs: Vec::new(),
            drafts: Drafts::new(paths.saves()),
            sounds: Sounds::new(paths.bounce()),
            theme: Theme::new(&config.settings),
            score_problem: None,
            requests: Vec::new(),
            next_seed: seed,
            next_id: chrono::Utc::now().timestamp_micros().unsigned_abs(),
            since_poll: Duration::ZERO,
            has_made_files: false,
            paths,
            config,
            scores,
            saves,
            progress,
            warn,
        };
        unusable_saves.iter().for_each(|(path, problems)| world.announce(path, problems));
        unusable_progress
            .iter()
            .for_each(|problems| world.announce(&world.paths.progress(), problems));
        world.reload_sounds();
        world.refresh();
        world
    }

    /// Leaves a config and a score file where there are none, and says whether this was the first call.
    /// It is not part of `open`, so that the first picture does not wait for the disk.
    fn make_files(&mut self) -> bool {
        if self.has_made_files {
            return false;
        }
        self.config.create();
        self.scores.create(&self.paths);
        self.scores.problems.report(&self.scores.path, self.warn);
        self.refresh();
        self.has_made_files = true;
        true
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    pub fn context(&mut self, Sizes { window, picture }: Sizes) -> Context<'_> {
        let mut area = picture.rect();
        area.cut_top(self.notices.height(picture.width));
        let view = View {
            settings: &self.config.settings,
            theme: &self.theme,
            controls: &self.controls,
            scores: &self.scores.entries,
            saved_runs: &self.saves.runs,
            progress: &self.progress.progress,
            score_problem: self.score_problem.as_deref(),
            window,
            config_path: &self.config.path,
            area,
            is_on_top: true,
        };
        Context {
            view,
            requests: &mut self.requests,
            next_seed: &mut self.next_seed,
            next_id: &mut self.next_id,
        }
    }

    pub fn draw_notice(&self, frame: &mut Frame, area: Rect) {
        if let Some(notice) = self.notices.shown() {
            notice.draw(frame, area, &self.theme);
        }
    }

    fn refresh(&mut self) {
        let Self { config, scores, sounds, .. } = self;
        self.theme = Theme::new(&config.settings);
        self.controls.bindings.clone_from(&config.settings.controls.bindings);
        self.score_problem = scores.problems.summary(&scores.path);
        self.notices.set_persistent(
            config
                .problems
                .summary(&config.path)
                .or_else(|| sounds.problems.summary(&sounds.bounce_path)),
        );
    }

    /// Follows changes to the files, and says whether there is anything new to show.
    /// The scores can be large, so they wait until there is `time_to_spare`.
    pub fn advance(&mut self, elapsed: Duration, time_to_spare: bool) -> bool {
        self.since_poll += elapsed;
        let is_first = self.make_files();
        if self.since_poll < POLL_INTERVAL {
            return is_first;
        }
        let notice_is_gone = self.notices.advance(std::mem::take(&mut self.since_poll));
        let has_changed =
            self.reload_config() | self.reload_sounds() | (time_to_spare && self.scores.reload());
        if has_changed {
            self.refresh();
        }
        is_first || has_changed || notice_is_gone
    }

    fn reload_config(&mut self) -> bool {
        let before = self.config.settings.clone();
        let has_changed = self.config.reload();
        if has_changed {
            self.config.problems.report(&self.config.path, self.warn);
            if self.config.settings.differences(&before).any(|setting| setting.role != Role::AtOnce)
            {
                self.notices.announce("The new rules apply from the next game on.".into(), false);
            }
        }
        has_changed
    }

    fn reload_sounds(&mut self) -> bool {
        let has_changed = self.sounds.reload();
        if has_changed {
            self.sounds.problems.report(&self.sounds.bounce_path, self.warn);
        }
        has_changed
    }

    /// Does what the top screen asked for, and gives the answer if there is one.
    pub fn carry_out_requests(&mut self) -> Option<Reply> {
        std::mem::take(&mut self.requests)
            .into_iter()
            .fold(None, |answer, request| self.carry_out(request).or(answer))
    }

    fn carry_out(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Play(sound, pitch) => self.play(sound, pitch),
            Request::Copy(text) => self.outputs.push(Output::Copy(text)),
            Request::OpenFolder(folder) => {
                let path = match folder {
                    Folder::Config => self.config.path.parent().map(PathBuf::from),
                    Folder::Levels => Some(store::own_sets_folder(&self.paths)),
                };
                self.outputs.extend(path.map(Output::OpenFolder));
            }
            Request::Levels(request) => return self.serve(request),
            Request::SaveRun(run) => self.save_run(run),
            Request::ForgetRun(game, id) => {
                if let Err(error) = self.saves.forget(&game, id) {
                    self.announce(
                        &self.saves.path(&game),
                        &Problems::of_file(format!("the finished run stays, as {error}")),
                    );
                }
            }
            Request::Record(score) => return Some(self.record(score)),
            Request::RecordAgain(entry) => {
                let saved = self.scores.save();
                return Some(self.recorded(entry, saved));
            }
            Request::Change(changes) => {
                let written = self.config.change(&changes);
                self.refresh();
                if let Err(error) = written {
                    let why = self.report(&self.config.path, &Problems::of_file(error));
                    return Some(Reply::NotWritten(format!("Only until you quit. {why}")));
                }
            }
        }
        None
    }

    fn play(&mut self, sound: Sound, pitch: f32) {
        let settings = self.config.settings.sound;
        if settings.enabled && settings.volume > 0 {
            // Squared, because that is how the ear hears the steps as even.
            let gain = (settings.volume as f32 / 100.0).powi(2);
            self.outputs.extend(
                self.sounds.clip(sound).map(|clip| Output::Play(Voice { clip, pitch, gain })),
            );
        }
    }

    fn save_run(&mut self, run: SavedRun) {
        let game = run.game.kind();
        // After a crash, the run that is about to be replaced can be the only trace of a win.
        if let Some(old) =
            self.saves.on_disk(&game).filter(|old| old.id != run.id && old.has_unrecorded_win())
        {
            let is_known = self.scores.unsaved.iter().any(|known| {
                known.entry.score == old.game.score() && known.entry.game == old.game.table()
            });
            if !is_known {
                old.unsigned_scores(&self.scores.entries)
                    .into_iter()
                    .for_each(|score| _ = self.record(score));
            }
        }
        if let Err(error) = self.saves.save(run) {
            self.announce(
                &self.saves.path(&game),
                &Problems::of_file(format!("the run is not saved, as {error}")),
            );
        }
    }

    fn record(&mut self, mut score: NewScore) -> Reply {
        score.entry.date = Some(chrono::Local::now().date_naive());
        let saved = self.scores.add(score.clone());
        self.recorded(score.entry, saved)
    }

    fn recorded(&mut self, line: Entry, saved: Result<(), FileError>) -> Reply {
        self.refresh();
        let is_safe = self.scores.unsaved.is_empty();
        let fate = if is_safe {
            "is kept aside and will be added later"
        } else {
            "will be tried again when you quit"
        };
        let explain = |error| {
            format!(
                "{} Your score {fate}.",
                self.report(&self.scores.path, &Problems::of_file(error))
            )
        };
        Reply::Recorded { line, failure: saved.err().map(explain), is_safe }
    }

    /// Warns in full, and gives the short form for the window.
    fn report(&self, path: &Path, problems: &Problems) -> String {
        problems.report(path, self.warn);
        problems.summary(path).unwrap_or_default()
    }

    pub fn announce(&mut self, path: &Path, problems: &Problems) {
        if !problems.is_empty() {
            self.notices.announce(self.report(path, problems), true);
        }
    }

    /// Tries once more to save any score that no file would take, and else spells it out.
    pub fn close(&mut self) {
        self.make_files();
        if !self.scores.unsaved.is_empty() && self.scores.save().is_err() {
            for NewScore { entry: Entry { name, game, score, .. }, .. } in &self.scores.unsaved {
                (self.warn)(&format!("not saved: {name} won {game} with {score}"));
            }
        }
    }
}
