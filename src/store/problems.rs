//! What is wrong with a file, in words that tell the player how to fix it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::words::printable;

/// A file of junk has a problem on every line, and nobody reads them all.
const MAX_LISTED: usize = 50;

/// The problems of one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems {
    file: PathBuf,
    /// Each message with its line number, if it has one.
    listed: Vec<(Option<usize>, String)>,
    unlisted: usize,
}

impl Problems {
    /// One problem that concerns the whole file.
    pub fn of_file(file: &Path, message: impl ToString) -> Self {
        Self { file: file.into(), listed: vec![(None, message.to_string())], unlisted: 0 }
    }

    /// Names the file, which a reader of plain text does not know.
    pub fn in_file(self, file: &Path) -> Self {
        Self { file: file.into(), ..self }
    }

    /// Counts a problem on a line. The message is made only if it will be listed.
    pub fn add(&mut self, line: usize, message: impl FnOnce() -> String) {
        if self.listed.len() < MAX_LISTED {
            let index = self.listed.partition_point(|(earlier, _)| *earlier <= Some(line));
            self.listed.insert(index, (Some(line), message()));
        } else {
            self.unlisted += 1;
        }
    }

    /// Adds a message that concerns no particular line.
    pub fn add_for_whole_file(&mut self, message: String) {
        self.listed.insert(0, (None, message));
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Every message with the file's full path, for a terminal.
    pub fn messages(&self) -> Vec<String> {
        let mut messages: Vec<_> = self.listed.iter().map(|it| locate(&self.file, it)).collect();
        if self.unlisted > 0 {
            messages.push(locate(&self.file, &(None, format!("{} more problems", self.unlisted))));
        }
        messages
    }

    /// The first message and a count of the rest, for the window.
    pub fn summary(&self) -> Option<String> {
        let name = self.file.file_name().map_or(self.file.as_path(), Path::new);
        let first = locate(name, self.listed.first()?);
        Some(match self.listed.len() + self.unlisted - 1 {
            0 => first,
            more => format!("{first} (+{more} more)"),
        })
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.messages().join("\n"))
    }
}

fn locate(file: &Path, (line, message): &(Option<usize>, String)) -> String {
    let line = line.map(|number| format!(", line {number}")).unwrap_or_default();
    printable(&format!("{}{line}: {message}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn problems_come_in_line_order_and_a_flood_is_counted() {
        let mut problems = Problems::default().in_file(Path::new("home/a.txt"));
        for line in [9, 3].into_iter().chain(10..70) {
            problems.add(line, || "bad".into());
        }
        assert_eq!(problems.summary().unwrap(), "a.txt, line 3: bad (+61 more)");
        assert_eq!(problems.messages()[MAX_LISTED..], ["home/a.txt: 12 more problems"]);
    }
}
