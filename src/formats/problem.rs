//! What is wrong with a file, in words that tell the player how to mend it.

use std::path::Path;

/// A file of junk has a problem on every line, and nobody reads them all.
const MAX_LISTED: usize = 50;

/// The problems of one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems {
    listed: Vec<(Option<usize>, String)>,
    unlisted: usize,
}

impl Problems {
    /// One problem that concerns the whole file.
    pub fn of_file(message: impl ToString) -> Self {
        Self { listed: vec![(None, message.to_string())], unlisted: 0 }
    }

    /// Counts a problem on a line. The message is made only if it will be listed.
    pub fn add(&mut self, line: usize, message: impl FnOnce() -> String) {
        if self.listed.len() < MAX_LISTED {
            let place = self.listed.partition_point(|(earlier, _)| *earlier <= Some(line));
            self.listed.insert(place, (Some(line), message()));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Hands `tell` every message in full, for a terminal.
    pub fn report(&self, file: &Path, mut tell: impl FnMut(&str)) {
        self.listed.iter().for_each(|problem| tell(&locate(file, problem)));
        if self.unlisted > 0 {
            tell(&format!("{}: {} more problems", file.display(), self.unlisted));
        }
    }

    pub fn messages(&self, file: &Path) -> Vec<String> {
        let mut messages = Vec::new();
        self.report(file, |message| messages.push(message.into()));
        messages
    }

    /// The first message and a count of the rest, for the window.
    pub fn summary(&self, file: &Path) -> Option<String> {
        let first = locate(file.file_name().map_or(file, Path::new), self.listed.first()?);
        Some(match self.listed.len() + self.unlisted - 1 {
            0 => first,
            more => format!("{first} (+{more} more)"),
        })
    }
}

fn locate(file: &Path, (line, message): &(Option<usize>, String)) -> String {
    match line {
        Some(line) => format!("{}, line {line}: {message}", file.display()),
        None => format!("{}: {message}", file.display()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn problems_come_in_line_order_and_a_flood_is_counted() {
        let mut problems = Problems::default();
        [9, 3].into_iter().chain(10..70).for_each(|line| problems.add(line, || "bad".into()));
        let file = Path::new("home/a.txt");
        assert_eq!(problems.summary(file).unwrap(), "a.txt, line 3: bad (+61 more)");
        assert_eq!(problems.messages(file)[MAX_LISTED..], ["home/a.txt: 12 more problems"]);
    }
}
