//! All that lies around the screens: the player's files, the devices' state, and what to tell the player.

use std::path::Path;
use std::time::Duration;

use super::Output;
use crate::audio::{Sound, Voice};
use crate::formats::Problems;
use crate::formats::config::{Role, Settings};
use crate::formats::scores::Entry;
use crate::gfx::Size;
use crate::input::Controls;
use crate::screens::widgets::Theme;
use crate::screens::widgets::banner::Notice;
use crate::screens::{Context, Reply, Request, View};
use crate::store::{ConfigFile, FileError, Paths, ScoreFile, Sounds};

/// How often the files are looked at. A change needs two looks.
const LOOK_EVERY: Duration = Duration::from_millis(200);
const NEWS_LASTS: Duration = Duration::from_secs(5);

/// Lends screens their view, and carries out their requests.
pub struct World {
    pub controls: Controls,
    pub outputs: Vec<Output>,
    config: ConfigFile,
    scores: ScoreFile,
    sounds: Sounds,
    requests: Vec<Request>,
    next_seed: u64,
    warn: fn(&str),
    since_look: Duration,
    /// A passing message, and how long it has left.
    news: Option<(String, Duration)>,
    shown: Shown,
}

/// What is worked out from the files whenever they change, and not a thousand times a second.
struct Shown {
    theme: Theme,
    notice: Option<Notice>,
    /// The notice's height, for the last width that was asked about.
    notice_size: Option<Size>,
    score_problem: Option<String>,
    config_path: String,
}

impl Shown {
    fn of(config: &ConfigFile, scores: &ScoreFile, sounds: &Sounds, news: Option<&String>) -> Self {
        let problem = config
            .problems
            .in_brief(&config.path)
            .or_else(|| sounds.problems.in_brief(&sounds.bounce_path));
        let notice = |is_problem| move |text| Notice { text, is_problem };
        Self {
            theme: Theme::new(&config.settings),
            notice: problem.map(notice(true)).or(news.cloned().map(notice(false))),
            notice_size: None,
            score_problem: scores.problems.in_brief(&scores.path),
            config_path: config.path.display().to_string(),
        }
    }

    fn notice_height(&mut self, width: i32) -> i32 {
        let known = self.notice_size.filter(|size| size.width == width);
        let measure = || Size {
            width,
            height: self.notice.as_ref().map_or(0, |notice| notice.height(width)),
        };
        self.notice_size.insert(known.unwrap_or_else(measure)).height
    }
}

impl World {
    pub fn open(paths: Paths, seed: u64, warn: fn(&str)) -> Self {
        let (mut config, mut scores, mut sounds) = (
            ConfigFile::load(paths.config.clone()),
            ScoreFile::load(&paths),
            Sounds::new(paths.bounce()),
        );
        config.create();
        scores.create(&paths);
        sounds.reload();
        config.problems.report(&config.path, warn);
        scores.problems.report(&scores.path, warn);
        sounds.problems.report(&sounds.bounce_path, warn);
        Self {
            controls: Controls::default(),
            outputs: Vec::new(),
            warn,
            requests: Vec::new(),
            next_seed: seed,
            since_look: Duration::ZERO,
            news: None,
            shown: Shown::of(&config, &scores, &sounds, None),
            config,
            scores,
            sounds,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.shown.notice.as_ref()
    }

    pub fn context(&mut self, size: Size) -> Context<'_> {
        let mut area = size.rect();
        area.cut_top(self.shown.notice_height(size.width));
        let view = View {
            settings: &self.config.settings,
            theme: &self.shown.theme,
            controls: &self.controls,
            scores: &self.scores.entries,
            score_problem: self.shown.score_problem.as_deref(),
            config_path: &self.shown.config_path,
            area,
            is_on_top: true,
        };
        Context { view, requests: &mut self.requests, next_seed: &mut self.next_seed }
    }

    fn refresh(&mut self) {
        self.shown = Shown::of(
            &self.config,
            &self.scores,
            &self.sounds,
            self.news.as_ref().map(|(text, _)| text),
        );
    }

    /// Follows changes to the files, and says whether there is anything new to show.
    /// The scores can be large, so they wait until there is `time_to_spare`.
    pub fn advance(&mut self, elapsed: Duration, time_to_spare: bool) -> bool {
        self.since_look += elapsed;
        if self.since_look < LOOK_EVERY {
            return false;
        }
        let waited = std::mem::take(&mut self.since_look);
        let mut has_changed = self
            .news
            .take_if(|(_, left)| std::mem::replace(left, left.saturating_sub(waited)) <= waited)
            .is_some();
        let before = self.config.settings.clone();
        if self.config.reload() {
            self.config.problems.report(&self.config.path, self.warn);
            if self.config.settings.differences(&before).any(|setting| setting.role != Role::AtOnce)
            {
                self.news = Some(("The new rules apply from the next game on.".into(), NEWS_LASTS));
            }
            has_changed = true;
        }
        if self.sounds.reload() {
            self.sounds.problems.report(&self.sounds.bounce_path, self.warn);
            has_changed = true;
        }
        has_changed |= time_to_spare && self.scores.reload();
        if has_changed {
            self.refresh();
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
            Request::OpenConfigFolder => self
                .outputs
                .extend(self.config.path.parent().map(|folder| Output::OpenFolder(folder.into()))),
            Request::Record(entry) => {
                let entry = Entry { date: Some(jiff::ZonedDateTime::now().date()), ..entry };
                let saved = self.scores.add(entry.clone());
                return Some(self.recorded(entry, saved));
            }
            Request::RecordAgain(entry) => {
                let saved = self.scores.save();
                return Some(self.recorded(entry, saved));
            }
            Request::Change(changes) => {
                let failure = self.config.change(&changes).err();
                self.refresh();
                return failure.map(|error| {
                    Reply::NotWritten(format!(
                        "Only until you quit. {}",
                        self.report(&self.config.path, error)
                    ))
                });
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

    fn recorded(&mut self, entry: Entry, saved: Result<(), FileError>) -> Reply {
        self.refresh();
        let fate = if self.scores.unsaved.is_empty() {
            "Your score is kept aside and will be added later."
        } else {
            "Your score is kept only until you quit."
        };
        Reply::Recorded(
            entry,
            saved.err().map(|error| format!("{} {fate}", self.report(&self.scores.path, error))),
        )
    }

    /// Warns on standard error, and gives the same for the window.
    fn report(&self, path: &Path, error: FileError) -> String {
        let problems = Problems::of_file(error);
        problems.report(path, self.warn);
        problems.in_brief(path).unwrap_or_default()
    }

    /// Tries once more to save any score that no file would take, and else spells it out.
    pub fn close(&mut self) {
        if !self.scores.unsaved.is_empty() && self.scores.save().is_err() {
            for Entry { name, game, score, .. } in &self.scores.unsaved {
                (self.warn)(&format!("not saved: {name} won {game} with {score}"));
            }
        }
    }
}
