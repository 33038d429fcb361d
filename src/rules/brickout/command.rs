//! The commands that drive a brick game. A seed and a list of commands reproduce a whole run.

/// The most paddles that share a court.
const MAX_PADDLES: usize = 2;

/// One step of a game. A game ignores a command that does not apply at the moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Plays one millisecond.
    Tick(PaddleInputs),
    /// Moves the paddles without letting time pass, as during the countdown after a pause.
    Steer(PaddleInputs),
    /// Goes on to the next wall, level or player's turn.
    Continue,
    /// Takes the perk with this index in the offer.
    Pick(usize),
    /// Swaps the perks on offer for others.
    Reroll,
    /// Takes points in place of a perk.
    Skip,
    /// Ends the run as lost.
    Resign,
}

impl Command {
    /// A tick of a game with one paddle.
    pub fn tick(input: PaddleInput) -> Self {
        Self::Tick(PaddleInput::for_each_paddle([input]))
    }
}

/// One player's input for one tick, whether it comes from a device or a bot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PaddleInput {
    /// Where the paddle's centre should be.
    pub paddle_x: f64,
    /// Whether the player's button went down in this tick.
    pub fire: bool,
    /// Whether the player's button is being held, which pulls the balls towards the paddle.
    pub pull: bool,
}

/// An input for each paddle. A game with one paddle reads only the first.
pub type PaddleInputs = [PaddleInput; MAX_PADDLES];

impl PaddleInput {
    /// Creates an input in which `pull` is off.
    pub fn new(paddle_x: f64, fire: bool) -> Self {
        Self { paddle_x, fire, pull: false }
    }

    /// Collects the inputs of a game's paddles, however many it has.
    pub fn for_each_paddle(inputs: impl IntoIterator<Item = Self>) -> PaddleInputs {
        let mut inputs = inputs.into_iter();
        std::array::from_fn(|_| inputs.next().unwrap_or_default())
    }
}

/// A brick game whose state changes only through `apply`.
pub trait Game {
    type Event;

    /// Carries out a command, and returns what happened.
    fn apply(&mut self, command: Command) -> Vec<Self::Event>;
}
