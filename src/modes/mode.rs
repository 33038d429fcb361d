//! The interface that every mode implements.

use super::launch::{Launch, LaunchError, PlayOptions};
use crate::gfx::{Frame, Rect};
use crate::i18n::{Message, Phrase, msg};
use crate::input::Input;
use crate::menus::ModeRecords;
use crate::menus::pause::RunDetails;
use crate::rules::brickout::Command;
use crate::rules::seats::Party;
use crate::store::Paths;
use crate::store::config::Settings;
use crate::store::history::RunResult;
use crate::store::saves::{RunInfo, SavedRun};
use crate::store::scores::{TableId, TableKind, name};
use crate::ui::{
    Context, DialogPanel, HelpPage, Preview, Screen, ScreenFlags, Theme, Transition, View,
};

/// How a mode appears in the menus and on the command line, and how its games begin.
pub struct ModeInfo {
    /// The mode's name after `brickout play` and in its save's file name. Only letters are
    /// allowed.
    pub id: &'static str,
    /// The `Screen::id` of a game in play.
    pub screen_id: &'static str,
    pub title: Phrase,
    /// A one-line description of the mode for the title screen.
    pub blurb: Phrase,
    /// Draws the picture on the mode's card on the title screen.
    pub picture: fn(&mut Frame, Rect, &Theme),
    /// Returns a short label for the mode's card, such as the player's progress.
    pub badge: fn(&View) -> Option<String>,
    /// Whether a player's best score is kept, won or lost, for the next run to beat.
    pub keeps_best: bool,
    /// A sentence on what a player must do to get a high score entry.
    pub score_requirement: Phrase,
    pub tables: &'static [TableKind],
    /// The mode's pages in "How to play". The pause screen opens the first of them.
    pub help: &'static [HelpPage],
    pub previews: &'static [Preview],
    pub records: Option<&'static ModeRecords>,
    /// Whether `brickout play` can start the mode for this party.
    pub takes_party: fn(Party) -> bool,
    /// Opens the mode when the player chooses it on the title screen.
    pub open: fn(&mut Context) -> Transition,
    /// Adds the mode's own flags to `brickout play` and `brickout simulate`.
    pub add_flags: fn(clap::Command) -> clap::Command,
    /// Prepares a game for `brickout play`, from the flags that `add_flags` added.
    pub launch: fn(&clap::ArgMatches, PlayOptions, &Paths) -> Result<Launch, LaunchError>,
    /// Restores a game saved by `Mode::save`, or returns a message saying why the save is invalid.
    pub load: fn(&SavedRun) -> Result<Box<dyn Mode>, Message>,
}

/// The input, drawing and sound of one game of a mode. `Run` handles pausing, saving, ending and
/// recording the score.
pub trait Mode: 'static {
    fn info(&self) -> &'static ModeInfo;

    fn handle(&mut self, input: &Input, cx: &mut Context) -> ModeRequest;

    /// Advances the game by one millisecond.
    fn tick(&mut self, cx: &mut Context) -> ModeRequest;

    /// Draws the game. `best` is the score to beat, if there is one.
    fn draw(&self, frame: &mut Frame, view: &View, best: Option<u64>);

    fn flags(&self) -> ScreenFlags;

    /// Whether a bot plays. Its runs are never saved or recorded.
    fn is_autoplay(&self) -> bool;

    /// The players of this game. In a multiplayer party, each must first choose a controller.
    fn party(&self) -> Party {
        Party::Alone
    }

    /// The seat of the only player who steers now, if the party takes turns.
    fn seat_in_turn(&self) -> Option<usize> {
        None
    }

    /// The part of `content` where a notice can appear without covering a score or other readout.
    fn notice_area(&self, content: Rect) -> Rect {
        content
    }

    /// Whether a ball is moving. Play time and the use of assists are counted only while this is
    /// true.
    fn is_in_play(&self) -> bool;

    /// Resumes the game after the pause screen closes.
    fn resume(&mut self);

    /// Applies the command that the player chose on a `ModeRequest::Checkpoint` screen.
    fn answer_checkpoint(&mut self, command: Command, cx: &mut Context) -> ModeRequest;

    /// Whether the game will open a screen of its own at its next tick. A continued run then needs
    /// no pause screen first.
    fn is_between_rounds(&self) -> bool {
        false
    }

    /// What the pause screen shows about the run. A mode that gives details also accepts
    /// `Command::Resign`, for "End run".
    fn details(&self) -> Option<RunDetails> {
        None
    }

    /// Starts a new game. If `serves_now` is set, the click that restarted may also serve the
    /// ball.
    fn restart(&mut self, serves_now: bool, cx: &mut Context);

    fn outcome(&self) -> Outcome;

    /// What the history keeps of the game if it goes no further.
    fn result(&self) -> RunResult;

    /// Whether a game just started with these settings has its score marked as custom.
    fn is_custom(&self, settings: &Settings) -> bool;

    /// The name of the save slot for this kind of run. A slot usually holds one saved run, and
    /// most modes use only the empty name.
    fn slot(&self) -> String {
        String::new()
    }

    fn save(&self, info: RunInfo) -> SavedRun;
}

