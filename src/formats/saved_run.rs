//! A run that waits to be continued: a readable snapshot with a version.

use serde::{Deserialize, Deserializer, Serialize};

use super::scores::{Entry, Game, NewScore, Rules, last_name, name};
use super::versioned;
use crate::rules::NOT_PLAYABLE;
use crate::rules::brickout::arcade::Arcade;
use crate::rules::brickout::classic::Classic;
use crate::rules::strikeout::{StrikeOut, Table, Turn};

const VERSION: u32 = 2;
const MAX_STATUS_BAR: u32 = 1000;

/// A game in progress, with what its screen needs beyond the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedGame {
    Classic {
        status_bar: u32,
        state: Box<Classic>,
    },
    Arcade {
        state: Box<Arcade>,
    },
    StrikeOut {
        #[serde(deserialize_with = "table_of_any_version")]
        state: Table,
    },
}

/// Version 1 has a lone game where the table now is.
fn table_of_any_version<'a, D: Deserializer<'a>>(input: D) -> Result<Table, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "it holds no game of dice")]
    enum Stored {
        Table(Table),
        Lone(StrikeOut),
    }
    Ok(match Stored::deserialize(input)? {
        Stored::Table(table) => table,
        Stored::Lone(game) => Table::around(game),
    })
}

/// All that Continue needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Tells it from any other run, in this window or another.
    pub id: u64,
    pub is_custom: bool,
    /// Its line in the scores, which going on updates.
    pub line: Option<Entry>,
    pub game: SavedGame,
}

impl SavedGame {
    /// Which of the games it is, whatever its levels. Each keeps one run.
    pub fn kind(&self) -> Game {
        match self {
            Self::Classic { .. } => Game::Classic,
            Self::Arcade { .. } => Game::Arcade(None),
            Self::StrikeOut { .. } => Game::StrikeOut,
        }
    }

    pub fn table(&self) -> Game {
        if let Self::Arcade { state } = self { Game::of_set(state.set()) } else { self.kind() }
    }

