//! Messages for the player, shown briefly in the window and printed in full on standard error.

use std::time::Duration;

use crate::store::Problems;

const INFO_DURATION: Duration = Duration::from_secs(7);
const PROBLEM_DURATION: Duration = Duration::from_secs(15);

/// A message for the banner at the top of the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

/// The notices, of which one is shown at a time.
pub struct Notices {
    warn: fn(&str),
    /// A problem that is shown until it is fixed.
    persistent: Option<Notice>,
    temporary: Option<Notice>,
    time_left: Duration,
}

impl Notices {
    /// `warn` prints a line on standard error.
    pub fn new(warn: fn(&str)) -> Self {
        Self { warn, persistent: None, temporary: None, time_left: Duration::ZERO }
    }

    pub fn set_persistent(&mut self, problem: Option<String>) {
        let persistent = problem.map(|text| Notice { text, is_problem: true });
        // A new problem replaces a temporary notice, unless that notice is also a problem.
        if persistent.is_some() && persistent != self.persistent {
            self.temporary.take_if(|notice| !notice.is_problem);
        }
        self.persistent = persistent;
    }

    pub fn show(&mut self, text: impl Into<String>, is_problem: bool) {
        self.temporary = Some(Notice { text: text.into(), is_problem });
        self.time_left = if is_problem { PROBLEM_DURATION } else { INFO_DURATION };
    }

    /// Removes the temporary notice early.
    pub fn dismiss(&mut self) {
        self.temporary = None;
    }

    /// Prints the problems in full, and returns their summary for a screen to show.
    pub fn log(&self, problems: &Problems) -> String {
        for message in problems.messages() {
            self.warn(&message);
        }
        problems.summary().unwrap_or_default()
    }

    /// Shows an informational notice in the banner, and prints it too.
    pub fn announce(&mut self, text: &str) {
        self.warn(text);
        self.show(text, false);
    }

    pub fn warn(&self, line: &str) {
        (self.warn)(line);
    }

    /// Prints the problems, if there are any, and shows their summary in the banner.
    pub fn report(&mut self, problems: &Problems) {
        if !problems.is_empty() {
            self.show(self.log(problems), true);
        }
    }

    /// Advances the timer, and returns whether the temporary notice has just expired.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.time_left = self.time_left.saturating_sub(elapsed);
        self.time_left.is_zero() && self.temporary.take().is_some()
    }

    /// The notice to show: the temporary one if any, or else the persistent one unless
    /// `is_in_play`.
    pub fn shown(&self, is_in_play: bool) -> Option<&Notice> {
        let persistent = if is_in_play { None } else { self.persistent.as_ref() };
        self.temporary.as_ref().or(persistent)
    }
}
