//! What a mode must supply. Nothing here has a default, so a part that is left out does not compile.

use super::launch::{Launch, LaunchError, PlayOptions};
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::rules::brickout::Command;
use crate::rules::seats::{MAX_SEATS, Party};
use crate::store::Paths;
use crate::store::config::Settings;
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{TableId, TableKind};
use crate::ui::{Context, HelpPage, Panel, Preview, Screen, ScreenFlags, Theme, Transition, View};

/// How a mode appears in the menus and on the command line, and how its games begin.
pub struct ModeInfo {
    /// Its word after `brickout play`, and the name of its save. It has only letters.
    pub id: &'static str,
    /// The `Screen::id` of a game in play.
    pub screen_id: &'static str,
    pub title: &'static str,
    /// One line about it for the title screen.
    pub blurb: &'static str,
    /// Draws the picture on its card on the title screen.
    pub picture: fn(&mut Frame, Rect, &Theme),
    /// A word or two over that card, such as how far the player has come.
    pub badge: fn(&View) -> Option<String>,
    /// Whether a player's best score is kept, won or lost, for the next run to beat.
    pub keeps_best: bool,
    /// What a player must do for a line in the scores. It completes "To enter the scores,".
    pub score_requirement: &'static str,
    pub tables: &'static [TableKind],
    /// The mode's pages in "How to play". The pause screen opens the first of them.
    pub help: &'static [HelpPage],
    pub previews: &'static [Preview],
    /// Whether `play` can start it for this party.
    pub takes_party: fn(Party) -> bool,
    /// What choosing it on the title screen does.
    pub open: fn(&mut Context) -> Transition,
    /// Adds the mode's own flags to `brickout play` and `brickout simulate`.
    pub add_flags: fn(clap::Command) -> clap::Command,
    /// Prepares a game for `brickout play`, from the values of those flags.
    pub launch: fn(&clap::ArgMatches, PlayOptions, &Paths) -> Result<Launch, LaunchError>,
    /// Restores a game that `Mode::save` saved. The error says what is wrong with it.
    pub load: fn(&SavedRun) -> Result<Box<dyn Mode>, String>,
}

/// One game of a mode, as it is steered, seen and heard. `Run` pauses, saves, ends and records it.
pub trait Mode: 'static {
    fn info(&self) -> &'static ModeInfo;

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest;

    /// One millisecond passes.
    fn tick(&mut self, cx: &mut Context) -> ModeRequest;

    /// `best` is the score to beat, if there is one.
    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>);

    fn flags(&self) -> ScreenFlags;

    /// Who steers the game. Unless that is one player alone, each must first take a device.
    fn party(&self) -> Party;

    /// Where in the content a notice covers no readout.
    fn notice_area(&self, content: Rect) -> Rect;

    /// Whether a ball is moving. Only this time counts for a run, and only now can an assist help.
    fn is_in_play(&self) -> bool;

    /// The pause screen has closed.
    fn resume(&mut self);

    /// The player has left the screen of a `ModeRequest::Checkpoint` with this command for the game.
    fn answer_checkpoint(&mut self, command: Command, cx: &mut Context) -> ModeRequest;

    /// Starts a new game. With `serves_now`, a mode may let the click that asked for it serve the ball.
    fn restart(&mut self, serves_now: bool, cx: &mut Context);

    fn outcome(&self) -> Outcome;

    /// Whether this game, which has just begun under these settings, gets a score marked as custom.
    fn is_custom(&self, settings: &Settings) -> bool;

    /// The kind of run that this is, of which one is usually saved. Most modes have only the empty one.
    fn slot(&self) -> String;

    fn save(&self, info: RunInfo) -> SavedRun;
}

/// What a game wants `Run` to do.
pub enum ModeRequest {
    Stay,
    Pause,
    /// Save, as the game has reached a new level, turn or pick, and show this screen if there is one.
    Checkpoint(Option<Box<dyn Screen>>),
    /// The rules have ended the game.
    End,
    /// Go back to the last screen, before the game has begun.
    Back,
}

impl ModeRequest {
    pub fn checkpoint(screen: impl Screen) -> Self {
        Self::Checkpoint(Some(Box::new(screen)))
    }

    pub fn pause_if(should_pause: bool) -> Self {
        if should_pause { Self::Pause } else { Self::Stay }
    }
}

/// How a game stands. What counts as a win or a score is for the mode alone to say.
pub struct Outcome {
    /// Whether there is anything to come back to.
    pub has_begun: bool,
    /// Whether a wall has been cleared or a game won, so that the run must not be lost by accident.
    pub has_cleared: bool,
    /// Whether the rules leave nothing more to play.
    pub has_ended: bool,
    pub table: TableId,
    /// The players who may get a line in that table.
    pub scores: Vec<PlayerScore>,

    pub heading: Heading,
    /// The game in one sentence.
    pub summary: String,
}

impl Outcome {
    /// `best` is the score that the run had to beat.
    pub fn panel(self, best: Option<u64>) -> Panel {
        let is_new_best = best.is_some_and(|best| self.scores.iter().any(|it| it.score > best));
        match self.heading {
            Heading::Won(title) if is_new_best => {
                Panel::good(title, format!("New best! {}", self.summary))
            }
            _ if is_new_best => Panel::good("New best!", self.summary),
            Heading::Won(title) => Panel::good(title, self.summary),
            Heading::Lost(title) => Panel::bad(title, self.summary),
            Heading::SoFar => Panel::plain("So far", self.summary),
        }
    }
}

/// The title of the dialog that shows an outcome.
#[derive(Clone, Copy)]
pub enum Heading {
    Won(&'static str),
    Lost(&'static str),
    SoFar,
}

impl Heading {
    pub fn of(is_won: bool, has_ended: bool) -> Self {
        match (is_won, has_ended) {
            (true, _) => Self::Won("You win!"),
            (false, true) => Self::Lost("Game over"),
            (false, false) => Self::SoFar,
        }
    }

    /// For several players. There are no winners until the game has ended.
    pub fn of_winners(seats: &[usize]) -> Self {
        const TITLES: [&str; MAX_SEATS] =
            ["Player 1 wins!", "Player 2 wins!", "Player 3 wins!", "Player 4 wins!"];
        match *seats {
            [] => Self::SoFar,
            [seat] => Self::Won(TITLES[seat]),
            _ => Self::Won("A tie!"),
        }
    }
}

/// One player's score.
#[derive(Clone, Copy)]
pub struct PlayerScore {
    /// Which of several players it is, counted from 0. `None` for someone who plays alone.
    pub player_index: Option<usize>,
    pub score: u64,
    /// A score that is no win is recorded only if `scores.winners_only` is off.
    pub is_win: bool,
    /// The numbers of the level at which the player began and of the one that they have reached.
    pub levels: Option<(u32, u32)>,
}

impl PlayerScore {
    /// Whether it earns a line in the scores.
    pub fn is_recorded(&self, settings: &Settings) -> bool {
        self.is_win || (!settings.scores.winners_only && self.score > 0)
    }
}