    pub fn score(&self) -> u64 {
        match self {
            Self::Classic { state, .. } => state.destroyed().into(),
            Self::Arcade { state } => state.score(),
            Self::StrikeOut { state } => state.top_points().into(),
        }
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Classic { state, .. } => state.is_won(),
            Self::Arcade { state } => state.levels_cleared() > 0,
            Self::StrikeOut { state } => !state.winners().is_empty(),
        }
    }

    /// Where several have played, what each winner is called until they sign.
    pub fn winning_seats(&self) -> Vec<String> {
        match self {
            Self::StrikeOut { state } if state.seats() > 1 => {
                state.winners().into_iter().map(name::of_seat).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether there is anything to come back to.
    pub fn has_begun(&self) -> bool {
        match self {
            Self::Classic { state, .. } => state.has_begun(),
            Self::Arcade { state } => state.has_begun(),
            Self::StrikeOut { state } => !state.players().is_empty(),
        }
    }

    /// Whether its rules leave nothing more to play.
    pub fn has_ended(&self) -> bool {
        match self {
            Self::Classic { state, .. } => state.has_ended(),
            Self::Arcade { state } => state.has_ended(),
            Self::StrikeOut { state } => state.turn() == Turn::Over,
        }
    }
}

impl SavedRun {
    /// Its line for the scores as it stands now, still without a date.
    pub fn score_for(&self, name: String) -> NewScore {
        let rules = Some(Rules::custom_if(self.is_custom));
        let entry =
            Entry { game: self.game.table(), name, score: self.game.score(), date: None, rules };
        NewScore { entry, replacing: self.line.clone() }
    }

    /// The name to offer for it: that on its own line, or else on the newest of `entries`.
    /// Among friends it could be anyone's, so there is none.
    pub fn last_name<'a>(&'a self, entries: &'a [Entry]) -> Option<&'a str> {
        let name = self.line.as_ref().map(|line| line.name.as_str()).or_else(|| last_name(entries));
        name.filter(|_| self.game.winning_seats().is_empty())
    }

    /// A line for each of its winners, for when nobody is there to sign.
    pub fn unsigned_scores(&self, entries: &[Entry]) -> Vec<NewScore> {
        let mut names = self.game.winning_seats();
        if names.is_empty() {
            names.push(name::for_unsigned(self.last_name(entries)));
        }
        names.into_iter().map(|name| self.score_for(name)).collect()
    }

    /// Whether it holds a win, or more of one, than the scores know of.
    pub fn has_unrecorded_win(&self) -> bool {
        self.game.is_won() && self.line.as_ref().is_none_or(|line| line.score < self.game.score())
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        versioned::to_bytes(VERSION, self)
    }

    /// The error says what is wrong with the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let run: Self = versioned::from_bytes(VERSION, bytes)?;
        let is_playable = match &run.game {
            SavedGame::Classic { status_bar, .. } => *status_bar <= MAX_STATUS_BAR,
            SavedGame::Arcade { state } => state.is_playable(),
            SavedGame::StrikeOut { state } => state.is_playable(),
        };
        if is_playable { Ok(run) } else { Err(versioned::damaged(NOT_PLAYABLE)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::config;
    use crate::rules::brickout::classic::Bot;

    fn saved_and_restored(game: SavedGame) -> SavedGame {
        SavedRun::from_bytes(
            &SavedRun { id: 0, is_custom: false, line: None, game }.to_bytes().unwrap(),
        )
        .unwrap()
        .game
    }

    #[test]
    fn a_restored_classic_game_goes_on_exactly_as_the_unsaved_one() {
        for seed in 0..200_u64 {
            let (paddle, bricks) = (
                ["edges", "aim", "mirror"][seed as usize % 3],
                ["vertical", "face"][seed as usize % 2],
            );
            let text = format!(
                "paddle.bounce = {paddle}\nbricks.bounce = {bricks}\nbricks.rows = 2\nball.speed_y = 0.7\nclassic.stall_seconds = 2"
            );
            let rules = config::read(text.as_bytes(), &config::Settings::default())
                .unwrap()
                .0
                .classic_rules();
            let play = |game: &mut Classic, ticks| {
                let (mut player, mut events) = (Bot::new(seed), Vec::new());
                for _ in 0..ticks {
                    game.next_wall(&mut events);
                    game.tick(player.command(game), &mut events);
                }
                events
            };
            let mut unsaved = Classic::new(rules, seed);
            play(&mut unsaved, seed * 211);
            let saved = SavedGame::Classic { status_bar: 24, state: unsaved.clone().into() };
            let SavedGame::Classic { state: mut restored, .. } = saved_and_restored(saved) else {
                panic!()
            };

            let events = play(&mut unsaved, 30_000);
            assert!(
                events.len() > 10 && events == play(&mut restored, 30_000) && unsaved == *restored,
                "seed {seed}"
            );
        }
    }

    #[test]
    fn a_restored_strike_out_game_rolls_the_same_dice() {
        for seed in 0..200 {
            let mut unsaved = Table::new(Default::default(), 1 + seed as usize % 4, seed);
            let go_on = |table: &mut Table, turns| {
                (0..turns).for_each(|_| _ = (table.roll(), table.pick(3)))
            };
            go_on(&mut unsaved, 1 + seed % 9);
            let SavedGame::StrikeOut { state: mut restored } =
                saved_and_restored(SavedGame::StrikeOut { state: unsaved.clone() })
            else {
                panic!()
            };
            go_on(&mut unsaved, 20);
            go_on(&mut restored, 20);
            assert_eq!(unsaved, restored);
        }
    }

    #[test]
    fn a_newer_file_is_told_from_a_damaged_one() {
        assert_eq!(
            SavedRun::from_bytes(br#"{"version": 3, "game": 0}"#).unwrap_err(),
            "it is from a newer Brickout"
        );
        assert!(SavedRun::from_bytes(b"{\n\"version\": 1, \"ga").unwrap_err().contains("line 2"));
    }
}
