//! Messages for the player, shown briefly in the window and printed in English on standard error.

use std::time::Duration;

use crate::i18n::Message;
use crate::store::Problems;

const INFO_NOTICE_DURATION: Duration = Duration::from_secs(7);
const PROBLEM_NOTICE_DURATION: Duration = Duration::from_secs(15);

/// A message for the banner at the top of the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: Message,
    pub is_problem: bool,
}

/// The notices, of which one is shown at a time.
pub struct Notices {
    warn: fn(&str),
    /// A problem that is shown until it is fixed.
    persistent_notice: Option<Notice>,
    temporary_notice: Option<Notice>,
    notice_time_left: Duration,
}

impl Notices {
    /// `warn` prints a line on standard error.
    pub fn new(warn: fn(&str)) -> Self {
        Self {
            warn,
            persistent_notice: None,
            temporary_notice: None,
            notice_time_left: Duration::ZERO,
        }
    }

    pub fn set_persistent(&mut self, problem: Option<Message>) {
        let persistent_notice = problem.map(|text| Notice { text, is_problem: true });
        // A new problem replaces a temporary notice, unless that notice is also a problem.
        if persistent_notice.is_some() && persistent_notice != self.persistent_notice {
            self.temporary_notice.take_if(|notice| !notice.is_problem);
        }
        self.persistent_notice = persistent_notice;
    }

    pub fn show(&mut self, text: impl Into<Message>, is_problem: bool) {
        self.temporary_notice = Some(Notice { text: text.into(), is_problem });
        self.notice_time_left =
            if is_problem { PROBLEM_NOTICE_DURATION } else { INFO_NOTICE_DURATION };
    }

    /// Removes the temporary notice early.
    pub fn dismiss(&mut self) {
        self.temporary_notice = None;
    }

    /// Prints the problems in full, and returns their summary for a screen to show.
    pub fn log(&self, problems: &Problems) -> Message {
        for message in problems.messages() {
            self.warn(&message);
        }
        problems.summary().unwrap_or_default()
    }

    /// Shows an informational notice in the banner, and prints it too.
    pub fn announce(&mut self, text: Message) {
        self.warn(&text.to_string());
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
        self.notice_time_left = self.notice_time_left.saturating_sub(elapsed);
        self.notice_time_left.is_zero() && self.temporary_notice.take().is_some()
    }

    /// The notice to show: the temporary one if any, or else the persistent one unless
    /// `is_in_play`.
    pub fn shown(&self, is_in_play: bool) -> Option<&Notice> {
        let persistent_notice = if is_in_play { None } else { self.persistent_notice.as_ref() };
        self.temporary_notice.as_ref().or(persistent_notice)
    }
}
