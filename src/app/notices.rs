//! What the banner says: a problem that lasts until it is mended, or news that passes.

use std::time::Duration;

use crate::gfx::Size;
use crate::screens::widgets::banner::Notice;

const INFO_DURATION: Duration = Duration::from_secs(5);
const PROBLEM_DURATION: Duration = Duration::from_secs(15);

/// The notices, of which one is shown at a time.
#[derive(Default)]
pub struct Notices {
    persistent: Option<Notice>,
    /// With the time that it has left.
    temporary: Option<(Notice, Duration)>,
    /// The size of the one shown. Screens ask for it every tick, and wrapping text is slow.
    measured: Option<Size>,
}

impl Notices {
    pub fn set_persistent(&mut self, problem: Option<String>) {
        (self.persistent, self.measured) =
            (problem.map(|text| Notice { text, is_problem: true }), None);
    }

    pub fn announce(&mut self, text: String, is_problem: bool) {
        let lasts = if is_problem { PROBLEM_DURATION } else { INFO_DURATION };
        (self.temporary, self.measured) = (Some((Notice { text, is_problem }, lasts)), None);
    }

    /// Lets time pass, and says whether a notice has gone.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some((notice, left)) = self.temporary.take() else { return false };
        self.temporary = left.checked_sub(elapsed).map(|left| (notice, left));
        self.measured = self.measured.filter(|_| self.temporary.is_some());
        self.temporary.is_none()
    }

    /// Good news does not hide a problem.
    pub fn shown(&self) -> Option<&Notice> {
        let temporary = self.temporary.as_ref().map(|(notice, _)| notice);
        temporary.filter(|notice| notice.is_problem).or(self.persistent.as_ref()).or(temporary)
    }

    pub fn height(&mut self, width: i32) -> i32 {
        let known = self.measured.filter(|size| size.width == width);
        let size = known.unwrap_or_else(|| Size {
            width,
            height: self.shown().map_or(0, |notice| notice.height(width)),
        });
        self.measured.insert(size).height
    }
}