/// What a game wants `Run` to do.
pub enum ModeRequest {
    Stay,
    Pause,
    /// Saves the game at a new level, turn or pick, and shows the given screen if there is one.
    Checkpoint(Option<Box<dyn Screen>>),
    /// The rules have ended the game.
    End,
    /// Returns to the previous screen. Used only before the game has begun.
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

/// The result of a game so far. Each mode defines its own wins and scores.
pub struct Outcome {
    /// Whether the game has any progress worth saving.
    pub has_begun: bool,
    /// Whether a wall has been cleared or a game won, so that the run must not be lost by accident.
    pub has_cleared: bool,
    /// Whether the game is over according to its rules.
    pub has_ended: bool,
    pub table: TableId,
    /// The scores that may be entered in `table`.
    pub scores: Vec<PlayerScore>,

    pub heading: Heading,
    /// A one-sentence summary of the game.
    pub summary: Message,
}

impl Outcome {
    /// Builds the dialog panel for this outcome. `best` is the score that the run had to beat.
    pub fn panel(self, best: Option<u64>) -> DialogPanel {
        let is_new_best = best.is_some_and(|best| self.scores.iter().any(|it| it.score > best));
        match self.heading {
            Heading::Won(title) if is_new_best => {
                DialogPanel::good(title, Message::from(msg!("New best!")).then(self.summary))
            }
            _ if is_new_best => DialogPanel::good(msg!("New best!"), self.summary),
            Heading::Won(title) => DialogPanel::good(title, self.summary),
            Heading::Lost(title) => DialogPanel::bad(title, self.summary),
            Heading::Neutral(title) => DialogPanel::plain(title, self.summary),
            Heading::SoFar => DialogPanel::plain(msg!("So far"), self.summary),
        }
    }
}

/// The title of the dialog that shows an outcome.
pub enum Heading {
    Won(Message),
    Lost(Message),
    Neutral(Message),
    SoFar,
}

impl Heading {
    pub fn of(is_won: bool, has_ended: bool) -> Self {
        match (is_won, has_ended) {
            (true, _) => Self::Won(msg!("You win!").into()),
            (false, true) => Self::Lost(msg!("Game over").into()),
            (false, false) => Self::SoFar,
        }
    }

    /// The heading for a multiplayer game. `seats` lists the winners, and is empty until the end.
    pub fn of_winners(seats: &[usize]) -> Self {
        match *seats {
            [] => Self::SoFar,
            [seat] => Self::Won(msg!("{player} wins!", player = name::of_seat(seat))),
            _ => Self::Won(msg!("A tie!").into()),
        }
    }
}

/// One player's score.
#[derive(Clone, Copy)]
pub struct PlayerScore {
    /// The player's index in a multiplayer game, counted from 0, or `None` for a single player.
    pub player_index: Option<usize>,
    pub score: u64,
    /// Whether the player won. Other scores are recorded only if `scores.winners_only` is off.
    pub is_win: bool,
    /// The numbers of the player's starting level and of the level that they reached.
    pub levels: Option<(u32, u32)>,
    /// The tier of difficulty, in a mode that has tiers.
    pub tier: Option<u32>,
}

impl PlayerScore {
    /// Whether this score qualifies for the high score table.
    pub fn is_recorded(&self, settings: &Settings) -> bool {
        self.is_win || (!settings.scores.winners_only && self.score > 0)
    }
}
